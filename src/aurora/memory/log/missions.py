"""The records of ended missions. Each hangs on its report's episode, and goes when that does."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from pydantic import JsonValue
from sqlite_utils import Database

from aurora.contracts.missions import Mission
from aurora.memory import episodic

# Once a reply holds this much, older missions come without their plans and steps.
REPLY_CHARS = 500_000

_WITH_REPORTS = "SELECT missions.*, at, text FROM missions JOIN episodes ON id = episode_id"


def latest(db: Database, limit: int) -> list[Mission]:
    """Newest first."""
    found: list[Mission] = []
    size = 0
    for row in db.execute(f"{_WITH_REPORTS} ORDER BY episode_id DESC LIMIT ?", [limit]):
        size += len(row["record"]) + len(row["text"])
        mission = as_mission(row)
        is_whole = size <= REPLY_CHARS or not found
        found.append(mission if is_whole else mission.model_copy(update={"plan": [], "steps": []}))
    return found


def as_mission(row: sqlite3.Row) -> Mission:
    """When a wrong clock is set, the episode moves, and the record's times move with it."""
    mission = Mission.decode(row["record"])
    moved = timedelta(microseconds=row["at"] - row["dated"])
    steps = [step.model_copy(update={"at": step.at + moved}) for step in mission.steps]
    times = {"began_at": mission.began_at + moved, "ended_at": episodic.from_micros(row["at"])}
    return mission.model_copy(update={"report": row["text"], "steps": steps, **times})


def citing(db: Database, ids: Iterable[int]) -> set[int]:
    """The reports of the missions that drew on any of these episodes."""
    found = db.execute(
        """SELECT reply_id FROM citations JOIN missions ON missions.episode_id = reply_id
            WHERE citations.episode_id IN (SELECT value FROM json_each(?))""",
        [json.dumps(list(ids))],
    )
    return {row[0] for row in found}


def texts(
    db: Database, since: datetime | None, until: datetime | None
) -> Iterator[tuple[int, str]]:
    """For each mission that ran in a period: its report's id, with each text in its record."""
    # A copy that the owner keeps is read in the format that it has.
    if not db["missions"].exists():
        return
    start, end = episodic.span(since, until)
    for row in db.execute(f"{_WITH_REPORTS} WHERE at >= ? AND at - lead < ?", [start, end]):
        mission = Mission.decode(row["record"])
        said = [mission.goal, mission.detail, *mission.plan, *mission.skills]
        for step in mission.steps:
            said += [step.title, step.text, *leaves(list(step.arguments.values()))]
        yield from ((row["episode_id"], text) for text in dict.fromkeys(said))


def leaves(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            yield from leaves(item)
    elif value is not None:
        yield str(value)
