"""The files that hold what has faded: lines as in an export, each with a few more fields."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from types import NoneType
from typing import Any

from aurora.contracts.durable import put_in_place, sync
from aurora.contracts.episodes import Episode
from aurora.contracts.errors import AuroraError
from aurora.memory import episodic
from aurora.memory.backups.shelf import folder_for
from aurora.memory.transfer import jsonl
from aurora.memory.transfer.rows import DUMP_EXTRAS

# An episode's fields and its extras side by side, with `at` in microseconds.
Line = dict[str, Any]

KINDS = ("daily", "weekly")
_OPTIONAL = {"turn_id": str, "position": int, "sitting": int, "family": int, "stay": dict}
_TYPES: dict[str, Any] = {name: (kind, NoneType) for name, kind in _OPTIONAL.items()}
_TYPES |= {"id": int, "text": str, "speaker": str, "kind": str, "links": list, "cues": int}
_UNSET = dict.fromkeys(_OPTIONAL)


class Dumps:
    def __init__(self, store: Path) -> None:
        self._folder = folder_for(store, "memory_dumps")
        self._prefix = store.name.removesuffix(".db")
        # Those of which the last reading had to skip something.
        self.unreadable: set[Path] = set()

    def path(self, day: date, weekly: bool) -> Path:
        return self._folder / KINDS[weekly] / f"{self._prefix}-{day}-{KINDS[weekly]}.jsonl"

    def files(self) -> list[Path]:
        name = re.compile(rf"{re.escape(self._prefix)}-\d{{4}}-\d\d-\d\d-(?:daily|weekly)\.jsonl")
        found = (path for kind in KINDS for path in (self._folder / kind).glob("*.jsonl"))
        return sorted((path for path in found if name.fullmatch(path.name)), key=lambda p: p.name)

    def lines(self, files: Iterable[Path] | None = None) -> Iterator[Line]:
        """Each has its `path` too."""
        for path in self.files() if files is None else files:
            try:
                with path.open("rb") as file:
                    for raw in file:
                        if line := _parsed(raw):
                            yield line | {"path": path}
                        elif raw.strip():
                            self.unreadable.add(path)
            except OSError:
                self.unreadable.add(path)

    def drop_drafts(self) -> None:
        """A kill can leave one, and it holds text."""
        for path in self.files():
            _draft_of(path).unlink(missing_ok=True)

    def count(self) -> int:
        total = 0
        for path in self.files():
            with suppress(OSError), path.open("rb") as file:
                total += sum(1 for _ in file)
        return total


def as_episode(line: Line) -> Episode:
    given = {name: line[name] for name in Episode.model_fields if name in line}
    return Episode.checked(**given | {"at": episodic.from_micros(line["at"])})


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync(folder.parent)


def append(path: Path, lines: Iterable[Mapping[str, Any]]) -> None:
    """They are on the disk when this returns."""
    try:
        make_folder(path.parent)
        path.touch(0o600)
        with path.open("ab+") as file:
            file.seek(max(file.tell() - 1, 0))
            start = "" if file.read(1) in (b"", b"\n") else "\n"
            file.write((start + "".join(map(jsonl.line_of, lines))).encode())
            file.flush()
            os.fsync(file.fileno())
        sync(path.parent)
    except OSError as error:
        raise AuroraError(f"Cannot write {path}: {error.strerror}.") from None


def rewrite(path: Path, without: Callable[[Line], bool]) -> bool:
    """False if a line could not be read, and was left as it is."""
    draft = _draft_of(path)
    whole = True
    try:
        draft.touch(0o600)
        with path.open("rb") as old, draft.open("wb") as new:
            for raw in old:
                if line := _parsed(raw):
                    new.write(b"" if without(line) else raw)
                # An unfinished last line is from a kill, and its episode never left the store.
                elif raw.strip() and raw.endswith(b"\n"):
                    new.write(raw)
                    whole = False
        put_in_place(draft, path)
    except OSError as error:
        raise AuroraError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
    return whole


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _parsed(raw: bytes) -> Line | None:
    try:
        fields = json.loads(raw)
        line: Line = _UNSET | {"links": [], "cues": 0} | fields.pop(DUMP_EXTRAS, {}) | fields
        line["at"] = episodic.to_micros(datetime.fromisoformat(line["at"]))
        return line if all(isinstance(line[name], kind) for name, kind in _TYPES.items()) else None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
