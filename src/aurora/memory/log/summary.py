"""What a session has had that working memory does not hold, in a few quotations.

It is made anew from the episodes for each use, so it cannot outlive one that is forgotten. It reads
a bounded number of them, so a long session costs a turn no more than a short one.
"""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.terms import STOP_TERMS, key_terms
from aurora.contracts.text import shorten
from aurora.memory import episodic, working
from aurora.memory.bank import Bank
from aurora.memory.cues import Cue
from aurora.memory.log import missions
from aurora.memory.reflection import highlights
from aurora.memory.semantic import sources

# How many turns are looked at, from the start of the session and back from working memory.
FIRST_TURNS, LAST_TURNS = 20, 200
QUOTES, OUTCOMES = 6, 3
QUOTE_BYTES, GOAL_BYTES = 160, 80


class Line(NamedTuple):
    episode_id: int
    text: str


def lines(bank: Bank, db: Database, before: int | None = None) -> list[Line]:
    """Oldest first. `before` is the episode id of the words that are being answered."""
    held = working.exchanges(db, working.limits(bank.settings.memory, bank.strain), before)
    end = before or episodic.LATEST
    return [line for _, line in sorted([*_quotes(db, len(held), end), *_outcomes(db, end)])]


def cite(db: Database, turn_id: str, read: Iterable[Line]) -> None:
    """A reply that repeats a line must go when that line's episode is forgotten."""
    query = "SELECT id, terms FROM turns JOIN episodes ON id = reply_id WHERE turns.turn_id = ?"
    for reply_id, said in db.execute(query, [turn_id]).fetchall():
        for row in episodic.rows(db, [line.episode_id for line in read], "id, text"):
            if not set(said.split()).isdisjoint(key_terms(row["text"])):
                db.execute(
                    "INSERT OR IGNORE INTO citations VALUES (?, ?, 0)", [reply_id, row["id"]]
                )


def _quotes(db: Database, held: int, end: int) -> list[tuple[int, Line]]:
    """The first thing said, which tells what the session is for, and the weightiest of the rest."""
    left = db.execute(
        """WITH last AS (SELECT episode_id FROM turns WHERE episode_id < :end
                ORDER BY episode_id DESC LIMIT :last OFFSET :held)
            SELECT episode_id FROM last UNION SELECT * FROM (SELECT episode_id FROM turns
                WHERE episode_id <= (SELECT max(episode_id) FROM last)
                ORDER BY episode_id LIMIT :first)""",
        {"end": end, "held": held, "first": FIRST_TURNS, "last": LAST_TURNS},
    )
    ids = [row[0] for row in left]
    outdated = sources.outdated(db, ids)
    rows = episodic.each(db, set(ids).difference(outdated), highlights.COLUMNS)
    telling = sorted(filter(_tells, rows), key=lambda row: row["position"])
    chosen = [*telling[:1], *highlights.best(reversed(telling[1:]), QUOTES)]
    # By wording, so that the first is not told twice.
    distinct = {row["terms"]: row for row in reversed(chosen[:QUOTES])}
    return [(row["position"], Line(row["id"], _quoted(row))) for row in distinct.values()]


def _outcomes(db: Database, end: int) -> list[tuple[int, Line]]:
    """Reports are never in working memory."""
    found = []
    for row in db.execute(
        """SELECT missions.*, at, position, text FROM missions JOIN episodes ON id = episode_id
            WHERE episode_id < ? ORDER BY episode_id DESC LIMIT ?""",
        [end, OUTCOMES],
    ):
        mission = missions.as_mission(row)
        goal, report = _short(mission.goal, GOAL_BYTES), _short(mission.report, QUOTE_BYTES)
        text = f"The mission “{goal}” ({mission.state}): {report}"
        found.append((row["position"], Line(row["episode_id"], text)))
    return found


def _tells(row: sqlite3.Row) -> bool:
    substance = set(row["terms"].split()) - STOP_TERMS
    return len(substance) >= highlights.LEAST_TERMS and not row["cues"] & Cue.SMALL_TALK.value


def _quoted(row: sqlite3.Row) -> str:
    who = "The owner" if row["speaker"] == OWNER else row["speaker"]
    return f"{who} said: {_short(row['text'], QUOTE_BYTES)}"


def _short(text: str, max_bytes: int) -> str:
    return shorten(" ".join(text.split()), max_bytes)
