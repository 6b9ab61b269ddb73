"""The episodes behind facts, as recall gives them. An outdated one never leads the current one."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.terms import key_terms, terms
from aurora.memory import episodic
from aurora.memory.semantic import facts


class Outdated(NamedTuple):
    values: list[str]
    # The episodes that say what holds instead, or that it no longer does.
    newer: list[int]


def as_hits(db: Database, ids: Sequence[int]) -> list[Hit]:
    rows = {row["id"]: row for row in episodic.rows(db, ids)}
    return [
        Hit(**episodic.fields(rows[id_]), score=1.0, relevance=1.0, why={"fact": 1.0})
        for id_ in dict.fromkeys(ids)
        if id_ in rows
    ]


def put_first(leading: Sequence[Hit], hits: Sequence[Hit], part: str = "fact") -> list[Hit]:
    """Their scores are raised to match, and `why` has the gain as `part`."""
    found, ids = {hit.id: hit for hit in hits}, {hit.id for hit in leading}
    rest = [hit for hit in hits if hit.id not in ids]
    top = max((hit.score for hit in hits), default=0.0)
    raised = [
        _raised(hit, found, top + 1 - place / len(leading), part)
        for place, hit in enumerate(leading)
    ]
    return [*raised, *rest]


def outdated(db: Database, ids: Sequence[int]) -> dict[int, Outdated]:
    """Those that tell of a fact which has ended, or which the owner has deleted."""
    ended = db.execute(
        """SELECT episode_id, claims.entity, claims.slot, claims.value, fact_id FROM claims
            LEFT JOIN facts ON facts.id = fact_id
            WHERE episode_id IN (SELECT value FROM json_each(?))
                AND stance NOT IN ('denies', 'negates') AND (struck OR valid_until IS NOT NULL)""",
        [json.dumps(list(ids))],
    ).fetchall()
    found: dict[int, Outdated] = {}
    for episode_id, entity, slot, value, fact_id in ended:
        held = [row for row in facts.in_slot(db, entity, slot) if row["valid_until"] is None]
        newer = facts.sources(db, held[-1]["id"])[-1:] if held else facts.endings(db, fact_id)
        if episode_id not in newer:
            entry = found.setdefault(episode_id, Outdated([], []))
            entry.values.append(value)
            entry.newer.extend(newer)
    return found


def is_of_another(db: Database, episode_id: int, old_id: int, old_words: str) -> bool:
    """Whether code read the episode as being about someone or something else than the old one,
    or as the change of another fact."""
    told = db.execute(
        """SELECT claims.entity, claims.subject, EXISTS (
                SELECT 1 FROM facts AS old WHERE old.superseded_by = facts.id
                    AND old.entity = facts.entity AND old.slot = facts.slot
                    AND NOT EXISTS (SELECT 1 FROM claims
                        WHERE fact_id = old.id AND episode_id = :old))
            FROM claims CROSS JOIN facts ON facts.id = fact_id
            WHERE episode_id = :new AND stance != 'denies'""",
        {"new": episode_id, "old": old_id},
    )
    known = set(terms(old_words))
    return any(
        changes_another or (entity != OWNER and known.isdisjoint(key_terms(subject)))
        for entity, subject, changes_another in told
    )


def current_first(db: Database, hits: Sequence[Hit]) -> list[Hit]:
    """What replaced an outdated hit comes just before it, with its score."""
    old = outdated(db, [hit.id for hit in hits])
    found = {hit.id: hit for hit in hits}
    ordered: dict[int, Hit] = {}
    for hit in hits:
        for later in as_hits(db, old[hit.id].newer if hit.id in old else []):
            raised = _raised(later, found, hit.score, "fact")
            relevance = max(hit.relevance, 0.0)
            ordered.setdefault(later.id, raised.model_copy(update={"relevance": relevance}))
        ordered.setdefault(hit.id, hit)
    return list(ordered.values())


def _raised(hit: Hit, found: dict[int, Hit], score: float, part: str) -> Hit:
    """One that recall had `found` keeps the parts of its own score."""
    own = found.get(hit.id) or hit.model_copy(update={"score": 0.0, "why": {}})
    why = own.why | {part: round(score - own.score, 3)}
    return own.model_copy(update={"score": score, "why": why})
