"""Arguments reach the program as they were typed, on Windows too."""

import json
import os
import subprocess
import sys

import pytest

LINE = "03/04/24 10:00:00 Daemon is idle\n"


def run(*words):
    command = [sys.executable, "-c", "from condor_doctor.cli.main import main; main()", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True).stdout


def lines_read(path):
    return [source["lines"] for source in json.loads(run("diagnose", "--json", path))["sources"]]


def test_a_value_keeps_its_dollars_and_percent_signs(write):
    config = write({"condor_config": "A = 1\n"}) / "condor_config"
    run("fix", "--set", "B=$$(OpSys) 100%% %PATH%", "--config", config, "--apply")
    assert "B = $$(OpSys) 100%% %PATH%" in "".join(file.read_text() for file in config.parent.glob("condor_config*"))


def test_brackets_in_a_name_are_no_pattern(write):
    write({"SchedLog": LINE}, "logs1.zip")
    assert lines_read(write({"SchedLog": LINE * 2}, "logs[1].zip")) == [2]


@pytest.mark.skipif(os.name != "nt", reason="elsewhere the shell does this")
def test_wildcards_are_expanded(write):
    assert lines_read(write({"SchedLog": LINE, "StartLog": LINE * 2, "other": LINE}, "logs[1]") / "*Log") == [1, 2]
