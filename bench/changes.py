"""Changed facts and two-step questions, through the whole brain, with the embedded model.

The peer is the same brain with episodes alone: it reads no facts, and follows no revisions.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import harness
from aurora.agency.household.examination import asker
from aurora.contracts import operations, topics
from aurora.contracts.requests import Caller
from cached_model import cached_model
from lives import scoring

TARGETS = {"now": "95", "then": "90", "two-step": "15 over episodes alone"}
EPISODES_ALONE = {"semantic.intake._claims": [], "context.question_in": None}


def questions(life):
    for change in life.changes:
        yield "now", change.now, change, scoring.now_is_right
        yield "then", change.then, change, scoring.then_is_right
    for question in life.two_step:
        yield "two-step", question.ask, question, scoring.two_step_is_right


async def live(bus, life, tally, show):
    memory, ask = Caller(bus, topics.MCC), asker(bus)
    for at, text in life.messages:
        await memory(operations.ADD, operations.Note(text=text, at=at))
    stored = (await memory(operations.FACTS, operations.FactQuery(history=True))).facts
    wrongly = scoring.ended_wrongly(life, [fact.value for fact in stored if fact.valid_until])
    tally["ended"] += len(wrongly)
    tally["steady"] += len(life.steady)
    for fact in wrongly if show else ():
        print(f"  ended: {fact.said.text}")
    for kind, text, label, is_right in questions(life):
        reply = (await ask(text)).content
        tally[kind] += is_right(label, reply)
        tally[f"{kind} asked"] += 1
        if show and not is_right(label, reply):
            print(f"  {kind}: {text} -> {reply}", flush=True)


async def measure(model, system, half):
    tally, asked_before = Counter(), model.asked
    with ExitStack() as patches:
        patches.enter_context(patch("aurora.memory.episodic.now", lambda: scoring.ASKED_AT))
        for name, nothing in EPISODES_ALONE.items() if system == "episodes" else ():
            patches.enter_context(patch(f"aurora.memory.{name}", return_value=nothing))
        for life in scoring.load(half):
            with harness.scratch_home():
                await model.with_brain(
                    lambda bus, life=life: live(bus, life, tally, half in scoring.TUNING),
                    {"owner.timezone": "UTC"},
                )
    print(f"{system}: the model was asked {model.asked - asked_before} times")
    for kind, target in TARGETS.items():
        print(f"  {kind}: {tally[kind]}/{tally[f'{kind} asked']} (target {target})")
    print(f"  unrelated facts ended: {tally['ended']}/{tally['steady']} (target 0)", flush=True)


async def main(options):
    async with cached_model(options.cache) as model:
        for system in options.systems:
            await measure(model, system, options.half)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=(*scoring.TUNING, "held_out"), default="held_out")
    parser.add_argument("--cache", type=Path, default=Path("build/changes-replies.jsonl"))
    systems = ["aurora", "episodes"]
    parser.add_argument("--systems", nargs="+", choices=systems, default=systems)
    asyncio.run(main(parser.parse_args()))
