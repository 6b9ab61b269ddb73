"""A row of any format, and its way to a checked record."""

import re
from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Any, NamedTuple, TextIO

from aurora.contracts.episodes import GRACE, OWNER, Episode
from aurora.contracts.errors import BadInput
from aurora.contracts.operations import Record
from aurora.contracts.times import AmbiguousDate, DateOrder, parse_time

COLUMNS = tuple(Episode.model_fields)
# The field of a dump's line that only revival and forgetting read.
DUMP_EXTRAS = "faded"
# The longest text, with every character escaped, fits.
MAX_LINE_CHARS = 2_000_000
MAX_NAME_CHARS = 200

# Around a table that was copied from a chat or a README.
FENCE = re.compile(r"```\w*\s*")

# A spreadsheet's date that has lost its format: days since 30 December 1899, from 1982 to 2091.
_SERIAL = re.compile(r"[3-6]\d{4}(?:\.\d+)?")
_LABELS = ("speaker", "source_id", "kind", "channel", "turn_id", "world")


class Row(NamedTuple):
    # Such as "line 7".
    place: str
    fields: dict[str, Any]
    problem: str | None = None


def column_name(written: str) -> str:
    """`Source ID`, `source-id` and `sourceId` are all `source_id`."""
    # Cut first, so that neither the cache nor a remark holds a whole line.
    return _known_as(written.strip()[:MAX_NAME_CHARS])


@lru_cache(1000)
def _known_as(written: str) -> str:
    squeezed = re.sub(r"[\s_-]", "", written.lower())
    return next((name for name in COLUMNS if name.replace("_", "") == squeezed), written)


def lines_of(file: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS), ""), 1):
        if len(line) == MAX_LINE_CHARS:
            raise BadInput(f"Line {number} is over the limit of {MAX_LINE_CHARS:,} characters.")
        yield line


def record_of(row: Row, zone: tzinfo, order: DateOrder | None) -> Record:
    if row.problem:
        raise BadInput(row.problem)
    if row.fields.get("text") is None:
        raise BadInput("it has no text")
    fields = {"text": row.fields["text"]}
    for name in _LABELS:
        value = row.fields.get(name)
        if value is not None and (value != "" or name == "source_id"):
            fields[name] = str(value) if type(value) is int else value
    if (role := str(fields.get("speaker")).strip().lower()) in (OWNER, GRACE):
        fields["speaker"] = role
    if (pinned := str(row.fields.get("pinned") or "").strip()) != "":
        fields["pinned"] = pinned
    at = row.fields.get("at")
    if at is not None and str(at).strip():
        try:
            fields["at"] = _time(str(at).strip(), zone, order)
        except AmbiguousDate:
            raise BadInput(
                f"{at!r} could be day first or month first. Add --date-order dmy or mdy."
            ) from None
        # In some zone, such a time could not be shown.
        if fields["at"].year in (MINYEAR, MAXYEAR):
            raise BadInput(f"the year of {at!r} is out of range")
    return Record.checked(**fields)


def _time(text: str, zone: tzinfo, order: DateOrder | None) -> datetime:
    if _SERIAL.fullmatch(text):
        return datetime(1899, 12, 30, tzinfo=zone) + timedelta(seconds=round(float(text) * 86400))
    return parse_time(text, zone, order)
