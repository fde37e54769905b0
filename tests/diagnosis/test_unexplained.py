"""What no cause explains is never met with silence, and healthy input is quiet."""

import pytest

from condor_doctor import Pasted
from condor_doctor.report.document import document
from condor_doctor.views.words import verdict
from tests.samples import EXAMPLES, banner, stamped

UNKNOWN_MESSAGE = "Something failed, and I do not know this message"
NO_PROBLEM = "No known problem in these files"


def headline(investigation):
    assert not investigation.diagnosis.findings
    return verdict(investigation.diagnosis, investigation.state.pool)


def listed(investigation):
    return [(remark.citation.message, remark.repeats) for remark in investigation.diagnosis.unexplained]


def ended(job, how="(1) Normal termination (return value 0)"):
    return f"005 (007.{job:03}.000) 2024-03-04 10:00:{job:02} Job terminated.\n\t{how}\n...\n"


def test_a_fatal_error_comes_first_with_its_numbers_decoded(investigation, load):
    fatal = "FATAL: widget stuck, errno = 16"
    load({"SchedLog": banner("schedd") + stamped(fatal) + stamped("ERROR: another widget", at="11:00:00")})
    failure = document(investigation.state)["failure"]
    assert (failure["title"], failure["line"]) == (UNKNOWN_MESSAGE, 8)
    assert "EBUSY" in failure["numbers"][0]
    assert [wanted.kind for wanted in investigation.diagnosis.wanted] == ["master", "shadow", "config"]


def test_a_failed_command_asks_for_the_files_of_its_side(investigation):
    investigation.add([Pasted("al@desk4:~$ condor_submit_dag a.dag\nERROR: the widget has expired\n")])
    assert headline(investigation) == UNKNOWN_MESSAGE
    assert [wanted.kind for wanted in investigation.diagnosis.wanted] == ["dagman", "joblog", "submit"]


@pytest.mark.parametrize(
    "given", [Pasted("the widget takes a colour\n"), {"pasted.txt": "the widget takes a colour\n"}]
)
def test_a_short_text_is_not_refused(investigation, write, given):
    investigation.add([given if isinstance(given, Pasted) else write(given, "a.zip")])
    assert (headline(investigation), listed(investigation)) == (
        "I do not know this text",
        [("the widget takes a colour", 1)],
    )


@pytest.mark.parametrize(
    "message",
    [
        "Widget: invalid colour 7",
        "widget: can't find its lid",
        "Widget table not found, ignoring",
        "Widget::turn() called without a handle",
        "Request for a widget refused.",
        "Widget ERROR",
    ],
)
def test_a_complaint_in_any_of_the_usual_words_is_listed(investigation, load, message):
    load({"SchedLog": banner("schedd") + stamped(message)})
    assert (headline(investigation), listed(investigation)) == (NO_PROBLEM, [(message, 1)])


def test_lines_are_grouped_by_shape_and_the_rare_and_recent_come_first(investigation, load):
    flood = [
        f'ERROR: no widget "{"ab"[n % 2] * (n % 7 + 1)}" in /srv/{"x" * (n % 5)}y at <192.0.2.{n}:9618>'
        for n in range(40)
    ]
    text = (
        stamped("Failed to oil the widget")
        + stamped("Failed to turn it", at="11:00:00")
        + stamped(*flood, at="12:00:00")
    )
    load({"SchedLog": banner("schedd") + text})
    assert listed(investigation) == [("Failed to turn it", 1), ("Failed to oil the widget", 1), (flood[-1], 40)]


def test_a_healthy_pool_is_quiet(investigation):
    investigation.add([EXAMPLES / "healthy.zip"])
    assert (headline(investigation), listed(investigation)) == (NO_PROBLEM, [])


def test_a_users_own_hold_is_no_error_but_the_next_hold_is(investigation, load):
    def held(job, why):
        return f"012 (007.00{job}.000) 2024-03-04 10:00:00 Job was held.\n\t{why}\n...\n"

    load({"fit.log": held(0, "via condor_hold (by user al)") + held(1, "Unspecified widget")})
    assert [(remark.citation.line, remark.repeats) for remark in investigation.diagnosis.unexplained] == [(4, 1)]


def test_one_job_in_twenty_may_fail_and_all_may_print_warnings(investigation, load):
    events = ended(0, "(1) Normal termination (return value 1)") + "".join(map(ended, range(1, 20)))
    load({"scan.log": events, "scan.3.err": "Warning: cannot find a font\n"})
    assert (headline(investigation), listed(investigation)) == (NO_PROBLEM, [])


@pytest.mark.parametrize("status", [0, 1])
def test_a_workflow_is_judged_by_its_end(investigation, load, status):
    lines = ["Submitting HTCondor Node B job(s)...", "Widget of node B failed."]
    end = f"**** condor_dagman (condor_DAGMAN) pid 100 EXITING WITH STATUS {status}"
    load({"a.dag.dagman.out": banner("dagman") + stamped(*lines, end)})
    if status:
        assert investigation.diagnosis.failure.citation.message == end
    else:
        assert listed(investigation) == []


@pytest.mark.parametrize(("at", "count"), [("10:30:20", 0), ("11:30:00", 1)])
def test_errors_around_an_orderly_restart_are_excused(investigation, load, at, count):
    master = banner("master") + stamped("Sent SIGTERM to SCHEDD (pid 7)", at="10:30:00")
    load(
        {
            "MasterLog": master,
            "SchedLog": banner("schedd") + stamped("Shadow pid 9 died with signal 15 (Terminated)", at=at),
        }
    )
    assert len(listed(investigation)) == count


def test_ipconfig_in_german_gives_the_address(investigation):
    text = "Ethernet-Adapter Ethernet:\n\n   IPv4-Adresse  . . . . . . . . . . : 192.0.2.4(Bevorzugt)\n"
    investigation.add(
        [Pasted(text + "   Subnetzmaske  . . . . . . . . . . : 255.255.255.0\n   IP-Routing aktiviert  . . : Nein\n")]
    )
    (log,) = investigation.state.pool.logs
    assert [hit.fields["address"] for hit in log.hits(log.positions("adapter.address"))] == ["192.0.2.4"]


@pytest.mark.parametrize(("name", "count"), [("run.sh", 0), ("question.txt", 1)])
def test_the_source_of_a_script_is_no_error(investigation, load, name, count):
    load({"SchedLog": banner("schedd"), name: '#!/bin/sh\necho "the widget cannot be opened"\n'})
    assert len(listed(investigation)) == count


@pytest.mark.parametrize("form", ['HoldReason = "{}"', "Hold reason: {}", "31.0   ana   3/4  10:00 {}"])
def test_a_hold_for_an_unknown_error_is_not_met_with_silence(investigation, form):
    investigation.add([Pasted(form.format("Error from slot1@node2: the widget is stuck"))])
    assert headline(investigation).startswith("Something failed")
