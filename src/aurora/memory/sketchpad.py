"""The visuospatial sketchpad, a view of the latest pictures, and answers about older ones."""

import re
from datetime import datetime, timedelta

from sqlite_utils import Database

from aurora.contracts.episodes import Hit
from aurora.contracts.periods import find_period
from aurora.contracts.settings import MemorySettings
from aurora.contracts.terms import key_terms, terms
from aurora.memory import episodic
from aurora.memory.semantic import sources

HELD = timedelta(minutes=30)
# Cowan's 4 ± 1: one fewer under strain.
STRAINED_SLOTS = 3
QUOTED = 3
SEARCHED = 2000
MAX_QUESTION_CHARS = 300

_PICTURE = r"(?:pictures?|photos?|photographs?|pics?|images?|snapshots?)"
_OF_SIGHT = re.compile(rf"\b(?:{_PICTURE}|camera|see|saw|seen|show(?:ed|n))\b", re.I)
_SHOWN = re.compile(
    r"\b(?:(?:did|have) (?:i|we) (?:\w+ )?(?:shown?|sen[dt]) you"
    r"|(?:i|we)(?:'ve| have| just)? (?:show(?:ed|n)|sent) you|were you shown)\b",
    re.I,
)
_OF_A_PICTURE = re.compile(
    rf"\b(?:(?:in|on|remember|recall|about|describe|show me|was) (?:the|that|my|those|your)"
    rf"(?: \w+)? {_PICTURE}(?! (?:album|frame|book))|(?:what|which|any) {_PICTURE})\b",
    re.I,
)
_ASKS = re.compile(
    r"\W*(?:\w+, )?(?:wh\w+|how|do you|did|have|can you|was|were|describe|(?:show|tell) me)\b",
    re.I,
)
# They are in the asking, or in every such episode.
_FRAME = frozenset(
    terms(
        "picture photo photograph pic image snapshot show showed shown sent send remember recall "
        "describe tell remind see saw seen last latest earlier recent recently take took taken "
        "camera words ask asked simulated home look like ago"
    )
)


def slots(settings: MemorySettings, strain: str | None) -> int:
    return STRAINED_SLOTS if strain else settings.sketchpad_slots


def held(db: Database, count: int) -> list[Hit]:
    """Newest first."""
    since = episodic.to_micros(episodic.now() - HELD)
    latest = db.execute(
        """SELECT id FROM (SELECT episode_id FROM pictures ORDER BY episode_id DESC LIMIT ?)
            JOIN episodes ON id = episode_id WHERE at >= ? ORDER BY id DESC""",
        [count, since],
    )
    return _as_hits(db, [row["id"] for row in latest])


def bearing_on(text: str, sights: list[Hit]) -> list[Hit]:
    """A small model talks about whatever its prompt holds, so it gets only these."""
    wanted = set(key_terms(text)) - _FRAME
    sharing = [sight for sight in sights if wanted & set(terms(sight.text))]
    return sharing or (sights if _OF_SIGHT.search(text) else [])


def asked_for(db: Database, text: str, world: str, now: datetime) -> list[Hit]:
    """The pictures that a question such as "what did I show you on Monday?" means."""
    is_shown = bool(_SHOWN.search(text))
    if len(text) > MAX_QUESTION_CHARS or not _ASKS.match(text):
        return []
    if not (is_shown or _OF_A_PICTURE.search(text)):
        return []
    period = find_period(text, now)
    span = episodic.span(*period[:2]) if period else episodic.span()
    wanted = set(key_terms(text.replace(period.words, "") if period else text)) - _FRAME
    rows = db.execute(
        """SELECT id, terms, shown FROM pictures CROSS JOIN episodes ON id = episode_id
            WHERE at >= ? AND at < ? AND (world IS NULL OR world = ?) AND shown >= ?
            ORDER BY shown DESC, at DESC LIMIT ?""",
        [*span, world, is_shown, SEARCHED],
    ).fetchall()
    shared = [len(wanted & set(row["terms"].split())) for row in rows]
    if wanted and not any(shared):
        return []
    most = max(shared, default=0)
    best = [row for row, count in zip(rows, shared, strict=True) if count == most]
    is_many = period or re.search(rf"(?i)\b{_PICTURE}(?<=s)\b|\bhave (?:i|we)\b", text)
    return _as_hits(db, [row["id"] for row in best[: QUOTED if is_many else 1]])


def _as_hits(db: Database, ids: list[int]) -> list[Hit]:
    return [hit.model_copy(update={"why": {}}) for hit in sources.as_hits(db, ids)]
