"""Calls an engine in a child process, so that it never holds our interpreter and really unloads."""

import asyncio
import logging
import os
import pickle
import socket
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from aurora.contracts.errors import AuroraError, describe
from aurora.contracts.idleness import Idleness
from aurora.contracts.lifeline import exit_with_parent, python_child
from aurora.contracts.tasks import Tasks

# The chat has the first claim on a core, but a reply that is still being written must be heard.
NICENESS = 5
LENGTH_BYTES = 4
ENVIRONMENT = {"HF_HUB_DISABLE_PROGRESS_BARS": "1"}


class Worker:
    """`engine` is `module:Class`. It is made from `arguments`, and called for each job."""

    def __init__(self, title: str, engine: str, arguments: tuple[Any, ...], idle_s: float) -> None:
        self.problem = ""
        self.is_loaded = False
        self._title, self._recipe = title, (engine, arguments)
        self.idleness = Idleness(idle_s)
        self._child: asyncio.subprocess.Process | None = None
        self._pipe: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._tasks = Tasks()

    async def __call__(self, *job: Any) -> Any:
        # A caller that gives up must not leave its answer in the pipe for the next.
        result = await asyncio.shield(self._tasks.handle_of(self._do(job)))
        if isinstance(result, AuroraError):
            raise result
        return result

    @property
    def is_busy(self) -> bool:
        return self._one_at_a_time.locked()

    def warm(self) -> None:
        """Load it now, since a job is about to come."""
        if not self.is_busy:
            self._tasks.start(self._do(None))

    async def close(self) -> None:
        await self._tasks.cancel()
        await self._unload()

    async def _do(self, job: tuple[Any, ...] | None) -> Any:
        with self.idleness.in_use():
            async with self._one_at_a_time:
                try:
                    if not self.is_loaded:
                        await self._load()
                    return None if job is None else await self._exchange(job)
                except AuroraError as error:
                    self.problem = str(error)
                    await self._unload()
                    return error

    async def _load(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self._child = await asyncio.create_subprocess_exec(
                *python_child(__name__),
                str(theirs.fileno()),
                stdin=asyncio.subprocess.PIPE,  # the lifeline
                stdout=asyncio.subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=ENVIRONMENT | dict(os.environ),
                start_new_session=True,
            )
        self._pipe = await asyncio.open_connection(sock=ours, limit=2**22)
        if isinstance(failure := await self._exchange(self._recipe), AuroraError):
            raise failure
        self.is_loaded, self.problem = True, ""
        self._tasks.start(self._unload_when_idle(self._child))

    async def _exchange(self, message: Any) -> Any:
        assert self._pipe
        reader, writer = self._pipe
        try:
            writer.write(_framed(message))
            length = int.from_bytes(await reader.readexactly(LENGTH_BYTES), "big")
            return pickle.loads(await reader.readexactly(length))
        except (asyncio.IncompleteReadError, ConnectionError):
            raise AuroraError(f"{self._title} died, perhaps for lack of memory.") from None

    async def _unload_when_idle(self, child: asyncio.subprocess.Process) -> None:
        await self.idleness.until_over()
        async with self._one_at_a_time:
            if self._child is child:
                await self._unload()

    async def _unload(self) -> None:
        child, pipe = self._child, self._pipe
        self._child, self._pipe, self.is_loaded = None, None, False
        if pipe:
            pipe[1].close()
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()


def _framed(message: Any) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES, "big") + data


def _serve(descriptor: int) -> None:
    engine = None
    with socket.socket(fileno=descriptor).makefile("rwb") as pipe, suppress(ConnectionError):
        while length := pipe.read(LENGTH_BYTES):
            message, result = pickle.loads(pipe.read(int.from_bytes(length, "big"))), None
            try:
                if engine is None:
                    module, name = message[0].split(":")
                    engine = getattr(import_module(module), name)(*message[1])
                else:
                    result = engine(*message)
            except Exception as error:
                result = AuroraError(describe(error, logging.getLogger("aurora")))
            pipe.write(_framed(result))
            pipe.flush()


if __name__ == "__main__":
    os.nice(NICENESS)
    exit_with_parent()
    _serve(int(sys.argv[1]))
