"""Where she has been."""

from collections.abc import Sequence
from datetime import datetime

from sqlite_utils import Database

from aurora.contracts.spatial import BAG_PREFIX, OnMap, Stretch, Track, Waypoint
from aurora.memory.episodic import from_micros, span, to_micros
from aurora.memory.store import get_meta, set_meta

# A waypoint's date is worked out anew each time that it is sent, and differs by a little.
SAME_MICROS = 200_000


def save(db: Database, where: OnMap, waypoints: Sequence[Waypoint]) -> None:
    if waypoints and where.world.startswith(BAG_PREFIX):
        set_meta(db, latest_bag=where.world)
    for point in waypoints:
        row = dict(point) | {"world": where.world, "map": where.map}
        row |= {"at": to_micros(point.at), "until": to_micros(point.until)}
        known = db.execute(
            f"""UPDATE track SET until = max(until, :until), driven_m = max(driven_m, :driven_m)
                WHERE world = :world AND at BETWEEN :at - {SAME_MICROS} AND :at + {SAME_MICROS}
                AND map = :map AND x = :x AND y = :y""",
            row,
        )
        if not known.rowcount:
            columns = "world, map, at, until, x, y, driven_m, room"
            db.execute(f"INSERT INTO track ({columns}) VALUES (:{columns.replace(' ', ' :')})", row)


def read(db: Database, stretch: Stretch) -> Track:
    since, until = span(stretch.since, stretch.until)
    during = "FROM track WHERE world = ? AND at BETWEEN ? AND ?"
    given = [stretch.world, since, until]
    rows = db.execute(f"SELECT * {during} ORDER BY at DESC LIMIT ?", [*given, stretch.limit])
    points = [
        Waypoint(**dict(row) | {name: from_micros(row[name]) for name in ("at", "until")})
        for row in rows
    ]
    driven = (
        db.execute(f"SELECT total(driven_m) {during}", given).fetchone()[0] if stretch.since else 0
    )
    return Track(points=points[::-1], driven_m=driven)


def latest_bag(db: Database) -> str | None:
    """The one that was replayed last."""
    world: str | None = get_meta(db, "latest_bag")
    return world


def forget(db: Database, since: datetime | None, until: datetime | None) -> None:
    db.execute("DELETE FROM track WHERE until >= ? AND at < ?", span(since, until))
