"""Why a job waits: the sentence, the table and the change, from ads and from a pasted analysis."""

import json
import shlex

import pytest

from condor_doctor import Pasted
from condor_doctor.app.interview import add_output, has_run_out
from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import unreported
from condor_doctor.report.document import document
from condor_doctor.views.waiting import table_text, try_value, waits
from tests.classad.pools import ADDED, NOW, child, job, slot, written

POOL = [
    slot("small", 2, 4096, Rack='"r1"', HasMatlab="true", Speed=10),
    slot("large", 8, 16384, 1, Rack='"r2"', Speed=20),
    child("large"),
]
FULL = [slot("wn", 2, 4096, 2), child("wn", 1), child("wn", 2)]
GPU = {"GPUs": 0, "TotalSlotGPUs": 1, "AvailableGPUs": "{  }"}
LENT = {"GPUs": 1, "AvailableGPUs": "{ GPUs_a }", "GPUs_a": "[ Capability = 8.0 ]"}
WITH_GPU = {"RequestGPUs": 1, "Requirements": f"{ADDED} && (TARGET.GPUs >= RequestGPUs)"}


@pytest.fixture
def judge(investigation, write):
    def judge(jobs, slots=POOL, **files):
        investigation.add([write({"ap/jobs.ads": written(*jobs), "ap/slots.ads": written(*slots), **files})])
        return waits(investigation.state.analysis)

    return judge


def commands(wait):
    return [step.command for step in wait.change.steps]


@pytest.mark.parametrize(
    ("idle", "why", "submit_line"),
    [
        (job(RequestMemory=20480), "asks for 20 GB of memory; the largest machine has 16 GB", "request_memory = 16 GB"),
        (
            job(RequestMemory=16385),
            "asks for 16385 MB of memory; the largest machine has 16 GB",
            "request_memory = 16 GB",
        ),
        (job(RequestCpus=12), "asks for 12 cores; the largest machine has 8 cores", "request_cpus = 8"),
        (job(RequestDisk=2**30), "asks for 1 TB of disk; the largest machine has 73.5 GB", "request_disk = 66 GB"),
        (job(**WITH_GPU), "asks for 1 GPU; no machine has any", "request_gpus = 0"),
        (
            job(requirements="TARGET.HasMatlb"),
            "HasMatlb, which no machine has; HasMatlab is on small",
            "requirements = TARGET.HasMatlab",
        ),
        (
            job(requirements="HasSolver && Speed > 1"),
            "needs HasSolver, which no machine has",
            "requirements = Speed > 1",
        ),
        (job(requirements='Rack == "r9"'), 'the machines have "r1" and "r2"', 'requirements = Rack == "r1"'),
        (job(requirements="Rack == r2"), "where r2 lacks its quotation marks", 'requirements = Rack == "r2"'),
        (job(requirements="50 < Speed"), "the nearest that a machine has is 20", "requirements = Speed >= 20"),
        (job(requirements="MY.Ready"), "MY.Ready is not true, but Ready is not set", "requirements = true"),
        (
            job(requirements='Rack == "r1"', RequestMemory=6144),
            'together: Rack == "r1" (small) and 6 GB of memory (large)',
            "request_memory = 4 GB",
        ),
    ],
)
def test_a_job_that_fits_no_machine(judge, investigation, idle, why, submit_line):
    (wait,) = judge([idle])
    assert why in wait.why
    assert commands(wait)[-1] == submit_line
    assert wait.is_fault
    assert wait.change.machines
    (finding,) = investigation.state.analysis.diagnosis.findings
    assert (finding.cause, finding.confidence, finding.jobs) == ("job.requirements-unmatched", "likely", ("7.0",))
    assert [step.command for step in finding.fixes[0].steps if step.command] == commands(wait)


