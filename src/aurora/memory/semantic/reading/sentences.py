"""The parts of a message that the owner asserts: no question, wish, supposition or hearsay."""

import re
from collections.abc import Iterator

from aurora.memory.semantic.vocabulary import is_role

# A longer message is pasted text, and a longer sentence is no plain statement.
MAX_MESSAGE_CHARS = 4000
MAX_SENTENCE_CHARS = 400

_TITLES = "Dr|Mr|Mrs|Ms|St|Prof|Mt|Jr|Sr|Rev|Ave|Rd"
_BREAK = re.compile(
    "".join(rf"(?<!\b{title}\.)" for title in _TITLES.split("|"))
    + r"(?<=[.!?…;])(?<!\b[A-Z]\.)\s+|\s*\n\s*",
    re.I,
)
# After these, "'s" is "has".
_DONE = (
    r"got|been|gone|left|had|taken|made|given|become|just \w+ed"
    r"|(?!call|nam|retir|marri|engag|scar|terrifi|obsess|bas|stor|insur)\w+ed"
)
_AFTER_NOUN = (
    r"an?|the|at|in|on|under|behind|from|with|not|now|also|still|my|our|called|named|allergic"
    r"|afraid|scared|terrified|married|engaged|vegan|vegetarian|working|living|studying|kept|every"
)
_SPELLED_OUT = [
    (re.compile(pattern, re.I), full)
    for pattern, full in (
        (r"(?<=\w)`(?=\w)", "'"),
        (r"\bi'?m\b", "I am"),
        (r"\bive\b", "I have"),
        (r"\bcan'?t\b|\bcan not\b", "cannot"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|would|could|should)n'?t\b", r"\1 not"),
        (r"'re\b", " are"),
        (r"'ve\b|(?<=\bwe)ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"\b(he|she|what|where|who|that)s\b", r"\1's"),
        (r"\bits (?=an? |in |on |called |\d)", "it's "),
        (r"\bmy names\b", "my name's"),
        (rf"'s (?=(?:{_DONE})\b(?! (?:is|are|\w+ is)\b))", " has "),
        (r"\b(he|she|it|that|there|what|where|when|who|how|name)'s\b", r"\1 is"),
        (rf"'s (?=(?:{_AFTER_NOUN})\b(?!-))", " is "),
        (r"\b(have|has) (not |just |now |also )?got\b(?! (?:rid|to)\b)", r"\1 \2"),
        (r"\bbday\b", "birthday"),
        (r"\bany more\b", "anymore"),
        (r" & ", " and "),
        (r"[ \t]+", " "),
    )
]
_ROLE_WITH_S = re.compile(
    r"\b((?:my|our) (\w+))s (?=name\b|birthday\b|bday\b|fav|an? |called |allergic )", re.I
)
_QUOTED = re.compile(
    r"\"([^\"]*)(?:\"|$)|(?<!\w)'([^']*)'(?!\w)|```.*?(?:```|$)|^>[^\n]*", re.M | re.S
)
_A_STATEMENT = re.compile(r"\b(?:i|im|my|we|our|is|are|has|lives|works)\b", re.I)
_JOKE = re.compile(r"\b(?:(?:just|only|i am) (?:kidding|joking)|jk|not really|i lied)\b|/s\b", re.I)
# What follows is not the owner's own life, to the end of the message.
_STORY = re.compile(
    r"\b(?:pretend|imagine|suppose|supposing|hypothetical\w*|role-?play|let'?s say|translate"
    r"|repeat after|dreamt|dreamed|(?:had|in) (?:my|a|the|this) (?:\w+ )?(?:dream|nightmare)"
    r"\b(?! \w)|in (?:my|a|the|this) (?:dream|story|novel|game|film|movie)|for (?:example|instance)"
    r"|lyrics)\b|^(?:say|write|spell|type|rewrite|proofread)\b",
    re.I,
)
# A colon brings in other people's words, as after "Bob" or "Summarise", but for these labels.
_OWN_LABEL = re.compile(
    r"\b(?:fact|fyi|btw|ps|update|news|note|reminder|remember|correction|record|way|thing|know|new"
    r"|grace|what|important|also|change|info|confession|me|fav\w+|is|are|am|have)\b",
    re.I,
)
# And to the end of the sentence.
_UNASSERTED = re.compile(
    r"\b(?:if|unless|whether|assum\w+|wish\w*|(?<!called )(?<!named )hop(?:e|es|ing|efully)"
    r"|maybe|perhaps|probably"
    r"|possibly|might|would|wants? to|thinking (?:of|about)|plan(?:ning|s)? (?:to|on)|one day"
    r"|some ?day|wonder\w*|doubt|not sure|(?:feels?|felt|seems?|looks?|sounds?) like|as though"
    r"|(?<!have )(?<!to )(?:said|says?|saying)|(?<!have )told(?! you (?:that )?(?:i|we|my)\b)"
    r"|tells|claim\w*|reckons?|thinks"
    r"|thought|believes|insists|swears|mentioned|heard|hear that|read that|according to|rumou?r"
    r"|apparently|supposedly|allegedly|not true|a lie|oh great|yeah right|practically|basically"
    r"|goes(?= I\b)|asked|asks)\b",
    re.I,
)
# At a sentence's end, they take back all of it.
_TAKEN_BACK = re.compile(
    r"\b(?:apparently|supposedly|allegedly|or so\b.*|according to\b.*|i (?:wish|hear|think|guess)"
    r"|(?<!have )(?:says|said|claims|reckons|thinks)(?: \w+){0,3}|in my dreams|maybe|one day"
    r"|some ?day|not|right|i am told)\W*$|, (?:is|are|do|does) not \w+\W*$",
    re.I,
)
_ASKING = re.compile(
    r"(?:(?:so|and|but|hey|ok|okay|well|please|grace),? )*(?:(?:what|where|when|who|whose|which"
    r"|why|how)(?: \w+){0,2}? (?:is|are|am|was|were|do|does|did|has|have|can|will|about)\b"
    r"|(?:is|are|am|was|were|do|does|did|has|have|can|could|will|should|shall)(?: not)? "
    r"(?:i|you|we|my|our|he|she|it|they|there)\b(?! (?:new|first)\b)"
    r"|(?:is|are|does|did) (?!an? |in |from |allergic )"
    r"|(?:tell|remind|show) me (?:what|where|when|who|which|how)\b)",
    re.I,
)
_PART = re.compile(r"(?:, | - | — | – )(?=\w)| (?=(?:so|but|and) (?:what|where|how|can|could)\b)")


def spelled_out(text: str) -> str:
    """With no contractions, so that "'s" is always a possessive."""
    text = text.translate(str.maketrans("’‘´“”", "'''\"\""))
    text = _ROLE_WITH_S.sub(lambda m: f"{m[1]}'s " if is_role(m[2]) else m[0], text)
    for pattern, full in _SPELLED_OUT:
        text = pattern.sub(full, text)
    return text


def asserted(message: str) -> list[str]:
    """Sentences, or their beginnings, spelled out and with no closing punctuation."""
    if len(message) > MAX_MESSAGE_CHARS:
        return []
    text = _QUOTED.sub(_unquoted, spelled_out(message))
    return [] if _JOKE.search(text) else [part for part in _asserted(text) if part]


def _unquoted(found: re.Match[str]) -> str:
    """A title or a name stays. Somebody's words become a mark that no value may hold."""
    inside = found[1] or found[2]
    return inside if inside and not _A_STATEMENT.search(inside) else "¤"


def _asserted(text: str) -> Iterator[str]:
    for sentence in _BREAK.split(text.strip()):
        story = _STORY.search(sentence) or _foreign_label(sentence)
        if len(sentence) <= MAX_SENTENCE_CHARS:
            if story:
                yield _before(sentence, story.start())
            elif not _TAKEN_BACK.search(sentence):
                yield _stated(_without_question(sentence))
        if story:
            return


def _foreign_label(sentence: str) -> re.Match[str] | None:
    label = re.match(r"([^:]{1,80}):(?: |$)", sentence)
    return label if label and not _OWN_LABEL.search(label[1]) else None


def _without_question(sentence: str) -> str:
    for start in (0, *(part.end() for part in _PART.finditer(sentence))):
        is_relative = (
            start and sentence.startswith(("who ", "which "), start) and "?" not in sentence
        )
        if _ASKING.match(sentence, start) and not is_relative:
            return sentence[:start]
    return "" if "?" in sentence else sentence


def _stated(sentence: str) -> str:
    doubt = _UNASSERTED.search(sentence)
    return _before(sentence, doubt.start()) if doubt else sentence.strip(" .!…;,-")


def _before(sentence: str, end: int) -> str:
    """The whole clauses before a word that puts its own clause in doubt."""
    breaks = re.finditer(r", | - |: | (?=(?:but|so|and|because|though)\b)", sentence[:end])
    return sentence[: max((found.start() for found in breaks), default=0)]
