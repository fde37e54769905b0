"""What is found does not depend on how the work is cut up, nor on what was remembered."""

from concurrent.futures import wait

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor import Investigation, load_rules
from condor_doctor.logs import indexer, matcher, workers
from condor_doctor.logs.digits import blur
from condor_doctor.logs.index import LogIndex, scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.logs.shapes import fingerprints
from condor_doctor.report.document import document
from condor_doctor.ruleset.events import Event
from tests.samples import EXAMPLES

WORDINGS = [
    "exited with status 44",
    "exited with status {status:int}",
    "exited with {_} {n:4|10}$",
    "pid {n:int} perished",
    "status 4444444445",
]
EVENTS = [Event(f"e{number}", "", "job", "info", "", [text]) for number, text in enumerate(WORDINGS)]
numbers = st.sampled_from(["4", "44", "45", "10", "11", "444", "4444444445", "4444444444", "5444444445"])
lines = st.builds("pid {} {} {}".format, numbers, st.sampled_from(["exited with status", "perished", "lives"]), numbers)


@given(st.lists(lines, min_size=1, max_size=40))
def test_lines_of_one_shape_are_told_apart_by_the_digits_that_matter(texts):
    scanner = Matcher(EVENTS)
    found = scan_block("".join(f"{text}\n" for text in texts).encode(), scanner).matches
    assert set(zip(found.rows.tolist(), found.wordings.tolist(), strict=True)) == {
        (row, number)
        for row, text in enumerate(texts)
        for number, form in enumerate(scanner.forms)
        if form.template.fits(text.encode())
    }


def result(rules, *, block_size=indexer.BLOCK_SIZE, workers=0):
    with Investigation(rules, workers=workers) as investigation:
        investigation._block_size = block_size
        investigation.add([EXAMPLES / "refused-host.zip"])
        columns = [
            (log.index.event_wordings.tolist(), log.index.raw_times.tolist()) for log in investigation.state.pool.logs
        ]
        return document(investigation.state), columns


@pytest.fixture(scope="module")
def usual(rules):
    return result(rules)


@pytest.mark.parametrize("block_size", [150, 9000])
def test_the_block_size_changes_nothing(block_size, rules, usual):
    assert result(rules, block_size=block_size) == usual


def test_worker_processes_change_nothing(rules, usual, monkeypatch):
    handed_out = []

    class Started(workers.Workers):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self._starting.join()
            wait(self._started)

        def submit(self, work):
            handed_out.append(work)
            return super().submit(work)

    monkeypatch.setattr(indexer, "WORTH_WORKERS", 0)
    monkeypatch.setattr(workers, "Workers", Started)
    assert result(rules, block_size=4000, workers=3) == usual
    assert len(handed_out) >= 8


def test_a_file_that_turns_out_to_be_no_log_is_dropped_although_its_scan_was_planned(rules, tmp_path):
    (tmp_path / "MasterLog").write_bytes(b"03/04/26 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP\n")
    (tmp_path / "StartLog").write_bytes(b"03/04/26 09:00:00 a line\n" * 200_000 + b"\n" * (3 << 20))
    with Investigation(rules, workers=2) as investigation:
        investigation.add([tmp_path])
        assert [log.source.file for log in investigation.state.pool.logs] == ["MasterLog"]


texts = st.lists(st.text("ab 01\0\xff", max_size=4), min_size=1, max_size=12)


@given(texts, st.sampled_from([0, 7, 94, 190, 1000]), st.booleans())
def test_lines_share_a_fingerprint_just_when_they_share_a_shape(texts, filler, before):
    lines = [("x" * filler + text if before else text + "x" * filler).encode("latin-1") + b"\n" for text in texts]
    ends = np.cumsum(list(map(len, lines)))
    prints = fingerprints(np.frombuffer(b"".join(lines), np.uint8), np.r_[0, ends[:-1]], ends).tolist()
    shapes = list(map(blur, lines))
    assert len(set(prints)) == len(set(shapes)) == len(set(zip(prints, shapes, strict=True)))


def test_no_two_changes_of_a_byte_give_one_fingerprint():
    line = b"m" * 200
    lines = [line[:at] + bytes([byte]) + line[at + 1 :] for at in range(200) for byte in range(110, 256)]
    starts = np.arange(len(lines)) * 200
    assert len(set(fingerprints(np.frombuffer(b"".join(lines), np.uint8), starts, starts + 200).tolist())) == len(lines)


def test_offsets_widen_when_the_text_passes_two_gigabytes(tmp_path):
    block = scan_block(b"a\nb\n", None)._replace(ends=np.array([1 << 29, 1 << 30], np.int32))
    index = LogIndex(tmp_path).extended(block)
    assert index.rows_at(1 << 40) == 2
    index = index.extended(block).extended(block)
    assert index.offsets.tolist() == [step << 29 for step in range(7)]
    assert index.rows_at(np.array([(5 << 29) - 1, 5 << 29])).tolist() == [4, 5]


def test_no_cache_changes_anything(usual, monkeypatch, tmp_path):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path))
    monkeypatch.setattr(matcher, "_REMEMBERED", 0)
    assert result(load_rules(), block_size=4000) == usual
