"""A seeded year of one household's chat and of what Grace sees, with questions and their scorer.

The households are model-written and model-labelled, and each file's header gives its fields.
`tuning` is for fitting, and `held_out` only for measuring.
"""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta, timezone
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

HALVES = ("tuning", "held_out")
START = datetime(2025, 1, 1, tzinfo=timezone.utc)
END = datetime(2026, 1, 1, tzinfo=timezone.utc)
DAYS = (END - START).days
TOP = 10
SILENT_DAYS = 12
EXCHANGES_A_DAY = (6, 10)
PASSING_A_DAY = (1, 3)
# The hours between which each sitting begins.
SITTINGS = {"morning": (6.5, 8.5), "day": (12.5, 15.5), "evening": (18.0, 22.0)}

Household = dict[str, Any]


class Episode(NamedTuple):
    at: datetime
    speaker: str  # "user" or "assistant"
    kind: str  # "said" or "seen"
    text: str
    source_id: str
    turn_id: str | None = None
    thing: str | None = None
    room: str | None = None
    gone: bool = False


class Question(NamedTuple):
    text: str
    evidence: str  # A source id, which starts with the kind of its episode.


class Year(NamedTuple):
    episodes: list[Episode]
    questions: list[Question]
    facts: list[str]  # Regular expressions, to be searched for ignoring case.


def year(half: str, seed: int = 0) -> Year:
    home = YAML(typ="safe").load(Path(__file__).with_name(f"{half}.yaml"))
    first, last = home["holiday"]
    days = [day for day in range(DAYS) if not first <= day <= last]
    said, about_said = _chat(home, days, random.Random(f"{half}/said/{seed}"))
    seen, about_seen = _percepts(home, days, random.Random(f"{half}/seen/{seed}"))
    return Year(
        sorted(said + seen, key=lambda episode: episode.at),
        about_said + about_seen,
        [matter["fact"] for matter in home["matters"] if "fact" in matter],
    )


def share_found(
    questions: Sequence[tuple[str, str]], recall: Callable[[str], Iterable[str]]
) -> float:
    """The share whose evidence is among the first ten source ids that `recall` gives."""
    found = sum(evidence in islice(recall(text), TOP) for text, evidence in questions)
    return found / len(questions)


def _chat(
    home: Household, days: list[int], rng: random.Random
) -> tuple[list[Episode], list[Question]]:
    episodes, questions, remarks, turns = [], [], _remarks(home, rng), count()
    eventful = {matter["day"] for matter in home["matters"]}
    silent = rng.sample([day for day in days if day not in eventful], SILENT_DAYS)
    for day in (day for day in days if day not in silent):
        date = START + timedelta(days=day)
        workday = date.weekday() < 5
        lines = [matter for matter in home["matters"] if matter["day"] == day]
        lines += [{"text": next(remarks)} for _ in range(rng.randint(*PASSING_A_DAY))]
        # None stands for a routine, which is chosen once its sitting is known.
        lines += [None] * (rng.randint(*EXCHANGES_A_DAY) - len(lines))
        rng.shuffle(lines)
        midday = rng.random() < (0.3 if workday else 0.8)
        sittings = [sitting for sitting in SITTINGS if midday or sitting != "day"]
        unsaid = [routine for routine in home["routines"] if workday or not routine.get("work")]
        for index, sitting in enumerate(sittings):
            at = _during(date, SITTINGS[sitting], rng)
            for line in lines[index :: len(sittings)]:
                at += timedelta(seconds=rng.randint(20, 400))
                if line:
                    text, reply = line["text"], _reply(home, line["text"], rng)
                else:
                    fitting = [r for r in unsaid if r.get("when", sitting) == sitting]
                    [routine] = rng.choices(fitting, [r["weight"] for r in fitting])
                    unsaid.remove(routine)
                    text, reply = _fill(home, routine, at, rng)
                turn, then = f"said-{next(turns)}", at + timedelta(seconds=2)
                episodes.append(Episode(at, "user", "said", text, f"{turn}-user", turn))
                episodes.append(Episode(then, "assistant", "said", reply, f"{turn}-reply", turn))
                if line and "ask" in line:
                    questions.append(Question(line["ask"], f"{turn}-user"))
    return episodes, questions


def _remarks(home: Household, rng: random.Random) -> Iterator[str]:
    """Every passing remark as it is written, then all of them again and again, varied."""
    passing, asides = home["passing"], home["asides"]
    yield from rng.sample(passing, len(passing))
    while True:
        for text in rng.sample(passing, len(passing)):
            text = re.sub(r"(?<= )\d\d?(?= [a-z])", lambda n: _near(int(n[0]), rng), text)
            if (roll := rng.random()) < 0.35:
                opening = text[0] if re.match(r"I\b", text) else text[0].lower()
                text = f"{rng.choice(asides['before'])} {opening}{text[1:]}"
            elif roll < 0.7:
                text = f"{text} {rng.choice(asides['after'])}"
            yield _typed(text, rng)


def _near(number: int, rng: random.Random) -> str:
    return str(max(2, number + rng.randint(-2, 3)))


def _typed(text: str, rng: random.Random) -> str:
    return text.lower().rstrip(".") if rng.random() < 0.2 else text


def _fill(
    home: Household, routine: dict[str, Any], at: datetime, rng: random.Random
) -> tuple[str, str]:
    slots = {slot: rng.choice(fillers) for slot, fillers in home["slots"].items()}
    slots |= {"time": f"{at:%H:%M}", "weekday": f"{at:%A}"}
    return _typed(routine["say"].format(**slots), rng), routine["reply"].format(**slots)


def _reply(home: Household, text: str, rng: random.Random) -> str:
    echo = " ".join(text.split()[-rng.randint(2, 4) :]).rstrip(".?!")
    return rng.choice(home["replies"]).format(echo=echo)


def _percepts(
    home: Household, days: list[int], rng: random.Random
) -> tuple[list[Episode], list[Question]]:
    episodes, questions = [], []
    for thing in home["things"]:
        name, was, sighting = thing["name"], None, ""
        for at, room in _moves(thing, days, rng):
            if was:
                text, key = f"The {name} was no longer in the {was}.", f"seen-{len(episodes)}"
                episodes.append(Episode(at, "assistant", "seen", text, key, None, name, was, True))
            if room:
                at += timedelta(seconds=rng.randint(30, 1800))
                text, sighting = f"I saw the {name} in the {room}.", f"seen-{len(episodes)}"
                episodes.append(Episode(at, "assistant", "seen", text, sighting, None, name, room))
            was = room
        if "ask" in thing:
            questions.append(Question(thing["ask"], sighting))
    return episodes, questions


def _moves(
    thing: dict[str, Any], days: list[int], rng: random.Random
) -> Iterator[tuple[datetime, str | None]]:
    """When the thing changes room, and to which. None is out of her sight."""
    rooms, room = thing["rooms"], None
    for day in thing.get("days", days):
        date = START + timedelta(days=day)
        if "days" in thing:
            yield _during(date, (8, 14), rng), rooms[0]
            yield _during(date, (16, 22), rng), None
        elif day == days[0] or rng.random() < thing["moves"] / 7:
            goes_back = room != rooms[0] and (day == days[0] or rng.random() < 0.7)
            room = rooms[0] if goes_back else rng.choice([r for r in rooms if r != room])
            yield _during(date, (7, 22), rng), room


def _during(date: datetime, hours: tuple[float, float], rng: random.Random) -> datetime:
    return date + timedelta(seconds=round(3600 * rng.uniform(*hours)))
