"""The words of a value, without what people add after it, and whether they can be one."""

import re

from aurora.contracts.facts import MAX_VALUE_CHARS
from aurora.contracts.periods import MONTHS, WEEKDAYS
from aurora.contracts.terms import key_terms
from aurora.memory.semantic.vocabulary import has_word_of, head_in, words_of

MAX_WORDS = 7

DAY = rf"(?:{WEEKDAYS.replace(' ', '|')}|weekday|weekend)"
MONTH = rf"(?:{'|'.join(f'{name}|{name[:3]}' for name in MONTHS.split())}|sept)"
DATE = re.compile(
    rf"\b{MONTH}\.? (?:the )?\d|\d(?:st|nd|rd|th)? (?:of )?{MONTH}\b|\d[/.-]\d|^in {MONTH}$"
    rf"|\w+(?:st|nd|rd|th) of {MONTH}\b|^(?:christmas|new year's|halloween)",
    re.I,
)
TITLE = r"(?:(?i:Dr|Mr|Mrs|Ms|Miss|Prof|Professor|Doctor|Father|Rev)\.? )"
_CAPITALISED = r"[^\W\d_a-zß-ÿ][^\W\d_]+(?:-[^\W\d_]+)?|[OD]'[A-Z]\w+"
NAME = rf"{TITLE}?(?:{_CAPITALISED})(?: (?:{_CAPITALISED})){{0,2}}"

_AFTERTHOUGHT = re.compile(
    r"\s*[(\[¤].*|[^\w\s.,:;'$%£€#@+&/!*)-].*| (?:now(?:adays)?|these days|from now on|for good"
    r"|going forward|here$|for (?:work|a job|college|uni\w*)$|starting|from next|as of|as well|too"
    r"|also|either|anymore|again|instead|though|btw|tbh|lol|haha|fyi|actually|anyway|obviously"
    r"|originally|currently|already|recently|lately|finally|please|by the way|you know|in case"
    r"|because|since|when|while|where|which|who|until|after|so much|so (?=\w)|a lot|very much"
    r"|at all|at the moment|more than|the most|to bits|to death|all my life|(?:full|part)[- ]time$"
    r"|yesterday|today|tonight|(?:last|this) (?:week|weekend|month|year|term|morning|afternoon"
    rf"|night|spring|summer|autumn|fall|winter|{DAY}|{MONTH})|(?:back )?in (?:19|20)\d\d"
    r"|(?:\w+|a few|a couple of) (?:days?|weeks?|months?|years?) ago|(?<=, )grace$"
    r"|for (?:\w+ ){0,3}(?:years?|months?|ages))\b.*",
    re.I,
)
_POINTS_ELSEWHERE = re.compile(
    r"\b(?:i|me|you|yours?|it|its|that|this|these|those|them|their|him|he|she|they|we|(?-i:us)"
    r"|there|here"
    r"|what|how|why|one|ones|some\w+|any\w+|every(?:one|thing|body)|no\w+(?:ing|body)|not|no|such"
    r"|is|are|was|were|will|both|same|else|whatever)\b",
    re.I,
)
_ONE_THING = re.compile(
    r"\b(?:fish and chips|rock and roll|mac(?:aroni)? and cheese|salt and vinegar|gin and tonic"
    r"|rhythm and blues|drum and bass|black and white|arts and crafts|sweet and sour"
    r"|peanut butter and jelly|bread and butter|dungeons and dragons)\b",
    re.I,
)
_NOT_A_NAME = frozenset(
    f"""{MONTHS} {WEEKDAYS} i ok okay yes yeah hi hello hey well oh sorry thanks please today
    tomorrow tonight yesterday everyone everybody nobody someone somebody anyone everything nothing
    something people life home back ready done fine good great sure god christmas easter grace
    actually honestly now still really always never just maybe also got gone going coming away
    asleep awake late early busy sick ill tired happy sad right wrong dead alive nice lovely
    amazing awesome cute old new next last each every work school one""".split()
) - {"april", "may", "june", "grace"}


def trimmed(text: str) -> str:
    return _AFTERTHOUGHT.sub("", text).strip(" ,.:;!-")


def checked(text: str, max_words: int = MAX_WORDS) -> str | None:
    """None if it leans on the conversation, as "that one" does, or is a figure of speech."""
    value = trimmed(text)
    if re.match(r"(?:him|her|them) (?:an?|the|some) |(?:it|that|this|how|what) ", value):
        return None
    if not (key_terms(value) or value.isupper()) or len(value) > MAX_VALUE_CHARS:
        return None
    if is_proper(value) and len(value.split()) <= MAX_WORDS:
        return value
    if len(value.split()) > max_words or _POINTS_ELSEWHERE.search(value):
        return None
    return None if without_article(value).lower() in words_of("figure_of_speech") else value


def first(text: str) -> str:
    """Up to a comma or an "and", unless that is inside an address, a date or a name."""
    value, *rest = re.split(r"(, | and )", trimmed(text))
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        goes_on = (is_proper(part) or part.isdigit()) and not value.islower()
        if not (goes_on or _ONE_THING.search(value + joint + part)):
            break
        value += joint + part
    return value


def listed(text: str) -> list[str]:
    """Only a run of short phrases that ends in an "and" is a list. Of another, the first counts."""
    text = _ONE_THING.sub(lambda found: found[0].replace(" ", "\0"), trimmed(text))
    run = re.match(r".*? (?:and|or) [^,]*", text)
    parts = re.split(r",? (?:and|or) |, ", run[0] if run else text)
    if not (run and all(map(_is_short_phrase, parts))):
        # "A safe, quiet place" cannot be cut at its comma.
        is_cut_short = len(parts) > 1 and re.search(r" (?:an?|the) \w+$", parts[0])
        parts = [] if is_cut_short else parts[:1]
    return [part.replace("\0", " ") for part in parts]


def _is_short_phrase(text: str) -> bool:
    inner = re.sub(r"^(?:a bit of|to|an?|the) ", "", text)
    has_more = re.search(r" [a-z]+(?:s|ed) | (?:an?|the|in|on|of|with|about|for|to) ", inner)
    return len(inner.split()) <= 3 and not has_more


def without_article(value: str) -> str:
    return re.sub(r"(?i)^(?:an?|the|my|our|his|her|some) ", "", value)


def is_proper(value: str) -> bool:
    """Written with capitals, as a name, a place or a title is."""
    main = [word for word in without_article(value).split() if len(word) > 3] or value.split()[-1:]
    is_date = all(word.lower().removesuffix("s") in _NOT_A_NAME for word in main)
    return not is_date and all(not word.islower() for word in main) and value.lower() != value


def is_name(text: str, lower_case: bool = False) -> bool:
    """With `lower_case`, the words around it have already said that a name comes here."""
    shape = rf"{TITLE}?[^\W\d_]+(?:[ '-][^\W\d_]+){{0,2}}" if lower_case else NAME
    if not re.fullmatch(shape, text) or (text.isupper() and len(text) > 2 and not lower_case):
        return False
    parts = text.lower().split()
    is_common = any(part in _NOT_A_NAME or not key_terms(part) for part in parts)
    is_class = head_in(text, "language", "people", "device", "vehicle") or has_word_of(
        parts[0], "parent", "group"
    )
    return text in ("Will", "May") or not (is_common or (is_class and len(parts) == 1))
