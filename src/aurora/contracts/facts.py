"""What she knows, as opposed to what was said."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from aurora.contracts.episodes import Episode
from aurora.contracts.payload import Payload

MAX_VALUE_CHARS = 80

Keep = Literal["old", "new", "both"]
Value = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_VALUE_CHARS)
]


class Fact(Payload):
    """One version of one fact. The owner is the subject `user`."""

    id: int
    subject: str
    relation: str
    value: str
    # As Grace would say it, such as "You live in Victoria".
    statement: str
    confidence: float
    valid_from: AwareDatetime
    valid_until: AwareDatetime | None = None
    superseded_by: int | None = None
    # The ids of the episodes that it rests on, oldest first.
    sources: list[int]
    pinned: bool = False


class Entity(Payload):
    """A node of the graph. A fact whose value is an entity's name is an edge."""

    name: str
    # The owner's other words for it, such as "my sister".
    aliases: list[str]


class Facts(Payload):
    facts: list[Fact]
    # Those that these facts are about or point to.
    entities: list[Entity]
    # How many there are without the limit and the offset.
    total: int


class FactHistory(Payload):
    """Every version of a fact, oldest first, and the words behind them."""

    versions: list[Fact]
    episodes: list[Episode]


class Conflict(Payload):
    """Until it is settled, the newer fact holds."""

    id: int
    question: str
    old: Fact
    new: Fact
    # Whether she has put the question in chat.
    asked: bool
    # For a role that several can hold, such as a dog.
    can_be_both: bool


class Conflicts(Payload):
    conflicts: list[Conflict]


class Proposal(Payload):
    """A fact as the model reads it. Nothing is stored until it has been checked."""

    subject: str = Field(max_length=MAX_VALUE_CHARS)
    relation: str = Field(max_length=MAX_VALUE_CHARS)
    value: str = Field(max_length=MAX_VALUE_CHARS)


class Proposals(Payload):
    facts: list[Proposal] = Field(max_length=3)
