"""Reflection on a large store: its CPU time and RAM, and how long a turn waits to be saved.

    python bench/reflection_scale.py [--episodes N]

The store is the tuning year's chat, over and over with other numbers, at 200 lines a day. The
embedder is off, and the reading of facts is left out.
"""

import argparse
import resource
import time
from contextlib import closing
from datetime import timedelta
from itertools import cycle, islice

import harness
from aurora.contracts.chat import UserInput
from aurora.contracts.configuration import library_settings
from aurora.contracts.operations import MAX_BATCH, Record, Reflect, Selection
from aurora.contracts.tasks import in_background
from aurora.memory import episodic, forgetting, turns, working
from aurora.memory.bank import Bank
from aurora.memory.reflection.run import Run
from aurora.memory.store import set_meta
from years.simulation import END, year

LINES_A_DAY = 200


def fill(bank, count):
    chat = [episode for episode in year("tuning").episodes if episode.kind == "said"]
    records = (
        Record(
            text=f"{said.text} {number}" if number % 6 == 0 else said.text,
            speaker=said.speaker,
            channel="web",
            at=END - timedelta(days=(count - number) / LINES_A_DAY),
        )
        for number, said in enumerate(islice(cycle(chat), count))
    )
    while batch := list(islice(records, MAX_BATCH)):
        with bank.store.write() as db:
            episodic.add_many(db, batch, "default")
            set_meta(db, facts_to=episodic.last_id(db), distilled_to=episodic.last_id(db))


def beside_turns(name, bank, work):
    def timed():
        began = time.thread_time()
        return work(), time.thread_time() - began

    job, waits = in_background(timed), []
    while not job.done():
        began = time.perf_counter()
        with bank.store.write() as db:
            turns.open_turn(db, UserInput(text="Hello"))
        with bank.store.read() as db:
            working.exchanges(db, bank.settings.memory)
        waits.append(1000 * (time.perf_counter() - began))
        time.sleep(0.2)
    result, cpu_s = job.result()
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(
        f"{name:22} CPU {cpu_s:6.1f} s   peak {peak_mb:4.0f} MB   "
        f"a turn: {harness.percentiles(waits)}   most {max(waits):5.0f} ms",
        flush=True,
    )
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000)
    count = parser.parse_args().episodes
    settings = library_settings({"embedder.model": "none"})
    print(f"{count:,} episodes; {harness.machine()}")
    with harness.scratch_home() as folder, closing(Bank(folder / "memory.db", settings)) as bank:

        def reflect(name, **asked):
            return beside_turns(name, bank, lambda: Run(bank, Reflect(**asked), END).reflect())

        fill(bank, count)
        reflect("first, scoring all")
        reflect("nightly")
        reflect("weekly", weekly=True)
        with bank.store.write() as db:
            set_meta(db, days_of_use=60)
        report = reflect("60 days of use later")
        print(f"Moved to the dumps: {report.in_dumps:,}")
        selection = Selection(phrase="cocoa tin")
        beside_turns(
            "forgetting a phrase", bank, lambda: forgetting.forget_selected(bank.store, selection)
        )


if __name__ == "__main__":
    main()
