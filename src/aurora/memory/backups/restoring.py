"""Putting a backup in the place of a store."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from aurora.contracts.durable import put_in_place
from aurora.contracts.errors import AuroraError, BadInput
from aurora.memory import erasure, fingerprints
from aurora.memory.backups.copies import Damaged, changing, copy_checked
from aurora.memory.backups.ledger import Ledger
from aurora.memory.backups.shelf import Shelf, files_of
from aurora.memory.fingerprints import Fingerprints
from aurora.memory.selection import with_echoes
from aurora.memory.store import connect, get_meta, inspect, own

# Long enough for another command to finish with the store.
WAIT_S = 3.0


class Restored(NamedTuple):
    episodes: int
    # Episodes of the backup that were forgotten after it was made.
    still_forgotten: int
    moved_aside: Path | None


def restore(store: Path, backup: Path, day: date) -> Restored:
    """The store is not touched until the backup has passed every check."""
    if not backup.is_file():
        raise BadInput(f"There is no file {backup}.")
    if store.exists() and backup.samefile(store):
        raise BadInput(f"{backup} is the store itself, not a backup of it.")
    shelf = Shelf(store)
    lock = own(store, WAIT_S)
    try:
        with shelf.held():
            copy_checked(backup, shelf.restore_draft)
            count, dropped = _forget_again(shelf.restore_draft, _forgotten_by(store))
            if backup.resolve() not in [kept.path.resolve() for kept in shelf.backups()]:
                Ledger(store).add_copy(backup)
            aside = _move_aside(shelf, day)
            put_in_place(shelf.restore_draft, store)
    except Damaged as problem:
        raise AuroraError(f"{backup} is damaged ({problem}). Nothing was changed.") from None
    except (OSError, sqlite3.Error) as error:
        raise AuroraError(f"Cannot restore {backup}: {error}.") from None
    finally:
        lock.release()
    return Restored(count, dropped, aside)


def _forgotten_by(store: Path) -> list[Fingerprints]:
    found = Ledger(store).fingerprints()
    # A store that came from another machine knows more than the ledger here.
    with suppress(sqlite3.Error), closing(connect(store, read_only=True)) as db:
        found += fingerprints.saved(db)
    return found


def _forget_again(draft: Path, forgotten: list[Fingerprints]) -> tuple[int, int]:
    with changing(draft) as db:
        ids = [id_ for prints in forgotten for id_ in fingerprints.forgotten_since(db, prints)]
        gone = with_echoes(db, ids)
        erasure.erase_at_once(db, gone)
        for prints in forgotten:
            fingerprints.save(db, prints)
        return get_meta(db, "episode_count"), len(gone)


def _move_aside(shelf: Shelf, day: date) -> Path | None:
    """With its log, which holds its last writes and must never be applied to the new file."""
    store = shelf.store
    if not files_of(store):
        return None
    damaged = inspect(store) is not None
    aside = shelf.next_path("damaged" if damaged else "replaced", day)
    if not damaged:
        with closing(connect(store)) as db:
            db.execute("PRAGMA journal_mode = DELETE").fetchall()
    for file in files_of(store):
        shutil.move(file, f"{aside}{file.name.removeprefix(store.name)}")
    return aside
