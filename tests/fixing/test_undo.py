import json
import os
import sys
import time

import pytest
from msgspec.structs import replace

from condor_doctor import InputError
from condor_doctor.config import Origin
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.applying import apply, undo, undoable
from condor_doctor.fixing.plan import make_plan
from condor_doctor.fixing.sites import site_at
from tests.fixing.helpers import LOCAL, contents, edit

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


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


def as_the_first_release_kept_it(entry):
    stored = json.loads((entry.folder / "entry.json").read_text())
    del stored["records"]
    (entry.folder / "entry.json").write_text(json.dumps(stored))
    return undoable()[0]


@pytest.mark.parametrize("side", ["before", "after"])
@pytest.mark.parametrize(("left", "why"), [(None, "missing"), (b"", "damaged"), (b"A = 7\n", "damaged")])
def test_an_undo_is_refused_without_a_sound_backup(installed, doctor, side, left, why):
    root = installed({LOCAL: b"A = 1\n"})
    copy = edit(root, A="2").copy_of(0, side)
    sound = copy.read_bytes()
    copy.unlink() if left is None else copy.write_bytes(left)
    refused = doctor("undo")
    assert (refused.exit_code, f"{copy} is {why}" in refused.stderr) == (2, True)
    assert (root.parent / LOCAL).read_bytes() == b"A = 2\n"
    copy.write_bytes(sound)
    assert doctor("undo").exit_code == 0
    assert (root.parent / LOCAL).read_bytes() == b"A = 1\n"


@pytest.mark.parametrize(("before", "later"), [(b"# ours\nA = 1\n", 0), (b"A = 1\n", 60)])
def test_an_entry_without_checksums_is_refused_if_its_backup_is_gone(installed, before, later):
    root = installed({LOCAL: before})
    entry = as_the_first_release_kept_it(edit(root, A="2"))
    entry.copy_of(0, "before").unlink()
    os.utime(entry.folder, (time.time() + later,) * 2)
    with pytest.raises(InputError, match="is missing"):
        undo(entry)
    assert (root.parent / LOCAL).read_bytes() == before.replace(b"1", b"2")


@pytest.mark.parametrize("files", [{}, {LOCAL: b""}, {LOCAL: b"# ours\n"}])
def test_an_entry_without_checksums_is_still_undone(installed, files):
    root = installed(files)
    before = contents(root.parent)
    undo(as_the_first_release_kept_it(edit(root, A="2")))
    assert contents(root.parent) == before


@needs_links
@pytest.mark.parametrize("old", [False, True])
def test_a_file_made_through_a_link_is_removed_and_the_link_stays(installed, tmp_path, old):
    root, target = installed({}), tmp_path / LOCAL
    link = root.parent / LOCAL
    link.symlink_to(target)
    entry = edit(root, A="2")
    assert target.read_bytes() == b"A = 2\n"
    undo(replace(as_the_first_release_kept_it(entry), files=[str(link)]) if old else entry)
    assert (link.is_symlink(), target.exists()) == (True, False)


@needs_links
def test_a_removed_link_and_a_removed_private_file_come_back_as_they_were(installed, write):
    root = installed({"config.d/20-private": "B = 1\n"})
    private, link = root.parent / "config.d/20-private", root.parent / "config.d/10-shared"
    private.chmod(0o600)
    link.symlink_to(write({"site": "A = 1\n"}, "shared") / "site")
    changes = [Change("remove-file", path.name, origin=Origin(str(path), 1)) for path in (link, private)]
    entry = apply(make_plan(site_at(root), changes), "Remove both").entry
    assert list(private.parent.iterdir()) == []
    undo(entry)
    assert (link.is_symlink(), link.read_text(), private.stat().st_mode & 0o777) == (True, "A = 1\n", 0o600)
