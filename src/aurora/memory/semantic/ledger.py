"""The stored claims: adding to them, and what reading a new message may look up in them."""

import sqlite3
from collections.abc import Iterable
from datetime import tzinfo

from sqlite_utils import Database

from aurora.contracts.periods import find_period
from aurora.contracts.terms import key_terms, terms
from aurora.memory import episodic
from aurora.memory.semantic.claims import Claim, Mention, Origin, as_text
from aurora.memory.semantic.relations import RELATIONS, is_link, key_of, slot_of

LOOKED_AT = 200


def add(
    db: Database, episode: sqlite3.Row, claims: Iterable[Claim], origin: Origin, zone: tzinfo
) -> int:
    """Returns how many were different. `deriving.settle` makes facts of them."""
    rows = {
        (as_text(claim.mention), claim.relation, claim.value, claim.stance): claim
        for claim in claims
    }
    db.conn.executemany(
        """INSERT INTO claims (mention, relation, value, stance, episode_id, context_id, slot, lead,
            origin) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            (
                *(*told, episode["id"], claim.context_id, slot_of(claim.relation, claim.value)),
                *(_lead(claim, episode["at"], zone), origin),
            )
            for told, claim in rows.items()
        ),
    )
    return len(rows)


def _lead(claim: Claim, at: int, zone: tzinfo) -> int:
    """ "We moved last month" has held since then. "Choir moved to Friday" names no date."""
    if claim.stance != "changes":
        return 0
    period = find_period(
        claim.words.replace(claim.value, ""), episodic.from_micros(at).astimezone(zone)
    )
    is_earlier = period and episodic.to_micros(period.end) <= at
    return at - episodic.to_micros(period.start) if period and is_earlier else 0


class Earlier:
    """The `Knowledge` that a reading needs."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def knows(self, name: str) -> bool:
        as_value = "SELECT DISTINCT relation FROM claims WHERE value = ? COLLATE NOCASE"
        if any(is_link(row[0]) for row in self._db.execute(as_value, [name])):
            return True
        query = "SELECT 1 FROM claims WHERE mention = ? AND stance != 'denies' LIMIT 1"
        return self._db.execute(query, [name]).fetchone() is not None

    def claim_with(self, mention: Mention, value: str) -> Claim | None:
        if not (wanted := set(key_terms(value))):
            return None
        rows = self._told(mention, "instr(lower(value), lower(?))", value.split()[-1])
        row = next((row for row in rows if wanted <= set(terms(row["value"]))), None)
        return _as_claim(mention, row) if row else None

    def attribute_like(self, mention: Mention, phrase: str) -> Claim | None:
        wanted = key_of(phrase).split()
        rows = self._told(mention, "instr(slot, ?) AND NOT instr(slot, ':')", wanted[0])
        rows = [row for row in rows if row["slot"].split() == wanted] or rows
        alike = {
            row["slot"]: row
            for row in reversed(rows)
            if set(wanted) <= set(row["slot"].split())
            and not is_link(row["relation"])
            and (row["relation"] not in RELATIONS or row["relation"] == phrase)
        }
        return _as_claim(mention, *alike.values()) if len(alike) == 1 else None

    def _told(self, mention: Mention, condition: str, value: str) -> list[sqlite3.Row]:
        """Newest first."""
        return self._db.execute(
            f"""SELECT episode_id, relation, value, slot FROM claims WHERE mention = ?
                AND stance != 'denies' AND NOT struck AND {condition} ORDER BY id DESC LIMIT ?""",
            [as_text(mention), value, LOOKED_AT],
        ).fetchall()


def _as_claim(mention: Mention, row: sqlite3.Row) -> Claim:
    return Claim(mention, row["relation"], row["value"], context_id=row["episode_id"])
