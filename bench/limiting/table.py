"""The table that the other files here fill."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from support.parsers import saved


class Limit(NamedTuple):
    name: str
    # The first must work, and the others be refused. With no `words`, either outcome is right.
    sizes: tuple[int, ...]
    # A pattern that the refusal must hold.
    words: str
    # Makes the input of a size, and gives the job to measure.
    prepare: Callable[[int], Callable[[], object]]
    # The job is this power of the size, as a map is the square of its side.
    power: int = 1


LIMITS: list[Limit] = []


def limit(name, most, words, use, make=lambda size: size, far=100, step=1, power=1):
    sizes = (most, most + step, *[most * far] * bool(far))
    LIMITS.append(Limit(name, sizes, words, lambda size: partial(use, make(size)), power))


def awkward(name, use, make):
    """An input within the limits, of a shape that could cost far more than its size."""
    LIMITS.append(Limit(name, (0,), "", lambda _: partial(use, make())))


def file(name, content):
    """A `make` that saves what `content` gives."""
    return lambda *size: saved(name, content(*size))


def grown(path, size):
    with path.open("r+b") as opened:
        opened.truncate(size)
    return path


def padded(name, start, filler=" "):
    """A `make` of a file of that many bytes. One that is far too long is mostly a hole."""

    def make(size):
        path = saved(name, (start + filler * (min(size, 4 * 10**7) // len(filler) + 1))[:size])
        return grown(path, size)

    return make
