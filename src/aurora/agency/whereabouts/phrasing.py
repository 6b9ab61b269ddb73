"""Times, lengths and places in words."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from aurora.agency.understanding.gazetteer import Place, nearest
from aurora.contracts.body import Point, distance
from aurora.contracts.text import counted

AT_M, NEAR_M = 0.75, 2.5
_UNITS = (
    ("year", 365 * 86400),
    ("month", 30 * 86400),
    ("day", 86400),
    ("hour", 3600),
    ("minute", 60),
)


def duration(length: timedelta) -> str:
    seconds = max(length.total_seconds(), 0)
    unit, size = next(((u, s) for u, s in _UNITS if seconds >= 1.5 * s), ("second", 1))
    return counted(round(seconds / size), unit)


def clock_time(then: datetime, now: datetime) -> str:
    """`now` is in the owner's zone."""
    then = then.astimezone(now.tzinfo)
    days = (now.date() - then.date()).days
    day = {0: "", 1: "yesterday "}.get(days, f"on {then.day} {then:%B %Y} ")
    return f"{day}at {then:%H:%M}"


def moment(then: datetime, now: datetime) -> str:
    """As in "at 14:05, 12 minutes ago"."""
    if abs(now - then) < timedelta(seconds=10):
        return "just now"
    ago = f" ({duration(now - then)} ago)" if then < now else ""
    return clock_time(then, now) + ago


def length(metres: float) -> str:
    if metres >= 1000:
        return f"{metres / 1000:.1f} km"
    return f"{metres:.0f} m" if metres >= 10 else f"{metres:.1f} m"


def coordinates(point: Point) -> str:
    return f"({point.x:.1f}, {point.y:.1f})"


def by_named_place(point: Point, named: Sequence[Place]) -> str:
    """A name is of one spot, so she does not say that anything is in it."""
    place = nearest(named, point)
    if place is None or (away := distance(place.at, point)) > NEAR_M:
        return ""
    return f"{'at' if away <= AT_M else 'near'} {place.spoken}"
