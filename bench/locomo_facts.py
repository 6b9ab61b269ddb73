"""The precision of the facts read in LoCoMo's turns, with each speaker in turn as the owner.

The verdicts are model-labelled, and are kept by a hash, so that no text of LoCoMo's is stored here.
A fact with no verdict is printed with its turn, to be labelled.
"""

import argparse
import asyncio
import hashlib
from collections import Counter
from pathlib import Path

import harness
import locomo
from aurora.contracts import operations, topics
from aurora.contracts.requests import Caller
from aurora.memory.reflection import run
from cached_model import cached_model

# The model is slow, so it reads only this many of each owner's messages.
DISTILLED = 12
VERDICTS = Path(__file__).parent / "statements" / "locomo_verdicts.txt"


async def read(bus, conversation, owner, with_model):
    """Each fact, with who read it and the turn that first told it."""
    memory, turns, found = Caller(bus, topics.MCC), {}, {}
    for turn in conversation.turns:
        speaker = "user" if turn.speaker == owner else turn.speaker
        note = operations.Note(text=turn.text, speaker=speaker, at=turn.at)
        turns[(await memory(operations.ADD, note)).id] = turn
    for reader in ("code", "model")[: 1 + with_model]:
        if reader == "model":
            await memory(operations.REFLECT, operations.Reflect())
        for fact in (await memory(operations.FACTS, operations.FactQuery(history=True))).facts:
            found.setdefault(fact.id, (reader, fact, turns[fact.sources[0]]))
    return found.values()


async def main(options):
    lines = VERDICTS.read_text().splitlines() if VERDICTS.exists() else []
    verdicts = dict(line.split() for line in lines if not line.startswith("#"))
    # Summaries are not measured here, and would take most of the time.
    run.MOST_SUMMARIES, run.MOST_DISTILLED, tally = 0, DISTILLED, Counter()
    async with cached_model(options.cache) as model:
        for conversation in locomo.conversations():
            owners = sorted({turn.speaker for turn in conversation.turns})
            for owner in owners if conversation.tuning == options.tuning else ():
                with harness.scratch_home():
                    found = await model.with_brain(
                        lambda bus, c=conversation, o=owner: read(bus, c, o, not options.no_model),
                        {"embedder.model": "none"},
                    )
                for reader, fact, turn in found:
                    told = f"{fact.subject} | {fact.relation} | {fact.value}"
                    place = f"{conversation.name} {turn.source_id} {told}"
                    key = hashlib.sha256(place.encode()).hexdigest()[:12]
                    tally[reader, verdicts.get(key, "unlabelled")] += 1
                    if key not in verdicts:
                        print(f"{key} {reader}: {told} << {turn.text}", flush=True)
    for reader in "code", "model":
        counts = [f"{tally[reader, kind]} {kind}" for kind in ("right", "wrong", "unlabelled")]
        print(f"Read by {reader}: {', '.join(counts)}")
    print(f"The model was asked {model.asked} times.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="The half that was tuned on.")
    parser.add_argument("--no-model", action="store_true")
    parser.add_argument("--cache", type=Path, default=Path("build/facts-replies.jsonl"))
    asyncio.run(main(parser.parse_args()))
