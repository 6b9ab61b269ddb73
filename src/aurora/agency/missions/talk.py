"""Missions in chat: starting, teaching and scheduling them. Chat that is no order passes by."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from aurora.agency import intents
from aurora.agency.missions import control, teaching
from aurora.agency.missions.desk import Desk
from aurora.agency.missions.teaching import Proposal
from aurora.agency.obeying.questions import is_consent, is_refusal
from aurora.agency.planning import cues
from aurora.agency.planning.mentions import Names
from aurora.agency.planning.phrases import by_phrase
from aurora.agency.planning.planner import Plan, Planner, names_known
from aurora.agency.planning.timetable import parse_when, split_time
from aurora.agency.skills import rehearsing
from aurora.agency.skills.checking import Repertoire
from aurora.agency.skills.library import Library
from aurora.agency.skills.reading import plan_as_skill
from aurora.agency.skills.telling import in_words
from aurora.agency.tools import doors
from aurora.agency.tools.faculties import Faculties
from aurora.agency.understanding.gazetteer import Gazetteer
from aurora.agency.understanding.remarks import REPORTED
from aurora.contracts import afar
from aurora.contracts.chat import UserInput
from aurora.contracts.episodes import OWNER
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.missions import MAX_GOAL_CHARS, Asker, Assignment
from aurora.contracts.tasks import happens
from aurora.contracts.text import capitalised

PROPOSAL_STANDS_S = 600.0
# A mission that neither moves nor takes longer than this is answered in the reply.
ANSWER_S = 3.0
MAX_PROPOSALS = 200
OVERTAKEN = "I've let that go, because of what you said after it."

_ORDER = re.compile(
    r"(?:go|head|drive|find|look (?:for|in)|search|locate|hunt|track down|patrol|check|inspect"
    r"|see (?:if|whether)|visit|map|sweep|do (?:a|an|the|your)|run|start|give me|remind|wait"
    r"|research (?:my|our|the|wh\w+|how))\b"
)
# A plain order would only drive there, or wander off, and tell nothing.
_ASKS_FOR_A_REPORT = re.compile(r"(?:go (?:and )?)?(?:patrol|map|check|inspect|find|look for)\b")
_DOOR_QUESTION = re.compile(r"is the .*door (?:still )?(?:open|closed|shut)")
_TOLD_TO_SAY = re.compile(r"\b(?:and|then) (?:say|shout)\b.*")
_EXPLICIT = re.compile(r"(?is)(?:(?:new|start a) )?mission\s*:\s*(.+)|your mission is to (.+)")
_REHEARSE = re.compile(r"(?:rehearse|practi[sc]e|simulate)(?: (?:it|that|this))?(?: first)?")
_SAVE = re.compile(
    r"(?:yes )?(?:save|keep|approved?|schedule)(?: (?:it|that))?|(?:looks|sounds) good"
)

Overtaken = Callable[[], bool]


class MissionTalk:
    def __init__(self, desk: Desk, faculties: Faculties, bare: Callable[[str], str]) -> None:
        self._desk, self._faculties, self._bare = desk, faculties, bare
        self._control = control.Control(desk, faculties)
        self._proposals: dict[tuple[str, str], tuple[Proposal, float]] = {}
        # Every message is compared with the skills, so their folders are read once a turn.
        self._library = lru_cache(maxsize=1)(lambda _: Library(desk.shed.workspace_of(Asker())))
        her = re.escape(faculties.settings.persona.name)
        self._address = re.compile(rf"(?i)\s*(?:(?:hey|hi|ok|okay|please|{her})\b[,:! ]*)*")

    def drop_questions(self) -> None:
        self._proposals.clear()

    def why_not_for(self, turn: UserInput) -> str | None:
        """Why this turn may not move her, now or later."""
        return afar.why_not_for(turn, self._faculties.settings.messaging)

    async def answer(self, turn: UserInput, places: Gazetteer, overtaken: Overtaken) -> str | None:
        """What comes before plain orders: replies, lessons, schedules and the owner's skills."""
        if turn.speaker != OWNER or len(turn.text) > MAX_GOAL_CHARS:
            return None
        words, text = self._bare(turn.text), self._without_address(turn.text)
        if said := await self._reply(turn, words, overtaken) or self._control.answer(turn, words):
            return said
        if teaching.offers_a_lesson(text):
            return teaching.HOW_TO_TEACH
        if explicit := _EXPLICIT.fullmatch(text):
            asked = self._with_leave(turn, explicit[1] or explicit[2], confirm=True)
            planned = self.why_not_for(turn) and await self._by_code(
                turn, split_time(asked.goal)[1]
            )
            if planned and (barred := self._barred(turn, planned[0])):
                return barred
            return (
                OVERTAKEN if overtaken() else (await self._desk.start(asked)).report or "I'm on it."
            )
        if lesson := teaching.lesson_in(text):
            return await self._learn(turn, *lesson, is_plain=not text.lower().startswith("when"))
        if (timed := split_time(text))[0]:
            return await self._schedule(turn, *timed)
        library = self._library(turn.turn_id)
        if rehearsed := re.fullmatch(r"(?:rehearse|practi[sc]e|simulate) (.+)", words):
            return await self._rehearse_by_name(turn, rehearsed[1], library)
        step = by_phrase(text, library, Names(places, [], self._faculties.settings.persona.name))
        if step and library.origins[next(iter(step))] != "shipped":
            return await self._begin(turn, text, overtaken)
        return None

    async def take(
        self, turn: UserInput, places: Gazetteer, overtaken: Overtaken, is_an_order: bool
    ) -> str | None:
        """A job that plain orders do not cover. `is_an_order` if they can read all its words."""
        if turn.speaker != OWNER or len(turn.text) > MAX_GOAL_CHARS:
            return None
        text = self._without_address(turn.text)
        names = Names(places, [], self._faculties.settings.persona.name)
        words = names.bare(text)
        if is_an_order and not _ASKS_FOR_A_REPORT.match(words):
            return None
        library = self._library(turn.turn_id)
        step, commands = by_phrase(text, library, names), bool(_ORDER.match(words))
        # "I have lost my way" fits a phrase, and "research shows that" another.
        if step and not commands and (any(step.values()) or cues.STATEMENT.match(words)):
            return None
        # These may be mere musing, so she asks first.
        is_if = bool(re.match(r"if (?:the .*door|your battery)\b", words))
        muses = is_if or (places.named and _DOOR_QUESTION.fullmatch(words))
        if not (step or commands or muses) or REPORTED.search(_TOLD_TO_SAY.sub("", words)):
            return None
        if (planned := await self._by_code(turn, text)) is None:
            return None
        plan, repertoire = planned
        if not ("move" in plan.may or plan.skills) or (is_if and "if" not in plan.steps[-1]):
            return None
        unknown = await self._unknown(plan) if commands else []
        if (unknown and not _is_search(plan, words)) or (is_an_order and plan.doubt):
            return None
        if muses or plan.doubt or unknown:
            question = f"Shall I {_told(plan, repertoire)}?"
            return self._barred(turn, plan) or self._propose(turn, Proposal(text, plan), question)
        return await self._begin(turn, text, overtaken)

    def _barred(self, turn: UserInput, plan: Plan) -> str | None:
        return self.why_not_for(turn) if "move" in plan.may else None

    def _with_leave(self, turn: UserInput, goal: str, confirm: bool = False) -> Assignment:
        """Its leave also binds the plans that are made later, by the model or for a schedule."""
        asked = _assignment(turn, goal, confirm)
        may = [leave for leave in asked.may if not (leave == "move" and self.why_not_for(turn))]
        return asked.model_copy(update={"may": may})

    def _without_address(self, text: str) -> str:
        found = self._address.match(text)
        return text[found.end() if found else 0 :].strip() or text

    async def _by_code(self, turn: UserInput, goal: str) -> tuple[Plan, Repertoire] | None:
        try:
            return await self._plan(turn, goal)
        except BadInput:
            return None

    async def _plan(self, turn: UserInput, goal: str) -> tuple[Plan, Repertoire]:
        asked = _assignment(turn, goal)
        repertoire = await self._desk.repertoire(asked)
        planner = Planner(self._faculties, repertoire, await names_known(self._faculties), asked)
        return planner.by_code(), repertoire

    async def _unknown(self, plan: Plan) -> list[str]:
        names = await names_known(self._faculties)
        return names.unknown_in(plan.steps)

    async def _reply(self, turn: UserInput, words: str, overtaken: Overtaken) -> str | None:
        if (asked := self._proposals.pop((turn.session, turn.channel), None)) is None:
            return None
        proposal, since = asked
        if is_refusal(words):
            return "All right, I won't."
        if _REHEARSE.fullmatch(words):
            return self._propose(turn, proposal, self._rehearse(turn, proposal.plan))
        if not (is_consent(words) or _SAVE.fullmatch(words)):
            return None
        if barred := self._barred(turn, proposal.plan):
            return barred
        if time.monotonic() - since > PROPOSAL_STANDS_S:
            return "That was a while ago, so I've done nothing. Please tell me again."
        if not (proposal.name or proposal.when):
            return await self._begin(turn, proposal.goal, overtaken, proposal.plan)
        asked_for, said = self._with_leave(turn, proposal.goal), []
        if proposal.name:
            Library(None).save(proposal.name, proposal.as_skill())
            asked_for = asked_for.model_copy(update={"skill": proposal.name})
            said.append(f"I've learnt it. Say “{proposal.name.replace('-', ' ')}” to start it.")
        if proposal.when:
            said.append(f"I'll do it {self._desk.scheduler.add(asked_for, proposal.when).when}.")
        return " ".join(said)

    async def _learn(self, turn: UserInput, name: str, steps: str, is_plain: bool) -> str | None:
        time_words, goal = split_time(steps)
        try:
            plan, repertoire = await self._plan(turn, goal)
        except BadInput as error:
            # "When I say soon, I mean it" is no lesson.
            return f"I haven't learnt that. {error}" if is_plain or self._is_order(goal) else None
        if name in plan.skills or name in repertoire.tools:
            return f"I already have something called “{name}”. Please choose another name."
        name = name or teaching.free_name(time_words, goal, repertoire.skills)
        when = parse_when(time_words, self._faculties.now()) if time_words else None
        return await self._read_back(turn, Proposal(goal, plan, name, when), repertoire)

    async def _schedule(self, turn: UserInput, time_words: str, goal: str) -> str | None:
        library = self._library(turn.turn_id)
        names = await names_known(self._faculties)
        is_skill = by_phrase(goal, library, names) and not cues.STATEMENT.match(names.bare(goal))
        if not (is_skill or self._is_order(goal)) or not (
            planned := await self._by_code(turn, goal)
        ):
            return None
        (plan, repertoire), when = planned, parse_when(time_words, self._faculties.now())
        is_one_skill = plan.planned_by == "skill" and len(plan.steps) == 1
        proposal = Proposal(goal, plan, when=when)
        if not (is_one_skill or when.once):
            proposal = replace(proposal, name=teaching.free_name(time_words, goal, library))
        return await self._read_back(turn, proposal, repertoire)

    def _is_order(self, goal: str) -> bool:
        words = Names(Gazetteer(), [], self._faculties.settings.persona.name).bare(goal)
        return bool(re.match(rf"(?:{cues.VERB}|if)\b", words)) and not REPORTED.match(words)

    async def _read_back(self, turn: UserInput, proposal: Proposal, repertoire: Repertoire) -> str:
        plan, name, when = proposal.plan, proposal.name, proposal.when
        if barred := self._barred(turn, plan):
            return barred
        lead = when.in_words(self._faculties.now()) if when else "when you ask for it"
        said = [f"{capitalised(lead)}, I'll {_told(plan, repertoire)}."]
        said += [f"{plan.doubt}."] * bool(plan.doubt)
        for unknown in await self._unknown(plan):
            is_door = re.search(r"\b(?:door|gate)$", unknown)
            said.append(doors.unknown(unknown) if is_door else f"I don't know “{unknown}” yet.")
        said += [f"That replaces the skill “{name}”."] * (name in repertoire.skills)
        said.append(f"Shall I keep that as the skill “{name}”?" if name else "Shall I?")
        said.append(
            'Say "yes" or "no"'
            + ', or "rehearse" to try it in simulation' * ("move" in plan.may)
            + "."
        )
        return self._propose(turn, proposal, " ".join(said))

    def _propose(self, turn: UserInput, proposal: Proposal, question: str) -> str:
        self._proposals[turn.session, turn.channel] = proposal, time.monotonic()
        if len(self._proposals) > MAX_PROPOSALS:
            del self._proposals[next(iter(self._proposals))]
        return question

    async def _rehearse_by_name(self, turn: UserInput, words: str, library: Library) -> str | None:
        step = by_phrase(words, library, await names_known(self._faculties))
        return self._rehearse(turn, (await self._plan(turn, words))[0]) if step else None

    def _rehearse(self, turn: UserInput, plan: Plan) -> str:
        asked = _assignment(turn, "a rehearsal")

        async def rehearse() -> None:
            try:
                words = rehearsing.in_words(await self._desk.rehearsal_of(plan, asked))
            except AuroraError as error:
                words = f"I couldn't rehearse that. {error}"
            standing = self._proposals.get((turn.session, turn.channel))
            if standing and standing[0].plan is plan:
                words += ' Say "yes" to go ahead with it, or "no".'
            self._faculties.tell(asked, words)

        self._desk.tasks.start(rehearse())
        return "I'm rehearsing it in simulation, without moving. I'll tell you how it goes."

    async def _begin(
        self, turn: UserInput, goal: str, overtaken: Overtaken, approved: Plan | None = None
    ) -> str:
        planned = await self._by_code(turn, goal)
        moves = planned and "move" in planned[0].may
        if planned and (barred := self._barred(turn, planned[0])):
            return barred
        if moves and (problem := intents.why_not_move(self._faculties.explorer.state())):
            return problem
        if overtaken():
            return OVERTAKEN
        executive = self._desk.executive
        is_busy = self._faculties.explorer.has_owners_order or executive.is_driving()
        run = executive.start(self._with_leave(turn, goal, confirm=True), approved=approved)
        run.is_answer = not moves
        try:
            if not moves and await happens(run.settled, ANSWER_S) and run.mission.has_ended:
                return run.mission.report
        finally:
            run.is_answer = run.is_answer and run.mission.has_ended
        if run.mission.has_ended and run.is_answer:
            return run.mission.report
        lead = "When I've done what I'm doing, I'll" if moves and is_busy else "I'll"
        return f"{lead} {_told(*planned)}." if planned else "I'm on it."


def _assignment(turn: UserInput, goal: str, confirm: bool = False) -> Assignment:
    return Assignment(goal=goal, session=turn.session, channel=turn.channel, confirm=confirm)


def _told(plan: Plan, repertoire: Repertoire) -> str:
    return ", then ".join(in_words(plan_as_skill(plan.steps), repertoire))


def _is_search(plan: Plan, words: str) -> bool:
    """For something of the owner's that she has never seen."""
    return plan.skills == ["find-object"] and not plan.doubt and bool(re.search(r"\bmy\b", words))
