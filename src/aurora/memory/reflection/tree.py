"""The tree of days, weeks and months, in the owner's zone. A change marks a node stale."""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.operations import SummaryQuery
from aurora.contracts.reflection import Summary
from aurora.memory import episodic
from aurora.memory.reflection import highlights
from aurora.memory.store import Store, get_meta, set_meta

HIGHLIGHTS = {"day": 3, "week": 4, "month": 6}
BELOW = {"week": "day", "month": "week"}
# A day is novel if something this important was said on it.
NOVEL = 0.77
# However far the dates have run on, one reflection ages the memory by no more days than this.
MOST_DAYS_AT_ONCE = 7
IDS_AT_ONCE = 20_000
NODES_AT_ONCE = 20
QUARTER_HOUR_MICROS = 900 * 10**6

Node = tuple[str, int, int]


class Arrivals(NamedTuple):
    nodes: set[Node]
    # Dates on which she was in use, and that had no episode before.
    days_of_use: int


def arrivals(store: Store, last_id: int, zone: tzinfo) -> Arrivals:
    """Where in the tree the episodes since the last reflection belong."""
    with store.read() as db:
        after = get_meta(db, "summarised_to", 0) if get_meta(db, "summary_zone") == str(zone) else 0
    in_use: dict[date, bool] = {}
    for start in range(after, last_id, IDS_AT_ONCE):
        with store.read() as db:
            spans = db.execute(
                f"""SELECT min(at), max(at), max(channel != 'import') FROM episodes
                    WHERE id > ? AND id <= ? GROUP BY at / {QUARTER_HOUR_MICROS}""",
                [start, min(start + IDS_AT_ONCE, last_id)],
            ).fetchall()
        for first, last, lived in spans:
            for day in day_of(first, zone), day_of(last, zone):
                in_use[day] = in_use.get(day) or bool(lived)
    with store.read() as db:
        query = "SELECT 1 FROM summaries WHERE level = 'day' AND since = ?"
        new_days = sum(
            lived and not db.execute(query, [_start(day, zone)]).fetchone()
            for day, lived in in_use.items()
        )
    nodes = {node for day in in_use for node in _nodes_of(day, zone)}
    return Arrivals(nodes, min(new_days, MOST_DAYS_AT_ONCE))


def place(db: Database, arrived: Arrivals, last_id: int, zone: tzinfo) -> None:
    if get_meta(db, "summary_zone") != str(zone):
        db.execute("DELETE FROM summaries")
    db.conn.executemany(
        """INSERT INTO summaries (level, since, until) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET stale = 1""",
        sorted(arrived.nodes),
    )
    days = get_meta(db, "days_of_use", 0) + arrived.days_of_use
    set_meta(db, summarised_to=last_id, summary_zone=str(zone), days_of_use=days)


def rebuild(store: Store) -> Iterator[int]:
    """Chooses the highlights of stale nodes, from the days upwards. Yields how many were done."""
    for level in HIGHLIGHTS:
        with store.read() as db:
            query = "SELECT id FROM summaries WHERE level = ? AND stale"
            stale = [row[0] for row in db.execute(query, [level])]
        for start in range(0, len(stale), NODES_AT_ONCE):
            with store.write() as db:
                for node_id in (batch := stale[start : start + NODES_AT_ONCE]):
                    query = "SELECT * FROM summaries WHERE id = ?"
                    if node := db.execute(query, [node_id]).fetchone():
                        _rebuild(db, node)
            yield len(batch)


def listed(db: Database, asked: SummaryQuery, zone: tzinfo) -> list[Summary]:
    nodes = db.execute(
        """SELECT * FROM summaries WHERE level = coalesce(?, level) AND until > ? AND since < ?
            AND EXISTS (SELECT 1 FROM episodes WHERE at >= since AND at < until)
            ORDER BY since DESC, level = 'day' DESC, until LIMIT ? OFFSET ?""",
        [
            asked.level,
            *episodic.span(asked.since, asked.until),
            asked.limit,
            asked.offset,
        ],
    )
    return [_summary(db, node, zone) for node in nodes.fetchall()]


def day_of(micros: int, zone: tzinfo) -> date:
    return episodic.from_micros(micros).astimezone(zone).date()


def _start(day: date, zone: tzinfo) -> int:
    return episodic.to_micros(datetime.combine(day, time(), zone))


def _nodes_of(day: date, zone: tzinfo) -> Iterable[Node]:
    month = day.replace(day=1)
    next_month = (month + timedelta(days=31)).replace(day=1)
    monday = day - timedelta(days=day.weekday())
    spans = {
        "day": (day, day + timedelta(days=1)),
        "week": (max(monday, month), min(monday + timedelta(days=7), next_month)),
        "month": (month, next_month),
    }
    return [(level, _start(a, zone), _start(b, zone)) for level, (a, b) in spans.items()]


def _rebuild(db: Database, node: sqlite3.Row) -> None:
    level, span = node["level"], [node["since"], node["until"]]
    db.execute(
        """UPDATE summaries SET stale = 1 WHERE level IN ('week', 'month')
            AND since BETWEEN :since - :month AND :since AND until >= :until AND level != :level
            AND :level != 'month'""",
        dict(node) | {"month": 32 * 96 * QUARTER_HOUR_MICROS},
    )
    if not db.execute("SELECT 1 FROM episodes WHERE at >= ? AND at < ?", span).fetchone():
        db.execute("DELETE FROM summaries WHERE id = ?", [node["id"]])
        return
    if level in BELOW:
        query = "SELECT id FROM summaries WHERE level = ? AND since >= ? AND since < ?"
        below = db.execute(query, [BELOW[level], *span]).fetchall()
        found = [row for child in below for row in highlights.of(db, child["id"])]
        chosen = highlights.spread(found, 2, HIGHLIGHTS[level])
    else:
        chosen = highlights.best(highlights.shortlist(db, *span), HIGHLIGHTS[level])
    is_same = {row["id"] for row in highlights.of(db, node["id"])} == {row["id"] for row in chosen}
    db.execute(
        "DELETE FROM summary_sources WHERE summary_id = :id AND NOT (told AND :text != '')",
        dict(node),
    )
    db.execute("UPDATE summary_sources SET rank = NULL WHERE summary_id = ?", [node["id"]])
    db.conn.executemany(
        """INSERT INTO summary_sources (summary_id, episode_id, rank) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET rank = excluded.rank""",
        [(node["id"], row["id"], rank) for rank, row in enumerate(chosen)],
    )
    db.execute(
        "UPDATE summaries SET stale = 0, novel = ?, settled = settled AND ? WHERE id = ?",
        [any(highlights.weight(row) >= NOVEL for row in chosen), is_same, node["id"]],
    )


def _summary(db: Database, node: sqlite3.Row, zone: tzinfo) -> Summary:
    chosen = highlights.of(db, node["id"])
    by_model = bool(node["text"]) and all(row["told"] for row in chosen)
    quotes = " ".join(map(highlights.quoted, sorted(chosen, key=lambda row: row["at"])))
    query = "SELECT count(*) FROM episodes WHERE at >= :since AND at < :until"
    return Summary(
        level=node["level"],
        first_day=day_of(node["since"], zone),
        last_day=day_of(node["until"] - 1, zone),
        novel=node["novel"],
        text=node["text"] if by_model else quotes,
        written_by="model" if by_model else "code",
        highlights=[row["id"] for row in chosen],
        episodes=db.execute(query, dict(node)).fetchone()[0],
    )
