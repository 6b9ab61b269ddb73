"""Asking the model for JSON. Some servers ignore a schema, so the reply is checked here too."""

import re
from collections.abc import Mapping
from contextlib import aclosing
from typing import Any

from aurora.contracts.chat import Message
from aurora.contracts.payload import P
from aurora.reasoning.client import ModelClient, Served
from aurora.reasoning.thinking import ThinkingFilter

MAX_REPLY_CHARS = 2000


async def ask(
    client: ModelClient,
    served: Served,
    task: str,
    examples: Mapping[str, P],
    text: str,
    shape: type[P],
    reply_tokens: int,
) -> P:
    """Raises `BadInput` for a reply that does not have the shape."""
    messages = [Message(role="system", content=task)]
    for said, meant in examples.items():
        messages.append(Message(role="user", content=said))
        messages.append(Message(role="assistant", content=meant.encode()))
    messages.append(Message(role="user", content=text))
    visible, schema = ThinkingFilter(), shape.model_json_schema()
    for part in schema, *schema.get("$defs", {}).values():
        _close(part)
    async with aclosing(client.stream(served, messages, reply_tokens, 0, schema)) as pieces:
        async for piece in pieces:
            visible.feed(piece)
            if len(visible.answer) > MAX_REPLY_CHARS:
                break
    found = re.search(r"\{.*\}", visible.answer, re.DOTALL)
    return shape.decode(found[0] if found else visible.answer)


def _close(schema: dict[str, Any]) -> None:
    schema.update(required=list(schema["properties"]), additionalProperties=False)
