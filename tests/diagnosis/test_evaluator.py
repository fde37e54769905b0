"""Joins, held against looking at every pair; and what makes an absence true."""

from random import Random

import msgspec
import pytest

from condor_doctor.query.conditions import Evaluator
from condor_doctor.records.records import Records
from condor_doctor.ruleset.conditions import Condition
from tests.diagnosis.scenes import Scene, address
from tests.samples import banner, stamped

FAILED = "attempt to connect to {} failed: Connection refused (connect errno = 111)."
ACCEPTED = "Request to run on slot1@{} {} was ACCEPTED"


def matches(pool, **condition):
    return Evaluator(Records(pool), {}).matches(msgspec.convert(condition, Condition))


def calls(random, count):
    """Each is (writer, callee, second). No two have the same second."""
    seconds = random.sample(range(1, 2000), 2 * count)
    made = [(random.choice(["hub", "desk"]), f"node{random.randint(1, 3)}", second) for second in seconds]
    return made[:count], made[count:]


@pytest.mark.parametrize("seed", range(12))
def test_a_join_finds_what_looking_at_every_pair_finds(load, seed):
    random, scene = Random(seed), Scene()
    failures, successes = calls(random, 40)
    for host, node, at in failures:
        scene.log(f"{host}/SchedLog", at, FAILED.format(address(node)))
    for host, node, at in successes:
        scene.log(f"{host}/ShadowLog", at, ACCEPTED.format(node, address(node)))
    pool = load(scene.files())
    before, after = random.choice([(60, 0), (0, 200), (30, 90)])
    same, at_least = random.choice([[], ["host"], ["peer.ip"], ["host", "peer.ip"]]), random.choice([1, 1, 2])
    partner = {"event": "shadow.request-accepted", "same": same, "at_least": at_least}
    partner |= {side: f"{seconds}s" for side, seconds in (("before", before), ("after", after)) if seconds}

    def has_partners(host, node, at):
        near = [other for other in successes if -before <= other[2] - at <= after]
        near = [other for other in near if "host" not in same or other[0] == host]
        return sum("peer.ip" not in same or other[1] == node for other in near) >= at_least

    def seconds(found):
        begin = matches(pool, event="connect.failed").times.min() - 1000 * min(at for *_, at in failures)
        return sorted(((found.times - begin) // 1000).tolist())

    joined = sorted(failure[2] for failure in failures if has_partners(*failure))
    assert seconds(matches(pool, event="connect.failed", **{"with": [partner]})) == joined
    alone = sorted({at for *_, at in failures} - set(joined))
    assert seconds(matches(pool, event="connect.failed", without=[partner])) == alone


@pytest.mark.parametrize(
    ("start", "more", "holding"),
    [
        (banner("shadow"), "", {"absent"}),
        ("", "", {"unknown", "maybe"}),
        ("", stamped(ACCEPTED.format("node1", address("node1"))), {"present", "maybe"}),
    ],
    ids=["a whole log", "an excerpt", "it happened"],
)
def test_an_absence_needs_a_witness(load, start, more, holding):
    pool = load({"desk/ShadowLog": start + stamped(FAILED.format(address("node1"))) + more})
    partner = {"event": "shadow.request-accepted", "of": "machine"}
    needs = ["present", "absent", "unknown", "maybe"]
    found = {need for need in needs if matches(pool, event="connect.failed", **{"with": [partner | {"need": need}]})}
    assert found == holding


def test_an_unknown_field_passes_no_test_and_drops_no_match(load):
    pool = load(
        {"desk/SchedLog": stamped(f"attempt to connect to {address('node1')} failed: timed out after 5 seconds.")}
    )
    assert not matches(pool, event="connect.failed", where={"errno": {"not": 111}})
    assert matches(pool, event="connect.failed", where={"errno": {"known": False}})
    assert matches(pool, event="connect.failed", unless={"errno": 111})


def test_matches_are_counted_for_each_host(load):
    line = stamped(FAILED.format(address("node1")))
    pool = load(
        {"desk/SchedLog": banner("schedd") + line * 3, "hub/SchedLog": banner("schedd", address=address("hub")) + line}
    )
    assert [match.host.name for match in matches(pool, event="connect.failed", at_least=2)] == ["desk"] * 3
    assert len(matches(pool, event="connect.failed", at_least=2, distinct="host")) == 4
