"""Checks a whole file before any of it is stored. The records wait on the disk, not in memory."""

import json
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import tzinfo

from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.home import home
from aurora.contracts.operations import MAX_BATCH, Record
from aurora.contracts.times import DateOrder
from aurora.memory import episodic
from aurora.memory.transfer.batches import digest
from aurora.memory.transfer.rows import COLUMNS, DUMP_EXTRAS, Row, record_of

PROBLEMS_NAMED = 100
COLUMNS_NAMED = 20
# A quarter of the gateway's frame. A longer record goes alone, and still fits.
BATCH_CHARS = 500_000
# The names and defaults that a record gains on the wire.
RECORD_OVERHEAD = 200


class Staging:
    def __init__(self, zone: tzinfo, order: DateOrder | None) -> None:
        self.count = 0
        self.bad = 0
        self.problems: list[str] = []
        self.ignored_columns: set[str] = set()
        self._zone = zone
        self._order = order
        # It has no name, so that no crash can leave the text behind.
        self._records = tempfile.TemporaryFile("w+", encoding="utf-8", dir=home())  # noqa: SIM115
        self._twins = sqlite3.connect("")
        self._twins.execute(
            """CREATE TABLE twins (likeness, identity, occurrence, PRIMARY KEY (likeness, identity))
                WITHOUT ROWID"""
        )
        self._twins.execute(
            "CREATE INDEX latest ON twins (likeness, occurrence) WHERE occurrence > 1"
        )

    def add(self, row: Row) -> None:
        if len(self.ignored_columns) < COLUMNS_NAMED:
            self.ignored_columns |= row.fields.keys() - {*COLUMNS, DUMP_EXTRAS}
        try:
            record = record_of(row, self._zone, self._order)
        except BadInput as error:
            self.bad += 1
            if self.bad <= PROBLEMS_NAMED:
                self.problems.append(f"{row.place}: {error}")
            return
        try:
            if (occurrence := self._occurrence(record, row.fields.get("id"))) > 1:
                record = record.model_copy(update={"occurrence": occurrence})
            self._records.write(record.model_dump_json(exclude_defaults=True) + "\n")
        except (OSError, sqlite3.OperationalError) as error:
            raise AuroraError(
                f"Nothing was imported: there is no room to work ({error})."
            ) from None
        self.count += 1

    def batches(self) -> Iterator[list[Record]]:
        self._records.seek(0)
        batch: list[Record] = []
        chars = 0
        for line in self._records:
            size = len(json.dumps(line)) + RECORD_OVERHEAD
            if batch and (len(batch) == MAX_BATCH or chars + size > BATCH_CHARS):
                yield batch
                batch, chars = [], 0
            batch.append(Record.decode(line))
            chars += size
        if batch:
            yield batch

    def close(self) -> None:
        self._twins.close()
        self._records.close()

    def _occurrence(self, record: Record, row_id: object) -> int:
        """Counts rows that are alike but for an id, each of which is an episode of its own."""
        identity = [row_id, record.turn_id, record.world]
        if identity == [None] * 3:
            return 1
        micros = record.at and episodic.to_micros(record.at)
        key = digest(record.text, record.speaker, record.source_id, micros), digest(*identity)
        run = self._twins.execute
        if not run("SELECT 1 FROM twins WHERE likeness = ?", key[:1]).fetchone():
            occurrence = 1
        elif seen := run("SELECT * FROM twins WHERE (likeness, identity) = (?, ?)", key).fetchone():
            return int(seen[2])
        else:
            latest = "SELECT max(occurrence) FROM twins WHERE likeness = ? AND occurrence > 1"
            occurrence = (run(latest, key[:1]).fetchone()[0] or 1) + 1
        run("INSERT INTO twins VALUES (?, ?, ?)", [*key, occurrence])
        return occurrence
