"""Large plain files are read where they lie, and give what a copy gives."""

import sys
import threading

import pytest

from condor_doctor import InputError, Investigation
from condor_doctor.intake import borrowed
from condor_doctor.intake.decoding import CHUNK

LINE = b"03/02/26 10:00:00 Number of Active Workers 0\n"
LOG = LINE * (CHUNK // len(LINE) + 20_000)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has links to open files")


@pytest.fixture
def opened(rules, monkeypatch):
    monkeypatch.setattr(borrowed, "_DELAY", 600)
    with Investigation(rules) as investigation:
        yield investigation


@pytest.fixture
def log(tmp_path):
    (tmp_path / "SchedLog").write_bytes(LOG)
    return tmp_path / "SchedLog"


def text_of(investigation):
    (item,) = investigation.state.sources
    return b"".join(block for _, block in item.index.blocks())


@on_linux
def test_a_plain_log_is_not_copied_and_outlives_rotation(opened, log):
    opened.add([log])
    assert opened.state.sources[0].source.path.is_symlink()
    log.rename(log.with_suffix(".old")).unlink()
    log.write_bytes(b"03/02/26 11:00:00 A new file\n")
    assert text_of(opened) == LOG


@pytest.mark.parametrize(
    ("end", "read"),
    [(b"last\r\n", b"last\n"), (b"last", b"last\n"), (bytes(100), b""), (b"caf\xe9\n", "caf\ufffd\n".encode())],
)
def test_a_log_that_is_plain_until_its_end_is_cleaned_and_left_alone(opened, log, end, read):
    log.write_bytes(LOG + end)
    opened.add([log])
    assert text_of(opened) == LOG + read
    assert log.read_bytes() == LOG + end


def test_the_text_is_copied_after_the_load(opened, log, monkeypatch):
    monkeypatch.setattr(borrowed, "_DELAY", 0)
    before = set(threading.enumerate())
    opened.add([log])
    for thread in set(threading.enumerate()) - before:
        thread.join()
    log.write_bytes(b"written over\n")
    assert text_of(opened) == LOG


@on_linux
def test_a_log_that_is_emptied_during_the_load_is_named(opened, log):
    def progress(_share, doing):
        if doing.startswith("Looking"):
            log.write_bytes(b"")

    log.write_bytes(LOG * 2)
    with pytest.raises(InputError, match="SchedLog was emptied"):
        opened.add([log], progress)
    assert opened.state.sources == ()


def test_closing_leaves_the_log(opened, log):
    opened.add([log])
    opened.close()
    assert log.read_bytes() == LOG
