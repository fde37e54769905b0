"""Why a job failed: its files, what the failing ones share, and when it is over."""

import pytest

from condor_doctor.app.named_files import named_files
from condor_doctor.views.joblist import JobList
from condor_doctor.views.jobstory import story_of
from tests.jobs.logs import ended, entry, evicted, held, life, started, submitted

LACKS = "./fit: error while loading shared libraries: libgsl.so.25: cannot open shared object file\n"
NO_INPUT = "Transfer input files failure: reading from file /home/ann/in.dat: (errno 2) No such file or directory"


def current(investigation):
    return [finding for finding in investigation.diagnosis.findings if finding.ongoing]


def story(investigation, row=0):
    return story_of(JobList(investigation.state.analysis), row)


@pytest.mark.parametrize(
    ("folder", "cause", "words"),
    [
        ("half", "job.program-failed", "3 of 6 jobs of cluster 2 failed with exit code 2"),
        ("segv", "job.program-crashed", "signal 11 (SIGSEGV)"),
        ("inner", "job.program-crashed", "exit code 139"),
        ("xmlsig", "job.program-crashed", "SIGABRT"),
        ("nocmd", "job.software-missing", "the command Rscript"),
        ("nomod", "job.software-missing", "the module scipyx"),
        ("retry", "job.program-failed", "exit code 4"),
        ("local", "job.program-failed", "exit code 7"),
    ],
)
@pytest.mark.parametrize("release", ["23", "25"])
def test_faults_of_real_jobs(investigation, lab_logs, release, folder, cause, words):
    investigation.add([lab_logs / release / "submit/alice" / folder])
    (finding,) = investigation.diagnosis.findings
    assert finding.cause == cause
    assert words in finding.headline


@pytest.mark.parametrize("folder", ["ok", "retryok", "success", "late", "dpostok", "drm"])
def test_real_jobs_that_did_as_they_were_meant_to_are_no_alarm(investigation, lab_logs, folder):
    investigation.add([lab_logs / "25/submit/alice" / folder])
    assert (investigation.diagnosis.findings, investigation.diagnosis.failure) == ((), None)


@pytest.mark.parametrize(
    ("error", "names"),
    [
        ("error = err/$(Cluster)_$(Process).txt", ["err/7_0.txt", "err/7_1.txt"]),
        ("name = run\nerror = $(name)-$(ProcId).msg", ["run-0.msg", "run-1.msg"]),
        ("initialdir = dir$(Process)\nerror = oops", ["dir0/oops", "dir1/oops"]),
        ("error = logs\\fit.$(Process).err", ["logs/fit.0.err", "logs/fit.1.err"]),
        ("error = /data/ann/fit.$(Process).err", ["fit.0.err", "fit.1.err"]),
        (None, ["x_7_0.err", "x_7_1.err"]),
        (None, ["fit.0.err", "fit.1.err"]),
    ],
)
def test_each_job_gets_its_own_error_file_although_all_are_alike(jobs_in, error, names):
    files = {"fit.log": life("7.0", code=127) + life("7.1", code=127), **dict.fromkeys(names, LACKS)}
    files |= {"fit.sub": f"executable = fit\nlog = fit.log\n{error}\nqueue 2\n"} if error else {}
    found = jobs_in(files, "error_file", "cause")
    assert found == [(f"7.{number}", name, "job.software-missing") for number, name in enumerate(names)]


def test_folders_with_the_same_names_keep_their_own_files(jobs_in):
    submit = "executable = fit\nlog = job.log\nerror = job.err\nqueue\n"
    files = {"a/job.log": life("7.0", code=1), "a/job.err": "no column age\n", "b/job.log": life("8.0", code=127)}
    files |= {"b/job.err": LACKS, "a/job.sub": submit, "b/job.sub": submit}
    assert jobs_in(files, "submit_file", "cause") == [
        ("7.0", "a/job.sub", "job.program-failed"),
        ("8.0", "b/job.sub", "job.software-missing"),
    ]


def test_one_error_file_speaks_for_the_jobs_that_failed_alike(investigation, load):
    load({"fit.log": "".join(life(f"7.{n}", code=127 if n < 5 else 2) for n in range(7)), "fit.7.1.err": LACKS})
    found = {finding.cause: finding.job_count for finding in current(investigation)}
    assert found == {"job.software-missing": 5, "job.program-failed": 2}


def test_an_unknown_message_is_quoted(investigation, load):
    load({"fit.log": life("7.0", code=3), "fit.err": "reading\nno column age\n\n"})
    (finding,) = current(investigation)
    assert "no column age" in [step.citation.text for step in finding.story]
    assert story(investigation).last_lines == ["reading", "no column age"]


def test_one_failure_among_many_is_no_finding_and_still_has_its_reason(investigation, jobs_in):
    found = jobs_in({"fit.log": "".join(life(f"7.{n}", code=3 * (n == 4)) for n in range(20))}, "cause", "why")
    assert found[4] == ("7.4", "job.program-failed", "The job failed with exit code 3.")
    assert investigation.diagnosis.findings == ()


@pytest.mark.parametrize(
    ("bad", "shared"),
    [
        ({"on": "wn2"}, "all ran on wn2.example.org, where none succeeded"),
        ({"memory": (127, 128)}, "used all the memory that they asked for"),
    ],
)
def test_what_the_failing_jobs_share(investigation, load, bad, shared):
    load({"fit.log": "".join(life(f"7.{n}", **({"code": 1, **bad} if n % 2 else {})) for n in range(6))})
    assert (
        story(investigation, 1).pattern == f"Of the 6 finished jobs of cluster 7, 3 failed. The failed ones {shared}."
    )


