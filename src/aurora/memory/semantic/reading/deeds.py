"""What a person is said to do with something else: keep it, replace it, or give it up."""

import re
from collections.abc import Callable

from aurora.memory.semantic.claims import ME, Claim, Mention, Stance
from aurora.memory.semantic.reading import fillers, things, values
from aurora.memory.semantic.reading.subjects import Cast, is_someone
from aurora.memory.semantic.relations import RELATIONS, is_link, key_of, kind_of
from aurora.memory.semantic.vocabulary import head_in, is_one_more, is_role, plain_role

Reader = Callable[[Cast, Mention, re.Match[str]], list[Claim]]

_WHERE = r"(?P<where>(?:in|on|at|under|underneath|behind|inside|by|next to|above) .+)"
# The relations that each verb can end. Leaving Vancouver this morning ends no home.
_ENDS = {
    r"quit|left|resigned from|retired from": ("employer", "school", "job", "hobby"),
    r"sold|got rid of|traded in|scrapped": ("car", "owns", "attribute"),
    r"moved (?:out of|away from)": ("home",),
    r"(?:was|got|be) (?:fired|laid off|made redundant|sacked) (?:from|by)": ("employer",),
    r"outgr[eo]wn?": ("allergy",),
    r"cancell?ed|dropped|ditched": ("attribute", "hobby"),
    r"g[ai]ven? up|stopped|gone off|went off|came off": (
        "hobby",
        "likes",
        "medication",
        "attribute",
    ),
}
# And those whose value it can replace. "I left Tom with Ana" replaces no husband.
_GOODS = ("car", "attribute", "medication")
_TAKES: dict[str, tuple[str, ...]]
_TAKES = dict.fromkeys(("swapped", "traded", "replaced", "upgraded"), (*_GOODS, "hired"))
_TAKES |= dict.fromkeys(("left", "quit", "ditched"), ("employer", "school", "attribute"))
_TAKES_FROM = dict.fromkeys(
    ("switched", "changed", "moved", "upgraded", "transferred"),
    (*_GOODS, "hired", "home", "employer", "school", "studies", "job", "diet", "food"),
)
_NOT_NAMED = ("medication", "studies", "diet")
_NO_THING = r"(?:(?:back|house|home|flat|apartments?|schools?|away|in|out|over|up|down) ?)+"
_WORK = ("employer", "job")


def about(cast: Cast, who: Mention, predicate: str) -> list[Claim]:
    for pattern, read in _DEEDS:
        if (found := pattern.fullmatch(predicate)) and (claims := read(cast, who, found)):
            return claims
    return []


def _sort_of(relation: str) -> str:
    """Someone who is `hired` can be replaced, as kin and friends cannot."""
    if relation in RELATIONS:
        return relation
    if not is_link(relation):
        return "attribute"
    is_dear = kind_of(relation) != "one" or key_of(relation) in ("partner", "best friend")
    return "dear" if is_dear else "hired"


def _thing(cast: Cast, who: Mention, phrase: str) -> Mention | None:
    """What has no owner in the phrase, or "his" or "her", is the subject's."""
    bare = re.sub(r"^(?:his|her|their) ", "", phrase)
    thing = cast.mention(bare)
    if thing and thing[0] == ME[0] and not re.match(r"(?:my|our) ", phrase):
        return (*who, *thing[1:])
    return thing


