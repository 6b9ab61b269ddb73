"""English words for when a mission is due, such as "every evening" and "tomorrow at 8"."""

import re
from datetime import datetime, time, timedelta, timezone

from pydantic import AwareDatetime, Field

from aurora.agency.planning.cues import VERB
from aurora.agency.understanding import amounts
from aurora.contracts.errors import BadInput
from aurora.contracts.payload import Payload
from aurora.contracts.periods import COUNTS, WEEKDAYS
from aurora.contracts.text import listed

MIN_INTERVAL_S, MAX_DELAY_S = 60, 366 * 86_400
EXAMPLES = 'Try "every evening", "on weekdays at 7:30", "every 2 hours" or "tomorrow at 8".'

_NAMES = WEEKDAYS.split()
_HOURS = {"morning": 8, "afternoon": 15, "evening": 19, "night": 22}
_PART = "|".join(_HOURS)
_DAY = rf"(?:{'|'.join(_NAMES)}|weekday|weekend)"
_DAYS = rf"{_DAY}s?(?:(?:, ?| and |, and ){_DAY}s?)*"
_HOUR = r"\d{1,2}|" + COUNTS.replace(" ", "|")
_CLOCK = (
    rf"at (?:(?P<named>noon|midday|midnight)|(?P<hour>{_HOUR})(?:[:.h](?P<minute>\d\d))?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?(?: o['’]?clock)?)"
)
_UNIT = "second|sec|minute|min|hour|day|week"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_SPAN = rf"(?:every|each|in|once an?) (?P<count>(?:{amounts.NUMBER}) ?)?(?P<unit>{_UNIT})s?"
_PIECE = (
    rf"(?:{re.sub(r'[?]P<[a-z]+>', '?:', _CLOCK + '|' + _SPAN)}|(?:every|each) (?:single )?"
    rf"(?:{_PART})|(?:every|each|on|next|at) (?:the )?{_DAYS}(?: (?:{_PART})s?)?|daily|nightly"
    rf"|hourly|everyday|tomorrow(?: (?:{_PART}))?|tonight|(?:this|in the|at) (?:{_PART})s?)"
)
_WHEN = rf"{_PIECE}(?:,? {_PIECE}){{0,2}}"
_LEADING = re.compile(rf"(?i)(?P<when>{_WHEN})(?:\s*[,:]\s*|\s+)(?!reports?\b)(?P<rest>\S.*)", re.S)
_TRAILING = re.compile(rf"(?i)(?:,\s*|\s)(?P<when>{_WHEN})(?:,? please)?[.!?\s]*$")
# In these, a time is part of what is to be said or kept.
_DICTATION = re.compile(r"(?i)\b(?:say|saying|remember|note|write|containing|announce|that)\b")
# In "find the tent, we're leaving tomorrow", the time is the remark's.
_REMARK = re.compile(
    r"(?i)(?:(?:and|but|so|as|because|since) )?(?!(?:i|we)(?:['’]d| would)? (?:\w+ )?(?:you|like"
    r"|want an?|need an?)\b)(?:(?:i|we|he|she|they|there)\b|it(?:['’]s| is| will)\b"
    r"|(?:\w+ ){1,3}(?:is|are|was|were|has|have|will) (?!open|closed|shut|there|in\b)"
    r"|(?:\w+ ){1,3}(?:(?:start|begin|end|arrive|leave|come|land|open|close)s?|due)\s*(?:[,.]|$))"
)
_NOT_THEN = re.compile(r"(?i)\b(?:before|by|for|until|till|since|it|of|is|are)$")


class When(Payload):
    """Once, at an interval, or at a time of day."""

    once: AwareDatetime | None = None
    every_s: float | None = None
    at: time | None = None
    # Monday is 0. Empty, every day.
    weekdays: list[int] = Field(default_factory=list)

    def next_after(self, now: datetime) -> datetime | None:
        """`now` is in the owner's zone."""
        if self.every_s:
            return now.astimezone(timezone.utc) + timedelta(seconds=self.every_s)
        if self.at is None:
            return self.once if self.once and self.once > now else None
        days = (now.date() + timedelta(days=ahead) for ahead in range(9))
        times = (datetime.combine(day, self.at, now.tzinfo) for day in days)
        return next(t for t in times if t > now and t.weekday() in (self.weekdays or range(7)))

    def in_words(self, now: datetime) -> str:
        if self.every_s:
            hours, minutes = self.every_s / 3600, self.every_s / 60
            count, unit = (hours, "hour") if hours.is_integer() else (minutes, "minute")
            return f"every {unit}" if count == 1 else f"every {count:g} {unit}s"
        if self.once:
            then = self.once.astimezone(now.tzinfo)
            return f"on {then:%A} {then.day} {then:%B} at {then:%H:%M}"
        days = listed([_NAMES[day].title() for day in self.weekdays] or ["day"])
        return f"every {'weekday' if self.weekdays == [*range(5)] else days} at {self.at:%H:%M}"


