"""How alike episodes are: 0 if unrelated and 1 if the same, whichever embedder there is."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from aurora.memory import vectors
from aurora.memory.calibration import Calibration, unit
from aurora.memory.embedders.catalogue import Vectors
from aurora.memory.store import get_meta

# A cosine of 0.85 for MiniLM. bench/year.py prints what it is for the embedder in use.
NEAR_DUPLICATE = 0.836
WORD_DIMENSIONS = 256


class Points(NamedTuple):
    # All zeros for an episode that is not embedded.
    meanings: Vectors
    words: Vectors

    def joined(self, later: "Points", keep: int) -> "Points":
        return Points(*(np.vstack(both)[-keep:] for both in zip(self, later, strict=True)))


class Scale:
    """By meaning where both episodes are embedded, and else by their words."""

    def __init__(self, db: Database) -> None:
        self._dimensions, self.unrelated = 0, 0.0
        if saved := get_meta(db, "calibration"):
            statements = Calibration.from_bytes(saved).statements
            others = ~np.eye(len(statements), dtype=bool)
            self._dimensions = statements.shape[1]
            self.unrelated = float((statements @ statements.T)[others].mean())

    def points(self, db: Database, rows: Sequence[sqlite3.Row]) -> Points:
        """`rows` are in the order of their ids."""
        ids = [row["id"] for row in rows]
        meanings = np.zeros((len(rows), self._dimensions), np.float32)
        found, matrix = vectors.read(db, ids)
        if len(found) and matrix.shape[1] == self._dimensions:
            meanings[np.searchsorted(ids, found)] = matrix
        words = np.zeros((len(rows), WORD_DIMENSIONS), np.float32)
        for index, row in enumerate(rows):
            for term in set(row["terms"].split()):
                # The sign makes terms that share a dimension cancel out on average.
                code = zlib.crc32(term.encode())
                words[index, code % WORD_DIMENSIONS] += 1 if code >> 31 else -1
        return Points(meanings, unit(words))

    def between(self, some: Points, others: Points) -> Vectors:
        embedded = np.outer(some.meanings.any(axis=1), others.meanings.any(axis=1))
        alike = (some.meanings @ others.meanings.T - self.unrelated) / max(1 - self.unrelated, 1e-6)
        if not embedded.all():
            alike = np.where(embedded, alike, some.words @ others.words.T)
        return np.asarray(alike, np.float32)