def _keeps(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    thing, where = _thing(cast, who, found["thing"]), fillers.place(found["where"], any_place=True)
    if not (thing and where and len(thing) > 1) or is_role(thing[-1]):
        return []
    if not re.match(r"(?:my|our|the|his|her|a spare|spare)\b|\S+'s ", found["thing"]):
        return []
    stays = found["verb"] in ("keep", "store")
    return [Claim(thing, "location", where, "states" if stays else "updates")]


def _attends(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    thing = _thing(cast, who, values.without_article(found["thing"]))
    when = fillers.recurring(found["when"])
    if not (thing and when and len(thing) > 1):
        return []
    is_pastime = head_in(thing[-1], "pastime")
    if found["verb"] in ("do", "go", "play") and not is_pastime and " " not in thing[-1]:
        return []
    hobbies = [Claim(who, "hobby", thing[-1])] if is_pastime and found["verb"] == "play" else []
    return [Claim(thing, "schedule", when), *hobbies]


def _has_someone(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    kind = plain_role(found["kind"])
    species = next((pet for pet in ("dog", "cat") if head_in(kind, pet)), None)
    role = species or head_in(kind, "kin", "pet") or kind
    is_plural = found["kind"].endswith("s")
    named = values.listed(found["names"]) if is_plural else [values.first(found["names"])]
    names = [name for name in named if values.is_name(name, found["joint"] != ",")]
    if not (names and is_role(role)):
        return []
    is_new = "new" in found["kind"].split() and not is_one_more(role)
    claims = [Claim(who, role, name, "changes" if is_new else "adds") for name in names]
    for name in names:
        cast.meet((name,), role)
    return claims + [Claim((name,), "breed", kind) for name in names[:1] if species]


def _takes_a_role(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    """ "Otis is our dog walker", or "Dune is my favourite book"."""
    thing = cast.mention(found["thing"])
    name = found.groupdict().get("name") or (who[-1] if len(who) == 1 else "")
    if not thing or len(thing) < 2 or name in ("", ME[0]):
        return []
    claims = things.attribute(cast, thing, f"called {name}", "states")
    stance: Stance = "states" if found[0].startswith("be ") else "changes"
    return [claim._replace(stance="adds" if is_one_more(thing[-1]) else stance) for claim in claims]


def _gets_it_at(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    thing = _thing(cast, who, values.trimmed(found["thing"]))
    value = values.first(found["value"])
    if not thing or len(thing) < 2 or not values.is_proper(value) or is_role(thing[-1]):
        return []
    return [Claim(thing[:-1], thing[-1], value)] if values.checked(value) else []


def _replaces(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    verb, phrase, old = found[0].split()[0], found["thing"] or "", found.groupdict().get("old")
    if known := cast.knowledge.claim_with(who, values.without_article(old or phrase)):
        replaceable = (_TAKES_FROM if old else _TAKES).get(verb, ())
        if _sort_of(known.relation) in replaceable:
            return replacing(cast, known, found["new"])
    if re.fullmatch(r"jobs?|companies|employers?", phrase):
        firms = fillers.fill("firm", found["new"], cast.lower_case)[1]
        return [Claim(who, "employer", firm, "changes") for firm in firms]
    thing = None if re.fullmatch(_NO_THING, phrase) else _thing(cast, who, phrase)
    if thing is None or thing == ME or verb in ("left", "quit", "ditched"):
        return []
    if (
        is_someone(thing)
        and verb == "switched"
        and (food := cast.knowledge.attribute_like(thing, "food"))
    ):
        return replacing(cast, food, found["new"])
    is_moved = verb in ("moved", "relocated", "got")
    return things.given(cast, thing, found["new"]) if is_moved or len(thing) > 1 else []


def _dies(cast: Cast, who: Mention, _: re.Match[str]) -> list[Claim]:
    """Only a pet's place is left empty. A father who has died is still the father."""
    ended = [Claim(who, relation, "", "denies") for relation in ("home", "age", "school", *_WORK)]
    return [] if who == ME else [*ended, *_parts_with(cast, who)]


def _parts_with(cast: Cast, pet: Mention) -> list[Claim]:
    known = cast.knowledge.claim_with(ME, pet[0]) if len(pet) == 1 else Claim(pet[:-1], pet[-1], "")
    # The statement that this ends may be imported later.
    possible = [known] if known else [Claim(ME, role, pet[0]) for role in ("dog", "cat")]
    return [claim._replace(stance="denies") for claim in possible if head_in(claim.relation, "pet")]


def _gives_away(cast: Cast, _: Mention, found: re.Match[str]) -> list[Claim]:
    pet = cast.mention(found["pet"])
    return _parts_with(cast, pet) if pet and pet != ME else []


def _succeeds(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    """ "Farah has taken over from Jackie"."""
    known = cast.knowledge.claim_with(ME, values.first(found["old"]))
    is_named = len(who) == 1 and who != ME
    fits = known and is_named and _sort_of(known.relation) in ("hired", "attribute")
    return replacing(cast, known, who[0]) if known and fits else []


def _steps_down(cast: Cast, who: Mention, _: re.Match[str]) -> list[Claim]:
    """A dentist who retires is no longer the owner's. A father who retires is."""
    known = cast.knowledge.claim_with(ME, who[0]) if len(who) == 1 and who != ME else None
    return (
        [known._replace(stance="denies")] if known and _sort_of(known.relation) == "hired" else []
    )


def replacing(cast: Cast, known: Claim, text: str) -> list[Claim]:
    """Another value in the place of an earlier claim's."""
    text = values.first(text)
    if known.relation in ("location", "schedule"):
        return []
    if known.relation in RELATIONS or is_link(known.relation):
        is_like = values.is_proper(text) or (known.value.islower() and cast.lower_case)
        is_like = is_like or (known.value.islower() and known.relation in _NOT_NAMED)
        value = values.checked(text) if is_like else None
        if value and known.relation in ("car", "job"):
            value = values.without_article(value)
    else:
        value = fillers.of_attribute(known.relation, text, cast.lower_case, changed=True)
    if value is None:
        return []
    ending = [known._replace(stance="denies")] if known.value else []
    return [*ending, known._replace(value=value, stance="changes")]


def _gives_up(cast: Cast, who: Mention, found: re.Match[str]) -> list[Claim]:
    relations = next(ends for verbs, ends in _ENDS.items() if re.fullmatch(verbs, found["verb"]))
    what = values.without_article(values.first(found["what"])).removesuffix(" allergy")
    if what == "job" and "job" in relations:
        return [Claim(who, "employer", "", "denies")]
    if "car" in relations and head_in(what, "vehicle") == what:
        return [Claim(who, "car", "", "denies")]
    if found["verb"] == "left" and re.search(
        r"\b(?:early|late|at|minutes?|hours?)\b", found["what"]
    ):
        return []
    if known := cast.knowledge.claim_with(who, what):
        return [known._replace(stance="denies")] if _sort_of(known.relation) in relations else []
    # The statement that this ends may be imported later.
    is_likely = values.is_proper(what) or "likes" in relations or head_in(what, "pastime")
    ended = [relation for relation in relations if relation in RELATIONS and values.checked(what)]
    return [Claim(who, relation, what, "denies") for relation in ended if is_likely]


def _ends(*relations: str) -> Reader:
    return lambda _, who, __: [Claim(who, relation, "", "denies") for relation in relations]


_DEEDS: list[tuple[re.Pattern[str], Reader]] = [
    (re.compile(pattern), read)
    for pattern, read in (
        (rf"(?P<verb>keep|store|put|left) (?P<thing>.+?) (?:back )?{_WHERE}", _keeps),
        (
            r"(?P<verb>have|do|play|go to|go|attend) (?P<thing>.+?) (?P<when>(?:on|every) .+)",
            _attends,
        ),
        (
            r"(?:have|own|got|adopted|hired|found|see) (?:an?|one|two|three|four|another) "
            r"(?P<kind>[\w -]+?)(?:,? (?P<joint>called|named)|,) (?P<names>.+)",
            _has_someone,
        ),
        (r"be (?P<thing>(?:my|our|his|her|\S+'s) .+)", _takes_a_role),
        (
            r"(?:(?:took|taken) over(?: from .+)? as|(?:replaced|overt\w+) .+ as|became) "
            r"(?P<thing>(?:my|our) .+)",
            _takes_a_role,
        ),
        (r"(?:(?:took|taken) over from|replaced) (?P<old>.+)", _succeeds),
        (r"retired|quit|left the \w+|g[ai]ven? up|moved away", _steps_down),
        (r"got (?P<thing>.+?) moved (?:in)?to (?P<new>.+)", _replaces),
        (rf"made (?P<name>{values.NAME}) (?P<thing>(?:my|our) .+)", _takes_a_role),
        (r"(?:get|do|buy) (?P<thing>(?:my|our|the) .+?) (?:at|from) (?P<value>.+)", _gets_it_at),
        (r"(?:use|be with) (?P<value>.+?) for (?P<thing>.+)", _gets_it_at),
        (
            r"(?:switched|changed|moved|upgraded|transferred)(?: (?P<thing>.+?))??"
            r" from (?P<old>.+?) to (?P<new>.+)",
            _replaces,
        ),
        (
            r"(?:switched|changed|moved|transferred|ported|shifted|upgraded|relocated|updated|reset|set"
            r"|rescheduled) (?P<thing>.+?)"
            r"(?: over)? to (?P<new>.+)",
            _replaces,
        ),
        (
            r"(?:swapped|traded|replaced|left|quit|ditched)(?: in)? (?P<thing>.+?)(?: in)?"
            r" (?:for|with) (?P<new>.+)",
            _replaces,
        ),
        (r"g[ai]ven? (?P<pet>.+) away", _gives_away),
        (r"died|passed away|(?:was|be) put (?:down|to sleep)", _dies),
        (rf"(?P<verb>{'|'.join(_ENDS)}) (?P<what>.+)", _gives_up),
        (r"retired|be (?:unemployed|out of work|between jobs)", _ends(*_WORK)),
        (
            r"lost \w+ job|(?:got|was|be) (?:fired|laid off|made redundant|sacked)",
            _ends("employer"),
        ),
        (r"got divorced|be (?:single|divorced)", _ends("partner")),
    )
]
