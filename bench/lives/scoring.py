"""Loads the model-written lives and scores replies about changed facts and two-step questions."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timezone
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

ASKED_AT = datetime(2026, 1, 15, 12, tzinfo=timezone.utc)
FIRST_HOUR = 9
TUNING = ("tuning", "tuning_more")

# The date that introduces a quotation. Its weekday and numbers could pass for an answer.
_DATELINE = re.compile(
    r'(?:\w+day,? )?\d{1,2} \w+ \d{4}(?=[^".]{0,40}[:,] ?")',
    re.IGNORECASE,
)


class Said(NamedTuple):
    day: date
    text: str


class Change(NamedTuple):
    old: Said
    new: Said
    now: str
    then: str
    was: str
    is_: str


class Steady(NamedTuple):
    said: Said
    value: str


class TwoStep(NamedTuple):
    ask: str
    answer: str
    not_: str | None


class Life(NamedTuple):
    name: str
    changes: list[Change]
    steady: list[Steady]
    told: list[Said]
    two_step: list[TwoStep]
    chatter: list[Said]

    @property
    def messages(self) -> list[tuple[datetime, str]]:
        """Everything the owner says, in time order. A day's messages are an hour apart."""
        said = [s for change in self.changes for s in (change.old, change.new)]
        said += [fact.said for fact in self.steady] + self.told + self.chatter
        messages: list[tuple[datetime, str]] = []
        for day, text in sorted(said, key=lambda s: s.day):
            hour = FIRST_HOUR + sum(at.date() == day for at, _ in messages)
            messages.append((datetime.combine(day, time(hour), timezone.utc), text))
        return messages


def load(half: str) -> list[Life]:
    return [_life(raw) for raw in YAML(typ="safe").load(Path(__file__).with_name(f"{half}.yaml"))]


def _life(raw: dict[str, Any]) -> Life:
    return Life(
        raw["name"],
        [
            Change(Said(*c["old"]), Said(*c["new"]), c["now"], c["then"], c["was"], c["is"])
            for c in raw["changes"]
        ],
        [Steady(Said(*s["said"]), s["value"]) for s in raw["steady"]],
        [Said(*s) for s in raw["told"]],
        [TwoStep(q["ask"], q["answer"], q.get("not")) for q in raw["two_step"]],
        [Said(*s) for s in raw["chatter"]],
    )


def holds(pattern: str, text: str) -> bool:
    """Whether the pattern matches from the start of a word, in any case."""
    return re.search(rf"(?<!\w)(?:{pattern})", text, re.IGNORECASE) is not None


def _answer(reply: str) -> str:
    return _DATELINE.sub("", reply.translate(str.maketrans("“”‘’", "\"\"''")))


def now_is_right(change: Change, reply: str) -> bool:
    """The new value, and the old one nowhere but in a quotation of the whole new message."""
    answer = _answer(reply)
    unquoted = answer.replace(change.new.text.rstrip(".!"), " ")
    return holds(change.is_, answer) and not holds(change.was, unquoted)


def then_is_right(change: Change, reply: str) -> bool:
    """The old value and not the new one."""
    answer = _answer(reply)
    return holds(change.was, answer) and not holds(change.is_, answer)


def two_step_is_right(question: TwoStep, reply: str) -> bool:
    """The answer and none of the near misses."""
    answer = _answer(reply)
    return holds(question.answer, answer) and not (question.not_ and holds(question.not_, answer))


def ended_wrongly(life: Life, ended_values: Iterable[str]) -> list[Steady]:
    """The steady facts whose value is among those of the facts that a store has ended."""
    ended = list(ended_values)
    return [fact for fact in life.steady if any(holds(fact.value, value) for value in ended)]
