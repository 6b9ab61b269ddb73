"""What is worth learning in the weights, and whether what was learnt still holds."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from sqlite_utils import Database

from aurora.contracts.episodes import FIRST_PASSAGE_ID, OWNER
from aurora.contracts.learning import HeldFact, Holdings, Lesson, PraisedReply, Syllabus, Topic
from aurora.contracts.terms import key_terms, terms
from aurora.contracts.text import capitalised
from aurora.memory import episodic
from aurora.memory.library import documents
from aurora.memory.semantic import facts, graph, relations
from aurora.memory.semantic.vocabulary import synonyms

# Up to this many, every current fact is learnt.
MOST_FACTS = 200
MOST_VALUES = 6
MOST_PRAISED, MAX_PRAISED_CHARS = 100, 600
STABLE_AFTER = timedelta(days=7)

# Of the episode `{}`: something that it states is no longer so.
IS_OUTDATED = """EXISTS (SELECT 1 FROM claims LEFT JOIN facts ON facts.id = fact_id
    WHERE claims.episode_id = {} AND (struck OR facts.valid_until IS NOT NULL))"""
# Only current facts may lie behind a reply: nothing tells when any other memory goes out of date.
_PRAISED = f"""SELECT reply.id, words.text AS words, reply.text AS reply
    FROM ratings CROSS JOIN turns USING (reply_id)
    CROSS JOIN episodes AS words ON words.id = turns.episode_id
    CROSS JOIN episodes AS reply ON reply.id = reply_id
    WHERE rating > 0 AND by_model AND state = 'done' AND words.speaker = '{OWNER}'
    AND length(words.text) + length(reply.text) <= {MAX_PRAISED_CHARS}
    AND NOT {IS_OUTDATED.format("words.id")}
    AND NOT EXISTS (SELECT 1 FROM readings WHERE readings.reply_id = reply.id)
    AND NOT EXISTS (SELECT 1 FROM citations AS cited WHERE cited.reply_id = reply.id AND (
        {IS_OUTDATED.format("cited.episode_id")}
        OR NOT EXISTS (SELECT 1 FROM claims WHERE claims.episode_id = cited.episode_id)))"""
_AMONG = "IN (SELECT value FROM json_each(?))"


def choose(db: Database) -> Syllabus:
    """The facts behind replies that were rated up come first, and then the most recalled."""
    rows = db.execute(
        """SELECT facts.*, sum(recall_count) AS recalls, max(pinned) AS pinned,
                sum((SELECT count(*) FROM citations JOIN ratings USING (reply_id)
                    WHERE citations.episode_id = episodes.id AND rating > 0)) AS praise
            FROM facts JOIN claims ON fact_id = facts.id JOIN episodes ON episodes.id = episode_id
            WHERE facts.valid_until IS NULL GROUP BY facts.id
            ORDER BY praise DESC, recalls DESC, pinned DESC, facts.confidence DESC, facts.id"""
    ).fetchall()
    settled = [row for row in rows if row["rival"] is None]
    if len(settled) > MOST_FACTS:
        lasting = (row for row in settled if relations.kind_of(row["relation"]) != "movable")
        settled = sorted(lasting, key=_is_recent) or settled
    groups: dict[tuple[str, str], list[sqlite3.Row]] = defaultdict(list)
    room = MOST_FACTS
    for row in settled:
        if room and len(group := groups[row["entity"], row["relation"]]) < MOST_VALUES:
            group.append(row)
            room -= 1
    # In a fixed order, so that a mere recall does not make another syllabus of it.
    lessons = [_lesson(groups[key]) for key in sorted(groups)]
    others = {(row["entity"], row["relation"]): row for row in rows}
    return Syllabus(
        lessons=lessons,
        praised=[*islice(_praised(db, lessons), MOST_PRAISED)],
        left_out=[_topic(others[key]) for key in sorted(others.keys() - groups.keys())],
    )


def why_outdated(db: Database, holds: Holdings) -> str | None:
    """The reason names no fact, since it outlives a forgotten one."""
    if not _are_current(db, holds.facts):
        return "A fact in it has changed or was forgotten"
    praised = {(one.id, one.words, one.reply) for one in holds.replies}
    ids = json.dumps([one.id for one in holds.replies])
    if praised and praised - set(
        map(tuple, db.execute(f"{_PRAISED} AND reply.id {_AMONG}", [ids]))
    ):
        return "A reply in it is out of date, forgotten or no longer rated up"
    if holds.studied and _count_current(db, holds.studied) < len(holds.studied):
        return "Something that it studied has changed or was forgotten"
    return None


def _praised(db: Database, lessons: list[Lesson]) -> Iterator[PraisedReply]:
    """A reply can state a fact without citing it, so it may name only those that are guarded."""
    learnt = {fact.value for lesson in lessons for fact in lesson.facts}
    values = db.execute("SELECT value FROM facts UNION SELECT value FROM claims WHERE struck")
    others = [set(key_terms(value)) for (value,) in values if value not in learnt]
    for row in db.execute(f"{_PRAISED} ORDER BY rating DESC, reply.id DESC").fetchall():
        said = set(terms(row["reply"]))
        if not any(words and words <= said for words in others):
            yield PraisedReply(**dict(row))


def _are_current(db: Database, held: list[HeldFact]) -> bool:
    """Ids only make it quick: a fact gets another when its first telling is another."""
    query = "SELECT subject, relation, value FROM facts WHERE valid_until IS NULL AND"
    missing = {(fact.subject, fact.relation, fact.value) for fact in held}
    for column in "id", "value":
        if missing:
            keys = json.dumps([getattr(fact, column) for fact in held])
            missing -= set(map(tuple, db.execute(f"{query} {column} {_AMONG}", [keys])))
    return not missing


def _count_current(db: Database, ids: list[int]) -> int:
    query = f"SELECT count(*) FROM episodes WHERE NOT {IS_OUTDATED.format('episodes.id')} AND id"
    episodes: int = db.execute(f"{query} {_AMONG}", [json.dumps(ids)]).fetchone()[0]
    return episodes + len(documents.passage_rows(db, [i for i in ids if i >= FIRST_PASSAGE_ID]))


def _is_recent(row: sqlite3.Row) -> bool:
    return episodic.from_micros(row["valid_from"]) > episodic.now() - STABLE_AFTER


def _topic(row: sqlite3.Row) -> Topic:
    relation = row["relation"]
    return Topic(
        who=graph.spoken(row["entity"], row["subject"], "I", "my"),
        relation=relation,
        nouns=synonyms(relation),
        is_role=relations.is_link(relation),
    )


def _lesson(rows: list[sqlite3.Row]) -> Lesson:
    rows = sorted(rows, key=lambda row: row["id"])
    answer = facts.statement(rows[0], values=[row["value"] for row in rows])
    return Lesson(
        **dict(_topic(rows[0])),
        facts=[HeldFact(**dict(row), statement=capitalised(facts.statement(row))) for row in rows],
        answer=f"{capitalised(answer)}.",
    )
