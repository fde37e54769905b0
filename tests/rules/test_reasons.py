"""A hold reason gives the same cause wherever it is printed, and the advice follows its words."""

import json
import re

import pytest

from condor_doctor import Investigation, Pasted
from condor_doctor.config.knowledge import names
from condor_doctor.ruleset.fixes import expanded, variants
from condor_doctor.ruleset.vocabulary import PLACEHOLDER

SLOT = "Error from slot1@node2: "
OUTPUT = (
    "Transfer output files failure at access point desk4 while receiving files from execution point slot1@node2. "
    "Details: "
)
URL = "Transfer output files failure at execution point slot1@node2 using protocol https. Details: "
REASONS = [
    ("job.memory-exceeded", 34, SLOT + "Job has gone over cgroup memory limit of 64 megabytes."),
    ("job.memory-exceeded", 26, "RSS is above what was booked"),
    ("job.disk-exceeded", 21, SLOT + "scratch disk is over its share"),
    ("job.policy-hold", 26, "No jobs on Sundays"),
    ("job.policy-hold", 47, "The job exceeded allowed execute duration of 1:00:00"),
    ("job.quota-exceeded", 12, OUTPUT + "writing to file /home/ana/a.out: (errno 122) Disk quota exceeded"),
    (
        "job.output-destination-missing",
        12,
        OUTPUT + "writing to file /home/ana/res/a: (errno 2) No such file or directory",
    ),
    ("job.transfer-plugin-failed", 12, URL + "The requested URL returned error: 409"),
    ("job.input-missing", 13, "Failed to expand 'data/' in transfer input file list."),
    ("job.exec-format", 6, SLOT + "Failed to execute '/scratch/dir_8/go': (errno=8: 'Exec format error')"),
    ("job.container-failed", 45, SLOT + "Apptainer runtime failed to start"),
    ("job.iwd-inaccessible", 14, "Cannot access initial working directory /home/ana/run: Permission denied"),
    ("job.proxy-invalid", 4, SLOT + "Proxy about to expire"),
    ("job.hook-failed", 19, SLOT + "HOOK_PREPARE_JOB (/opt/site/prepare) failed (exited with status 1)"),
    ("job.start-time-missed", 20, SLOT + "Job 31.0 missed its execution time."),
    ("job.submit-syntax", 25, "Invalid cron schedule parameters: Invalid parameter value 'x' for CronHour"),
    (None, 1, "waiting for more disk (by user ana)"),
    (None, 16, "Spooling input data files"),
]
FORMS = {
    "event log": "012 (031.000.000) 2026-03-04 10:00:01 Job was held.\n\t{reason}\n\tCode {code} Subcode 0\n...\n",
    "ShadowLog": "03/04/26 10:00:01 (31.0) (700): Job 31.0 going into Hold state (code {code},0): {reason}\n",
    "SchedLog": "03/04/26 10:00:01 (pid:80) Job 31.0 put on hold: {reason}\n",
    "condor_q -hold": " ID      OWNER          HELD_SINCE  HOLD_REASON\n  31.0   ana             3/4  10:00 {reason}\n",
    "condor_q -better-analyze": "031.000:  Job is held.\n\nHold reason: {reason}\n",
    "condor_q -long": "ClusterId = 31\nHoldReason = {quoted}\nHoldReasonCode = {code}\nJobStatus = 5\nProcId = 0\n",
    "condor_q -json": '[\n{{\n  "ClusterId": 31,\n  "HoldReason": {quoted},\n  "HoldReasonCode": {code},\n'
    '  "JobStatus": 5,\n  "ProcId": 0\n}}\n]\n',
}


def findings_in(text, rules):
    with Investigation(rules) as investigation:
        investigation.add([Pasted(text)])
        return investigation.diagnosis.findings


@pytest.mark.parametrize(("cause", "code", "reason"), REASONS)
def test_a_reason_is_understood_in_every_form(cause, code, reason, rules):
    found = {}
    for name, form in FORMS.items():
        findings = findings_in(form.format(reason=reason, quoted=json.dumps(reason), code=code), rules)
        found[name] = findings[0].cause if findings else None
        if reason == "No jobs on Sundays":
            assert any(reason in step.says for step in findings[0].story), name
    assert found == dict.fromkeys(FORMS, cause)


@pytest.mark.parametrize(
    ("text", "advised", "not_advised"),
    [
        (URL + "the object already exists", "does not overwrite", "firewall"),
        (URL + "The requested URL returned error: 404", "spelling", "firewall"),
        (URL + "The requested URL returned error: 403", "token", "firewall"),
        (URL + "Connection timed out", "firewall", "overwrite"),
        (OUTPUT + "writing to file /home/ana/a.out: (errno 122) Disk quota exceeded", "quota -s", "restart"),
        ('ERROR: Found illegal unescaped double-quote: "a b"', "Write a quote twice", "universe"),
        ("AUTH_ERROR: Ticket expired", "kinit", "condor_rm"),
        ("ERROR: Executable file fit does not exist", "full path", "Install it"),
    ],
)
def test_advice_follows_the_reason_and_the_owner_comes_first(text, advised, not_advised, rules):
    fixes = findings_in(text, rules)[0].fixes
    words = " ".join(f"{step.text} {step.command}" for fix in fixes for step in fix.steps)
    assert advised in words
    assert not_advised not in words
    assert fixes[0].who == "owner"
    assert [fix.who for fix in fixes] == sorted((fix.who for fix in fixes), reverse=True)


def test_every_blank_of_a_command_is_marked_as_one(rules):
    """Where a step says to put something in place of a word, a script must not run the command with that word."""
    unmarked = []
    for cause in rules.causes.values():
        for step in expanded([step for fix in cause.fixes for step in fix.full_steps], rules.steps):
            named = [word for word in re.findall(r"(?:place of|for) ([A-Z_]{2,})\b", step.text) if word not in names()]
            for command in variants(step.command):
                bare = PLACEHOLDER.sub("", command)
                unmarked += [(cause.id, word) for word in named if re.search(rf"\b{word}\b", bare)]
    assert unmarked == []
