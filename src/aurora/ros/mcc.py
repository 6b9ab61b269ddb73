"""mcc, the memory coordination core: the store and the embedder."""

import asyncio
import os
from contextlib import suppress

from aurora.contracts import topics
from aurora.contracts.chat import TurnContext, UserInput
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import store_path
from aurora.contracts.settings import Settings
from aurora.contracts.tasks import run_together
from aurora.memory.service import MemoryService
from aurora.ros.bus import RosBus
from aurora.ros.supervised import RESTARTED

# DDS announces every 3 s, and may need two rounds to find the clients again.
REDISCOVERY_S = 7.0


class MemoryNode(MemoryService):
    async def run(self) -> None:
        await run_together(super().run(), self._end_interrupted_turns())

    async def _end_interrupted_turns(self) -> None:
        """After a restart by the igniter, someone is still waiting. After a power cut, nobody."""
        if os.environ.get(RESTARTED):
            await asyncio.sleep(REDISCOVERY_S)
            # A log is left beside each store that was open. Opening it finds its open turns.
            for log in store_path("*").parent.glob("*.db-wal"):
                with suppress(AuroraError):
                    await self._access.on(log.name.removesuffix(".db-wal"), lambda _: None)
            for end in self.sessions.interrupted:
                turn = UserInput(text="…", **end.address())
                self._bus.publish(topics.GCE_TURN, TurnContext(turn=turn, error=end.content))
        await asyncio.Future()


def create(bus: RosBus, settings: Settings) -> MemoryService:
    bus.advertise(
        topics.MCC.replies,
        topics.MCC_WITHIN_BRAIN.replies,
        topics.GCE_TURN,
        topics.MEMORY_STATS,
        topics.GCE_WITHIN_BRAIN.requests,
    )
    return MemoryNode(bus, settings)
