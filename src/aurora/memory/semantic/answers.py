"""The answer that the facts give to a question, for the time that it asks about."""

import sqlite3
from datetime import timedelta
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.periods import Period
from aurora.contracts.terms import key_terms, terms
from aurora.contracts.text import capitalised
from aurora.memory import episodic
from aurora.memory.semantic import facts, lookup
from aurora.memory.semantic.questions import Question
from aurora.memory.semantic.relations import kind_of

MOST_TOLD = 12
AGE_LASTS = timedelta(days=180)


class Finding(NamedTuple):
    words: str
    # The episodes that it rests on, the most direct first.
    sources: list[int]
    # The facts that it tells of.
    facts: list[sqlite3.Row]


def find(db: Database, question: Question) -> Finding | None:
    if (topic := lookup.topic_of(db, question)) is None:
        return None if question.is_of_the_past else _all_about(db, question)
    versions = db.execute(
        """SELECT * FROM facts WHERE entity = :entity AND (slot = :slot OR slot GLOB :slot || ':*')
            AND relation = coalesce(:relation, relation) AND valid_until IS NOT valid_from
            ORDER BY valid_from, id""",
        {"entity": topic.entity, "slot": topic.slot, "relation": topic.relation},
    ).fetchall()
    if not versions:
        return None
    if question.period and kind_of(versions[0]["relation"]) != "fixed":
        told, words = _during(versions, question.period)
    elif question.before is not None:
        told, words = _before(versions, question.before)
    else:
        told, words = _now(versions)
    if not told:
        return None
    ids = _sources(db, [*(row["id"] for row in told), *topic.via[::-1]])
    if not question.is_of_the_past:
        ids = [*facts.endings(db, told[-1]["id"])[-1:], *ids]
    return Finding(words, ids, told)


def _now(versions: list[sqlite3.Row]) -> tuple[list[sqlite3.Row], str]:
    if held := [row for row in versions if row["valid_until"] is None][-MOST_TOLD:]:
        since = episodic.from_micros(held[-1]["valid_from"])
        if held[-1]["relation"] == "age" and episodic.now() - since > AGE_LASTS:
            return held, f"In {since:%B %Y} {_sentence(held, past=True, capital=False)}"
        return held, _sentence(held)
    last = max(versions, key=lambda row: row["valid_until"])
    return [last], f"{_sentence([last], past=True)[:-1]}, but you told me that is over."


def _during(versions: list[sqlite3.Row], period: Period) -> tuple[list[sqlite3.Row], str]:
    start, end = episodic.to_micros(period.start), episodic.to_micros(period.end)
    held = [r for r in versions if r["valid_from"] < end and (r["valid_until"] or end) > start]
    if not held:
        first = versions[0]
        since = episodic.from_micros(first["valid_from"]).astimezone(period.start.tzinfo)
        words = f"I don't know about then. From {since:%B %Y}, {facts.statement(first, True)}."
        return ([first], words) if first["valid_from"] >= end else ([], "")
    if kind_of(held[0]["relation"]) in ("few", "many"):
        return held[
            -MOST_TOLD:
        ], f"Back then, {_sentence(held[-MOST_TOLD:], past=True, capital=False)}"
    parts = [facts.statement(row, past=True) for row in held[-MOST_TOLD:]]
    return held[-MOST_TOLD:], f"Back then, {', and later '.join(parts)}."


def _before(versions: list[sqlite3.Row], value: str) -> tuple[list[sqlite3.Row], str]:
    ended = [row for row in versions if row["valid_until"] is not None]
    wanted = set(key_terms(value))
    if named := [row for row in versions if wanted & set(terms(row["value"]))]:
        ended = [row for row in ended if row["valid_from"] < named[-1]["valid_from"]]
    return ended[-1:], _sentence(ended[-1:], past=True) if ended else ""


def _all_about(db: Database, question: Question) -> Finding | None:
    """ "What do you know about Ana?", and "Who is Ana?"."""
    entity, rest, _ = lookup.subjects(db, question)[0]
    if rest.lower() == "who is §" and entity.via:
        held = [facts.row_of(db, entity.via[-1])]
    elif rest.lower() in ("who is §", "about §"):
        held = db.execute(
            """SELECT * FROM facts WHERE (object = :key OR entity = :key AND :all)
                AND valid_until IS NULL
                ORDER BY instr(slot, ':') > 0, confidence DESC, id DESC LIMIT :most""",
            {"key": entity.key, "all": rest == "about §", "most": MOST_TOLD},
        ).fetchall()
    else:
        return None
    words = " ".join(_sentence([row]) for row in held)
    return Finding(words, _sources(db, [row["id"] for row in held]), []) if held else None


def _sentence(rows: list[sqlite3.Row], past: bool = False, capital: bool = True) -> str:
    words = facts.statement(rows[-1], past, [row["value"] for row in rows])
    return f"{capitalised(words) if capital else words}."


def _sources(db: Database, fact_ids: list[int]) -> list[int]:
    """The latest telling of each."""
    return list(dict.fromkeys(id_ for fact in fact_ids for id_ in facts.sources(db, fact)[-1:]))
