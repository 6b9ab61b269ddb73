"""Classes of English words, from `config/vocabulary.txt`."""

import re
from functools import cache

from aurora.contracts.home import CONFIG
from aurora.contracts.terms import key_terms

_ROLE_CLASSES = ("parent", "one_holder", "kin", "pet", "company", "crowd", "group")
# They tell two of a kind apart at most, so the role is the same without them.
_MODIFIERS = re.compile(
    r"\b(?:older|elder|younger|little|big|kid|baby|oldest|eldest|youngest|middle|twin|other|only"
    r"|dear|darling|lovely|wonderful|beloved|good|close|new|current|next[- ]door|line|family"
    r"|regular|usual|all[- ]time|absolute|two|three|four"
    r"|go-to|own|teenage|rescue|pet|\w+[- ]year[- ]old) (?=\w)(?!name\b)"
)


@cache
def _groups() -> dict[str, list[list[str]]]:
    text = re.sub(r"(?m)^#.*", "", (CONFIG / "vocabulary.txt").read_text(encoding="utf-8"))
    return {
        name: [group.replace("_", " ").split("=") for group in listed.split()]
        for name, listed in re.findall(r"(?m)^(\w+):(.*(?:\n .*)*)", text)
    }


@cache
def words_of(*classes: str) -> frozenset[str]:
    return frozenset(word for name in classes for group in _groups()[name] for word in group)


@cache
def _synonyms() -> dict[str, list[str]]:
    return {word: group for name in _ROLE_CLASSES for group in _groups()[name] for word in group}


def synonyms(role: str) -> list[str]:
    return _synonyms().get(role.lower(), [role.lower()])


def head_in(phrase: str, *classes: str) -> str | None:
    """The last word or words of the phrase, if they are of such a class. A plural counts."""
    parts, known = phrase.lower().split(), words_of(*classes)
    for start in range(max(len(parts) - 3, 0), len(parts)):
        head = " ".join(parts[start:])
        for form in head, head.removesuffix("s"):
            if form in known:
                return form
    return None


def has_word_of(phrase: str, *classes: str) -> bool:
    parts = re.findall(r"\w+(?:-\w+)*", phrase.lower())
    return any(head_in(" ".join(parts[: end + 1]), *classes) for end in range(len(parts)))


def is_job(phrase: str) -> bool:
    head = phrase.lower().rpartition(" ")[2]
    by_ending = head.endswith(("ist", "ician")) and head not in words_of("no_job")
    return by_ending or head in words_of("job")


def is_role(phrase: str) -> bool:
    """Whether someone with a name of their own can be this to another."""
    return len(phrase.split()) <= 4 and (bool(head_in(phrase, *_ROLE_CLASSES)) or is_job(phrase))


def is_one_more(role: str) -> bool:
    """Whether a new holder joins the others, as a sister does, instead of replacing one."""
    return bool(head_in(role, "kin", "pet", "crowd") and not head_in(role, "one_holder"))


def plain_role(phrase: str) -> str:
    """An "older sister" is a "sister", and so is one of two "sisters"."""
    phrase = _MODIFIERS.sub("", phrase.lower())
    head = head_in(phrase, "one_holder", "group", "kin", "pet", "crowd")
    is_enough = head and head not in words_of("one_holder", "group")
    return head if head and is_enough and all(map(key_terms, phrase.split())) else phrase
