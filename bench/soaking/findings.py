"""The promises, what broke them, and waiting for what is promised."""

import asyncio
import time
from collections import defaultdict

KEPT = "Nothing acknowledged is lost"
ENDS = "Every turn ends, once"
STILL = "She is still when she should be"
BOUNDED = "RAM, threads, file handles and logs stay bounded"
GOES_ON = "She recovers, reflects and keeps her schedule"
PROMISES = (KEPT, ENDS, STILL, BOUNDED, GOES_ON)

# Only a broken stack meets it, also on a busy machine.
PATIENCE_S = 120.0
SHOWN = 10
_awaited = []


class Broken(Exception):
    """A promise and its cause, after which the week cannot go on."""


class Findings(defaultdict):
    """Each promise's causes, with the scene in which they showed."""

    def __init__(self):
        super().__init__(list)
        self.scene = ""

    def add(self, promise, *causes):
        for cause in causes:
            self[promise].append(f"{cause} ({self.scene})" if self.scene else cause)

    def verdicts(self):
        lines = []
        for promise in PROMISES:
            causes = self.get(promise, [])
            lines.append(f"{'BROKEN' if causes else 'held':7}{promise}")
            lines += [f"         {cause}" for cause in causes[:SHOWN]]
            lines += [f"         and {len(causes) - SHOWN} more"] * (len(causes) > SHOWN)
        return "\n".join(lines)


async def wait_for(what, condition, promise=GOES_ON, every_s=0.05):
    """The first true value of `condition`, which may be a coroutine function."""
    deadline = time.monotonic() + PATIENCE_S
    _awaited.append(what)
    try:
        while True:
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            if time.monotonic() > deadline:
                # The first to run out may only be held up by another.
                everything = "; ".join(dict.fromkeys([what, *_awaited]))
                raise Broken(promise, f"waited {PATIENCE_S:g} s for {everything}")
            await asyncio.sleep(every_s)
    finally:
        _awaited.remove(what)
