"""Zeroing the unused middle of a database's pages, which `secure_delete` leaves as it is.

When SQLite rebalances a table or an index, it packs a page's rows anew and leaves their old bytes
in the gap before them. Deleting a row later clears only its live copy. No SQL reaches the gaps but
VACUUM, which stops all writing while it copies the whole store. So they are zeroed in the file.
Nothing reads a gap, so a write that is cut short harms nothing.

The layout is in https://www.sqlite.org/fileformat2.html, under "B-tree Pages".
"""

import os
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

from aurora.contracts.errors import AuroraError

PAGES_AT_ONCE = 512
# By a page's first byte: the inner pages of indexes and tables, and their leaves.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
# The other pages in use begin with a page number, whose first byte is 0 or 1 below this.
_MOST_PAGES = 2 << 24
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24


class Pages:
    """Close it after the file's connections: closing a file drops all the process's locks on it."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._file = os.open(path, os.O_RDWR)

    def stretches(self) -> Iterator[list[int]]:
        """The pages with something in their gap, a stretch of the file at a time."""
        size = self._page_size()
        count = os.fstat(self._file).st_size // size
        has_pointer_maps = any(os.pread(self._file, 4, 52))
        if count >= _MOST_PAGES or has_pointer_maps:
            raise AuroraError(
                f"{self._path} is too large or has auto_vacuum on, so it may keep traces of text."
            )
        # The first page holds only the schema.
        for first in range(2, count + 1, PAGES_AT_ONCE):
            data = os.pread(self._file, PAGES_AT_ONCE * size, (first - 1) * size)
            starts = enumerate(range(0, len(data), size), first)
            yield [number for number, at in starts if _used_gap(data[at : at + size])]

    def logged(self) -> set[int]:
        """The pages that have a newer copy in the write-ahead log."""
        frame = _FRAME_HEADER_BYTES + self._page_size()
        with Path(f"{self._path}-wal").open("rb") as log:
            starts = range(_LOG_HEADER_BYTES, os.fstat(log.fileno()).st_size, frame)
            return {int.from_bytes(os.pread(log.fileno(), 4, at), "big") for at in starts}

    def wipe(self, numbers: Iterable[int]) -> None:
        """Nothing else may write to the file meanwhile."""
        size = self._page_size()
        for at in ((number - 1) * size for number in numbers if number > 1):
            page = os.pread(self._file, size, at)
            if len(page) == size and (gap := _used_gap(page)) and _is_free(page, gap):
                os.pwrite(self._file, bytes(len(gap)), at + gap.start)

    def sync(self) -> None:
        os.fsync(self._file)

    def close(self) -> None:
        os.close(self._file)

    def _page_size(self) -> int:
        size = int.from_bytes(os.pread(self._file, 2, 16), "big")
        return size if size > 1 else 65536


def wipe(copy: Path) -> None:
    """For a file that no connection has open, and that has no write-ahead log."""
    pages = Pages(copy)
    try:
        for numbers in pages.stretches():
            pages.wipe(numbers)
        pages.sync()
    finally:
        pages.close()


def _used_gap(page: bytes) -> range | None:
    if (header := _HEADER_BYTES.get(page[0])) is None:
        return None
    cells, content = struct.unpack_from(">HH", page, 3)
    gap = range(header + 2 * cells, content or 65536)
    is_used = gap.stop <= len(page) and page[gap.start : gap.stop] != bytes(len(gap))
    return gap if is_used else None


def _is_free(page: bytes, gap: range) -> bool:
    """A damaged header must not cost the rows that could still be rescued."""
    header = _HEADER_BYTES[page[0]]
    cells = struct.unpack_from(f">{(gap.start - header) // 2}H", page, header)
    first_free_block = int.from_bytes(page[1:3], "big") or len(page)
    return bool(min((first_free_block, *cells)) >= gap.stop)
