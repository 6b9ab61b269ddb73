"""Which memory answers a question, if any. A near miss is as relevant as an answer, so they are
told apart by three small models, and by whether the memory accounts for the question's words."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from aurora.contracts.episodes import Hit
from aurora.contracts.home import CONFIG
from aurora.contracts.terms import key_terms
from aurora.memory import evidence

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader

MOST_RATED, MOST_READ = 6, 3
# Odds, as logarithms. Between the two the language model decides: it knows that thyme is a herb.
POSSIBLE, SURE = 0.0, 0.5
# A correction leaves much unsaid, so it reads worse than what it corrects.
CORRECTS = -1.5

_CHANGE = re.compile(r"\b(?:now|moved?|instead|changed?|switch\w*|actually|any ?more)\b", re.I)

# How well each of some texts fits a question, on the embedder's calibrated scale.
Likeness = Callable[[str, Sequence[str]], Sequence[float]]


class Case(NamedTuple):
    hit: Hit
    signs: dict[str, float]


class Choice(NamedTuple):
    hit: Hit
    is_sure: bool


@cache
def weights() -> dict[str, float]:
    """Fitted by bench/fit_judging.py."""
    return dict(json.loads((CONFIG / "judging.json").read_bytes()))


def cases(question: str, hits: Sequence[Hit], reader: "Reader", likeness: Likeness) -> list[Case]:
    if not hits:
        return []
    hits = sorted(hits, key=lambda hit: -hit.relevance)[:MOST_RATED]
    rated = zip(hits, reader.rate(question, [hit.statement for hit in hits]), strict=True)
    best = sorted(rated, key=lambda pair: -pair[1])[:MOST_READ]
    texts = [hit.statement for hit, _ in best]
    readings = reader.read(question, texts)
    claims = [evidence.claim(question, reading.span) for reading in readings]
    checks = reader.check(list(zip(texts, claims, strict=True)))
    asked, kind, found = set(key_terms(question)), evidence.kind_asked(question), []

    def fit(words: Sequence[str], text: str) -> float:
        return likeness(" ".join(words), [text])[0] if words else 0.0

    for (hit, rating), (span, margin), follows in zip(best, readings, checks, strict=True):
        missing = evidence.words_missing(question, hit)
        rest = [word for word in hit.statement.split() if not set(key_terms(word)) <= asked]
        signs = {
            "constant": 1.0,
            "relevance": hit.relevance,
            "rater": rating / 5,
            "reader": margin / 10,
            "checker": follows / 5,
            "has_every_word": not missing,
            "rest_fits_missing_words": fit(missing, " ".join(rest)),
            "span_fits_kind_asked": fit([word for word in missing if word in kind], span),
            "wrong_kind_of_answer": not evidence.is_right_kind(question, span, hit),
        }
        found.append(Case(hit.model_copy(update={"span": span}), signs))
    return found


def weighed(signs: Mapping[str, float], weighing: Mapping[str, float]) -> float:
    return sum(weight * signs[sign] for sign, weight in weighing.items())


def choose(question: str, found: Sequence[Case], weighing: dict[str, float]) -> Choice | None:
    def odds(case: Case) -> float:
        return weighed(case.signs, weighing)

    best = max(found, key=odds, default=None)
    if best is None or odds(best) < POSSIBLE:
        return None

    excused = set(evidence.words_missing(question, best.hit))

    def could_replace(case: Case) -> bool:
        missing = set(evidence.words_missing(question, case.hit))
        if missing - excused or case.signs["wrong_kind_of_answer"]:
            return False
        if _CHANGE.search(case.hit.text):
            return odds(case) >= CORRECTS
        return not missing and odds(case) >= POSSIBLE and evidence.wants_the_latest(question)

    latest = max([best, *filter(could_replace, found)], key=lambda c: (c.hit.at, c.hit.id))
    return Choice(latest.hit, odds(best) >= SURE)
