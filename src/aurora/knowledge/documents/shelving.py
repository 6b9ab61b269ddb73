"""Reads a file in a child process, and puts its passages into the memory as they come."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aurora.contracts import library
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.requests import Caller
from aurora.contracts.tasks import within
from aurora.contracts.uploads import Outcome
from aurora.contracts.worker import Worker
from aurora.knowledge.documents.kinds import checked_kind
from aurora.knowledge.documents.structure import Notes

ENGINE = "aurora.knowledge.documents.reading:Reading"
MEMORY_BYTES = 1_000_000_000
# For one batch of passages, so that a long document has no limit but a stuck one has.
PATIENCE_S = 180.0
IDLE_S = 20.0
DROP_WAIT_S = 5.0


def _unheeded(share_read: float) -> None:
    pass


class Shelver:
    """The child starts with the first file that must be read. Files take their turns."""

    def __init__(self, memory: Caller) -> None:
        self._memory = memory
        self._worker = Worker("Its reader", ENGINE, (MEMORY_BYTES,), IDLE_S)
        self._one_at_a_time = asyncio.Lock()

    async def __aenter__(self) -> "Shelver":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._worker.close()

    async def shelve(
        self,
        file: Path,
        draft: library.Draft,
        kind: str | None = None,
        on_progress: Callable[[float], None] = _unheeded,
    ) -> Outcome:
        """A bad file gives a failed outcome. Only a failure of the memory is raised.

        `kind` is one of `kinds.KINDS`' values, or "web" for the main text of an HTML page.
        By default the file's ending tells.
        """
        try:
            kind = checked_kind(file, kind)
            async with self._one_at_a_time:
                return await self._shelve(file.absolute(), draft, kind, on_progress)
        except BadInput as error:
            return Outcome(location=draft.location, state="failed", problem=str(error))

    async def _shelve(
        self, file: Path, draft: library.Draft, kind: str, on_progress: Callable[[float], None]
    ) -> Outcome:
        begun = await self._memory(library.BEGIN_DOCUMENT, draft)
        if begun.unchanged:
            return Outcome(
                location=draft.location,
                state="moved" if draft.moved_from else "unchanged",
                document=begun.unchanged,
                kept=begun.unchanged.passages,
            )
        of = library.OfDraft(id=begun.id, revision=begun.revision, session=draft.session)
        try:
            with self._worker.idleness.in_use():
                notes = await self._add_passages(file, kind, of, on_progress)
            ending = library.Ending(**dict(of), pages=notes.pages)
            shelved = await self._memory(library.FINISH_DOCUMENT, ending)
        except BaseException:
            with suppress(AuroraError):
                await within(DROP_WAIT_S, self._memory(library.DROP_DRAFT, of), "Dropping a draft")
            raise
        on_progress(1.0)
        return Outcome(
            location=draft.location,
            state="changed" if shelved.kept or shelved.removed else "added",
            problem=" ".join(notes.left_out) or None,
            **dict(shelved),
        )

    async def _add_passages(
        self, file: Path, kind: str, of: library.OfDraft, on_progress: Callable[[float], None]
    ) -> Notes:
        count = 0
        batch, notes = await self._read(file, kind)
        while batch:
            if count + len(batch) > library.MAX_PASSAGES:
                raise BadInput(f"It has over {library.MAX_PASSAGES:,} passages. Split it.")
            passages = library.Passages(**dict(of), first=count, passages=batch)
            await self._memory(library.ADD_PASSAGES, passages)
            count += len(batch)
            on_progress(notes.share_read)
            batch, notes = await self._read()
        return notes

    async def _read(self, *job: object) -> tuple[list[library.Passage], Notes]:
        try:
            batch, notes = await within(PATIENCE_S, self._worker(*job), "Reading a part of it")
        except AuroraError as error:
            raise BadInput(str(error)) from None
        finally:
            # Still at work, it is late or no longer wanted.
            if self._worker.is_busy:
                await self._worker.close()
        return batch, notes
