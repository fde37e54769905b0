"""What must hold of any pool, tried on seeded ones."""

from itertools import combinations
from random import Random

import pytest

from tests.diagnosis.scenes import DAY, HOUR, Scene

FAULTS = {
    "job.input-missing": lambda scene, at, n: scene.missing_input(f"{10 + n}.0", at),
    "job.output-missing": lambda scene, at, n: scene.missing_output(f"{20 + n}.0", at),
    "net.firewall-blocks-port": lambda scene, at, n: scene.firewall(f"node{2 + n}", at),
    "host.disk-full": lambda scene, at, n: scene.disk_full("hub", at),
}


def essence(findings):
    return [(f.id, f.confidence, f.hosts, f.jobs, f.count, f.first_seen, f.last_seen, f.ongoing) for f in findings]


def with_healthy_work(scene, random):
    """Other jobs on other machines, before, during and after."""
    for number in range(random.randint(5, 40)):
        job, at = f"{random.randint(500, 505)}.{number}", random.randrange(2 * HOUR + 300)
        scene.submit(job, at).run(job, f"node{random.randint(10, 14)}", at + 1)
    return scene


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cause", FAULTS)
def test_unrelated_healthy_input_changes_nothing(diagnose, cause, seed):
    alone = diagnose(FAULTS[cause](Scene(), 2 * HOUR, 0))
    assert [finding.cause for finding in alone] == [cause]
    assert essence(diagnose(with_healthy_work(FAULTS[cause](Scene(), 2 * HOUR, 0), Random(seed)))) == essence(alone)


@pytest.mark.parametrize(("one", "other"), list(combinations(FAULTS, 2)))
def test_two_independent_faults_give_both_findings(diagnose, one, other):
    random = Random(one + other)
    times = {cause: 2 * HOUR + random.randrange(120) for cause in (one, other)}
    apart = [finding for cause, at in times.items() for finding in diagnose(FAULTS[cause](Scene(), at, 0))]
    both = with_healthy_work(Scene(), random)
    for cause, at in times.items():
        FAULTS[cause](both, at, 0)
    assert sorted(essence(diagnose(both))) == sorted(essence(apart))


@pytest.mark.parametrize(("old", "new"), [(old, new) for old in FAULTS for new in FAULTS])
def test_a_fault_of_a_month_ago_neither_hides_nor_outranks_that_of_today(diagnose, old, new):
    (alone,) = diagnose(FAULTS[new](Scene(), 30 * DAY, 1))
    first, second = diagnose(FAULTS[new](FAULTS[old](Scene(), HOUR, 0), 30 * DAY, 1))
    assert essence([first]) == essence([alone])
    assert second.cause == old


@pytest.mark.parametrize("volume", [3, 2900, 3100, 9000])
def test_one_missing_input_is_found_among_any_number_of_missing_outputs(diagnose, volume):
    scene = Scene().missing_input("9.0", HOUR + volume // 7)
    for number in range(volume):
        scene.missing_output(f"7.{number}", HOUR + number // 3, f"part{number}.out")
    found = {finding.cause: (finding.confidence, finding.job_count) for finding in diagnose(scene)}
    assert found == {"job.input-missing": ("certain", 1), "job.output-missing": ("certain", volume)}


def test_one_bad_exit_is_found_among_any_number_of_clean_ones(diagnose):
    def findings(volume):
        scene = Scene()
        for number in range(volume):
            scene.log("desk/MasterLog", number, f"The SCHEDD (pid {1000 + number}) exited with status 0")
        scene.log("desk/MasterLog", volume // 2, "The SCHEDD (pid 99) exited with status 4")
        return [(finding.cause, finding.confidence, finding.count) for finding in diagnose(scene)]

    assert findings(3100) == findings(30) != []


def test_a_finding_keeps_its_id_while_the_input_grows(diagnose):
    scene = Scene().missing_input("7.0", HOUR)
    (before,) = diagnose(scene)
    (after,) = diagnose(scene.missing_input("7.1", HOUR + 30).missing_input("7.2", HOUR + 60))
    assert (after.id, after.jobs) == (before.id, ("7.0", "7.1", "7.2"))
