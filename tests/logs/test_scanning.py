"""What is found does not depend on how the work is cut up, nor on what was remembered."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor import Investigation, load_rules
from condor_doctor.logs import indexer, matcher
from condor_doctor.logs.index import scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.report.document import document
from condor_doctor.ruleset.model import Event
from tests.samples import EXAMPLES

WORDINGS = [
    "exited with status 44",
    "exited with status {status:int}",
    "exited with {_} {n:4|10}$",
    "pid {n:int} perished",
]
EVENTS = [Event(f"e{number}", "", "job", "info", "", [text]) for number, text in enumerate(WORDINGS)]
numbers = st.sampled_from(["4", "44", "45", "10", "11", "444"])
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
    monkeypatch.setattr(indexer, "WORTH_WORKERS", 0)
    assert result(rules, block_size=4000, workers=2) == usual


def test_no_cache_changes_anything(usual, monkeypatch, tmp_path):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path))
    monkeypatch.setattr(matcher, "_REMEMBERED", 0)
    assert result(load_rules(), block_size=4000) == usual
