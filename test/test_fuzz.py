"""The first cases of `bench/fuzz.py`."""

import random
from contextlib import suppress

import pytest

from aurora.contracts.errors import AuroraError
from support.damage import damaged
from support.parsers import PARSERS

CASES = 20


@pytest.mark.parametrize("name", PARSERS)
def test_a_damaged_sample_is_read_or_refused(name):
    (trial, samples), chance = PARSERS[name], random.Random(0)
    for sample in samples:
        trial(sample)
    for _ in range(CASES):
        with suppress(AuroraError):
            trial(damaged(chance.choice(samples), chance))
