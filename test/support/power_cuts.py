"""Kills a chatting brain at random moments, and checks its store against what a client saw."""

import asyncio
import json
import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import closing
from types import SimpleNamespace

from aurora.contracts import topics
from aurora.contracts.chat import Response
from aurora.contracts.home import store_path
from aurora.contracts.payload import new_id
from support.brain import running_brain


def words_of(turn_id):
    return f"Remember the code {turn_id}"


def faults(seen):
    """What the store lacks of these `start` and `done` events, or what is wrong with it."""
    with closing(sqlite3.connect(store_path())) as db:
        found = [row[0] for row in db.execute("PRAGMA integrity_check") if row[0] != "ok"]
        found += db.execute("PRAGMA foreign_key_check").fetchall()
        db.execute("INSERT INTO episode_terms (episode_terms, rank) VALUES ('integrity-check', 1)")
        kept = set(db.execute("SELECT turn_id, text FROM episodes"))
    for event in seen:
        text = words_of(event.turn_id) if event.type == "start" else event.content
        if event.type in ("start", "done") and (event.turn_id, text) not in kept:
            found.append(f"lost the {event.type} of {event.turn_id}")
    return found


async def chat_for_ever(url, pipe):
    async with running_brain(SimpleNamespace(url=url)) as brain:

        def report(event):
            os.write(pipe, f"{event.model_copy(update={'memories': []}).encode()}\n".encode())

        brain.bus.subscribe(topics.RESPONSE, report)
        while True:
            ids = [new_id() for _ in range(3)]
            for turn_id in ids:
                brain.send(words_of(turn_id), turn_id=turn_id)
            await brain.end_of(ids[-1])


def cut_once(url, chance):
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            asyncio.run(chat_for_ever(url, writer))
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        # Most cuts fall in the middle of turns, and the rest while the store opens.
        lines = [pipe.readline()] if chance.random() < 0.85 else []
        time.sleep(chance.uniform(0, 0.08))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        return [Response.decode(line) for line in (*lines, *pipe)]


def main(url, cuts):
    chance = random.Random(200)
    seen = [event for _ in range(cuts) for event in cut_once(url, chance)]
    # A busy machine starts fewer replies before each cut.
    while (started := sum(event.type == "start" for event in seen)) < cuts:
        seen += cut_once(url, chance)
    errors = [event.content for event in seen if event.type == "error"]
    print(json.dumps({"started": started, "faults": errors + faults(seen)}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
