"""Episodic memory: the raw words, and when they were said."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any, Literal

from sqlite_utils import Database

from aurora.contracts.episodes import DEFAULT_SESSION, Episode
from aurora.contracts.operations import Record
from aurora.contracts.terms import terms
from aurora.memory.cues import Cue, asks, cues_of, sentences

# A longer silence begins a new sitting.
PAUSE_MICROS = 30 * 60 * 10**6
MAX_QUESTION_CHARS = 200
# Before and after every time and id: the ends of SQLite's integers.
EARLIEST, LATEST = -(2**63), 2**63 - 1

_GIVEN = ("text", "speaker", "source_id", "kind", "channel", "turn_id", "world", "pinned")
_TAKEN_OVER = (
    ("turns", "episode_id"),
    ("turns", "reply_id"),
    ("citations", "reply_id"),
    ("readings", "reply_id"),
    ("pictures", "episode_id"),
)
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MICROSECOND = timedelta(microseconds=1)


def to_micros(time: datetime) -> int:
    return (time - _EPOCH) // _MICROSECOND


def from_micros(micros: int) -> datetime:
    return _EPOCH + micros * _MICROSECOND


def span(since: datetime | None = None, until: datetime | None = None) -> tuple[int, int]:
    """A period in microseconds. An end that is not given is open."""
    return to_micros(since) if since else EARLIEST, to_micros(until) if until else LATEST


def now() -> datetime:
    return datetime.now(timezone.utc)


def add(
    db: Database,
    text: str,
    speaker: str,
    at: datetime | None = None,
    *,
    source_id: str | None = None,
    kind: Literal["said", "seen"] = "said",
    session: str = DEFAULT_SESSION,
    channel: str = "api",
    turn_id: str | None = None,
    world: str | None = None,
) -> int:
    record = Record.model_construct(
        text=text,
        speaker=speaker,
        at=at,
        source_id=source_id,
        kind=kind,
        channel=channel,
        turn_id=turn_id,
        world=world,
    )
    return add_many(db, [record], session)


def add_many(db: Database, records: Sequence[Record], session: str) -> int:
    """Returns the last id. One statement, because FTS5 writes a segment for each."""
    last = db.execute(
        "SELECT at, sitting, position FROM episodes WHERE position > 0 ORDER BY position DESC"
        " LIMIT 1"
    ).fetchone()
    said_at, sitting, position = last or (None, 0, 0)
    values: list[Any] = []
    for record in records:
        micros = to_micros(record.at or now())
        if record.kind == "said":
            position += 1
            if said_at is None or abs(micros - said_at) > PAUSE_MICROS:
                sitting = position
            said_at = micros
        values += [getattr(record, name) for name in _GIVEN]
        values += [
            session,
            micros,
            micros,
            cues_of(record.text).value,
            " ".join(terms(record.text)),
        ]
        values += [sitting, position] if record.kind == "said" else [None, None]
    columns = (*_GIVEN, "session", "at", "valid_from", "cues", "terms", "sitting", "position")
    slots = ", ".join([f"({', '.join('?' * len(columns))})"] * len(records))
    cursor = db.execute(f"INSERT INTO episodes ({', '.join(columns)}) VALUES {slots}", values)
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def add_in_place_of(db: Database, episode_id: int, text: str) -> int:
    """A copy with other words, which takes over the episode's turn. The caller deletes the old."""
    kept = """at, speaker, kind, session, channel, turn_id, source_id, world, valid_from, sitting,
        position, pinned"""
    new_id = db.execute(
        f"""INSERT INTO episodes (text, cues, terms, {kept})
            SELECT ?, ?, ?, {kept} FROM episodes WHERE id = ?""",
        [text, cues_of(text).value, " ".join(terms(text)), episode_id],
    ).lastrowid
    assert new_id is not None
    for table, column in _TAKEN_OVER:
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", [new_id, episode_id])
    return new_id


def question_before(db: Database, row: sqlite3.Row) -> str | None:
    """What someone else asked just before this episode."""
    asked = db.execute(
        """SELECT text FROM episodes WHERE position = :position - 1 AND sitting = :sitting
            AND speaker != :speaker AND cues & :asks""",
        {key: row[key] for key in ("position", "sitting", "speaker")} | {"asks": Cue.ASKS.value},
    ).fetchone()
    return asked and " ".join(filter(asks, sentences(asked[0])))[-MAX_QUESTION_CHARS:]


def fields(row: sqlite3.Row) -> dict[str, Any]:
    return {name: row[name] for name in Episode.model_fields} | {"at": from_micros(row["at"])}


def rows(db: Database, ids: Iterable[int], columns: str = "*") -> list[sqlite3.Row]:
    return list(each(db, ids, columns))


def each(db: Database, ids: Iterable[int], columns: str) -> Iterable[sqlite3.Row]:
    return db.execute(
        f"SELECT {columns} FROM episodes WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id",
        [json.dumps(list(ids))],
    )


def get(db: Database, episode_id: int) -> Episode | None:
    return next((Episode(**fields(row)) for row in rows(db, [episode_id])), None)


def newest(
    db: Database, limit: int, offset: int = 0, until: datetime | None = None
) -> list[Episode]:
    query = "SELECT * FROM episodes WHERE at < ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?"
    _, end = span(until=until)
    return [Episode(**fields(row)) for row in db.execute(query, [end, limit, offset])]


def last_id(db: Database) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM episodes").fetchone()[0])


def time_span(db: Database) -> tuple[datetime, datetime] | None:
    query = "SELECT (SELECT min(at) FROM episodes), (SELECT max(at) FROM episodes)"
    first, last = db.execute(query).fetchone()
    return None if first is None else (from_micros(first), from_micros(last))
