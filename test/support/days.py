"""A store that lives through days and reflects on them, with no model and no embedder."""

from datetime import datetime, timedelta, timezone
from unittest.mock import patch

from aurora.contracts.chat import Response, UserInput
from aurora.contracts.configuration import load_settings
from aurora.contracts.episodes import Hit
from aurora.contracts.home import store_path
from aurora.contracts.operations import Reflect, SummaryQuery
from aurora.memory import episodic, turns
from aurora.memory.bank import Bank
from aurora.memory.reflection import tree
from aurora.memory.reflection.dumps import Dumps
from aurora.memory.reflection.run import Run
from aurora.memory.selection import WORKING_REACH
from aurora.memory.store import get_meta, set_meta

# A Monday.
START = datetime(2025, 3, 3, 9, tzinfo=timezone.utc)
LIFETIME = 100_000


class Days:
    def __init__(self, path=None, **settings):
        given = {key.replace("__", "."): value for key, value in settings.items()}
        given = {"embedder.model": "none", "owner.timezone": "UTC", **given}
        self.bank = Bank(path or store_path(), load_settings(given))
        self.store = self.bank.store
        self.now = START

    def say(self, text, speaker="user", **fields):
        self.now += timedelta(minutes=1)
        with self.store.write() as db:
            return episodic.add(db, text, speaker, fields.pop("at", self.now), **fields)

    def converse(self, words, reply, citing=()):
        """Returns the id of the words. The reply has the next."""
        turn = UserInput(text=words)
        with self.store.write() as db, patch.object(episodic, "now", self._tick):
            turns.open_turn(db, turn)
            cited = [Hit(**dict(episodic.get(db, id_)), score=1) for id_ in citing]
            end = Response(type="done", content=reply, memories=cited, **turn.address())
            turns.close_turn(db, end)
            return turns.episode_of(db, turn.turn_id)

    def move_on(self):
        """Empties working memory of what was said so far."""
        for _ in range(WORKING_REACH + 1):
            self.converse("Hm", "Mm")

    def reflect(self, model=None, **asked):
        return Run(self.bank, Reflect(**asked), self.now, model).reflect()

    def age(self, days):
        """Scores what is new, and counts so many days of use after it."""
        self.reflect()
        with self.store.write() as db:
            set_meta(db, days_of_use=get_meta(db, "days_of_use") + days)

    def after(self, days):
        self.age(days)
        return self.reflect()

    def run(self, statement, *values):
        with self.store.write() as db:
            return [tuple(row) for row in db.execute(statement, values)]

    def texts(self):
        query = "SELECT text FROM episodes WHERE text NOT IN ('Hm', 'Mm') ORDER BY id"
        return [text for (text,) in self.run(query)]

    def dumped(self):
        lines = Dumps(self.store.path).lines()
        return [line["text"] for line in lines if line["text"] not in ("Hm", "Mm")]

    def summaries(self, level, **asked):
        with self.store.read() as db:
            asked = SummaryQuery(level=level, **asked)
            return tree.listed(db, asked, self.bank.settings.owner.zone())

    def close(self):
        self.bank.close()

    def _tick(self):
        self.now += timedelta(seconds=1)
        return self.now
