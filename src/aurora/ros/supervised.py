"""One child process of the igniter, restarted with back-off whenever it dies."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from aurora.contracts.errors import AuroraError
from aurora.contracts.lifeline import python_child
from aurora.ros import forking
from aurora.ros.executables import EXIT_MISCONFIGURED, READY

log = logging.getLogger(__name__)

RESTARTED = "AURORA_RESTARTED"
FIRST_DELAY_S = 0.5
LONGEST_DELAY_S = 30.0
# A process that lived this long is taken to have been healthy.
STABLE_S = 30.0
STOP_S = 5.0


class Supervised:
    def __init__(self, nodes: forking.Nodes, arguments: Sequence[str]) -> None:
        self.nodes = nodes
        self.name = "+".join(nodes)
        self.restarts = 0
        self.started_at = 0.0
        self.ready = asyncio.Event()
        self._command = [*python_child("aurora.ros.executables"), ",".join(nodes)]
        self._command += arguments
        self._process: asyncio.subprocess.Process | forking.Fork | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process and self._process.returncode is None else None

    async def run(self) -> None:
        delay_s = FIRST_DELAY_S
        try:
            while True:
                status = await self._live_once()
                if status == EXIT_MISCONFIGURED and not self.restarts:
                    raise AuroraError(f"{self.name} could not start, for the reason above.")
                if time.monotonic() - self.started_at > STABLE_S:
                    delay_s = FIRST_DELAY_S
                log.warning("%s ended (status %d); restarting in %g s", self.name, status, delay_s)
                await asyncio.sleep(delay_s)
                delay_s = min(2 * delay_s, LONGEST_DELAY_S)
                self.restarts += 1
        finally:
            await self._stop()

    def kill(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def _live_once(self) -> int:
        self.started_at = time.monotonic()
        fork = forking.waiting.pop(self.nodes, None)
        self._process = await (fork.begin() if fork else self._spawn())
        assert self._process.stdout
        async for line in self._process.stdout:
            if line.strip().endswith(READY.encode()):
                self.ready.set()
            else:
                sys.stderr.write(line.decode(errors="replace"))
        return await self._process.wait()

    async def _spawn(self) -> asyncio.subprocess.Process:
        # The pipe is the child's lifeline: it closes however the igniter ends.
        return await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | ({RESTARTED: "1"} if self.restarts else {}),
        )

    async def _stop(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.terminate()
            try:
                await asyncio.wait_for(self._process.wait(), STOP_S)
            except asyncio.TimeoutError:
                self.kill()
                await self._process.wait()