def test_the_table_says_which_condition_shuts_out_which_machines(judge):
    (wait,) = judge([job(requirements='Rack == "r1"', RequestMemory=6144)])
    assert [(row.fit, row.shut_out, row.asked, row.offered) for row in wait.rows if row.blocks] == [
        (1, ("large.example.org",), '"r1"', '"r1" and "r2"'),
        (1, ("small.example.org",), "6 GB of memory", "4 GB to 16 GB"),
    ]
    assert '!   1 of 2  Rack == "r1"' in table_text(wait)


def test_two_things_wrong_are_changed_in_one_command(judge):
    (wait,) = judge([job(RequestMemory=99999, RequestCpus=64), job(7, 1, RequestMemory=99999, RequestCpus=64)])
    assert wait.notes == ("Also, the job asks for 64 cores; the largest machine has 8 cores.",)
    assert commands(wait)[0] == "condor_qedit 7 RequestMemory 16384 RequestCpus 8"


def test_fixed_slots_on_a_machine_that_is_large_enough(judge):
    (wait,) = judge([job(RequestMemory=4096)], [slot("wn", Memory=2048, PartitionableSlot=None)])
    assert wait.why.endswith("divided into fixed slots, and the largest slot has 2 GB.")


def test_what_the_job_cannot_work_without_is_never_given_up(judge):
    (wait,) = judge([job(requirements="TARGET.HasDocker")])
    assert (wait.reason, wait.change) == ("missing", None)


def test_an_expression_reaches_condor_qedit_as_one_argument(judge):
    odd = """Name != "a'; touch x; `b` $c" """
    (wait,) = judge([job(requirements=f"HasMatlb && {odd}")], **{"ap/SchedLog": LINUX})
    assert shlex.split(commands(wait)[0]) == [
        "condor_qedit",
        "7.0",
        "Requirements",
        f"(HasMatlab && {odd.strip()}) && {ADDED}",
    ]


LINUX = "05/06/26 10:00:00 ** $CondorPlatform: X86_64-Debian_13 $\n"


def test_where_the_shell_is_not_known_the_expression_goes_into_a_file(judge):
    (wait,) = judge([job(requirements="HasMatlb")], **{"ap/SchedLog": LINUX.replace("Debian_13", "Windows10")})
    assert commands(wait)[:2] == [f"Requirements = (HasMatlab) && {ADDED}", "condor_qedit 7.0 -edits edits.txt"]


def test_no_change_is_proposed_that_condor_submit_would_expand(judge):
    (wait,) = judge([job(requirements='HasMatlb && Name != "$ENV(HOME)"')])
    assert wait.change is None


def test_jobs_in_one_finding_get_no_other_jobs_requirements(judge, investigation):
    found = judge([job(number, 0, f"HasMatlb && Speed > {number}") for number in (1, 2)])
    assert [commands(wait)[-1] for wait in found] == [f"requirements = HasMatlab && Speed > {n}" for n in (1, 2)]
    steps = [step for one in investigation.state.analysis.diagnosis.findings for fix in one.fixes for step in fix.steps]
    assert not any("Speed" in (step.command or "") for step in steps)


def test_only_the_jobs_own_submit_file_is_edited(judge, investigation):
    files = {f"ap/{name}/run.sub": "executable = a\nrequest_memory = 20G\nqueue\n" for name in ("fit", "other")}
    judge([job(RequestMemory=20480, Iwd='"/home/kim/fit"', JobSubmitFile='"run.sub"')], **files)
    (source,) = investigation.state.analysis.diagnosis.findings[0].fixes[0].changes
    assert investigation.state.pool.log(int(source)).source.file == "ap/fit/run.sub"


@pytest.mark.parametrize(
    ("start", "why"),
    [
        ("false", "START is false on wn, which would otherwise fit."),
        (
            'Cpus > 0 && TARGET.Owner == "kim"',
            'takes only some users\' jobs: it needs TARGET.Owner == "kim", but Owner is "alice".',
        ),
        ("KeyboardIdle > 3600", "keyboard: it needs KeyboardIdle > 3600, but KeyboardIdle is 1280 (21 minutes)."),
        ("LoadAvg < 0.3", "waits for a lower load: it needs LoadAvg < 0.3, but LoadAvg is 3."),
        ('TARGET.Project == "x"', 'refuses the job: it needs TARGET.Project == "x", but Project is not set.'),
    ],
)
def test_the_part_of_start_that_refuses(judge, investigation, start, why):
    (wait,) = judge([job(RequestMemory=4096)], [slot("wn", Start=start), slot("tiny", 1, 1024)])
    assert wait.why.endswith(why)
    (finding,) = investigation.state.analysis.diagnosis.findings
    assert (finding.cause, finding.hosts) == ("config.start-policy-refuses", ("wn.example.org",))


