"""Keeping a search to some episodes: by source, speaker, place and dates."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from aurora.contracts.operations import Question
from aurora.memory import episodic

# Of a named place.
NEAR_M = 1.5
# She still stood at a waypoint for so long after the last word of it, unless another followed.
LINGERS_MICROS = 120 * 10**6

_THERE = f"""(room = :place COLLATE NOCASE OR EXISTS (SELECT 1 FROM places
    WHERE places.map = spot.map AND places.name = :place
    AND (places.x - spot.x) * (places.x - spot.x) + (places.y - spot.y) * (places.y - spot.y)
        <= {NEAR_M**2}))"""
# A sighting is where the thing was. All else is where she stood.
_AT_THE_PLACE = f"""id IN (
    SELECT episode_id FROM stays AS spot WHERE {_THERE}
    UNION SELECT episodes.id FROM track AS spot CROSS JOIN episodes ON episodes.at >= spot.at
        AND episodes.at < min(spot.until + {LINGERS_MICROS}, coalesce(
            (SELECT min(at) FROM track WHERE world = :world AND at > spot.at), {episodic.LATEST}))
        WHERE spot.world = :world AND {_THERE}
        AND episodes.id NOT IN (SELECT episode_id FROM stays))"""


@dataclass(frozen=True)
class Filter:
    condition: str
    values: dict[str, Any]

    @classmethod
    def of(cls, asked: Question, world: str) -> "Filter | None":
        """None if it lets every episode through."""
        kinds = {"said", "seen"}.intersection(asked.sources)
        values = {
            "kind": kinds.pop() if len(kinds) == 1 else None,
            "speaker": asked.speaker,
            "place": asked.place and asked.place.strip().removeprefix("the "),
            "since": asked.since and episodic.to_micros(asked.since),
            "until": asked.until and episodic.to_micros(asked.until),
        }
        conditions = {
            "kind": "kind = :kind",
            "speaker": "speaker = :speaker COLLATE NOCASE",
            "place": _AT_THE_PLACE,
            "since": "at >= :since",
            "until": "at < :until",
        }
        used = [conditions[name] for name, value in values.items() if value is not None]
        return cls(" AND ".join(used), values | {"world": world}) if used else None

    def newest(self, db: Database, limit: int) -> list[int]:
        query = f"SELECT id FROM episodes WHERE {self.condition} ORDER BY id DESC LIMIT :limit"
        return [row[0] for row in db.execute(query, self.values | {"limit": limit})]

    def among(self, db: Database, ids: Iterable[int]) -> set[int]:
        query = f"""SELECT id FROM episodes
            WHERE id IN (SELECT value FROM json_each(:ids)) AND {self.condition}"""
        return {row[0] for row in db.execute(query, self.values | {"ids": json.dumps(list(ids))})}