def split_time(text: str) -> tuple[str, str]:
    """The words for a time at either end, or "", and the rest."""
    text, words = text.strip(), []
    if (found := _LEADING.fullmatch(text)) and not _is_remark(found["rest"]):
        words, text = [found["when"]], found["rest"]
    if found := _TRAILING.search(text[-200:]):
        rest = text[: len(text) - len(found[0])]
        is_reminder = re.match(r"(?i)(?:please )?remind me\b", rest)
        last = re.split(r"[,.;:!?] | [-–—] | (?=because|since)", rest)[-1]
        is_part_of_it = _DICTATION.search(rest) or _is_remark(last)
        if rest and not _NOT_THEN.search(rest) and (is_reminder or not is_part_of_it):
            words, text = [*words, found["when"]], rest
    return " ".join(words), text


def _is_remark(words: str) -> bool:
    return bool(_REMARK.match(words)) and not re.match(rf"(?i)(?:please|if|{VERB})\b", words)


def parse_when(words: str, now: datetime) -> When:
    words = " ".join(words.lower().split()).strip(".,")
    if re.fullmatch(r"\d\d?(?::\d\d)? ?(?:[ap]m)?", words):
        words = f"at {words}"
    if not re.fullmatch(_WHEN, words):
        raise BadInput(f"I can't read “{words[:100]}” as a time. {EXAMPLES}")
    words = words.replace("hourly", "every hour").replace("once a week", "every week")
    repeats = re.search(rf"every|each|daily|nightly|once a|{_DAY}s|(?:{_PART})s", words)
    span = re.search(rf"\b{_SPAN}\b", words)
    if span and (span["count"] or span["unit"] != "day"):
        if span[0] != words:
            raise BadInput(f"I can't keep to “{words}”. {EXAMPLES}")
        return _by_span(span, bool(repeats), now)
    days = {day for name in re.findall(_DAY, words) for day in _days_called(name)}
    part = found[0] if (found := re.search(_PART, words)) else ""
    rule = When(at=_time_of_day(words, part), weekdays=sorted(days))
    if repeats:
        return rule
    assert rule.at
    tomorrow = datetime.combine(now.date(), time.max, now.tzinfo)
    once = rule.next_after(tomorrow if "tomorrow" in words else now)
    if re.fullmatch(r"at (?:[1-9]\b|1[01]\b|[a-z]{3,6}\b(?<!noon))[^amp]*", words):
        # A bare "at 7" is whichever seven o'clock comes first.
        later = When(at=rule.at.replace(hour=rule.at.hour % 12 + 12)).next_after(now)
        once = min(filter(None, (once, later)))
    elif once and re.search(r"tonight|this ", words) and _is_another_day(once, now, part):
        raise BadInput(f"For me, “{words}” is {rule.at:%H:%M}, which has passed. Name a time.")
    return When(once=once)


def _is_another_day(then: datetime, now: datetime, part: str) -> bool:
    """The small hours are still tonight."""
    return then.date() != now.date() and not (part == "night" and then.hour < 6)


def _by_span(span: re.Match[str], repeats: bool, now: datetime) -> When:
    seconds = amounts.number((span["count"] or "1").strip()) * _SECONDS[span["unit"][0]]
    if not (MIN_INTERVAL_S if repeats else 1) <= seconds <= MAX_DELAY_S:
        raise BadInput("A mission comes at most once a minute, and at most a year from now.")
    later = now.astimezone(timezone.utc) + timedelta(seconds=seconds)
    return When(every_s=seconds) if repeats else When(once=later)


def _days_called(name: str) -> list[int]:
    return {"weekday": [*range(5)], "weekend": [5, 6]}.get(name) or [_NAMES.index(name)]


def _time_of_day(words: str, part: str) -> time:
    if not (clock := re.search(rf"\b{_CLOCK}(?!\w)", words)):
        return time(_HOURS.get(part, 9))
    if clock["named"]:
        return time(0 if clock["named"] == "midnight" else 12)
    hour, minute, half = (
        int(amounts.number(clock["hour"])),
        int(clock["minute"] or 0),
        clock["half"],
    )
    if hour > (12 if half else 23) or minute > 59:
        raise BadInput(f"“{clock[0]}” is no time of day.")
    if not half and part and hour <= 12:
        is_early = part == "morning" or (part == "night" and hour % 12 < 6)
        half = "a" if is_early else "p"
    return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
