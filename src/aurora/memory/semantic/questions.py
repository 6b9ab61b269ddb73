"""A question about a fact: of what time it asks, and for which relation."""

import re
from datetime import datetime
from typing import NamedTuple

from aurora.contracts.periods import Period, find_period
from aurora.contracts.terms import terms
from aurora.memory.semantic.reading.sentences import spelled_out

MAX_CHARS = 200

_FRAME = re.compile(
    r"^(?:(?:hey|hi|ok|okay|so|and|but|well|please|sorry|\w+,|(?:can|could) you|remind me|tell me"
    r"|do you (?:still )?(?:remember|know|recall)|i forg[eo]t)[, ]+)*"
    r"|[?.! ]+$|,? (?:again|please)\b",
    re.I,
)
_OPENING = re.compile(
    r"(?:(?:in|on|at|to|for|with) )?(?:what|where(?:abouts)?|when|who|whom|which|how)\b|about ",
    re.I,
)
_NOT_OF_FACTS = re.compile(
    r"\b(?:should|shall|could|would|might|will|why|if|next|tomorrow|going to|think|else|your?)\b",
    re.I,
)
_PRESENT = re.compile(r" (?:(?:right )?now(?:adays)?|these days|currently|at the moment|today)\b")
_PAST = re.compile(r"\b(?:did|was|were|had)\b", re.I)
_AS_PRESENT = {"did": "do", "was": "is", "were": "are", "had": "have"}
_EARLIER = re.compile(
    r" (?:before|prior to|until)(?: (?P<value>.+))?$|\b(?:used? to|previous(?:ly)?|former(?:ly)?"
    r"|originally|(?<!how )(?<!How )old|last(?! name)) ?",
    re.I,
)
_OF_SOMEONE = re.compile(r"\bthe (?!name )([a-z]+) of ((?:my|our) [a-z]+|[A-Z]\w+)\b(?!')")
_BEFORE_PERIOD = r"(?: (?:back|way|sometime|in|on|during|over|around|at|the|early))* "


class Question(NamedTuple):
    # With no frame, and no words for its time.
    text: str
    period: Period | None = None
    # It asks for an earlier version: the one before these words' value, or with none, the last.
    before: str | None = None

    @property
    def is_of_the_past(self) -> bool:
        return self.period is not None or self.before is not None

    @property
    def is_of_the_present(self) -> bool:
        return not (self.is_of_the_past or _PAST.search(self.text))

    def in_the_present(self) -> str:
        return _PAST.sub(lambda verb: _AS_PRESENT[verb[0].lower()], self.text, count=1) + "?"


class Asking(NamedTuple):
    pattern: re.Pattern[str]
    # What else the question may say, and still ask for nothing more.
    allowed: frozenset[str]


def _asking(pattern: str, allowed: str = "") -> Asking:
    return Asking(re.compile(pattern, re.I), frozenset(terms(allowed)))


