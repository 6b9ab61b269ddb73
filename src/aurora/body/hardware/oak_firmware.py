"""Keeps depthai's copy of the camera's firmware, 88 MB, on the disk instead of in RAM.

depthai unpacks it on import and never frees it, though it reads it only to boot the camera. The
same bytes are mapped from a file at the same address, so depthai sees no change. That is done only
while nothing can use them: after the unpacking, and before the first camera is opened. On any
doubt or failure, and with a release that keeps it differently, it stays where it is.
"""

import ctypes
import logging
import mmap
import os
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

import psutil

log = logging.getLogger(__name__)

PAGE, CHUNK = mmap.PAGESIZE, 1 << 20
MREMAP_TO_ADDRESS, MADV_PAGEOUT = 3, 21
# glibc's header of a block that has its own mapping, and the first bytes of a Myriad X's firmware.
HEADER = struct.Struct("QQ4s")
IS_MAPPED, SIGNATURE = 2, b"MA2x"
LEAST_BYTES = 4 * CHUNK
POLL_S, UNPACKING_S = 0.1, 20.0

_libc = ctypes.CDLL(None, use_errno=True)
_moved: list[tuple[ctypes.c_void_p, ctypes.c_size_t]] = []


def import_depthai(folder: Path) -> None:
    """The file is made in `folder`, and has no name."""
    if "depthai" in sys.modules:
        return
    others = _threads()
    import_module("depthai")
    _move_to_disk(folder, unpackers=_threads() - others)


def put_away() -> None:
    """Booting the camera reads it back in. This advice never changes what memory holds."""
    for start, size in _moved:
        _libc.madvise(start, size, MADV_PAGEOUT)


def _move_to_disk(folder: Path, unpackers: set[int]) -> None:
    try:
        _wait_until_asleep(unpackers)
        # Unlike a pointer, this cannot crash.
        with Path("/proc/self/mem").open("rb", buffering=0) as memory:
            for start, size in list(_images(memory.fileno())):
                _move(memory.fileno(), start, size, folder)
    except OSError as error:
        log.info("the camera's firmware stays in RAM: %s", error)


def _threads() -> set[int]:
    return {int(task.name) for task in Path("/proc/self/task").iterdir()}


def _wait_until_asleep(threads: set[int]) -> None:
    deadline, quiet_looks = time.monotonic() + UNPACKING_S, 0
    while quiet_looks < 2:
        if time.monotonic() > deadline:
            raise TimeoutError("depthai is still unpacking it")
        time.sleep(POLL_S)
        quiet_looks = 0 if any(map(_is_at_work, threads)) else quiet_looks + 1


def _is_at_work(thread: int) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(psutil.Process(thread).status() != psutil.STATUS_SLEEPING)
    return False


def _images(memory: int) -> Iterator[tuple[int, int]]:
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        span, access, _, _, _, *name = line.split()
        first, end = (int(address, 16) for address in span.split(b"-"))
        if access != b"rw-p" or name:
            continue
        # The kernel lists neighbouring blocks as one.
        for start in range(first, end - LEAST_BYTES, PAGE):
            try:
                before, size, signature = HEADER.unpack(os.pread(memory, HEADER.size, start))
            except OSError:
                # Another thread has freed one of them since.
                continue
            size -= IS_MAPPED
            is_block = not (before or size % PAGE) and LEAST_BYTES <= size <= end - start
            if is_block and signature == SIGNATURE and _is_half_full(memory, start, size):
                yield start, size


def _is_half_full(memory: int, start: int, size: int) -> bool:
    """The last step of unpacking doubles its room, so this is the copy that lasts."""
    middle, end = start + size // 2, start + size
    rest = (os.pread(memory, min(CHUNK, end - at), at) for at in range(middle + PAGE, end, CHUNK))
    last = os.pread(memory, 2 * PAGE, middle - 2 * PAGE)
    return any(last) and all(part == bytes(len(part)) for part in rest)


def _move(memory: int, start: int, size: int, folder: Path) -> None:
    with TemporaryFile(dir=folder) as file:
        for offset in range(0, size // 2 + PAGE, CHUNK):
            file.write(os.pread(memory, CHUNK, start + offset))
        file.truncate(size)
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        _map_at(ctypes.c_void_p(start), ctypes.c_size_t(size), file.fileno())


def _map_at(start: ctypes.c_void_p, size: ctypes.c_size_t, file: int) -> None:
    """Elsewhere first: a mapping that fails at the address itself can leave a hole there."""
    _libc.mmap.restype = _libc.mremap.restype = ctypes.c_ssize_t
    access = mmap.PROT_READ | mmap.PROT_WRITE
    copy = _libc.mmap(None, size, access, mmap.MAP_PRIVATE, file, ctypes.c_long(0))
    if copy == -1 or _libc.mremap(ctypes.c_void_p(copy), size, size, MREMAP_TO_ADDRESS, start) < 0:
        raise OSError(os.strerror(ctypes.get_errno()))
    _moved.append((start, size))
