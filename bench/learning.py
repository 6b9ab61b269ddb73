"""Learning a household's facts in the weights, beside the bare model.

python bench/learning.py [--half tuning] [--base MODEL] [--home FOLDER] [--no-sabotage]

It runs `aurora learn`, and then asks questions of its own, with retrieval off. A `--home` that
has an adapter in use is not trained again.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from itertools import compress
from pathlib import Path

import torch

import harness
import locomo
from aurora import Memory
from aurora.cli.learn import course_for, syllabus_of
from aurora.contracts.configuration import load_settings
from aurora.contracts.home import store_path
from aurora.learning import examples
from aurora.learning.exam import REPLY_TOKENS
from aurora.reasoning.prompt import persona
from lessons.scoring import HALVES, LONG_TEXT, declines, load_household
from manuals.scoring import holds_answer

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXTS = 20


def aurora(*words):
    command = [sys.executable, "-m", "aurora.cli.main", *words, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def general_texts():
    """Neither training nor the exam has seen these."""
    prose = [part for part in LONG_TEXT.read_text().split("\n\n") if len(part) > 300]
    said = [turn.text for turn in next(iter(locomo.conversations())).turns]
    talk = [" ".join(said[first : first + 4]) for first in range(0, 4 * TEXTS, 4)]
    return {"prose": [" ".join(part.split()) for part in prose[:TEXTS]], "talk": talk}


def plain(text):
    return " ".join(re.findall(r"\w+", text.lower().replace("'s ", " is ")))


def trained_questions():
    """Two writers may hit on the same words."""
    settings = load_settings()
    syllabus = syllabus_of(settings)
    batches = examples.batches(syllabus, settings.persona.name, examples.step_count(syllabus))
    return {plain(example.words) for batch in batches for example in batch}


def report(label, network, household, system, shows):
    asked = [(question, fact) for fact in household.facts for question in fact.questions]
    replies = network.answers(system, [question for question, _ in asked], REPLY_TOKENS)
    marks = [holds_answer(fact, reply) for (_, fact), reply in zip(asked, replies, strict=True)]
    declined = sum(declines(reply) for reply, mark in zip(replies, marks, strict=True) if not mark)
    trained = trained_questions()
    is_new = [not any(plain(question) in other for other in trained) for question, _ in asked]
    unknown = network.answers(system, household.unknown, REPLY_TOKENS)
    made_up = [not declines(reply) for reply in unknown]
    texts = general_texts().items()
    print(
        f"{label:8} right {sum(marks)} of {len(marks)} (declined {declined}; "
        f"{sum(compress(marks, is_new))} of the {sum(is_new)} that no training question holds)   "
        f"made up {sum(made_up)} of {len(unknown)}   perplexity",
        *(f"{name} {network.perplexity(parts):.2f}" for name, parts in texts),
        flush=True,
    )
    if shows:
        rows = zip([q for q, _ in asked] + household.unknown, replies + unknown, strict=True)
        for (question, reply), is_bad in zip(rows, [not m for m in marks] + made_up, strict=True):
            if is_bad:
                print(f"  {question} -> {reply}")


def sabotage(course, network, household, system):
    """A good adapter with noise in it is put to the exam, and then forced into use."""
    shelf, syllabus = course.shelf, syllabus_of(course.settings)
    good, questions = shelf.active(), [fact.questions[0] for fact in household.facts]

    def answers_in_use():
        network.attach(shelf.folder_of(shelf.active()))
        return network.answers(system, questions, REPLY_TOKENS)

    earlier = answers_in_use()
    torch.manual_seed(0)
    network.set_weights(
        {name: w + 2 * w.std() * torch.randn_like(w) for name, w in network.weights().items()}
    )
    bad = course.keep(network, syllabus, good.holds)
    print(f"A bad adapter is {bad.state}. {bad.reason}. In use: {shelf.active().version}.")
    shelf.conclude(bad.model_copy(update={"state": "passed"}))
    for label in "Forced into use", "After rollback":
        same = sum(now == then for now, then in zip(answers_in_use(), earlier, strict=True))
        print(f"{label}: {same} of {len(earlier)} answers are as before.", flush=True)
        aurora("learn", "rollback", str(good.version))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default="held_out")
    parser.add_argument("--base", default=BASE)
    parser.add_argument("--home", type=Path)
    parser.add_argument("--no-sabotage", action="store_true")
    options = parser.parse_args()
    household = load_household(options.half)
    print(harness.machine())
    with harness.scratch_home() as scratch:
        os.environ["AURORA_HOME"] = str(options.home or scratch)
        if not store_path().exists():
            with Memory(store_path(), embedder="none") as memory:
                for fact in household.facts:
                    memory.remember(fact.told)
        course = course_for(load_settings())
        if not (made := next((one for one in aurora("learn", "list") if one["in_use"]), None)):
            began = time.perf_counter()
            made = aurora("learn", "--base", options.base)
            print(f"`aurora learn` took {time.perf_counter() - began:.0f} s.")
        print(made | {"facts": len(made["facts"])}, flush=True)
        network, system = course.load(options.base), persona(course.settings)
        network.attach(Path(made["adapter"]))
        report("Adapter", network, household, system, shows=options.half != "held_out")
        network.detach()
        report("Bare", network, household, system, shows=False)
        if made["promoted"] and not options.no_sabotage:
            sabotage(course, network, household, system)


if __name__ == "__main__":
    main()
