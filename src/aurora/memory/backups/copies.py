"""Making and opening a copy of a store: one file, with no write-ahead log."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from aurora.contracts.errors import AuroraError
from aurora.memory import erasure, gaps
from aurora.memory.backups.shelf import files_of
from aurora.memory.schema import APPLICATION_ID, migrations
from aurora.memory.store import connect, inspect, refuse_strangers

# A copy must leave the store itself room to grow.
SPARE_BYTES = 50 << 20


class Damaged(AuroraError):
    """Its message is SQLite's own verdict."""


def copy_checked(source: Path, draft: Path, scrubbed: bool = False) -> None:
    """One consistent state of `source`, also while another process writes to it.

    A `scrubbed` copy has no traces of episodes that have left the store.
    """
    needed = sum(file.stat().st_size for file in files_of(source)) + SPARE_BYTES
    if shutil.disk_usage(draft.parent).free < needed:
        raise AuroraError(f"A copy needs {needed / 1e6:,.0f} MB free in {draft.parent}.")
    try:
        with closing(connect(source, read_only=True)) as db, closing(connect(draft)) as copy:
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise AuroraError(f"{source} is not an Aurora store.")
            refuse_strangers(db, source)
            db.conn.backup(copy.conn)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()
            if scrubbed:
                copy.execute("PRAGMA secure_delete = ON").fetchall()
                with copy.atomic():
                    erasure.erase_at_once(copy, [])
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        raise Damaged(str(error)) from None
    if scrubbed:
        gaps.wipe(draft)
    if problem := inspect(draft, thorough=True):
        raise Damaged(problem)


@contextmanager
def changing(copy: Path) -> Iterator[Database]:
    """A transaction on a copy, which is first brought up to the present format.

    What it deletes leaves no trace in the pages.
    """
    with closing(connect(copy)) as db:
        refuse_strangers(db, copy)
        for pragma in "journal_mode = DELETE", "foreign_keys = ON", "secure_delete = ON":
            db.execute(f"PRAGMA {pragma}").fetchall()
        migrations.apply(db)
        with db.atomic():
            yield db
    gaps.wipe(copy)
