"""Times as people write them."""

import re
import warnings
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Literal

from dateutil import parser

from aurora.contracts.errors import BadInput

DateOrder = Literal["dmy", "mdy"]

_EPOCH_NUMBER = re.compile(r"\d{9,10}(\.\d+)?|\d{12,13}")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z-]*)?")
_YEAR_FIRST = re.compile(r"\d{4}")
# Two defaults that differ in every part of the date show which parts the text left out.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
MAX_CHARS = 100


def parse_time(text: str, zone: tzinfo, order: DateOrder | None = None) -> datetime:
    """A time with no zone is in `zone`. A date that could be read two ways needs `order`."""
    text = text.strip()
    if _EPOCH_NUMBER.fullmatch(text):
        seconds = float(text)
        return datetime.fromtimestamp(seconds / 1000 if seconds > 1e11 else seconds, timezone.utc)
    if _ISO.fullmatch(text):
        # A hundred times as fast as dateutil, which counts in a large import.
        with suppress(ValueError):
            time = datetime.fromisoformat(text.replace("Z", "+00:00"))
            return time if time.tzinfo else time.replace(tzinfo=zone)
    month_first, day_first = (_read(text, _DEFAULTS[0], first) for first in (False, True))
    if _read(text, _DEFAULTS[1], False) != month_first:
        raise BadInput(f"{text!r} needs a year, a month and a day.")
    # Nobody writes year, day, month; and dotted dates are always day first.
    if _YEAR_FIRST.match(text):
        order = "mdy"
    elif re.match(r"\d+\.\d+\.", text):
        order = order or "dmy"
    if order is None and month_first != day_first:
        raise AmbiguousDate(f"{text!r} could be day first or month first. Write it as YYYY-MM-DD.")
    time = day_first if order == "dmy" else month_first
    return time if time.tzinfo else time.replace(tzinfo=zone)


def parse_end(text: str, zone: tzinfo, order: DateOrder | None = None) -> datetime:
    """The end of a period. A date with no time of day ends when the next day begins."""
    time = parse_time(text, zone, order)
    if _EPOCH_NUMBER.fullmatch(text.strip()) or time.date() == time.date().max:
        return time
    has_hour = _read(text, _DEFAULTS[0].replace(hour=1), False).hour == time.hour
    return time if has_hour else time + timedelta(days=1)


class AmbiguousDate(BadInput):
    """Such as 01/02/2024."""


def _read(text: str, default: datetime, day_first: bool) -> datetime:
    try:
        with warnings.catch_warnings():
            # dateutil would ignore a zone that it does not know, such as PST.
            warnings.simplefilter("error", parser.UnknownTimezoneWarning)
            if len(text) <= MAX_CHARS:
                time = parser.parse(text, default=default, dayfirst=day_first)
                # It takes an offset such as +99:00, which fails only when it is used.
                time.utcoffset()
                return time
    except (ValueError, ArithmeticError, parser.UnknownTimezoneWarning):
        pass
    raise BadInput(f"{text[:MAX_CHARS]!r} is not a time. Write it as 2026-03-30T14:05+01:00.")
