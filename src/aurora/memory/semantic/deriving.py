"""Brings the facts up to the claims. Only the slots that have changed are derived again."""

import math
import time

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.terms import terms
from aurora.memory.semantic import graph
from aurora.memory.semantic.claims import from_text
from aurora.memory.semantic.relations import is_link, key_of
from aurora.memory.semantic.versions import Telling, versions_of

# A new name can change who the next step of a mention is, and so on down the line.
MAX_ROUNDS = 8
CLAIMS_AT_ONCE = 500
_MENTIONS = """SELECT claims.id, mention, entity, subject, at
    FROM claims CROSS JOIN episodes ON episodes.id = episode_id"""


def is_due(db: Database) -> bool:
    query = "SELECT 1 FROM unsettled UNION ALL SELECT 1 FROM claims WHERE entity IS NULL LIMIT 1"
    return db.execute(query).fetchone() is not None


def settle(db: Database, deadline: float = math.inf) -> None:
    """Call it in the transaction that removed claims, so that no fact outlives its words.

    What is left at the deadline, by `time.thread_time`, stays due.
    """
    while _resolve(db, f"entity IS NULL LIMIT {CLAIMS_AT_ONCE}") == CLAIMS_AT_ONCE:
        if time.thread_time() > deadline:
            return
    for rounds_left in reversed(range(MAX_ROUNDS)):
        moved: set[str] = set()
        while slot := db.execute("SELECT entity, slot FROM unsettled").fetchone():
            db.execute("DELETE FROM unsettled WHERE entity = ? AND slot = ?", slot)
            moved |= _derive(db, *slot)
            if time.thread_time() > deadline:
                break
        if not (moved and rounds_left):
            return
        for (mention,) in db.execute("SELECT DISTINCT mention FROM claims").fetchall():
            first, *steps = from_text(mention)
            if mention != OWNER and moved & {*terms(first), *map(key_of, steps)}:
                _resolve(db, "mention = ?", mention)


def redate(db: Database, after_episode: int) -> None:
    """The episodes after that one have other times now."""
    db.execute("UPDATE claims SET entity = NULL WHERE episode_id > ?", [after_episode])
    settle(db)


def _resolve(db: Database, condition: str, *values: str) -> int:
    rows = db.execute(f"{_MENTIONS} WHERE {condition}", values).fetchall()
    for row in rows:
        entity = graph.resolve(db, from_text(row["mention"]), row["at"])
        if (entity.key, entity.name) != (row["entity"], row["subject"]):
            db.execute(
                "UPDATE claims SET entity = ?, subject = ? WHERE id = ?",
                [entity.key, entity.name, row["id"]],
            )
    return len(rows)


def _derive(db: Database, entity: str, slot: str) -> set[str]:
    """Returns the role and the names of any edges that are not as they were."""
    place = {"entity": entity, "slot": slot}
    here = "entity = :entity AND slot = :slot"
    edges = f"SELECT object, valid_from, valid_until FROM facts WHERE {here} AND object NOT NULL"
    before = set(map(tuple, db.execute(edges, place)))
    rows = db.execute(
        f"""SELECT claims.id, episode_id, at,
                EXISTS (SELECT 1 FROM turns WHERE turns.episode_id = claims.episode_id),
                subject, relation, value, stance, lead, origin, verdict, fact_id, struck
            FROM claims JOIN episodes ON episodes.id = episode_id WHERE {here}""",
        place,
    ).fetchall()
    versions = versions_of(Telling(*row[:-2]) for row in rows if not row["struck"])
    db.execute(f"DELETE FROM facts WHERE {here}", place)
    db.conn.executemany(
        "INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *(version.first.id, entity, slot),
                *(version.first.subject, version.relation, version.value),
                graph.name_key(version.value) if is_link(version.relation) else None,
                *(version.confidence, version.since, version.until),
                version.successor and version.successor.first.id,
                version.rival and version.rival.first.id,
            )
            for version in versions
        ),
    )
    fact_of = {claim: version.first.id for version in versions for claim in version.claims}
    db.conn.executemany(
        "UPDATE claims SET fact_id = ? WHERE id = ?",
        [(fact_of.get(r["id"]), r["id"]) for r in rows if fact_of.get(r["id"]) != r["fact_id"]],
    )
    changed = before ^ set(map(tuple, db.execute(edges, place)))
    return {term for edge in changed for term in (slot.partition(":")[0], *terms(edge[0]))}
