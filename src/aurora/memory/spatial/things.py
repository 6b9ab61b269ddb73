"""Where each thing has been. A stay is forgotten with the episode of its first sighting."""

import re
from collections import defaultdict
from typing import Any

from sqlite_utils import Database

from aurora.contracts.body import Point
from aurora.contracts.episodes import OWNER, Episode
from aurora.contracts.spatial import Mention, OfThing, OnMap, Sightings, Stay, StayChange, Stays
from aurora.contracts.terms import key_terms
from aurora.memory import episodic
from aurora.memory.cues import Cue
from aurora.memory.episodic import from_micros, to_micros
from aurora.memory.store import get_meta

ON_A_MAP = 500
OF_A_NAME = 50
MENTIONS_READ = 50
_PLACES_IT = re.compile(
    r"(?i)(?:\b(?:put|left|moved|took|keep|lent|gave|hung|is|are)|['’]s)\b.{0,60}"
    r"\b(?:in|into|on|at|to|under|behind|by|near|with|upstairs|downstairs|outside)\b"
)


def episode_with(db: Database, world: str, key: str) -> int | None:
    query = "SELECT id FROM episodes WHERE kind = 'seen' AND world = ? AND source_id = ?"
    row = db.execute(query, [world, key]).fetchone()
    return row[0] if row else None


def save(db: Database, where: OnMap, stay: StayChange) -> bool:
    """False if its episode has been forgotten."""
    if (episode_id := episode_with(db, where.world, stay.key)) is None:
        return False
    db.execute(
        """INSERT INTO stays VALUES (:id, :world, :map, :name, :room, :x, :y, :sigma_m, :approach_x,
                :approach_y, coalesce(:seen_at, (SELECT at FROM episodes WHERE id = :id)), :gone_at,
                :clock, :clock)
            ON CONFLICT DO UPDATE SET room = :room, x = :x, y = :y, sigma_m = :sigma_m,
                approach_x = :approach_x, approach_y = :approach_y,
                last_seen = coalesce(:seen_at, last_seen), gone_at = :gone_at,
                seen_by_clock = iif(:seen_at IS NULL, seen_by_clock, :clock),
                gone_by_clock = :clock""",
        dict(stay)
        | {
            "id": episode_id,
            "clock": get_meta(db, "clock_number"),
            "world": where.world,
            "map": where.map,
            "approach_x": stay.approach.x,
            "approach_y": stay.approach.y,
            "seen_at": stay.seen_at and to_micros(stay.seen_at),
            "gone_at": stay.gone_at and to_micros(stay.gone_at),
        },
    )
    return True


def present(db: Database, where: OnMap) -> list[Stay]:
    clause = f"map = ? AND gone_at IS NULL ORDER BY last_seen DESC LIMIT {ON_A_MAP}"
    return _stays(db, clause, where.map)


def history(db: Database, asked: OfThing) -> Stays:
    _, until = episodic.span(until=asked.until)
    clause = "stays.world = ? AND name = ? AND at < ? ORDER BY"
    given = asked.world, asked.name, until
    return Stays(
        stays=_stays(db, f"{clause} last_seen DESC LIMIT {OF_A_NAME}", *given),
        first=next(iter(_stays(db, f"{clause} at LIMIT 1", *given)), None),
    )


def sightings(db: Database, asked: Sightings) -> list[Episode]:
    query = """SELECT episodes.* FROM stays JOIN episodes ON id = episode_id WHERE stays.world = ?
        ORDER BY at DESC, id DESC LIMIT ?"""
    return [
        Episode(**episodic.fields(row)) for row in db.execute(query, [asked.world, asked.limit])
    ]


def names(db: Database) -> dict[str, list[str]]:
    found = defaultdict(list)
    for world, name in db.execute("SELECT DISTINCT world, name FROM stays"):
        found[world].append(name)
    return dict(found)


def last_mention(db: Database, asked: Mention) -> Episode | None:
    """The owner's latest statement, since then, of where something with these words is."""
    if not (wanted := key_terms(asked.words)):
        return None
    since, _ = episodic.span(asked.since)
    rows = db.execute(
        f"""SELECT * FROM episodes WHERE id IN (SELECT rowid FROM episode_terms(?)
            ORDER BY rowid DESC LIMIT {MENTIONS_READ}) AND speaker = ? AND at > ? AND NOT cues & ?
            ORDER BY at DESC""",
        [" ".join(f'"{t}"' for t in wanted), OWNER, since, Cue.ASKS.value],
    )
    return next((Episode(**episodic.fields(r)) for r in rows if _PLACES_IT.search(r["text"])), None)


def _stays(db: Database, clause: str, *given: Any) -> list[Stay]:
    query = "SELECT stays.*, at, source_id FROM stays JOIN episodes ON id = episode_id WHERE "
    return [
        Stay(
            **{name: row[name] for name in ("name", "room", "x", "y", "sigma_m", "map")},
            key=row["source_id"],
            episode_id=row["episode_id"],
            approach=Point(x=row["approach_x"], y=row["approach_y"]),
            first_seen=from_micros(row["at"]),
            last_seen=from_micros(row["last_seen"]),
            gone_at=None if row["gone_at"] is None else from_micros(row["gone_at"]),
        )
        for row in db.execute(query + clause, given)
    ]
