"""Working once on what repeats gives what working on every word gives."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor.report import repeats
from condor_doctor.report.redactor import Redactor
from condor_doctor.report.standins import StandIns
from condor_doctor.report.survey import Survey
from tests.samples import stamped

PIECES = [b"03/04/24 10:00:00 ", b"(pid:7) ", b"(1.0) (9): ", b")", b" ", b"\n", b"\r\n", b"kim", b"\xc3\xa9", b"\0"]


@given(st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_no_word_is_lost_or_moved(text):
    def change(text):
        return re.sub(rb"[^ \n]+", lambda word: word[0][::-1] + b"!", text)

    block = (text + b"x") * (1 + repeats._SHORT // (len(text) + 1))
    assert repeats.changed_by_word(block, change) == change(block)
    assert set(repeats.without_repeats(block).split()) == set(block.split())


@pytest.mark.parametrize(("words", "port"), [([], "40123"), (["40123"], "word1")])
def test_an_address_with_a_port_is_found_and_replaced(investigation, tmp_path, words, port):
    text = stamped(*(f"Hello from <10.1.2.3:{number}>;" for number in range(40_000, 40_200)))
    (tmp_path / "SchedLog").write_text(text)
    investigation.add([tmp_path / "SchedLog"])
    redactor = Redactor(Survey(investigation.state.pool, lambda _: None), StandIns(), words)
    assert redactor.block(text.encode()).decode() == text.replace("10.1.2.3", "10.200.2.3").replace("40123", port)
