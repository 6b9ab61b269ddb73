"""Recall's time and RAM as a store grows, beside an exact sqlite-vec scan and mem0.

Each episode is the first half of one LoCoMo turn and the second half of another, so words keep
their real frequencies. Its vector is the sum of those turns' vectors, with noise a third as
long. A turn's 768 dimensions are two real embeddings side by side: MiniLM's and e5-small-v2's.
Questions are LoCoMo's, embedded beforehand, so no figure includes an embedder's time or RAM.
"""

import argparse
import gc
import multiprocessing
import os
import pickle
import subprocess
import tempfile
import time
from concurrent.futures import Future, ProcessPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path

import numpy as np
import psutil

import harness
import locomo
import peers
from aurora import Memory
from aurora.memory import episodic, vectors
from aurora.memory.calibration import Calibration, probes, unit
from aurora.memory.embedders import loading
from aurora.memory.store import set_meta

EMBEDDERS = ("sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-small-v2")
SPEAKERS = ("user", "assistant")
START = datetime(2020, 1, 1, tzinfo=timezone.utc)
# The search's shortlists were sized on the questions after the scanned ones.
TURNS, QUESTIONS, SCANS, BATCH = 3000, 200, 100, 10_000


class Table:
    """An embedder that looks its vectors up."""

    def __init__(self, asked, told):
        self.asked, self.told = asked, told

    def queries(self, texts):
        return np.stack([self.asked[text] for text in texts])

    def documents(self, texts):
        return np.stack([self.told[text] for text in texts])

    def open(self, path):
        (loaded := Future()).set_result(self)
        loading._loads["table", "auto"] = loaded
        return Memory(path, embedder="table", timezone="UTC")


def material(folder):
    """The turns, the questions, and a table of the vectors of both."""
    if not (file := folder / "material.pickle").exists():
        conversations = locomo.conversations()
        turns = [turn.text for c in conversations for turn in c.turns][:TURNS]
        questions = [q.text for c in conversations[:5] for q in c.questions][::3][:QUESTIONS]
        with Memory(folder / "empty.db", embedder="none") as empty:
            topics = [empty._bank.parse(question).topic for question in questions]
        pairs, anchors = probes()
        asked = [*topics, *questions, *(pair[0] for pair in pairs)]
        told = [*turns, *anchors, *(pair[1] for pair in pairs)]
        models = [loading.load(name).result() for name in EMBEDDERS]
        tables = [
            dict(
                zip(texts, unit(np.hstack([getattr(m, kind)(texts) for m in models])), strict=True)
            )
            for kind, texts in (("queries", asked), ("documents", told))
        ]
        file.write_bytes(pickle.dumps((turns, questions, tables)))
    turns, questions, tables = pickle.loads(file.read_bytes())
    return turns, questions, Table(*tables)


