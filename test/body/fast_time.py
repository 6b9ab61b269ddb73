"""Runs the body and the brain on an event loop whose clock jumps over every wait."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from aurora.body.grid_body import GridBody
from aurora.contracts import fast_time, topics
from aurora.contracts.bus import LocalBus
from aurora.contracts.settings import Settings


def run_fast(coroutine):
    """An error in a callback, which the loop would only log, fails the test."""
    errors = []

    async def watched():
        asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
        await coroutine

    fast_time.run_fast(watched())
    assert not errors


@asynccontextmanager
async def running(service):
    task = asyncio.create_task(service.run())
    try:
        yield service
    finally:
        task.cancel()
        (outcome,) = await asyncio.gather(task, return_exceptions=True)
        if isinstance(outcome, Exception):
            raise outcome


class Rig:
    """A body on a bus, in the shipped home or a given map, and all that it has published."""

    def __init__(self, text_map=None, **settings):
        if text_map:
            Path("test.txt").write_text(text_map)
        self.bus = LocalBus()
        self.states, self.maps, self.percepts = [], [], []
        self.bus.subscribe(topics.BODY_STATE, self.states.append)
        self.bus.subscribe(topics.KNOWN_MAP, self.maps.append)
        self.bus.subscribe(topics.PERCEPT, self.percepts.append)
        self.body = GridBody(
            self.bus, Settings(body={"world": "test.txt" if text_map else "home"} | settings)
        )
        self.simulator = self.body.simulator

    async def run(self):
        await self.body.run()
