"""Printing. Remembered and generated text stays text: it can never steer the terminal."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    return _CONTROL.sub("", str(text))


def remark(text: str) -> None:
    """For the person, not for a program that reads the output."""
    print(plain(text), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False, default=str), flush=True)


def print_result(value: Any, words: str, as_json: bool) -> None:
    if as_json:
        print_json(value)
    else:
        print(plain(words))


def print_table(value: Any, rows: Iterable[Sequence[Any]], if_none: str, as_json: bool) -> None:
    if as_json:
        print_json(value)
    elif listed := list(rows):
        print_rows(listed)
    else:
        remark(if_none)


def remark_not_purged(backups: Iterable[str]) -> None:
    for path in backups:
        remark(f"Not purged: the backup {path} may still hold the text. Delete it to be sure.")


def print_fields(fields: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(fields)
    else:
        print_rows([name, "-" if value is None else value] for name, value in fields.items())


def print_rows(rows: Iterable[Sequence[Any]]) -> None:
    """Aligned columns. The last is never wrapped or cut, so that grep works."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)][:-1]
    for row in cells:
        print(*map(str.ljust, row, widths), row[-1], sep="  ")
