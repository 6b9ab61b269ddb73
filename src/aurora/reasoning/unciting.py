"""A small model copies the form of her earlier replies, and so would forge quotes and sources."""

import re

from aurora.contracts.chat import TurnContext

_CITATION = re.compile(
    r"(?<!\n)\n+Source: .*|(?<=in what I read):\n(?s:.*)"
    r"| \((?:[^()\n]|\([^()\n]*\)){1,300}?"
    r", (?:page \d+|read on \d+ \w+ \d+|under \"[^\n]{1,300}?\")\)$"
)
_QUOTATION = re.compile(
    r"(?:I read this|The nearest I have read is|A document has it otherwise): "
    r"[“\"](.*?)(?:[”\"](?: \([^()\n]*\))?)?$",
    re.M,
)


def without_citations(context: TurnContext) -> TurnContext:
    """Her earlier replies as plain statements. Only code ever says where something is from."""
    exchanges = [
        old.model_copy(update={"reply": _QUOTATION.sub(r"\1", _CITATION.sub("", old.reply))})
        for old in context.exchanges
    ]
    return context.model_copy(update={"exchanges": exchanges})