@pytest.mark.parametrize(
    ("idle", "slots", "reason"),
    [
        (job(RequestMemory=4096), FULL, "busy"),
        (job(), [slot("wn", PartitionableSlot=None, State='"Claimed"', Start="LoadAvg < 0.3")], "busy"),
        (
            job(
                requirements="countMatches(MY.RequireGPUs, TARGET.AvailableGPUs) >= 1",
                RequireGPUs="Capability > 7",
                RequestMemory=512,
            ),
            [slot("wn", used=1, **GPU), child("wn", **LENT)],
            "busy",
        ),
        (job(requirements="time() >= DeferralTime", DeferralTime=NOW + 600), POOL, "not-yet"),
        (job(), POOL, "starting"),
        (job(QDate=NOW - 7200, EnteredCurrentStatus=NOW - 7200), POOL, "passed-over"),
        (job(), [slot("wn", Offline="true")], "asleep"),
        (job(), [slot("wn", State='"Drained"', Requirements="false")], "draining"),
        (job(requirements="siteFunction(Name)"), POOL, "unknown"),
    ],
)
def test_a_job_that_may_fit_gives_no_finding(judge, investigation, idle, slots, reason):
    assert [wait.reason for wait in judge([idle], slots)] == [reason]
    assert not investigation.state.analysis.diagnosis.findings


@pytest.mark.parametrize("idle", [job(JobStatus=5, RequestMemory=10**6), job(JobUniverse=7, RequestMemory=10**6)])
def test_only_jobs_that_wait_for_a_slot_are_judged(judge, idle):
    assert not judge([idle])


def test_slots_with_only_some_attributes_prove_nothing(judge):
    assert not judge([job()], [{"MyType": '"Machine"', "Name": '"slot1@wn"'}])


def test_priorities_are_given_where_others_wait_too(judge):
    users = written(
        *(
            {"Name": f'"{name}@x"', "Priority": rank, "PriorityFactor": 1}
            for name, rank in (("alice", 900), ("bob", 500))
        )
    )
    first, _ = judge([job(), job(8, User='"bob@x"')], FULL, **{"ap/users.ads": users})
    assert first.notes[-1].endswith("alice has 900, and bob has 500.")


def test_waiting_ones_turn_ends_the_interview(judge, investigation):
    judge([job()], FULL)
    investigation.move(investigation.state.wizard.choose_symptom("jobs-idle"))
    wizard = investigation.state.wizard
    assert (wizard.diagnosis.only_waiting, wizard.question, has_run_out(wizard)) == (True, None, False)


def test_trying_another_value(judge, investigation):
    (wait,) = judge([job(RequestMemory=20480)])
    tried = {text: try_value(investigation.state.analysis, wait, "Memory", text) for text in ("17g", "8 GB", "4000")}
    assert [(one.machines, one.free, len(one.steps)) for one in tried.values()] == [(0, 0, 0), (1, 1, 2), (2, 2, 2)]
    with pytest.raises(InputError, match="such as 4 GB"):
        try_value(investigation.state.analysis, wait, "Memory", "lots")


def test_the_json_has_each_group(judge, investigation):
    judge([job(RequestMemory=20480), job(8)])
    blocked, fitting = json.loads(json.dumps(document(investigation.state)))["waiting"]
    assert (blocked["jobs"], blocked["fault"], blocked["change"]["machines"]) == (["7.0"], True, 1)
    assert (fitting["jobs"], fitting["fault"], fitting["fit"], fitting["total"]) == (["8.0"], False, 2, 2)


