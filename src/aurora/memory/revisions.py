"""Later words that change an answer, though code read no fact in them: "I go to Marco now".

Signs that cost little pick the few messages worth reading, and the reader's models then have a say.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.home import CONFIG
from aurora.contracts.terms import key_terms, terms, words
from aurora.memory import evidence
from aurora.memory.cues import Cue, cues_of
from aurora.memory.judging import Likeness, weighed
from aurora.memory.references import names_in
from aurora.memory.semantic.reading.values import DAY
from aurora.memory.semantic.vocabulary import head_in

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader

MOST_READ = 2
# Odds, as logarithms.
WORTH_READING, POSSIBLE, SURE = -3.0, -0.5, 0.5
# Most of what is said changes nothing, far more so than in the lives that were fitted on.
WITHOUT_A_CUE = -1.0

Signs = dict[str, float]

_CUES = {
    name: re.compile(rf"\b(?:{cue})\b", re.I)
    for name, cue in {
        "replaces": r"switch\w*|swapp?\w*|replac\w+|traded|changed?|transferr?\w*|ported|moved"
        r"|shifted|relocated|joined|left|quit|dropped|ditched|cancell?ed|sold|reset|retired"
        r"|t(?:ook|aken) over|signed (?:up|with)|g[ai]ven? up|(?:up|down|over) to|no more",
        "lasts": r"instead|from (?:now|here) on|going forward|no longer|any ?more|nowadays|for good"
        r"|these days|as of|from (?:this|today)|officially|in place of|this (?:year|term)",
        "now": r"now",
        "new": r"new|different|started|first (?:day|week|shift)|finally",
        "not_so": r"need|wants?|wish|if|might|maybe|should|would|could|thinking|heard|reckons"
        r"|thinks|says|miss(?:es)?|still|used to|remember|always",
        "passing": r"tonight|tomorrow|(?:this|last) (?:morning|night|time)|yesterday|early|visit\w*"
        r"|for (?:a|the) (?:day|week|weekend|while)|(?:['’]m|['’]re|am|are) (?:having|off|heading)",
    }.items()
}
# What is wanted, supposed or under way, and a new thing that only has to do with the topic.
_CHANGES_NOTHING = re.compile(
    r"\b(?:I need|wish|might|maybe|thinking of|heard|reckons|tomorrow|cancell?ed this week|skipped"
    r"|heading|popping)\b|(?:['’]m|['’]re|\bam|\bare) (?:having an?|off|driving to|working on)\b"
    r"|\b(?:bought|got|has|gave me|sent me|started) a new (?!job|role|number)\w+(?: \w+)? "
    r"(?:on|at|from)\b",
    re.I,
)
_FORMS = [re.compile(form) for form in (rf"(?i){DAY}", r"\d", r"[A-Z]")]


class Answered(NamedTuple):
    """A question, the memory that answers it, and the words in that memory which do."""

    question: str
    hit: Hit
    value: str


class Revision(NamedTuple):
    hit: Hit
    is_sure: bool


@cache
def weights() -> dict[str, Signs]:
    """Fitted by bench/fit_revisions.py."""
    return dict(json.loads((CONFIG / "revisions.json").read_bytes()))


def later_words(old: Answered, hits: Sequence[Hit]) -> list[Hit]:
    return [
        hit
        for hit in {hit.id: hit for hit in hits}.values()
        if (hit.at, hit.id) > (old.hit.at, old.hit.id)
        and hit.speaker == OWNER
        and Cue.TELLS in cues_of(hit.text)
        and not _CHANGES_NOTHING.search(hit.text)
    ]


def latest(
    old: Answered, hits: Sequence[Hit], reader: "Reader", likeness: Likeness
) -> Revision | None:
    """Of `hits`, the last that surely revises the answer, or else one that may."""
    later = later_words(old, hits)
    glanced = zip(later, at_a_glance(old, later, likeness), strict=True)
    ranked = sorted(glanced, key=lambda pair: -weighed(pair[1], weights()["glance"]))
    found = []
    for hit, signs in ranked[:MOST_READ]:
        if weighed(signs, weights()["glance"]) >= WORTH_READING:
            odds = odds_of(signs | on_reading(old, hit, reader), weights()["reading"])
            found += [Revision(hit, odds >= SURE)] * (odds >= POSSIBLE)
    return max(found, key=lambda found: (found.is_sure, found.hit.at), default=None)


def odds_of(signs: Signs, weighing: Signs) -> float:
    return weighed(signs, weighing) + WITHOUT_A_CUE * (not signs["any_cue"])


def by_words(old: Answered, hits: Sequence[Hit]) -> Revision | None:
    """Without the models she is never sure."""
    found = [
        hit
        for hit in later_words(old, hits)
        if any(_CUES[cue].search(hit.text) for cue in ("replaces", "lasts", "now"))
        and (evidence.covers(old.question, hit) or _share(old.value, hit.text) == 1)
    ]
    return Revision(max(found, key=lambda hit: hit.at), False) if found else None


def at_a_glance(old: Answered, hits: Sequence[Hit], likeness: Likeness) -> list[Signs]:
    if not hits:
        return []
    texts, told = [hit.text for hit in hits], f"{old.question} {old.hit.statement}"
    people = _people(old.question)
    topic = " ".join(word for word in old.question.split() if not set(terms(word)) & people)
    return [
        {name: bool(cue.search(hit.text)) for name, cue in _CUES.items()}
        | {
            "constant": 1.0,
            "any_cue": any(
                _CUES[cue].search(hit.text) for cue in ("replaces", "lasts", "now", "new")
            ),
            "fits_question": fits_question,
            "fits_topic": fits_topic,
            "fits_old_words": fits_old,
            "has_topic": _share(topic, hit.text),
            "has_any_topic": _share(topic, hit.text) > 0,
            "has_old_value": _share(old.value, hit.text),
            "has_value_alike": _has_form(old.value, told, hit.text),
            "lacks_subject": bool(people) and not _people(told) & set(terms(hit.statement)),
            "other_subject": bool(_people(hit.statement.partition(",")[0][:20]) - set(terms(told))),
            "lacks_favourite": "fav" in old.question and "fav" not in hit.text.lower(),
        }
        for hit, fits_question, fits_topic, fits_old in zip(
            hits,
            *(likeness(text, texts) for text in (old.question, topic, old.hit.text)),
            strict=True,
        )
    ]


def on_reading(old: Answered, hit: Hit, reader: "Reader") -> Signs:
    [(span, margin)] = reader.read(old.question, [hit.statement])
    [rating] = reader.rate(old.question, [hit.statement])
    [follows] = reader.check([(hit.statement, evidence.claim(old.question, span))])
    [contradicts] = reader.check([(hit.statement, old.hit.statement)], "contradiction")
    is_other = bool(set(key_terms(span)) - set(terms(f"{old.question} {old.value}")))
    return {
        "reader": margin / 10,
        "reader_of_another": max(margin, 0) / 10 * is_other,
        "rater": rating / 5,
        "checker": follows / 5,
        "contradicts": contradicts / 5,
        "span_is_other": is_other,
        "span_is_alike": is_other and _has_form(old.value, old.question, f"is {span}"),
    }


def _share(phrase: str, text: str) -> float:
    wanted = set(key_terms(phrase))
    return len(wanted & set(terms(text))) / len(wanted) if wanted else 0.0


def _people(text: str) -> set[str]:
    roles = [word for word in words(text) if head_in(word, "parent", "kin", "pet", "group")]
    return set(terms(" ".join([*names_in(text), *roles])))


def _has_form(value: str, known: str, text: str) -> bool:
    """Whether the text has a new day for a day, number for a number, or name for a name."""
    old = set(terms(f"{value} {known}"))
    inner = re.findall(r"(?<![.!?]) (\S+)", text) + names_in(text)
    new = " ".join(word for word in inner if set(key_terms(word)) - old)
    form = next((form for form in _FORMS if form.search(value)), None)
    return bool(form.search(new) if form else new)
