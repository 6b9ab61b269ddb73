"""Which side of a conflict a reply takes, if it is about the conflict at all."""

import re

from aurora.contracts.facts import Conflict, Keep
from aurora.contracts.terms import key_terms, terms

# They make a name an answer even after she has asked something else.
POINTED = re.compile(r"\b(?:meant|right|correct|still|wrong|typo|mistake)\b", re.I)

_YES = re.compile(r"\W*(?:yes|yeah|yep|yup|correct|indeed|right|that['’]?s right|it has)\b", re.I)
_NO = re.compile(r"\W*(?:no|nope|nah)\b", re.I)
_BOTH = re.compile(r"\b(?:both|two|another|as well|too)\b", re.I)
_UNCHANGED = re.compile(
    r"\b(?:typo|mistake|misspoke|wrong)\b"
    r"|(?:n['’]t|not|nothing|never)(?: has)? (?:mov|chang|switch)",
    re.I,
)
_CHANGED = re.compile(r"\b(?:moved|changed|switched|new)\b", re.I)
_BY_ORDER = {"old": r"\b(?:first|old|earlier) one\b", "new": r"\b(?:second|new|later) one\b"}
_DENIED = re.compile(
    r"\b(?:not|left|quit|from) ([^,.;]+?)(?= to |[,.;]|$)"
    r"|([^,.;]+) (?:is|was) (?:wrong|a typo|a mistake|(?:my|our|the) (?:old|last|previous))",
    re.I,
)
# Later on, only a name by itself or with these is an answer. "I was in Vancouver" is none.
_BARE = frozenset(terms("it its is the no yes not oh sorry"))
# All that an answer may hold besides the values.
_ANSWERING = frozenset(
    terms(
        """yes yeah yep yup no nope nah correct right wrong indeed sorry oops oh ok well please
        thanks mistake typo misspoke meant mean said still now actually definitely course one two
        both first second old new earlier later previous last week month year recently another name
        called changed moved switched instead really nothing never left quit job house"""
    )
)


def kept_by(text: str, conflict: Conflict, is_next: bool, robot: str) -> Keep | None:
    """`is_next` if the question was the last thing that she said, so that a bare yes will do."""
    old, new = _terms(conflict.old.value), _terms(conflict.new.value)
    idle = {*old, *new, *terms(f"{robot} {conflict.new.relation}")}
    if set(key_terms(_without_ordinals(text))) - _ANSWERING - idle:
        return None
    if is_next:
        text = re.sub(_BY_ORDER["old"], lambda _: conflict.old.value, text, flags=re.I)
        text = re.sub(_BY_ORDER["new"], lambda _: conflict.new.value, text, flags=re.I)
    elif _terms(text) - _BARE - idle and not POINTED.search(text):
        return None
    denied = _terms(" ".join(map("".join, _DENIED.findall(text))))
    said = _terms(text) - denied
    for_old = bool(said & (old - new) or denied & (new - old))
    for_new = bool(said & (new - old) or denied & (old - new))
    wants_both = _BOTH.search(text) or (for_old and for_new) or (_YES.match(text) and not for_old)
    if conflict.can_be_both and wants_both and (is_next or for_old or for_new):
        return "both"
    if for_old or for_new:
        return None if for_old == for_new else "old" if for_old else "new"
    if not is_next:
        return None
    if _UNCHANGED.search(text):
        return "old"
    if conflict.can_be_both:
        return None
    return (
        "new" if _CHANGED.search(text) or _YES.match(text) else "old" if _NO.match(text) else None
    )


def _terms(text: str) -> set[str]:
    return set(terms(_without_ordinals(text)))


def _without_ordinals(text: str) -> str:
    return re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", text)
