"""What one message says of one fact."""

from typing import Literal, NamedTuple

from aurora.contracts.episodes import OWNER

# `states`: it is so. `changes`: it is so instead of what was. `adds`: it is so, in passing.
# `besides`: it is so as well as what was.
# `updates`: a change in words too loose to begin a fact with. `denies`: it is no longer so.
# `negates`: "I don't like it", which ends a liking, or else is a dislike.
Stance = Literal["states", "changes", "adds", "besides", "updates", "denies", "negates"]
Origin = Literal["code", "model", "owner"]

# The subject in the owner's words: the owner or a name, and then each role or thing on the way.
# "My sister's husband" is ("user", "sister", "husband").
Mention = tuple[str, ...]
ME: Mention = (OWNER,)


class Claim(NamedTuple):
    mention: Mention
    relation: str
    # Empty in a denial of whatever held.
    value: str
    stance: Stance = "states"
    # The clause that says it, which may date it.
    words: str = ""
    # Another episode that it cannot be understood without.
    context_id: int | None = None


def as_text(mention: Mention) -> str:
    return "\t".join(mention)


def from_text(text: str) -> Mention:
    return tuple(text.split("\t"))


def in_words(mention: Mention) -> str:
    """As the owner would say it."""
    if mention == ME:
        return "I"
    return "'s ".join(mention).replace(f"{OWNER}'s ", "my ", mention[0] == OWNER)
