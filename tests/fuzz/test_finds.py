"""The fuzzer's targets take their seeds, and the inputs that once made them fail."""

import json

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds(name):
    seeds = TARGETS[name].seeds()
    assert seeds
    for seed in seeds[:: len(seeds) // 4 + 1]:
        TARGETS[name].parse(seed)
        TARGETS[name].parse(seed[: len(seed) // 2])


@pytest.mark.parametrize(("part", "change"), [("history", {"symptom": "unknown"}), ("sources", {"lines": [1]})])
def test_a_saved_investigation_that_does_not_add_up(part, change):
    manifest = json.loads(TARGETS["saved"].seeds()[0])
    for entry in manifest[part]:
        entry.update(change)
    TARGETS["saved"].parse(json.dumps(manifest).encode())
