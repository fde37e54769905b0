"""What "Run it for me" offers, where, and what it runs."""

import pytest

from condor_doctor import InputError, Investigation, load_rules
from condor_doctor.app.errands import offer_for, run_errand
from condor_doctor.common.progress import unreported
from condor_doctor.computer import asking, errands
from condor_doctor.diagnosis.machines import for_platform
from condor_doctor.intake.source import Pasted
from condor_doctor.wizard.questions import Prompt
from tests.computer.tools import unix

pytestmark = unix

# These change something, need another account or program, or take a name, a path or an address.
BY_HAND = {"submit-message", "pool-password", "job-events", "program-file", "setting-in-effect"}
BY_HAND |= {"reach-each-other", "caller", "reverse-name", "refusal-reason"}
OWN_QUESTION = """\
- id: hold-reason
  ask: Why?
  why: To know.
  how: Run this.
  command: condor_rm -all
  choices: [{id: a, label: A}, {id: b, label: B}]
"""


def offer(investigation, question, *hosts):
    return offer_for(investigation.state, Prompt(question, "choice", "", "", "", "", hosts=hosts))


@pytest.mark.parametrize("platform", ["linux", "windows"])
def test_every_question_that_only_reads_can_be_run(computer, rules, monkeypatch, platform):
    monkeypatch.setattr(errands, "WINDOWS", platform == "windows")
    monkeypatch.setattr(errands, "_program", lambda name, site: name)
    site, left = computer.site, set()
    for question in (q for q in rules.questions.values() if q.platform in (None, platform)):
        for _, command in for_platform(question.command, platform):
            if (errand := errands.errand_for(question.id, command, site)) is None:
                left.add(question.id)
            elif not isinstance(first := errand.steps[0], errands.Own):
                assert first[0] in command, question.id
    assert left == BY_HAND | ({"named-path"} if platform == "linux" else set())


def test_a_users_rule_changes_nothing_that_runs(tools, write):
    folder = write({"questions/own.yaml": OWN_QUESTION + OWN_QUESTION.replace("hold-reason", "own")}, "rules")
    with Investigation(load_rules([folder])) as investigation:
        assert investigation.rules.questions["hold-reason"].command == "condor_rm -all"
        assert offer(investigation, "hold-reason") is None and offer(investigation, "own") is None
        assert offer(investigation, "limit").errand.shown() == "condor_q -allusers -hold -af HoldReason"


@pytest.mark.parametrize("job", ["", "-global", "1.0 -name x", "1.0;id", "1.0\n2.0", "1.", "\u0661\u0662", "1" * 11])
def test_a_job_goes_in_only_as_numbers(tools, investigation, job):
    with pytest.raises(InputError, match="job's number"):
        run_errand(investigation, offer(investigation, "job-analysis"), job, unreported)
    assert tools.calls == []


def test_it_is_offered_only_on_the_machine_that_is_meant(tools, investigation):
    assert offer(investigation, "hold-reason") and offer(investigation, "versions")
    assert offer(investigation, "start-policy") is None
    investigation.add([tools.computer.log])
    assert offer(investigation, "versions", "wn1", "desk4") and offer(investigation, "pool-status", "wn1")
    assert offer(investigation, "versions", "wn1") is None and offer(investigation, "hold-reason", "ap2") is None


def test_it_is_not_offered_for_another_pool(tools, investigation):
    investigation.add([Pasted("05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.9:9618?alias=wn9.example.org>")])
    assert not any(offer(investigation, question) for question in ("pool-status", "hold-reason", "versions"))


def test_an_old_version_gets_its_own_options(tools, investigation):
    (tools.computer.log / "MasterLog").write_text("05/06/10 14:00:00 ** $CondorVersion: 7.4.2 Mar 29 2010 $\n")
    for question in ("hold-reason", "job-output", "keyboard", "duty-cycle"):
        assert {"-af", "-af:l", "-allusers", "-limit"}.isdisjoint(offer(investigation, question).errand.steps[0])


def test_logs_are_read_in_their_real_folder_without_any_program(tools, investigation):
    lines = [f"05/06/24 14:00:{n:02} {'ERROR' if n % 10 else 'fine'} number {n}\n" for n in range(60)]
    (tools.computer.log / "SchedLog").write_text("".join(lines))
    made = offer(investigation, "setting-error")
    assert made.errand.shown().startswith(f"Reads the last 40 lines of {tools.computer.log}/*Log that contain: ERROR, ")
    output = run_errand(investigation, made, "", unreported).output.splitlines(keepends=True)
    assert output[1:] == [line for line in lines if "ERROR" in line][-40:] and tools.calls == []
    assert [(log.kind.id, log.host.name) for log in investigation.state.pool.logs] == [("schedd", "desk4")]


def test_new_output_replaces_the_old_is_masked_and_a_hang_is_evidence(tools, investigation, monkeypatch):
    tools.prints("condor_status", "Error: Couldn't contact the condor_collector on hub.\nDB_PASSWORD = plum\n")
    assert "plum" not in run_errand(investigation, offer(investigation, "pool-status"), "", unreported).output
    assert "collector.not-contacted" in investigation.state.pool.events
    monkeypatch.setattr(asking, "TIME_LIMIT", 0.2)
    tools.hangs("condor_status")
    run_errand(investigation, offer(investigation, "pool-status"), "", unreported)
    assert "collector.not-contacted" not in investigation.state.pool.events
    assert investigation.diagnosis.findings[0].cause == "net.collector-unreachable"


@pytest.mark.parametrize(("question", "answer"), [("free-space", "full"), ("reach-central-manager", "open")])
def test_what_is_measured_answers_the_question(tools, investigation, question, answer):
    tools.computer.free = 0
    run_errand(investigation, offer(investigation, question), "", unreported)
    read = {one.question.id: one.choices[0].id for one in investigation.state.analysis.answers}
    assert read[question] == answer
