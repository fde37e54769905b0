"""Which new lines count as a sign that a fix worked."""

import pytest

from condor_doctor import Investigation
from condor_doctor.wizard.verifying import verify
from tests.fixing.helpers import LOCAL, denial
from tests.samples import banner, stamped

STARTED = stamped('Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 120', at="11:00:00")


def attempt_at(investigation, cause):
    investigation.move(investigation.state.wizard.choose(cause))
    wizard = investigation.state.wizard
    assert wizard.finding.cause == cause
    return wizard.fix_applied(wizard.finding.fixes[0]).attempts[-1]


@pytest.mark.parametrize(
    ("starts", "present", "result"),
    [("node2", "hub", "fixed"), ("hub", "node2", "too-early"), ("hub", "node3", "too-early")],
)
def test_with_the_evidence_gone_only_the_blamed_host_can_show_health(
    investigation, rules, write, starts, present, result
):
    investigation.add([write({f"node2/{LOCAL}": "MEMORY 4096\n", f"hub/{LOCAL}": "MEMORY = 4096\n"})])
    attempt = attempt_at(investigation, "config.syntax-error")
    assert attempt.hosts == ("node2",)
    after = {f"{starts}/MasterLog": banner("master") + STARTED, f"{present}/{LOCAL}": "MEMORY = 4096\n"}
    with Investigation(rules) as later:
        later.add([write(after, "after")])
        assert verify(attempt, later.state.analysis, applied_at=0).result == result


def test_a_fix_is_seen_although_the_refused_machine_had_the_last_word(investigation, write):
    refused = 'SECMAN: FAILED: Received "DENIED" from server for user condor@example.org using method IDTOKENS.'
    hub = banner("collector") + denial()
    node = banner("startd", address="<192.0.2.31:9618>") + stamped(refused, at="10:01:01")
    investigation.add([write({"hub/CollectorLog": hub, "node2/StartLog": node})])
    attempt = attempt_at(investigation, "sec.host-not-allowed")
    admitted = stamped('StartdAd : Inserting ** "< slot1@node2 , 192.0.2.31 >"', at="10:06:00")
    investigation.add([write({"hub/CollectorLog": hub + admitted}, "after")])
    assert verify(attempt, investigation.state.analysis).result == "fixed"


@pytest.mark.parametrize(("written_by", "result"), [("old", "too-early"), ("new", "still-failing")])
def test_a_restart_within_the_second_of_a_failure(investigation, write, written_by, result):
    failure = "Can't resolve collector $$(FULL_HOSTNAME); skipping update"
    before = banner("master") + stamped(failure, at="10:00:30")
    investigation.add([write({"hub/MasterLog": before})])
    attempt = attempt_at(investigation, "config.macro-typo")
    restart = stamped("**** condor_master (condor_MASTER) pid 100 EXITING WITH STATUS 0", at="10:05:00")
    restart += banner("master", at="10:05:00", pid=200)
    again = stamped(failure, at="10:05:00")
    investigation.add(
        [write({"hub/MasterLog": before + (again + restart if written_by == "old" else restart + again)}, "b")]
    )
    assert verify(attempt, investigation.state.analysis).result == result


@pytest.mark.parametrize(
    ("until", "config", "result"),
    [
        ("12:00:00", "ALLOW_WRITE = hub\n", "fixed"),
        ("10:05:00", "ALLOW_WRITE = hub\n", "too-early"),
        ("12:00:00", "", "too-early"),
    ],
)
def test_a_corrected_file_counts_once_the_machine_has_run_quietly(investigation, rules, write, until, config, result):
    investigation.add([write({f"node2/{LOCAL}": "ALOW_WRITE = hub\n", "node2/MasterLog": banner("master")})])
    attempt = attempt_at(investigation, "config.macro-typo")
    after = {"node2/MasterLog": banner("master") + stamped("Preen pid is 812", at=until)}
    with Investigation(rules) as later:
        later.add([write(after | ({f"node2/{LOCAL}": config} if config else {}), "after")])
        assert verify(attempt, later.state.analysis, applied_at=0).result == result
