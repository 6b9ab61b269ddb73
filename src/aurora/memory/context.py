"""What Grace has in mind for one turn: the latest exchanges, and the memories that it recalls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from aurora.contracts.chat import MemoryQuestion, TurnContext, UserInput
from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.quoting import quotation
from aurora.contracts.terms import key_terms, terms
from aurora.contracts.text import shorten
from aurora.memory import (
    episodic,
    evidence,
    judging,
    knowing,
    references,
    revisions,
    turns,
    working,
)
from aurora.memory.bank import Bank
from aurora.memory.knowing import Known, Search
from aurora.memory.semantic import conflict_dialogue, lookup, sources
from aurora.memory.semantic.questions import Question, question_in

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader

MAX_MEMORY_BYTES = 600
# By meaning alone, or for a message that asks nothing, a memory must be this relevant.
WORTH_SHOWING = 0.55
WORTH_READING = 0.4
CANDIDATES = 20

Recall = Callable[..., list[Hit]]


def turn_context(bank: Bank, turn: UserInput, world: str, deadline_s: float) -> TurnContext:
    settings = bank.settings
    if about_a_conflict := conflict_dialogue.answer(bank.store, turn, settings.persona.name):
        return about_a_conflict
    with bank.store.read() as db:
        before = turns.episode_of(db, turn.turn_id)
        exchanges = working.exchanges(db, working.limits(settings.memory, bank.strain), before)
    asked = evidence.standalone(turn.text, exchanges)
    recall = partial(bank.recall, world=world, before=before, deadline_s=deadline_s)
    # With no embedder, relevance is only the share of the question's words.
    least = WORTH_SHOWING if bank.indexer.ready else 0.01
    search = partial(possible_answers, bank, recall=recall, least=min(least, WORTH_READING))
    question = question_in(asked, episodic.now().astimezone(settings.owner.zone()))

    known = knowing.of_a_period(bank, asked, world)
    if question and turn.speaker == OWNER and not known:
        known = knowing.of_a_fact(bank, question, turn.turn_id, search)
        known = known or _as_it_was(bank, question, search)
    if known:
        return TurnContext(turn=turn, answer=known.words, memories=_shortened(known.memories))

    wants_the_past = bool(question and question.is_of_the_past)
    hits = _shortened(recall(asked, settings.memory.recall_k, evidence_from=least))
    if not evidence.asks_memory(asked, hits):
        hits = hits if wants_the_past else _without_outdated(bank, asked, hits)
        return TurnContext(turn=turn, exchanges=exchanges, memories=hits)

    if question and not wants_the_past:
        with bank.store.read() as db:
            asked = lookup.by_name(db, question) or asked
    if reader := bank.ready_reader():
        hits = search(asked)
        choice = _judged(bank, asked, hits, reader, wants_the_past)
        if choice and choice.is_sure and not wants_the_past:
            later = revisions.latest(asked, choice.hit, choice.hit.span or "", hits, reader)
            if later and later.is_sure:
                words = quotation(later.hit, settings.owner.zone())
                return TurnContext(turn=turn, answer=words, memories=[later.hit])
        hits = [choice.hit] if choice else []
        covering = hits if choice and choice.is_sure else []
    else:
        hits = possible_answers(bank, asked, recall, least)
        hits = [hit for hit in hits if not evidence.defines_another(asked, hit)]
        hits = hits if wants_the_past else _without_outdated(bank, asked, hits)
        hits = hits[: settings.memory.recall_k]
        covering = [hit for hit in hits if evidence.covers(asked, hit)]
    resolved = MemoryQuestion(text=asked, covering=[hit.id for hit in covering])
    return TurnContext(turn=turn, memories=hits, question=resolved)


def _judged(
    bank: Bank, asked: str, hits: Sequence[Hit], reader: "Reader", of_the_past: bool
) -> judging.Choice | None:
    found = judging.cases(asked, hits, reader, bank.indexer.likeness)
    current = [case for case in found if of_the_past or _without_outdated(bank, asked, [case.hit])]
    return judging.choose(asked, current, judging.weights())


def possible_answers(bank: Bank, question: str, recall: Recall, least: float) -> list[Hit]:
    with bank.store.read() as db:
        known = references.aliases(db, question)
    found = recall(references.with_names(question, known), CANDIDATES, evidence_from=least)
    with bank.store.read() as db:
        hits = [
            hit.model_copy(update={"spelled_out": references.spelled_out(db, hit, known)})
            for hit in _shortened(found)
        ]
    return [hit for hit in hits if evidence.could_answer(question, hit)]


def _as_it_was(bank: Bank, question: Question, search: Search) -> Known | None:
    """An earlier state that is no fact: a memory that answers, and that a later one revises."""
    if not question.is_of_the_past or not (reader := bank.ready_reader()):
        return None
    asked = question.in_the_present()
    hits = search(asked)
    changes = [hit for hit in hits if revisions.may_revise(hit)]
    if question.period:
        changes = [hit for hit in changes if hit.at >= question.period.end]
    if not changes:
        return None
    until = question.period.end if question.period else max(hit.at for hit in changes)
    choice = _judged(bank, asked, [hit for hit in hits if hit.at < until], reader, True)
    if choice and revisions.latest(asked, choice.hit, choice.hit.span or "", changes, reader):
        return Known(quotation(choice.hit, bank.settings.owner.zone()), [choice.hit])
    return None


def _without_outdated(bank: Bank, asked: str, hits: Sequence[Hit]) -> list[Hit]:
    """One stays if the owner has just named its old value, or its answer is another part of it."""
    with bank.store.read() as db:
        outdated = sources.outdated(db, [hit.id for hit in hits])

    def stays(hit: Hit) -> bool:
        old = set(key_terms(" ".join(outdated[hit.id].values)))
        return not old.isdisjoint(terms(asked)) or bool(
            hit.span and old.isdisjoint(terms(hit.span))
        )

    return [hit for hit in hits if hit.id not in outdated or stays(hit)]


def _shortened(hits: Sequence[Hit]) -> list[Hit]:
    return [hit.model_copy(update={"text": shorten(hit.text, MAX_MEMORY_BYTES)}) for hit in hits]
