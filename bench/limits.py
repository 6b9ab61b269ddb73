"""Tries the manual's limits, each in a child process under a cap on memory and CPU time.

    python bench/limits.py [WORDS...]     # only the rows with any of these in their names

At its limit a job must work. If that takes over a second, it must take at most 8 times as long as a
quarter of the job. Just past the limit and far past it, it must be refused in words that name the
cause, within 3 s of CPU or twice what it took at the limit. A row with no size is an awkward input
within the limits, which must be done or refused within 10 s.

Not tried here: time-outs, retries and the caps on speed; the limits of orders, messaging, MCP,
learning, reflection, replay, crawling, web queries and the workspace; the page's own limits and its
recordings; a document's passages; `limit` in a listing; a script's limits above their defaults.
"""

import math
import multiprocessing
import os
import re
import resource
import sys
import time
from pathlib import Path
from typing import NamedTuple

import harness
from aurora.contracts.errors import AuroraError
from limiting import documents, files, services  # noqa: F401  (they fill the table)
from limiting.table import LIMITS

MEMORY_BYTES, CPU_S, WALL_S = 10**9, 90, 600
REFUSAL_S, AWKWARD_S = 3, 10
# Four times the job may take this many times as long. A square would be 16.
GROWTH = 8


class Trial(NamedTuple):
    outcome: str
    words: str
    cpu_s: float = 0
    # Beyond what the process held with its input made.
    megabytes: float = 0


def status_mb(field):
    return int(Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0]) / 977


def attempt(limit, size, answer):
    job = limit.prepare(size)
    # This resets the peak.
    Path("/proc/self/clear_refs").write_text("5")
    held, began = status_mb("VmRSS"), time.process_time()
    seconds = round(began) + (CPU_S if limit.words else AWKWARD_S + 1)
    for kind, most in ("DATA", MEMORY_BYTES), ("CPU", seconds), ("CORE", 0):
        resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (most, most))
    try:
        job()
        outcome = "done", ""
    except AuroraError as error:
        outcome = "crashed" if isinstance(error.__context__, MemoryError) else "refused", str(error)
    except Exception as error:
        outcome = "crashed", repr(error)
    answer.send(Trial(*outcome, time.process_time() - began, status_mb("VmHWM") - held))


def tried(limit, size):
    ours, theirs = multiprocessing.Pipe()
    child = multiprocessing.get_context("fork").Process(target=attempt, args=(limit, size, theirs))
    with harness.scratch_home() as home:
        os.chdir(home)
        child.start()
        child.join(WALL_S)
        child.kill()
        child.join()
        os.chdir("/")
    return ours.recv() if ours.poll() else Trial("crashed", f"ended with {child.exitcode}")


def fault_of(limit, size, trial, first):
    is_past = size != limit.sizes[0]
    if trial.outcome == "crashed" or (limit.words and is_past != (trial.outcome == "refused")):
        return f"{trial.outcome} {trial.words[:200]}"
    if is_past and not re.search(limit.words, trial.words):
        return f"the refusal does not name the cause: {trial.words[:200]}"
    most_s = max(REFUSAL_S, 2 * first.cpu_s) if is_past else CPU_S if limit.words else AWKWARD_S
    return f"took {trial.cpu_s:.1f} s" if trial.cpu_s > most_s else None


def growth_of(limit, whole):
    """How many times as long the job takes as a quarter of it. None if it is too quick to tell."""
    if not limit.words or whole.outcome != "done" or whole.cpu_s < 1:
        return None
    quarter = tried(limit, round(limit.sizes[0] / 4 ** (1 / limit.power)))
    return whole.cpu_s / quarter.cpu_s if quarter.outcome == "done" else math.inf


def main():
    print(f"{harness.machine()}. CPU and added RAM: at the limit, just past it, far past it.")
    rows = [row for row in LIMITS if any(word in row.name for word in sys.argv[1:] or [""])]
    failed = 0
    for limit in rows:
        trials = {size: tried(limit, size) for size in limit.sizes}
        first = trials[limit.sizes[0]]
        costs = "".join(f"{t.cpu_s:8.2f} s{t.megabytes:5.0f} MB" for t in trials.values())
        size = f"{limit.sizes[0]:,}" if limit.words else first.outcome
        growth = growth_of(limit, first)
        note = f"   {growth:.1f} × a quarter" if growth else ""
        print(f"{limit.name:42}{size:>12}{costs}{note}", flush=True)
        if growth and growth > GROWTH:
            failed += 1
            print("    FAILED: it grows faster than the job", flush=True)
        for size, trial in trials.items():
            if fault := fault_of(limit, size, trial, first):
                failed += 1
                print(f"    FAILED at {size:,}: {fault}", flush=True)
    limits = sum(bool(row.words) for row in rows)
    print(f"{limits} limits and {len(rows) - limits} awkward inputs: {failed} failures")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
