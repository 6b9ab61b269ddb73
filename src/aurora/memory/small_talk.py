"""Marks greetings, thanks and the like, so that they stay out of recall."""

import re
import sqlite3
from collections.abc import Sequence
from functools import cache

from sqlite_utils import Database

from aurora.contracts.terms import STOP_TERMS, terms, words
from aurora.memory import episodic
from aurora.memory.calibration import probes
from aurora.memory.cues import Cue
from aurora.memory.embedders.catalogue import Vectors

MAX_TERMS = 12
# The likeness to an anchor that is needed, by the number of words that could be news.
LIKENESS = (0.3, 0.65)
# Beside the clauses of the anchors.
_MORE_FORMULAS = """thanks, thank you, thank you very much, thanks so much, many thanks, ta, please,
    hiya, morning, evening, night, goodnight, see you, see you soon, see you tomorrow, how are you,
    fine, good, great, lovely, perfect, brilliant, alright, right, sorry, no worries, well done,
    hm, mm, ah, ha, again, and you, grace, 👍, 🙂, 😊, 🙏"""


@cache
def _empty_terms() -> frozenset[str]:
    return STOP_TERMS | frozenset(terms(" ".join(probes()[1])))


@cache
def _formulas() -> frozenset[tuple[str, ...]]:
    clauses = re.split(r"[,.!?]", ",".join([*probes()[1], _MORE_FORMULAS]))
    return frozenset(tuple(words(clause)) for clause in clauses)


def is_formulaic(db: Database, row: sqlite3.Row) -> bool:
    """Small talk that needs no embedder to be known."""
    if row["kind"] != "said" or len(row["terms"].split()) > MAX_TERMS:
        return False
    if not _is_all_formulas(row["text"]):
        return False
    asked = episodic.question_before(db, row)
    return asked is None or _is_all_formulas(asked)


def _is_all_formulas(text: str) -> bool:
    """Whole phrases, because "I can't sleep" has only the words of small talk too."""
    said, ends = tuple(words(text)), [0]
    for end in range(1, len(said) + 1):
        if any(said[start:end] in _formulas() for start in ends):
            ends.append(end)
    return ends[-1] == len(said)


def mark(db: Database, rows: Sequence[sqlite3.Row], likeness: Vectors) -> None:
    """`rows` are in the order of their ids."""
    for row, alike in zip(rows, likeness, strict=True):
        said = row["terms"].split()
        news = len(set(said) - _empty_terms())
        if (
            row["kind"] == "said"
            and len(said) <= MAX_TERMS
            and news < len(LIKENESS)
            and alike > LIKENESS[news]
            and not _answers_a_question(db, row)
        ):
            db.execute(
                "UPDATE episodes SET cues = cues | ? WHERE id = ?",
                [Cue.SMALL_TALK.value, row["id"]],
            )


def _answers_a_question(db: Database, row: sqlite3.Row) -> bool:
    """However short, "Biscuit" or "No" after a real question is an answer."""
    asked = episodic.question_before(db, row)
    return asked is not None and not set(terms(asked)) <= _empty_terms()
