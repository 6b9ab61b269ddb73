"""The memory node: its upkeep and health, and who answers each request."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aurora.contracts import operations as ops
from aurora.contracts import topics
from aurora.contracts.bus import Bus
from aurora.contracts.commands import Comparison, Likeness, Utterance
from aurora.contracts.episodes import DEFAULT_SESSION, Episode
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.events import Ended, Filed, Log
from aurora.contracts.health import Health
from aurora.contracts.home import store_path
from aurora.contracts.missions import MissionQuery, Missions
from aurora.contracts.pictures import Keepsake, Kept
from aurora.contracts.requests import Args, Operation, Responder, Result
from aurora.contracts.settings import Settings
from aurora.contracts.spatial import Journal, Journalled
from aurora.contracts.tasks import Tasks
from aurora.memory import (
    episodic,
    joint_search,
    pictures,
    redating,
    reports,
    requests,
    session_files,
)
from aurora.memory.access import Access
from aurora.memory.backups.nightly import keep_backing_up
from aurora.memory.bank import Bank
from aurora.memory.examples import Examples
from aurora.memory.library import requests as library_requests
from aurora.memory.log import events, filing, missions
from aurora.memory.reflection.reflector import Reflector
from aurora.memory.semantic import requests as semantic_requests
from aurora.memory.spatial import journal, track
from aurora.memory.spatial import requests as spatial_requests
from aurora.memory.teaching import requests as teaching_requests
from aurora.memory.transfer import batches
from aurora.memory.turn_keeper import TurnKeeper

RETRY_S = 1.0


class MemoryService:
    """`resident` is the stack's node. Otherwise it serves one command, and loads what it must."""

    def __init__(self, bus: Bus, settings: Settings, resident: bool = True) -> None:
        self._access = Access(settings, resident)
        self.sessions = self._access.sessions
        self._bus = bus
        self._settings = settings
        self._tasks = Tasks()
        self._examples = Examples()
        self._clock: redating.Clock | None = None
        self._turns = TurnKeeper(bus, self._access, self._tasks)
        self._reflector = Reflector(bus, settings, self._access.with_bank)

        self._responder = Responder(bus, topics.MCC, topics.MCC_WITHIN_BRAIN)
        self._serve(ops.OPEN_TURN, self._turns.open_turn, self._access.turn_worker)
        self._serve(ops.CLOSE_TURN, self._turns.close_turn, self._access.turn_worker)
        self._serve(ops.JOURNAL, self._journal)
        self._serve(ops.KEEP_PICTURE, self._keep_picture)
        self._serve(ops.SET_CLOCK, self._set_clock)
        self._serve(ops.SEARCH, self._search)
        self._serve(ops.ADD, self._add)
        self._serve(ops.IMPORT, self._import)
        for operation, work in (
            *requests.HANDLERS,
            *spatial_requests.HANDLERS,
            *semantic_requests.HANDLERS,
            *library_requests.HANDLERS,
            *teaching_requests.HANDLERS,
            *self._reflector.handlers(),
        ):
            self._serve(operation, work)
        self._responder.handle(ops.REFLECT, self._reflector.reflect)
        self._serve(ops.HISTORY, reports.history)
        self._serve(ops.LIKENESS, self._likeness)
        self._serve(ops.NEAREST, self._nearest)
        self._serve(ops.FILE_MISSION, self._file_mission)
        self._serve(ops.PAST_MISSIONS, self._past_missions, if_no_store=Missions(missions=[]))
        self._serve(ops.LOG, events.log, if_no_store=Log(events=[]))
        self._responder.handle(ops.REMOVE_SESSION, self._remove_session)
        bus.subscribe(topics.HEALTH, self._access.strain.hear)

    async def run(self) -> None:
        if resident := self._access.resident:
            self._tasks.start(keep_backing_up(self._settings))
            self._tasks.start(self._reflector.keep_to_schedule())
        try:
            while True:
                is_shut = resident and DEFAULT_SESSION not in self.sessions.open
                if self._access.problem or is_shut:
                    await self._recover()
                await asyncio.sleep(RETRY_S)
                if resident and (bank := self.sessions.open.get(DEFAULT_SESSION)):
                    self._examples.prepare(bank)
                if resident and self._settings.memory.redate:
                    await self._follow_clock()
        finally:
            await self._tasks.cancel()
            self._access.close()

    def health(self) -> Health:
        bank = self.sessions.open.get(DEFAULT_SESSION)
        if self._access.problem:
            return Health(node="mcc", level="error", message=self._access.problem)
        if bank is None:
            return Health(node="mcc", level="warn", message="Opening the memory.")
        details = {"embedder": bank.indexer.model, "home": str(bank.store.path.parent)}
        details |= self._turns.answering
        if self._clock and not self._clock.synchronised:
            # So that the page can offer its own.
            details["clock"] = episodic.now().isoformat(timespec="seconds")
        if cause := bank.indexer.why_not_ready():
            message = f"Recall is by text alone: {cause}."
            return Health(node="mcc", level="warn", message=message, details=details)
        if cause := bank.reader.why_not_ready():
            message = f"She may miss reworded questions: {cause}."
            return Health(node="mcc", level="warn", message=message, details=details)
        return Health(node="mcc", level="ok", message="Remembering.", details=details)

    def _serve(
        self,
        operation: Operation[Args, Result],
        work: Callable[[Bank, Args], Result],
        worker: ThreadPoolExecutor | None = None,
        if_no_store: Result | None = None,
    ) -> None:
        async def handle(args: Args) -> Result:
            session = getattr(args, "session", DEFAULT_SESSION)
            if if_no_store is not None and not store_path(session).exists():
                return if_no_store
            return await self._access.on(session, lambda bank: work(bank, args), worker)

        self._responder.handle(operation, handle)

    async def _follow_clock(self) -> None:
        """Using a store brings its dates up to the clock, and after a reboot that is too late."""
        then, self._clock = self._clock, redating.read_clock()
        if then is None or redating.has_changed(then, self._clock):
            for session in session_files.names():
                with suppress(AuroraError):
                    await self._access.on(session, lambda _: None)

    async def _recover(self) -> None:
        """Open the store and prove that it takes writes; then save the replies that it refused."""
        with suppress(AuroraError):
            await self._access.on(DEFAULT_SESSION, Bank.start)
            await self._turns.save_refused()
            self._access.problem = None

    def _journal(self, bank: Bank, changes: Journal) -> Journalled:
        if changes.live:
            self._access.world = changes.world
        with bank.store.write() as db:
            written = journal.write(db, changes, DEFAULT_SESSION)
        if written.added:
            self._access.index_soon(bank)
        return written

    def _keep_picture(self, bank: Bank, keepsake: Keepsake) -> Kept:
        with bank.store.write() as db:
            kept = Kept(episode=episodic.get(db, pictures.keep(db, keepsake) or 0))
        self._access.index_soon(bank)
        return kept

    def _set_clock(self, _: Bank, time: ops.ClockTime) -> ops.Nothing:
        if not self._settings.memory.redate:
            raise BadInput("Aurora sets the clock only where memory.redate is on, as on the robot.")
        redating.set_clock(time.now)
        return ops.Nothing()

    def _likeness(self, bank: Bank, said: Utterance) -> Likeness:
        return Likeness(kinds=self._examples.likeness(bank, said.text, self._access.patience(bank)))

    def _nearest(self, bank: Bank, asked: Comparison) -> Likeness:
        self._access.patience(bank)
        return Likeness(kinds=self._examples.nearest(bank, asked))

    def _file_mission(self, bank: Bank, ended: Ended) -> Filed:
        with bank.store.write() as db:
            episode_id = filing.file(db, ended, self._access.world)
        self._access.index_soon(bank)
        return Filed(episode_id=episode_id)

    def _past_missions(self, bank: Bank, asked: MissionQuery) -> Missions:
        with bank.store.read() as db:
            return Missions(missions=missions.latest(db, asked.limit))

    async def _remove_session(self, which: ops.InSession) -> ops.Nothing:
        await self._access.start(lambda: self.sessions.remove(which.session))
        return ops.Nothing()

    def _add(self, bank: Bank, note: ops.Note) -> Episode:
        episode_id = bank.remember(note)
        self._access.patience(bank)
        return bank.episode(episode_id)

    def _import(self, bank: Bank, batch: ops.Batch) -> ops.Imported:
        imported = batches.store_batch(bank.store, batch)
        self._access.index_soon(bank)
        return imported

    def _search(self, bank: Bank, asked: ops.Question) -> ops.Hits:
        deadline_s = self._access.patience(bank)
        bank.indexer.wake()
        world = asked.world or self._access.world
        if world == "bag":
            with bank.store.read() as db:
                world = track.latest_bag(db) or world
        return ops.Hits(hits=joint_search.search(bank, asked, world, deadline_s))
