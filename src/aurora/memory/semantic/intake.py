"""Reads the owner's new episodes for claims. How far it has got is in the store."""

import logging
import re
import sqlite3
import time
from datetime import tzinfo

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.memory import episodic
from aurora.memory.semantic import deriving, ledger
from aurora.memory.semantic.claims import Claim
from aurora.memory.semantic.reading.message import Reading
from aurora.memory.store import Store, get_meta, set_meta

log = logging.getLogger(__name__)

# A transaction is this short, so that a chat turn can be saved between two.
# It is CPU time: a turn has one step, which must read as much on a busy machine as on an idle one.
STEP_S = 0.05
STEP_EPISODES = 500
# The owner's last line is this far back at most, with Grace's reply between.
LINES_BACK = 2

_PRONOUN = re.compile(r"\b(?:he|she|his|her)\b|\bs?hes\b", re.I)
_ASKS_FOR = re.compile(r"(?:what|who|when)(?:['’]s| is) your ([\w'’ -]+)\?$", re.I)
_BARE_ANSWER = re.compile(
    r"(?:(?i:it|he|she)(?:['’]s| is) (?:called )?)?([^\sa-z]\S*(?: \S+){0,3})"
)


def catch_up(store: Store, zone: tzinfo) -> None:
    while step(store, zone):
        pass


def step(store: Store, zone: tzinfo) -> bool:
    """Whether there is more to do. The facts are derived once all has been read."""
    with store.read() as db:
        if not _unread(db, 1) and not deriving.is_due(db):
            return False
    with store.write() as db:
        return read_on(db, zone)


def read_on(db: Database, zone: tzinfo) -> bool:
    deadline = time.thread_time() + STEP_S
    rows = _unread(db, STEP_EPISODES)
    for index, row in enumerate(rows):
        if index and time.thread_time() > deadline:
            set_meta(db, facts_to=row["id"] - 1)
            return True
        if row["speaker"] == OWNER and row["kind"] == "said" and not row["has_claims"]:
            ledger.add(db, row, _claims_or_none(db, row), "code", zone)
    if rows:
        set_meta(db, facts_to=rows[-1]["id"])
    if len(rows) < STEP_EPISODES:
        deriving.settle(db, deadline + STEP_S)
    return len(rows) == STEP_EPISODES or deriving.is_due(db)


def _unread(db: Database, limit: int) -> "list[sqlite3.Row]":
    return db.execute(
        """SELECT id, at, speaker, kind, sitting, position, iif(speaker = ?, text, '') AS text,
                EXISTS (SELECT 1 FROM claims WHERE episode_id = episodes.id) AS has_claims
            FROM episodes WHERE id > ? ORDER BY id LIMIT ?""",
        [OWNER, get_meta(db, "facts_to", 0), limit],
    ).fetchall()


def _claims_or_none(db: Database, row: sqlite3.Row) -> list[Claim]:
    try:
        return _claims(db, row)
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        # One sentence that trips the grammar must not keep all later ones from being read.
        log.warning("Cannot read episode %d for facts: %s", row["id"], type(error).__name__)
        return []


def _claims(db: Database, row: sqlite3.Row) -> list[Claim]:
    earlier = ledger.Earlier(db)
    alone = Reading(row["text"], earlier)
    if _PRONOUN.search(row["text"]) and (last := _line_before(db, row)):
        cast = Reading(last["text"], earlier).cast
        if cast.people and not alone.cast.people:
            more = Reading(row["text"], earlier, cast).claims
            return [c if c in alone.claims else c._replace(context_id=last["id"]) for c in more]
    return alone.claims or _as_an_answer(db, row)


def _as_an_answer(db: Database, row: sqlite3.Row) -> list[Claim]:
    """ "Biscuit", after "What's your dog's name?"."""
    answer = _BARE_ANSWER.fullmatch(row["text"].strip(" .!"))
    asked = answer and _ASKS_FOR.search(episodic.question_before(db, row) or "")
    if not (answer and asked) or "fav" in asked[1]:
        return []
    query = "SELECT id FROM episodes WHERE position = ?"
    (context_id,) = db.execute(query, [row["position"] - 1]).fetchone()
    claims = Reading(f"My {asked[1]} is {answer[1]}", ledger.Earlier(db)).claims
    return [claim._replace(context_id=context_id) for claim in claims]


def _line_before(db: Database, row: sqlite3.Row) -> sqlite3.Row | None:
    found: sqlite3.Row | None = db.execute(
        """SELECT id, text FROM episodes WHERE position BETWEEN ? AND ? AND sitting = ?
            AND +speaker = ? ORDER BY position DESC LIMIT 1""",
        [row["position"] - LINES_BACK, row["position"] - 1, row["sitting"], OWNER],
    ).fetchone()
    return found
