"""The messenger's file: messages on their way in and out, the ids of past ones, and cursors."""

import asyncio
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlite_utils import Database, Migrations

from aurora.channels.messaging.services import TERMS
from aurora.channels.messaging.splitting import split
from aurora.contracts.errors import AuroraError
from aurora.contracts.messaging_settings import Person
from aurora.memory.store import connect

FILE, DAMAGED_FILE = "messaging.db", "messaging.db.damaged"
DAY_S = 86_400
WAITS_DAYS, IDS_DAYS = 7, 30

migrations = Migrations("messaging")


@migrations()
def m001_boxes(db: Database) -> None:
    for statement in (
        # `person` is an id of the allow-list. Once cnc has signed for a row, it has no words.
        """CREATE TABLE inbox (
            place INTEGER PRIMARY KEY, turn_id TEXT NOT NULL UNIQUE, person TEXT NOT NULL,
            sent_at REAL NOT NULL, thread TEXT NOT NULL, text TEXT NOT NULL,
            forwarded TEXT NOT NULL, picture TEXT NOT NULL, jpeg BLOB NOT NULL,
            is_stop INTEGER NOT NULL, stale INTEGER NOT NULL, unanswered INTEGER NOT NULL,
            signed_at REAL
        )""",
        """CREATE TABLE outbox (
            place INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, person TEXT NOT NULL,
            thread TEXT NOT NULL, text TEXT NOT NULL, made_at REAL NOT NULL,
            first_tried_at REAL
        )""",
        # What has been taken from a `sender`, or with none, posted.
        "CREATE TABLE seen (id TEXT PRIMARY KEY, sender TEXT, at REAL NOT NULL) WITHOUT ROWID",
        "CREATE INDEX seen_by_sender ON seen (sender, at)",
        "CREATE TABLE marks (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ):
        db.execute(statement)


class Postbox:
    """For the event loop's thread. It has no write-ahead log, which would keep old words.

    The file is opened when it is used, and a damaged one is set aside, because a stop must be heard
    whatever is wrong with it.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._watchers: list[asyncio.Event] = []
        self._tidied_at = -1
        self._db: Database | None = None
        self._is_damaged = False
        # When it last lost all that it knew.
        self.renewed_at = 0.0

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def watch(self) -> asyncio.Event:
        """It is set at every change."""
        self._watchers.append(asyncio.Event())
        return self._watchers[-1]

    @contextmanager
    def atomic(self) -> Iterator[None]:
        with self._opened() as db, db.atomic():
            yield

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._opened() as db:
            return db.execute(query, values).fetchall()

    def change(self, statement: str, *values: Any) -> bool:
        """Whether any row changed."""
        with self._opened() as db, db.atomic():
            changed = db.execute(statement, values).rowcount > 0
        for watcher in self._watchers if changed else ():
            watcher.set()
        return changed

    def mark(self, name: str) -> str | None:
        found = self.rows("SELECT value FROM marks WHERE name = ?", name)
        return found[0][0] if found else None

    def set_mark(self, name: str, value: object) -> None:
        if self.mark(name) != str(value):
            self.change("INSERT OR REPLACE INTO marks VALUES (?, ?)", name, str(value))

    def has_seen(self, id: str) -> bool:
        return bool(self.rows("SELECT 1 FROM seen WHERE id = ?", id))

    def first_sight(self, id: str, sender: str | None = None) -> bool:
        return self.change("INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", id, sender, time.time())

    def post(
        self, key: str, person: Person, text: str, thread: str = "", at: float | None = None
    ) -> None:
        """Once for each key."""
        with self.atomic():
            parts = split(text, TERMS[person.channel].longest) if self.first_sight(key) else []
            for number, part in enumerate(parts):
                self.change(
                    "INSERT INTO outbox (key, person, thread, text, made_at) VALUES (?,?,?,?,?)",
                    *(f"{key}-{number}", person.id, thread, part, at or time.time()),
                )

    def answer(self, turn_id: str, person: Person, text: str) -> None:
        """It ends the turn's stay in the inbox, so that a second answer finds nothing to end."""
        with self.atomic():
            for row in self.rows("SELECT thread, unanswered FROM inbox WHERE turn_id = ?", turn_id):
                self.change("DELETE FROM inbox WHERE turn_id = ?", turn_id)
                if not row["unanswered"]:
                    self.post(f"{turn_id}-reply", person, text, row["thread"])

    def tidy(self, people: list[str]) -> None:
        """Drops old ids, and what is from or for somebody who is no longer on the list."""
        for box in "inbox", "outbox":
            others = f"person NOT IN ({', '.join('?' * len(people))})"
            self.change(f"DELETE FROM {box} WHERE {others}", *people)
        self.change("DELETE FROM seen WHERE at < ?", time.time() - IDS_DAYS * DAY_S)
        is_empty = not self.rows("SELECT 1 FROM inbox UNION ALL SELECT 1 FROM outbox LIMIT 1")
        with self._opened() as db:
            if is_empty and db.conn.total_changes != self._tidied_at:
                # Deleting zeroes a row, but not the copies that it left as it moved between pages.
                db.conn.execute("VACUUM")
                self._tidied_at = db.conn.total_changes

    @contextmanager
    def _opened(self) -> Iterator[Database]:
        try:
            if self._is_damaged and not (self._db and self._db.conn.in_transaction):
                self._set_aside()
            self._db = self._db or _open(self._path)
            yield self._db
        except (sqlite3.Error, OSError) as error:
            self._is_damaged |= type(error) is sqlite3.DatabaseError
            raise AuroraError(f"Cannot use {self._path}: {error}.") from None

    def _set_aside(self) -> None:
        self.close()
        with suppress(FileNotFoundError):
            self._path.replace(self._path.with_name(DAMAGED_FILE))
        self._is_damaged, self.renewed_at = False, time.time()


def _open(path: Path) -> Database:
    with ExitStack() as unless_whole:
        db = unless_whole.enter_context(closing(connect(path)))
        for pragma in "secure_delete = ON", "synchronous = EXTRA", "temp_store = MEMORY":
            db.execute(f"PRAGMA {pragma}").fetchall()
        known = {migration.name for migration in migrations.pending(Database(memory=True))}
        if any(migration.name not in known for migration in migrations.applied(db)):
            raise AuroraError(f"{path} was written by a newer Aurora. Upgrade to open it.")
        migrations.apply(db)
        unless_whole.pop_all()
    return db
