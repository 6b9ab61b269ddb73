"""The memory node's way to its stores: on worker threads, and noting what went wrong."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.settings import Settings
from aurora.memory import redating
from aurora.memory.bank import Bank
from aurora.memory.sessions import Sessions
from aurora.memory.strain import Strain

T = TypeVar("T")

# How long a command waits for the embedder, which the stack would have had loaded.
COMMAND_PATIENCE_S = 20.0


class Access:
    def __init__(self, settings: Settings, resident: bool) -> None:
        self.settings = settings
        self.resident = resident
        self.sessions = Sessions(settings, wait_s=1.0)
        # The one that the body last reported from.
        self.world = settings.body.world_name()
        self.problem: str | None = None
        self.strain = Strain()
        # Turns have a thread to themselves: they keep their order, and wait for no request.
        self.turn_worker = ThreadPoolExecutor(1, "turns")
        self._request_workers = ThreadPoolExecutor(2, "requests")
        self._is_closed = False

    async def on(
        self, session: str, work: Callable[[Bank], T], worker: ThreadPoolExecutor | None = None
    ) -> T:
        done = self.start(lambda: self.with_bank(session, work), worker)
        try:
            return await done
        except BadInput:
            raise
        except AuroraError as error:
            self.problem = str(error)
            raise

    def start(
        self, work: Callable[[], T], worker: ThreadPoolExecutor | None = None
    ) -> asyncio.Future[T]:
        if self._is_closed:
            raise AuroraError("The memory is shutting down.")
        # Through the loop, so that a rehearsal's clock waits for it.
        return asyncio.get_running_loop().run_in_executor(worker or self._request_workers, work)

    def with_bank(self, session: str, work: Callable[[Bank], T]) -> T:
        with self.sessions.use(session) as bank:
            bank.strain = self.strain.cause()
            if self.settings.memory.redate:
                # A full disk must not stop a request that only reads.
                with suppress(AuroraError):
                    redating.keep_up(bank.store, redating.read_clock())
            return work(bank)

    def patience(self, bank: Bank) -> float:
        """How long a question may wait for its vector."""
        if not self.resident:
            bank.indexer.flush(COMMAND_PATIENCE_S)
        return self.settings.embedder.deadline_s

    def index_soon(self, bank: Bank) -> None:
        """A command leaves the embedding to whoever opens the store next."""
        if self.resident:
            bank.indexer.wake()

    def close(self) -> None:
        self._is_closed = True
        self.turn_worker.shutdown()
        self._request_workers.shutdown(wait=False, cancel_futures=True)
        self.sessions.close()
