"""English words for a past period ("yesterday", "last March"), resolved in the owner's zone."""

import calendar
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = [name[:3] for name in MONTHS.split()]
COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: n for n, word in enumerate(COUNTS.split(), 1)} | {
    "a": 1,
    "an": 1,
    "a couple of": 2,
    "a few": 3,
}
# Hours; a night runs into the next day.
_PARTS = {"morning": (4, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 30)}
# First months, in the northern hemisphere.
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_WEEKS = {"first": 1, "second": 8, "third": 15, "fourth": 22}

_MONTH = rf"(?P<month>{MONTHS.replace(' ', '|')}|{'|'.join(_MONTHS)}|sept)\b\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)\d\d)\b"
_PART = rf"(?P<part>{'|'.join(_PARTS)})\b"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})"
_THIRD = r"(?P<third>early|mid|late|(?:beginning|start|middle|end) of)"
_UNIT = r"(?P<unit>minute|hour|day|week|month|year)s?\b"
_DAY_LONG = timedelta(days=1)

Span = tuple[datetime, datetime]


class Period(NamedTuple):
    start: datetime
    end: datetime
    # The words that named it.
    words: str


def find_period(text: str, now: datetime) -> Period | None:
    """`now` is in the owner's zone. What names no year or week is the latest that has begun."""
    for pattern, resolve in _RULES:
        if found := pattern.search(text):
            given = {name: value.lower() for name, value in found.groupdict().items() if value}
            try:
                return Period(*resolve(given, now), found[0])
            except (ValueError, OverflowError):
                return None
    return None


def _midnight(time: datetime) -> datetime:
    return time.replace(hour=0, minute=0, second=0, microsecond=0)


def _day(start: datetime, given: dict[str, str]) -> Span:
    first, last = _PARTS.get(given.get("part", ""), (0, 24))
    return start + timedelta(hours=first), start + timedelta(hours=last)


def _in_year(given: dict[str, str], now: datetime, month: int, day: int = 1) -> datetime:
    start = datetime(int(given.get("year", now.year)), month, day, tzinfo=now.tzinfo)
    if given.get("of") == "last" or ("year" not in given and "of" not in given and start > now):
        return start - relativedelta(years=1)
    return start


def _month_of(given: dict[str, str]) -> int:
    month = given["month"]
    return int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1


def _date(given: dict[str, str], now: datetime) -> Span:
    return _day(_in_year(given, now, _month_of(given), int(given["day"])), given)


def _month(given: dict[str, str], now: datetime) -> Span:
    start = _in_year(given, now, _month_of(given))
    if given.get("which") == "last" and "year" not in given and start.month == now.month:
        start -= relativedelta(years=1)
    length = calendar.monthrange(start.year, start.month)[1]
    first, days = 1, length
    if week := given.get("week"):
        first, days = _WEEKS.get(week, length - 6), 7
    elif third := given.get("third"):
        first, days = {"ear": 1, "beg": 1, "sta": 1, "mid": 10}.get(third[:3], length - 11), 12
    start += (first - 1) * _DAY_LONG
    return start, start + days * _DAY_LONG


def _season(given: dict[str, str], now: datetime) -> Span:
    start = _in_year(given, now, _SEASONS[given["season"]])
    if given.get("which") == "last" and "year" not in given and now < start + 90 * _DAY_LONG:
        start -= relativedelta(years=1)
    return start, start + relativedelta(months=3)


def _year(given: dict[str, str], now: datetime) -> Span:
    start = _in_year(given, now, 1)
    return start, start + relativedelta(years=1)


def _near_day(given: dict[str, str], now: datetime) -> Span:
    name = given["name"]
    back = 2 if "before" in name else 1 if name in ("yesterday", "last") else 0
    return _day(_midnight(now) - back * _DAY_LONG, given | {"part": given.get("part", name[2:])})


def _weekday(given: dict[str, str], now: datetime) -> Span:
    back = (now.weekday() - WEEKDAYS.split().index(given["weekday"])) % 7
    start, end = _day(_midnight(now) - back * _DAY_LONG, given)
    if start > now or (back == 0 and "which" in given):
        return start - 7 * _DAY_LONG, end - 7 * _DAY_LONG
    return start, end


