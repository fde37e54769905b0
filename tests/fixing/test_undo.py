import pytest

from condor_doctor import InputError
from condor_doctor.fixing.applying import undo, undoable
from tests.fixing.helpers import LOCAL, contents, edit


def test_edits_are_undone_to_the_byte_in_any_order(installed):
    root = installed({"config.d/10-a": b"# \xe9\r\nA = 1\r\nB = 1"})
    before = contents(root.parent)
    entries = [edit(root, A="2"), edit(root, B="2"), edit(root, C="2")]
    assert undoable() == entries[::-1]
    for entry in entries:
        undo(entry)
    assert contents(root.parent) == before
    assert undoable() == []


@pytest.mark.parametrize(
    ("before", "later", "undone"),
    [
        (b"A = 1\nB = 1\n", b"# note\nA = 2\nB = 5\nC = 1\n", b"# note\nA = 1\nB = 5\nC = 1\n"),
        (b"B = 1", b"B = 1\nA = 2\nC = 1\n", b"B = 1\nC = 1\n"),
        (b"A = 1\nB = 1\n", b"A = 2\r\nB = 1\r\n", b"A = 1\r\nB = 1\r\n"),
        (None, b"A = 2\nC = 1\n", b"C = 1\n"),
    ],
)
def test_later_edits_stay(installed, before, later, undone):
    root = installed({LOCAL: before} if before else {})
    entry = edit(root, A="2")
    (root.parent / LOCAL).write_bytes(later)
    undo(entry)
    assert (root.parent / LOCAL).read_bytes() == undone


@pytest.mark.parametrize(("before", "later"), [(b"A = 1\n", b"A = 3\n"), (b"B = x\\\n", b"B = x\\\n\nA = 2\nC = 1\n")])
def test_an_undo_that_would_lose_a_later_edit_is_refused(installed, before, later):
    root = installed({LOCAL: before})
    entry = edit(root, A="2")
    (root.parent / LOCAL).write_bytes(later)
    with pytest.raises(InputError, match="nothing was undone"):
        undo(entry)
    assert (root.parent / LOCAL).read_bytes() == later
    assert entry.copy_of(0, "before").read_bytes() == before


@pytest.mark.parametrize(
    ("text", "why"), [(b'{"format": 2}', "newer Condor Doctor"), (b"{", "damaged"), (b'{"id": "\xff"}', "damaged")]
)
def test_a_history_that_cannot_be_read_is_refused(installed, text, why):
    (edit(installed({}), A="2").folder / "entry.json").write_bytes(text)
    with pytest.raises(InputError, match=why):
        undoable()
