"""What she makes of the past, and what she lets go of."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, Field

from aurora.contracts.episodes import Episode
from aurora.contracts.payload import Payload

Level = Literal["day", "week", "month"]


class Summary(Payload):
    """A node of the tree. Weeks run from Monday, and are cut where a month ends."""

    level: Level
    # In the owner's zone, and both included.
    first_day: date
    last_day: date
    # Whether there was news, or only routine.
    novel: bool
    # Empty if nothing stood out.
    text: str
    # Code quotes the highlights.
    written_by: Literal["model", "code"]
    # Episode ids, best first.
    highlights: list[int]
    # How many she still has of that time.
    episodes: int


class Summaries(Payload):
    """Newest first."""

    summaries: list[Summary]


class Plot(Payload):
    title: str
    # A whole SVG document, with its own background.
    svg: str


class Reflection(Payload):
    """The report of one run. It holds no remembered text, so forgetting need not reach it."""

    # 0 for a dry run, which is not kept. Its numbers are what would change.
    id: int = 0
    at: AwareDatetime
    weekly: bool = False
    dry_run: bool = False
    seconds: float = 0.0
    # Of the latest day that it summarised.
    day: Literal["novel", "routine"] | None = None

    # What this run did.
    scored: int = 0
    summarised: int = 0
    distilled: int = 0
    facts_learnt: int = 0
    conflicts_closed: int = 0
    merged: int = 0
    faded: int = 0
    model_calls: int = 0

    # The memory after it.
    said: int = 0
    seen: int = 0
    in_dumps: int = 0
    facts: int = 0
    conflicts: int = 0
    size_mb: float = 0.0

    # Sentences for the owner, such as that the model could not be reached.
    notes: list[str] = Field(default_factory=list)
    # Paths on the robot: where what faded went, and a weekly run's report in HTML.
    dumps: list[str] = Field(default_factory=list)
    report: str | None = None
    plots: list[Plot] = Field(default_factory=list)
    # Only in a dry run: the first few that would be merged or would fade.
    leaving: list[Episode] = Field(default_factory=list)


class Reflections(Payload):
    """Newest first."""

    reflections: list[Reflection]
    # The step of the run that is under way, such as "Summarising".
    running: str | None = None


class Revived(Payload):
    count: int
    # The first few. Each has its new id, or in a dry run the id that it had.
    episodes: list[Episode]


class Digest(Payload):
    """What the model is to add to a summary."""

    so_far: str
    news: list[str]


class Backlog(Payload):
    jobs: int


class Written(Payload):
    text: str
