"""Gives episodes their importance and strength, and notes which of them say the same."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import partial
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from aurora.contracts.episodes import GRACE
from aurora.memory import episodic, small_talk
from aurora.memory.embedders.catalogue import Vectors
from aurora.memory.reflection import importance
from aurora.memory.reflection.likeness import Points, Scale
from aurora.memory.reflection.novelty import COLUMNS, Compared, Window
from aurora.memory.store import Store, get_meta, set_meta
from aurora.memory.transfer.batches import digest

BATCH = 200
ANCHORS = 500
# From here on, an episode is wholly about something that she knows of the owner.
ANCHORED = 0.7
NOTICEABLE = 0.01


@dataclass
class Foreseen:
    """What a dry run would have written that bears on what leaves."""

    outdone: set[int] = field(default_factory=set)
    strengths: dict[int, float] = field(default_factory=dict)


class _Score(NamedTuple):
    id: int
    importance: float
    novelty: float
    strength: float
    family: int | None
    twin: int | None


def score_new(store: Store, last_id: int, zone: tzinfo, dry: Foreseen | None) -> Iterator[int]:
    """Yields the size of each batch."""
    with store.read() as db:
        if (after := get_meta(db, "scored_to", 0)) >= last_id:
            return
        scale = Scale(db)
        anchors, window = _anchors(db, scale), Window(db, scale, after, zone)
    query = f"SELECT {COLUMNS} FROM episodes WHERE id > ? AND id <= ? ORDER BY id LIMIT {BATCH}"
    while True:
        with store.read() as db:
            if not (rows := db.execute(query, [after, last_id]).fetchall()):
                return
            points = scale.points(db, rows)
        alike, known = window.take_in(rows, points), _likeness(scale, points, anchors)
        with store.read() as db:
            scores = list(map(partial(_score, db), window.compare(db, alike), known.tolist()))
        after = rows[-1]["id"]
        if dry:
            dry.outdone.update(score.twin for score in scores if score.twin)
        else:
            with store.write() as db:
                _save(db, scores)
                set_meta(db, scored_to=after)
        yield len(rows)


def rescore(store: Store, last_id: int, dry: Foreseen | None) -> Iterator[int]:
    """Weighs all up to `last_id` against what she knows now. Strength never falls by it."""
    with store.read() as db:
        scale = Scale(db)
        anchors = _anchors(db, scale)
    for start in range(0, last_id, 5 * BATCH):
        with store.read() as db:
            scored = db.execute(
                f"SELECT {COLUMNS} FROM episodes WHERE id > ? AND id <= ? ORDER BY id",
                [start, min(start + 5 * BATCH, last_id)],
            ).fetchall()
            # Grace's own words and sightings owe nothing to what she knows.
            rows = [row for row in scored if row["speaker"] != GRACE and row["importance"]]
            points = scale.points(db, rows)
        changes = []
        for row, known in zip(rows, _likeness(scale, points, anchors).tolist(), strict=True):
            now = importance.importance(row, row["novelty_score"], known)
            if abs(now - row["importance"]) > NOTICEABLE:
                strength = max(importance.strength(now), row["memory_strength"])
                changes.append((now, strength, row["id"]))
        if dry:
            dry.strengths |= {episode_id: strength for _, strength, episode_id in changes}
        elif changes:
            with store.write() as db:
                query = "UPDATE episodes SET importance = ?, memory_strength = ? WHERE id = ?"
                db.conn.executemany(query, changes)
        yield len(scored)


def _score(db: Database, compared: Compared, known: float) -> _Score:
    episode, twin, row = compared.episode, compared.twin, compared.episode.row
    is_empty = small_talk.is_formulaic(db, row)
    weight = 0.0 if is_empty else importance.importance(row, compared.novelty, known)
    strength = importance.strength(weight)
    if row["fresh_on"] is not None:
        # It was revived.
        strength = max(strength, row["memory_strength"])
    if twin:
        strength = max(strength, twin.strength)
        episode.family = twin.family or digest(twin.row["id"], twin.row["at"])
    episode.strength = strength + row["recall_count"]
    twin_id = twin.row["id"] if twin else None
    return _Score(row["id"], weight, compared.novelty, strength, episode.family, twin_id)


def _save(db: Database, scores: list[_Score]) -> None:
    today = get_meta(db, "days_of_use", 0)
    db.conn.executemany(
        """UPDATE episodes SET importance = :importance, novelty_score = :novelty,
            memory_strength = :strength, family = :family, fresh_on = :today WHERE id = :id""",
        [score._asdict() | {"today": today} for score in scores],
    )
    db.conn.executemany(
        "UPDATE episodes SET family = ? WHERE id = ? AND family IS NULL",
        [(score.family, score.twin) for score in scores if score.twin],
    )


def _anchors(db: Database, scale: Scale) -> Points:
    query = f"SELECT episode_id FROM claims WHERE NOT struck ORDER BY id DESC LIMIT {ANCHORS}"
    return scale.points(db, episodic.rows(db, [row[0] for row in db.execute(query)], "id, terms"))


def _likeness(scale: Scale, points: Points, anchors: Points) -> Vectors:
    nearest = scale.between(points, anchors).max(axis=1, initial=0)
    return np.asarray(np.minimum(nearest / ANCHORED, 1), np.float32)