@pytest.mark.parametrize(("codes", "ongoing"), [((0, 0), False), ((0, 1), True)])
def test_it_is_over_when_the_batch_has_run_again_without_a_failure(investigation, load, codes, ongoing):
    again = "".join(life(f"8.{n}", 900, code=code) for n, code in enumerate(codes))
    load({"fit.log": life("7.0", code=1) + life("7.1", code=1) + again})
    assert [finding.ongoing for finding in investigation.diagnosis.findings] == [ongoing]


def test_the_success_of_other_work_is_no_recovery(investigation, load):
    load({"fit.log": life("7.0", code=1) + life("7.1", code=1), "plot.log": life("8.0", 900)})
    assert [finding.job_count for finding in current(investigation)] == [2]


@pytest.mark.parametrize(
    ("used", "asked", "code", "proposal"),
    [
        (300, 128, 0, "request_memory = 384MB"),
        (510, 512, 137, "request_memory = 1GB"),
        (200, 16384, 0, "request_memory = 256MB"),
        (100, 128, 0, ""),
    ],
)
def test_a_request_that_would_have_fitted(investigation, load, used, asked, code, proposal):
    load({"fit.log": life("7.0", memory=(used // 2, asked)) + life("7.1", code=code, memory=(used, asked))})
    assert story(investigation).uses[0].proposal == proposal


def test_a_long_life_is_told_shortly(investigation, load):
    runs = "".join(started("7.0", at) + evicted("7.0", at + 5) for at in range(10, 500, 10))
    load({"fit.log": submitted("7.0") + runs + started("7.0", 600, "wn2") + ended("7.0", 720, signal=11)})
    steps = [step.says for step in story(investigation).steps]
    assert len(steps) == 12
    assert steps[-2] == "Started on wn2.example.org."
    assert steps[-1].startswith("Ended after 2 minutes with signal 11 (SIGSEGV).")


def test_named_files_are_offered_unless_open_or_empty_or_far_away(investigation, write, tmp_path):
    secret = write({"secret.txt": "x"}, "elsewhere") / "secret.txt"
    folder = write(
        {
            "fit.sub": "executable = fit\nlog = fit.log\nerror = e[1]/$(Cluster)$(Process).err\nqueue 2\n",
            "far.sub": f"executable = fit\nerror = {secret}\nlog = //server/share/x\nqueue\n",
            "fit.log": life("7.0", code=1),
            "e[1]/70.err": "oops\n",
            "e[1]/71.err": "",
        }
    )
    investigation.add([folder / "fit.sub", folder / "far.sub"])
    assert sorted(named_files(investigation.state)) == [folder / "e[1]/70.err", folder / "fit.log"]
    investigation.add(named_files(investigation.state))
    assert named_files(investigation.state) == []
    assert story(investigation).last_lines == ["oops"]


def release_commands(investigation):
    steps = [step for fix in current(investigation)[0].fixes for step in fix.steps]
    return next(step.command for step in steps if "condor_release" in (step.command or "")).split("\n")


def hold(job, schedd="ap1"):
    return submitted(job, on=schedd) + held(job, reason=f"{NO_INPUT} SHADOW at 192.0.2.8 failed to send file(s)")


@pytest.mark.parametrize(
    ("hit", "spared", "command"),
    [
        (["7.0"], [], "condor_release 7.0"),
        (["7.0", "7.1", "8.0", "8.2"], ["8.1"], "condor_release 7 8.0 8.2"),
        (["7.3", "7.4"], [], "condor_release 7.3 7.4"),
        (
            [f"7.{n}" for n in range(60) if n != 50],
            ["7.50"],
            'condor_release -constraint "ClusterId==7 && (ProcId>=0 && ProcId<=49 || ProcId>=51 && ProcId<=59)"',
        ),
    ],
)
def test_a_command_names_all_the_jobs_and_no_other(investigation, load, hit, spared, command):
    load({"fit.log": "".join(map(hold, hit)) + "".join(map(submitted, spared))})
    assert release_commands(investigation) == [command]


def test_a_command_for_each_schedd(investigation, load):
    load({"a.log": hold("7.0"), "b.log": hold("7.0", "ap2") + hold("9.1", "ap2")})
    assert sorted(release_commands(investigation)) == [
        "condor_release -name ap1.example.org 7.0",
        "condor_release -name ap2.example.org 7.0 9.1",
    ]


def test_many_scattered_jobs_take_several_lines_that_htcondor_reads_as_meant(investigation, load):
    classad = pytest.importorskip("classad2")
    load({"fit.log": "".join(hold(f"7.{n}") if n % 3 else submitted(f"7.{n}") for n in range(900))})
    lines = release_commands(investigation)
    tests = [classad.ExprTree(line.split('"')[1]) for line in lines]
    ads = (classad.ClassAd({"ClusterId": 7, "ProcId": n}) for n in range(900))
    assert [sum(test.eval(ad) for test in tests) for ad in ads] == [int(n % 3 > 0) for n in range(900)]
    assert len(lines) > 1
    assert max(map(len, lines)) < 8000


def test_an_earlier_runs_trouble_is_not_why_a_job_failed(jobs_in):
    def bounced(job):
        return entry(7, job, 5, "Shadow exception!", "Error from slot1@wn2.example.org: Failed to create a user nobody")

    failed = submitted("7.0") + bounced("7.0") + started("7.0") + ended("7.0", code=2)
    waiting = "".join(submitted(job) + bounced(job) for job in ("8.0", "8.1", "8.2"))
    causes = dict(jobs_in({"fit.log": failed + waiting}, "cause"))
    assert (causes["7.0"], causes["8.0"]) == ("job.program-failed", "win.slot-user-account")
