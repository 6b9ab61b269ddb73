"""Reading a whole goal by code. What it cannot read is marked, and never dropped in silence."""

import re
from dataclasses import dataclass, field

from aurora.agency.planning import cues
from aurora.agency.planning.actions import FIND, MAP, PATROL, Action, Actions, Raw
from aurora.agency.planning.clauses import Clause, clauses_of
from aurora.agency.planning.conditions import Conditions, opposite
from aurora.agency.planning.dictation import dictated
from aurora.agency.planning.mentions import Marked, Names
from aurora.agency.planning.phrases import by_phrase
from aurora.agency.skills.library import Library
from aurora.agency.skills.step_reading import MAX_REPEATS
from aurora.agency.understanding import amounts, messages, wording
from aurora.agency.understanding.patterns.refusals import NO_ARMS
from aurora.contracts.errors import BadInput

# The key of a step that stands for a clause that code could not read.
UNREAD = "?"
MAX_CLAUSES = 40
NO_NEGATION = "I can't keep to “{}”. Tell me only what to do; `body.keep_out` sets where not to go."

_ELSE = re.compile(r"(?i)(?:otherwise|(?:or )?else|if not)\b[, ]*")
_REGARDLESS = re.compile(r"(?i)(?:either way|in any case|regardless|finally|lastly)\b[, ]*")
_TIMES = re.compile(rf"(?i),? \b(?:twice|(?P<count>{amounts.NUMBER}) times)(?: over)?$")
_MANUAL = re.compile(
    rf"(?:{cues.MANUAL}|turn (?:on|off)|turn(?= # (?:on|off)))\b(?= #| it| me| up)"
)
_WISH = re.compile(
    r"\b(?:want|need|like|love) (?:you|to know|an?|your|\S+ \w+ed)\b|\bneeds? (?:an?|\w+ing)\b"
    r"|\b(?:should|must|wonder\w*|(?:job|task|mission)\b.* is to|if you|as well|better)\b"
)
_ON_THE_WAY = re.compile(
    r"(?i)\b(?:on|along) (?:the|your) way(?: there)?\W*$|^on (?:the|your) way\b"
)
_ASKS_TO_BE_TOLD = re.compile(r"(?i)(?:tell|let|report|say)\b")
_AS_WELL = re.compile(r"\b(?:too|also|as well|next|after|needs?|wants?|youre (?:in|at))\b")
_CHARGE_ANYWAY = re.compile(r"(?:dont|do not|never) (?:let|run|go flat|die)\b")
_UNWANTED = re.compile(
    r"\b(?:no need|neednt|mustnt|shouldnt|(?:dont|do not|no longer) (?:want|need|have to))\b"
)
# As in "big day tomorrow". An order's verb would stand alone, or before one of these.
_NO_ORDER = re.compile(
    rf"(?!(?:{cues.VERB})\b)\w+ (?!(?:the|an?|my|our|your\w*|me|us|it|some|all|every\w*|to|up|out"
    r"|off|on|down|around|for|like|with|something|\w+ly|\d+)\b).+"
)
_NO_NEGATION = re.compile(r"\bor not\b|\bwhy not\b|\bnot (?:sure|where)\b")


@dataclass
class Read:
    steps: list[Raw] = field(default_factory=list)
    # Words that it passed over. With any, the steps are a guess.
    doubts: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    # Whether the goal held anything but orders.
    has_remarks: bool = False


def read_goal(goal: str, names: Names, library: Library) -> Read:
    """Raises `BadInput` for what she cannot do at all."""
    if step := by_phrase(goal, library, names) if not _has_many_parts(goal) else None:
        return Read([step])
    clauses = clauses_of(goal)
    if len(clauses) > MAX_CLAUSES:
        raise BadInput(f"A goal has at most {MAX_CLAUSES} parts.")
    read = _GoalReader(names, library).read(clauses)
    # Cutting and rewording must lose no place.
    kept = _rooms_in([clause.text for clause in clauses], names)
    read.doubts += sorted(_rooms_in(goal.splitlines(), names) - kept)
    return read


def _rooms_in(texts: list[str], names: Names) -> set[str]:
    mentions = (mention for text in texts for mention in names.mark(text).mentions)
    return {mention.name for mention in mentions if mention.kind in ("room", "named")}


