"""Tells a household's month to a running brain, and asks its questions as chat turns."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from aurora.agency.household.questions import Household, Question
from aurora.contracts import operations, topics
from aurora.contracts.bus import Bus
from aurora.contracts.chat import RawText, Response, UserInput
from aurora.contracts.episodes import GRACE, OWNER
from aurora.contracts.requests import Caller


async def examine(
    bus: Bus, household: Household, questions: Sequence[Question]
) -> AsyncIterator[tuple[Question, Response]]:
    """The brain's store must be a scratch one. Each question's `done` or `error` is yielded."""
    memory = Caller(bus, topics.MCC)
    for exchange in household.chat:
        for speaker, text in ((OWNER, exchange.owner), (GRACE, exchange.grace)):
            await memory(
                operations.ADD, operations.Note(text=text, speaker=speaker, at=exchange.at)
            )

    ask = asker(bus)
    for question in questions:
        for text in filter(None, (question.before, question.ask)):
            end = await ask(text)
        yield question, end


def asker(bus: Bus) -> Callable[[str], Awaitable[Response]]:
    """Sends one turn at a time, and gives its `done` or `error`."""
    responses: asyncio.Queue[Response] = asyncio.Queue()
    bus.subscribe(topics.RESPONSE, responses.put_nowait)

    async def ask(text: str) -> Response:
        turn = UserInput(text=text)
        bus.publish(topics.NEURAL_INPUT, RawText(data=turn.encode()))
        while not ((end := await responses.get()).ends_turn and end.turn_id == turn.turn_id):
            pass
        return end

    return ask
