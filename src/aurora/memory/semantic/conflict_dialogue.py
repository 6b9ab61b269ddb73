"""The question about a conflict in chat, and telling its answer from other talk."""

import re
import sqlite3

from sqlite_utils import Database

from aurora.contracts.chat import TurnContext, UserInput
from aurora.contracts.episodes import OWNER
from aurora.contracts.facts import Conflict, Keep
from aurora.contracts.terms import key_terms, terms
from aurora.memory import turns
from aurora.memory.cues import asks
from aurora.memory.semantic import conflicts, facts
from aurora.memory.semantic.sources import as_hits
from aurora.memory.store import Store

MAX_ANSWER_CHARS = 200

_YES = re.compile(r"\W*(?:yes|yeah|yep|yup|correct|indeed|right|that['’]?s right|it has)\b", re.I)
_NO = re.compile(r"\W*(?:no|nope|nah)\b(?! idea)|.*\b(?:hasn['’]?t|has not|didn['’]?t)\b", re.I)
_BOTH = re.compile(r"\b(?:both|two|another|as well|too)\b", re.I)
# They outweigh a yes or a no before them: "No, we moved".
_BY_SENSE: dict[Keep, str] = {
    "old": r"\b(?:first|old|earlier|typo|mistake|wrong)\b|(?:n['’]t|not) (?:mov|chang|switch)",
    "new": r"\b(?:second|new|latter|moved|changed|switched)\b",
}
_DENIED = re.compile(
    r"\b(?:not|left|quit) ([^,.;]+)|([^,.;]+) (?:is|was) (?:wrong|a typo|a mistake)", re.I
)
# They make a name an answer even after she has asked something else.
_POINTED = re.compile(r"\b(?:meant|right|correct|still)\b", re.I)
# All that an answer may hold besides the values.
_ANSWERING = frozenset(
    terms(
        """yes yeah yep yup no nope nah correct right wrong indeed sorry oops oh ok well please
        thanks mistake typo meant mean said still now actually definitely course one two both first
        second old new earlier latter another name called changed moved switched instead really
        left quit"""
    )
)


def answer(store: Store, turn: UserInput, robot: str) -> TurnContext | None:
    """Her question, if these words raised a conflict, or her thanks, if they settle one."""
    if turn.speaker != OWNER:
        return None
    with store.read() as db:
        if not (waiting := conflicts.pending(db)):
            return None
        episode_id = turns.episode_of(db, turn.turn_id)
        raised = [row for row in waiting if row["episode_id"] == episode_id and not row["asked_in"]]
        ruling = None if raised else _ruling(db, turn, waiting, robot)
    if not (raised or ruling):
        return None
    with store.write() as db:
        if ruling:
            return _settled(db, turn, *ruling)
        conflict = conflicts.as_conflict(db, raised[0])
        conflicts.note_asked(db, conflict.id, turn.turn_id)
        hits = as_hits(db, [conflict.old.sources[-1], conflict.new.sources[-1]])
        return TurnContext(turn=turn, answer=conflict.question, memories=hits)


def _settled(db: Database, turn: UserInput, conflict: Conflict, keep: Keep) -> TurnContext:
    conflicts.settle(db, conflict.id, keep)
    kept = {"old": [conflict.old], "new": [conflict.new], "both": [conflict.old, conflict.new]}[
        keep
    ]
    words = facts.statement(facts.row_of(db, kept[0].id), values=[fact.value for fact in kept])
    hits = as_hits(db, [fact.sources[-1] for fact in kept])
    return TurnContext(turn=turn, answer=f"Thank you. So {words}.", memories=hits)


def _ruling(
    db: Database, turn: UserInput, waiting: list[sqlite3.Row], robot: str
) -> tuple[Conflict, Keep] | None:
    if len(turn.text) > MAX_ANSWER_CHARS or asks(turn.text):
        return None
    last = turns.turn_before(db, turn)
    for row in (row for row in waiting if row["asked_in"]):
        is_next = last is not None and last["turn_id"] == row["asked_in"]
        if not is_next and last and "?" in last["reply"] and not _POINTED.search(turn.text):
            continue
        conflict = conflicts.as_conflict(db, row)
        if keep := _kept(turn.text, conflict, is_next, robot):
            return conflict, keep
    return None


def _kept(text: str, conflict: Conflict, is_next: bool, robot: str) -> Keep | None:
    """`is_next` if the question was the last thing that she said, so that a bare yes will do."""
    old, new = (set(key_terms(fact.value)) for fact in (conflict.old, conflict.new))
    if (
        set(key_terms(text))
        - _ANSWERING
        - old
        - new
        - set(terms(f"{robot} {conflict.new.relation}"))
    ):
        return None
    denied = set(terms(" ".join(map("".join, _DENIED.findall(text)))))
    said = set(terms(text)) - denied
    for_old = bool(said & (old - new) or denied & (new - old))
    for_new = bool(said & (new - old) or denied & (old - new))
    wants_both = _BOTH.search(text) or (for_old and for_new) or (_YES.match(text) and not for_old)
    if conflict.can_be_both and wants_both and (is_next or for_old or for_new):
        return "both"
    if for_old != for_new:
        return "old" if for_old else "new"
    if for_old or not is_next:
        return None
    by_sense = next(
        (keep for keep, words in _BY_SENSE.items() if re.search(words, text, re.I)), None
    )
    if by_sense or conflict.can_be_both:
        return by_sense
    return "old" if _NO.match(text) else "new" if _YES.match(text) else None
