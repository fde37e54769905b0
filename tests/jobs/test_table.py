"""Each job has one row and the right state, whichever files tell of it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condor_doctor import Investigation, Pasted
from condor_doctor.records.jobids import job_text
from tests.jobs import oracle
from tests.jobs.logs import ended, entry, evicted, held, life, released, removed, started, submitted


def event_logs(folder):
    return [path for path in sorted(folder.rglob("*")) if path.suffix == ".log" or path.name == "EventLog"]


@pytest.mark.parametrize("release", ["23", "25"])
@pytest.mark.parametrize("part", ["", "alice", "EventLog"])
def test_states_and_exit_codes_are_those_of_htcondors_own_reader(jobs_in, lab_logs, release, part):
    """Text, XML and JSON; late materialisation, retries, holds and DAGs; with the daemons' logs and without."""
    path = lab_logs / release / "submit" / part
    expected = oracle.outcomes(*(event_logs(path) if path.is_dir() else [path]))
    assert len(expected) > 60
    assert {job: tuple(rest) for job, *rest in jobs_in(path, "state", "exit_code", "signal")} == expected


@pytest.mark.parametrize("release", ["23", "25"])
@pytest.mark.parametrize("file", ["submit/ShadowLog", "tables/history-long.txt", "tables/history.json"])
def test_other_files_give_the_same_ends(jobs_in, lab_logs, release, file):
    expected = oracle.outcomes(lab_logs / release / "submit/EventLog")
    found = jobs_in(lab_logs / release / file, "state", "exit_code", "signal")
    ends = {job: tuple(rest) for job, *rest in found if rest[0] in ("completed", "failed")}
    assert len(ends) > 25
    assert ends == {job: expected[job] for job in ends}


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("23/tables/queue-nobatch.txt", {"held": 5, "idle": 2, "running": 3}),
        ("25/tables/queue.txt", {"held": 5, "idle": 2, "running": 2}),
        ("25/tables/queue-nobatch.txt", {"held": 5, "idle": 2, "running": 2}),
        ("25/tables/queue-long.txt", {"held": 5, "idle": 2, "running": 2}),
        ("25/tables/queue-hold.txt", {"held": 5}),
        ("25/tables/queue-run.txt", {"running": 2}),
    ],
)
def test_the_forms_of_condor_q(jobs_in, lab_logs, file, counts):
    found = jobs_in(lab_logs / file, "state", "owner")
    assert {state: sum(job[1] == state for job in found) for _, state, _ in found} == counts
    assert {owner for *_, owner in found} == {"alice"}


def test_the_table_of_condor_history_gives_no_exit_code(jobs_in):
    text = (
        " ID     OWNER          SUBMITTED   RUN_TIME     ST COMPLETED   CMD\n"
        "  41.0   ann             5/6  10:00   0+00:01:46 C   5/6  10:02 /home/ann/fit\n"
        "  40.0   ann             5/6  10:00   1+00:00:00 X         ???  /home/ann/fit\n"
    )
    assert jobs_in({"h.txt": text}, "state", "run_seconds") == [("40.0", "removed", 86400), ("41.0", "unknown", 106)]


def test_a_batch_with_jobs_in_several_states_says_nothing_of_one(jobs_in):
    text = (
        "OWNER BATCH_NAME    SUBMITTED   DONE   RUN    IDLE  TOTAL JOB_IDS\n"
        "ann   my fit       5/6  10:00      _      1      1      2 7.0-1\n"
        "ann   ID: 8        5/6  10:00      5      _      2      7 8.0-6\n"
    )
    assert jobs_in({"q.txt": text}, "state") == [
        ("7.0", "unknown"),
        ("7.1", "unknown"),
        ("8.0", "idle"),
        ("8.6", "idle"),
    ]


@pytest.mark.parametrize(("at", "state"), [("10:00:05", "running"), ("11:00:00", "held")])
def test_a_listing_counts_only_if_it_is_newer_than_the_log(jobs_in, at, state):
    table = (
        f"-- Schedd: ap1.example.org : <192.0.2.8:9618?... @ 05/06/26 {at}\n"
        " ID      OWNER            SUBMITTED     RUN_TIME ST PRI SIZE CMD\n"
        "   7.0   ann             5/6  10:00   0+00:00:00 H  0    0.0 fit\n"
    )
    assert jobs_in({"fit.log": submitted("7.0") + started("7.0"), "q.txt": table}, "state") == [("7.0", state)]


