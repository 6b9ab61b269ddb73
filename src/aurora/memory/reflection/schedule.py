"""When a store is due: each night at 23:00 in the owner's zone, and more deeply on Sunday."""

from datetime import date, datetime, timedelta
from typing import Literal

from aurora.memory.store import Store, get_meta, set_meta

HOUR = 23


def night_of(now: datetime) -> date:
    """The date of the latest 23:00. `now` is in the owner's zone."""
    return now.date() - timedelta(days=now.hour < HOUR)


def due(store: Store, night: date) -> Literal["daily", "weekly"] | None:
    """Any other night than the last one is due, so a date in 2099 cannot block those after it."""
    with store.read() as db:
        last: str | None = get_meta(db, "reflected_for")
    if last is None:
        # It has missed nothing.
        note_done(store, night)
    if last in (None, str(night)):
        return None
    return "daily" if _sunday(date.fromisoformat(str(last))) == _sunday(night) else "weekly"


def note_done(store: Store, night: date) -> None:
    with store.write() as db:
        set_meta(db, reflected_for=str(night))


def _sunday(night: date) -> date:
    return night - timedelta(days=night.isoweekday() % 7)
