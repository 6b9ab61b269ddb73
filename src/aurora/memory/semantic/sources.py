"""The episodes behind facts, as recall gives them. An outdated one never leads the current one."""

import json
from collections.abc import Sequence

from sqlite_utils import Database

from aurora.contracts.episodes import Hit
from aurora.memory import episodic
from aurora.memory.semantic import facts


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
    raised = []
    for place, hit in enumerate(leading):
        own = found.get(hit.id) or hit.model_copy(update={"score": 0.0, "why": {}})
        score = top + 1 - place / len(leading)
        why = own.why | {part: round(score - own.score, 3)}
        raised.append(own.model_copy(update={"score": score, "why": why}))
    return [*raised, *rest]


def newer_words(db: Database, ids: Sequence[int]) -> dict[int, list[int]]:
    """For each episode that tells of a fact that no longer holds, those that say what does."""
    ended = db.execute(
        """SELECT episode_id, claims.entity, claims.slot, fact_id FROM claims
            LEFT JOIN facts ON facts.id = fact_id
            WHERE episode_id IN (SELECT value FROM json_each(?)) AND stance != 'denies'
                AND (struck OR valid_until IS NOT NULL)""",
        [json.dumps(list(ids))],
    ).fetchall()
    newer: dict[int, list[int]] = {}
    for episode_id, entity, slot, fact_id in ended:
        held = [row for row in facts.in_slot(db, entity, slot) if row["valid_until"] is None]
        ending = (
            "SELECT episode_id FROM claims WHERE fact_id = ? AND stance IN ('denies', 'negates')"
        )
        words = [facts.sources(db, row["id"])[-1] for row in held[-1:]]
        words = words or [row[0] for row in db.execute(ending, [fact_id])]
        if episode_id not in words:
            newer.setdefault(episode_id, []).extend(words)
    return newer


def current_first(db: Database, hits: Sequence[Hit]) -> list[Hit]:
    """What replaced an outdated hit comes just before it, with its score."""
    newer = newer_words(db, [hit.id for hit in hits])
    found = {hit.id: hit for hit in hits}
    ordered: dict[int, Hit] = {}
    for hit in hits:
        for later in as_hits(db, newer.get(hit.id, [])):
            own = found.get(later.id) or later.model_copy(update={"score": 0.0, "why": {}})
            raised = {"score": hit.score, "relevance": max(hit.relevance, 0.0)}
            why = own.why | {"fact": round(hit.score - own.score, 3)}
            ordered.setdefault(later.id, own.model_copy(update=raised | {"why": why}))
        ordered.setdefault(hit.id, hit)
    return list(ordered.values())
