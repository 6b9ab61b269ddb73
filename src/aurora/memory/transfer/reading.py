"""Opening a file to import, whatever its format."""

import io
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from aurora.contracts.errors import BadInput
from aurora.memory.transfer import agi, jsonl, spreadsheet
from aurora.memory.transfer.rows import Row, lines_of

SQLITE_MAGIC = b"SQLite format 3\0"
SHEET_SUFFIXES = (".csv", ".tsv")
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")


def rows_of(path: Path, encoding: str) -> Iterator[Row]:
    try:
        with path.open("rb") as data:
            if data.peek(len(SQLITE_MAGIC)).startswith(SQLITE_MAGIC):
                yield from agi.read(path)
                return
            with io.TextIOWrapper(data, _known(encoding), newline="") as text:
                lines = lines_of(text)
                if first := next(lines, ""):
                    yield from _reader(path.suffix.lower(), first)(chain([first], lines))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise BadInput(
            f"{path} is not {encoding.removesuffix('-sig')} text. Name its encoding, such as "
            "--encoding cp1252 or --encoding utf-16."
        ) from None


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except LookupError:
        raise BadInput(f"There is no text encoding called {encoding!r}.") from None
    return encoding


def _reader(suffix: str, first_line: str) -> Callable[[Iterator[str]], Iterator[Row]]:
    if suffix in SHEET_SUFFIXES:
        return spreadsheet.read
    is_json = suffix in JSON_SUFFIXES or first_line.lstrip().startswith("{")
    return jsonl.read if is_json else spreadsheet.read
