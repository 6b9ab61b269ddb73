"""Score the facts stored from one chat message against that message's labels.

Run this file to check the labels of both halves. It prints counts and no sentences.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

Triple = tuple[str, str, str]

HALVES = ("tuning", "held_out")
# A value with more words than this around the labelled ones is junk.
MAX_EXTRA_WORDS = 5

_VARIANTS = {
    "favourite": "favorite fave fav",
    "colour": "color",
    "flavour": "flavor",
    "neighbour": "neighbor",
    "licence": "license",
    "programme": "program",
    "practice": "practise",
    "mother": "mum mom mam mummy mommy mama",
    "father": "dad daddy papa",
    "grandmother": "grandma gran granny nan nana",
    "grandfather": "grandpa grandad granddad",
    "aunt": "auntie aunty",
    "husband": "hubby",
    "roommate": "flatmate housemate",
    "colleague": "coworker",
    "doctor": "gp",
    "carer": "caregiver",
    "fiance": "fiancé fiancee fiancée",
    "film": "movie",
}
_USUAL = {variant: word for word, variants in _VARIANTS.items() for variant in variants.split()}


@dataclass(frozen=True)
class Case:
    """A message, the facts it must give, and those it may give. Labels are patterns."""

    text: str
    speaker: str = "user"
    facts: tuple[Triple, ...] = ()
    may: tuple[Triple, ...] = ()


@dataclass(frozen=True)
class Score:
    """`right` and `wrong` divide the stored facts; `found` and `missed` the required labels."""

    right: list[Triple]
    wrong: list[Triple]
    found: list[Triple]
    missed: list[Triple]


def _fold(words: str) -> str:
    """Even out case, spelling, hyphens, spaces and apostrophes in a subject or relation."""
    words = re.sub(r"[^\W\d_]+", lambda word: _USUAL.get(word[0], word[0]), words.lower())
    return re.sub(r"[-_\s'’]", "", words)


def _holds(pattern: str, value: str) -> bool:
    value = value.replace("’", "'")
    words = [word.span() for word in re.finditer(r"\S+", value)]
    return any(
        sum(end <= hit.start() or start >= hit.end() for start, end in words) <= MAX_EXTRA_WORDS
        for hit in re.finditer(pattern, value, re.IGNORECASE)
    )


def _matches(label: Triple, fact: Triple) -> bool:
    return bool(
        re.fullmatch(_fold(label[0]), _fold(fact[0]))
        and re.fullmatch(_fold(label[1]), _fold(fact[1]))
        and _holds(label[2], fact[2])
    )


def load(half: str) -> list[Case]:
    """Read `tuning` or `held_out`. A label that its own text cannot satisfy raises."""
    # The base loader keeps every scalar a string, so that 0417 stays as written.
    rows = YAML(typ="base").load(Path(__file__).with_name(f"{half}.yaml"))
    cases = []
    for number, row in enumerate(rows, 1):
        labels = {key: tuple(map(tuple, row.get(key, ()))) for key in ("facts", "may")}
        case = Case(**{**row, **labels})
        for subject, relation, value in case.facts + case.may:
            re.compile(_fold(subject))
            re.compile(_fold(relation))
            if not re.search(value, case.text, re.IGNORECASE):
                raise ValueError(f"{half}, case {number}: a labelled value is not in the text")
        cases.append(case)
    return cases


def score(case: Case, stored: Iterable[Triple]) -> Score:
    """Compare the (subject, relation, value) facts stored from `case.text` with its labels."""
    result = Score([], [], [], [])
    for fact in stored:
        supported = any(_matches(label, fact) for label in case.facts + case.may)
        (result.right if supported else result.wrong).append(fact)
    for label in case.facts:
        present = any(_matches(label, fact) for fact in result.right)
        (result.found if present else result.missed).append(label)
    return result


def main() -> None:
    for half in HALVES:
        cases = load(half)
        print(
            f"{half}: {len(cases)} messages, {sum(bool(c.facts) for c in cases)} with facts, "
            f"{sum(len(c.facts) for c in cases)} required labels, "
            f"{sum(len(c.may) for c in cases)} optional"
        )


if __name__ == "__main__":
    main()
