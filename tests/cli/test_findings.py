"""`diagnose` on a pool with several problems and a past, and `rules why`."""

import json

import pytest

from tests.cli.test_diagnose import run
from tests.diagnosis.scenes import DAY, HOUR, Scene
from tests.fixing.conftest import doctor, own_history  # noqa: F401


@pytest.fixture
def pool(write):
    scene = Scene().firewall("node2", HOUR).run("5.0", "node2", 2 * HOUR)
    return write(scene.missing_input("7.0", DAY).missing_input("7.1", DAY).missing_output("8.0", DAY + HOUR).files())


def causes(result):
    return sorted(finding["cause"] for finding in json.loads(result.output)["findings"])


def test_it_begins_with_a_line_for_each_finding_and_explains_only_the_first(doctor, pool):  # noqa: F811
    output = doctor("diagnose", pool).output
    tally, first, second, over = output.splitlines()[:4]
    assert tally == "2 problems now, 1 over"
    assert "in.dat" in first and first.endswith("2 jobs | 5 Mar 2024 10:00 | certain")
    assert "fit.out" in second and "job 8.0" in second
    assert over.endswith("node2 | 4 Mar 2024 11:00 to 11:01 | 2 times | likely | over")
    assert output.count("What happened") == 1
    assert doctor("diagnose", "--all", pool).output.count("What happened") == 3


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--job", "8.0"], ["job.output-missing"]),
        (["--job", "7"], ["job.input-missing"]),
        (["--job", "5.0"], []),
        (["--since", "2024-03-05"], ["job.input-missing", "job.output-missing"]),
        (["--until", "2024-03-04 11:00"], ["net.firewall-blocks-port"]),
        (["--since", "2024-03-05 10:00", "--until", "2024-03-05T10:00:00"], ["job.input-missing"]),
    ],
)
def test_a_job_or_a_period_narrows_it(doctor, pool, options, expected):  # noqa: F811
    assert causes(doctor("diagnose", "--json", *options, pool)) == expected


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--job", "seven"], "seven is no job id"),
        (["--job", ""], "is no job id"),
        (["--since", "2024-03-05", "--until", "2024-03-04"], "ends before it begins"),
    ],
)
def test_a_wrong_job_or_period_is_refused(doctor, pool, options, complaint):  # noqa: F811
    result = doctor("diagnose", *options, pool)
    assert result.exit_code == 2 and complaint in result.output


def test_a_job_that_the_files_do_not_show_is_said_to_be_missing(doctor, pool):  # noqa: F811
    assert "do not show what became of job 99.0" in doctor("diagnose", "--job", "99.0", pool).output
    assert "do not show" not in doctor("diagnose", "--job", "5.0", pool).output


def test_why_shows_what_matched_and_what_stopped_a_piece(doctor, pool):  # noqa: F811
    output = doctor("rules", "why", "net.firewall-blocks-port", pool).output
    assert "attempt to connect to <192.0.2.102:9618>" in output
    assert "call.refused" in output and "over" in output
    assert "unknown cause" in doctor("rules", "why", "net.firewal", pool).output


def test_verbose_writes_to_standard_error_alone(pool):
    _, out, err = run("diagnose", "--json", "--verbose", pool)
    assert "Found 2 machines" in err and json.loads(out)["findings"]
