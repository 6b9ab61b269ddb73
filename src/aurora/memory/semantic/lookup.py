"""Finds the fact that a question asks for, along the graph. Every word of the question must be
accounted for, so that "Where does Ana work on Fridays?" is left to the episodes."""

import re
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.terms import key_terms, terms
from aurora.memory import episodic
from aurora.memory.semantic import graph
from aurora.memory.semantic.graph import THE_OWNER, Entity
from aurora.memory.semantic.questions import ABOUT_THINGS, ASKING, IDLE, Question
from aurora.memory.semantic.relations import RELATIONS, is_link, key_of
from aurora.memory.semantic.vocabulary import head_in, is_role, plain_role

OF = "'"
_OPENS_A_SUBJECT = ("i", "we", "me", "my", "our", "the")
_WANTS = re.compile(r"(?:\w+ )?(where|when|who|how much|how many|how|what|which)", re.I)


class Subject(NamedTuple):
    entity: Entity
    # The question with § in the place of the words that name the entity.
    rest: str
    # Those words end in "'s".
    owns: bool


class Topic(NamedTuple):
    """A slot, or for a many-valued relation, all whose names begin with `slot` and a colon."""

    entity: str
    slot: str
    relation: str | None = None
    via: tuple[int, ...] = ()


def topic_of(db: Database, question: Question) -> Topic | None:
    for subject in subjects(db, question):
        if topic := _topic(db, subject):
            return topic
    return None


def by_name(db: Database, question: Question) -> str | None:
    """The question with "Tom" for "my sister's husband", to put to the episodes."""
    entity, rest, owns = subjects(db, question)[0]
    if not entity.via or "/" in entity.key or not set(key_terms(rest)) - IDLE:
        return None
    return rest.replace("§", entity.name + "'s" * owns) + "?"


def subjects(db: Database, question: Question) -> list[Subject]:
    """Whom it could be about, the one at the end of the longest way first."""
    at = episodic.to_micros(question.period.end) - 1 if question.period else graph.NOW
    words = re.sub(r"'s\b|(?<=s)'(?= )", f" {OF}", question.text).split()
    start, end, entity = _start(db, words)
    found = []
    while True:
        end += (owns := words[end : end + 1] == [OF])
        rest = " ".join([*words[:start], "§", *words[end:]]).replace(f" {OF}", "'s")
        found.append(Subject(entity, rest, owns))
        if (step := _step(db, entity, words, end, at)) is None:
            return found[::-1]
        entity, end = step


def _start(db: Database, words: list[str]) -> tuple[int, int, Entity]:
    """The first role of the owner's or name that she knows, or else the owner."""
    for start in range(1, len(words)):
        if words[start].lower() in ("my", "our") and _role_at(words, start + 1):
            return start, start + 1, THE_OWNER
        if head_in(words[start], "parent", "kin") and words[start - 1].lower() != "many":
            return start, start, THE_OWNER
        for end in range(min(start + 3, len(words)), start, -1):
            name = " ".join(words[start:end])
            if all(map(key_terms, words[start:end])) and (entity := graph.known(db, name)):
                return start, end, entity
    lower = [word.lower() for word in words]
    start = next((lower.index(word) for word in _OPENS_A_SUBJECT if word in lower), len(words))
    return start, start + 1, THE_OWNER


def _role_at(words: list[str], start: int) -> list[str]:
    """The longest that begins there."""
    for end in range(min(start + 3, len(words)), start, -1):
        role = plain_role(" ".join(words[start:end]))
        if is_role(role) and all(map(key_terms, role.split())):
            return words[start:end]
    return []


def _step(
    db: Database, entity: Entity, words: list[str], start: int, at: int
) -> tuple[Entity, int] | None:
    if not (said := _role_at(words, start)):
        return None
    role = plain_role(" ".join(said))
    return graph.holder(db, entity, role, at) or graph.unnamed(entity, role), start + len(said)


def _topic(db: Database, subject: Subject) -> Topic | None:
    entity, rest, _ = subject
    slots = graph.slots_of(db, entity.key)
    said = set(key_terms(rest)) - IDLE
    for relation, asking in ASKING.items():
        slot = relation if relation in RELATIONS else key_of(relation)
        slot = "likes" if slot == "dislikes" else slot
        is_negative = re.search(r"\b(?:not|never)\b", rest) and relation != "dislikes"
        if (
            slot in slots
            and not is_negative
            and asking.pattern.search(rest)
            and said <= asking.allowed
        ):
            return Topic(entity.key, slot, relation if slot == "likes" else None, entity.via)
    if re.search(r"\b(?:not|never)\b", rest):
        return None
    return _attribute(entity, rest, slots) or _thing(db, entity, rest)


def _attribute(entity: Entity, rest: str, slots: dict[str, str]) -> Topic | None:
    wants = (found := _WANTS.match(rest)) and found[1].lower()
    content = [
        word for word in rest.split() if set(key_terms(word)) - IDLE - {"go", "much", "mani"}
    ]
    if content and f"{key_of(content[-1])} name" in slots:
        content.append("name")
    # "Which illness does my son have?" does not ask for an "illness son".
    phrases = [" ".join(content)] if " ".join(content) in rest else content
    wanted = {term for phrase in phrases for term in key_of(phrase).split()}
    open_slots = [slot for slot, relation in slots.items() if relation not in RELATIONS]
    fitting = [slot for slot in open_slots if set(slot.split()) == wanted]
    if not fitting and wanted == {"pet"}:
        fitting = [slot for slot in open_slots if head_in(slots[slot], "pet")]
    elif not fitting and wanted:
        fitting = [slot for slot in open_slots if _is_short_for(wanted, slot, slots[slot])]
    if len(fitting) != 1 or not _can_answer(wants or "", rest, slots[fitting[0]]):
        return None
    return Topic(entity.key, fitting[0], via=entity.via)


def _is_short_for(wanted: set[str], slot: str, relation: str) -> bool:
    """ "The password" is the only one that she knows. "My dog" is not the dog walker."""
    parts = slot.split()
    return (
        wanted < set(parts)
        and parts[-1] in wanted
        and "favorit" not in set(parts) - wanted
        and not is_link(relation)
    )


def _can_answer(wants: str, rest: str, relation: str) -> bool:
    if wants == "where":
        return bool(re.search(r"§ (?:do|get|buy)\b", rest))
    if wants == "when":
        return "anniversary" in relation
    if is_link(relation):
        return wants in ("who", "how many") or bool(
            re.search(r"\b(?:name|names|called|pets?)\b|^which", rest, re.I)
        )
    if wants == "who":
        return bool(re.search(r"\b(?:with|provider|supplier|company|carrier|insurer)\b", rest))
    return wants in ("what", "which") or (wants == "how much" and relation in ("rent", "salary"))


def _thing(db: Database, entity: Entity, rest: str) -> Topic | None:
    for relation, asking in ABOUT_THINGS.items():
        if not asking.pattern.search(rest):
            continue
        said = set(key_terms(rest))
        needed = said - asking.allowed - IDLE
        owned = graph.things_of(db, entity.key, relation)
        held = {key: set(key.rpartition("/")[2].split()) for key in owned}
        fitting = [key for key in owned if needed <= held[key] <= said]
        if not fitting and needed:
            fitting = [key for key in owned if needed < held[key] and terms(key)[-1] in needed]
        if not (needed or fitting) and relation in graph.slots_of(db, entity.key):
            fitting = [entity.key]
        if len(fitting) == 1:
            return Topic(fitting[0], relation, via=entity.via)
    return None
