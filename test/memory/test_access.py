import asyncio

import pytest

from aurora.contracts import operations, topics
from aurora.contracts.bus import LocalBus
from aurora.contracts.configuration import load_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.requests import Caller
from aurora.memory.service import MemoryService
from support.brain import in_loop


@pytest.mark.parametrize("operation", [operations.STATS, operations.REMOVE_SESSION])
@in_loop
async def test_a_request_that_meets_the_shutdown_is_refused_plainly(operation, caplog):
    bus = LocalBus()
    memory = MemoryService(bus, load_settings({"embedder.model": "none"}), resident=False)
    call, session = Caller(bus, topics.MCC), operations.InSession(session="work")
    running = asyncio.create_task(memory.run())
    await call(operations.ADD, operations.Note(text="The gate is red.", session="work"))
    running.cancel()
    await asyncio.wait([running])
    with pytest.raises(AuroraError, match="shutting down"):
        await call(operation, session)
    assert not caplog.records