ANALYSIS = """The Requirements expression for job {job} reduces to these conditions:

{table}

{job}:  Run analysis summary ignoring user priority.  Of 4 machines,
      {rejected} are rejected by your job's requirements
      0 reject your job because of their own requirements
      {busy} match but are serving other users
      0 are able to run your job
"""
TOGETHER = '[0]  2  TARGET.Rack == "r1"\n[1]  1  TARGET.HasSolver\n[2]  0  [0] && [1]'
BRANCH = "[0]  0  TARGET.Old\n[1]  4  TARGET.New\n[2]  4  [0] || [1]\n[3]  0  TARGET.HasSolver"


def test_each_job_of_a_pasted_analysis(investigation):
    parts = [("001.000", TOGETHER, 4, 0), ("002.000", BRANCH, 4, 0), ("003.000", "[0]  4  TARGET.New", 0, 4)]
    text = "\n".join(ANALYSIS.format(job=job, table=table, rejected=no, busy=busy) for job, table, no, busy in parts)
    investigation.add([Pasted(text)])
    analysis = investigation.state.analysis
    assert [wait.why for wait in waits(analysis)] == [
        'Each of these fits some machine, but no machine has them together: TARGET.Rack == "r1" (2 slots) and '
        "TARGET.HasSolver (1 slot).",
        "No machine meets TARGET.HasSolver.",
        "The job fits 4 slots, with no room free now. It waits its turn, which is no fault.",
    ]
    assert sorted(finding.jobs for finding in analysis.diagnosis.findings) == [("1.0",), ("2.0",)]


def test_from_no_logs_the_symptom_and_one_paste_give_the_cause(investigation):
    investigation.move(investigation.state.wizard.choose_symptom("jobs-idle"))
    question = investigation.state.wizard.question
    assert [step.command for step in question.commands] == ["condor_q -better-analyze JOB"]
    add_output(investigation, question, ANALYSIS.format(job="001.000", table=BRANCH, rejected=4, busy=0), unreported)
    wizard = investigation.state.wizard
    assert (wizard.finding.cause, wizard.finding.confidence, wizard.question) == (
        "job.requirements-unmatched",
        "likely",
        None,
    )


def test_no_command_is_asked_for_whose_output_is_here(investigation):
    status = "slot1@wn.example.org LINUX X86_64 Unclaimed Idle 0.000 7900 0+02:10:30\n"
    investigation.add([Pasted(status + ANALYSIS.format(job="001.000", table="", rejected=1, busy=0))])
    investigation.move(investigation.state.wizard.choose_symptom("jobs-idle"))
    asked = []
    while question := investigation.state.wizard.question:
        asked += [step.command for step in question.commands]
        investigation.move(investigation.state.wizard.answer(question.id, "unknown"))
    assert asked
    assert not {"condor_status", "condor_q -better-analyze JOB"} & set(asked)


ACCEPTED = "({job}) (977): Request to run on slot1@wn.example.org <10.1.0.31:9618> was ACCEPTED\n"


@pytest.mark.parametrize(("idle", "start"), [(job(RequestMemory=20480), "true"), (job(), "false")])
@pytest.mark.parametrize(("started", "result"), [("7.0", "fixed"), (None, "too-early")])
def test_a_fix_is_proved_by_the_jobs_start_once_its_ad_is_gone(judge, investigation, idle, start, started, result):
    judge([idle], [slot("wn", Start=start)], **{"ap/SchedLog": LINUX})
    wizard = investigation.state.wizard
    investigation.move(wizard.fix_applied(wizard.finding.fixes[0]))
    investigation.remove([log.source.id for log in investigation.state.pool.logs if log.source.name == "jobs.ads"])
    line = ACCEPTED.format(job=started) if started else "(7.0) (977): Initializing a VANILLA shadow for job 7.0\n"
    investigation.add([Pasted(f"05/06/36 10:00:00 {line}", "ShadowLog", "ap")])
    assert investigation.state.wizard.verdict.result == result