def test_two_schedds_with_the_same_id_have_a_job_each(jobs_in):
    files = {
        "a/fit.log": life("7.0", schedd="ap1", code=3),
        "b/fit.log": life("7.0", 2, schedd="ap2"),
        "b/fit.dag.nodes.log": submitted("6.0", on="ap2") + life("7.0", 2, schedd="ap2"),
    }
    assert sorted(jobs_in(files, "schedd", "state", "runs"))[1:] == [
        ("7.0", "ap1.example.org", "failed", 1),
        ("7.0", "ap2.example.org", "completed", 1),
    ]


def test_an_id_that_is_used_again_after_a_reinstall_is_another_job(jobs_in):
    assert jobs_in({"fit.log": life("1.0", code=1) + life("1.0", 5000)}, "state") == [
        ("1.0", "failed"),
        ("1.0", "completed"),
    ]


def test_a_life_that_spans_rotated_files_is_one(jobs_in):
    files = {"ap1/EventLog.old": submitted("7.0") + started("7.0", 10), "ap1/EventLog": ended("7.0", 10, code=2)}
    assert jobs_in(files, "state", "runs", "hosts") == [("7.0", "failed", 1, ["wn1.example.org"])]


def test_the_shadow_tells_what_an_older_copy_of_the_event_log_lacks(jobs_in):
    shadow = (
        "05/06/26 10:00:09 (7.0) (41): Request to run on slot1@wn1.example.org <192.0.2.7:9618> was ACCEPTED\n"
        "05/06/26 12:00:00 (7.0) (41): Job 7.0 terminated: killed by signal 11\n"
    )
    files = {"ap1/fit.log": submitted("7.0") + started("7.0"), "ap1/ShadowLog": shadow}
    assert jobs_in(files, "state", "signal", "runs") == [("7.0", "failed", 11, 1)]


def test_an_old_log_from_windows(jobs_in):
    text = re.sub(r"2026-05-06", "05/06", life("7.0", code=-1073741819)).replace("\n", "\r\n")
    assert jobs_in({"fit.log": text}, "exit_code", "cause") == [("7.0", -1073741819, "job.program-crashed")]


def test_entries_of_a_whole_cluster_or_of_a_script_are_no_steps(jobs_in):
    text = (
        "035 (007.-01.000) 2026-05-06 10:00:00 Cluster submitted from host: <192.0.2.8:9618>\n...\n"
        + life("7.0")
        + entry(16, "7.0", 25, "POST Script terminated.", "(1) Normal termination (return value 1)")
        + "000 (000.2147483647.001) 2026-05-06 10:00:30 Job submitted from host: dummy\n...\n"
    )
    assert jobs_in({"fit.log": text}, "state", "exit_code") == [("7.0", "completed", 0)]


def test_a_machine_that_fails_before_the_start_is_no_run_but_is_named(jobs_in):
    refusal = entry(21, "7.0", 5, "Error from starter on slot1@wn2.example.org:", "No scratch folder") + evicted(
        "7.0", 5
    )
    files = {"fit.log": submitted("7.0") + refusal + started("7.0") + ended("7.0")}
    assert jobs_in(files, "runs", "hosts") == [("7.0", 1, ["wn2.example.org", "wn1.example.org"])]


MOVES = {
    "idle": [(started, "running"), (held, "held"), (removed, None)],
    "running": [(evicted, "idle"), (held, "held"), (removed, None), (ended, None), (lambda *at: ended(*at, 3), None)],
    "held": [(released, "idle"), (evicted, "held"), (removed, None)],
}


def test_any_lives_agree_with_htcondor_also_where_a_second_log_repeats_a_part(rules, tmp_path):
    @settings(max_examples=25)
    @given(
        st.lists(st.tuples(st.integers(0, 5), st.integers(0, 14), st.integers(0, 2)), max_size=40), st.integers(0, 50)
    )
    def check(moves, cut):
        states, now = dict.fromkeys(range(6), "idle"), 0
        entries = [submitted(f"7.{job}") for job in states]
        for job, choice, wait in moves:
            if states[job]:
                write, states[job] = MOVES[states[job]][choice % len(MOVES[states[job]])]
                entries.append(write(f"7.{job}", now := now + wait))
        log = tmp_path / "fit.log"
        log.write_text("".join(entries))
        with Investigation(rules) as investigation:
            investigation.add([log, Pasted(submitted("9.0") + "".join(entries[:cut]))])
            table = investigation.state.analysis.records.jobs.all
            found = {job_text(job): table.states[row] for row, job in enumerate(table.numbers[:-1].tolist())}
            assert table.run_counts.sum() == sum(text.startswith("001") for text in entries)
        assert found == {job: state for job, (state, *_) in oracle.outcomes(log).items()}

    check()
