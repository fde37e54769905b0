"""`condor-doctor watch`, run as a program."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager

from tests.cli.test_diagnose import MAIN, run
from tests.samples import stamped
from tests.watch.watched import DISK_FULL, append, numbered


@contextmanager
def watching(*arguments, **variables):
    command = [sys.executable, "-c", MAIN, "watch", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, errors="replace", env=os.environ | variables) as process:
        limit = threading.Timer(120, process.kill)
        limit.start()
        try:
            yield process
        finally:
            limit.cancel()
            process.kill()


def test_json_comes_at_the_start_and_when_the_findings_change(folder, tmp_path):
    append(folder / "SchedLog", numbered(1))
    (tmp_path / "spools").mkdir()
    with watching("--json", folder, TMPDIR=str(tmp_path / "spools")) as process:
        first = json.loads(process.stdout.readline())
        assert (first["format"], first["findings"], first["sources"][0]["lines"]) == (1, [], 1)
        append(folder / "SchedLog", numbered(2))
        (folder / "SchedLog").rename(folder / "SchedLog.old")
        append(folder / "SchedLog", numbered(3) + stamped(DISK_FULL, at="10:00:04"))
        second = json.loads(process.stdout.readline())
        (finding,) = second["findings"]
        assert (finding["cause"], finding["evidence"][0]["file"], finding["evidence"][0]["line"]) == (
            "host.disk-full",
            "SchedLog",
            2,
        )
        assert {source["file"]: source["lines"] for source in second["sources"]} == {"SchedLog.old": 2, "SchedLog": 2}
        if sys.platform != "win32":
            process.terminate()
            assert process.wait() == 1
            assert list((tmp_path / "spools").iterdir()) == []


def test_with_no_path_this_computer_is_watched_and_a_finding_is_told_in_words(folder, tmp_path):
    append(folder / "SchedLog", numbered(1))
    (tmp_path / "condor_config").write_text("LOG = $(CONFIG_ROOT)/log\n")
    with watching(CONDOR_CONFIG=str(tmp_path / "condor_config")) as process:
        assert f"Watching {folder}" in process.stderr.readline()
        append(folder / "SchedLog", stamped(DISK_FULL, at="10:00:04"))
        assert any("SchedLog:2: " in line for line in process.stdout)


def test_a_folder_that_is_not_there_is_a_wrong_call(tmp_path):
    status, out, err = run("watch", "--json", tmp_path / "none")
    assert (status, out) == (2, "")
    assert f"{tmp_path / 'none'} cannot be read" in err
