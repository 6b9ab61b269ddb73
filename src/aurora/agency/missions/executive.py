"""The missions that are under way: starting, pausing, resuming and ending them."""

import asyncio
import logging
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from aurora.agency.missions.conduct import Conduct, NeedsApproval
from aurora.agency.missions.logbook import HELD, Logbook
from aurora.agency.missions.record import Record, count_outcomes, read_records
from aurora.agency.planning.planner import Plan
from aurora.agency.steering import clock
from aurora.agency.tools.registry import Toolshed
from aurora.contracts import afar, operations, topics
from aurora.contracts.body import BodyState, Stop
from aurora.contracts.bus import Bus
from aurora.contracts.errors import AuroraError, BadInput, describe
from aurora.contracts.events import Ended
from aurora.contracts.missions import (
    ASKING,
    REPORT_PREFIX,
    Assignment,
    Ending,
    Live,
    Mission,
    Verdict,
    Which,
)
from aurora.contracts.orders import is_stop
from aurora.contracts.payload import new_id
from aurora.contracts.tasks import Tasks
from aurora.contracts.text import shorten
from aurora.contracts.tools import Permission

log = logging.getLogger(__name__)

MAX_LIVE = 20
ID_CHARS = 8
REPORT_BYTES = 20_000
FILE_AGAIN_S = 30.0
RESTARTED = 'I was restarted, so I won\'t go on until you say "resume the mission".'
TAKEN_OVER = 'You gave me something else to do. Say "resume the mission" when I should go on.'


@dataclass(eq=False)
class Run:
    logbook: Logbook
    conduct: Conduct | None = None
    task: asyncio.Task[None] | None = None
    # It has ended, and has been filed and reported; or it waits for a person.
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    # Whoever waits for it gives its report as a reply, so it is neither filed nor reported.
    is_answer: bool = False
    is_finishing_step: bool = False
    held_at: float = -math.inf

    @property
    def record(self) -> Record:
        return self.logbook.record

    @property
    def mission(self) -> Mission:
        return self.record.mission

    @property
    def may(self) -> list[Permission]:
        return (self.record.plan or self.record.asked).may

    @property
    def is_active(self) -> bool:
        return self.logbook.is_active


