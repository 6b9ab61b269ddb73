"""The memory node's answers to `aurora learn`."""

from collections.abc import Callable
from typing import Any

from sqlite_utils import Database

from aurora.contracts import learning
from aurora.contracts.episodes import GRACE, REAL_WORLD
from aurora.contracts.errors import BadInput
from aurora.contracts.learning import MAX_MATERIAL_CHARS, Material, MaterialQuery, Syllabus
from aurora.contracts.operations import Nothing
from aurora.contracts.requests import Operation
from aurora.memory import episodic
from aurora.memory.bank import Bank
from aurora.memory.cues import Cue
from aurora.memory.library import documents
from aurora.memory.teaching import syllabus


def _syllabus(bank: Bank, _: Nothing) -> Syllabus:
    bank.read_statements()
    with bank.store.read() as db:
        return syllabus.choose(db)


def _review(bank: Bank, _: Nothing) -> Nothing:
    bank.read_statements()
    # The guard looks before any transaction ends.
    with bank.store.write():
        return Nothing()


def _material(bank: Bank, asked: MaterialQuery) -> Material:
    bank.read_statements()
    texts: dict[int, str] = {}
    size = 0
    with bank.store.read() as db:
        for row_id, label, text in _rows(db, asked):
            texts[row_id] = f"{label}: {text}".removeprefix(": ")
            if (size := size + len(text)) > MAX_MATERIAL_CHARS:
                raise BadInput(
                    f"That is over {MAX_MATERIAL_CHARS:,} characters, too much to study."
                )
    if not texts:
        raise BadInput("She has nothing from there to study.")
    return Material(ids=[*texts], texts=[*texts.values()])


def _rows(db: Database, asked: MaterialQuery) -> Any:
    if asked.document:
        documents.row_of(db, asked.document)
        query = """SELECT id, heading, text FROM passages
            WHERE document_id = ? AND ordinal IS NOT NULL ORDER BY ordinal"""
        return db.execute(query, [asked.document])
    return db.execute(
        f"""SELECT id, speaker, text FROM episodes
            WHERE at >= ? AND at < ? AND (speaker != ? OR kind = 'seen') AND NOT cues & ?
            AND coalesce(world = ?, 1) AND NOT {syllabus.IS_OUTDATED.format("episodes.id")}
            ORDER BY at, id""",
        [
            *episodic.span(asked.since, asked.until),
            GRACE,
            Cue.SMALL_TALK.value,
            REAL_WORLD,
        ],
    )


HANDLERS: list[tuple[Operation[Any, Any], Callable[[Bank, Any], Any]]] = [
    (learning.SYLLABUS, _syllabus),
    (learning.REVIEW_ADAPTERS, _review),
    (learning.MATERIAL, _material),
]
