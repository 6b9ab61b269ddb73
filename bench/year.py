"""A simulated year, reflected on night by night: what is left, and what is still recalled.

    python bench/year.py [--half held_out] [--embedder NAME] [--seed N] [--keep FOLDER]

Chat is stored as turns and sightings go through the journal. No language model takes part.
"""

import argparse
import re
import shutil
import time
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

import harness
from aurora.contracts.body import Point
from aurora.contracts.chat import Response, UserInput
from aurora.contracts.configuration import library_settings
from aurora.contracts.episodes import DEFAULT_SESSION, REAL_WORLD
from aurora.contracts.operations import Reflect, SummaryQuery
from aurora.contracts.spatial import Event, Journal, StayChange
from aurora.memory import episodic, erasure, turns
from aurora.memory.bank import Bank
from aurora.memory.reflection import likeness, schedule, tree
from aurora.memory.reflection.run import Run
from aurora.memory.spatial import journal
from years.simulation import END, HALVES, share_found, year

NAIVE_SHARE = 0.4


class Household:
    def __init__(self, path, embedder):
        settings = library_settings({"embedder.model": embedder, "owner.timezone": "UTC"})
        self.bank = Bank(path, settings)
        self._stays = {}

    def live(self, episodes):
        with self.bank.store.write() as db:
            for episode in episodes:
                with patch.object(episodic, "now", lambda at=episode.at: at):
                    (self._hear if episode.kind == "said" else self._see)(db, episode)

    def _hear(self, db, said):
        if said.speaker == "user":
            turns.open_turn(db, UserInput(text=said.text, turn_id=said.turn_id))
        else:
            turns.close_turn(db, Response(type="done", content=said.text, turn_id=said.turn_id))
        query = "UPDATE episodes SET source_id = ? WHERE id = ?"
        db.execute(query, [said.source_id, episodic.last_id(db)])

    def _see(self, db, seen):
        if seen.gone:
            stay = self._stays[seen.thing].model_copy(update={"gone_at": seen.at})
        else:
            where = {"x": 0, "y": 0, "sigma_m": 0.1, "approach": Point(x=0, y=0), "room": seen.room}
            stay = StayChange(key=seen.source_id, name=seen.thing, seen_at=seen.at, **where)
        self._stays[seen.thing] = stay
        events = [Event(key=seen.source_id, text=seen.text, at=seen.at, x=0, y=0)]
        changes = Journal(world=REAL_WORLD, map=REAL_WORLD, events=events, stays=[stay])
        journal.write(db, changes, DEFAULT_SESSION)

    def close(self):
        self.bank.close()


def reflect_through(home, episodes):
    """Returns the seconds that each run took."""
    seconds = []
    for night, lived in groupby(episodes, lambda episode: episode.at.date()):
        home.live(lived)
        home.bank.indexer.flush()
        now = datetime.combine(night, END.timetz()) + timedelta(hours=schedule.HOUR)
        began = time.perf_counter()
        Run(home.bank, Reflect(weekly=night.isoweekday() == 7), now).reflect()
        seconds.append(time.perf_counter() - began)
    return seconds


def keep_the_newest(bank):
    with bank.store.write() as db:
        for kind in "said", "seen":
            query = "SELECT id FROM episodes WHERE kind = ? ORDER BY id DESC"
            ids = [row[0] for row in db.execute(query, [kind])]
            erasure.delete(db, ids[int(NAIVE_SHARE * len(ids)) :])


def measure(name, bank, lived):
    bank.indexer.flush()
    with bank.store.read() as db:
        rows = db.execute("SELECT kind, speaker, text, source_id FROM episodes").fetchall()
        current = db.execute("SELECT count(*) FROM facts WHERE valid_until IS NULL").fetchone()[0]
    left, of_all = Counter(row["kind"] for row in rows), Counter(e.kind for e in lived.episodes)
    told = "\n".join(row["text"] for row in rows if row["speaker"] == "user")
    facts = sum(bool(re.search(fact, told, re.I)) for fact in lived.facts)
    ids = {row["source_id"] for row in rows}
    evidence = sum(question.evidence in ids for question in lived.questions)
    recall = share_found(
        lived.questions, lambda text: (hit.source_id for hit in bank.recall(text, 10, now=END))
    )
    print(
        f"{name:16} chat {left['said'] / of_all['said']:6.1%}   "
        f"percepts {left['seen'] / of_all['seen']:6.1%}   "
        f"facts {facts}/{len(lived.facts)} ({current} current rows)   "
        f"evidence {evidence}/{len(lived.questions)}   recall@10 {recall:6.1%}"
    )


def describe_tree(bank, lived):
    matters = {question.evidence for question in lived.questions}
    eventful = {e.at.date() for e in lived.episodes if e.kind == "said" and e.source_id in matters}
    with bank.store.read() as db:
        nodes = tree.listed(db, SummaryQuery(limit=1000), END.tzinfo)
        ids = [id_ for node in nodes if node.level == "month" for id_ in node.highlights]
        hits = sum(row["source_id"] in matters for row in episodic.rows(db, ids))
        unrelated = likeness.Scale(db).unrelated
    days = [node for node in nodes if node.level == "day"]
    novel = Counter((node.first_day in eventful, node.novel) for node in days)
    print(f"Highlights of months that are labelled as mattering: {hits}/{len(ids)}")
    for name, has_news in ("with", True), ("without", False):
        count = novel[has_news, True] + novel[has_news, False]
        print(f"Days {name} such a remark that are called novel: {novel[has_news, True]}/{count}")
    cosine = unrelated + likeness.NEAR_DUPLICATE * (1 - unrelated)
    print(f"Near-duplicates begin at a cosine of {cosine:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default="tuning")
    parser.add_argument("--embedder")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a new folder for the home that results")
    given = parser.parse_args()
    lived = year(given.half, given.seed)
    counts = Counter(episode.kind for episode in lived.episodes)
    print(f"{given.half}: {counts['said']:,} said, {counts['seen']:,} seen; {harness.machine()}")
    with harness.scratch_home() as folder:
        with closing(Household(folder / "memory.db", given.embedder)) as home:
            seconds = reflect_through(home, lived.episodes)
            measure("reflection", home.bank, lived)
            describe_tree(home.bank, lived)
            print(f"One reflection: {harness.percentiles([1000 * s for s in seconds])}")
        if given.keep:
            shutil.copytree(folder, given.keep)
        with closing(Household(folder / "peer.db", given.embedder)) as peer:
            peer.live(lived.episodes)
            peer.bank.read_statements()
            measure("no fading", peer.bank, lived)
            keep_the_newest(peer.bank)
            measure(f"newest {NAIVE_SHARE:.0%}", peer.bank, lived)


if __name__ == "__main__":
    main()
