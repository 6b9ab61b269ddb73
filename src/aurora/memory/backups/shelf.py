"""Where the backups of a store are kept, and what they are called."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout

from aurora.contracts.errors import AuroraError
from aurora.contracts.home import home_path

# The last two are stores that a restore moved aside.
Kind = Literal["nightly", "manual", "replaced", "damaged"]

WAIT_S = 300.0


class Backup(NamedTuple):
    # Backups are ordered by this, because a robot's clock may be wrong.
    number: int
    day: str
    kind: str
    path: Path


class Shelf:
    def __init__(self, store: Path) -> None:
        self.store = store
        self.folder = folder_for(store, "backups")
        # Unfinished copies. Their names are fixed, so one that a power cut left can be found.
        self.backup_draft = self.folder / f".{store.name}.draft"
        self.restore_draft = store.with_name(f".{store.name}.draft")
        self._prefix = store.name.removesuffix(".db")

    def backups(self) -> list[Backup]:
        """Oldest first."""
        name = re.compile(rf"{re.escape(self._prefix)}-(\d+)-(\d{{4}}-\d\d-\d\d)-([a-z]+)\.db")
        return sorted(
            Backup(int(found[1]), found[2], found[3], path)
            for path in (self.folder.iterdir() if self.folder.is_dir() else ())
            if (found := name.fullmatch(path.name))
        )

    def next_path(self, kind: Kind, day: date) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        number = max((backup.number for backup in self.backups()), default=0) + 1
        return self.folder / f"{self._prefix}-{number:04}-{day}-{kind}.db"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Backing up and forgetting take turns, or a copy under way could keep forgotten words."""
        try:
            with FileLock(f"{self.store.resolve()}.backups.lock", timeout=WAIT_S, mode=0o600):
                self._drop_drafts()
                try:
                    yield
                finally:
                    self._drop_drafts()
        except Timeout:
            raise AuroraError(f"A backup of {self.store} is under way. Try again later.") from None

    def _drop_drafts(self) -> None:
        for draft in self.backup_draft, self.restore_draft:
            for file in files_of(draft):
                file.unlink()


def folder_for(store: Path, name: str) -> Path:
    """Beside the store, or for a named session in the home's folder of that name."""
    in_sessions = store.parent.resolve() == (home_path() / "sessions").resolve()
    return home_path() / name / "sessions" if in_sessions else store.parent / name


def files_of(database: Path) -> list[Path]:
    """Those that exist of a database and the files that SQLite keeps beside it."""
    named = (Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal"))
    return [path for path in named if path.exists()]
