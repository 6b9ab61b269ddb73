"""What Grace has in mind for one turn: the latest exchanges, and the memories that it recalls."""

from collections.abc import Callable, Sequence
from functools import partial

from aurora.contracts.chat import MemoryQuestion, TurnContext, UserInput
from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.text import shorten
from aurora.memory import evidence, judging, references, turns, working
from aurora.memory.bank import Bank
from aurora.memory.reflection.overview import QUOTED, overview
from aurora.memory.semantic import answers, conflict_dialogue, sources
from aurora.memory.semantic.questions import question_in

MAX_MEMORY_BYTES = 600
# By meaning alone, or for a message that asks nothing, a memory must be this relevant.
WORTH_SHOWING = 0.55
WORTH_READING = 0.4
CANDIDATES = 20
# The first question may come while the reader is still downloading.
READER_PATIENCE_S = 20.0

Recall = Callable[..., list[Hit]]


def turn_context(bank: Bank, turn: UserInput, world: str, deadline_s: float) -> TurnContext:
    settings = bank.settings.memory
    if about_a_conflict := conflict_dialogue.answer(bank.store, turn, bank.settings.persona.name):
        return about_a_conflict
    with bank.store.read() as db:
        before = turns.episode_of(db, turn.turn_id)
        exchanges = working.exchanges(db, settings, before)
    asked = evidence.standalone(turn.text, exchanges)
    recall = partial(bank.recall, world=world, before=before, deadline_s=deadline_s)
    if turn.speaker == OWNER and (known := _from_what_she_knows(bank, turn, asked, world)):
        return known
    # With no embedder, relevance is only the share of the question's words.
    least = WORTH_SHOWING if bank.indexer.ready else 0.01
    hits = _shortened(recall(asked, settings.recall_k, evidence_from=least))
    if not evidence.asks_memory(asked, hits):
        return TurnContext(turn=turn, exchanges=exchanges, memories=hits)

    if bank.indexer.ready and (reader := bank.reader.get(READER_PATIENCE_S)):
        hits = possible_answers(bank, asked, recall, WORTH_READING)
        found = judging.cases(asked, hits, reader, bank.indexer.likeness)
        choice = judging.choose(asked, found, judging.weights())
        hits = [choice.hit] if choice else []
        covering = hits if choice and choice.is_sure else []
    else:
        hits = [
            hit
            for hit in possible_answers(bank, asked, recall, least)
            if not evidence.defines_another(asked, hit)
        ][: settings.recall_k]
        covering = [hit for hit in hits if evidence.covers(asked, hit)]
    question = MemoryQuestion(text=asked, covering=[hit.id for hit in covering])
    return TurnContext(turn=turn, memories=hits, question=question)


def _from_what_she_knows(bank: Bank, turn: UserInput, asked: str, world: str) -> TurnContext | None:
    query = bank.parse(asked)
    question = question_in(asked, query.now)
    with bank.store.read() as db:
        if broad := overview(db, query, world):
            hits = sources.as_hits(db, broad.ids[:QUOTED])
            return TurnContext(turn=turn, answer=broad.words, memories=_shortened(hits))
        if not (finding := question and answers.find(db, question)):
            return None
        hits = sources.as_hits(db, finding.sources)
    return TurnContext(turn=turn, answer=finding.words, memories=_shortened(hits))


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


def _shortened(hits: Sequence[Hit]) -> list[Hit]:
    return [hit.model_copy(update={"text": shorten(hit.text, MAX_MEMORY_BYTES)}) for hit in hits]
