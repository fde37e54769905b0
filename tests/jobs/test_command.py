import json

import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from tests.jobs.logs import held, life, submitted

LOG = life("7.0") + life("7.1", code=2) + life("7.2", code=2) + submitted("8.0") + held("8.0")


@pytest.fixture
def jobs(write):
    return lambda *options, log=LOG: CliRunner().invoke(cli, ["jobs", *options, str(write({"fit.log": log}))])


def test_groups_come_first_and_trouble_first_among_them(jobs):
    assert jobs().stdout.split("\n")[:4] == [
        "4 jobs: 2 failed, 1 held, 1 done",
        "  2 failed: The job failed with exit code 2.",
        '  1 held: "The widget is stuck".',
        "  1 done",
    ]


def test_json(jobs):
    document = json.loads(jobs("--json").stdout)
    fixed = ("id", "state", "why", "cause", "exit_code", "signal", "hosts", "match")
    assert document["format"] == 1
    assert [document["jobs"][1][key] for key in fixed] == [
        *("7.1", "failed", "The job failed with exit code 2.", "job.program-failed"),
        *(2, None, ["wn1.example.org"], None),
    ]


@pytest.mark.parametrize(
    ("options", "ids"),
    [(["--job", "7"], ["7.0", "7.1", "7.2"]), (["--filter", "widget"], ["8.0"]), (["--filter", "wn1 done"], ["7.0"])],
)
def test_narrowing(jobs, options, ids):
    assert [job["id"] for job in json.loads(jobs("--json", *options).stdout)["jobs"]] == ids


def test_the_story_of_one_job(jobs):
    assert "6 May 10:00:20  Ended after 10 seconds with exit code 2." in jobs("--job", "7.1").stdout


@pytest.mark.parametrize(("job", "message"), [("9.0", "do not show job 9.0"), ("x", "an id such as 12.0")])
def test_a_wrong_job(jobs, job, message):
    result = jobs("--job", job)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_files_with_no_job(jobs):
    log = "05/06/26 10:00:00 ERROR: no widget\n"
    assert jobs(log=log).stdout == "These files show no job\n"
    assert json.loads(jobs("--json", log=log).stdout)["jobs"] == []


@pytest.mark.parametrize("options", [[], ["--json"], ["--job", "8.0"]])
def test_secrets_and_control_characters_do_not_get_out(jobs, options):
    reason = "No access to https://ann:hunter2secret@example.org/in \x07"
    printed = jobs(*options, log=submitted("8.0") + held("8.0", reason=reason)).stdout
    assert "No access to" in printed
    assert "hunter2secret" not in printed
    assert "\x07" not in printed
