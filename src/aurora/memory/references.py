"""Whom the words are about: "my daughter" is Maisie, and so is the "her" of the line after."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import Hit
from aurora.contracts.periods import MONTHS, WEEKDAYS
from aurora.contracts.terms import key_terms, terms
from aurora.memory.cues import sentences
from aurora.memory.semantic import graph

MAX_LOOKED_UP = 6
MAX_READ_CHARS = 600
LINES_BACK = 6

# Each is someone whom no other one here could be. The words of a group mean the same.
ROLES = [
    group.split()
    for group in """mother mom mum mommy mummy mama, father dad daddy papa, sister, brother, son,
    daughter, wife, husband hubby, grandmother grandma granny gran nana, grandfather grandpa
    granddad grandad, grandson, granddaughter, aunt auntie, uncle, niece, nephew, cousin, godmother,
    godfather, neighbour neighbor, boss manager supervisor, colleague coworker, dog puppy pup,
    cat kitten kitty""".split(",")  # noqa: SIM905
]
_CALENDAR = frozenset(f"{MONTHS} {WEEKDAYS}".split())
_WORD = r"[A-ZÀ-Þ][a-zß-ÿ]+"
_INSIDE = re.compile(rf"(?<=[\w,] ){_WORD}")
# A capital proves nothing at the start of a sentence, but a verb after it does.
_OPENING = re.compile(rf"^{_WORD}(?=['’]s | (?:and I|\w+s|\w+ed|can\S*|will|had|got|went)\b)")
_PRONOUN = re.compile(r"\b(?:(his|her)(?= \w)|he|she|him|her)\b(['’]s)?", re.I)
_ASKS_WHAT_IS = re.compile(r"(?:who|what|when|where)(?:['’]s| (is|are|was)) ([^?]+)\?", re.I)


class Alias(NamedTuple):
    """The question's word for someone, and the other words that the owner has for them."""

    asked: str
    others: tuple[str, ...]


def names_in(text: str) -> list[str]:
    found = [
        name
        for sentence in sentences(text)
        for name in _OPENING.findall(sentence) + _INSIDE.findall(sentence)
    ]
    return list(filter(_may_be_a_name, found))


def aliases(db: Database, question: str) -> list[Alias]:
    """From the graph of facts. Two people in one role give no name."""
    found = []
    roles = re.findall(r"\b(?:[Mm]y|[Oo]ur|[Tt]he) ([a-z]+)", question)
    for word in list(dict.fromkeys([*roles, *names_in(question)]))[:MAX_LOOKED_UP]:
        if word.islower() or len(_same_role(word)) > 1:
            holder = graph.holder(db, graph.THE_OWNER, word.lower())
            others = [*_same_role(word), *([holder.name] if holder else [])]
        else:
            others = [same for role in graph.roles_of(db, word) for same in _same_role(role)]
        if others := [other for other in others if other.lower() != word.lower()]:
            found.append(Alias(word, tuple(dict.fromkeys(others))))
    return found


def with_names(question: str, known: Sequence[Alias]) -> str:
    """To search by: "my daughter" becomes "my daughter Maisie"."""
    for alias in known:
        for name in (other for other in alias.others if not other.islower()):
            question = re.sub(rf"\b{alias.asked}\b", f"{alias.asked} {name}", question, count=1)
    return question


def spelled_out(db: Database, hit: Hit, known: Sequence[Alias]) -> str:
    """The memory as it would read alone, and with the question's words for its people."""
    text = hit.statement
    if asked := _ASKS_WHAT_IS.fullmatch(hit.needed_question):
        topic = re.sub(r"\byour\b", "my", asked[2])
        text = f"{topic} {asked[1] or 'is'} {hit.text}"
    pronoun = _PRONOUN.search(text)
    if pronoun and not _mentions_someone(text[: pronoun.start()]):
        for name in _names_before(db, hit)[:1]:
            ending = "'s" if pronoun[1] or pronoun[2] else ""
            text = text[: pronoun.start()] + name + ending + text[pronoun.end() :]
    for alias in known:
        if not set(terms(alias.asked)) <= set(terms(text)):
            # "Priya's sister" is not the owner's.
            other = (
                rf"(?<!['’]s )\b(?:(?:my|our|the) )?({'|'.join(map(re.escape, alias.others))})\b"
            )
            text = re.sub(other, partial(_as_asked, alias), text, count=1, flags=re.I)
    return text


def _as_asked(alias: Alias, found: re.Match[str]) -> str:
    if not alias.asked.islower():
        return alias.asked
    is_name = found[1].lower() not in _same_role(alias.asked)
    return f"my {alias.asked} {found[1]}" if is_name else f"my {alias.asked}"


def _same_role(word: str) -> list[str]:
    return next((same for same in ROLES if word.lower() in same), [word.lower()])


def _may_be_a_name(word: str) -> bool:
    return word.lower() not in _CALENDAR and bool(key_terms(word))


def _mentions_someone(text: str) -> bool:
    return bool(names_in(text) or re.search(r"\b(?:my|our|the) \w", text, re.I))


def _names_before(db: Database, hit: Hit) -> list[str]:
    """Those in the speaker's latest line that has any, in the same sitting."""
    lines = db.execute(
        """SELECT near.text FROM episodes AS this CROSS JOIN episodes AS near
            ON near.position BETWEEN this.position - ? AND this.position - 1
            WHERE this.id = ? AND near.sitting = this.sitting AND near.speaker = this.speaker
            ORDER BY near.position DESC""",
        [LINES_BACK, hit.id],
    )
    return next(filter(None, (names_in(line[:MAX_READ_CHARS]) for (line,) in lines)), [])
