"""Later words that change an answer, though code read no fact in them: "I go to Marco now"."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.terms import key_terms, terms
from aurora.memory import evidence
from aurora.memory.cues import asks

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader

MOST_READ = 3
# Of the four opinions in `_votes`.
DOUBTFUL, ALL = 3, 4

_REPLACES = re.compile(
    r"\b(?:switch\w*|swapp?\w*|replac\w+|traded|changed|transferr\w+|ported|moved|relocated|joined"
    r"|left|quit|dropped|ditched|instead|from now on|going forward|no longer|any ?more|nowadays"
    r"|these days|t(?:ook|aken) over|signed (?:up|with)|first day)\b",
    re.I,
)
_HINTS = re.compile(r"\b(?:now|new|started|as of|actually|decided|gave|lent|took|put)\b", re.I)
# What is under way, wanted or supposed has changed nothing.
_NOT_LASTING = re.compile(
    r"\b(?:need|want|wish|if|might|maybe|should|would|thinking|apparently|heard|reckons|thinks"
    r"|tonight|tomorrow|this (?:morning|week|time)|for (?:a|the) (?:day|week|weekend|while))\b"
    r"|(?:['’](?:m|re)|\bam|\bare) (?:having|off|at|in|driving|going|heading|working on)\b"
    r"|\ba new \w+ \w+ (?:on|at|with|from)\b",
    re.I,
)


class Revision(NamedTuple):
    hit: Hit
    is_sure: bool


def may_revise(hit: Hit) -> bool:
    if hit.speaker != OWNER or asks(hit.text) or _NOT_LASTING.search(hit.text):
        return False
    return bool(_REPLACES.search(hit.text) or _HINTS.search(hit.text))


def latest(
    question: str, base: Hit, value: str, hits: Sequence[Hit], reader: "Reader | None"
) -> Revision | None:
    """Of `hits`, the last to replace the `value` that `base` gave in answer to the question."""
    later = [hit for hit in hits if (hit.at, hit.id) > (base.at, base.id) and may_revise(hit)]
    if reader is None:
        found = [Revision(hit, False) for hit in later if _by_words(question, value, hit)]
    else:
        rated = sorted(later, key=lambda hit: -hit.relevance)[:MOST_READ]
        found = [
            Revision(hit, votes == ALL or bool(_REPLACES.search(hit.text)))
            for hit in rated
            if (votes := _votes(question, base, value, hit, reader)) >= DOUBTFUL
        ]
    return max(found, key=lambda found: (found.is_sure, found.hit.at), default=None)


def _by_words(question: str, value: str, hit: Hit) -> bool:
    replaces_it = _names(value, hit) and _REPLACES.search(hit.text)
    return bool(replaces_it) or evidence.covers(question, hit)


def _names(value: str, hit: Hit) -> bool:
    return set(key_terms(value)) <= set(terms(hit.text))


def _votes(question: str, base: Hit, value: str, hit: Hit, reader: "Reader") -> int:
    [(span, margin)] = reader.read(question, [hit.statement])
    is_other = set(key_terms(span)) - set(terms(f"{question} {value}"))
    # A name gives way to a name.
    is_alike = value.islower() or hit.text.islower() or not span.islower()
    if not (is_other and is_alike and evidence.is_right_kind(question, span, hit)):
        return 0
    # Whatever is liked could be taken for a favourite.
    if "fav" in question and "fav" not in hit.text.lower() and not _names(value, hit):
        return 0
    opinions = [
        margin,
        *reader.rate(question, [hit.statement]),
        *reader.check([(hit.statement, evidence.claim(question, span))]),
        *reader.check([(hit.statement, base.statement)], "contradiction"),
    ]
    return sum(opinion > -0.5 for opinion in opinions)
