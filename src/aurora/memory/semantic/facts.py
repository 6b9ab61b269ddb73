"""Reading the facts, with their sources, their versions and the aliases of their entities."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER, Episode
from aurora.contracts.errors import BadInput
from aurora.contracts.facts import Entity, Fact, FactHistory, Facts
from aurora.contracts.operations import FactQuery
from aurora.contracts.terms import key_terms, terms
from aurora.contracts.text import capitalised
from aurora.memory import episodic
from aurora.memory.semantic import graph, relations

# Of a fact that was told very often, the first telling and the latest ones.
MAX_SOURCES = 50


def find(db: Database, asked: FactQuery, limit: int | None) -> Facts:
    """The owner's first, and then by subject, relation and age."""
    condition = "1" if asked.history else "valid_until IS NULL"
    if asked.at:
        condition = "valid_from <= :at AND (valid_until IS NULL OR valid_until > :at)"
    rows = db.execute(
        f"""SELECT * FROM facts WHERE {condition}
            ORDER BY entity != :owner, entity, slot, valid_from, id""",
        {"owner": OWNER, "at": asked.at and episodic.to_micros(asked.at)},
    ).fetchall()
    known_as = _aliases(db)
    if asked.about:
        # The last word may still be being typed.
        *wanted, last = key_terms(asked.about) or terms(asked.about) or [""]
        rows = [
            row
            for row in rows
            if (held := _terms_of(row, known_as[row["entity"]])).issuperset(wanted)
            and any(term.startswith(last) for term in held)
        ]
    page = rows[asked.offset :][:limit]
    names = {row["entity"]: row["subject"] for row in page}
    names |= {row["object"]: row["value"] for row in page if row["object"]}
    return Facts(
        facts=[as_fact(db, row, names[row["entity"]]) for row in page],
        entities=[Entity(name=name, aliases=known_as[key]) for key, name in names.items()],
        total=len(rows),
    )


def row_of(db: Database, fact_id: int) -> sqlite3.Row:
    row: sqlite3.Row | None = db.execute("SELECT * FROM facts WHERE id = ?", [fact_id]).fetchone()
    if row is None:
        raise BadInput(f"There is no fact {fact_id}.")
    return row


def in_slot(db: Database, entity: str, slot: str) -> list[sqlite3.Row]:
    query = "SELECT * FROM facts WHERE entity = ? AND slot = ? ORDER BY valid_from, id"
    return db.execute(query, [entity, slot]).fetchall()


def history(db: Database, fact_id: int) -> FactHistory:
    row = row_of(db, fact_id)
    versions = [as_fact(db, version) for version in in_slot(db, row["entity"], row["slot"])]
    ids = {id_ for version in versions for id_ in (*version.sources, *endings(db, version.id))}
    episodes = [Episode(**episodic.fields(episode)) for episode in episodic.rows(db, ids)]
    return FactHistory(versions=versions, episodes=sorted(episodes, key=lambda e: (e.at, e.id)))


def as_fact(db: Database, row: sqlite3.Row, subject: str | None = None) -> Fact:
    told = sources(db, row["id"])
    pinned = "SELECT 1 FROM episodes WHERE pinned AND id IN (SELECT value FROM json_each(?))"
    until = row["valid_until"]
    return Fact(
        **{name: row[name] for name in ("id", "relation", "value", "confidence", "superseded_by")},
        subject=subject or row["subject"],
        statement=capitalised(statement(row, past=until is not None)),
        valid_from=episodic.from_micros(row["valid_from"]),
        valid_until=None if until is None else episodic.from_micros(until),
        sources=told if len(told) <= MAX_SOURCES else [told[0], *told[1 - MAX_SOURCES :]],
        pinned=db.execute(pinned, [json.dumps(told)]).fetchone() is not None,
    )


def sources(db: Database, fact_id: int) -> list[int]:
    """Oldest first. "I don't like it" is no source of the liking that it ended."""
    found = db.execute(
        """SELECT DISTINCT episodes.id FROM claims JOIN episodes ON episodes.id = episode_id
            WHERE fact_id = :id AND stance != 'denies' AND (stance != 'negates'
                OR relation = (SELECT relation FROM facts WHERE id = :id))
            ORDER BY at, episodes.id""",
        {"id": fact_id},
    )
    return [row[0] for row in found]


def endings(db: Database, fact_id: int) -> list[int]:
    """The episodes that say that it is no longer so."""
    query = """SELECT episode_id FROM claims JOIN facts ON facts.id = fact_id WHERE fact_id = ?
        AND (stance = 'denies' OR stance = 'negates' AND claims.relation != facts.relation)"""
    return [row[0] for row in db.execute(query, [fact_id])]


def in_own_words(row: sqlite3.Row) -> str:
    """As the owner would say it."""
    who = graph.spoken(row["entity"], row["subject"], "I", "my")
    return f"{capitalised(relations.statement(who, row['relation'], [row['value']]))}."


def statement(row: sqlite3.Row, past: bool = False, values: Sequence[str] = ()) -> str:
    """With `values`, of all those in the place of its own."""
    who = graph.spoken(row["entity"], row["subject"])
    return relations.statement(who, row["relation"], values or [row["value"]], past)


def _aliases(db: Database) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list, {OWNER: ["I", "me"]})
    for row in db.execute("SELECT * FROM facts WHERE object IS NOT NULL AND valid_until IS NULL"):
        owner = "my" if row["entity"] == OWNER else f"{row['subject']}'s"
        found[row["object"]].append(f"{owner} {row['relation']}")
    return found


def _terms_of(row: sqlite3.Row, aliases: Iterable[str]) -> set[str]:
    return set(terms(" ".join([row["subject"], row["relation"], statement(row), *aliases])))
