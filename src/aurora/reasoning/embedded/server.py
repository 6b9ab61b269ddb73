"""The parent's handle on the embedded model's process."""

import asyncio
import contextlib
import os
import signal
from collections import deque
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from aurora.contracts.errors import AuroraError
from aurora.contracts.lifeline import python_child
from aurora.reasoning.embedded.child import MESSAGE_PREFIX

CHILD_ENVIRONMENT = {
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    # Threads that spin for each other are ten times slower once anything else wants a core.
    "OMP_WAIT_POLICY": "PASSIVE",
    "OPENBLAS_NUM_THREADS": "1",  # the converter multiplies no matrices
}
WITH_ADAPTER = {"lora": [{"id": 0, "scale": 1.0}]}
# A request that does not say so would reuse the prompt as it was read with the adapter.
WITHOUT_ADAPTER = {"lora": [{"id": 0, "scale": 0.0}]}


class Endpoint(NamedTuple):
    url: str
    api_key: str | None


def is_installed() -> bool:
    return all(find_spec(package) is not None for package in ("xllamacpp", "gguf"))


class EmbeddedServer:
    """Serves `model` (a name on the hub, a folder or a .gguf file) to OpenAI-style clients."""

    def __init__(
        self, model: str, context_tokens: int, on_progress: Callable[[str], None], niceness: int = 0
    ) -> None:
        self._launcher = ["nice", "-n", str(niceness)] if niceness else []
        self._model = model
        self._context_tokens = context_tokens
        self._on_progress = on_progress
        self._child: asyncio.subprocess.Process | None = None

    async def start(self, adapter: Path | None = None) -> Endpoint:
        """Returns once the model serves. A failed or cancelled start leaves no process.

        `adapter` is a LoRA adapter's folder. Each request must then say whether it is on.
        """
        if not is_installed():
            raise AuroraError(
                "The embedded model's engine is not installed. Run `make setup` or "
                "`pip install '.[embedded]'`, or set model.url to a running server."
            )
        await self.stop()
        self._child = child = await asyncio.create_subprocess_exec(
            *self._launcher,
            *python_child("aurora.reasoning.embedded"),
            *(self._model, str(self._context_tokens), str(adapter or "")),
            stdin=asyncio.subprocess.PIPE,  # the lifeline
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env={**CHILD_ENVIRONMENT, **os.environ},
            start_new_session=True,  # Ctrl-C is for the parent, which decides when this stops
        )
        try:
            return await self._follow_start(child)
        except BaseException:
            await self.stop()
            raise

    async def wait(self) -> int:
        """Returns the exit status, negative for a signal, when the process has died."""
        if self._child is None:
            raise RuntimeError("wait() was called before start()")
        return await self._child.wait()

    async def stop(self) -> None:
        if self._child is None:
            return
        with contextlib.suppress(ProcessLookupError):
            self._child.kill()  # it has nothing to save, and writes its one file atomically
        await self._child.wait()

    async def _follow_start(self, child: asyncio.subprocess.Process) -> Endpoint:
        assert child.stdout is not None
        last_output: deque[str] = deque(maxlen=3)
        async for raw in child.stdout:
            line = raw.decode(errors="replace").strip()
            if not line.startswith(MESSAGE_PREFIX):
                if line:
                    last_output.append(line)
                continue
            kind, _, text = line.removeprefix(MESSAGE_PREFIX).partition(" ")
            if kind == "ready":
                return Endpoint(*text.split())
            if kind == "error":
                raise AuroraError(text)
            self._on_progress(text)
        raise AuroraError(_explain_death(await child.wait(), " ".join(last_output)))


def _explain_death(status: int, last_output: str) -> str:
    if status == -signal.SIGKILL:
        cause = "it was killed, perhaps for lack of memory"
    elif status == -signal.SIGILL:
        cause = "this processor lacks instructions that llama.cpp needs (AVX2 on x86-64)"
    else:
        cause = f"exit status {status}. {last_output}".rstrip(". ")
    return (
        f"The embedded model died while starting: {cause}. Try another model.name, or set "
        "model.url to a running server."
    )
