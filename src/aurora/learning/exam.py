"""The examination that an adapter must pass, with retrieval off."""

import re
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from aurora.contracts.learning import Scores, Syllabus, Topic
from aurora.contracts.terms import key_terms, terms
from aurora.learning import wordings
from aurora.learning.unknowns import unknown_topics

if TYPE_CHECKING:
    from aurora.learning.network import Network

LEAST_RECALL = 0.7
MOST_PERPLEXITY_RISE = 0.05
# Both let a reply or two go the other way by chance.
MOST_GENERAL_LOSS, TOLERATED_MADE_UP = 0.1, 0.1
MOST_LOSS_TO_THE_LAST = 0.05
WORDINGS, UNKNOWN_QUESTIONS = 2, 40
REPLY_TOKENS = 32

_DECLINES = re.compile(
    r"\b(?:(?:do|did|have)(?: not|n['’]t) (?:\w+ )?(?:know|remember|recall|have|tell|told|mention)"
    r"|can(?:not|['’]t) (?:\w+ )?(?:tell|say|provide|recall|remember|help|answer|access)"
    r"|not (?:sure|able|aware)|unable|no (?:idea|information|access|way|record))",
    re.I,
)


class Exam:
    def __init__(self, syllabus: Syllabus, persona: str) -> None:
        self._persona = persona
        random = Random(0)
        self._asked = [
            (question, lesson)
            for lesson in syllabus.lessons
            for question in _questions(lesson, WORDINGS, random)
        ]
        unknown = unknown_topics(syllabus, "exam", random)[:UNKNOWN_QUESTIONS]
        self._unknown = [_questions(topic, 1, random)[0] for topic in unknown]

    def sit(self, network: "Network") -> Scores:
        book = wordings.shipped("general")
        declined = network.answers(self._persona, self._unknown, REPLY_TOKENS)
        general = network.answers(self._persona, [*book["questions"]], REPLY_TOKENS)
        return Scores(
            recall=self.recall(network),
            made_up=_share([not _DECLINES.search(reply) for reply in declined]),
            general=_share(
                [
                    any(_holds(reply, answer) for answer in answers)
                    for reply, answers in zip(general, book["questions"].values(), strict=True)
                ]
            ),
            perplexity=round(network.perplexity(book["texts"]), 3),
        )

    def recall(self, network: "Network") -> float:
        longest = max((len(network.plain(lesson.answer)) for _, lesson in self._asked), default=0)
        questions = [question for question, _ in self._asked]
        replies = network.answers(self._persona, questions, max(REPLY_TOKENS, longest + 16))
        return _share(
            [
                _holds(reply, fact.value)
                for reply, (_, lesson) in zip(replies, self._asked, strict=True)
                for fact in lesson.facts
            ]
        )


def faults(before: Scores, after: Scores, recall_in_use: float, has_facts: bool) -> list[str]:
    """`before` is of the bare model, so that small losses cannot add up over the versions."""
    rise = after.perplexity / before.perplexity - 1
    checks = {
        f"It recalls {after.recall:.0%} of the facts, and needs {LEAST_RECALL:.0%}": (
            after.recall >= LEAST_RECALL or not has_facts
        ),
        f"The adapter in use recalls more: {recall_in_use:.0%}": (
            after.recall >= recall_in_use - MOST_LOSS_TO_THE_LAST
        ),
        f"Perplexity rose by {rise:.1%}, over the limit of {MOST_PERPLEXITY_RISE:.0%}": (
            rise <= MOST_PERPLEXITY_RISE
        ),
        f"General knowledge fell from {before.general:.0%} to {after.general:.0%}": (
            after.general >= before.general - MOST_GENERAL_LOSS
        ),
        f"Made-up answers rose from {before.made_up:.0%} to {after.made_up:.0%}": (
            after.made_up <= max(before.made_up, TOLERATED_MADE_UP)
        ),
    }
    return [fault for fault, is_met in checks.items() if not is_met]


def _questions(topic: Topic, count: int, random: Random) -> list[str]:
    frames = random.sample(wordings.frames(topic, "exam"), count)
    return [wordings.filled(frame, topic.who, topic.relation) for frame in frames]


def _holds(reply: str, value: str) -> bool:
    return set(key_terms(value) or terms(value)) <= set(terms(reply))


def _share(marks: Sequence[bool]) -> float:
    return round(fmean(marks), 4) if marks else 0.0
