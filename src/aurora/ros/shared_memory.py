"""Frees the half megabyte of shared memory that Fast DDS leaves behind in each killed process."""

import asyncio
import fcntl
from contextlib import suppress
from pathlib import Path

FOLDER = Path("/dev/shm")
# A segment's owner holds a lock on the file of its name and this ending, for as long as it lives.
LOCK_ENDING = "_el"
SWEEP_S = 3.0


async def keep_swept() -> None:
    suspects: set[Path] = set()
    while True:
        suspects = sweep(suspects)
        await asyncio.sleep(SWEEP_S)


def sweep(suspects: set[Path]) -> set[Path]:
    """Returns the next suspects. It takes two looks, since a new owner locks a moment late."""
    locks = set(FOLDER.glob(f"fastrtps_{'[0-9a-f]' * 16}{LOCK_ENDING}"))
    for lock in locks & suspects:
        with suppress(OSError), lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            Path(str(lock).removesuffix(LOCK_ENDING)).unlink(missing_ok=True)
            lock.unlink()
    return locks
