"""Whatever happens at any step of a write, HTCondor finds the old file or the new one."""

import errno
import itertools
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from condor_doctor import InputError
from condor_doctor.config import read_local
from condor_doctor.fixing import history
from condor_doctor.fixing.applying import apply, undo, undoable
from condor_doctor.fixing.writing import NoRights, put
from tests.fixing.helpers import LOCAL, contents, edit, planned

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions and processes")
as_root = pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root")
OLD, NEW = b"# mine\nA = 1\n", b"# mine\nA = 2\n"
_CHANGING = {"open", "write", "flush", "fsync", "mkdir", "replace", "chmod", "chown", "unlink", "rmdir", "setxattr"}


def at_step(number, trouble, work):
    """Run `work`, with `trouble` before its n-th call that may change a file. Gives whether it got that far."""
    calls = itertools.count()
    reached = []

    def watch(frame, event, function):
        changes = event == "c_call" and function.__name__ in _CHANGING and not isinstance(function.__self__, str)
        if changes and frame.f_locals.get("mode") != "rb" and next(calls) == number:
            reached.append(True)
            trouble()

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return bool(reached)


def in_child(work):
    """Gives the exit status; the child cannot come back into the tests."""
    import warnings

    with warnings.catch_warnings(action="ignore"):  # other tests may have left threads, which the child does not use
        child = os.fork()
    if not child:
        status = 70
        try:
            status = work()
        finally:
            os._exit(status or 0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@pytest.fixture
def drop_in(installed):
    """A file in a folder from which HTCondor reads everything, as versions before 7.5.5 do."""
    root = installed({"config.d/10-site": OLD}, "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP =\n")
    return root, root.parent / "config.d" / "10-site"


def check_whole_and_recoverable(root, file):
    seen = file.read_bytes()
    assert seen in (OLD, NEW)
    assert list(map(Path, read_local(root).files)) == [root, file]
    for entry in undoable():
        undo(entry)
    assert file.read_bytes() == OLD
    return seen


@posix
@pytest.mark.parametrize("undoing", [False, True])
def test_a_kill_at_every_step(drop_in, undoing):
    root, file = drop_in
    plan, seen = planned(root, A="2"), set()
    for step in itertools.count():
        entry = apply(plan, "An edit").entry if undoing else None
        work = (lambda entry=entry: undo(entry)) if undoing else (lambda: apply(plan, "An edit"))
        status = in_child(lambda step=step, work=work: at_step(step, lambda: os.kill(os.getpid(), 9), work))
        seen.add(check_whole_and_recoverable(root, file))
        if status != -9:
            break
    assert (status, seen) == (0, {OLD, NEW})
    assert step > 10
    assert os.listdir(file.parent) == [file.name]  # noqa: PTH208


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_full_disk_or_a_read_only_folder_at_every_step(drop_in, code):
    root, file = drop_in
    plan, refusals = planned(root, A="2"), []

    def fail():
        raise OSError(code, os.strerror(code))

    for step in itertools.count():
        reached = True
        try:
            reached = at_step(step, fail, lambda: apply(plan, "An edit"))
            assert file.read_bytes() == NEW
        except InputError as error:
            refusals.append(str(error))
            assert file.read_bytes() == OLD
        check_whole_and_recoverable(root, file)
        if not reached:
            break
    assert any("No backup could be made" in text for text in refusals)
    assert any(str(file) in text for text in refusals)


@posix
def test_a_write_that_really_runs_out_of_room(installed):
    import resource

    root = installed({LOCAL: OLD})
    plan = planned(root, A="2" * 5000)

    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        with suppress(InputError):
            apply(plan, "An edit")
            return 1

    assert in_child(work) == 0
    assert (root.parent / LOCAL).read_bytes() == OLD
    assert history.entries() == []


@posix
@pytest.mark.parametrize("locked", [".", LOCAL])
def test_without_the_rights_the_way_to_get_them_is_named(installed, locked, monkeypatch):
    root = installed({LOCAL: OLD})
    plan = planned(root, A="2")
    (root.parent / locked).chmod(0o555)
    if os.geteuid() == 0:  # root may write anywhere
        monkeypatch.setattr(os, "access", lambda path, mode: bool(Path(path).stat().st_mode & 0o200))
    with pytest.raises(NoRights, match="sudo"):
        apply(plan, "An edit")
    assert (root.parent / LOCAL).read_bytes() == OLD


@posix
def test_a_link_and_the_permissions_stay(installed, tmp_path):
    root, shared = installed({}), tmp_path / "shared.conf"
    shared.write_bytes(OLD)
    shared.chmod(0o640)
    (root.parent / LOCAL).symlink_to(shared)
    entry = edit(root, A="2")
    assert (shared.read_bytes(), shared.stat().st_mode & 0o7777) == (NEW, 0o640)
    undo(entry)
    assert (root.parent / LOCAL).is_symlink()
    assert (shared.read_bytes(), shared.stat().st_mode & 0o7777) == (OLD, 0o640)


@as_root
def test_the_owner_stays(installed):
    root = installed({LOCAL: OLD})
    os.chown(root.parent / LOCAL, 64010, 64011)
    edit(root, A="2")
    now = (root.parent / LOCAL).stat()
    assert (now.st_uid, now.st_gid) == (64010, 64011)


@posix
def test_a_new_file_is_readable_whatever_the_umask(installed):
    root, umask = installed({}), os.umask(0o077)
    try:
        edit(root, A="2")
    finally:
        os.umask(umask)
    assert (root.parent / LOCAL).stat().st_mode & 0o777 == 0o644


@pytest.mark.parametrize("changed", ["config.d/10-site", LOCAL])
def test_a_change_since_the_preview_stops_the_edit(drop_in, changed):
    root, _ = drop_in
    plan = planned(root, A="2")
    (root.parent / changed).write_bytes(b"A = 7\n")
    before = contents(root.parent)
    with pytest.raises(InputError, match="changed since the preview"):
        apply(plan, "An edit")
    assert contents(root.parent) == before
    assert history.entries() == []


@as_root
@pytest.mark.parametrize(("mode", "written"), [(0o644, True), (0o640, False)])
def test_a_group_that_cannot_be_kept_matters_only_if_it_has_rights_of_its_own(tmp_path, monkeypatch, mode, written):
    def refuse(*_):
        raise PermissionError

    (path := tmp_path / "condor_config").write_bytes(b"A = 1\n")
    os.chown(path, -1, 64011)
    path.chmod(mode)
    monkeypatch.setattr(os, "chown", refuse)
    with suppress(NoRights):
        put(path, b"A = 1\n", b"A = 2\n")
    assert (path.read_bytes() == b"A = 2\n") == written
