"""The answers that code has from the facts and the summaries, with the words that they rest on."""

from collections.abc import Callable
from typing import NamedTuple

from aurora.contracts.episodes import Hit
from aurora.contracts.quoting import quotation
from aurora.memory import revisions
from aurora.memory.bank import Bank
from aurora.memory.reflection.overview import QUOTED, overview
from aurora.memory.revisions import Revision
from aurora.memory.semantic import answers, conflicts, facts, sources
from aurora.memory.semantic.answers import Finding
from aurora.memory.semantic.questions import Question
from aurora.memory.semantic.relations import kind_of

# The memories that could answer a question.
Search = Callable[[str], list[Hit]]


class Known(NamedTuple):
    words: str
    memories: list[Hit]


def of_a_period(bank: Bank, asked: str, world: str) -> Known | None:
    query = bank.parse(asked)
    with bank.store.read() as db:
        broad = overview(db, query, world)
        return broad and Known(broad.words, sources.as_hits(db, broad.ids[:QUOTED]))


def of_a_fact(bank: Bank, question: Question, turn_id: str, search: Search) -> Known | None:
    with bank.store.read() as db:
        finding = answers.find(db, question)
        # With no earlier version, the present one is the earlier if later words have revised it.
        present = finding or (
            question.before is not None and answers.find(db, Question(question.text))
        )
        if not present:
            return None
        memories = sources.as_hits(db, present.sources)
    revision = _revision(bank, question, present, memories[0], search)
    if finding is None:
        was = facts.statement(present.facts[-1], past=True)
        return Known(f"Before that, {was}.", memories) if revision else None
    if revision:
        told = quotation(revision.hit, bank.settings.owner.zone())
        words = (
            f"That has changed. {told}" if revision.is_sure else f"{finding.words} But o{told[1:]}"
        )
        return Known(words, [revision.hit, *memories])
    return Known(" ".join([finding.words, *_open_question(bank, finding, turn_id)]), memories)


def _revision(
    bank: Bank, question: Question, finding: Finding, source: Hit, search: Search
) -> Revision | None:
    if len(finding.facts) != 1 or kind_of((fact := finding.facts[0])["relation"]) == "many":
        return None
    if fact["superseded_by"]:
        return None
    hits = search(f"{question.text}?")
    with bank.store.read() as db:
        # What code has read as another fact is no revision of this one.
        hits = [hit for hit in hits if not sources.is_of_another(db, hit.id, fact, question.text)]
    if question.period:
        hits = [hit for hit in hits if hit.at < question.period.start]
    if not any(map(revisions.may_revise, hits)):
        return None
    base = source.model_copy(update={"spelled_out": facts.in_own_words(fact)})
    return revisions.latest(f"{question.text}?", base, fact["value"], hits, bank.ready_reader())


def _open_question(bank: Bank, finding: Finding, turn_id: str) -> list[str]:
    """A conflict that came from an import or the model is put when its fact is first used."""
    disputed = [row["id"] for row in finding.facts if row["rival"]]
    if not disputed:
        return []
    with bank.store.write() as db:
        for row in conflicts.pending(db, "id = ? AND asked_in IS NULL", disputed[-1]):
            conflicts.note_asked(db, row["id"], turn_id)
            return [conflicts.as_conflict(db, row).question]
    return []
