"""Which fault comes on which day, and what she is doing then."""

from datetime import date, timedelta
from typing import NamedTuple

from soaking.faults import ALL, GENTLE

# The clocks go forward on this Sunday.
SUNDAY = date(2027, 3, 28)
CALM_DAYS = 4
SITUATIONS = ("driving", "parked", "latched")
# It restarts each node once, since a start is most of what the soak costs.
IN_SHORT = [
    ("fill the disk", "driving"),
    ("kill all but the body", "driving"),
    ("kill the body and the model, and drop the sockets", "latched"),
    ("jump the clock forwards", "parked"),
]


class Day(NamedTuple):
    date: date
    errand: str | None
    # Each a fault and a situation.
    mishaps: list[tuple[str, str]]


def week(chance):
    days = []
    for number in range(7):
        faults = GENTLE if number < CALM_DAYS else ALL
        # In any three days, a fault meets each situation.
        mishaps = [(fault, SITUATIONS[(number + place) % 3]) for place, fault in enumerate(faults)]
        chance.shuffle(mishaps)
        errand = f"go to the {chance.choice(('kitchen', 'hall', 'bedroom', 'living room'))}"
        days.append(Day(SUNDAY - timedelta(days=6 - number), errand, mishaps))
    return days


def day_of(fault):
    return [Day(SUNDAY - timedelta(days=1), None, [(fault, each) for each in SITUATIONS])]


def short_day():
    return [Day(SUNDAY - timedelta(days=1), None, IN_SHORT)]
