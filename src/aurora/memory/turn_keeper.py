"""The memory node's part in a chat turn: saving its words, giving its context, saving its end."""

import logging
from collections.abc import Callable
from contextlib import suppress

from aurora.contracts import operations as ops
from aurora.contracts import topics
from aurora.contracts.bus import Bus
from aurora.contracts.chat import Response, TurnContext, UserInput
from aurora.contracts.episodes import DEFAULT_SESSION
from aurora.contracts.errors import AuroraError, describe
from aurora.contracts.learning import Reward
from aurora.contracts.tasks import Tasks
from aurora.memory import forget_dialogue, reports, turns
from aurora.memory.access import Access
from aurora.memory.bank import Bank
from aurora.memory.context import turn_context
from aurora.memory.log import summary
from aurora.memory.semantic import intake
from aurora.memory.teaching import ratings

log = logging.getLogger(__name__)

MAX_UNSAVED = 100


class TurnKeeper:
    def __init__(self, bus: Bus, access: Access, tasks: Tasks) -> None:
        self._bus, self._access, self._tasks = bus, access, tasks
        self._settings = access.settings
        self._unsaved: dict[str, Response] = {}
        # In the health report, where it keeps cnc from giving the turn up.
        self.answering: dict[str, str] = {}
        # The summary that each open turn was given, by turn id.
        self._summaries: dict[str, list[summary.Line]] = {}
        bus.subscribe(topics.MCC_TURN, lambda turn: tasks.start(self._pass_on(turn)))
        bus.subscribe(topics.RESPONSE, self._on_response)
        bus.subscribe(topics.REWARD, lambda reward: tasks.start(self._rate(reward)))

    def open_turn(self, bank: Bank, turn: UserInput) -> ops.Recorded:
        bank.indexer.embed_ahead(bank.parse(turn.text).topic)
        asks_to_forget = forget_dialogue.is_request(turn, self._settings)
        with bank.store.write() as db:
            new = turns.open_turn(db, turn, asks_to_forget)
            # In the same commit, because the reply may have to ask about a conflict.
            intake.read_on(db, self._settings.owner.zone())
        return ops.Recorded(new=new)

    def close_turn(self, bank: Bank, end: Response) -> ops.Nothing:
        with bank.store.write() as db:
            if end.unasked:
                reports.add(db, end, self._access.world)
            else:
                turns.close_turn(db, end)
                summary.cite(db, end.turn_id, self._summaries.get(end.turn_id, []))
        self._summaries.pop(end.turn_id, None)
        # Not before now, so that indexing does not compete with the reply for the CPU.
        bank.indexer.wake()
        return ops.Nothing()

    async def save_refused(self) -> None:
        """The replies that the store would not take when they came."""
        for end in list(self._unsaved.values()):
            await self._save(end)

    async def _pass_on(self, turn: UserInput) -> None:
        def add_memory(bank: Bank) -> TurnContext | Callable[[], str]:
            return forget_dialogue.answerer(bank, turn) or self._with_summary(
                bank, turn_context(bank, turn, self._access.world, self._access.patience(bank))
            )

        try:
            context = await self._access.on(turn.session, add_memory, self._access.turn_worker)
            if not isinstance(context, TurnContext):
                context = await self._answer_in_code(turn, context)
        except Exception as error:
            context = TurnContext(turn=turn, error=describe(error, log))
        self._bus.publish(topics.GCE_TURN, context)

    def _with_summary(self, bank: Bank, context: TurnContext) -> TurnContext:
        """The robot's own memory is a life, not one piece of work, and has recall alone."""
        turn = context.turn
        if turn.session == DEFAULT_SESSION or context.answer or context.question:
            return context
        with bank.store.read() as db:
            lines = summary.lines(bank, db, turns.episode_of(db, turn.turn_id))
        self._summaries[turn.turn_id] = lines
        recalled = {hit.id for hit in context.memories}
        texts = [line.text for line in lines if line.episode_id not in recalled]
        return context.model_copy(update={"summary": texts})

    async def _answer_in_code(self, turn: UserInput, answer: Callable[[], str]) -> TurnContext:
        """Not on the turns' thread: purging large backups must not hold up the saving of turns."""
        self.answering = {"turn": turn.turn_id}
        try:
            said = await self._access.on(turn.session, lambda _: answer())
            return TurnContext(turn=turn, answer=said)
        finally:
            self.answering = {}

    def _on_response(self, response: Response) -> None:
        if response.ends_turn:
            self._tasks.start(self._after_turn(response))

    async def _after_turn(self, end: Response) -> None:
        # gce has normally had it saved already. This covers a turn that cnc had to end.
        with suppress(AuroraError):
            await self._save(end)
            statistics = await self._access.on(end.session, Bank.statistics)
            self._bus.publish(topics.MEMORY_STATS, statistics)

    async def _rate(self, reward: Reward) -> None:
        def rate(bank: Bank) -> None:
            with bank.store.write() as db:
                ratings.rate(db, reward)

        try:
            # On the turns' thread, so that the last click counts.
            await self._access.on(DEFAULT_SESSION, rate, self._access.turn_worker)
        except AuroraError as error:
            log.warning("A rating was not saved: %s", error)

    async def _save(self, end: Response) -> None:
        self._unsaved[end.turn_id] = end
        if len(self._unsaved) > MAX_UNSAVED:
            del self._unsaved[next(iter(self._unsaved))]
        await self._access.on(
            end.session, lambda bank: self.close_turn(bank, end), self._access.turn_worker
        )
        self._unsaved.pop(end.turn_id, None)
