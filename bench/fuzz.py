"""Feeds Aurora's own parsers damaged copies of valid samples.

    python bench/fuzz.py [--cases 5000] [--seed 0] [--keep FOLDER] [PARSER...]

A case fails if it raises anything but an `AuroraError`, warns, takes over 2 s of CPU or 1 GB, or
leaves a stream's reader unable to read the next whole frame. The tests run the first few cases.
"""

import argparse
import os
import random
import resource
import signal
import sys
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

import harness
from aurora.contracts.errors import AuroraError
from support.damage import damaged
from support.parsers import PARSERS

CASE_S, MEMORY_BYTES = 2, 10**9


class Hang(BaseException):
    """No parser's own handler catches this."""


def hang(*_):
    raise Hang


def outcome_of(trial, data):
    signal.setitimer(signal.ITIMER_PROF, CASE_S)
    try:
        trial(data)
    except AuroraError as error:
        # A refusal must not hide that the memory ran out.
        return "MemoryError" if isinstance(error.__context__, MemoryError) else "refused"
    except (Exception, Hang) as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [
            frame
            for frame in frames
            if "site-packages" not in frame.filename and frame.name != "hang"
        ][-1]
        return f"{type(error).__name__} at {Path(ours.filename).name}:{ours.lineno}"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"


def fuzz(name, cases, seed, keep):
    trial, samples = PARSERS[name]
    for sample in samples:
        trial(sample)
    chance, counts, shortest, slowest = random.Random(seed), Counter(), {}, 0
    for _ in range(cases):
        data, began = damaged(chance.choice(samples), chance), time.process_time()
        counts[outcome := outcome_of(trial, data)] += 1
        slowest = max(slowest, time.process_time() - began)
        shortest[outcome] = min(shortest.get(outcome, data), data, key=len)
    read, refused = counts.pop("read", 0), counts.pop("refused", 0)
    print(f"{name:24}{read:8,}{refused:9,}{counts.total():8,}{slowest * 1000:9.0f} ms", flush=True)
    for number, (fault, count) in enumerate(counts.items()):
        print(f"    {count} × {fault}: {shortest[fault][:200]!r}")
        if keep:
            (keep / f"{name}-{number}").write_bytes(shortest[fault])
    return counts.total()


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parsers", nargs="*", help=", ".join(PARSERS))
    options.add_argument("--cases", type=int, default=5000)
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--keep", type=Path, help="a folder for the shortest case of each fault")
    asked = options.parse_args()
    if keep := asked.keep and asked.keep.absolute():
        keep.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGPROF, hang)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    warnings.simplefilter("error")
    print(f"{harness.machine()}\n{'':24}    read  refused  failed     slowest")
    with harness.scratch_home() as home:
        os.chdir(home)
        failed = [fuzz(name, asked.cases, asked.seed, keep) for name in asked.parsers or PARSERS]
    sys.exit(any(failed))


if __name__ == "__main__":
    main()
