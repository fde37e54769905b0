import errno
import gzip
import lzma
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from condor_doctor import Cancelled, InputError, Pasted
from condor_doctor.intake import limits
from condor_doctor.intake.spool import Spool
from tests.intake.disguises import CONTAINERS, zipped
from tests.samples import stamped

LOG = stamped("one", "two").encode()


def refusal(investigation, data):
    with pytest.raises(InputError) as refused:
        investigation.add([Pasted(data, "given")])
    assert not investigation.state.sources
    assert not list(investigation._spool.folder.glob("*.txt"))
    return str(refused.value)


@pytest.mark.parametrize("container", ["plain.zip", "logs.tgz", "logs.7z", "per-host.zip"])
@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("MOST_FILES", 5, "more than 5 files"), ("MOST_BYTES", 200, "GB"), ("MOST_LINES", 9, "more than 9 lines")],
)
def test_past_a_limit_nothing_is_kept(investigation, monkeypatch, container, limit, value, words):
    monkeypatch.setattr(limits, limit, value)
    assert words in refusal(investigation, CONTAINERS[container]({f"n{n}/StartLog": LOG for n in range(6)}))


def test_a_folder_of_too_many_files_is_refused_before_it_is_read(investigation, monkeypatch, write):
    monkeypatch.setattr(limits, "MOST_FILES", 2)
    with pytest.raises(InputError, match="more than 2 files"):
        investigation.add([write({f"n{n}/StartLog": LOG for n in range(3)})])


def test_a_bomb_is_refused(investigation, monkeypatch):
    monkeypatch.setattr(limits, "GROWTH_COUNTS_FROM", 1 << 20)
    assert "500 times its size" in refusal(investigation, lzma.compress(LOG * 200_000, preset=0))


def test_nesting_has_an_end(take):
    data = LOG
    for _ in range(limits.DEEPEST):
        data = zipped({"SchedLog": data})
    assert list(take(data).texts.values()) == [LOG.decode()]
    assert "more than 6 times over" in next(iter(take(gzip.compress(data)).skipped.values()))


def test_a_long_line_is_cut_and_the_rest_is_read(take):
    (source,) = take(LOG + b"03/04/24 10:00:00 " + "ü".encode() * 3_000_000 + b"\n" + LOG, "SchedLog").sources
    assert [len(line) for line in source.path.read_bytes().splitlines()] == [21, 21, limits.LONGEST_LINE, 21, 21]
    assert "64 KB" in source.note


def test_millions_of_empty_lines_are_no_log(take):
    assert take(LOG + b"\n" * 5_000_000, "SchedLog").skipped == {"SchedLog": "not a log"}


def test_two_hundred_hosts_are_real_use(take):
    files = {f"node{n}/{name}": LOG for n in range(200) for name in ("MasterLog", "StartLog")}
    assert len(take(CONTAINERS["per-host.zip"](files), "pool.zip").sources) == 400


def test_a_full_disk_is_named(investigation, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "is full" in refusal(investigation, LOG)


@pytest.mark.parametrize("container", ["plain.zip", "logs.tgz", "logs.7z"])
def test_unpacking_can_be_cancelled(investigation, container):
    calls = []

    def progress(share, doing):
        calls.append(doing)
        if len(calls) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        investigation.add([Pasted(CONTAINERS[container]({"SchedLog": LOG * 100_000}))], progress)
    assert calls[-1].startswith("Reading")
    assert not list(investigation._spool.folder.glob("*.txt"))


def test_the_spool_is_removed_on_exit_and_after_a_crash(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    script = (
        "import sys, tempfile; tempfile.tempdir = sys.argv[1]; from condor_doctor.intake.spool import Spool;"
        "spool = Spool(); spool.allocate()[1].write_text('private'); print(spool.folder, flush=True); sys.stdin.read()"
    )
    (bystander := tmp_path / "condor-doctor-notes").mkdir()
    for crash in (False, True):
        command = [sys.executable, "-c", script, tmp_path]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as owner:
            folder = Path(owner.stdout.readline().strip())
            Spool().close()
            assert list(folder.glob("*.txt")), "a spool in use must stay"
            if crash:
                owner.kill()
        assert folder.exists() == crash
    Spool().close()
    assert list(tmp_path.iterdir()) == [bystander]
