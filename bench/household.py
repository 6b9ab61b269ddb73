"""The household questions, through the whole brain, with the embedded model.

The model's replies are cached in a file, so a run that is stopped can go on.
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

import harness
from aurora.agency.household import questions, scoring
from aurora.agency.household.examination import examine
from aurora.contracts.configuration import load_settings
from cached_model import cached_model

PEER_MEMORIES = 5


async def aurora(model, household):
    async def replies(bus):
        return [end.content async for _, end in examine(bus, household, household.questions)]

    return await model.with_brain(replies, {"owner.timezone": household.timezone})


async def cosine_in_system_prompt(model, household):
    from aurora.memory.embedders.loading import load

    embedder = load(load_settings().embedder.model).result()
    said = [f"{e.at:%Y-%m-%d} User: {e.owner} Grace: {e.grace}" for e in household.chat]
    vectors = embedder.documents([f"{e.owner} {e.grace}" for e in household.chat])
    replies = []
    for question in household.questions:
        earlier = []
        for text in filter(None, (question.before, question.ask)):
            nearest = (-vectors @ embedder.queries([text])[0]).argsort()[:PEER_MEMORIES]
            system = (
                "You are Grace, a home robot. Answer briefly from your memories. If they do not "
                "hold the answer, say that you don't remember.\nMemories:\n"
            ) + "\n".join(said[index] for index in nearest)
            earlier.append({"role": "user", "content": text})
            reply = await model.reply([{"role": "system", "content": system}, *earlier], 48)
            earlier.append({"role": "assistant", "content": reply})
        replies.append(reply)
    return replies


SYSTEMS = {"aurora": aurora, "cosine": cosine_in_system_prompt}


def report(name, household, replies, show):
    right, asked, quoted = Counter(), Counter(), 0
    for question, reply in zip(household.questions, replies, strict=True):
        is_right = scoring.is_right(question, reply)
        asked.update([question.kind, question.answerable])
        right.update([question.kind, question.answerable] * is_right)
        quoted += question.answerable and ' told me: "' in reply
        if show and not is_right:
            print(f"  {question.kind}: {question.ask} -> {reply}")
    print(f"{name}: answerable right {right[True]}/{asked[True]} (target 85 %), ", end="")
    print(f"unanswerable declined {right[False]}/{asked[False]} (target 95 %), quoted {quoted}")
    print("  ", *(f"{kind} {right[kind]}/{asked[kind]}" for kind in asked if isinstance(kind, str)))


async def main(options):
    household = questions.load(options.household)
    async with cached_model(options.cache) as model:
        for system in map(SYSTEMS.get, options.systems):
            with harness.scratch_home():
                replies = await system(model, household)
            report(system.__name__, household, replies, options.household in questions.TUNING)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--household", choices=questions.NAMES, default="held_out")
    parser.add_argument("--cache", type=Path, default=Path("build/household-replies.jsonl"))
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    asyncio.run(main(parser.parse_args()))
