"""What the clients were told is saved, and what the stores and their dumps then hold."""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

from aurora.contracts.home import home, store_path
from aurora.memory import session_files
from aurora.memory.reflection.dumps import Dumps
from aurora.memory.store import connect, inspect

NOT_SAVED = "was not saved"


@dataclass
class Turn:
    id: str
    session: str
    text: str
    is_acknowledged: bool = False
    # "done" or "error", and her words.
    end: str = ""
    reply: str = ""
    # On a full disk a reply waits in RAM, where a power cut loses it.
    reply_may_go: bool = False


class Ledger:
    def __init__(self):
        self.turns = {}
        # The texts of imports, each of which is unique.
        self.imported = []
        self.missions = set()

    def losses(self):
        held = {session: _held(session) for session in session_files.names()}
        for turn in self.turns.values():
            kept = held.get(turn.session, {})
            if turn.is_acknowledged and (count := kept.get((turn.id, turn.text), 0)) != 1:
                yield f"“{turn.text}” is stored {count} times"
            if turn.end == "done" and not (turn.reply_may_go or (turn.id, turn.reply) in kept):
                yield f"the reply to “{turn.text}” is gone"
        own = texts_held()
        for text in self.imported:
            if own[text] != 1:
                yield f"the import “{text}” is stored {own[text]} times"
        for path in home().rglob("*.db"):
            if problem := inspect(path, thorough=True):
                yield f"{path.name} is damaged: {problem}"

    def unended(self, ends):
        """`ends` has the endings that were published for each turn id."""
        for turn_id, endings in ends.items():
            # A client that missed a refusal sends the words again.
            if sum(NOT_SAVED not in ending for ending in endings) > 1:
                yield f"the turn {turn_id} ended as each of {endings}"
        for session in session_files.names():
            for (turn_id,) in rows(store_path(session), _OPEN_TURNS):
                yield f"the turn {turn_id} is still open in the store"


_OPEN_TURNS = "SELECT turn_id FROM turns WHERE state = 'open'"


def rows(path, query):
    if not path.exists():
        return []
    with closing(connect(path, read_only=True)) as db:
        return [tuple(row) for row in db.execute(query)]


def faded_missions():
    """A jump of the clock ages them, and of one that has faded, a dump keeps the report."""
    turn_ids = (line["turn_id"] or "" for line in Dumps(store_path()).lines())
    return {turn_id.removeprefix("mission-") for turn_id in turn_ids}


def texts_held():
    return Counter(text for _, text in _held(session_files.names()[0]).elements())


def _held(session):
    """How often it has each turn id and text. What has faded is in the dumps."""
    path = store_path(session)
    try:
        episodes = rows(path, "SELECT id, turn_id, text FROM episodes")
    except sqlite3.DatabaseError:
        episodes = []
    faded = [(line["id"], line["turn_id"], line["text"]) for line in Dumps(path).lines()]
    # A run that was killed has dumped some that it had yet to remove.
    return Counter((turn_id, text) for _, turn_id, text in {*episodes, *faded})