_PLACE = "city town village country area state place neighbourhood neighborhood whereabouts part"
# The subject has been taken out of the question, and § marks where it stood.
ASKING = {
    "name": _asking(r"^wh.*§ (?:full )?name$|^what .*§ called$|^who am §$", "name full called"),
    "nickname": _asking(r"nickname|what .*\bcall §", "nickname call people"),
    "birthday": _asking(r"birthday|date of birth|when .*\bborn", "birthday date day birth born"),
    "age": _asking(r"^how old|§ age$", "old age"),
    "breed": _asking(r"breed|(?:kind|sort|type) of (?:dog|cat)", "breed dog cat"),
    "origin": _asking(
        r"^wh(?:ere|ich|at).*(?:\bfrom|born|gr[eo]w up|raised)$|hometown",
        f"{_PLACE} come born grow raised hometown",
    ),
    "home": _asking(
        r"^(?:where|.*(?:city|town|village|country|area|state|street|hood)).*\b(?:liv\w+|based|home"
        r"|mov\w+(?: to)?)\b|§ (?:home )?address|(?:city|town|country) (?:is|was|are|were) § in",
        f"{_PLACE} street live based home address move",
    ),
    "employer": _asking(
        r"^where.*\b(?:work(?:ing|s)?(?! out)|teach\w*|job|employed)\b"
        r"|\bwork(?:ing|s)? (?:for|at)\b|employ(?:er|s)|^wh\w+ (?:company|firm)",
        "work teach job employed employer company firm place whereabouts part time",
    ),
    "job": _asking(
        r"^what (?:do|does|did) § do(?: for (?:a living|work|a job))?$|^what.*\bwork(?:ing)? as$"
        r"|^what.*\b(?:job|occupation|profession|trade|line of work)\b",
        "living work job title occupation profession trade line",
    ),
    "school": _asking(
        r"^wh(?!o\b|en).*\b(?:school|college|uni|university|nursery|preschool|daycare)\b|^where.*stud",
        "school college uni university nursery preschool daycare go going attend study",
    ),
    "alma mater": _asking(
        r"^wh(?!o\b|en)(?=.*\bdid\b).*(?:school|college|uni|study|graduate)",
        "school college uni university go attend study graduate",
    ),
    "studies": _asking(r"^wh(?:at|ich).*\b(?:stud\w+|major\w*)\b", "study subject major"),
    "teaches": _asking(r"^wh(?:at|ich).*\bteach", "teach subject"),
    "car": _asking(
        r"^wh(?:at|ich)(?! colo).*\b(?:driv(?:e|es|ing)|car|truck|van|vehicle)\b",
        "drive car truck van vehicle own make model",
    ),
    "diet": _asking(r"\bdiet", "diet dietary follow"),
    "food": _asking(r"^wh(?:at|ich).*\b(?:eat\w*|food)\b", "eat food brand"),
    "dislikes": _asking(
        r"^what.*\b(?:dislike|hate|not like|cannot stand)", "dislike hate like stand cannot"
    ),
    "likes": _asking(
        r"^what (?:things )?(?:do|does|did) § (?:like|love|enjoy)$", "like love enjoy things"
    ),
    "fears": _asking(r"afraid|scared|frightened|fear", "afraid scared frightened fear"),
    "allergy": _asking(
        r"^wh(?:at|ich).*(?:allerg|intoleran)", "allergic allergy intolerant food thing"
    ),
    "condition": _asking(r"condition|suffer", "condition health medical suffer"),
    "medication": _asking(
        r"^wh(?:at|ich).*\b(?:medic\w+|meds|pills|tablets)\b",
        "medication medicine meds pills tablets take",
    ),
    "speaks": _asking(r"^wh(?:at|ich).*\bspeak", "speak language"),
    "hobby": _asking(r"^wh(?:at|ich).*\bhobb", "hobby"),
    "bank": _asking(r"^wh.*\bbank", "bank use"),
    "team": _asking(r"^wh.*\b(?:support|team)", "support team football"),
    "commute": _asking(r"^how .*(?:to work|commute)", "get go travel work commute"),
    "partner": _asking(r"^who.*\b(?:married|engaged|dating)\b", "married engaged dating"),
    "boss": _asking(r"^who.*\breport to", "report"),
}
ABOUT_THINGS = {
    "location": _asking(r"^where", "keep kept store put leave live go find whereabouts"),
    "schedule": _asking(
        r"^(?:when|wh(?:at|ich) (?:days?|nights?|evenings?|mornings?))\b",
        "day night evening morning week meet go play come happen collected",
    ),
}
# They ask for a kind of answer, or only join the others.
IDLE = frozenset(terms("kind sort type get use name called whereabouts exactly"))


def question_in(text: str, now: datetime) -> Question | None:
    """`now` is in the owner's zone."""
    if len(text) > MAX_CHARS:
        return None
    text = re.sub(r"(?i)^what do you (?:know|remember) about", "about", _FRAME.sub("", text))
    text = _FRAME.sub("", spelled_out(text))
    if not _OPENING.match(text) or _NOT_OF_FACTS.search(text):
        return None
    text = _OF_SOMEONE.sub(r"\2's \1", text.replace("the month of ", ""))
    period = find_period(text, now) if _PAST.search(text) else None
    if period and not re.search(rf"\bbefore {re.escape(period.words)}", text):
        timeless = re.sub(_BEFORE_PERIOD + re.escape(period.words), "", text)
        return Question(timeless, period=period)
    if earlier := list(_EARLIER.finditer(text)):
        values = [found["value"] for found in earlier if found["value"]]
        return Question(_EARLIER.sub("", text).strip(), before=" ".join(values))
    return Question(_PRESENT.sub("", text))
