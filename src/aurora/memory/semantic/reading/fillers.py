"""Whether some words can be the value of a relation, and how much of them is."""

import re
from collections.abc import Callable
from itertools import takewhile

from aurora.memory.semantic.reading import values
from aurora.memory.semantic.reading.values import DATE, DAY, is_name, is_proper, without_article
from aurora.memory.semantic.relations import is_link, is_street, kind_of
from aurora.memory.semantic.vocabulary import has_word_of, head_in, is_job, is_role, words_of

# It is given the words, and whether the message was typed with no capitals.
Filler = Callable[[str, bool], str | None]

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_AGE = re.compile(
    rf"[1-9]\d?|1[01]\d|{_UNITS}|ten|eleven|twelve|\w+teen"
    rf"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-(?:{_UNITS}))?",
    re.I,
)
_DRUG = re.compile(
    r"\w{3,}(?:pril|olol|statin|sartan|azole|formin|ipine|aline|etine|pram|azepam|triptan|mab|xaban"
    r"|semide|thiazide|pentin|gabalin|lukast|terol|amol|isone|olone|urinol|oxin|osin|igine|izine"
    r"|adine|tyline|dronate|glutide|grel|apine|faxine)\b|\d ?(?:mg|mcg)\b",
    re.I,
)
_DOSING = re.compile(
    r" (?:every|each|at|in the|with|before|twice|once|daily|nightly|\w+ times)\b.*", re.I
)
_PRAISE = re.compile(r"\b(?:good|great|bad|terrible|awful|hopeless|born|natural|real|big|such)\b")
_NO_PLACE = re.compile(
    r"\b(?:\w*room|kitchen|hall\w*|bed|sofa|couch|table|chair|office|desk|team|role|job|side|front"
    r"|left|right|floor|stage|level|step|phase|plan|new|next|same|own|wage|budget|salary)\b",
    re.I,
)
_NUMBERED = re.compile(r"(?:Plan|Room|Table|Chapter|Page|Gate|Level|Step|Stage|Floor) \w\d*$")
_PREPOSITION = r"(?:in|on|at|under|underneath|behind|inside|beside|by|next to|above|below|near)"
_RECURS = re.compile(
    rf"\b{DAY}s\b|\b(?:every|each) (?:\w+ )?(?:{DAY}|day|morning|evening|night|week|month)"
    rf"|\b{DAY} (?:morning|afternoon|evening|night|lunchtime)s\b",
    re.I,
)
_CODED = re.compile(r"number|code|pin|size|rent|salary|height|weight|plate|reg\w*|zip|extension")


def fill(group: str, text: str, lower_case: bool) -> tuple[str, list[str]]:
    """The relation that a frame's group stands for, and the values that pass its check."""
    relation, filler = _FILLERS[group]
    parts = values.listed(text) if kind_of(relation) == "many" else [values.first(text)]
    found = takewhile(bool, (filler(part, lower_case) for part in parts))
    return relation, list(filter(None, found))


def place(text: str, any_place: bool) -> str | None:
    """Where a thing is kept. "In the oven" counts only after a verb such as "keep"."""
    text = re.sub(r"^(?:kept|stored|hidden|hanging|up|down|out) ", "", values.first(text))
    if not re.match(rf"{_PREPOSITION} ", text, re.I) or _RECURS.search(text):
        return None
    is_lasting = any_place or has_word_of(text, "storage")
    return values.checked(text, 10) if is_lasting else None


def recurring(text: str, any_day: bool = False) -> str | None:
    """ "On Thursday" is one day, unless a change of the usual day is being told."""
    text = values.trimmed(text).partition(", ")[0]
    if not re.match(rf"(?:on|every|each|at \d|{DAY})", text, re.I):
        return None
    fits = _RECURS.search(text) or (any_day and re.search(DAY, text, re.I))
    return values.checked(text, 9) if fits else None


