"""How much of what matters the small-talk gate keeps out of recall, and how much small talk.

python bench/small_talk_gate.py [--half held_out] [--embedder NAME]
"""

import argparse
from contextlib import closing
from pathlib import Path

from ruamel.yaml import YAML

import harness
from aurora.contracts.configuration import library_settings
from aurora.contracts.operations import Note
from aurora.memory import episodic
from aurora.memory.bank import Bank
from aurora.memory.cues import Cue


def dropped(bank, texts):
    ids = [bank.remember(Note(text=text)) for text in texts]
    bank.indexer.flush()
    with bank.store.read() as db:
        return [row["text"] for row in episodic.rows(db, ids) if row["cues"] & Cue.SMALL_TALK]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tuning", "held_out"), default="tuning")
    parser.add_argument("--embedder")
    given = parser.parse_args()
    messages = YAML(typ="safe").load(Path(__file__).parent / "small_talk" / f"{given.half}.yaml")
    settings = library_settings({"embedder.model": given.embedder})
    with harness.scratch_home() as folder, closing(Bank(folder / "memory.db", settings)) as bank:
        for label, texts in messages.items():
            gone = dropped(bank, texts)
            print(f"{label}: {len(gone)} of {len(texts)} dropped ({len(gone) / len(texts):.1%})")
            if (given.half, label) == ("tuning", "matters"):
                print(*(f"  {text}\n" for text in gone), sep="", end="")


if __name__ == "__main__":
    main()
