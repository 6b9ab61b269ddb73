"""A mission's steps as they happen: shown, saved, counted against the budget, and replayed."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

from aurora.agency import notebook
from aurora.agency.missions.record import Entry, Record, record_file
from aurora.agency.skills.runner import OutOfSteps
from aurora.agency.skills.telling import title
from aurora.agency.tools.faculties import Faculties
from aurora.agency.tools.tool import Tool
from aurora.contracts.errors import AuroraError, describe
from aurora.contracts.missions import Live, Mission, StepRecord
from aurora.contracts.tasks import within
from aurora.contracts.text import shorten
from aurora.contracts.tools import ToolResult

log = logging.getLogger(__name__)

HELD = ("paused", "waiting")
SHOWN_BYTES = 500
CUT_SHORT = "I was interrupted in that step, and can't tell how much of it was done."
CHANGED = "A skill or a fact changed while the mission was paused, so I can't go on with it."


class Logbook:
    def __init__(
        self, record: Record, faculties: Faculties, publish: Callable[[Mission], None]
    ) -> None:
        self.record = record
        # The call that is being made.
        self.tool: Tool | None = None
        self.after_step: Callable[[], None] = lambda: None
        self._faculties, self._publish = faculties, publish
        self._next = 0
        self._file = threading.Lock()
        self._is_closed = False

    @property
    def is_active(self) -> bool:
        mission = self.record.mission
        return not (mission.has_ended or mission.state in HELD)

    def show(self, state: Live, detail: str) -> None:
        """A tool's progress. One that is cancelled may run once more, and must not undo that."""
        if self.is_active:
            self.update(state=state, detail=detail)

    def update(self, **fields: Any) -> None:
        mission = self.record.mission
        if any(getattr(mission, name) != value for name, value in fields.items()):
            self.record.mission = mission.model_copy(update=fields)
            self._publish(self.record.mission)

    async def save(self) -> None:
        """Off the loop, because the intention that keeps her moving must go out on time."""
        await asyncio.to_thread(self._write)

    async def close(self) -> None:
        self._is_closed = True
        await self.save()

    def rewind(self) -> None:
        self._next = 0
        self.record.robot = self.record.robot or self._look_at_herself()

    def robot(self) -> dict[str, Any]:
        return self.record.entries[self._next - 1].robot if self._next else self.record.robot

    async def perform(
        self, tool: Tool, arguments: dict[str, Any], timeout_s: float | None
    ) -> ToolResult:
        entries, entry = self.record.entries, Entry(tool=tool.spec.name, arguments=arguments)
        if self._next == len(entries):
            self._begin(tool, entry)
        elif (entries[self._next].tool, entries[self._next].arguments) != (entry.tool, arguments):
            raise OutOfSteps(CHANGED)
        elif result := entries[self._next].result:
            self._next += 1
            return result
        elif not tool.repeatable:
            return await self._end(ToolResult(ok=False, text=CUT_SHORT))
        self.tool = tool
        try:
            await self.save()
            result = await within(timeout_s, self._faculties.use(tool, arguments), tool.spec.name)
        except Exception as error:
            result = ToolResult(ok=False, text=describe(error, log))
        finally:
            self.tool = None
        return await self._end(result)

    def abandon_step(self, why: str) -> None:
        entries = self.record.entries
        is_reached = self._next == len(entries) - 1 or self.record.mission.has_ended
        if entries and entries[-1].result is None and is_reached:
            self._note(ToolResult(ok=False, text=why))

    def _begin(self, tool: Tool, entry: Entry) -> None:
        mission = self.record.mission
        if len(mission.steps) >= mission.max_steps:
            raise OutOfSteps(f"I've used up the mission's budget of {mission.max_steps} steps.")
        self.record.entries.append(entry)
        shown = {
            key: value if len(str(value)) <= SHOWN_BYTES else shorten(str(value), SHOWN_BYTES)
            for key, value in entry.arguments.items()
        }
        step = StepRecord(
            tool=entry.tool, arguments=shown, title=title(tool, shown), at=self._faculties.now()
        )
        self.update(steps=[*mission.steps, step])

    async def _end(self, result: ToolResult) -> ToolResult:
        self._note(result)
        self.after_step()
        await self.save()
        return result

    def _note(self, result: ToolResult) -> None:
        entries, steps = self.record.entries, self.record.mission.steps
        entries[-1] = entries[-1].model_copy(
            update={"result": result, "robot": self._look_at_herself()}
        )
        self._next = len(entries)
        ended = {
            "state": "done" if result.ok else "failed",
            "text": shorten(result.text, SHOWN_BYTES),
            "cites": result.cites,
        }
        self.update(steps=[*steps[:-1], steps[-1].model_copy(update=ended)])

    def _look_at_herself(self) -> dict[str, Any]:
        state, outing = self._faculties.explorer.state(), self.record.outing
        now = self._faculties.now()
        robot = {"visited": [*outing.visited], "seen": [*outing.seen], "hour": now.hour}
        if state is None:
            return robot
        return robot | {
            "room": state.room or "",
            "x": state.pose.x,
            "y": state.pose.y,
            "battery": round(100 * state.energy),
            "plugged_in": state.plugged_in,
        }

    def _write(self) -> None:
        path = record_file(self.record.mission.id)
        # Read under the lock, so that a write that was held up cannot undo a later one.
        with self._file:
            if not self._is_closed:
                notebook.save(path, self.record)
                return
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise AuroraError(f"Cannot remove {path}: {error.strerror}.") from None