def of_attribute(attribute: str, text: str, lower_case: bool, changed: bool) -> str | None:
    """The value in "my ATTRIBUTE is …"."""
    naming = re.match(r"(?:called|named) ", text)
    provider = re.match(r"with ", text)
    text = values.first(text[found.end() :] if (found := naming or provider) else text)
    head = attribute.rpartition(" ")[2]
    if is_link(attribute) and "favo" not in attribute:
        titled = re.match(values.TITLE, text)
        return text if not provider and is_name(text, bool(naming or titled)) else None
    if head in ("birthday", "anniversary"):
        return re.sub(r"^(?:on )?(?:the )?", "", text) if DATE.search(text) else None
    if head in ("name", "nickname", "surname"):
        return text if is_name(text, True) and not _is_a_state(text) else None
    if not (value := values.checked(text)) or _is_a_state(value):
        return None
    if _CODED.fullmatch(head):
        is_size = head == "size" and len(value.split()) <= 2
        return value if is_size or re.match(r"(?:an? |about )?\S*(?: \S+)?\d", value) else None
    if re.search(r"\bfav|blood (?:type|group)", attribute):
        return value
    if head in ("password", "email", "username", "login"):
        return value if " " not in value and (head != "email" or "@" in value) else None
    if head_in(attribute, "passing") or DATE.search(value):
        return None
    is_listed = head_in(attribute, "attribute") is not None
    if lower_case and changed and has_word_of(value, "phone", "laptop", "make"):
        return value
    is_thing = provider or head in ("order", "drink", "address", "network")
    if is_listed and (is_thing or (changed and len(without_article(value).split()) == 1)):
        return value
    return value if is_proper(value) or (is_listed and lower_case) else None


def _is_a_state(value: str) -> bool:
    if is_proper(value):
        return False
    first = value.lower().split()[0]
    if re.fullmatch(rf"{_PREPOSITION}|too|so|very|really|about|like|for|to|from|getting", first):
        return True
    if re.fullmatch(r"\w+(?:ed|ing)", first) and len(first) > 5:
        return not (head_in(first, "pastime") or " " in value or first == "spring") or bool(
            re.search(r" (?:for|in|by|about|with) ", value)
        )
    return without_article(value).lower().split()[0] in words_of("state") and " " not in value


def _named(text: str, lower_case: bool) -> str | None:
    """A place, a firm or a brand."""
    value = values.checked(text)
    if value is None or re.search(DAY, value, re.I):
        return None
    is_bare = lower_case and value == without_article(value) and len(value.split()) <= 3
    is_bare = is_bare and not value[0].isdigit() and not _is_a_state(value)
    return value if is_proper(value) or is_bare else None


def _home(text: str, lower_case: bool) -> str | None:
    text = re.sub(rf"(?i) with .*| (?:in|on) (?:{DAY}|\S* ?{values.MONTH}(?: \S+)?)$", "", text)
    if " or " in text or head_in(text, "no_home") or _NUMBERED.match(text):
        return None
    first, joint, rest, *_ = *re.split(r" (in|on|at|near|outside) ", f" {text}", maxsplit=1), "", ""
    if joint and (head_in(first, "dwelling") or not first):
        town = _home(rest, lower_case)
        return town and f"{joint} {town}" if joint in ("near", "outside") else town
    if is_street(text) and re.search("[a-z]{3}", text):
        return values.checked(text)
    if not is_proper(text) and (_NO_PLACE.search(text) or has_word_of(text, "storage", "dwelling")):
        return text if re.match(r"new (?!\w*room)\w+$|\w+ (?:city|town)$", text) else None
    return _named(text, lower_case) or _named(first.strip(), lower_case)


def _employer(text: str, lower_case: bool) -> str | None:
    text = re.sub(r" (?:in|on|near|downtown|doing)\b.*", "", text)
    if re.match(r"(?:an?|the) ", text) and not re.search(
        r"\b(?:moment|weekend|while|bit|team|day|rest)", text
    ):
        return values.checked(text, 5)
    return _named(text, lower_case)


def _school(text: str, lower_case: bool) -> str | None:
    is_school = has_word_of(text, "school") or re.match(r"St\.? \w+'s$", text)
    has_name = any(word not in words_of("school") for word in without_article(text).lower().split())
    name = re.sub(r" (?:nursery|school|preschool|daycare)$", "", text)
    return text if is_school and has_name and _named(name, lower_case) else None


def _trade(text: str, _: bool) -> str | None:
    text = without_article(text)
    return values.checked(text, 4) if is_job(text) and not _PRAISE.search(text) else None


def _medication(text: str, _: bool) -> str | None:
    text = _DOSING.sub("", text)
    return values.checked(text, 5) if _DRUG.search(text) or has_word_of(text, "drug") else None


