"""Moves near-duplicates and weak episodes from the store to the dumps."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from sqlite_utils import Database

from aurora.memory import episodic, erasure
from aurora.memory.backups.shelf import Shelf
from aurora.memory.reflection import dumps, importance, protection
from aurora.memory.reflection.scoring import Foreseen
from aurora.memory.store import Store, get_meta, set_meta
from aurora.memory.transfer.rows import DUMP_EXTRAS

Reason = Literal["merged", "faded"]

# Days of use for which each telling is kept, so that "what did I do on Tuesday?" has its answer.
MERGED_AFTER = {"said": 28, "seen": 56}
IDS_AT_ONCE = 500


@dataclass(frozen=True)
class Policy:
    # In days of use.
    today: int
    undistilled: int | None
    foreseen: Foreseen = field(default_factory=Foreseen)

    def leaving(self, db: Database, after: int) -> dict[int, Reason]:
        """Of the next stretch of ids."""
        rows = db.execute(
            """SELECT id, kind, fresh_on, memory_strength, recall_count, family AND EXISTS (
                    SELECT 1 FROM episodes WHERE family = e.family AND id > e.id) AS outdone
                FROM episodes AS e WHERE id > ? AND id <= ? AND importance IS NOT NULL""",
            [after, after + IDS_AT_ONCE],
        )
        due = {row["id"]: reason for row in rows if (reason := self._reason(row))}
        kept = protection.protected(db, due, self.undistilled)
        return {episode_id: reason for episode_id, reason in due.items() if episode_id not in kept}

    def _reason(self, row: sqlite3.Row) -> Reason | None:
        days = self.today - row["fresh_on"]
        if days >= MERGED_AFTER[row["kind"]] and (
            row["outdone"] or row["id"] in self.foreseen.outdone
        ):
            return "merged"
        strength = self.foreseen.strengths.get(row["id"], row["memory_strength"])
        is_weak = importance.retention(days, strength, row["recall_count"]) < importance.FADED
        return "faded" if is_weak else None


def sweep(
    store: Store, policy: Policy, last_id: int, dump: Path | None
) -> Iterator[dict[int, Reason]]:
    """Yields what has left, batch by batch. With no dump, it only would."""
    for after in range(0, last_id, IDS_AT_ONCE):
        with store.read() as db:
            leaving = policy.leaving(db, after)
        if leaving:
            yield _move(store, policy, after, dump) if dump else leaving


def recover(store: Store) -> None:
    """After a kill between writing a dump and deleting its episodes, they are in both."""
    with store.read() as db:
        name = get_meta(db, "dumping")
    if name:
        with Shelf(store.path).held():
            _take_back(store, name)


def _move(store: Store, policy: Policy, after: int, dump: Path) -> dict[int, Reason]:
    # Held, so that nothing can be forgotten between being read here and being written there.
    with Shelf(store.path).held():
        with store.write() as db:
            leaving = policy.leaving(db, after)
            lines = [_line(db, row, leaving[row["id"]]) for row in episodic.rows(db, leaving)]
            set_meta(db, dumping=dump.name)
        dumps.append(dump, lines)
        with store.write() as db:
            # One may have been pinned or recalled meanwhile.
            still = policy.leaving(db, after)
            gone = {episode_id: why for episode_id, why in leaving.items() if episode_id in still}
            db.conn.executemany(
                "INSERT OR REPLACE INTO faded SELECT id, at FROM episodes WHERE id = ?", zip(gone)
            )
            erasure.delete(db, list(gone))
            if gone == leaving:
                set_meta(db, dumping=None)
        if gone != leaving:
            _take_back(store, dump.name)
    return gone


def _take_back(store: Store, name: str) -> None:
    def is_stored(line: dumps.Line) -> bool:
        with store.read() as db:
            query = "SELECT 1 FROM episodes WHERE id = :id AND at = :at"
            return db.execute(query, line).fetchone() is not None

    for path in dumps.Dumps(store.path).files():
        if path.name == name:
            dumps.rewrite(path, without=is_stored)
    with store.write() as db:
        set_meta(db, dumping=None)


def _line(db: Database, row: sqlite3.Row, reason: Reason) -> dict[str, Any]:
    stay = db.execute("SELECT * FROM stays WHERE episode_id = ?", [row["id"]]).fetchone()
    # By time, which outlasts an id: the replies that cited it, or what it cited.
    links = db.execute(
        """SELECT at FROM episodes WHERE id IN (
            SELECT reply_id FROM citations WHERE episode_id = :id
            UNION SELECT episode_id FROM citations WHERE reply_id = :id)""",
        {"id": row["id"]},
    )
    kept = {name: row[name] for name in ("position", "sitting", "cues", "family")}
    kept |= {"reason": reason, "links": [link[0] for link in links], "stay": stay and dict(stay)}
    fields = episodic.fields(row)
    return fields | {"at": fields["at"].isoformat(), "pinned": False, DUMP_EXTRAS: kept}
