"""Cutting a goal into its clauses, in the order in which they are to be done."""

import re
from typing import NamedTuple

from aurora.agency.planning.cues import VERB
from aurora.agency.planning.rewording import reworded

_QUOTED = re.compile(
    r"\"[^\"]*\"|“[^”]*”|`[^`]*`|(?<!\w)['‘](?:[^'’]|(?<=\w)['’](?=\w))*['’](?!\w)"
)
# The patterns take the cube of a gap's width. A narrower one may belong to a dictated text.
_WIDE_GAP = re.compile(r"[^\S\n]{40,}")
_COURTESY = re.compile(
    r"(?i),? ?\bif (?:you (?:can|could|would|please|(?:don['’]?t|wouldn['’]?t) mind|have (?:a "
    r"\w+|time))|possible|need be|needed|necessary|that['’]?s ok\w*)(?=\s*(?:[,.!?]|$))"
    r"|\b(?:don['’]?t|do not) forget to "
)
_SENTENCE_END = re.compile(r"[.!?]+(?:\s+|$)|\s*\n\s*(?:(?:[-*]|\d+[.)])\s+)?")
_LEAD = (
    r"(?:(?:please|pl[sz]|also|just|first|next|finally|lastly|now|quickly|maybe|"
    r"(?:can|could|would|will) you)[, ]+)*"
)
_STARTS = (
    rf"{_LEAD}(?:{VERB}|if|unless|otherwise|else|either way|don['’]?t|do not|never|once|when|after"
    r"|to (?:the|my)(?=[^,]* if )|before|i|i['’]\w+|it['’]?s|it is|you|you['’]?re|we|there['’]?s|is"
    r"|what['’]?s?|how|where)\b"
)
# Of a remark. What is said of a door may be a second question.
_SUBJECT = r"(?:the|my|our) (?:\w+ )?(?!door|gate)\w+"
_SEAM = re.compile(
    r"(?i)(?P<firm>\s*;\s*|,?\s*\b(?:and |but )?(?:then|after that|afterwards)\b,?\s*)"
    r"|(?P<swap>,?\s+(?:but (?:first|before that)\b,?|after(?= you|\s\w+ing\b)"
    r"|(?<![,;] )(?<!\band )(?<!\bthen )(?<!\bbut )(?:once|when)(?= you(?:['’]\w+)? \w+ (?:\w+"
    r" )?the ))\s*)|,?\s+(?:before(?= you|\s\w+ing\b)|because|followed by|before(?= (?:i|we)\b)"
    r"|(?=(?:otherwise|or else"
    rf"|unless)\b))\s*|(?:(?:[,:]|\s[-–—])\s*(?:(?:and|but|so)\s+)?|(?<!\bif)\s+(?:and|but|so"
    rf"|&)\s+)(?={_STARTS})"
    r"|,\s+(?=(?!then|and|but|for|in|on|at|to|with|of)\w+ (?:your|yourself|me|it|out|up)\b)"
    rf"|,\s+(?={_SUBJECT} (?:is|are|has|have|was|were|keeps?)\b)"
    rf"|\s+(?:and|but)\s+(?={_SUBJECT} (?:is|are|has|have) (?:gone|lost|missing|vanished|disap))"
    r"|(?<!\bme)(?<!\bus)(?<!see)(?<!check)(?<!know)(?<!out)(?<!report)(?<!say)(?<!confirm)"
    r"(?P<trailing>\s+(?:but )?(?:only )?)(?=if\b(?! you (?:\w+ed|could|would|went)\b))"
)
# Within what is to be said or kept, only a plain move begins a new clause.
_DICTATES = re.compile(
    r"(?i)\b(?:say(?:ing)?|announce|remember|note|remind me|write|containing|with the \w+"
    r"|tell \w+ that)\b"
)
_MOVES_ON = re.compile(
    rf"(?i){_LEAD}(?:go|come|return|head|drive|wait|(?:re)?charge|dock|otherwise|else"
    r"|if not?|if so|if it|if the \w+ door)\b"
)
_AFTER_CONDITION = re.compile(
    r"(?i)((?:if|unless)\b.*?\b(?:open|closed|shut|there|not|so|no|is|isn['’]?t|low|percent|it"
    rf"|\d+ ?%?|(?:the|my) \w+(?: \w+)?))\s+(?!open|close|shut)(?=(?:{VERB})\b)"
)
_FIRST = re.compile(r"(?i)^(?!say|announce|tell|remember|note|remind).*\s(?:first|beforehand)$")
_LAST = re.compile(r"(?i)^(?:end|finish)\b(?!.*\bfirst\b)")
_SHOULD = re.compile(r"(?i)^(?:should|in case) ((?:the|my|it|you)\b.*?) (?:be|is)\b")
_PARTICIPLES = {"reach": "go to", "reached": "go to"} | {
    "gone": "go",
    "been": "go",
    "found": "find",
    "done": "do",
    "said": "say",
}
_DONE = re.compile(
    r"(?i)^(?:(?:before|after|once|when) )?(?:you(?:['’]ve| have)? (?=\w)|(?=\w+ing\b))(\w+)\b"
    r"(?! (?:room|corner|area|spot|point|place|station|nook|table|machine)\b)"
)


