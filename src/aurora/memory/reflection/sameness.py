"""Whether two remarks that are near in meaning also agree in every detail."""

import re
import sqlite3
from datetime import date, tzinfo
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import BARE_ANSWER_WORDS, GRACE
from aurora.contracts.terms import words
from aurora.memory import episodic
from aurora.memory.cues import Cue

# Any other word may turn the meaning, as "nearly" and "hope" do.
_FILLER = frozenset(words("um hmm haha honestly anyway actually please also again"))
# These are empty only at an edge: "Tom is well" and "Grace fed the cat" need theirs.
_OPENING = re.compile(
    r"(?:\W*(?:(?:oh|ah|hi|hello|hey|um|hmm|anyway|so|by the way|btw|fyi"
    r"|good (?:morning|afternoon|evening))(?=[\s,.!:])"
    r"|(?:well|ok|okay|right|ha|grace|morning|thanks|thank you)(?=[,.!])))+[\s,.!:]*",
    re.IGNORECASE,
)
_CLOSING = re.compile(r"[,.!] (?:thanks|thank you|lol|by the way|you know)[.!?]*$", re.IGNORECASE)
_IN_FULL = {"m": "am", "re": "are", "ve": "have", "ll": "will", "s": "is"}
_CLITIC = re.compile(rf"(?<=\w)['’]({'|'.join(_IN_FULL)})\b")
_SIGNS = re.compile(r"[-−+]?\d+(?:[.,:/]\d+)*|[£$€¥%<>=~+?？]")


class Gist(NamedTuple):
    """Two remarks say the same if their gists are equal."""

    # In order and not stemmed: "Ana owes Ben" is not "Ben owes Ana", nor "I'll pay" "I paid".
    words: list[str]
    # Numbers as written, and the marks that `words` drops though they mean something.
    signs: list[str]
    # Set if it names a time: "today" is another date on another day.
    day: date | None


def gist(db: Database, row: sqlite3.Row, zone: tzinfo) -> Gist:
    text = row["text"]
    # "Okay" has nothing but a filler to say.
    said = _substance(text) or words(text)
    if is_bare(row) and (asked := episodic.question_before(db, row)):
        said = _substance(asked) + said
    dated = row["cues"] & Cue.NAMES_A_TIME.value
    day = episodic.from_micros(row["at"]).astimezone(zone).date() if dated else None
    return Gist(said, _SIGNS.findall(text), day)


def is_bare(row: sqlite3.Row) -> bool:
    """Short enough to mean nothing without the question before it."""
    return row["speaker"] != GRACE and len(row["text"].split()) <= BARE_ANSWER_WORDS


def _substance(text: str) -> list[str]:
    if opening := _OPENING.match(text):
        text = text[opening.end() :]
    text = _CLITIC.sub(lambda clitic: f" {_IN_FULL[clitic[1]]}", _CLOSING.sub("", text))
    return [word for word in words(text) if word not in _FILLER]
