"""Runs a sped-up week of use and faults on the real graph. It fails if a promise was broken.

It needs bubblewrap and libfaketime. CONTRIBUTING.md says what happens, and what is checked.
"""

import argparse
import asyncio
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import harness
from aurora.contracts.configuration import parse_assignments
from soaking import box, clock, faults, plan


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="one day, with one fault of each kind")
    parser.add_argument("--fault", choices=faults.ALL, help="one day, with this fault alone")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    options = parser.parse_args()
    if box.is_inside():
        return soak(options)
    if reason := box.why_not() or clock.why_not():
        return reason
    folder = Path(tempfile.mkdtemp(prefix="aurora-soak-"))
    if status := box.run(folder, [sys.executable, *sys.argv]):
        print(f"The logs and a copy of the home are in {folder}.")
    else:
        shutil.rmtree(folder)
    return status


def soak(options):
    from soaking.week import live

    print(f"Seed {options.seed}, on {harness.machine()}", flush=True)
    folder = Path(os.environ["AURORA_HOME"]).parent
    # Nor may the settings and secrets of a workspace reach it.
    os.chdir(folder)
    chance = random.Random(options.seed)
    days = plan.short_day() if options.short else plan.week(chance)
    days = plan.day_of(options.fault) if options.fault else days
    settings = parse_assignments(options.set)
    findings = asyncio.run(live(days, folder, chance, settings))
    if findings:
        shutil.copytree(folder / "home", folder / "home-copy")
    print(findings.verdicts())
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