class Executive:
    def __init__(self, bus: Bus, shed: Toolshed) -> None:
        self.runs: dict[str, Run] = {}
        self._bus, self._shed, self._faculties = bus, shed, shed.faculties
        self._wheels = asyncio.Lock()
        self._tasks = Tasks()
        self._was_latched = False
        for record in read_records():
            if not (record.mission.has_ended or record.mission.state in HELD):
                held = {"state": "waiting", "detail": RESTARTED}
                record.mission = record.mission.model_copy(update=held)
            self._adopt(record)
        self._faculties.explorer.on_takeover(self._on_takeover)
        bus.subscribe(topics.STOP, self._on_stop)
        bus.subscribe(topics.BODY_STATE, self._on_state)

    async def run(self, resident: bool) -> None:
        try:
            for run in list(self.runs.values()) if resident else ():
                if run.mission.has_ended:
                    self._tasks.start(self._file(run))
                elif run.mission.detail == RESTARTED:
                    self._tell(run, f"I hadn't finished “{run.mission.goal}”. {RESTARTED}")
                    await run.logbook.save()
            await asyncio.Event().wait()
        finally:
            await self._tasks.cancel()

    def start(
        self, asked: Assignment, schedule: str | None = None, approved: Plan | None = None
    ) -> Run:
        if len(self.runs) >= MAX_LIVE:
            raise BadInput(f"{MAX_LIVE} missions are under way or waiting. Cancel some first.")
        self._shed.workspace_of(asked)
        mission = self.new_mission(asked, schedule)
        run = self._adopt(
            Record(asked=asked, mission=mission, plan=approved, approved=bool(approved))
        )
        self._bus.publish(topics.MISSION, run.mission)
        self._launch(run)
        return run

    def new_mission(self, asked: Assignment, schedule: str | None = None) -> Mission:
        return Mission(
            id=new_id()[:ID_CHARS],
            goal=asked.goal.strip() or asked.skill,
            session=asked.session,
            channel=asked.channel,
            state="planning",
            max_steps=asked.max_steps or self._faculties.settings.missions.max_steps,
            began_at=self._faculties.now(),
            schedule=schedule,
        )

    def is_driving(self) -> bool:
        return self._wheels.locked()

    def chosen(self, which: Which) -> list[Run]:
        runs = [run for run in self.runs.values() if not run.mission.has_ended]
        return [run for run in runs if which.id in (None, run.mission.id)]

    def pause(self, runs: Iterable[Run], why: str = "") -> list[Mission]:
        return [self._hold(run, "paused", why) for run in list(runs) if run.is_active]

    def resume(self, runs: Iterable[Run], which: Which) -> list[Mission]:
        held = [run for run in runs if run.mission.state in HELD]
        for run in held:
            if denied := {*run.may} - {*which.may}:
                raise BadInput(f"To resume that needs leave to {min(denied)}.")
        for run in held:
            run.record.approved |= run.mission.awaits_approval
            run.logbook.update(state="running", detail="")
            self._launch(run)
        return [run.mission for run in held]

    def cancel(self, runs: Iterable[Run], why: str = "") -> list[Mission]:
        runs = [run for run in runs if not run.mission.has_ended]
        for run in runs:
            self._interrupt(run)
            self._end(run, "cancelled", f"I've cancelled “{run.mission.goal}”{why}.")
        return [run.mission for run in runs]

    def judge(self, verdict: Verdict) -> Mission:
        run = self.runs.get(verdict.id)
        if not (run and run.conduct and (awaited := run.conduct.verdict) and not awaited.done()):
            raise BadInput(f"No mission {verdict.id} waits for a verdict.")
        awaited.set_result(verdict)
        return run.mission

    def _adopt(self, record: Record) -> Run:
        def publish(mission: Mission) -> None:
            # Whoever hears of the end can rely on its being in the memory.
            if not mission.has_ended:
                self._bus.publish(topics.MISSION, mission)

        run = self.runs[record.mission.id] = Run(Logbook(record, self._faculties, publish))
        return run

    def _launch(self, run: Run) -> None:
        run.settled.clear()
        # Paused in a step that cannot be cut short, it has not stopped yet.
        if not (run.task and run.is_finishing_step):
            run.task = self._tasks.handle_of(self._conduct(run, run.task))
        run.is_finishing_step = False

    async def _conduct(self, run: Run, earlier: asyncio.Task[None] | None) -> None:
        await run.logbook.save()
        if earlier:
            await asyncio.wait([earlier])
        run.conduct = Conduct(run.logbook, self._shed, self._wheels)
        try:
            ending, report = await run.conduct.run()
        except NeedsApproval:
            question = f"{ASKING}{'; '.join(run.mission.plan)}?"
            self._hold(run, "waiting", question)
            self._tell(run, f'{question} Say "yes" or "no".')
            return
        except Exception as error:
            ending, report = "failed", describe(error, log)
        self._end(run, ending, report)

    def _hold(self, run: Run, state: Live, why: str) -> Mission:
        run.logbook.update(state=state, detail=why)
        run.held_at = clock()
        tool = run.logbook.tool
        # Cut short, such a step could not be taken up again.
        if tool and not (tool.repeatable or "move" in tool.spec.may):
            run.is_finishing_step = True
            run.logbook.after_step = lambda: self._interrupt(run) if run.is_finishing_step else None
        else:
            self._interrupt(run)
        self._tasks.start(run.logbook.save())
        run.settled.set()
        return run.mission

    def _interrupt(self, run: Run) -> None:
        run.is_finishing_step = False
        if run.task:
            run.task.cancel()

    def _end(self, run: Run, ending: Ending, report: str) -> None:
        mission, at = run.mission, self._faculties.now()
        if ending == "failed" and mission.steps and not run.is_answer:
            report = f"I couldn't finish “{mission.goal}”. {report}"
        report = shorten(report.strip() or "Done.", REPORT_BYTES)
        run.logbook.update(state=ending, detail="", report=report, ended_at=at)
        run.logbook.abandon_step("It was cut short.")
        run.settled.clear()
        met = dict(run.conduct.outcomes if run.conduct else ())
        endings: list[tuple[str, Ending]] = [
            (name, ending if name not in met else "succeeded" if met[name] else "failed")
            for name in mission.skills
            if name in met or (mission.steps and ending == "cancelled")
        ]
        count_outcomes(endings, at)
        self._tasks.start(self._file(run))

    async def _file(self, run: Run) -> None:
        """The owner hears of it at once, even if the memory cannot take it yet."""
        mission = run.mission
        turn_id = REPORT_PREFIX + mission.id + afar.SCHEDULED * bool(mission.schedule)
        await run.logbook.save()
        is_filed = run.is_answer or await self._filed(mission, turn_id)
        if not run.is_answer:
            self._faculties.tell(run.record.asked, mission.report, turn_id)
        if is_filed:
            await run.logbook.close()
        self._bus.publish(topics.MISSION, mission)
        run.settled.set()
        while not is_filed:
            await asyncio.sleep(FILE_AGAIN_S)
            if is_filed := await self._filed(mission, turn_id):
                await run.logbook.close()
        del self.runs[mission.id]

    async def _filed(self, mission: Mission, turn_id: str) -> bool:
        try:
            ended = Ended(session=mission.session, mission=mission, turn_id=turn_id)
            await self._faculties.memory(operations.FILE_MISSION, ended)
        except AuroraError as error:
            log.warning("cannot remember a mission yet: %s", error)
            return False
        return True

    def _tell(self, run: Run, words: str) -> None:
        self._faculties.tell(run.record.asked, words, afar.aside_id(bool(run.mission.schedule)))

    def _stop(self, why: str) -> None:
        self.cancel([run for run in self.runs.values() if run.is_active], why)

    def _on_takeover(self, is_a_stop: bool) -> None:
        if is_a_stop:
            self._stop(", because I was told to stop")
            return
        # Those behind it too, or the next would set off as soon as the order has ended.
        waiting = [run for run in self.runs.values() if run.is_active and _moves(run)]
        if any(run.conduct and run.conduct.has_wheels for run in waiting):
            self.pause(waiting, TAKEN_OVER)
            self._tell(waiting[0], f"I've paused “{waiting[0].mission.goal}”. {TAKEN_OVER}")

    def _on_stop(self, stop: Stop) -> None:
        if is_stop(stop.text, self._faculties.settings.persona.name):
            self._on_takeover(True)

    def _on_state(self, state: BodyState) -> None:
        if state.emergency_stop and not self._was_latched:
            self._stop(", because of the emergency stop")
        self._was_latched = state.emergency_stop


def _moves(run: Run) -> bool:
    return bool(run.record.plan and "move" in run.record.plan.may)