def _weekend(given: dict[str, str], now: datetime) -> Span:
    start = _midnight(now) - (now.weekday() - 5) % 7 * _DAY_LONG
    if given.get("which") == "last" and now.weekday() >= 5:
        start -= 7 * _DAY_LONG
    return start, start + 2 * _DAY_LONG


def _length(unit: str, count: int) -> relativedelta:
    return relativedelta(**{f"{unit}s": count})  # type: ignore[arg-type]


def _count(given: dict[str, str]) -> int:
    count = given.get("count", "one")
    return _NUMBERS.get(count) or int(count)


def _calendar_unit(given: dict[str, str], now: datetime) -> Span:
    unit, today = given["unit"], _midnight(now)
    start = {
        "week": today - now.weekday() * _DAY_LONG,
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }[unit] - _length(unit, given["which"] == "last")
    return start, start + _length(unit, 1)


def _ago(given: dict[str, str], now: datetime) -> Span:
    then = now - _length(given["unit"], _count(given))
    if given["unit"] == "day" and given["count"] not in ("a few", "a couple of"):
        return _day(_midnight(then), given)
    # People round: "two weeks ago" is give or take half a week.
    slack = max((now - (now - _length(given["unit"], 1))) / 2, (now - then) / 4)
    slack *= 2 if given["unit"] in ("minute", "day") else 1
    return then - slack, min(then + slack, now)


def _recent(given: dict[str, str], now: datetime) -> Span:
    return now - _length(given["unit"], _count(given)), now


_OF_YEAR = rf"(?:,? (?:of )?(?:{_YEAR}|(?P<of>last|this) year\b))"
# The most exact first.
_PATTERNS: list[tuple[str, Callable[[dict[str, str], datetime], Span]]] = [
    (rf"{_YEAR}-(?P<month>\d\d)-{_DAY}", _date),
    (rf"{_DAY} (?:of )?{_MONTH}{_OF_YEAR}?", _date),
    (rf"{_MONTH} (?:the )?{_DAY}{_OF_YEAR}?", _date),
    (rf"(?P<week>{'|'.join(_WEEKS)}|last) week(?:end)? (?:of|in) {_MONTH}{_OF_YEAR}?", _month),
    (rf"{_THIRD}[ -]{_MONTH}{_OF_YEAR}?", _month),
    (rf"{_MONTH}{_OF_YEAR}", _month),
    # A bare month needs a word before it, because May, June and April are also people.
    (rf"(?P<which>in|during|last|this|since|throughout) {_MONTH}(?!['’]s)", _month),
    (rf"(?:(?<=how was )|(?<=summari[sz]e )|(?<=sum up )|(?<=recap )){_MONTH}(?=\W*$)", _month),
    (rf"(?:(?<=how was the )|(?<=how was my )|(?<=how was our ))(?P<season>{'|'.join(_SEASONS)})"
     r"(?=\W*$)", _season),
    (rf"(?P<season>{'|'.join(_SEASONS)}){_OF_YEAR}", _season),
    (rf"(?P<which>last|this|(?:in|during|over) the) (?P<season>{'|'.join(_SEASONS)})\b", _season),
    (rf"(?P<name>day before yesterday|yesterday|today|tonight)\b(?: {_PART})?", _near_day),
    (rf"(?P<name>this|last) {_PART}", _near_day),
    (rf"(?:(?P<which>last) )?(?<!next )(?<!every )(?P<weekday>{WEEKDAYS.replace(' ', '|')})\b"
     rf"(?: {_PART})?", _weekday),
    (r"(?P<which>last|this|past|(?:at|on|over) the) weekend\b", _weekend),
    (rf"{_COUNT} {_UNIT} (?:ago|back)\b", _ago),
    (rf"(?:the last|past) (?:{_COUNT} )?{_UNIT}", _recent),
    (rf"last {_COUNT} {_UNIT}", _recent),
    (r"(?P<which>last|this) (?P<unit>week|month|year)\b", _calendar_unit),
    (rf"(?:in|during|of) {_YEAR}", _year),
]  # fmt: skip
_RULES = [(re.compile(rf"\b{pattern}", re.IGNORECASE), rule) for pattern, rule in _PATTERNS]
