"""Fits config/judging.json on the tuning households, and scores each with the others' weights.

The loss is the softmax of the right memories, or of "none", among a question's candidates.
"""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

import harness
import locomo
from aurora.agency.household import questions
from aurora.contracts.chat import Exchange
from aurora.contracts.episodes import GRACE, OWNER
from aurora.contracts.home import CONFIG
from aurora.memory import evidence, judging
from aurora.memory.searching import Search

RIDGE = 0.15


def examples(name, cache, embedder):
    """Each question, as it stands alone, with its cases."""
    home = questions.load(name)
    turns = [
        locomo.Turn(str(exchange.id), speaker, exchange.at, text)
        for exchange in home.chat
        for speaker, text in ((OWNER, exchange.owner), (GRACE, exchange.grace))
    ]
    told = locomo.Conversation(name, turns, [], tuning=True)
    with harness.remembered(told, cache, embedder) as memory:
        bank = memory._bank
        search = Search(bank, partial(bank.recall, now=home.asked_at))
        reader = bank.reader.get(None)
        for question in home.questions:
            asked = question.ask
            if question.before:
                first = search.possible_answers(question.before, 0)
                reply = max(first, key=lambda hit: hit.relevance).statement if first else ""
                asked = evidence.standalone(asked, [Exchange(words=question.before, reply=reply)])
            yield question, asked, search.cases(asked, search.possible_answers(asked), reader)


def is_evidence(question, hit):
    return hit is not None and int(hit.source_id) in question.evidence


def fit(rows):
    rows = [(question, cases) for question, _, cases in rows if cases]
    names = list(rows[0][1][0].signs)
    # The last row stands for "none".
    tables = [
        np.array([[case.signs[name] for name in names] for case in cases] + [[0] * len(names)])
        for _, cases in rows
    ]
    right = [[is_evidence(question, case.hit) for case in cases] for question, cases in rows]
    right = [np.array([*flags, not any(flags)]) for flags in right]

    def loss(weights):
        odds = [np.exp(table @ weights) for table in tables]
        missed = sum(np.log(o.sum() / o[r].sum()) for o, r in zip(odds, right, strict=True))
        return missed + RIDGE * weights[1:] @ weights[1:]

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.mkdtemp()), help="for stores")
    parser.add_argument("--embedder", help="score the shipped weights with another, and fit none")
    options = parser.parse_args()
    homes = {
        name: list(examples(name, options.cache, options.embedder)) for name in questions.TUNING
    }
    for name, rows in homes.items():
        others = [row for other in homes if other != name for row in homes[other]]
        weights = judging.weights() if options.embedder else fit(others)
        answered = declined = 0
        for question, asked, cases in rows:
            choice = judging.choose(asked, cases, weights)
            hit = choice.hit if choice and choice.is_sure else None
            answered += is_evidence(question, hit)
            declined += hit is None and not question.answerable
        print(f"{name}, of 100 each: sure of the right memory {answered}, rightly none {declined}")
    if not options.embedder:
        weights = fit([row for rows in homes.values() for row in rows])
        (CONFIG / "judging.json").write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
