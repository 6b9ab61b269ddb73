"""Topics that she knows nothing of, on which the right reply is to say so."""

from collections import defaultdict
from functools import cache
from random import Random

from aurora.contracts.learning import Syllabus, Topic
from aurora.contracts.terms import key_terms
from aurora.learning.wordings import Use, is_favourite, other_nouns, shipped

# Questions about these are so like one another that one fact may answer them all.
_ALIKE = [
    {"home", "origin", "location"},
    {"employer", "job", "teaches"},
    {"school", "alma mater", "studies"},
    {"likes", "hobby", "food", "trait", "owns"},
    {"age", "birthday"},
    {"diet", "food", "allergy", "dislikes"},
    {"condition", "medication", "allergy"},
]
# A name is known whenever its bearer is, and the others are not asked of a person.
_NEVER_DECLINED = {"name", "nickname", "trait", "owns", "location", "schedule", "breed", "food"}


def unknown_topics(syllabus: Syllabus, use: Use, random: Random) -> list[Topic]:
    """Shuffled. None that is for training is also for the exam."""
    book = shipped("wordings")
    listed = book["unknown"][use]
    known = [*syllabus.lessons, *syllabus.left_out]
    named = {
        f"my {noun}": fact.value
        for lesson in syllabus.lessons
        if lesson.who == "I" and lesson.is_role and not is_favourite(lesson)
        for noun in lesson.nouns
        for fact in lesson.facts
    }
    roles = {f"my {noun}" for topic in known if topic.who == "I" for noun in topic.nouns}
    subjects: dict[str, list[Topic]] = defaultdict(list)
    for topic in known:
        subjects[topic.who].append(topic)
    taught = {lesson.who for lesson in syllabus.lessons if not lesson.who.startswith("my ")}
    people = sorted({*named.values(), *taught} - {"I"})
    strangers = [who for who in listed["people"] if who not in {*subjects, *roles, *people}]

    # In the owner's spelling, or the spelling would tell which to decline.
    favourite = next((t.relation.split()[0] for t in known if is_favourite(t)), "favourite")
    nouns = [*listed["attribute"], *(f"{favourite} {thing}" for thing in listed["favourite"])]
    matters = [Topic(who="I", relation=noun, nouns=[noun]) for noun in nouns]
    matters += [Topic(who="I", relation=r, nouns=[r], is_role=True) for r in listed["role"]]
    usual = [
        Topic(who="I", relation=relation, nouns=[relation])
        for relation in book["relations"]
        if relation not in _NEVER_DECLINED
    ]
    # Near misses: one person with what is known of another, or could be.
    pairs = [(who, topic) for who in ["I", *people] for topic in usual]
    Random(0).shuffle(pairs)
    crossed = pairs[::5] if use == "exam" else [p for n, p in enumerate(pairs) if n % 5]
    crossed += [(who, random.choice(matters)) for who in people * 3]
    foreign = [(who, random.choice([*usual, *matters])) for who in strangers * 2]

    held = [set(key_terms(who)) for who in subjects]
    foreign += [
        (who, Topic(who=who, relation=relation, nouns=[relation]))
        for relation in ("location", "schedule")
        for who in listed[relation]
        if not any(words & set(key_terms(who)) for words in held)
    ]

    def unknown_among(found: list[tuple[str, Topic]]) -> list[Topic]:
        topics = {
            (who, topic.relation): topic.model_copy(update={"who": who}) for who, topic in found
        }
        return [
            topic
            for topic in topics.values()
            if not any(_answers(other, topic) for other in subjects.get(topic.who, ()))
        ]

    plain = unknown_among([("I", topic) for topic in matters] + foreign)
    near = unknown_among(crossed)
    random.shuffle(near)
    topics = plain + near[: len(plain) * 3 // 2]
    random.shuffle(topics)
    return topics


def _answers(known: Topic, asked: Topic) -> bool:
    held, wanted = (_words(topic.relation, *topic.nouns) for topic in (known, asked))
    has_the_words = any(words <= noun for noun in held for words in wanted)
    return has_the_words or any({known.relation, asked.relation} <= group for group in _ALIKE)


@cache
def _words(relation: str, *nouns: str) -> list[set[str]]:
    topic = Topic(who="I", relation=relation, nouns=[*nouns])
    return [set(key_terms(noun)) for noun in other_nouns(topic)]
