"""The igniter's first children are forks, which share what it has imported and need not import it.

Only a process with one thread may fork, so all are made before DDS starts, and wait their turn.
"""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

from aurora.contracts.tasks import in_background

Nodes = tuple[str, ...]

# What two or more of them need, beyond the igniter's own imports.
SHARED = ("aiohttp", "numpy", "nav_msgs.msg", "sensor_msgs.msg", "aurora.contracts.worker")


class Fork:
    """Once it has begun, it can stand in for an `asyncio.subprocess.Process`."""

    def __init__(self, pid: int, lifeline: int, output: int) -> None:
        self.pid = pid
        self.returncode: int | None = None
        self._lifeline, self._output = lifeline, output

    async def begin(self) -> "Fork":
        self.stdout = asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(self.stdout), os.fdopen(self._output, "rb")
        )
        self._ended = asyncio.wrap_future(in_background(self._reap))
        with suppress(BrokenPipeError):
            os.write(self._lifeline, b"\n")
        return self

    async def wait(self) -> int:
        return await asyncio.shield(self._ended)

    def terminate(self) -> None:
        self._send(signal.SIGTERM)

    def kill(self) -> None:
        self._send(signal.SIGKILL)

    def close_pipes(self) -> None:
        os.close(self._lifeline)
        os.close(self._output)

    def _send(self, number: int) -> None:
        if self.returncode is None:
            os.kill(self.pid, number)

    def _reap(self) -> int:
        self.returncode = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        os.close(self._lifeline)
        return self.returncode


waiting: dict[Nodes, Fork] = {}


@contextmanager
def forked(groups: Iterable[Nodes], live: Callable[[Nodes], None]) -> Iterator[None]:
    """Fills `waiting`. Each fork calls `live` when it is begun, and exits when that returns."""
    for module in SHARED:
        import_module(module)
    # A collection would write to every object, and so make each fork copy it.
    gc.freeze()
    for nodes in groups:
        waiting[nodes] = _fork(nodes, live)
    try:
        yield
    finally:
        while waiting:
            _, unused = waiting.popitem()
            unused.kill()
            os.waitpid(unused.pid, 0)


def name_process(nodes: Sequence[str]) -> None:
    """For `top` and `ps -e`, since a fork has the igniter's command line."""
    with suppress(OSError):
        Path("/proc/self/comm").write_text(",".join(nodes))


def _fork(nodes: Nodes, live: Callable[[Nodes], None]) -> Fork:
    (stdin, lifeline), (output, stdout) = os.pipe(), os.pipe()
    sys.stdout.flush()
    if pid := os.fork():
        os.close(stdin)
        os.close(stdout)
        return Fork(pid, lifeline, output)
    # A lifeline closes only when no other process holds it.
    for sibling in (*waiting.values(), Fork(0, lifeline, output)):
        sibling.close_pipes()
    waiting.clear()
    for end, standard in (stdin, 0), (stdout, 1):
        if end != standard:
            os.dup2(end, standard)
            os.close(end)
    with suppress(KeyboardInterrupt):
        name_process(nodes)
        for node in nodes:
            import_module(f"aurora.ros.{node}")
        if os.read(0, 1):
            live(nodes)
    sys.exit()