def _has_many_parts(goal: str) -> bool:
    return bool(re.search(r"(?i)\bthen\b|[.;!?] \w", goal))


class _GoalReader:
    def __init__(self, names: Names, library: Library) -> None:
        self._names, self._library = names, library
        self._actions = Actions(names)
        self._conditions = Conditions(self._actions.thread)
        self._read = Read()
        self._hints: list[Raw] = []
        self._remarked: list[str] = []
        self._is_unwanted = False

    def read(self, clauses: list[Clause]) -> Read:
        read, branch = self._read, Raw()
        into = top = read.steps
        for clause in clauses:
            text = clause.text
            if branch and (found := _ELSE.match(text)):
                into, text = branch.setdefault("else", []), text[found.end() :]
            elif clause.is_condition:
                marked = self._names.mark(text)
                branch = {"if": self._conditions.read(marked, text, top), "then": []}
                self._actions.note(marked)
                top.append(branch)
                into = branch["then"]
                continue
            elif (found := _REGARDLESS.match(text)) or clause.opens_sentence:
                into, text = top, text[found.end() if found else 0 :]
            if text.strip():
                self._take(text, into)
        read.steps = self._with_hints([step for raw in top for step in _tidied(raw)])
        if self._is_unwanted and not read.steps:
            raise BadInput(NO_NEGATION.format(clauses[0].text))
        read.doubts += [name for name in self._remarked if name not in str(read.steps)]
        return read

    def _take(self, text: str, steps: list[Raw]) -> None:
        if (times := _TIMES.search(text)) and not re.match(r"(?i)(?:turn|spin|rotate)\D*$", text):
            again: list[Raw] = []
            self._take(text[: times.start()], again)
            if not again:
                again, steps[:] = steps[:], []
            if again:
                steps.append({"repeat": _count(times["count"] or "2"), "steps": again})
        elif step := by_phrase(text, self._library, self._names) or dictated(text):
            self._actions.note(self._names.mark(text))
            self._actions.thread.visiting = FIND if FIND in step else "go_to"
            self._read.doubts += self._may_be_a_place(step, text)
            _add(steps, step)
        elif (action := self._action(text, self._names.mark(text))) is not None:
            self._read.doubts += action.left_over
            last = [steps.pop()] if steps and action.steps and _ON_THE_WAY.search(text) else []
            is_report = _ASKS_TO_BE_TOLD.match(text)
            for step in (*action.steps, *last):
                if not (is_report and any(step.items() <= done.items() for done in steps)):
                    _add(steps, step)
            self._note_question(action, steps, text)
        else:
            self._read.unread.append(text)
            steps.append({UNREAD: text})

    def _may_be_a_place(self, step: Raw, text: str) -> list[str]:
        """ "Say dinner is ready in the hall" may tell where to say it."""
        marked = self._names.mark(text)
        if "say" not in step or re.search("[\"“‘]| '|remind", text) or not marked.mentions:
            return []
        is_open = re.search(r"(?<!\bis)(?<!\bare)(?<!\b[ia]m) (?:in|at) #$", marked.words)
        is_room = marked.mentions[-1].kind in ("room", "named")
        return [marked.mentions[-1].name] if is_open and is_room and not self._read.steps else []

    def _action(self, text: str, clause: Marked) -> Action | None:
        words = clause.words
        if cues.STATEMENT.match(words) or re.match(r"# (?:\w+ )?(?:is|are|ha\w+|was|s)\b", words):
            return self._remark(clause)
        has_a_subject = words.startswith("# ") and clause.mentions[0].kind == "unknown"
        if (has_a_subject and len(words.split()) > 2 and not words.startswith("# and ")) or (
            _CHARGE_ANYWAY.match(words) and not clause.mentions
        ):
            return self._remark(clause)
        self._refuse_if_beyond_her(text, clause)
        action = self._actions.read(clause)
        is_patrol = action and PATROL in action.steps[0] and cues.EXCEPT.search(words)
        if cues.NEGATION.search(_NO_NEGATION.sub("", words)) and not is_patrol:
            if action or clause.mentions:
                raise BadInput(NO_NEGATION.format(text))
            return Action([])
        # "Go and look" and "let me know" add nothing.
        is_idle = not clause.mentions and not clause.left_over(cues.INSPECT, cues.FIND)
        if action or is_idle:
            return action or Action([])
        is_remark = cues.REMARK.match(words) and not re.match(rf"(?:{cues.VERB})\b", words)
        is_opening = not self._read.steps and not clause.mentions and _NO_ORDER.fullmatch(words)
        return self._remark(clause) if is_remark or is_opening else None

    def _remark(self, clause: Marked) -> Action:
        self._read.has_remarks = True
        if _UNWANTED.search(clause.words) and not cues.RUNS_OUT.search(clause.words):
            self._is_unwanted = True
            return Action([])
        if hint := self._actions.hint(clause):
            self._hints += hint.steps
        elif _WISH.search(clause.words) and (wish := self._actions.read(clause)):
            wish.left_over = clause.weighty(wish.left_over)
            return wish
        if _AS_WELL.search(clause.words) and not hint:
            self._remarked += [m.name for m in clause.mentions if m.kind != "unknown"]
        return Action([])

    def _refuse_if_beyond_her(self, text: str, clause: Marked) -> None:
        is_charging = cues.CHARGE.search(clause.words) or re.search(r"\.\w|\bfiles?\b", text)
        is_hers = is_charging or cues.REPORT.search(clause.words) or cues.MAP.search(clause.words)
        if _MANUAL.match(clause.words.removeprefix("go ")) and not is_hers:
            raise BadInput(NO_ARMS)
        tokens = wording.tokens(text, self._names.her_name)
        reading = messages.read(tokens, self._names.places, False) if len(tokens) < 20 else None
        for command in reading.commands if reading else ():
            if command.kind == "impossible" and re.search(r"stairs|follow|speed", command.words):
                raise BadInput(command.words)

    def _note_question(self, action: Action, steps: list[Raw], text: str) -> None:
        if action.asks_about:
            self._conditions.latest = self._conditions.seeing(action.asks_about, steps[-1])
        elif action.steps and "check_door" in action.steps[-1]:
            self._conditions.ask_of_door(steps[-1], text)

    def _with_hints(self, steps: list[Raw]) -> list[Raw]:
        """With something lost, "look everywhere" is a search."""
        searches = [hint for hint in self._hints if FIND in hint or MAP in hint]
        is_vague = all(step in ({PATROL: None}, {MAP: None}, {"look": None}) for step in steps)
        if searches and is_vague:
            return searches[:1]
        return self._hints[:1] + steps if all(UNREAD in step for step in steps) else steps


