"""The robot profile's RAM, CPU and start, on the emulators, with MiniLM and 100,000 episodes.

python bench/footprint.py [--episodes N] [--home FOLDER] [--no-peer] [--set KEY=VALUE]

The model server is a fake in this process, and is not counted. A `--home` is filled once.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

import psutil

import harness
import lifetime
import locomo
from aurora import Memory
from aurora.contracts.home import store_path
from aurora.memory import episodic, vectors
from aurora.memory.calibration import Calibration
from aurora.memory.embedders import loading
from aurora.memory.store import set_meta
from fakes.model_server import ModelServer
from support.robot import robot
from support.stack import AURORA, BY_MEANING, Stack, until

EMBEDDER = BY_MEANING["embedder.model"]
TURNS, PARKED_S = 1000, 20.0
SAID = ("My bike is in the shed.", "Where do I keep my cycle?", "What did I say about painting?")

SUBSCRIBERS = """
import rclpy
from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import BatteryState, Imu, LaserScan
rclpy.init()
node = rclpy.create_node("peer")
topics = "/scan", "/odom", "/imu/data_raw", "/battery_state"
for topic, kind in zip(topics, (LaserScan, Odometry, Imu, BatteryState)):
    node.create_subscription(kind, topic, lambda _: None, qos_profile_sensor_data)
print(flush=True)
rclpy.spin(node)
"""
WITH_TORCH = f"""
from sentence_transformers import SentenceTransformer
model = SentenceTransformer({EMBEDDER!r})
model.encode({SAID!r})
{SUBSCRIBERS}"""


def fill(size):
    """As in lifetime.py, but with this embedder's own vectors."""
    turns = [turn.text for turn in locomo.conversations()[0].turns][:TURNS]
    embedder = loading.load(EMBEDDER, "auto").result()
    table = lifetime.Table({}, dict(zip(turns, embedder.documents(turns), strict=True)))
    centre = Calibration.of(embedder).centre
    with Memory(store_path()) as memory:
        memory.flush()
        for first, texts, embedded in lifetime.batches(turns, table, size):
            with memory._bank.store.write() as db:
                for n, text in enumerate(texts, first):
                    at = lifetime.START + timedelta(hours=n // 20, seconds=30 * (n % 20))
                    episodic.add(db, text, lifetime.SPEAKERS[n % 2], at)
                vectors.save(db, range(first, first + len(texts)), embedded, centre)
                set_meta(db, facts_to=episodic.last_id(db))


@contextmanager
def peer(code):
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            yield psutil.Process(child.pid)
        finally:
            child.kill()


def report(label, processes, names):
    used = [sum(process.cpu_times()[:2]) for process in processes]
    time.sleep(PARKED_S)
    rows = [
        (process.memory_full_info().pss / 1e6, (sum(process.cpu_times()[:2]) - before) / PARKED_S)
        for process, before in zip(processes, used, strict=True)
    ]
    has_torch = any("libtorch" in part.path for p in processes for part in p.memory_maps())
    pss, cpu = map(sum, zip(*rows, strict=True))
    print(f"{label}: PSS {pss:.0f} MB, CPU {cpu:.1%}, torch {'' if has_torch else 'not '}imported")
    for name, (pss, cpu) in zip(names, rows, strict=False):
        print(f"  {name:14} {pss:5.0f} MB {cpu:6.1%}", flush=True)


def seconds(command):
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000)
    parser.add_argument("--home", type=Path)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--set", action="append", default=[], dest="assignments")
    options, server = parser.parse_args(), ModelServer()
    # A first reflection on all those episodes is no part of being parked.
    given = {**BY_MEANING, "memory.reflect": False}
    given |= dict(assignment.split("=", 1) for assignment in options.assignments)
    print(harness.machine())
    with harness.scratch_home() as scratch:
        os.environ["AURORA_HOME"] = str(options.home or scratch)
        for label, command in (
            ("aurora --help", [*AURORA, "--help"]),
            ("python", [AURORA[0], "-c", ""]),
        ):
            print(f"{label}: {statistics.median(seconds(command) for _ in range(7)):.2f} s")
        if not store_path().exists():
            fill(options.episodes)
        stack = Stack(harness.free_port(), scratch / "log", {"model.url": server.url})
        with robot(stack, scratch, **given) as (_, owner):
            print(f"Every node is up, and the link is printed, after {stack.started_in_s:.1f} s.")
            before_the_link = stack.log.read_text().partition(stack.url)[0]
            print(f"Recall's models were loaded by then: {'mcc: Remembering.' in before_the_link}.")
            until(lambda: owner.health_of("mcc").get("level") == "ok", 600)
            processes = stack.processes()
            names = ["igniter", *(process.name() for process in processes[1:])]
            report("Parked", processes, names)
            for text in SAID:
                owner.say(text)
            report("After questions from memory", processes, names)
            if not options.no_peer:
                for label, code in ("Bare subscribers", SUBSCRIBERS), ("With torch", WITH_TORCH):
                    with peer(code) as process:
                        report(label, [process], [])
    server.stop()


if __name__ == "__main__":
    main()
