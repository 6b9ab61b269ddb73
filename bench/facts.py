"""The precision and recall of stored facts, by code alone and after the model's reflection."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

import harness
from aurora.contracts import operations, topics
from aurora.contracts.requests import Caller
from cached_model import cached_model
from statements import scoring

# The labels have one word for a school that is attended and for one that was.
LABELLED_AS = {"alma mater": "school"}


async def stored_facts(memory):
    found = await memory(operations.FACTS, operations.FactQuery())
    return [(f.subject, LABELLED_AS.get(f.relation, f.relation), f.value) for f in found.facts]


async def read_each(bus, cases, show):
    """Each message is alone in the store."""
    memory = Caller(bus, topics.MCC)
    tallies = {"code alone": Counter(), "with the model": Counter()}
    for case in cases:
        await memory(operations.ADD, operations.Note(text=case.text, speaker=case.speaker))
        for name, tally in tallies.items():
            if name == "with the model":
                await memory(operations.REFLECT, operations.Reflect())
            score = scoring.score(case, await stored_facts(memory))
            tally.update({part: len(found) for part, found in vars(score).items()})
        if show and (score.wrong or score.missed):
            print(f"  {case.text} Wrong: {score.wrong}. Missed: {score.missed}.")
        await memory(operations.CLEAR, operations.InSession())
    return tallies


async def main(options):
    cases = scoring.load(options.half)
    async with cached_model(options.cache) as model:
        with harness.scratch_home():
            tallies = await model.with_brain(
                lambda bus: read_each(bus, cases, options.half == "tuning"), {}
            )
    for name, tally in tallies.items():
        stored, labelled = tally["right"] + tally["wrong"], tally["found"] + tally["missed"]
        print(
            f"{name}: precision {tally['right']}/{stored} = {tally['right'] / stored:.1%} "
            f"(target 95 %), recall {tally['found']}/{labelled} = {tally['found'] / labelled:.1%} "
            "(target 75 %)"
        )
    print(f"The model was asked {model.asked} times, for {len(cases)} messages.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=scoring.HALVES, default="held_out")
    parser.add_argument("--cache", type=Path, default=Path("build/facts-replies.jsonl"))
    asyncio.run(main(parser.parse_args()))
