"""The question about a conflict in chat, and telling its answer from other talk."""

import sqlite3

from sqlite_utils import Database

from aurora.contracts.chat import TurnContext, UserInput
from aurora.contracts.episodes import OWNER
from aurora.contracts.facts import Conflict, Keep
from aurora.memory import turns
from aurora.memory.cues import asks
from aurora.memory.semantic import conflicts, facts
from aurora.memory.semantic.rulings import POINTED, kept_by
from aurora.memory.semantic.sources import as_hits
from aurora.memory.store import Store

MAX_ANSWER_CHARS = 200


def answer(store: Store, turn: UserInput, robot: str) -> TurnContext | None:
    """Her question, if these words raised a conflict, or her thanks, if they settle one."""
    if turn.speaker != OWNER:
        return None
    with store.read() as db:
        if not (waiting := conflicts.pending(db)):
            return None
        episode_id = turns.episode_of(db, turn.turn_id)
        raised = [row for row in waiting if row["episode_id"] == episode_id and not row["asked_in"]]
        ruling = None if raised else _ruling(db, turn, waiting, robot)
    if not (raised or ruling):
        return None
    with store.write() as db:
        if ruling:
            return _settled(db, turn, *ruling)
        conflict = conflicts.as_conflict(db, raised[0])
        conflicts.note_asked(db, conflict.id, turn.turn_id)
        hits = as_hits(db, [conflict.old.sources[-1], conflict.new.sources[-1]])
        return TurnContext(turn=turn, answer=conflict.question, memories=hits)


def _settled(db: Database, turn: UserInput, conflict: Conflict, keep: Keep) -> TurnContext:
    conflicts.settle(db, conflict.id, keep)
    kept = {"old": [conflict.old], "new": [conflict.new], "both": [conflict.old, conflict.new]}[
        keep
    ]
    words = facts.statement(facts.row_of(db, kept[0].id), values=[fact.value for fact in kept])
    hits = as_hits(db, [fact.sources[-1] for fact in kept])
    return TurnContext(turn=turn, answer=f"Thank you. So {words}.", memories=hits)


def _ruling(
    db: Database, turn: UserInput, waiting: list[sqlite3.Row], robot: str
) -> tuple[Conflict, Keep] | None:
    if len(turn.text) > MAX_ANSWER_CHARS or asks(turn.text):
        return None
    last = turns.turn_before(db, turn)
    for row in (row for row in waiting if row["asked_in"]):
        is_next = last is not None and last["turn_id"] == row["asked_in"]
        if not is_next and last and "?" in last["reply"] and not POINTED.search(turn.text):
            continue
        conflict = conflicts.as_conflict(db, row)
        if keep := kept_by(turn.text, conflict, is_next, robot):
            return conflict, keep
    return None
