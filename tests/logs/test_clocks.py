"""Zones and skew between hosts."""

from datetime import UTC, datetime, timedelta

import pytest

from condor_doctor import Investigation
from condor_doctor.pool.corrections import Corrections
from condor_doctor.ruleset.loader import source_rules
from condor_doctor.views.words import describe_host
from tests.logs.jobs import job_ends

START = datetime(2024, 5, 20, 10)
MINUTE, HOUR = 60_000, 3_600_000


def offsets(pool):
    return {host.name: clock.offset for host, clock in pool.clocks.items() if clock.offset}


def apart(pool):
    """Seconds between the two ends of the last job."""
    shadow, startd = (next(log for log in pool.logs if log.kind.id == kind) for kind in ("shadow", "startd"))
    return int(startd.times[-1] - shadow.times[-1]) / 1000


@pytest.mark.parametrize("minutes", [60, -300, 330, 720])
@pytest.mark.parametrize("jobs", [1, 4])
def test_a_zone_is_aligned_and_is_no_skew(load, minutes, jobs):
    pool = load(job_ends(jobs, ahead=minutes * 60))
    assert (offsets(pool), apart(pool)) == ({"node": -minutes * MINUTE}, 0)
    assert not any(clock.skew for clock in pool.clocks.values())
    assert "The times of node are shifted by" in pool.notes[0]
    assert "time zone" in pool.notes[0]


@pytest.mark.parametrize(("ahead", "skew"), [(437, 437), (-40, -40), (7200 + 200, 200), (86400 * 3, 86400 * 3)])
def test_skew_is_measured(load, ahead, skew):
    pool = load(job_ends(3, ahead=ahead))
    assert (offsets(pool), apart(pool)) == ({"node": -ahead * 1000}, 0)
    assert {host.name: clock.skew for host, clock in pool.clocks.items()} == {"node": skew * 1000, "submit": 0}


@pytest.mark.parametrize(("jobs", "ahead"), [(5, 0), (5, 3), (1, 437), (2, 437), (1, 3600 + 90)])
def test_no_shift_on_little_evidence(load, jobs, ahead):
    pool = load(job_ends(jobs, ahead=ahead))
    assert (offsets(pool), apart(pool)) == ({}, ahead)


def test_a_job_that_ran_again_an_hour_later_is_no_zone(load):
    first, again = job_ends(1), job_ends(1, start=START + timedelta(hours=1))
    shadow = first["submit/ShadowLog"] + again["submit/ShadowLog"]
    assert offsets(load({"submit/ShadowLog": shadow, "node/StartLog": again["node/StartLog"]})) == {}


def test_the_same_job_on_another_machine_is_no_shared_moment(load):
    files = job_ends(4, ahead=3600)
    files["node/StartLog"] = (
        "05/20/24 09:00:00 DaemonCore: command socket at <192.0.2.99:9618>\n" + files["node/StartLog"]
    )
    assert offsets(load(files)) == {}


def test_moments_that_disagree_shift_nothing(load):
    one, other = job_ends(3, ahead=3600), job_ends(3, first=10, start=START + timedelta(hours=5))
    assert offsets(load({name: one[name] + other[name] for name in one})) == {}


def test_the_majority_keeps_its_clock(load):
    one, other = job_ends(2, ahead=3600), job_ends(2, ahead=3600, first=10, node="node2")
    pool = load(one | other | {"submit/ShadowLog": one["submit/ShadowLog"] + other["submit/ShadowLog"]})
    assert offsets(pool) == {"submit": HOUR}


def test_unix_stamps_are_shown_in_the_zone_of_the_pool(load):
    files = job_ends(1)
    epoch = int((START - timedelta(hours=2)).replace(tzinfo=UTC).timestamp())
    pool = load(files | {"node/StartLog": f"{epoch} slot1: Remote job ID is 1.0\n"})
    assert (offsets(pool), apart(pool), pool.notes) == ({}, 0, [])
    assert "UTC+2:00" in pool.clocks[pool.host_at("node")].reason


def test_the_procd_gives_the_zone_of_a_host_with_unix_stamps(load):
    master = "1716192000 ** condor_master (CONDOR_MASTER) STARTING UP\n"
    pool = load({"MasterLog": master, "ProcLog": "05/20/24 10:00:01 : * condor_procd STARTING UP\n"})
    assert pool.span[1] - pool.span[0] == 1000


def test_zones_from_quoted_unix_times(load):
    line = "05/20/24 {0}:00:30 (1.0) (9): LastJobLeaseRenewal: 1716192000 Mon May 20 {0}:00:00 2024\n"
    pool = load({f"{host}/ShadowLog": line.format(hour) for host, hour in {"a": 10, "b": 10, "c": 17}.items()})
    assert offsets(pool) == {"c": -7 * HOUR}


def test_stamps_that_state_their_zone_need_no_shared_moment(load):
    pool = load({"a/MasterLog": "2024-05-20T10:00:00+0200 x\n", "b/MasterLog": "2024-05-20T03:00:00-0500 y\n"})
    assert pool.span[0] == pool.span[1]


def test_ends_whole_hours_apart_are_only_a_hint(load):
    pool = load({"a/MasterLog": "05/20/24 10:00:00 x\n", "b/MasterLog": "05/20/24 12:00:40 y\n"})
    assert offsets(pool) == {}
    assert "may be in another time zone" in pool.notes[0]


def test_corrections_take_effect_and_survive_saving(investigation, load, rules, tmp_path):
    pool = load(job_ends(3, ahead=3600) | {"notes.txt": "05/20/24 10:00:00 hello\n", "x.txt": "05/20/24 10:00:00 x\n"})
    ids = {log.source.file: log.source.id for log in pool.logs}
    kinds = {ids["notes.txt"]: "master", ids["x.txt"]: "ignored"}
    investigation.correct(Corrections({ids["notes.txt"]: "node"}, kinds, {"node": -HOUR + 5000}))
    investigation.save(tmp_path / "a.cdoctor")
    with Investigation(rules) as reopened:
        reopened.add([tmp_path / "a.cdoctor"])
        for pool in (investigation.state.pool, reopened.state.pool):
            assert apart(pool) == 5
            assert sorted(log.kind.id for log in pool.host_at("node").logs) == ["master", "startd"]
            assert [(item.file, item.reason) for item in pool.skipped] == [("x.txt", "you left it out")]
            assert pool.notes == ["The times of node are shifted by -0:59:55. You set this."]


def test_the_rules_name_events_that_exist(rules):
    ends = [end for moment in source_rules().moments for end in (moment.first, moment.then)]
    assert {*source_rules().own_name, *(event for end in ends for event in end.events)} <= set(rules.events)


def test_a_shift_is_told_in_the_diagnosis_and_on_the_timeline(investigation, load):
    pool = load(job_ends(1, ahead=3600))
    assert investigation.diagnosis.notes[0].startswith("The times of node are shifted by -1:00.")
    assert describe_host(pool.host_at("node")).startswith("times shifted by -1:00")
