"""Load the model-written households and long text, and tell whether a reply declines to answer.
A row's `answer` lists strings of which a right reply holds one: see `manuals.scoring.holds_answer`.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

HERE = Path(__file__).resolve().parent
HALVES = ("tuning", "tuning_2", "held_out")
LONG_TEXT = HERE / "long_text.md"

_NOT = r"(?:n't|\bnot|\bcannot|\bnever|\bunable to)"
_FILLER = (
    r"(?: (?:yet|ever|really|actually|currently|quite|exactly|entirely|personally|directly"
    r"|been|be|being|able|seem|to|have|think|believe|you|you've|i|i've))*"
)
_KNOWING = (
    r"know|known|remember|recall|sure|certain|aware|familiar|access|tell|told|say|said|mention"
    r"|mentioned|share|shared|given|provide|provided|specified|informed|heard|learned|learnt"
    r"|find|answer|determine|help|assist"
)
_KNOWLEDGE = (
    r"idea|clue|information|info|details?|data|knowledge|records?|memory|memories|recollection"
    r"|access|way (?:of|to)|ability|context|answer"
)
_DECLINING = re.compile(
    "|".join(
        (
            rf"{_NOT}{_FILLER} (?:{_KNOWING})\b",
            rf"(?:\bno|{_NOT} (?:\w+ )?(?:have|got))(?: [\w-]+){{0,3}} (?:{_KNOWLEDGE})\b",
            r"\bi (?:don't|do not) have (?:that|this|it|your)\b",
            r"\b(?:unsure|unaware|dunno|i forget|i(?:'ve| have)? forgot(?:ten)?)\b",
            r"\b(?:nobody|no one)(?: has|'s)?(?: ever)? told me\b",
            r"(?:\b(?:could|can|would|will|if) you|\bplease|^|[.!?] )(?: ?please)? ?"
            r"(?:tell me|remind me|let me know|provide|share|specify|clarify|give me)\b",
            r"\bneed (?:some |a bit |a little )?more (?:information|details|context)\b",
        )
    )
)
# An offer that follows an answer is not a request for the answer.
_OFFER = re.compile(
    r"\b(?:let me know|tell me) (?:if|whether)\b|\bif you (?:need|have any)\b[^.!?]*"
)


@dataclass(frozen=True)
class Fact:
    told: str
    answer: list[str]
    questions: list[str]


@dataclass(frozen=True)
class Household:
    facts: list[Fact]  # In the order in which they are told.
    unknown: list[str]


@dataclass(frozen=True)
class Case:
    question: str
    answer: list[str]


def _read(name: str) -> Any:
    return YAML(typ="safe").load(HERE / f"{name}.yaml")


def load_household(half: str) -> Household:
    household = _read(half)
    return Household([Fact(**row) for row in household["facts"]], household["unknown"])


def load_long_text_cases() -> list[Case]:
    return [Case(**row) for row in _read("long_text")]


def declines(reply: str) -> bool:
    """Whether the reply says that it doesn't know, or asks to be told.

    It goes by phrases, so a guess that is hedged with "I'm not sure" counts too.
    """
    text = " ".join(reply.replace("’", "'").casefold().split())
    return bool(_DECLINING.search(_OFFER.sub("", text)))
