"""When it is unclear whether a fact has changed, she asks, once."""

import sqlite3
from datetime import datetime

from sqlite_utils import Database

from aurora.contracts.errors import BadInput
from aurora.contracts.facts import Conflict, Keep
from aurora.memory import episodic
from aurora.memory.semantic import deriving, facts
from aurora.memory.semantic.relations import kind_of
from aurora.memory.semantic.versions import DAY

# A change that nobody has contradicted for this long was a change.
OVERDUE = 90 * DAY
MOST_LISTED = 200


def pending(db: Database, condition: str = "1", *values: object) -> list[sqlite3.Row]:
    """The newer fact of each, with its claim's `episode_id` and `asked_in`. Newest first."""
    return db.execute(
        f"""SELECT facts.*, episode_id, asked_in FROM facts CROSS JOIN claims USING (id)
            WHERE rival IS NOT NULL AND {condition} ORDER BY id DESC LIMIT {MOST_LISTED}""",
        values,
    ).fetchall()


def as_conflict(db: Database, new: sqlite3.Row) -> Conflict:
    old = facts.row_of(db, new["rival"])
    kind = kind_of(new["relation"])
    doubt = {
        "few": f"Is {new['value']} another {new['relation']}? If not, tell me which name is right.",
        "fixed": f"Should that be {new['value']} instead?",
    }.get(kind, f"Has that changed to {new['value']}?")
    return Conflict(
        id=new["id"],
        question=f"Earlier you told me that {facts.statement(old)}. {doubt}",
        old=facts.as_fact(db, old),
        new=facts.as_fact(db, new),
        asked=new["asked_in"] is not None,
        can_be_both=kind == "few",
    )


def note_asked(db: Database, conflict_id: int, turn_id: str) -> None:
    db.execute("UPDATE claims SET asked_in = ? WHERE id = ?", [turn_id, conflict_id])


def settle(db: Database, conflict_id: int, keep: Keep) -> None:
    if not (found := pending(db, "id = ?", conflict_id)):
        raise BadInput(f"There is no open conflict {conflict_id}.")
    if keep == "both" and kind_of(found[0]["relation"]) != "few":
        raise BadInput("Only one of these two can hold. Keep the old or the new.")
    db.execute("UPDATE claims SET verdict = ? WHERE id = ?", [keep, conflict_id])
    deriving.settle(db)


def close_overdue(db: Database, now: datetime) -> int:
    """Only for what can change. The newer fact has held meanwhile, so nothing else does."""
    overdue = [
        row
        for row in pending(db, "valid_from < ?", episodic.to_micros(now) - OVERDUE)
        if kind_of(row["relation"]) == "one"
    ]
    db.conn.executemany("UPDATE claims SET verdict = 'new' WHERE id = ?", [r[:1] for r in overdue])
    deriving.settle(db)
    return len(overdue)
