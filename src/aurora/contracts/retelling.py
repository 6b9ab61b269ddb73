"""Whether a passage bears out what a model made of it."""

import re
from collections.abc import Sequence

from aurora.contracts.episodes import Hit
from aurora.contracts.terms import key_terms, terms

# Of a sentence's words, apart from names and numbers, which must all be there.
SHARE_BORNE_OUT = 0.8

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\sa-z])|(?<=[。！？])|\n+")
_CLAUSE_END = re.compile(r"[,;] | (?:and|but|while) ")
_IS_WHOLE = re.compile(r"[.!。][\"'”’)]?$")
# One wrong sign makes another option, path or address.
_EXACT = re.compile(r"(?<![^\s`\"'])--?[^\W\d]\S*|(?<!\S)\S*[^\W\d]{2}[./_@=:]+\w\S*")
_NUMBER = re.compile(r"(?:(?<![\w)])[-−])?[$£€¥]?\d+(?:[.,:/]\d+)*%?")
_SPELLED = frozenset(
    terms(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
        "eighty ninety hundred thousand million billion trillion half twice dozen first second "
        "third"
    )
)
_UNIT = re.compile(r"\d ?([^\W\d]+)")
_NAME = re.compile(r"\b[^\W\d_a-z][\w'’]*")
_NEGATIONS = frozenset(terms("no not never cannot neither nor without"))
_OF_HER_OR_THE_OWNER = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|[Oo]wner)\b")
_WORDING = frozenset(terms("according notes page document says states yes use"))


def sentences_of(text: str) -> list[str]:
    parts = (" ".join(part.split()).removeprefix("- ") for part in _SENTENCE_END.split(text))
    return [part for part in parts if part]


def bears_out(hit: Hit, sentence: str, question: str) -> bool:
    assert hit.citation
    said, asked = set(key_terms(sentence)) - _WORDING, set(terms(question))
    exact = (token.strip("\"'`()“”‘’.,;:!") for token in _EXACT.findall(sentence))
    if _OF_HER_OR_THE_OWNER.search(sentence) or not all(token in hit.text for token in exact):
        return False
    if not (said and _IS_WHOLE.search(sentence)):
        return False
    title = f"{hit.citation.name}. {hit.citation.heading}"
    if not said & set(terms(" ".join(_NAME.findall(sentence)))) <= set(
        terms(f"{title} {hit.text}")
    ):
        return False
    own = sentences_of(hit.text)
    clauses = [clause for clause in _CLAUSE_END.split(sentence) if key_terms(clause)]
    retold = [_nearest(clause, own) for clause in clauses]
    # A number or a "not" from elsewhere in the passage is about something else.
    for clause, at in zip(clauses, retold, strict=True):
        if _is_negative(clause) != _is_negative(own[at]):
            return False
        if not _numbers(clause) <= _numbers(own[at]) | _numbers(title):
            return False
    near = set(
        terms(" ".join([title, *(s for at in retold for s in own[max(0, at - 1) : at + 2])]))
    )
    news = said - asked or said
    return len(news & near) >= SHARE_BORNE_OUT * len(news)


def _nearest(words: str, sentences: Sequence[str]) -> int:
    wanted = set(key_terms(words))
    return max(range(len(sentences)), key=lambda at: len(wanted & set(terms(sentences[at]))))


def _is_negative(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(terms(text))


def _numbers(text: str) -> set[str]:
    """As written, with the word after each, which may be its unit."""
    units = {f"# {unit}" for unit in key_terms(" ".join(_UNIT.findall(text)))}
    return {*_NUMBER.findall(text), *units, *_SPELLED.intersection(terms(text))}
