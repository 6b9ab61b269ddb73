"""Choosing the few things that people said in a stretch of time that stand for it."""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from sqlite_utils import Database

from aurora.contracts.episodes import GRACE, OWNER
from aurora.contracts.terms import STOP_TERMS
from aurora.contracts.text import shorten
from aurora.memory.cues import Cue
from aurora.memory.reflection import importance

COLUMNS = f"{importance.COLUMNS}, importance"
SHORTLIST = 40
LEAST_TERMS = 2
QUOTE_BYTES = 200
# Two that share this much of their words are one piece of news.
OVERLAP = 0.7
_TELLING = (Cue.ABOUT_SELF | Cue.NAMES_A_TIME | Cue.SPECIFIC).value


def shortlist(db: Database, since: int, until: int, after: int = 0) -> list[sqlite3.Row]:
    """The likeliest of those with an id above `after`, whether they are scored or not."""
    index = "NOT INDEXED" if after else "INDEXED BY episodes_by_time"
    rows = db.execute(
        f"""SELECT {COLUMNS} FROM episodes {index}
            WHERE at >= :since AND at < :until AND id > :after AND speaker != :grace
            AND cues & :tells AND NOT cues & :small_talk AND coalesce(novelty_score, 1) >= :new
            AND importance IS NOT 0
            ORDER BY coalesce(importance, :news) DESC,
                min(length(terms), 200) + 30 * (cues & {_TELLING} > 0) DESC LIMIT {SHORTLIST}""",
        {
            "since": since,
            "until": until,
            "after": after,
            "grace": GRACE,
            "tells": Cue.TELLS.value,
            "small_talk": Cue.SMALL_TALK.value,
            "new": importance.NEW,
            "news": importance.IMPORTED,
        },
    )
    return [row for row in rows if len(_substance(row)) >= LEAST_TERMS]


def of(db: Database, summary_id: int) -> list[sqlite3.Row]:
    """Best first."""
    return db.execute(
        f"""SELECT {COLUMNS}, told FROM summary_sources JOIN episodes ON id = episode_id
            WHERE summary_id = ? AND rank IS NOT NULL ORDER BY rank""",
        [summary_id],
    ).fetchall()


def weight(row: sqlite3.Row) -> float:
    scored = row["importance"]
    return float(importance.importance(row, 0.8, 0.3) if scored is None else scored)


def best(rows: Iterable[sqlite3.Row], count: int) -> list[sqlite3.Row]:
    return _distinct(sorted(rows, key=weight, reverse=True), count)


def spread(rows: Sequence[sqlite3.Row], parts: int, count: int) -> list[sqlite3.Row]:
    """The best of each part of their time, then the second best of each, and so on."""
    first = min((row["at"] for row in rows), default=0)
    length = max((row["at"] for row in rows), default=0) - first + 1
    by_part: list[list[sqlite3.Row]] = [[] for _ in range(parts)]
    for row in sorted(rows, key=weight, reverse=True):
        by_part[(row["at"] - first) * parts // length].append(row)
    rounds = (best(filter(None, each), parts) for each in zip_longest(*by_part))
    return _distinct(chain.from_iterable(rounds), count)


def quoted(row: sqlite3.Row) -> str:
    words = shorten(" ".join(row["text"].split()), QUOTE_BYTES)
    if row["kind"] == "seen":
        return words
    return f"{'You' if row['speaker'] == OWNER else row['speaker']} said “{words}”"


def _distinct(rows: Iterable[sqlite3.Row], count: int) -> list[sqlite3.Row]:
    chosen: list[tuple[sqlite3.Row, set[str]]] = []
    for row in rows:
        if len(chosen) == count:
            break
        said = _substance(row)
        if all(len(said & other) < OVERLAP * len(said | other) for _, other in chosen):
            chosen.append((row, said))
    return [row for row, _ in chosen]


def _substance(row: sqlite3.Row) -> set[str]:
    return set(row["terms"].split()) - STOP_TERMS
