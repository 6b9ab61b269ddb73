"""Who a mention is: "my sister's husband" leads along the graph's edges to Tom."""

import sqlite3
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.terms import words
from aurora.memory.semantic.claims import Mention
from aurora.memory.semantic.relations import is_link, key_of, kind_of
from aurora.memory.semantic.vocabulary import head_in

NOW = 2**63 - 1


class Entity(NamedTuple):
    # A name's words, or for one who has none, the way from one who has: "user/sister".
    key: str
    name: str
    # The facts that led here.
    via: tuple[int, ...] = ()


THE_OWNER = Entity(OWNER, OWNER)


def name_key(name: str) -> str:
    return " ".join(words(name))


def spoken(key: str, name: str, owner: str = "you", owners: str = "your") -> str:
    return owner if key == OWNER else f"{owners} {name}" if key.startswith(f"{OWNER}/") else name


def resolve(db: Database, mention: Mention, at: int) -> Entity:
    first, *steps = mention
    entity = THE_OWNER if first == OWNER else named(db, first) or Entity(name_key(first), first)
    for step in steps:
        is_anyones = head_in(step, "crowd") == step
        entity = (None if is_anyones else holder(db, entity, step, at)) or unnamed(entity, step)
    return entity


def named(db: Database, name: str) -> Entity | None:
    """Somebody whom a fact points to, by their whole name or by a part that only they have."""
    key = name_key(name)
    for condition in "object = :key", "instr(' ' || object || ' ', ' ' || :key || ' ')":
        query = f"SELECT object, min(value) FROM facts WHERE object IS NOT NULL AND {condition}"
        if found := db.execute(f"{query} GROUP BY object LIMIT 2", {"key": key}).fetchall():
            return Entity(*found[0]) if len(found) == 1 else None
    return None


def unnamed(owner: Entity, step: str) -> Entity:
    name = step if owner.key == OWNER else f"{owner.name}'s {step}"
    return Entity(f"{owner.key}/{key_of(step)}", name, owner.via)


def holder(db: Database, owner: Entity, role: str, at: int = NOW) -> Entity | None:
    """The one who had that role then. A name that was told later counts, if none came before."""
    if not is_link(role):
        return None
    edges = _edges(db, owner, key_of(role))
    held = [row for row in edges if row["valid_from"] <= at <= (row["valid_until"] or NOW)]
    if not held and edges and at < edges[0]["valid_from"]:
        is_only = len(edges) == 1 or kind_of(role) not in ("few", "many")
        held = edges[:1] if is_only and edges[0]["stance"] != "changes" else []
    if len({row["key"] for row in held}) != 1:
        return None
    return Entity(held[0]["key"], held[0]["name"], (*owner.via, held[0]["id"]))


def _edges(db: Database, owner: Entity, slot: str) -> list[sqlite3.Row]:
    """A partner is the partner's partner too."""
    return db.execute(
        """SELECT facts.id, valid_from, valid_until, stance, key, name FROM (
                SELECT id, object AS key, value AS name FROM facts
                    WHERE entity = :key AND (slot = :slot OR slot > :slot || ':'
                        AND slot < :slot || ';') AND object IS NOT NULL
                UNION SELECT id, entity, subject FROM facts
                    WHERE object = :key AND slot = :slot AND slot = 'partner') AS edges
            CROSS JOIN facts ON facts.id = edges.id CROSS JOIN claims ON claims.id = facts.id
            WHERE valid_until IS NOT valid_from ORDER BY valid_from""",
        {"key": owner.key, "slot": slot},
    ).fetchall()


def known(db: Database, name: str) -> Entity | None:
    """Somebody whom a fact points to, or is about."""
    query = "SELECT entity, subject FROM facts WHERE entity = ? AND entity != ? LIMIT 1"
    about = db.execute(query, [name_key(name), OWNER]).fetchone()
    return named(db, name) or (about and Entity(*about))


def roles_of(db: Database, name: str) -> list[str]:
    """What only they are to the owner."""
    query = "SELECT relation FROM facts WHERE object = ? AND entity = ? AND valid_until IS NULL"
    who = named(db, name)
    roles = [row[0] for row in db.execute(query, [who.key, OWNER])] if who else []
    return [role for role in roles if holder(db, THE_OWNER, role)]


def slots_of(db: Database, key: str) -> dict[str, str]:
    """With the relation of each. The slots of a many-valued relation count as one."""
    found = db.execute(
        """SELECT DISTINCT substr(slot, 1, instr(slot || ':', ':') - 1), relation FROM facts
            WHERE entity = ?""",
        [key],
    )
    return dict(map(tuple, found))


def things_of(db: Database, key: str, slot: str) -> list[str]:
    query = "SELECT DISTINCT entity FROM facts WHERE entity > ?1 || '/' AND entity < ?1 || '0'"
    found = db.execute(f"{query} AND slot = ?2", [key, slot])
    return [entity for (entity,) in found if "/" not in entity[len(key) + 1 :]]
