"""A question, taken apart: whom it names, when it is about, and what it is about."""

import re
from dataclasses import dataclass
from datetime import datetime

from sqlite_utils import Database

from aurora.contracts.episodes import GRACE, OWNER
from aurora.contracts.periods import MONTHS, WEEKDAYS, Period, find_period
from aurora.contracts.terms import key_terms, terms

MAX_CHARS = 2000
MAX_TERMS = 32
MAX_SPEAKERS = 200
_ASKS_WHEN = re.compile(r"\bwhen\b|\bhow long\b|\b(?:what|which) (?:day|date|month|year)\b", re.I)
_ASKS_GRACE = re.compile(r"\b(?:did you (?:say|tell|suggest|recommend)|you (?:said|told))\b", re.I)
# "The dentist is on Friday" answers a question about Friday, whenever it was said.
_CALENDAR_TERMS = frozenset(terms(f"{MONTHS} {WEEKDAYS} weekend"))
# What a question says about the remembering itself.
_FRAME = re.compile(
    r"\b(?:(?:do|can) you (?:remember|know|recall)|remind me|(?:did|have) (?:i|we) "
    r"(?:tell|told|say|said|mention(?:ed)?|talk(?:ed)?|discuss(?:ed)?)(?: (?:to )?you)?)\b",
    re.I,
)


@dataclass(frozen=True)
class Query:
    text: str
    # The question without its names of speakers and times, which are matched apart.
    topic: str
    terms: list[str]
    speakers: frozenset[str]
    period: Period | None
    asks_when: bool
    # In the owner's zone.
    now: datetime


def parse(db: Database, question: str, now: datetime) -> Query:
    """`now` is in the owner's zone."""
    text = topic = question[:MAX_CHARS]
    calendar_terms = []
    if period := find_period(text, now):
        topic = topic.replace(period.words, "")
        calendar_terms = [term for term in terms(period.words) if term in _CALENDAR_TERMS]

    named = {GRACE} if _ASKS_GRACE.search(text) else set()
    for speaker in _speakers(db):
        spellings = "|".join(map(re.escape, dict.fromkeys([speaker, *speaker.split()[:1]])))
        name = re.compile(rf"(?<!\w)(?:{spellings})(['’]s)?(?!\w)", re.I)
        if speaker.strip() and speaker not in (OWNER, GRACE) and name.search(text):
            named.add(speaker)
            # People speak of themselves in the first person.
            topic = name.sub(lambda found: "my" if found[1] else "I", topic)

    wanted = key_terms(_FRAME.sub("", topic))
    if not (wanted or period or named):
        wanted = list(dict.fromkeys(terms(topic)))
    return Query(
        text=text,
        topic=topic.strip() or text,
        terms=list(dict.fromkeys([*wanted[:MAX_TERMS], *calendar_terms])),
        speakers=frozenset(named),
        period=period,
        asks_when=_ASKS_WHEN.search(text) is not None,
        now=now,
    )


def _speakers(db: Database) -> list[str]:
    """Hops along the index, so that it costs as much for a million episodes as for ten."""
    found = db.execute(
        """WITH RECURSIVE each (name) AS (
            SELECT min(speaker) FROM episodes
            UNION ALL SELECT (SELECT min(speaker) FROM episodes WHERE speaker > name) FROM each
                WHERE name IS NOT NULL LIMIT ?)
        SELECT name FROM each WHERE name IS NOT NULL""",
        [MAX_SPEAKERS],
    )
    return [row[0] for row in found]
