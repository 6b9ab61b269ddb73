"""What the facts and the summaries have to say about the episodes that a question found."""

from collections.abc import Sequence

from sqlite_utils import Database

from aurora.contracts.episodes import Hit
from aurora.memory.recall.query import Query
from aurora.memory.reflection.overview import overview
from aurora.memory.semantic import answers, sources
from aurora.memory.semantic.questions import question_in


def across(db: Database, query: Query, hits: Sequence[Hit], world: str) -> list[Hit]:
    if broad := overview(db, query, world):
        return sources.put_first(sources.as_hits(db, broad.ids), hits, "summary")
    question = question_in(query.text, query.now)
    if not (query.period or (question and question.is_of_the_past)):
        hits = sources.current_first(db, hits)
    finding = question and answers.find(db, question)
    return sources.put_first(sources.as_hits(db, finding.sources), hits) if finding else list(hits)
