"""How much an episode matters, from 0 to 1, and how long that makes it last."""

import math
import re
import sqlite3

from aurora.contracts.episodes import GRACE
from aurora.contracts.terms import STOP_TERMS, terms
from aurora.memory.cues import Cue

COLUMNS = "id, at, speaker, kind, channel, world, cues, terms, text, position, sitting"

NOVELTY, CONTENT, LIKENESS = 0.5, 0.35, 0.15
# From this novelty on, an episode says something that the one most like it does not.
NEW = 0.5
# The least that a person's news gets, however plainly it is put, and an imported statement.
NEWS, IMPORTED = 0.6, 0.8
# The shares that count of a question that tells nothing, and of a reply of Grace's.
ASKING, REPLYING = 0.45, 0.4
SEEN_AGAIN, SEEN_FIRST = 0.2, 0.6

# Time and strength are in weeks of use. An episode fades when its retention is under FADED.
WEEK = 7
FADED = 0.05
WEAKEST = 2 / 3
DOUBLES_EVERY = 0.1
LONG_TERMS = 12

_SIGNIFICANT = frozenset(
    terms(
        """remember important promised agreed decided never always birthday anniversary wedding
        married engaged divorce pregnant expecting born baby died death funeral hospital doctor
        diagnosed surgery scan allergic medicine tablets accident broke injured job promoted
        retired quit fired exam passed graduated won first moved bought sold paid owe lent borrowed
        cost bill insurance mortgage loan signed booked ordered cancelled renewed appointment
        holiday trip visited password code key passport spare hidden lost stolen"""
    )
)
_PEOPLE = frozenset(
    terms(
        """mum mom mother dad father sister brother son daughter husband wife partner aunt uncle
        cousin grandma grandpa granny friend neighbour boss kids"""
    )
)
_FIRST_PERSON = frozenset(terms("i my we our"))
_MONEY = re.compile(r"[£$€¥]\s?\d")
_KEEP = (
    r"(?:remember|memori[sz]e|note|record|(?:write|jot|take) (?:\w+ )?down|(?:make|take) a note"
    r"|(?:keep|bear) (?:\w+ )?in mind|remind (?:me|us))"
)
_NOT_ASKING = r"(?!\W*(?:what|where|when|who|whose|which|why|how|if|whether|about|any\w*)\b)"
# The ways in which a question tells something.
_TELLING = re.compile(
    "|".join(
        (
            rf"(?:\b(?:can|could|will|would) you|\bplease|(?:^|[,.!?;:] )(?:and |just )?)"
            rf" ?(?:please |just |also |try to )*{_KEEP}\b{_NOT_ASKING}",
            rf"\b(?:{_KEEP}|know|recall|hear|heard|believe|reali[sz]e|aware)(?: that \w+ \w|:)",
            r"\b(?:did(?:n't)? you (?:know|hear|realise|realize)|have you heard|are you aware)\b"
            + _NOT_ASKING,
            r"(?:n't|\bdont|\bnot|\bnever) (?:you )?forget\b",
            r"\b(?:guess what|just so you know|for the record|fyi)\b",
            # "The stopcock is behind the boiler, okay?"
            r"\w[,;] (?:ok|okay|right|all ?right|got (?:it|that)|you know|\w+n't \w+)\?",
        )
    ),
    re.IGNORECASE,
)


def importance(row: sqlite3.Row, novelty: float, likeness: float) -> float:
    """`likeness` is to what is known of the owner."""
    if row["kind"] == "seen":
        return SEEN_AGAIN + (SEEN_FIRST - SEEN_AGAIN) * novelty
    if row["cues"] & Cue.SMALL_TALK.value:
        return 0.0
    if row["speaker"] == GRACE:
        # A long, new reply, such as a recipe, may be asked for again.
        return REPLYING * novelty * _length(row)
    weighed = NOVELTY * novelty + CONTENT * content(row) + LIKENESS * likeness
    if not _tells(row):
        return ASKING * weighed
    if row["channel"] == "import":
        return IMPORTED + (1 - IMPORTED) * weighed
    return NEWS + (1 - NEWS) * weighed**2 if novelty >= NEW else weighed


def content(row: sqlite3.Row) -> float:
    """Length, names and numbers, times, the speaker's own life, and words of significance."""
    said, cues = set(row["terms"].split()), row["cues"]
    significant = len(said & _SIGNIFICANT) + bool(_MONEY.search(row["text"]))
    return (
        0.3 * _length(row)
        + 0.35 * min(significant / 1.5, 1)
        + 0.15 * bool(cues & Cue.SPECIFIC.value)
        + 0.05 * bool(cues & Cue.NAMES_A_TIME.value)
        + 0.15 * bool(cues & Cue.ABOUT_SELF.value or said & _PEOPLE)
    )


def strength(importance: float) -> float:
    return float(WEAKEST * 2 ** (importance / DOUBLES_EVERY))


def retention(days: int, strength: float, recalls: int) -> float:
    return math.exp(-max(days, 0) / WEEK / (strength + recalls))


def _tells(row: sqlite3.Row) -> bool:
    """When in doubt it does: a question that is kept costs less than news that is lost."""
    return bool(
        row["cues"] & Cue.TELLS.value
        or not _FIRST_PERSON.isdisjoint(row["terms"].split())
        or _TELLING.search(row["text"].replace("’", "'"))
    )


def _length(row: sqlite3.Row) -> float:
    return min(len(set(row["terms"].split()) - STOP_TERMS) / LONG_TERMS, 1)
