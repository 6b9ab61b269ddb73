"""The owner's hand on the facts: correcting, deleting and pinning."""

import json

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.errors import BadInput
from aurora.contracts.facts import Fact
from aurora.contracts.operations import Correction, Pin
from aurora.contracts.terms import terms
from aurora.memory import episodic
from aurora.memory.semantic import deriving, facts, relations
from aurora.memory.semantic.claims import from_text, in_words


def delete(db: Database, fact_id: int) -> None:
    """The words stay, and are never read as this fact again. What it had replaced holds again."""
    facts.row_of(db, fact_id)
    db.execute("UPDATE claims SET struck = 1 WHERE fact_id = ? AND stance != 'denies'", [fact_id])
    deriving.settle(db)


def correct(db: Database, correction: Correction) -> Fact:
    """The fact was wrong all along, so the right one takes its place in time.

    The correction is an episode of that time, which makes it as lasting as any other source.
    """
    wrong, value = facts.row_of(db, correction.id), " ".join(correction.value.split())
    if not terms(value):
        raise BadInput("The value has no words in it.")
    claim = db.execute(
        "SELECT claims.*, at FROM claims JOIN episodes ON episodes.id = episode_id"
        " WHERE claims.id = ?",
        [correction.id],
    ).fetchone()
    words = relations.statement(in_words(from_text(claim["mention"])), wrong["relation"], [value])
    episode_id = episodic.add(
        db,
        f"Correction: {words}.",
        OWNER,
        episodic.from_micros(claim["at"]),
        session=correction.session,
        channel="correction",
    )
    stance = "adds" if relations.kind_of(wrong["relation"]) == "few" else "changes"
    new_id = db.execute(
        """INSERT INTO claims (episode_id, mention, relation, value, slot, stance, lead, origin)
            VALUES (?, ?, ?, ?, ?, ?, ?, 'owner')""",
        [
            *(episode_id, claim["mention"], wrong["relation"], value),
            *(relations.slot_of(wrong["relation"], value), stance, claim["lead"]),
        ],
    ).lastrowid
    delete(db, correction.id)
    (fact_id,) = db.execute("SELECT fact_id FROM claims WHERE id = ?", [new_id]).fetchone()
    return facts.as_fact(db, facts.row_of(db, fact_id))


def pin(db: Database, asked: Pin) -> None:
    ids = facts.sources(db, facts.row_of(db, asked.fact)["id"]) if asked.fact else [asked.id]
    pinning = "UPDATE episodes SET pinned = ? WHERE id IN (SELECT value FROM json_each(?))"
    if not db.execute(pinning, [asked.pinned, json.dumps(ids)]).rowcount:
        raise BadInput(f"There is no episode {asked.id}.")
