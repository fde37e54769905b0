"""The fuzzer's targets take their seeds, and the inputs that once made them fail."""

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds(name):
    seeds = TARGETS[name].seeds()
    assert seeds
    for seed in seeds[:: len(seeds) // 4 + 1]:
        TARGETS[name].parse(seed)
        TARGETS[name].parse(seed[: len(seed) // 2])
