"""Pausing, resuming, cancelling and listing missions in chat."""

import re

from aurora.agency.missions.desk import Desk
from aurora.agency.missions.executive import Run
from aurora.agency.missions.logbook import HELD
from aurora.agency.obeying.questions import is_consent, is_refusal
from aurora.agency.skills.library import Library
from aurora.agency.steering import clock
from aurora.agency.tools.faculties import Faculties
from aurora.agency.understanding.wording import plain
from aurora.contracts import afar
from aurora.contracts.chat import UserInput
from aurora.contracts.missions import Asker, Schedule, Which
from aurora.contracts.text import listed

# For this long after a mission was held, a bare "yes" or "go on" is about it.
FRESH_S = 120.0

_COMMAND = re.compile(
    r"(?P<verb>pause|suspend|resume|unpause|continue|carry on|go on|cancel|abort|drop|end|stop"
    r"|delete|remove|unschedule)(?: with)?(?: (?:the|your|my|that|this|all))*(?: (?P<what>.+))?"
)
_ANY = re.compile(r"(?:current |paused )?(?:missions?|job|task)")
_LISTS = {
    "skills": r"(?:what|which) skills (?:do you (?:have|know)|have you (?:got|learn\w+))"
    r"|(?:list|show(?: me)?|what are) (?:your|the) skills",
    "missions": r"(?:list|show(?: me)?|what are|whats|what is) (?:your|the|my) "
    r"(?:missions?|schedules?)"
    r"|what(?:s| is| do you have) scheduled|(?:what|which|any) missions.*|mission status"
    r"|hows (?:the|your) mission(?: going)?|how is (?:the|your) mission going",
}


class Control:
    def __init__(self, desk: Desk, faculties: Faculties) -> None:
        self._desk, self._executive, self._scheduler = desk, desk.executive, desk.scheduler
        self._faculties = faculties

    def answer(self, turn: UserInput, words: str) -> str | None:
        if re.fullmatch(_LISTS["skills"], words):
            library = Library(self._desk.shed.workspace_of(Asker()))
            return f"My skills are {listed(sorted(library))}."
        if re.fullmatch(_LISTS["missions"], words):
            return self._overview()
        runs = self._executive.chosen(Which())
        fresh = [run for run in runs if self._is_fresh(run, turn)]
        if (asking := [run for run in fresh if run.mission.awaits_approval]) and is_refusal(words):
            self._executive.cancel(asking[-1:])
            return "All right, I won't."
        barred = afar.why_not_for(turn, self._faculties.settings.messaging)
        if asking and is_consent(words):
            return self._resume(asking[-1:], barred)
        if not (found := _COMMAND.fullmatch(words)):
            return None
        verb, what = found["verb"], found["what"] or ""
        is_any = bool(_ANY.fullmatch(what))
        if not what:
            chosen = runs if verb in ("resume", "unpause") else fresh
        else:
            chosen = runs if is_any else [run for run in runs if _is_called(what, *_names(run))]
        if not chosen and (schedules := self._schedules_called(what)):
            return self._change_schedule(verb, schedules, barred)
        if not (chosen or (is_any and "mission" in what)):
            return None
        if verb in ("pause", "suspend"):
            paused = self._executive.pause(chosen)
            return (
                'Paused. Say "resume" when I should go on.' if paused else "No mission is running."
            )
        if verb in ("resume", "unpause", "continue", "carry on", "go on"):
            return self._resume([run for run in chosen if run.mission.state in HELD][-1:], barred)
        return "All right." if self._executive.cancel(chosen) else "No mission is under way."

    def _is_fresh(self, run: Run, turn: UserInput) -> bool:
        is_here = (run.mission.session, run.mission.channel) == (turn.session, turn.channel)
        return is_here and run.mission.state in HELD and clock() - run.held_at <= FRESH_S

    def _resume(self, runs: list[Run], barred: str | None) -> str:
        if barred and any("move" in run.may for run in runs):
            return barred
        resumed = self._executive.resume(runs, Which())
        return f"I'm going on with “{resumed[0].goal}”." if resumed else "No mission is paused."

    def _schedules_called(self, what: str) -> list[Schedule]:
        schedules = self._scheduler.schedules()
        if re.fullmatch(r"schedules?|scheduled missions?|reminders?", what):
            return [s for s in schedules if "remind" not in what or "remind" in s.goal.lower()]
        called = {s.id: self._scheduler.assignment(s.id) for s in schedules}
        return [
            s for s in schedules if (a := called[s.id]) and _is_called(what, s.goal, a.skill, s.id)
        ]

    def _change_schedule(self, verb: str, schedules: list[Schedule], barred: str | None) -> str:
        if len(schedules) > 1:
            options = listed([f"{s.id} for “{s.goal}” {s.when}" for s in schedules], "or")
            return f'Which one? Say "{verb}" and {options}.'
        schedule = schedules[0]
        if verb in ("pause", "suspend", "resume", "unpause", "continue", "carry on", "go on"):
            pauses, asked = verb in ("pause", "suspend"), self._scheduler.assignment(schedule.id)
            if barred and not pauses and asked and "move" in asked.may:
                return barred
            paused = self._scheduler.set_paused(schedule.id, pauses).paused
            return f"“{schedule.goal}” is {'paused' if paused else f'due again {schedule.when}'}."
        self._scheduler.remove(schedule.id)
        return f"I'll no longer do “{schedule.goal}” {schedule.when}."

    def _overview(self) -> str:
        said = []
        for mission in (run.mission for run in self._executive.chosen(Which())):
            step = f", at the step “{mission.steps[-1].title}”" if mission.steps else ""
            said.append(f"“{mission.goal}” is {mission.state}{step}.")
        said = said or ["No mission is under way."]
        for schedule in self._scheduler.schedules():
            said.append(
                f"“{schedule.goal}” is {'paused' if schedule.paused else 'due'} {schedule.when}."
            )
        return " ".join(said)


def _names(run: Run) -> list[str]:
    return [run.mission.goal, run.mission.id, *run.mission.skills]


def _is_called(what: str, *names: str) -> bool:
    """By a whole name, or by the start of one: "the patrol"."""
    what = re.sub(r" (?:mission|schedule|skill)$", "", what)
    return bool(what) and any(f"{plain(name)} ".startswith(f"{what} ") for name in names)
