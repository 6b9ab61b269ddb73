"""The searches that one turn makes for an answer among the episodes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from aurora.contracts.episodes import Hit
from aurora.contracts.terms import key_terms, terms
from aurora.contracts.text import shorten
from aurora.memory import evidence, judging, references, revisions
from aurora.memory.bank import Bank
from aurora.memory.revisions import Answered, Revision
from aurora.memory.semantic import sources

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader

MAX_MEMORY_BYTES = 600
# By meaning alone, or for a message that asks nothing, a memory must be this relevant.
WORTH_SHOWING = 0.55
WORTH_READING = 0.4
# A change leaves much unsaid, so it is less like the question than what it changes.
WORTH_A_GLANCE = 0.15
CANDIDATES = 20


@dataclass(frozen=True)
class Search:
    bank: Bank
    # `Bank.recall`, kept to the turn's world and to what came before it.
    recall: Callable[..., list[Hit]]

    def relevant(self, text: str, k: int, least: float = WORTH_SHOWING) -> list[Hit]:
        # With no embedder, relevance is only the share of the question's words.
        return shortened(
            self.recall(text, k, evidence_from=least if self.bank.indexer.ready else 0.01)
        )

    def possible_answers(self, question: str, least: float = WORTH_READING) -> list[Hit]:
        return [
            hit
            for hit in self._spelled_out(question, least)
            if evidence.could_answer(question, hit)
        ]

    def cases(self, question: str, hits: Sequence[Hit], reader: "Reader") -> list[judging.Case]:
        return judging.cases(question, hits, reader, self.bank.indexer.likeness)

    def possible_revisions(self, old: Answered) -> list[Hit]:
        by_old_words = self.relevant(old.hit.text.rstrip(".!"), CANDIDATES, WORTH_A_GLANCE)
        hits = [*by_old_words, *self._spelled_out(old.question, WORTH_A_GLANCE)]
        told = f"{old.question} {old.hit.statement}"
        with self.bank.store.read() as db:
            later = revisions.later_words(old, hits)
            # A slip that was taken back, or a fact that was deleted, revises nothing.
            outdated = sources.outdated(db, [hit.id for hit in later])
            return [
                hit
                for hit in later
                if hit.id not in outdated
                and not sources.is_of_another(db, hit.id, old.hit.id, told)
            ]

    def revision(self, old: Answered, counts: Callable[[Hit], bool] = bool) -> Revision | None:
        if not (hits := list(filter(counts, self.possible_revisions(old)))):
            return None
        if (reader := self.bank.ready_reader()) is None:
            return revisions.by_words(old, hits)
        return revisions.latest(old, hits, reader, self.bank.indexer.likeness)

    def is_current(self, hit: Hit, asked: str) -> bool:
        """An outdated one counts if its old value was just named, or its answer is another part."""
        with self.bank.store.read() as db:
            outdated = sources.outdated(db, [hit.id]).get(hit.id)
        old = set(key_terms(" ".join(outdated.values))) if outdated else set()
        is_beside = bool(hit.span and old.isdisjoint(terms(hit.span)))
        return outdated is None or is_beside or not old.isdisjoint(terms(asked))

    def _spelled_out(self, question: str, least: float) -> list[Hit]:
        with self.bank.store.read() as db:
            known = references.aliases(db, question)
        found = self.relevant(references.with_names(question, known), CANDIDATES, least)
        with self.bank.store.read() as db:
            return [
                hit.model_copy(update={"spelled_out": references.spelled_out(db, hit, known)})
                for hit in found
            ]


def shortened(hits: Sequence[Hit]) -> list[Hit]:
    return [hit.model_copy(update={"text": shorten(hit.text, MAX_MEMORY_BYTES)}) for hit in hits]