class Clause(NamedTuple):
    text: str
    opens_sentence: bool = False

    @property
    def is_condition(self) -> bool:
        return bool(re.match(r"(?i)(?:only )?(?:if|unless)\b", self.text))


def clauses_of(goal: str) -> list[Clause]:
    quotes: list[str] = []

    def hide(found: re.Match[str]) -> str:
        quotes.append(found[0])
        return f"\0{len(quotes) - 1}\0"

    text = _WIDE_GAP.sub(" ", _QUOTED.sub(hide, goal.replace("\0", "")))
    text = reworded(_COURTESY.sub("", text))
    return [
        Clause(re.sub("\0(\\d+)\0", lambda found: quotes[int(found[1])], part), index == 0)
        for sentence in _SENTENCE_END.split(text)
        for index, part in enumerate(_parts(_SHOULD.sub(r"if \1 is", sentence.strip())))
    ]


def _parts(sentence: str) -> list[str]:
    parts: list[str] = []
    start, swap = 0, False
    for seam in [*_SEAM.finditer(sentence), None]:
        part = sentence[start : seam.start() if seam else None].strip(" ,")
        is_dictated = seam and _DICTATES.search(part) and not (seam["firm"] or seam["swap"])
        if seam and is_dictated and not _MOVES_ON.match(sentence, seam.end()):
            continue
        pieces = list(filter(None, _AFTER_CONDITION.sub("\\1\n", part, count=1).split("\n")))
        if pieces and (swap or (parts and parts[-1].lower().startswith("before "))):
            parts[-1:-1] = pieces
            parts[-1] = parts[-1] if swap else _as_order(parts[-1])
        else:
            parts += pieces
        if seam:
            is_last_condition = seam["trailing"] and not _SEAM.search(sentence, seam.end() + 1)
            is_else = re.search(r"(?i)otherwise|\belse\b|, (?:and|or|but) ", sentence[seam.end() :])
            turns = seam["swap"] or is_last_condition or (seam["trailing"] and is_else)
            start, swap = seam.end(), bool(turns or sentence[seam.end() :].startswith("unless"))
    return [_as_order(part) for part in _in_stated_order(parts)]


def _in_stated_order(parts: list[str]) -> list[str]:
    """As in "end in the hall, but go to the kitchen first"."""
    if any(Clause(part).is_condition for part in parts):
        return parts
    return sorted(parts, key=lambda part: bool(_LAST.search(part)) - bool(_FIRST.search(part)))


def _as_order(part: str) -> str:
    """ "After checking the hall" is "check the hall"."""
    if found := _DONE.match(part):
        word = found[1].lower()
        stem = re.sub(r"(?:ing|ed)$", "", word)
        verbs = (_PARTICIPLES.get(word, stem), f"{stem}e", stem[:-1])
        is_plain_you = part.lower().startswith("you") and word in ("have", "look", "do", "be")
        is_plain_you |= bool(re.match(r"(?i)running (?:low|out|on)", part))
        if not is_plain_you and (
            verb := next((v for v in verbs if re.fullmatch(f"{VERB}|go to", v)), None)
        ):
            return verb + part[found.end() :]
    return part
