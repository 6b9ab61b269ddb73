"""A fact that one clause brings up and the next gives a value: "I've changed GP, it's Dr Wu"."""

import re

from aurora.memory.semantic.claims import Claim, Mention
from aurora.memory.semantic.reading import deeds, fillers, things, values
from aurora.memory.semantic.reading.clauses import Clause, has_verb
from aurora.memory.semantic.reading.subjects import Cast
from aurora.memory.semantic.vocabulary import head_in, is_one_more, is_role, plain_role

_OPENS = re.compile(
    r"(?:\b(?:changed|switched|new|different|another|(?:got|have) an?(?= \w+ number))"
    r"(?: my| our| the)?|^(?:i|we) (?:have|got|adopted) an?(?= [\w -]+$)(?! new| diff))"
    r" (?:local )?(?P<what>[a-z-]+(?: [a-z-]+){0,2})(?:, (?P<value>.+))?",
    re.I,
)
_GIVES = re.compile(
    r"(?:(?:it|he|she|(?:his|her|its|the) name) is(?: called)?|(?:(?:i|we|he|she) )?"
    r"(?:(?:am|are|is)(?: now)?(?: \w+ed)? (?:with|at|on|using|seeing)|(?:now )?(?:go to|use|see)"
    r"|(?:ha(?:ve|s) )?(?:joined|bought|got|(?:went|gone) with|signed up (?:with|for|at)"
    r"|(?:gone|went|switched|moved|changed)(?: over)? to))) (.+)",
    re.I,
)


def opened(who: Mention, text: str) -> tuple[Claim, str | None] | None:
    """The topic, as a claim with no value, and any words that the same clause adds to it."""
    if not (found := _OPENS.search(text)):
        return None
    what = plain_role(values.trimmed(found["what"]))
    what = "employer" if what in ("job", "jobs") else what
    head = head_in(what, "attribute", "vehicle", "school", "device")
    if found[0].lower().startswith(("i ", "we ")) and not (is_one_more(what) or head == "number"):
        return None
    if not (head or is_role(what) or re.match(r"employer|favou?rite ", what)):
        return None
    what = what.removesuffix("s") if head and not what.endswith(head) else what
    return Claim(who, what, "", "adds" if is_one_more(what) else "changes"), found["value"]


def filled(cast: Cast, topic: Claim, clause: Clause) -> list[Claim]:
    """`topic` may also be a denial, whose value the clause replaces."""
    giving = _GIVES.fullmatch(clause.text)
    if topic.stance == "denies":
        return deeds.replacing(cast, topic, giving[1]) if giving else []
    if not giving and (clause.joint not in (",", ":", "-") or has_verb(clause.text)):
        return []
    text = giving[1] if giving else clause.text
    if topic.relation == "employer":
        firms = fillers.fill("firm", text, cast.lower_case)[1]
        return [topic._replace(value=firm) for firm in firms]
    text = f"called {text}" if " name is" in clause.text else text
    return things.attribute(cast, (*topic.mention, topic.relation), text, topic.stance)
