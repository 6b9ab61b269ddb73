"""What is said of a thing, an activity or an attribute: where it is, when it is, what it is."""

import re

from aurora.memory.semantic.claims import Claim, Mention, Stance
from aurora.memory.semantic.reading import fillers, values
from aurora.memory.semantic.reading.subjects import Cast
from aurora.memory.semantic.relations import is_link, key_of
from aurora.memory.semantic.vocabulary import has_word_of, head_in, is_one_more, is_role

_IS_KEPT = re.compile(r"(?:(?P<kept>live|go|stay|belong|hang|be (?:kept|stored))|be) (?P<where>.+)")
_HAPPENS = re.compile(r"(?:be(?: collected| picked up)?|meet|go out|come|run|fall) (?P<when>.+)")
_MOVED = re.compile(
    r"(?:be |was |got )?(?:moved|changed|switched|shifted|rescheduled|reset"
    r"|(?:gone|went) (?:up|down))"
    r"(?: from .+?)? to (?P<to>.+)"
)
_PEOPLE = ("parent", "kin", "crowd", "company", "one_holder")
_IN_THE_SINGULAR = {"children": "child", "kids": "child", "parents": "parent", "twins": "child"}
_LISTS = {"hobby": "hobby", "hobbies": "hobby", "allergies": "allergy", "allergy": "allergy"}
_ANOTHER_NAME_FOR = {"address": "home", "home address": "home", "job title": "job"}
_ANOTHER_NAME_FOR |= {"occupation": "job", "profession": "job", "company": "employer"}
_ANOTHER_NAME_FOR |= {"hometown": "origin", "major": "studies"}


def about(cast: Cast, thing: Mention, predicate: str, changed: bool) -> list[Claim]:
    """`thing` is a mention of at least two steps, such as "my shoe size" or "the spare key"."""
    stance: Stance = "changes" if changed and not is_one_more(thing[-1]) else "states"
    if moved := _MOVED.fullmatch(predicate):
        return given(cast, thing, moved["to"])
    is_attribute = head_in(thing[-1], "attribute") or re.search(r"\bfav.* day$", thing[-1])
    found = _when(thing, predicate, stance) or _where(cast, thing, predicate, stance)
    if found and not is_attribute:
        return found
    is_so = predicate.startswith("be ")
    return attribute(cast, thing, predicate.removeprefix("be "), stance) if is_so else []


def _when(thing: Mention, predicate: str, stance: Stance) -> list[Claim]:
    if not (happens := _HAPPENS.fullmatch(predicate)):
        return []
    is_usual = thing[-1].endswith((" day", " night"))
    if when := fillers.recurring(happens["when"], any_day=is_usual):
        return [Claim(_activity(thing), "schedule", when, stance)]
    when = fillers.recurring(happens["when"], any_day=stance == "changes")
    return [Claim(_activity(thing), "schedule", when, "updates")] if when else []


def _where(cast: Cast, thing: Mention, predicate: str, stance: Stance) -> list[Claim]:
    kept = _IS_KEPT.fullmatch(predicate)
    if not kept or is_role(thing[-1]) or has_word_of(thing[-1], *_PEOPLE):
        return []
    if head_in(thing[-1], "dwelling") == thing[-1]:
        homes = fillers.fill("home", kept["where"].removeprefix("in "), cast.lower_case)[1]
        return [Claim(thing[:-1], "home", home, stance) for home in homes]
    if where := fillers.place(kept["where"], any_place=bool(kept["kept"])):
        return [Claim(thing, "location", where, stance)]
    where = fillers.place(kept["where"], any_place=True)
    return [Claim(thing, "location", where, "updates")] if where else []


def attribute(cast: Cast, thing: Mention, text: str, stance: Stance) -> list[Claim]:
    """The claims of "my ATTRIBUTE is TEXT"."""
    *start, name = thing
    holder = tuple(start)
    if name == "name" and len(holder) > 1:
        if not is_role(holder[-1]):
            return []
        holder, name, text = holder[:-1], holder[-1], f"called {text}"
    if name in _LISTS:
        items = filter(None, map(values.checked, values.listed(text)))
        return [Claim(holder, _LISTS[name], item) for item in items]
    if role := _IN_THE_SINGULAR.get(name, name if is_one_more(name) and " and " in text else None):
        names = values.listed(re.sub(r"^(?:called|named) ", "", text))
        return [
            Claim(holder, role, one, "adds") for one in names if all(map(values.is_name, names))
        ]
    if head_in(name, "vehicle") == name:
        name, text = "car", values.without_article(text)
    elif head_in(name, "school"):
        name = "school"
    elif name in ("job", "job title", "occupation", "profession"):
        return [Claim(holder, "job", job, stance) for job in fillers.fill("trade", text, False)[1]]
    if len(holder) > 1 and not is_role(holder[-1]):
        holder, name = holder[:-1], f"{holder[-1]} {name}"
    context_id = None
    if (
        stance != "states"
        and (known := cast.knowledge.attribute_like(holder, name))
        and key_of(known.relation) != key_of(name)
    ):
        name, context_id = known.relation, known.context_id
    value = fillers.of_attribute(name, text, cast.lower_case, stance != "states")
    if value is None or re.fullmatch(r"fav\w*(?: (?:ones?|parts?|things?|bit))?", name):
        return []
    if is_link(name):
        cast.people.pop((*holder, name), None)
        cast.meet((value,), name)
    return [Claim(holder, _ANOTHER_NAME_FOR.get(name, name), value, stance, "", context_id)]


def given(cast: Cast, thing: Mention, text: str) -> list[Claim]:
    """The claims of "I have moved THING to TEXT", whatever kind of thing it is."""
    if when := fillers.recurring(text):
        return [Claim(_activity(thing), "schedule", when, "changes")]
    if when := fillers.recurring(text, any_day=True):
        return [Claim(_activity(thing), "schedule", when, "updates")]
    if head_in(thing[-1], "parent", "kin", "group") or len(thing) == 1:
        return [
            Claim(thing, "home", home, "updates") for home in fillers.fill("home", text, False)[1]
        ]
    if is_role(thing[-1]) and not values.is_name(values.first(text)):
        return []
    is_listed = head_in(thing[-1], "attribute", "vehicle", "device", "school") or is_role(thing[-1])
    if found := attribute(cast, thing, text, "changes" if is_listed else "updates"):
        return found
    where = fillers.place(f"in {text}".replace("in the top of", "on top of"), any_place=True)
    is_place = text != values.without_article(text)
    return [Claim(thing, "location", where, "updates")] if where and is_place else []


def _activity(thing: Mention) -> Mention:
    """ "Bin day" is when the bins go out."""
    return (*thing[:-1], re.sub(r"(?<=bin|ash|age|ing) (?:day|night)$", "", thing[-1]))
