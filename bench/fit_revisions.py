"""Fits config/revisions.json on the tuning lives, and scores each half with the other's weights.

Sentences of LoCoMo's tuning half are mixed into each life, as talk that revises nothing.
"""

import json
import random
import tempfile
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ruamel.yaml import YAML
from scipy.optimize import minimize

import harness  # noqa: F401
import locomo
from aurora import Memory
from aurora.contracts.episodes import Hit
from aurora.contracts.home import CONFIG
from aurora.memory import revisions
from aurora.memory.cues import sentences
from aurora.memory.judging import weighed
from aurora.memory.revisions import Answered
from aurora.memory.searching import Search
from aurora.memory.semantic.sources import as_hits
from lives import scoring

RIDGE = 0.3
OTHER_TALK = 100


class Pair(NamedTuple):
    old: Answered
    hit: Hit
    revises: bool
    signs: dict
    half: int


def answered(bank, question, episode_id):
    with bank.store.read() as db:
        [hit] = as_hits(db, [episode_id])
    return Answered(question, hit, bank.reader.get(None).read(question, [hit.text])[0].span)


def glanced(bank, old, hits, new_id, half):
    signs = revisions.at_a_glance(old, hits, bank.indexer.likeness)
    return [Pair(old, h, h.id == new_id, s, half) for h, s in zip(hits, signs, strict=True)]


def of_a_life(memory, life, talk, half):
    """For each change, the candidates to revise its old message."""
    ids = {text: memory.remember(text, at=at) for at, text in life.messages}
    for text in talk:
        memory.remember(text, at=scoring.ASKED_AT - timedelta(days=random.uniform(1, 300)))
    memory.flush()
    search = Search(memory._bank, memory._bank.recall)
    for change in life.changes:
        old = answered(memory._bank, change.now, ids[change.old.text])
        yield glanced(memory._bank, old, search.possible_revisions(old), ids[change.new.text], half)


def of_look_alikes(memory):
    cases = YAML(typ="safe").load(Path(scoring.__file__).with_name("look_alikes.yaml"))
    for index, (question, told, others) in enumerate(cases):
        old_id, *ids = map(memory.remember, [told, *others])
        memory.flush()
        old = answered(memory._bank, question, old_id)
        with memory._bank.store.read() as db:
            hits = revisions.later_words(old, as_hits(db, ids))
        yield from ([pair] for pair in glanced(memory._bank, old, hits, None, index % 2))


def fit(pairs):
    names = list(pairs[0].signs)
    table = np.array([[pair.signs[name] for name in names] for pair in pairs], float)
    sides = np.array([1 if pair.revises else -1 for pair in pairs])
    ridge = RIDGE * (np.array(names) != "constant")

    def loss(weights):
        return np.logaddexp(0, -sides * (table @ weights)).sum() + ridge @ weights**2

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(2).tolist(), strict=True))


def main():
    random.seed(0)
    turns = [turn for chat in locomo.conversations() if chat.tuning for turn in chat.turns]
    talk = [sentence for turn in turns for sentence in sentences(turn.text)]
    lives = [life for half in scoring.TUNING for life in scoring.load(half)]
    groups = []
    with tempfile.TemporaryDirectory() as folder:
        for index, life in enumerate(lives):
            with Memory(f"{folder}/{index}.db") as memory:
                groups += of_a_life(memory, life, random.sample(talk, OTHER_TALK), index % 2)
        changes = len(groups)
        with Memory(f"{folder}/look_alikes.db") as memory:
            groups += of_look_alikes(memory)
            reader = memory._bank.reader.get(None)
    glance = fit([pair for group in groups for pair in group])
    read = [
        pair._replace(signs=pair.signs | revisions.on_reading(pair.old, pair.hit, reader))
        for group in groups
        for pair in sorted(group, key=lambda p: -weighed(p.signs, glance))[: revisions.MOST_READ]
        if weighed(pair.signs, glance) >= revisions.WORTH_READING
    ]
    for revises, name in (True, f"Of {changes} changes"), (False, "Of other messages"):
        gathered = sum(pair.revises == revises for group in groups for pair in group)
        print(f"{name}, {gathered} were gathered, {sum(p.revises == revises for p in read)} read.")
    others = [fit([pair for pair in read if pair.half != half]) for half in (0, 1)]
    for name, least in ("sure", revisions.SURE), ("possible", revisions.POSSIBLE):
        taken = [p.revises for p in read if revisions.odds_of(p.signs, others[p.half]) >= least]
        print(f"{name}: {sum(taken)} rightly, {len(taken) - sum(taken)} wrongly")
    fitted = {"glance": glance, "reading": fit(read)}
    (CONFIG / "revisions.json").write_text(json.dumps(fitted, indent=2) + "\n")
    return groups, read


if __name__ == "__main__":
    main()
