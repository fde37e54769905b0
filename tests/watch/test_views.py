"""A list of lines that is grown step by step is the list that would be made at once."""

import random

import pytest

from condor_doctor.views import lines as lines_module
from condor_doctor.views.lines import Filter, LineList
from tests.samples import stamped
from tests.watch.watched import DISK_FULL, append, clock


def places(lines):
    return [(log.source.id, row) for log, row in map(lines.place, range(len(lines)))]


@pytest.mark.parametrize("wanted", [Filter(), Filter(text="7"), Filter(least_severity=1)], ids=["all", "7", "bad"])
def test_a_grown_list_equals_a_fresh_one(watch, folder, monkeypatch, wanted):
    monkeypatch.setattr(lines_module, "_CHUNK", 7)
    rng, watched = random.Random(4), watch(text=9000, segment=1500)
    seconds, grown = {"SchedLog": 0, "MasterLog": 1, "StartLog": 2}, None
    for step in range(30):
        name = rng.choice(list(seconds))
        for number in range(rng.randrange(25)):
            seconds[name] += 3 * rng.randrange(3)  # no two logs share a second, so the order is certain
            message = DISK_FULL if rng.random() < 0.15 else f"step {step}, line {number}"
            append(folder / name, stamped(message, at=clock(seconds[name])))
        watched.watch.poll()
        watched.watch.update()
        grown, fresh = LineList(watched.state.pool, wanted, before=grown), LineList(watched.state.pool, wanted)
        assert places(grown) == places(fresh)
        assert grown.problems.tolist() == fresh.problems.tolist()
    assert [grown.position(*place) for place in places(grown)] == list(range(len(grown)))
    assert len(grown) > 10 and watched.gaps
