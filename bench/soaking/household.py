"""The people who talk to her and import their diaries, all the time that they are awake."""

import asyncio
import random
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count

from aurora.contracts import operations, topics
from aurora.contracts.tasks import run_together
from soaking.findings import ENDS, wait_for

THINGS = ("kettle", "violin", "ladder", "passport", "scarf", "atlas", "lantern", "compass")
NAMES = ("Ann", "Bo", "Cyril", "Dina", "Émile", "Fay")
# None of them is an order.
LINES = (
    "The {thing} from {name} has the number {number}.",
    "{name} lent me a {thing}, and it's on shelf {number}.",
    "What did I say about the {thing} and {number}?",
    "Tell me a story about a {thing} and {number} crows.",
    "My sister is called {name}. That is note {number}.",
    "How many hours are there in {number} days?",
)


class Household:
    def __init__(self, clients, phone, ledger, clock, chance):
        self.clients, self._phone, self._ledger, self._clock = clients, phone, ledger, clock
        self._seeds = [chance.random() for _ in range(len(clients) + 2)]
        self._owners_chance = random.Random(chance.random())
        self._numbers = count(1000)
        self._awake = asyncio.Event()
        self._busy = 0

    async def run(self):
        habits = [(self._chat_on(client), 1.5) for client in self.clients]
        habits += [(self._chat_on(self._phone), 3.0), (self._import, 10.0)]
        await run_together(*(self._keep(*habit, self._seeds.pop()) for habit in habits))

    def wake(self):
        self._awake.set()

    async def sleep(self):
        self._awake.clear()
        await wait_for("the last turns", lambda: not self._busy, ENDS)
        await self._phone.settle()

    @asynccontextmanager
    async def asleep(self):
        await self.sleep()
        yield
        self.wake()

    def line(self, chance=None):
        chance = chance or self._owners_chance
        fields = {"thing": chance.choice(THINGS), "name": chance.choice(NAMES)}
        return chance.choice(LINES).format(number=next(self._numbers), **fields)

    async def _keep(self, habit, pause_s, seed):
        # One of its own, so that what a person says does not depend on how the others are timed.
        chance = random.Random(seed)
        while await self._awake.wait():
            self._busy += 1
            await habit(chance)
            self._busy -= 1
            await asyncio.sleep(chance.uniform(0, 2 * pause_s))

    def _chat_on(self, client):
        return lambda chance: client.say(self.line(chance))

    async def _import(self, chance):
        records = [
            operations.Record(
                text=f"Diary {next(self._numbers)}: I mended the {chance.choice(THINGS)}.",
                at=self._clock.now() - timedelta(days=chance.uniform(1, 30)),
            )
            for _ in range(chance.randint(10, 100))
        ]
        batch = operations.Batch(records=records)
        await self.clients[0].insist(topics.MCC, operations.IMPORT, batch)
        self._ledger.imported += [record.text for record in records]
