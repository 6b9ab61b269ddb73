"""The model's text of a summary: M_i = LLM(H_i, M_(i-1)), kept only if its sources bear it out."""

import re
import sqlite3
from collections.abc import Callable, Sequence

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.reflection import Digest
from aurora.contracts.terms import STOP_TERMS, terms
from aurora.contracts.text import shorten
from aurora.memory.cues import sentences
from aurora.memory.reflection import highlights
from aurora.memory.store import Store

NOTE_BYTES = 240
MAX_CHARS = 900

_CLAUSE_END = re.compile(r"[.!?;](?:\s|$)|\n|,? (?:and|but|while) |, ")
_NEGATIONS = frozenset(terms("no not never nobody nothing none cannot without"))
# What a retelling may add without claiming anything.
_WORDING = frozenset(terms("said told mentioned later also called named"))
_FIRST_PERSON = frozenset(terms("i my me we our"))


def unsettled(db: Database, limit: int) -> list[int]:
    """The newest first. A single highlight is best told by quoting it."""
    found = db.execute(
        """SELECT id FROM summaries WHERE NOT stale AND NOT settled
            AND EXISTS (SELECT 1 FROM summary_sources WHERE summary_id = id AND rank = 1)
            ORDER BY until DESC, since DESC LIMIT ?""",
        [limit],
    )
    return [row[0] for row in found]


def narrate(store: Store, node_id: int, write: Callable[[Digest], str]) -> None:
    with store.read() as db:
        before = _state(db, node_id)
    so_far, sources = before
    news = [row for row in sources if not (so_far and row["told"])]
    text = so_far
    if news:
        text = " ".join(write(Digest(so_far=so_far, news=list(map(_note, news)))).split())
        if not (is_borne_out(text, list(map(_note, sources))) and text != so_far):
            text = ""
    with store.write() as db:
        # A source may have been forgotten while the model wrote.
        if _state(db, node_id) == before:
            db.execute("UPDATE summaries SET text = ?, settled = 1 WHERE id = ?", [text, node_id])
            query = "UPDATE summary_sources SET told = ? WHERE summary_id = ?"
            db.execute(query, [bool(text), node_id])
            query = "DELETE FROM summary_sources WHERE summary_id = ? AND rank IS NULL AND NOT told"
            db.execute(query, [node_id])


def is_borne_out(text: str, sources: Sequence[str]) -> bool:
    """Each clause has its words from one source, in that order, and negated only as they were."""
    clauses = [clause for clause in _CLAUSE_END.split(text) if _substance(clause)]
    return (
        bool(clauses)
        and len(text) <= MAX_CHARS
        # Those would be the owner's words in Grace's mouth.
        and _FIRST_PERSON.isdisjoint(terms(text))
        and all(any(_holds(source, clause) for source in sources) for clause in clauses)
    )


def _holds(source: str, clause: str) -> bool:
    said, remaining = _substance(clause), iter(terms(source))
    parts = [part for sentence in sentences(source) for part in _CLAUSE_END.split(sentence)]
    drawn_on = " ".join(part for part in parts if set(said) & set(terms(part)))
    return all(term in remaining for term in said) and _negates(clause) == _negates(drawn_on)


def _substance(text: str) -> list[str]:
    return [term for term in terms(text) if term not in STOP_TERMS and term not in _WORDING]


def _negates(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(terms(text))


def _state(db: Database, node_id: int) -> tuple[str, list[sqlite3.Row]]:
    node = db.execute("SELECT text FROM summaries WHERE id = ?", [node_id]).fetchone()
    sources = db.execute(
        f"""SELECT {highlights.COLUMNS}, told FROM summary_sources JOIN episodes ON id = episode_id
            WHERE summary_id = ? ORDER BY at""",
        [node_id],
    )
    return node[0] if node else "", sources.fetchall()


def _note(row: sqlite3.Row) -> str:
    words = shorten(" ".join(row["text"].split()), NOTE_BYTES)
    return words if row["speaker"] == OWNER else f"{row['speaker']} said: {words}"
