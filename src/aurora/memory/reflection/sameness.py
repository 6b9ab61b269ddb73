"""Whether two remarks that are near in meaning also agree in every detail."""

import re
import sqlite3
from datetime import date, tzinfo
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import BARE_ANSWER_WORDS, GRACE
from aurora.contracts.periods import MONTHS, WEEKDAYS
from aurora.contracts.terms import terms
from aurora.memory import episodic
from aurora.memory.cues import Cue

# Far fewer than the stop words of a search: "on" and "off", or "he" and "she", differ.
_FILLER = frozenset(
    terms(
        """a an the am is are be just so very really quite oh ah well hmm um ha haha honestly anyway
        actually please ok okay hey also again called named name"""
    )
)
_DETAILS = frozenset(
    terms(
        f"""no not never none nobody nothing neither nor without cannot dont doesnt didnt isnt wasnt
        arent cant wont havent hardly stopped used maybe might if was were will
        zero one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty
        forty fifty sixty seventy eighty ninety hundred thousand million half twice first second
        third last next today tonight yesterday tomorrow {MONTHS} {WEEKDAYS}"""
    )
)
_NUMBER = re.compile(r"[-−+£$€¥]?\d+(?:[.,:/]\d+)*%?")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+")


class Gist(NamedTuple):
    # In order, because "Ana owes Ben" is not "Ben owes Ana".
    words: list[str]
    numbers: list[str]
    names: frozenset[str]
    # Set if it names a time: "today" is another date on another day.
    day: date | None


def gist(db: Database, row: sqlite3.Row, zone: tzinfo) -> Gist:
    text, said = row["text"], row["terms"].split()
    if is_bare(row) and (asked := episodic.question_before(db, row)):
        said = terms(asked) + said
    dated = row["cues"] & Cue.NAMES_A_TIME.value
    return Gist(
        [term for term in said if term not in _FILLER],
        _NUMBER.findall(text),
        frozenset(terms(" ".join(_NAME.findall(text)))),
        episodic.from_micros(row["at"]).astimezone(zone).date() if dated else None,
    )


def is_bare(row: sqlite3.Row) -> bool:
    """Short enough to mean nothing without the question before it."""
    return row["speaker"] != GRACE and len(row["text"].split()) <= BARE_ANSWER_WORDS


def says_all_of(one: Gist, other: Gist) -> bool:
    """`one` has all of the other's words, and adds no number, name, date or negation."""
    remaining = iter(one.words)
    added = set(one.words) - set(other.words)
    return (
        (one.numbers, one.day) == (other.numbers, other.day)
        and all(word in remaining for word in other.words)
        and added.isdisjoint(one.names)
        and _details(one) == _details(other)
    )


def _details(gist: Gist) -> list[str]:
    return [word for word in gist.words if word in _DETAILS]