def _add(steps: list[Raw], step: Raw) -> None:
    """People say one thing in two ways: "the mop is lost, track it down"."""
    (name, given), last = next(iter(step.items())), steps[-1] if steps else {}
    if name in last and last[name] == given and name not in ("drive", "turn", "wait", "say"):
        return
    if name == FIND and last == {"go_to": given}:
        steps[-1] = step
    elif name == "look" and "go_to" in last:
        steps[-1] = {"inspect": last["go_to"]}
    elif name in ("inspect", "check_door") and last == {"go_to": given}:
        steps[-1] = step
    elif name == "inspect" and PATROL in last and last[PATROL] is None:
        steps[-1] = {PATROL: [given]}
    elif name == "inspect" and isinstance(last.get(PATROL), list):
        last[PATROL].append(given)
    elif name == PATROL and PATROL in last and not (given and last[PATROL]):
        last[PATROL] = given or last[PATROL]
    elif not (name == "look" and last.keys() & {"inspect", "check_door", PATROL, FIND, MAP}):
        steps.append(step)


def _tidied(step: Raw) -> list[Raw]:
    """A branch may have nothing to do, as in "if it is, stay there"."""
    if "if" not in step or step["then"]:
        return [{key: value for key, value in step.items() if key != "else" or value}]
    return [{"if": opposite(step["if"]), "then": step["else"]}] if step.get("else") else []


def _count(words: str) -> int:
    if not abs(count := amounts.number(words.lower())) <= MAX_REPEATS:
        raise BadInput(f"I repeat something at most {MAX_REPEATS} times.")
    return round(count)
