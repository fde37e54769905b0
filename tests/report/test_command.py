"""`condor-doctor report`."""

import json
import shutil

import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from condor_doctor.report.standins import StandIns
from tests.report.helpers import members
from tests.samples import EXAMPLES

LOGS = EXAMPLES / "refused-host.zip"


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def test_diagnose_reads_the_zip_that_report_writes(tmp_path):
    made = run("report", LOGS, "-o", tmp_path / "h.zip", "--symptom", "machines-missing", "--keep", "CM")
    first = json.loads(run("diagnose", "--json", tmp_path / "h.zip").stdout)["findings"][0]
    assert (made.exit_code, first["cause"], first["hosts"]) == (0, "sec.host-not-allowed", ["cm"])
    cited = first["evidence"][0]
    assert members(tmp_path / "h.zip")[cited["file"]].split("\n")[cited["line"] - 1] == cited["text"]
    assert first["explains_symptom"]


def test_the_preview_lists_replacements_and_writes_nothing():
    rows = [line.split() for line in run("report", LOGS, "--preview", "--hide", "North").stdout.splitlines()]
    assert ["host", "exec1", "host2"] in rows and ["address", "10.20.0.21", "10.200.0.21"] in rows
    assert ["word", "north"] in [row[:2] for row in rows]
    assert not StandIns.path().exists()


def test_a_range_that_leaves_out_the_trouble_is_pointed_out(tmp_path):
    made = run("report", LOGS, "-o", tmp_path / "p.txt", "--until", "2026-12-25 08:46:30")
    assert "Widen the time range" in made.stderr
    assert "to 08:46:30" in (tmp_path / "p.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ([], "Give -o"),
        (["-o", "r.pdf"], "ends in .zip"),
        (["-o", "nowhere/r.md"], "no folder"),
        (["-o", "in.zip"], "is an input"),
        (["-o", "r.md", "--since", "noon"], "noon"),
        (["-o", "r.md", "--since", "2099-01-01"], "No log has a line"),
        (["-o", "r.md", "--keep", "nobody7"], "nobody7"),
        (["-o", "r.md", "--real-names", "--hide", "x"], "does not go with"),
    ],
)
def test_a_wrong_call_names_its_cause_and_writes_nothing(tmp_path, monkeypatch, options, says):
    monkeypatch.chdir(tmp_path)
    shutil.copy(LOGS, "in.zip")
    made = run("report", "in.zip", *options)
    assert (made.exit_code, says in made.stderr) == (2, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [LOGS.read_bytes()]
