"""Splits a sentence into clauses, and brings each predicate to one form."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PRESENT = """live work teach study go attend speak play drive own like love enjoy adore prefer hate
    dislike detest loathe despise take keep store suffer bank use support eat come meet get do cycle
    walk commute report call fear collect practise practice follow shop buy belong stay hang rent
    fall run ride see lease reside"""
_PAST = """moved relocated emigrated settled started began joined left quit resigned retired got
    took accepted landed became switched changed swapped traded replaced transferred ported upgraded
    sold bought adopted cancelled canceled dropped ditched gave given gone went grew studied
    graduated turned put made found hired picked died passed stopped lost shifted taken rescheduled
    scrapped been used cannot was were decided voted agreed updated reset set signed overtaken
    overtook leased retrained qualified came developed outgrew outgrown"""
_PAST_VERBS = frozenset(_PAST.split())
_LEMMAS = {"am": "be", "is": "be", "are": "be", "has": "have", "have": "have"}
_LEMMAS |= {"does": "do", "goes": "go", "teaches": "teach", "studies": "study"}
_LEMMAS |= {form: verb for verb in _PRESENT.split() for form in (verb, f"{verb}s")}
_DOING = (
    "live work teach study keep use do bank get take eat drive rent go play learn see like love"
)
_PROGRESSIVE = {f"{verb.removesuffix('e')}ing": verb for verb in _DOING.split()}
_PROGRESSIVE |= {"getting": "get", "seeing": "see"}
# "I am driving to Leeds" and "I am eating toast" are over in an hour.
_LASTING = frozenset({"live", "work", "study", "teach", "keep", "bank", "rent"})

_ADVERBS = re.compile(
    r"\b(?:really|just|also|still|now|currently|actually|absolutely|finally|officially|recently"
    r"|always|usually|mostly|mainly|normally|generally|both|all|totally|already|truly|simply|quite"
    r"|honestly|definitely|originally|very|severely|seriously|highly|deathly|mildly|slightly|super"
    r"|completely|strictly|fully|kind of|kinda|pretty|a bit(?! of)|so(?= \w+ (?:of|to|with)))\b ?",
    re.I,
)
_OPENERS = re.compile(
    r"(?:(?:oh|ok|okay|so|well|and|but|also|plus|yeah|yes|yep|no|nope|hi|hey|hello|grace|lol|haha"
    r"|btw|fyi|ps|tbh|anyway|actually|honestly|personally|unfortunately|sadly|luckily|obviously"
    r"|now|nowadays|these days|from now on|sorry|um|hmm|ugh|right|since|because|please|good thing"
    r"|morning|(?:it )?turns out(?: that)?|by the way|just so you know|for the record|guess what"
    r"|(?:please )?(?:remember|note|do not forget|bear in mind|keep in mind)(?: that)?|as you know"
    r"|you (?:should|need to|ought to) know(?: that)?|i (?:forgot to|should) mention(?: that)?"
    r"|i (?:just )?(?:found out|told you)(?: that)?"
    r"|i think(?= .*\bfav)|i meant(?= \w+ \w+ )|as of \w+(?: week)?"
    r"|(?:last|this) (?:week|month|year)|yesterday|in (?:19|20)\d\d)\b[,:!]? +)+",
    re.I,
)
_JOINT = re.compile(
    r"(,? (?:and|but|so|because|who|though|although|whereas|while|then|plus) |,? since (?=I |we )"
    r"|[,:] | [-–—] )"
)
_PRONOUN = re.compile(r"(?:i|we|he|she|it|they|you|that|there)\b", re.I)
_NEGATION = re.compile(
    r"(?:(?:do|does) not|no longer|never|(?P<used>used to)) (?=\w)"
    r"|(?P<verb>am|is|are|has|have) (?:not|no longer|never|no) ",
    re.I,
)
_RESOLVED = re.compile(
    r"^(?:ha(?:ve|s) )?(?:decided|voted|agreed|gone|went) to (?=keep|do|work|live|use)"
)
# "I have lived here since May" is so now, and "I have lived in Oslo" may not be.
_SO_FAR = {f"{verb.removesuffix('e')}ed": verb for verb in ("live", "work", "love", "like", "hate")}
_SO_FAR |= {"played": "play", "owned": "own", "had": "have", "driven": "drive", "taught": "teach"}
_PERFECT = re.compile(rf"ha(?:ve|s) ({'|'.join(_SO_FAR)})\b")
_GOES_ON = re.compile(r"\b(?:since|always|all my life|for (?:\w+ ){0,3}(?:years?|months?|ages))\b")
_ASPECT = re.compile(
    r"(?:(?P<started>(?:has |have )?started)|(?P<stopped>(?:has |have )?(?:stopped|quit|gave up))"
    r"|(?:has |have )?been|am|is|are) (?P<doing>\w+ing)\b",
    re.I,
)


class Clause(NamedTuple):
    # The word or mark that joins it to the one before, if any.
    joint: str
    text: str


class Predicate(NamedTuple):
    # It begins with a verb's base form, or with a past form.
    text: str
    negated: bool


def clauses(sentence: str) -> Iterator[Clause]:
    """An "and" or a comma within a list does not split."""
    first, *rest = _JOINT.split(without_openers(sentence))
    held = Clause("", first)
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        word = joint.strip(", ") or ","
        is_more = word in (",", "and", "plus") and not piece.startswith("not ")
        if is_more and has_verb(held.text) and not has_verb(piece):
            held = held._replace(text=held.text + joint + piece)
        else:
            yield held
            held = Clause(word, without_openers(piece))
    yield held


def without_openers(text: str) -> str:
    opening = _OPENERS.match(text)
    return text[opening.end() :] if opening else text


def is_verb(word: str) -> bool:
    return word.lower() in _LEMMAS or word.lower() in _PAST_VERBS


def is_past(predicate: str) -> bool:
    return predicate.partition(" ")[0] in _PAST_VERBS


def has_verb(text: str) -> bool:
    first, *others = without_openers(text).split()[:6] or [""]
    later = any(is_verb(word) and word.islower() for word in others)
    return bool(_PRONOUN.match(first)) or later or (is_verb(first) and bool(others))


def predicate(text: str, changed: bool) -> Predicate | None:
    """None unless it begins with a verb, after any adverbs."""
    words = text.split()
    text = " ".join([_ADVERBS.sub("", " ".join(words[:3]) + " ").strip(), *words[3:]]).strip()
    text = _RESOLVED.sub("", text)
    if (perfect := _PERFECT.match(text)) and _GOES_ON.search(" ".join(words)):
        return Predicate(_SO_FAR[perfect[1]] + text[perfect.end() :], False)
    negation = _NEGATION.match(text)
    if negation:
        text = f"{negation['verb'] or ''} {text[negation.end() :]}".strip()
    negated = negation is not None
    if (aspect := _ASPECT.match(text)) and (verb := _PROGRESSIVE.get(aspect["doing"].lower())):
        negated = negated or bool(aspect["stopped"])
        if verb in _LASTING or changed or negated or aspect["started"]:
            return Predicate(verb + text[aspect.end() :], negated)
    first, _, rest = text.partition(" ")
    first = first.lower()
    if first in ("has", "have") and rest.partition(" ")[0] in _PAST_VERBS:
        first, _, rest = rest.partition(" ")
    lemma = "be" if first in ("be", "been") else _LEMMAS.get(first, first)
    return (
        Predicate(f"{lemma} {rest}".strip(), negated) if is_verb(first) or first == "be" else None
    )