def _liking(text: str, _: bool) -> str | None:
    text = re.sub(r"^(?:a good|also) ", "", text)
    if (value := values.checked(text, 5)) is None or re.match(r"(?:being|having|seeing) ", value):
        return None
    if re.match(
        r"to (?:ask|interrupt|think|say|admit|tell|know|hear|see|be|bother|break)\b", value
    ):
        return None
    if re.fullmatch(r"[a-z]{5,}(?<!mus)(?:ic|ical)", value):
        return None
    if value != without_article(value) and not is_proper(value):
        is_lasting = head_in(value, "lasting", "pastime") or re.match(r"the colou?r \w", value)
        return value if is_lasting else None
    return value


def _fandom(text: str, lower_case: bool) -> str | None:
    """A "dog lover" likes dogs."""
    is_counted = re.fullmatch(r"(?:\w+ )?(?:movie|film|book|game|dog|cat|animal|car|plant)", text)
    return _liking(text + "s" * bool(is_counted), lower_case)


def _owned(text: str, _: bool) -> str | None:
    is_pet = head_in(text, "pet", "dog", "cat", "possession")
    return values.checked(text, 4) if is_pet and not re.match(r"(?:the|my|our|to) ", text) else None


def _of_class(*classes: str, anywhere: bool = False, most: int = 4) -> Filler:
    test = has_word_of if anywhere else head_in
    return lambda text, _: values.checked(text, most) if test(text, *classes) else None


def _bare(filler: Filler, before: str = r"(?:an?|the) (?:(?:brand[- ])?new )?") -> Filler:
    return lambda text, lower_case: filler(re.sub(rf"(?i)^{before}", "", text), lower_case)


def _vehicle(text: str, lower_case: bool) -> str | None:
    is_one = has_word_of(text, "make", "vehicle") or re.search(r"[A-Z\d]", text)
    return _any(text, lower_case) if is_one or (lower_case and " " not in text) else None


def _any(text: str, _: bool) -> str | None:
    return values.checked(text, 5)


def _person(text: str, lower_case: bool) -> str | None:
    return text if is_name(text, lower_case) and not is_role(text) else None


_FILLERS: dict[str, tuple[str, Filler]] = {
    "home": ("home", _home),
    "origin": ("origin", _named),
    "birthday": ("birthday", lambda text, _: text if DATE.search(text) else None),
    "age": ("age", lambda text, _: text if _AGE.fullmatch(text) else None),
    "employer": ("employer", _employer),
    "firm": ("employer", _named),
    "job": ("job", _any),
    "trade": ("job", _trade),
    "teaches": ("teaches", _any),
    "school": ("school", _named),
    "classes": ("school", _school),
    "alma_mater": ("alma mater", _named),
    "old_school": ("alma mater", _school),
    "studies": ("studies", _any),
    "allergy": ("allergy", _any),
    "diet": ("diet", lambda text, _: text if text.lower() in words_of("diet") else None),
    "condition": ("condition", _of_class("condition", anywhere=True)),
    "affliction": (
        "condition",
        lambda t, _: t if head_in(t.split(" in ")[0], "afflicted") else None,
    ),
    "trait": ("trait", lambda text, _: text if text.lower() in words_of("trait") else None),
    "trait_of_any_kind": ("hobby", _any),
    "medication": ("medication", _medication),
    "remedy": ("medication", _any),
    "speaks": ("speaks", _bare(_of_class("language"), r"(?:a (?:bit of|little)|some|fluent) ")),
    "hobby": ("hobby", _bare(_of_class("pastime", most=3))),
    "collection": (
        "hobby",
        lambda text, _: _any(text, _) if text == without_article(text) else None,
    ),
    "likes": ("likes", _liking),
    "fandom": ("likes", _fandom),
    "dislikes": ("dislikes", _liking),
    "fears": ("fears", _any),
    "car": ("car", _bare(_vehicle)),
    "model_of_car": ("car", _bare(_of_class("make", anywhere=True))),
    "phone": ("phone", _of_class("phone", anywhere=True)),
    "laptop": ("laptop", _of_class("laptop", anywhere=True)),
    "breed": ("breed", _of_class("dog", "cat")),
    "food": ("food", lambda text, _: _named(text, False)),
    "bank": ("bank", _named),
    "team": ("team", lambda text, _: _named(text, False)),
    "commute": ("commute", _any),
    "partner": ("partner", _person),
    "boss": ("boss", _person),
    "nickname": ("nickname", _person),
    "owns": ("owns", _owned),
}