def batches(turns, table, size):
    """The first id, the texts and the vectors of each batch. The same for every size."""
    words, real = [turn.split() for turn in turns], table.documents(turns)
    for start in range(0, size, BATCH):
        chance = np.random.default_rng(start)
        first, second = chance.integers(len(turns), size=(2, BATCH))
        texts = [
            " ".join(words[a][: len(words[a]) // 2 + 1] + words[b][len(words[b]) // 2 :])
            for a, b in zip(first, second, strict=True)
        ]
        noise = unit(chance.standard_normal((BATCH, real.shape[1]), np.float32))
        yield start + 1, texts, unit(unit(real[first] + real[second]) + noise / 3)


def grow(path, turns, table, size):
    """Twenty episodes a sitting, and a sitting an hour."""
    centre = Calibration.of(table).centre
    with table.open(path) as memory:
        memory.flush()
        for first, texts, embedded in batches(turns, table, size):
            with memory._bank.store.write() as db:
                if first > episodic.last_id(db):
                    for n, text in enumerate(texts, first):
                        at = START + timedelta(hours=n // 20, seconds=30 * (n % 20))
                        episodic.add(db, text, SPEAKERS[n % 2], at)
                    vectors.save(db, range(first, first + BATCH), embedded, centre)
                # As with the vectors, no backlog is left to run beside the timing.
                set_meta(db, facts_to=episodic.last_id(db))


def timed(work, items):
    results, milliseconds = [], []
    for item in items:
        began = time.perf_counter()
        results.append(work(item))
        milliseconds.append(1000 * (time.perf_counter() - began))
    return results, milliseconds


def evict(path):
    with path.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def preload(path):
    # In another process, because closing a file here would drop SQLite's locks on it.
    subprocess.run(["cat", path], stdout=subprocess.DEVNULL, check=True)


def measure(folder, size):
    """Runs in a new process, so that its RAM is the store's alone."""
    _, questions, table = material(folder)
    gc.collect()
    evict(folder / f"{size}.db")
    before, began = psutil.Process().memory_full_info().pss, time.perf_counter()
    with table.open(folder / f"{size}.db") as memory:
        memory.recall(questions[0])
        open_s = time.perf_counter() - began
        from_disk = timed(memory.recall, questions[:SCANS])[1]
        # The peers are timed from the system's cache, so it is too, on other questions.
        preload(folder / f"{size}.db")
        milliseconds = timed(memory.recall, questions[SCANS:])[1]
        added_mb = (psutil.Process().memory_full_info().pss - before) / 1e6
        search = memory._bank.indexer.meaning_of(questions[0], None).nearest
        with memory._bank.store.read() as db:
            nearest = [search(db, q, 10, (1, size)) for q in table.queries(questions[:SCANS])]
    print(f"  Aurora, whole recall    {harness.percentiles(milliseconds)}", end="   ")
    print(f"added PSS {added_mb:.0f} MB, open and first recall {open_s:.2f} s")
    print(f"  Aurora, from the disk   {harness.percentiles(from_disk)}", flush=True)
    return nearest


def exact_scan(folder, turns, questions, table, size, nearest):
    # Many builds of Python's own sqlite3 cannot load extensions.
    import apsw
    import sqlite_vec

    is_new = not (path := folder / f"{size}.vec").exists()
    db = apsw.Connection(str(path))
    db.enable_load_extension(True)
    db.load_extension(sqlite_vec.loadable_path())
    if is_new:
        with db:
            db.execute("CREATE VIRTUAL TABLE vectors USING vec0 (vector float[768])")
            for first, _, embedded in batches(turns, table, size):
                rows = enumerate(map(bytes, embedded), first)
                db.executemany("INSERT INTO vectors (rowid, vector) VALUES (?, ?)", rows)
    search = "SELECT rowid FROM vectors WHERE vector MATCH ? AND k = 10"
    exact, milliseconds = timed(
        lambda query: {row[0] for row in db.execute(search, [bytes(query)])},
        table.queries(questions[:SCANS]),
    )
    share = np.mean([len(true & set(ours)) for true, ours in zip(exact, nearest, strict=True)])
    print(f"  sqlite-vec, exact scan  {harness.percentiles(milliseconds)}", end="   ")
    print(f"Aurora has {10 * share:.1f} % of its top ten", flush=True)


def mem0_search(turns, questions, table):
    [(_, texts, embedded)] = batches(turns, table, BATCH)
    told = dict(zip(texts, embedded, strict=True)) | {"x": embedded[0]}
    with peers.Mem0(Table(table.asked, told)) as peer:
        for text in texts:
            peer.add(text, "")
        print(f"  mem0, search            {harness.percentiles(timed(peer.search, questions)[1])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=int, default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--cache", type=Path, default=Path(tempfile.mkdtemp()), help="needs 7 GB")
    options = parser.parse_args()
    turns, questions, table = material(options.cache)
    print(harness.machine())
    for size in options.sizes:
        print(f"{size:,} episodes", flush=True)
        grow(options.cache / f"{size}.db", turns, table, size)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            nearest = fresh.submit(measure, options.cache, size).result()
        if peers.has("sqlite_vec"):
            exact_scan(options.cache, turns, questions, table, size, nearest)
        if size == BATCH and peers.has("mem0"):
            mem0_search(turns, questions, table)


if __name__ == "__main__":
    main()
