"""The examples are diagnosed honestly, and their red herrings are not blamed."""

import pytest

from condor_doctor.pool.processes import processes_of
from tests.samples import EXAMPLES


@pytest.fixture
def diagnose(investigation):
    def run(name, symptom=None):
        investigation.add([EXAMPLES / name])
        investigation.set_symptom(symptom)
        return investigation.diagnosis

    return run


def ranked(diagnosis):
    return [(finding.cause, finding.confidence) for finding in diagnosis.findings]


def fixes(finding):
    return " ".join(f"{fix.title} {step.text} {step.command}" for fix in finding.fixes for step in fix.steps)


def test_a_daemon_that_cannot_reach_itself_has_two_candidates(diagnose):
    diagnosis = diagnose("own-address")
    assert set(ranked(diagnosis)[:2]) == {("net.wrong-interface", "possible"), ("win.winsock-provider", "possible")}
    assert diagnosis.findings[0].tell_apart


def test_a_dying_starter_is_blamed_on_the_drive_and_the_typo_comes_second(diagnose):
    diagnosis = diagnose("starter-dies")
    assert [cause for cause, _ in ranked(diagnosis)] == ["win.install-location", "config.macro-typo"]
    assert "C:" in fixes(diagnosis.findings[0])


def test_a_restart_loop_is_the_consequence_of_the_broken_socket(diagnose, investigation):
    assert ranked(diagnose("restart-loop")) == [("win.winsock-provider", "likely")]
    (host,) = investigation.state.pool.hosts
    assert "crashed" in {process.end for process in processes_of(host, "startd")}


def test_a_lost_connection_gets_a_fix_that_suits_its_old_version(diagnose):
    (finding,) = diagnose("lost-connection").findings
    assert finding.cause == "net.idle-connection-dropped"
    assert "KeepAliveTime" in fixes(finding)
    assert "TCP_KEEPALIVE_INTERVAL =" not in fixes(finding)


def test_what_happened_is_not_passed_off_as_the_reason_for_the_symptom(diagnose):
    diagnosis = diagnose("vanishing-schedds", "machines-missing")
    assert not any(diagnosis.named(cause).explains_symptom for cause in ("daemon.crashed", "net.foreign-traffic"))
    assert all(map(diagnosis.named, ["net.udp-updates-lost", "sec.stale-session", "daemon.hung"]))
    assert "collector" in [wanted.kind for wanted in diagnosis.wanted]


@pytest.mark.parametrize(
    ("name", "cause"), [("firewall.zip", "net.firewall-blocks-port"), ("refused-host.zip", "sec.host-not-allowed")]
)
def test_one_fault_in_a_real_pool_gives_one_finding(name, cause, diagnose):
    assert [finding.cause for finding in diagnose(name).findings if not finding.alternative_to] == [cause]


@pytest.mark.parametrize(("count", "event"), [(0, "schedd.nothing-lost"), (10, "schedd.jobs-lost")])
def test_a_restart_report_is_a_warning_only_if_jobs_were_lost(load, count, event):
    lines = [f"{count} reconnects weren't attempted because the lease expired", f"{count} reconnects failed"]
    pool = load({"ScheddRestartReport": "\n".join(lines) + "\n"})
    assert {name: pool.count(name) for name in pool.events} == {event: 2}


def test_a_healthy_pool_raises_nothing_and_its_errors_are_called_harmless(diagnose):
    diagnosis = diagnose("healthy.zip")
    assert diagnosis.findings == ()
    assert diagnosis.harmless and all(remark.says for remark in diagnosis.harmless)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("two-faults.zip", {"net.firewall-blocks-port": ["c1"], "daemon.crashed": ["submit"]}),
        ("too-much-memory.zip", {"job.requirements-unmatched": ["submit"]}),
        ("held-jobs.zip", {f"job.{name}": ["submit"] for name in ("input-missing", "output-missing", "policy-hold")}),
        ("bad-machine.zip", {"job.software-missing": ["node-a2"]}),
    ],
)
def test_a_busy_pool_gives_each_fault_that_was_put_in_and_no_other(diagnose, name, expected):
    assert {finding.cause: list(finding.hosts) for finding in diagnose(name).findings} == expected
