"""A syllabus as batches of varied exchanges, the same for the same syllabus."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeVar

from aurora.contracts.learning import Lesson, Syllabus, Topic
from aurora.learning import wordings
from aurora.learning.unknowns import unknown_topics
from aurora.reasoning.grounding import DECLINE

T = TypeVar("T")

# How often each lesson is seen, and each praised reply.
SHOWINGS, PRAISED_SHOWINGS = 48, 6
LESSONS_A_STEP, DECLINES_A_STEP = 10, 4
FEWEST_STEPS = 60
MOST_LOOKALIKES = 60


class Example(NamedTuple):
    words: str
    reply: str


def step_count(syllabus: Syllabus) -> int:
    showings = SHOWINGS * len(syllabus.lessons) + PRAISED_SHOWINGS * len(syllabus.praised)
    return max(FEWEST_STEPS, math.ceil(showings / LESSONS_A_STEP))


def batches(syllabus: Syllabus, name: str, steps: int) -> list[list[Example]]:
    """`name` is the robot's."""
    random = Random(0)

    def questions(topic: Topic) -> Iterator[str]:
        aliases = _aliases(topic, syllabus.lessons)
        direct, roundabout = wordings.frames(topic, "training"), wordings.roundabout(topic)
        # About a third are roundabout, where there are any.
        roundabout *= math.ceil(len(direct) / (2 * len(roundabout) + 1))
        for frame in _endlessly(direct + roundabout, random):
            yield wordings.varied(topic, frame, aliases, name, random)

    def examples(topic: Topic, reply: str) -> Iterator[Example]:
        return (Example(question, wordings.headed(topic, reply)) for question in questions(topic))

    taught = [examples(lesson, lesson.answer) for lesson in syllabus.lessons]
    taught *= SHOWINGS // PRAISED_SHOWINGS
    taught += [cycle([Example(praised.words, praised.reply)]) for praised in syllabus.praised]
    declined = [examples(topic, DECLINE) for topic in unknown_topics(syllabus, "training", random)]
    lessons, declines = (map(next, _endlessly(sources, random)) for sources in (taught, declined))
    # With few lessons, a full batch would only repeat them.
    size = min(LESSONS_A_STEP, len(syllabus.lessons) + len(syllabus.praised))
    return [[*islice(lessons, size), *islice(declines, DECLINES_A_STEP)] for _ in range(steps)]


def lookalikes(syllabus: Syllabus) -> list[str]:
    """Questions about the world, which a lesson could spill into: "What colour is snow?"."""
    random, book = Random(0), wordings.shipped("wordings")["lookalikes"]
    found = []
    for lesson in syllabus.lessons:
        for frame in book["frames"]:
            found.append(wordings.filled(frame, random.choice(book["subjects"]), lesson.relation))
    return random.sample(found, min(len(found), MOST_LOOKALIKES))


def _aliases(topic: Topic, lessons: Sequence[Lesson]) -> list[str]:
    """Ana is also "my sister", if she is the only one."""
    return [
        f"my {noun}"
        for lesson in lessons
        if lesson.who == "I" and lesson.is_role and [f.value for f in lesson.facts] == [topic.who]
        for noun in wordings.other_nouns(lesson)
    ]


def _endlessly(items: Sequence[T], random: Random) -> Iterator[T]:
    while items:
        yield from random.sample(items, len(items))
