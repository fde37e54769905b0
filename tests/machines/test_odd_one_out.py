import random
from math import comb, exp

import numpy as np
import pytest

from condor_doctor.records.odd_machines import _exact_test
from tests.machines.pools import Batch


@pytest.fixture
def findings(investigation, write):
    def diagnose(batch, more=None):
        investigation.add([write(batch.files() | (more or {}))])
        return investigation.diagnosis.findings

    return diagnose


def sound(machines=3, jobs=4, **how):
    batch = Batch()
    for number in range(machines):
        batch.runs(f"node{10 + number}", jobs, "ok", **how)
    return batch


def blamed(findings):
    return [finding for finding in findings if finding.cause == "host.fails-jobs"]


@pytest.mark.parametrize(
    ("end", "words"),
    [("fail", "fail"), ("crash", "fail"), ("evict", "have to start over"), ("hold", "go on hold")],
)
def test_a_machine_on_which_every_job_goes_wrong_is_blamed(findings, end, words):
    finding, *others = findings(sound().runs("node2", 9, end, every=5))
    assert [(one.cause, one.confidence) for one in others] == [("job.preempted", "possible")] * (end == "evict")
    assert finding.headline == f"Jobs {words} on node2.example.org (9 of 9 jobs there, 0 of 12 elsewhere)"
    assert (finding.confidence, finding.hosts, finding.job_count) == ("likely", ("node2.example.org",), 9)
    step = finding.fixes[0].steps[0]
    assert "condor_off -peaceful -startd" in step.command and "condor_on -startd" in step.undo


def test_jobs_that_start_over_at_once_in_two_rounds_are_no_restart_of_the_machine(findings):
    batch = sound().runs("node2", 4, "evict", every=0).runs("node2", 3, "evict", at=20, every=0)
    assert findings(batch)[0].headline.endswith("node2.example.org (7 of 7 jobs there, 0 of 12 elsewhere)")


def test_jobs_that_end_at_once_with_code_0_are_only_a_suspicion(findings):
    (finding,) = findings(sound().runs("node2", 20, "ok", seconds=1))
    assert finding.headline == "Jobs end at once on node2.example.org (20 of 20 jobs there, 0 of 12 elsewhere)"
    assert finding.confidence == "possible"


def test_a_cause_that_explains_the_failures_takes_the_counts_and_the_fix(findings):
    error = {
        "desk/sweep.7.12.err": "sim: error while loading shared libraries: libgsl.so.27: cannot open shared object"
    }
    (finding,) = findings(sound().runs("node2", 9, "127"), error)
    assert (finding.cause, finding.hosts) == ("job.software-missing", ("node2.example.org",))
    assert finding.headline.endswith("libgsl.so.27 (9 of 9 jobs on node2.example.org, 0 of 12 elsewhere)")
    assert finding.fixes[-1].title.startswith("Take the machine out")
    assert len({fix.index for fix in finding.fixes}) == len(finding.fixes)


def test_bad_machines_do_not_hide_one_another(findings):
    batch = sound(2, 3)
    for number in range(1, 5):
        batch.runs(f"node{number}", 15, "fail")
    (finding,) = findings(batch)
    assert len(finding.hosts) == 4 and finding.headline.endswith("(60 of 60 jobs there, 0 of 6 elsewhere)")


def test_jobs_that_still_run_elsewhere_count_once_they_have_outlasted_the_failures(findings):
    batch = Batch().runs("node10", 8, None).runs("node2", 40, "fail", every=10)
    assert findings(batch)[0].headline.endswith("(40 of 40 jobs there, 0 of 8 elsewhere)")


def test_a_machine_that_goes_bad_is_counted_from_then_on(findings):
    batch = sound(jobs=40, every=100).runs("node2", 20, "ok", every=100, seconds=90).runs("node2", 25, "fail", at=2001)
    assert findings(batch)[0].headline.endswith("(25 of 25 jobs there, 0 of 60 elsewhere)")


