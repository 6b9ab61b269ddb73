"""Whom or what a noun phrase is about, and the people whom a sentence introduces."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from aurora.contracts.terms import key_terms
from aurora.memory.semantic.claims import ME, Claim, Mention
from aurora.memory.semantic.reading.values import NAME, is_name
from aurora.memory.semantic.vocabulary import head_in, is_role, plain_role, synonyms, words_of

MAX_STEPS = 3
_NOUNS = r"[a-z][\w-]*(?: [a-z][\w-]*){0,2}"
_OWNER_OF = rf"(?P<owner>(?i:my|our|his|her)(?: {_NOUNS}'s)?|{NAME}'s)"
_ROLE_THEN_NAME = re.compile(
    rf"\b{_OWNER_OF} (?P<role>{_NOUNS})"
    rf"(?: (?P<name>{NAME})(?!\w)|, (?P<set_off>{NAME})(?:,(?! who)|(?=, who)))"
)
_NAME_THEN_ROLE = re.compile(rf"\b(?P<name>{NAME}), {_OWNER_OF} (?P<role>{_NOUNS})(?:,|$)")
# "I gave my dog Purina" names no dog.
_TAKES_TWO = re.compile(
    r"\b(?:g[ai]ve|giving|bought|buy|got|get|t(?:old|ell)|show\w*|sen[dt]|t(?:each|aught)\w*|fe+d\w*"
    r"|read\w*|ma[kd]e|lent|owe) $"
)
_NO_LONGER = re.compile(
    r"\b(?:old|former|previous|last|first|future|dream|ideal|late|next) (?!door)"
)
_INDEFINITE = re.compile(r"(?<!\bis )(?<!\bam )(?<!\bas )\ban? (\w+)(?: (\w+))?")
_UNKNOWN: Mention = ("?",)
_PRONOUNS = {"he": "male", "his": "male", "she": "female", "her": "female"}


class Knowledge(Protocol):
    """What she was told before, as far as reading a message needs it."""

    def knows(self, name: str) -> bool: ...

    def claim_with(self, mention: Mention, value: str) -> Claim | None:
        """An earlier claim about that subject whose value has these words."""

    def attribute_like(self, mention: Mention, phrase: str) -> Claim | None:
        """The one earlier attribute of that subject that these words could mean."""


@dataclass
class Cast:
    """The people of a message, so that "she" can be told."""

    knowledge: Knowledge
    # It was typed with no capitals, so their absence says nothing.
    lower_case: bool
    # The latest last, each with the role that may give away a gender.
    people: dict[Mention, str] = field(default_factory=dict)

    def meet(self, mention: Mention, role: str = "") -> None:
        if mention != ME:
            self.people[mention] = self.people.pop(mention, "") or role or mention[-1]

    def notice_others(self, clause: str, with_names: bool) -> None:
        """After "Ana met a nurse", nobody can tell who "she" is."""
        others = [
            noun
            for nouns in _INDEFINITE.findall(clause)
            for noun in nouns
            if is_role(noun) or head_in(noun, "stranger")
        ]
        names = re.findall(rf"\b(?:met|saw|with|to|and|called|rang) ({NAME})", clause) * with_names
        for other in (*others, *(name for name in names if (name,) not in self.people)):
            self.people[_UNKNOWN] = other

    def knows(self, name: str) -> bool:
        return (name,) in self.people or self.knowledge.knows(name)

    def behind(self, pronoun: str) -> Mention | None:
        other = "male" if _PRONOUNS[pronoun] == "female" else "female"
        fitting = [who for who, role in self.people.items() if _gender(role) != other]
        return fitting[0] if len(fitting) == 1 and fitting[0] != _UNKNOWN else None

    def mention(self, phrase: str) -> Mention | None:
        """A bare noun, such as "choir", is the owner's."""
        if phrase.lower() in ("i", "we", "me", "us"):
            return ME
        if phrase.lower() in ("he", "she"):
            return self.behind(phrase.lower())
        first, *steps = re.split(r"'s |(?<=s)' ", phrase)
        word, _, rest = first.partition(" ")
        start: Mention | None = ME
        if word.lower() in ("my", "our", "the", "his", "her") and rest:
            start = self.behind(word.lower()) if word.lower() in _PRONOUNS else ME
            steps.insert(0, rest)
        elif self._is_a_name(first, owns=bool(steps)):
            start = (first,)
        else:
            steps.insert(0, first)
        if start is None or len(steps) > MAX_STEPS or not all(map(_is_noun_phrase, steps)):
            return None
        return (*start, *map(_tidied, steps))

    def introduced(self, sentence: str, note: Callable[[Claim], None]) -> str:
        """The sentence with "my sister Ana" cut down to "Ana", and who she is noted."""

        def by_name(found: re.Match[str]) -> str:
            name = found["name"] or found["set_off"]
            holder = self.mention(f"{found['owner']} {found['role']}")
            if not (holder and is_role(holder[-1]) and is_name(name)) or _TAKES_TWO.search(
                sentence, 0, found.start()
            ):
                return found[0]
            note(Claim(holder[:-1], holder[-1], name, "adds", found[0]))
            self.meet((name,), holder[-1])
            return name

        return _NAME_THEN_ROLE.sub(by_name, _ROLE_THEN_NAME.sub(by_name, sentence))

    def others_in(self, sentence: str) -> list[Mention]:
        """Those whom it speaks of by a role or a known name, the owner aside."""
        phrases = re.findall(rf"(?=\b((?i:my|our) [a-z-]+|{NAME}))", sentence)
        found = filter(None, map(self.mention, phrases))
        return [who for who in found if who != ME and is_someone(who)]

    def _is_a_name(self, words: str, owns: bool) -> bool:
        if not is_name(words, self.lower_case):
            return False
        # "Tom Baker" is no baker.
        if is_role(words):
            return " " in words and is_name(words)
        return self.knows(words) or (owns and (not self.lower_case or " " not in words))


def is_someone(mention: Mention) -> bool:
    """As opposed to a thing."""
    return len(mention) == 1 or is_role(mention[-1])


def _gender(role: str) -> str | None:
    head = role.lower().rpartition(" ")[2]
    for form in head, synonyms(head)[0]:
        for gender in "female", "male":
            if form in words_of(gender):
                return gender
    return None


def _is_noun_phrase(phrase: str) -> bool:
    words = phrase.split()
    if not 0 < len(words) <= 4 or _NO_LONGER.search(phrase.lower()):
        return False
    joins = ("of", "to", "only", "other", "own", "a")
    return bool(key_terms(words[-1])) and all(
        re.fullmatch(r"\w[\w-]*'?", word) and (key_terms(word) or (index and word in joins))
        for index, word in enumerate(words)
        if word not in ("only", "other", "own")
    )


def _tidied(step: str) -> str:
    if is_role(step) or head_in(step, "attribute"):
        return plain_role(step)
    return re.sub(r"^(?:new|current) ", "", step.lower())
