"""The reasoning node's model, for a reflection that runs on a thread of its own."""

import asyncio

from aurora.contracts import operations as ops
from aurora.contracts.commands import Utterance
from aurora.contracts.errors import AuroraError
from aurora.contracts.facts import Proposals
from aurora.contracts.reflection import Digest
from aurora.contracts.requests import Args, Caller, Operation, Result
from aurora.memory.reflection.run import NoModel

CHECK_S = 10.0
MAX_UTTERANCE_CHARS = 1000


class ModelLink:
    def __init__(self, call: Caller) -> None:
        self._call = call
        self._loop = asyncio.get_running_loop()

    def summarise(self, digest: Digest) -> str:
        return self._wait(ops.SUMMARISE, digest).text

    def distil(self, text: str) -> Proposals:
        return self._wait(ops.DISTIL, Utterance(text=text[:MAX_UTTERANCE_CHARS]))

    def _wait(self, operation: Operation[Args, Result], args: Args) -> Result:
        try:
            return asyncio.run_coroutine_threadsafe(self._ask(operation, args), self._loop).result()
        except AuroraError as error:
            raise NoModel(str(error)) from None

    async def _ask(self, operation: Operation[Args, Result], args: Args) -> Result:
        """An answer may rightly take long, but not from a node that is gone or has restarted."""
        answer = asyncio.ensure_future(self._call(operation, args))
        try:
            while (await asyncio.wait([answer], timeout=CHECK_S))[1]:
                if not (await self._call(ops.BACKLOG, ops.Nothing())).jobs and not answer.done():
                    raise AuroraError("The reasoning node has lost the request.")
            return answer.result()
        finally:
            answer.cancel()
