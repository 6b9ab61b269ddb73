"""Where an export goes."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from aurora.contracts.durable import replacing
from aurora.contracts.errors import AuroraError, BadInput
from aurora.memory.transfer.reading import SQLITE_MAGIC


@contextmanager
def export_file(path: Path | None, encoding: str) -> Iterator[TextIO]:
    """Standard output, or a private file that appears only when it is whole."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    try:
        _refuse_to_replace(path)
        with replacing(path, path.with_name(f".{path.name}.draft")) as draft:
            draft.touch(0o600)
            with draft.open("w", encoding=encoding, newline="") as file:
                yield file
    except OSError as error:
        raise AuroraError(f"Cannot write {path}: {error.strerror}.") from None


def _refuse_to_replace(path: Path) -> None:
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise BadInput(f"{path} is not a plain file. Leave FILE out to print the export.")
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
                raise BadInput(f"{path} is a database, and an export will not replace one.")
