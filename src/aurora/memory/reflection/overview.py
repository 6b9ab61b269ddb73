"""Broad questions about a period, answered by descending the tree of summaries."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.periods import Period
from aurora.contracts.terms import words
from aurora.memory import episodic
from aurora.memory.recall.query import Query
from aurora.memory.reflection import highlights
from aurora.memory.store import get_meta

QUOTED = 5
RECALLED = 20
LEVELS = ("month", "week", "day")
DAY_MICROS = 86_400 * 10**6

_BROAD = re.compile(
    r"\bwhat (?:\w+ ){0,2}?(?:happened|went on|was (?:going on|happening|new)|been (?:going on"
    r"|happening)|stood out)\b"
    r"|\bwhat (?:\w+ ){0,2}?(?:i|we) (?:\w+ ){0,2}?(?:do|did|done|doing|up to|talk\w*|discuss\w*"
    r"|chat\w*)\b"
    r"|^(?:\w+ ){0,2}how (?:was|did|has|have|were)\b|\bwhat was (?:\w+ )?like\b"
    r"|\b(?:summari[sz]e|summary|sum up|recap|highlights|overview|catch me up)\b"
    r"|\b(?:tell me|do you remember) (?:about|from|of)\b|\banything (?:\w+ )?happen"
)
# A question with any other word has a topic of its own.
_FRAME = frozenset(
    """a about again all any anything at back been big can catch chat chatted could day did discuss
    discussed do doing done during else far for from get give go going gone got grace happen
    happened happening has have hey hi highlights how i important in interesting know life like
    main me month my new of ok okay on our out over overview please quick recap remember remind s
    so stood sum summarise summarize summary talk talked talking tell the there things to together
    up us ve was we week well went were what year you""".split()  # noqa: SIM905
)
# Her own doings, and plans.
_OTHERWISE = re.compile(r"\b(?:did|have|were) you\b|\b(?:do|can|could) (?:i|we)\b")


class Overview(NamedTuple):
    # Grace's whole answer.
    words: str
    # Best first, and spread over the period. The first `QUOTED` are in the words.
    ids: list[int]


def overview(db: Database, query: Query, world: str) -> Overview | None:
    """None for a question with a topic of its own, or a period of which she has nothing."""
    if (period := query.period) is None or query.speakers or not _is_broad(query.text, period):
        return None
    since, until = episodic.to_micros(period.start), episodic.to_micros(period.end)
    if not db.execute(
        "SELECT 1 FROM episodes WHERE at >= ? AND at < ? AND coalesce(world, ?) = ?",
        [since, until, world, world],
    ).fetchone():
        return None
    found = list(_descend(db, since, until, LEVELS))
    if placed := get_meta(db, "summarised_to"):
        found += highlights.shortlist(db, since, until, after=placed)
    found = [row for row in found if row["world"] in (None, world)]
    chosen = highlights.spread(found or _sightings(db, since, until, world), QUOTED, RECALLED)
    return Overview(_told(period, chosen[:QUOTED]), [row["id"] for row in chosen])


def _is_broad(question: str, period: Period) -> bool:
    rest = words(question.replace(period.words, " "))
    asked = " ".join(rest)
    return _FRAME.issuperset(rest) and bool(_BROAD.search(asked)) and not _OTHERWISE.search(asked)


def _descend(db: Database, since: int, until: int, levels: Sequence[str]) -> Iterator[sqlite3.Row]:
    """The highlights of the largest nodes that fit, and the episodes of what they leave out."""
    if since >= until:
        return
    if not levels:
        parts = min(QUOTED, -((since - until) // DAY_MICROS))
        for start, end in pairwise(since + (until - since) * n // parts for n in range(parts + 1)):
            yield from highlights.shortlist(db, start, end)
        return
    for node in db.execute(
        """SELECT * FROM summaries WHERE level = ? AND since >= ? AND until <= ? AND NOT stale
            ORDER BY since""",
        [levels[0], since, until],
    ).fetchall():
        yield from _descend(db, since, node["since"], levels[1:])
        yield from highlights.of(db, node["id"])
        since = node["until"]
    yield from _descend(db, since, until, levels[1:])


def _sightings(db: Database, since: int, until: int, world: str) -> list[sqlite3.Row]:
    return db.execute(
        f"""SELECT {highlights.COLUMNS} FROM episodes INDEXED BY episodes_by_time
            WHERE at >= ? AND at < ? AND kind = 'seen' AND world = ?
            ORDER BY importance DESC LIMIT {highlights.SHORTLIST}""",
        [since, until, world],
    ).fetchall()


def _told(period: Period, rows: Sequence[sqlite3.Row]) -> str:
    first, last = period.start, period.end - timedelta(microseconds=1)
    one_day = first.date() == last.date()
    when = f"on {first:%A} {_date(first)}" if one_day else f"from {_date(first)} to {_date(last)}"
    if not rows:
        return f"Nothing stands out {when}."
    lines = [f"This is what stands out {when}:"]
    for row in sorted(rows, key=lambda row: row["at"]):
        at = episodic.from_micros(row["at"]).astimezone(first.tzinfo)
        label = f"{at:%H:%M}" if one_day else f"{at.day} {at:%B}"
        lines.append(f"- {label}: {highlights.quoted(row)}")
    return "\n".join(lines)


def _date(time: datetime) -> str:
    return f"{time.day} {time:%B %Y}"
