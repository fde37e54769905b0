"""The part of a line that decides, and lines that are alike."""

from hypothesis import given
from hypothesis import strategies as st

from condor_doctor.views.deciding import Piece, pieces, shortened
from condor_doctor.views.lines import Filter, LineList
from tests.samples import stamped

REFUSED = f"Failed to execute '/home/änn/{'deep/' * 40}run.sh': (errno=8: 'Exec format error')"


def test_the_value_that_the_open_cause_tests_is_marked_and_never_cut(load):
    pool = load({"StarterLog.slot1": stamped(REFUSED)})
    plain, told = (pieces(REFUSED, pool.logs[0], 0, pool.rules, cause) for cause in (None, "job.exec-format"))
    assert "".join(piece.text for piece in told) == REFUSED
    assert [piece.text for piece in plain if piece.decides] == ["Failed to execute", "Exec format error"]
    short = shortened(told, 120)
    assert [piece.text for piece in short if piece.decides] == ["Failed to execute", "errno=8: 'Exec format error"]
    assert sum(len(piece.text) for piece in short) <= 125


@given(st.lists(st.builds(Piece, st.text(min_size=1, max_size=200), st.booleans()), max_size=6), st.integers(0, 300))
def test_shortening_keeps_all_that_decides(line, most):
    assert [piece for piece in shortened(line, most) if piece.decides] == [piece for piece in line if piece.decides]


def test_lines_are_alike_whatever_their_numbers_addresses_and_paths(load):
    lines = [
        r"Job 1.0 wrote C:\out\a.txt on <10.0.0.1:9618?alias=a>",
        "Job 1234.56 wrote /tmp/b on <10.20.30.40:1?sock=startd_1_beef>",
        "Job 2.0 lost /tmp/b on <10.0.0.1:9618>",
    ]
    pool = load({"SchedLog": stamped(*lines * 3)})
    found = LineList(pool, Filter()).messages()
    assert [(one.pattern, one.repeats) for one in found] == [("Job * wrote * on *", 6), ("Job * lost * on *", 3)]
    assert len(LineList(pool, Filter(unlike=frozenset([found[0].pattern])))) == 3