def test_it_is_over_once_the_same_jobs_do_well_there(findings):
    batch = sound(jobs=40, every=100).runs("node2", 25, "fail", every=20).runs("node2", 20, "ok", at=2000, every=100)
    assert [finding.ongoing for finding in blamed(findings(batch))] == [False]


def test_a_machine_that_fails_one_job_in_four_is_found_with_its_exact_count(findings):
    batch = sound(5, 100, every=10)
    for turn in range(100):
        batch.run("node2", 1 + 10 * turn, "ok" if turn % 4 != 2 else "crash")
    assert findings(batch)[0].headline.endswith("(25 of 100 jobs there, 0 of 500 elsewhere)")


def test_jobs_that_were_submitted_one_by_one_give_only_a_suspicion(findings):
    batch = Batch()
    for cluster in range(1, 31):
        batch.run(*(("node2", cluster, "fail") if cluster % 2 else ("node10", cluster, "ok")), cluster=cluster)
    assert [finding.confidence for finding in blamed(findings(batch))] == ["possible"]


def test_a_series_of_bad_jobs_that_one_free_slot_takes_is_no_sure_fault_of_the_machine(findings):
    batch = sound().runs("node2", 1, "ok", seconds=100).runs("node2", 20, "fail", at=110)
    assert [finding.confidence for finding in blamed(findings(batch))] == ["possible"]


def one_job_again_and_again():
    batch, job = sound(), None
    for turn in range(20):
        job = batch.run("node2", 1 + 10 * turn, "evict", job=job)
    return batch


@pytest.mark.parametrize(
    "batch",
    [
        pytest.param(sound().runs("node2", 2, "fail").runs("node2", 1, "ok", at=9), id="two failures of three"),
        pytest.param(sound().runs("node2", 12, "fail", cluster=8), id="a batch that ran nowhere else"),
        pytest.param(
            sound().runs("node2", 30, "fail", cluster=8).runs("node10", 4, "fail", cluster=8), id="a bad batch"
        ),
        pytest.param(sound().runs("node2", 16, "evict", every=0, seconds=300), id="one restart of the machine"),
        pytest.param(sound().runs("node2", 16, "hold", every=0, seconds=300), id="one hold of its long jobs"),
        pytest.param(one_job_again_and_again(), id="one job that always starts over"),
        pytest.param(
            sound(jobs=30, every=10).runs("node2", 20, "fail", at=900).runs("node10", 20, "fail", at=900),
            id="from some time on, everything fails",
        ),
    ],
)
def test_no_machine_is_blamed_for(findings, batch):
    assert blamed(findings(batch)) == []


@pytest.mark.parametrize("seed", range(12))
def test_failures_that_fall_at_random_never_give_a_sure_odd_machine(findings, seed):
    """Each slot takes the next job when it is free, so one that has had a quick failure gets more jobs."""
    chance, batch = random.Random(seed), Batch()
    rate, free = (
        (0.05, 0.3, 0.6, 0.9)[seed % 4],
        {(node, slot): 1 for node in range(1, 4 + 3 * seed) for slot in (1, 2)},
    )
    for _ in range(400):
        slot, fails = min(free, key=free.get), chance.random() < rate
        seconds = 1 if fails else chance.randint(200, 400)
        batch.run(f"node{slot[0]}", free[slot], "fail" if fails else "ok", seconds)
        free[slot] += seconds + 1
    assert [finding for finding in blamed(findings(batch)) if finding.confidence != "possible"] == []


def test_the_exact_test_agrees_with_counting():
    assert exp(_exact_test(np.array([18]), np.array([8]), np.array([18]), 18)) == pytest.approx(1 / comb(26, 8))
    # Two batches of two jobs here and two there, each with two failures: 1, 4 and 1 of six ways have 0, 1 and 2 here.
    two = np.array([2, 2])
    assert exp(_exact_test(two, two, two, 3)) == pytest.approx((4 + 4 + 1) / 36)
