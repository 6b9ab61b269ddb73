"""What each episode adds to those before it.

It is compared with a window of the latest ones, so the time grows in step with their number. What
is said again and again is always in the window, because its last telling is the one that stays.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo

import numpy as np
from sqlite_utils import Database

from aurora.memory.embedders.catalogue import Vectors
from aurora.memory.reflection import importance, sameness
from aurora.memory.reflection.likeness import NEAR_DUPLICATE, Points, Scale

COLUMNS = f"""{importance.COLUMNS}, importance, novelty_score, memory_strength, recall_count,
    family, fresh_on"""
WINDOW = 3000
CANDIDATES = 4
# An episode that is less like all the others than this is wholly new.
UNLIKE = 0.35
NEVER_MERGED = 0


@dataclass
class Earlier:
    row: sqlite3.Row
    strength: float
    family: int | None
    gist: sameness.Gist | None = None


@dataclass
class Compared:
    episode: Earlier
    novelty: float
    # An earlier one that this one can take the place of.
    twin: Earlier | None = None


class Window:
    def __init__(self, db: Database, scale: Scale, last_id: int, zone: tzinfo) -> None:
        query = f"SELECT {COLUMNS} FROM episodes WHERE id <= ? ORDER BY id DESC LIMIT {WINDOW}"
        rows = db.execute(query, [last_id]).fetchall()[::-1]
        self._scale, self._zone = scale, zone
        self._voices: dict[tuple[object, ...], int] = {}
        self._episodes = [_earlier(row) for row in rows]
        self._points = scale.points(db, rows)
        latest = {row["family"]: row["id"] for row in rows}
        # Whose words each is; -1 once a later one has said the same.
        self._voice_of = np.array(
            [
                self._voice(row) if not row["family"] or latest[row["family"]] == row["id"] else -1
                for row in rows
            ],
            np.int64,
        )

    def take_in(self, rows: Sequence[sqlite3.Row], points: Points) -> Vectors:
        """Returns how like each of `rows` is to all that is now in the window."""
        keep = WINDOW + len(rows)
        self._episodes = [*self._episodes, *map(_earlier, rows)][-keep:]
        self._voice_of = np.append(self._voice_of, [self._voice(row) for row in rows])[-keep:]
        self._points = self._points.joined(points, keep)
        return self._scale.between(points, self._points)

    def compare(self, db: Database, alike: Vectors) -> Iterator[Compared]:
        """Those just taken in, in order. The caller updates each before it takes the next."""
        for place, to_all in enumerate(alike, len(self._episodes) - len(alike)):
            same_voice = self._voice_of[:place] == self._voice_of[place]
            yield self._compare(db, self._episodes[place], np.where(same_voice, to_all[:place], 0))

    def _compare(self, db: Database, new: Earlier, alike: Vectors) -> Compared:
        near = np.flatnonzero(alike > NEAR_DUPLICATE)[::-1]
        for place in near[np.argsort(-alike[near].round(3), kind="stable")[:CANDIDATES]]:
            old, novelty = self._episodes[place], max(0.0, 1 - float(alike[place]))
            if self._gist(db, new) == self._gist(db, old):
                if old.row["at"] > new.row["at"] or NEVER_MERGED in (old.family, new.family):
                    return Compared(new, novelty)
                self._voice_of[place] = -1
                return Compared(new, novelty, old)
        # However near it is to another, it differs in a detail, and that may be the news.
        distance = (NEAR_DUPLICATE - float(alike.max(initial=0))) / (NEAR_DUPLICATE - UNLIKE)
        return Compared(new, importance.NEW + (1 - importance.NEW) * min(max(distance, 0), 1))

    def _gist(self, db: Database, episode: Earlier) -> sameness.Gist:
        episode.gist = episode.gist or sameness.gist(db, episode.row, self._zone)
        return episode.gist

    def _voice(self, row: sqlite3.Row) -> int:
        voice = row["speaker"], row["kind"], row["world"]
        return self._voices.setdefault(voice, len(self._voices))


def _earlier(row: sqlite3.Row) -> Earlier:
    # In a diary, the same words on another day are another entry.
    family = NEVER_MERGED if row["channel"] == "import" else row["family"]
    return Earlier(row, row["memory_strength"] + row["recall_count"], family)
