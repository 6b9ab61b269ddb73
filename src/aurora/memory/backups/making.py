"""Backing up a store. This needs no ownership of it, so it works while Aurora is up."""

import sqlite3
from datetime import date
from pathlib import Path

from aurora.contracts.durable import put_in_place
from aurora.contracts.errors import AuroraError, BadInput
from aurora.memory.backups.copies import Damaged, copy_checked
from aurora.memory.backups.ledger import Ledger
from aurora.memory.backups.shelf import Kind, Shelf, files_of
from aurora.memory.store import RESTORE_ADVICE


def back_up(store: Path, day: date, target: Path | None = None, kind: Kind = "manual") -> Path:
    """To `target`, or else to the shelf. Only a copy that has passed its check is kept."""
    if not store.exists():
        raise BadInput(f"There is nothing to back up: {store} does not exist.")
    shelf = Shelf(store)
    try:
        with shelf.held():
            if target:
                _copy_to(store, target)
                return target
            path = shelf.next_path(kind, day)
            copy_checked(store, shelf.backup_draft)
            put_in_place(shelf.backup_draft, path)
            return path
    except Damaged as problem:
        raise AuroraError(
            f"{store} is damaged ({problem}), so it was not backed up. {RESTORE_ADVICE}"
        ) from None
    except (OSError, sqlite3.Error) as error:
        raise AuroraError(f"Cannot back up {store}: {error}.") from None


def _copy_to(store: Path, target: Path) -> None:
    if target.exists():
        raise BadInput(f"{target} exists, and a backup overwrites nothing. Choose a new file name.")
    if not target.parent.is_dir():
        raise BadInput(f"There is no folder {target.parent}.")
    draft = target.with_name(f".{target.name}.draft")
    try:
        # Forgetting never changes this copy, and names it only for the episodes that it has.
        copy_checked(store, draft, scrubbed=True)
        Ledger(store).add_copy(target)
        put_in_place(draft, target)
    finally:
        for file in files_of(draft):
            file.unlink()
