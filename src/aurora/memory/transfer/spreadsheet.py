"""CSV, as spreadsheets and people save it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from aurora.contracts.errors import BadInput
from aurora.memory.transfer.rows import COLUMNS, FENCE, MAX_LINE_CHARS, Row, column_name

HEADER = ",".join(COLUMNS) + "\r\n"
DELIMITERS = ",;\t|"
HEADER_WITHIN = 50
# Quoted cells let a row span any number of lines.
MAX_ROW_CHARS = 5_000_000

# A cell that a spreadsheet would run as a formula, or that would not read back as it is, gets an
# apostrophe before it. So does one that only looks as if it had been given one.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@\s]|\Z)|.*\s\Z", re.DOTALL)
_MAY_BE_HEADER = re.compile(r'[\s_"-]*'.join("text"), re.IGNORECASE)
# Python 3.10's csv refuses NUL. Valid text never holds this stand-in.
_NUL = "\ud800"


def read(lines: Iterable[str]) -> Iterator[Row]:
    csv.field_size_limit(MAX_LINE_CHARS)
    lines = (line.replace("\0", _NUL) for line in lines)
    start = list(islice(lines, HEADER_WITHIN))
    above, delimiter, header = _find_header(start)
    names = [column_name(cell) for cell in header]
    if twice := [name for name in COLUMNS if names.count(name) > 1]:
        raise BadInput(f"Line {above} has two columns called {twice[0]}.")
    # Spaces around a text are part of it, unless the header shows that cells are padded.
    padded = any(cell != cell.strip() for cell in header) or f"{delimiter} " in start[above - 1]
    size = 0

    def measured() -> Iterator[str]:
        nonlocal size
        for line in chain(start[above:], lines):
            if (size := size + len(line)) > MAX_ROW_CHARS:
                raise BadInput(
                    f"The row at {place} is over the limit of {MAX_ROW_CHARS:,} characters."
                )
            yield line

    reader = csv.reader(measured(), delimiter=delimiter, skipinitialspace=padded, strict=True)
    while True:
        place, size = f"line {above + reader.line_num + 1}", 0
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield Row(place, {}, f"its quotes do not pair up ({error})")
            continue
        if len(cells) == 1 and FENCE.fullmatch(cells[0]):
            continue
        if any(cell.strip() for cell in cells[len(names) :]):
            yield Row(
                place, {}, f"more cells than the header. Quote a text that has {delimiter!r}."
            )
        elif any(cell.strip() for cell in cells) and (cells != header or len(header) == 1):
            yield Row(place, dict(_fields(names, cells, padded)))


def line_of(fields: Mapping[str, Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(_cell(fields[name]) for name in COLUMNS)
    return line.getvalue().replace(_NUL, "\0")


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """The first line that has a `text` cell: its number, its delimiter and its cells."""
    for number, line in enumerate(lines, 1):
        if not _MAY_BE_HEADER.search(line):
            continue
        splits = [
            (delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))
            for delimiter in DELIMITERS
        ]
        for delimiter, cells in sorted(splits, key=lambda split: -len(split[1])):
            if "text" in map(column_name, cells):
                return number, delimiter, cells
    raise BadInput(
        f"There is no header with a column called text in the first {HEADER_WITHIN} lines. "
        "The file must be CSV, JSONL or a database of AGi's."
    )


def _fields(names: list[str], cells: list[str], padded: bool) -> Iterator[tuple[str, str]]:
    for name, written in zip(names, cells, strict=False):
        cell = written.replace(_NUL, "\0")
        if cell.startswith("'") and _NEEDS_GUARD.match(cell[1:]):
            yield name, cell[1:]
        elif cell.strip():
            yield name, cell if name == "text" and not padded else cell.strip()


def _cell(value: Any) -> str:
    if value is None:
        return ""
    text = str(value).replace("\0", _NUL)
    return f"'{text}" if _NEEDS_GUARD.match(text) else text
