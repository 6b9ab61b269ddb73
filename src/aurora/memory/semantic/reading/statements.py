"""The claims of one subject and one predicate."""

import re

from aurora.memory.semantic.claims import ME, Claim, Mention
from aurora.memory.semantic.reading import deeds, fillers, frames, things, values
from aurora.memory.semantic.reading.clauses import is_past
from aurora.memory.semantic.reading.subjects import Cast, is_someone
from aurora.memory.semantic.relations import is_link
from aurora.memory.semantic.vocabulary import head_in, is_role

_ENDED_WHOLE = {"live there": "home", "work there": "employer", "be married": "partner"}
_AFTER_A_VALUE = ("", "allergy", "intolerance", "intolerant", "diet", "fan")
_QUALIFIES = re.compile(
    r"\bnot (?:very|that|so|always|usually|normally|mostly|severely|highly)\b"
    r"|\b(?:when|while|until|after(?! all)|today|tonight|this \w+"
    r"|so much|a lot|very much|\w+[- ]time)\b"
)


def claims(cast: Cast, phrase: str, who: Mention | None, text: str, changed: bool) -> list[Claim]:
    """`phrase` is the subject as written, which is empty where it was left out."""
    if who and is_someone(who) and (found := _of_a_person(cast, who, text, is_known=True)):
        return found
    if who and len(who) == 1:
        return _own_name(text) if who == ME else []
    if not phrase:
        return []
    if found := _of_a_stranger(cast, phrase, who, text):
        return found
    found = things.about(cast, who, text, changed) if who else []
    return found if who and found and _is_the_owners(phrase, who, found[0]) else []


def denied(cast: Cast, who: Mention, predicate: str) -> list[Claim]:
    """What only a negation makes a claim of, such as "I'm no longer with Acme"."""
    if relation := _ENDED_WHOLE.get(predicate):
        return [Claim(who, relation, "", "denies")]
    firm = re.fullmatch(r"be (?:with|employed by) (.+)", predicate)
    known = firm and cast.knowledge.claim_with(who, firm[1])
    return [known._replace(stance="denies")] if known and known.relation == "employer" else []


def negated(found: list[Claim], predicate: str, words: str) -> list[Claim]:
    """ "I don't take it with food" denies only the part about food."""
    _, value, rest = predicate.rpartition(found[-1].value)
    is_whole = not value or rest.strip(" -") in _AFTER_A_VALUE
    if is_past(predicate) or not is_whole or _QUALIFIES.search(words):
        return []
    is_over = re.search(r"\b(?:anymore|no longer|used to|stopped|never)\b", words)
    denials = []
    for claim in found:
        if claim.relation == "likes" and not is_over:
            denials.append(claim._replace(relation="dislikes", stance="negates"))
        else:
            denials.append(claim._replace(stance="denies"))
        # "I don't have a dog" ends the dog, whatever its name.
        if claim.relation == "owns" and (head := head_in(claim.value, "pet", "vehicle")):
            denials.append(Claim(claim.mention, head if is_role(head) else "car", "", "denies"))
    return denials


def _is_the_owners(phrase: str, thing: Mention, claim: Claim) -> bool:
    """ "The garage code" is, where "the capital" is not."""
    return bool(
        re.match(r"(?i:my|our|his|her) |.*'s ", phrase)
        or claim.relation in ("location", "schedule", "home")
        or claim.context_id
        or head_in(thing[-1], "attribute", "vehicle")
        or (claim.stance != "states" and "fav" in claim.relation)
        or is_role(thing[-1])
    )


def _of_a_person(cast: Cast, who: Mention, text: str, is_known: bool) -> list[Claim]:
    done = deeds.about(cast, who, text)
    if done and (is_known or is_link(done[-1].relation) or "fav" in done[-1].relation):
        return done
    for frame, groups in frames.matching(text):
        filled = [fillers.fill(*group, cast.lower_case) for group in groups.items()]
        if filled[0][1] and (is_known or frame.personal):
            return [
                Claim(who, name, value, frame.stance) for name, found in filled for value in found
            ]
    return []


def _of_a_stranger(cast: Cast, phrase: str, who: Mention | None, text: str) -> list[Claim]:
    """A name that she has not heard: "Priya works at …", or "my sister becca lives in …"."""
    role, _, name = (who[-1] if who else "").rpartition(" ")
    if who and cast.lower_case and is_role(role) and values.is_name(name, True):
        found = _of_a_person(cast, (name,), text, is_known=text.startswith("be "))
        return [Claim(who[:-1], role, name, "adds"), *found] if found else []
    is_liked = re.match(r"(?:be|.* as|became) (?:my|our) (?:new )?fav", text)
    if values.is_name(phrase, cast.lower_case and " " not in phrase) or (
        is_liked and values.checked(phrase)
    ):
        return _of_a_person(cast, (phrase,), text, is_known=False)
    return []


def _own_name(text: str) -> list[Claim]:
    name = values.first(re.sub(r"^be (?:called )?", "", text))
    is_name = text.startswith("be ") and values.is_name(name)
    is_name = is_name and not (
        head_in(name, "state") or re.search(r"\w{3}(?:ing|ed|ous|ful)$", name)
    )
    return [Claim(ME, "name", name)] if is_name else []
