"""One mission from its goal to its ending: observe, plan, act, verify, and try again."""

import asyncio
import math
from contextlib import AsyncExitStack
from functools import partial

from aurora.agency import intents
from aurora.agency.missions import observing
from aurora.agency.missions.logbook import Logbook
from aurora.agency.planning.planner import Plan, Planner, names_known
from aurora.agency.skills.checking import Repertoire
from aurora.agency.skills.reading import plan_as_skill
from aurora.agency.skills.runner import OutOfSteps, Runner
from aurora.agency.skills.telling import in_words
from aurora.agency.tools.registry import Toolshed
from aurora.agency.tools.wheels import POLL_S
from aurora.contracts import afar
from aurora.contracts.errors import AuroraError
from aurora.contracts.missions import Ending, Verdict
from aurora.contracts.text import shorten
from aurora.contracts.tools import ToolResult

MAX_PLANS = 4
VERDICT_S = 900.0
NOTE_BYTES, NOTES_KEPT = 1200, 6
UNVERIFIED = "I can't confirm that this is what you asked for: {}."


class NeedsApproval(Exception):
    """The plan is a guess, and the asker wants to see it first."""


class Conduct:
    """One attempt. After a pause or a restart, a new one goes on from the logbook."""

    def __init__(self, logbook: Logbook, shed: Toolshed, wheels: asyncio.Lock) -> None:
        self.verdict: asyncio.Future[Verdict] | None = None
        # Whether each skill that ran to an end met its check.
        self.outcomes: list[tuple[str, bool]] = []
        self.has_wheels = False
        self._logbook, self._record = logbook, logbook.record
        self._shed, self._faculties, self._wheels = shed, shed.faculties, wheels

    async def run(self) -> tuple[Ending, str]:
        record, logbook, asked = self._record, self._logbook, self._record.asked
        is_scheduled = bool(record.mission.schedule)
        tools = await self._shed.registry(
            asked,
            record.outing,
            lambda words: self._faculties.tell(asked, words, afar.aside_id(is_scheduled)),
            logbook.show,
        )
        repertoire = Repertoire.of(tools, self._faculties.settings)
        async with AsyncExitStack() as held:
            while True:
                plan = record.plan = record.plan or await self._plan(repertoire)
                logbook.update(
                    planned_by=plan.planned_by,
                    skills=plan.skills,
                    plan=in_words(plan_as_skill(plan.steps), repertoire),
                )
                if asked.confirm and plan.doubt and plan.may and not record.approved:
                    raise NeedsApproval
                if "move" in plan.may and not self.has_wheels:
                    await self._take_wheels(held)
                result = await self._act(plan, repertoire)
                failure = await self._verify(plan, result)
                if not (failure or plan.has_more):
                    is_sure = asked.judged_by_caller or record.approved or not plan.doubt
                    if is_sure:
                        return "succeeded", result.text
                    return "unverified", f"{result.text} {UNVERIFIED.format(plan.doubt)}"
                if not self._try_again(plan, result, failure):
                    return "failed", record.failure

    async def _plan(self, repertoire: Repertoire) -> Plan:
        record, faculties = self._record, self._faculties
        self._logbook.update(state="planning", detail="")
        await self._faculties.wait_for_body()
        planner = Planner(faculties, repertoire, await names_known(faculties), record.asked)
        notes = await observing.notes(repertoire)
        if not record.tried:
            return await planner.plan(notes)
        try:
            plan = await planner.plan_again([*notes, *record.notes], record.may)
        except AuroraError as error:
            raise AuroraError(f"{record.failure} {error}".strip()) from None
        if plan.steps in record.tried:
            raise AuroraError(f"{record.failure} The model saw no other way.".strip())
        return plan

    async def _take_wheels(self, held: AsyncExitStack) -> None:
        explorer, outing = self._faculties.explorer, self._record.outing
        # Also for a schedule that was made while motion from afar was allowed.
        if barred := afar.why_not_from(
            self._record.asked.channel, self._faculties.settings.messaging
        ):
            raise AuroraError(barred)
        if self._wheels.locked() or explorer.has_owners_order:
            self._logbook.update(state="queued", detail="I'm busy with something else.")
        await held.enter_async_context(self._wheels)
        while explorer.has_owners_order:
            await asyncio.sleep(POLL_S)
        await self._faculties.wait_for_body()
        if problem := intents.why_not_move(state := explorer.state()):
            raise AuroraError(problem)
        self.has_wheels = True
        explorer.hold_still()
        if state and outing.start is None:
            outing.start, outing.map = state.pose, state.map_id

    async def _act(self, plan: Plan, repertoire: Repertoire) -> ToolResult:
        record, skill = self._record, plan_as_skill(plan.steps)
        # A skill may have been edited since the plan was made.
        if not repertoire.check(skill) <= {*plan.may}:
            raise AuroraError("A skill of this mission has changed what it may do.")
        self._logbook.update(state="running", detail="")
        self._logbook.rewind()
        values_of = partial(self._faculties.values_of, session=record.asked.session)
        runner = Runner(repertoire, self._logbook, values_of)
        try:
            return await runner.run(skill, {})
        except OutOfSteps as error:
            raise AuroraError(f"{record.failure} {error}".strip()) from None
        finally:
            self.outcomes += [outcome for outcome in runner.outcomes if outcome[0] in plan.skills]

    async def _verify(self, plan: Plan, result: ToolResult) -> str:
        """Why it has not succeeded."""
        if not result.ok:
            return result.text
        if plan.has_more or not self._record.asked.judged_by_caller:
            return ""
        verdict = self.verdict = asyncio.get_running_loop().create_future()
        self._logbook.update(state="verifying", detail="")
        try:
            await asyncio.wait([verdict], timeout=VERDICT_S)
        finally:
            self.verdict = None
        if not verdict.done():
            raise AuroraError(f"{result.text} The verify command's verdict never came.")
        if verdict.result().passed:
            return ""
        output = shorten(verdict.result().output.strip(), NOTE_BYTES)
        return f"{result.text} The verify command failed{f': {output}' if output else '.'}"

    def _try_again(self, plan: Plan, result: ToolResult, failure: str) -> bool:
        """Only the model can think of another way, and a skill's own failure is final."""
        record = self._record
        record.failure = failure or f"{result.text} The model never finished its plan."
        limit = min(MAX_PLANS if failure else math.inf, record.mission.max_steps)
        if (not result.ok and plan.planned_by != "model") or len(record.tried) + 1 >= limit:
            return False
        done = [
            shorten(f"{entry.tool} {entry.arguments} gave: {entry.result.text}", NOTE_BYTES)
            for entry in record.entries
            if entry.result
        ]
        done += [shorten(f"That did not work. {failure}", NOTE_BYTES)] * bool(failure)
        record.notes = [*record.notes, *done][-NOTES_KEPT:]
        record.may = record.may if record.tried else plan.may
        record.tried.append(plan.steps)
        record.plan, record.approved, record.robot, record.entries = None, False, {}, []
        return True
