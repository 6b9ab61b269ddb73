"""Asking the model what an order that code could not read might mean."""

import asyncio

from aurora.contracts.commands import Guess
from aurora.contracts.errors import AuroraError
from aurora.reasoning.client import ModelClient, Served
from aurora.reasoning.structured import ask

TIMEOUT_S = 15.0
REPLY_TOKENS = 48

_TASK = (
    "Classify a message to a wheeled home robot that has no arms. Reply with JSON only. "
    "kind is go_to, charge, explore, turn, move, impossible (a physical task that it cannot do) "
    "or chat (anything else)."
)
_EXAMPLES = {
    "leg it to the pantry": Guess(kind="go_to", place="pantry"),
    "run that by me again": Guess(kind="chat"),
    "hang a louie": Guess(kind="turn", direction="left"),
    "hop onto the table": Guess(kind="impossible"),
    "go get some electrons": Guess(kind="charge"),
}


async def guess(client: ModelClient, served: Served, text: str) -> Guess:
    asking = ask(client, served, _TASK, _EXAMPLES, text, Guess, REPLY_TOKENS)
    try:
        return await asyncio.wait_for(asking, TIMEOUT_S)
    except asyncio.TimeoutError:
        raise AuroraError(f"The model took over {TIMEOUT_S:g} s.") from None
