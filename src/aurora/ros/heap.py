"""Has glibc give back the RAM that Python and numpy have freed. Another libc is left as it is."""

import asyncio
import ctypes
from contextlib import suppress

M_ARENA_MAX = -8
TRIM_S = 10.0

_libc = ctypes.CDLL(None)


def use_one_heap() -> None:
    """Call before any thread starts. Each would get its own, whose free end cannot be trimmed."""
    with suppress(AttributeError):
        _libc.mallopt(M_ARENA_MAX, 1)


async def keep_trimmed() -> None:
    while True:
        await asyncio.sleep(TRIM_S)
        with suppress(AttributeError):
            _libc.malloc_trim(0)
