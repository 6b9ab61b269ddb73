"""What a relation is like: how many values it has at a time, and how it is put into words."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from aurora.contracts.terms import key_terms, terms, words
from aurora.contracts.text import listed
from aurora.memory.semantic.vocabulary import head_in, is_role, plain_role, synonyms

# A `fixed` one should never change, and a `movable` one changes too often to ask about.
# `few` are roles that several can hold, where another name may also be a slip.
Kind = Literal["fixed", "one", "movable", "few", "many"]


class Relation(NamedTuple):
    kind: Kind
    # Its verb and what follows. With none, "the subject's relation is the value".
    wording: str = ""


RELATIONS = {
    "name": Relation("fixed"),
    "nickname": Relation("one"),
    "birthday": Relation("fixed"),
    "age": Relation("movable", "be"),
    "breed": Relation("fixed", "be a"),
    "origin": Relation("many", "be from"),
    "home": Relation("one", "live in"),
    "employer": Relation("one", "work at"),
    "job": Relation("one", "be a"),
    "school": Relation("one", "go to"),
    "alma mater": Relation("many", "studied at"),
    "studies": Relation("one", "study"),
    "teaches": Relation("many", "teach"),
    "car": Relation("one", "drive a"),
    "diet": Relation("one", "be"),
    "food": Relation("one", "eat"),
    "likes": Relation("many", "like"),
    "dislikes": Relation("many", "dislike"),
    "fears": Relation("many", "be afraid of"),
    "allergy": Relation("many", "be allergic to"),
    "condition": Relation("many", "have"),
    "medication": Relation("many", "take"),
    "speaks": Relation("many", "speak"),
    "hobby": Relation("many", "enjoy"),
    "owns": Relation("many", "have"),
    "trait": Relation("many", "be"),
    "location": Relation("movable", "be"),
    "schedule": Relation("one", "be"),
}
_NEVER_CHANGES = re.compile(r"anniversary|blood (?:type|group)|(?:middle|maiden) name|star sign")
_SAME_ATTRIBUTE = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"\bwi[- ]fi\b", "wifi"),
        (r"\bfaves?\b|\bfav\b", "favourite"),
        (r"\bmovie\b", "film"),
        (r"\b(?:tv )?(?:show|programme|program|series)$", "show"),
        (r"^(?:(?:cell|mobile|tele)? ?phone |cell |mobile )?number$", "phone number"),
        (r"^e-?mail(?: address)?$", "email"),
        (r"\bpasscode\b", "code"),
        (r" (?:provider|supplier|company|carrier|service)$", ""),
    )
]
_PAST = {"go": "went", "teach": "taught", "drive": "drove", "eat": "ate", "take": "took"}
_PAST |= {"speak": "spoke", "have": "had", "study": "studied", "studied": "studied"}
_THIRD_PERSON = {"go": "goes", "teach": "teaches", "have": "has", "study": "studies"}
_THIRD_PERSON |= {"studied": "studied"}
_PLURAL = re.compile(r"(?:my|your) .*(?:[^su']s|children)")
_STREET = re.compile(
    r"^\d|\b(?:street|st|road|rd|avenue|ave|lane|drive|court|close|way|crescent|terrace)\.?$", re.I
)


def kind_of(relation: str) -> Kind:
    if relation in RELATIONS:
        return RELATIONS[relation].kind
    if _NEVER_CHANGES.search(relation) or head_in(relation, "parent") == relation:
        return "fixed"
    if head_in(relation, "crowd") and not head_in(relation, "one_holder"):
        return "many"
    return "few" if head_in(relation, "kin", "pet", "company", "group") else "one"


def is_link(relation: str) -> bool:
    """Whether its value is another entity of the graph."""
    return relation not in RELATIONS and is_role(relation)


def key_of(phrase: str) -> str:
    """The same for the spellings of one role, attribute or thing."""
    phrase = plain_role(phrase)
    for pattern, usual in _SAME_ATTRIBUTE:
        phrase = pattern.sub(usual, phrase)
    if is_role(phrase):
        phrase = synonyms(phrase)[0]
    return " ".join(key_terms(phrase) or terms(phrase))


def slot_of(relation: str, value: str) -> str:
    """Claims compete only within a slot. Each value of a many-valued relation has its own."""
    family = {"dislikes": "likes"}.get(
        relation, relation if relation in RELATIONS else key_of(relation)
    )
    is_shared = kind_of(relation) != "many"
    key = words(value) if is_link(relation) else sorted(key_terms(value))
    return family if is_shared else f"{family}:{' '.join(key)}"


def grain_of(relation: str, value: str) -> int:
    """Values of another grain hold side by side: a street and a town, or vegan and kosher."""
    if relation == "home":
        return 0 if is_street(value) else 2 if head_in(value, "region") and "," not in value else 1
    return int(relation == "diet" and not re.match(r"veg|pesc|plant", value, re.I))


def is_same(relation: str, one: str, other: str) -> bool:
    """Within one slot. An "Outback" is the "Subaru Outback", but York is not New York."""
    if kind_of(relation) == "many":
        return True
    if re.search(r"code|pin|password|number|login|username", relation):
        return one.replace(" ", "") == other.replace(" ", "")
    if re.search(r"birthday|anniversary", relation):
        first, second = (set(re.findall(r"\d+|\b(?!the)[a-z]{3}", v.lower())) for v in (one, other))
        if not re.search("[a-z]", one + other):
            return one == other
    elif relation == "home":
        first, second = (set(map(_plain, value.split(","))) for value in (one, other))
    elif relation in ("car", "employer", "school", "name") or is_link(relation):
        first, second = set(words(one)), set(words(other))
    else:
        return _plain(one) == _plain(other)
    return first <= second or second <= first


def _plain(value: str) -> str:
    bare = re.sub(r"(?i)^(?:on|every|each) (?=\w+day)|\b(?:an?|the|my|our) ", "", value)
    return " ".join(terms(bare))


def is_street(value: str) -> bool:
    return _STREET.search(value) is not None


def statement(who: str, relation: str, values: Sequence[str], past: bool = False) -> str:
    """`who` is such as "I", "you", "your sister" or "Ana". It has no capital and no full stop."""
    if relation == "home":
        values = sorted(values, key=lambda value: grain_of(relation, value))
    value = ", ".join(values) if relation == "home" else listed(values)
    if who.partition(" ")[0] not in ("I", "my"):
        value = re.sub(r"\b(?:my|our)\b", "your", value)
    verb, _, rest = RELATIONS.get(relation, Relation("one")).wording.partition(" ")
    plural = who in ("I", "you") or bool(_PLURAL.fullmatch(who))
    if not verb:
        plural = len(values) > 1 or bool(_PLURAL.fullmatch(f"my {relation}"))
        whose = {"I": "my", "you": "your"}.get(who, f"{who}'s")
        who, verb = f"{whose} {relation}{'s' * (len(values) > 1)}", "be"
        rest = "called" if head_in(relation, "pet") == relation else ""
    elif relation == "condition" and head_in(values[0].partition(" in ")[0], "afflicted"):
        verb = "be"
    elif relation == "home" and value.startswith(("near ", "outside ")):
        rest = ""
    elif relation == "home" and is_street(values[0]):
        rest = "at" if value[0].isdigit() else "on"
    elif relation == "schedule" and re.match(r"[A-Za-z]+days?\b", value):
        rest = "on"
    elif rest.split()[-1:] == ["a"] and value[0].lower() in "aeiou":
        rest += "n"
    verb = _conjugated(verb, plural, past)
    verb = {"are": "am", "were": "was"}.get(verb, verb) if who == "I" else verb
    return " ".join(filter(None, (who, verb, rest, value)))


def _conjugated(verb: str, plural: bool, past: bool) -> str:
    if verb == "be":
        return (("is", "are"), ("was", "were"))[past][plural]
    if past:
        return _PAST.get(verb) or f"{verb.removesuffix('e')}ed"
    return verb if plural else _THIRD_PERSON.get(verb, f"{verb}s")
