import errno
import os
import shutil
import sys
import threading
import time

import psutil
import pytest

from condor_doctor import Cancelled, InputError, Investigation
from condor_doctor.common.files import open_shared
from condor_doctor.watch import folder as folder_module
from condor_doctor.watch import store as store_module
from condor_doctor.watch import watch as watch_module
from condor_doctor.watch.watch import Watch
from tests.pool.lab import until
from tests.samples import banner, stamped
from tests.watch.watched import DISK_FULL, append, numbered, texts


def test_a_cited_line_follows_its_file_and_outlives_it(watch, folder):
    log, old = folder / "SchedLog", folder / "SchedLog.old"
    append(log, numbered(0) + stamped(DISK_FULL))
    watched = watch()

    def cited():
        watched.look()
        citation = watched.state.analysis.diagnosis.findings[0].story[0].citation
        assert DISK_FULL.encode() in watched.state.pool.log(citation.source).index.read([citation.row])[0]
        return citation.file, citation.line

    assert cited() == ("SchedLog", 2)
    log.rename(old)
    append(log, numbered(1))
    assert cited() == ("SchedLog.old", 2)
    log.replace(old)
    append(log, numbered(2))
    assert cited() == ("SchedLog.old (no longer on disk)", 2)
    assert watched.gaps == []


def test_logs_that_were_rotated_away_stay_with_their_machine(watch, folder):
    log = folder / "desk4" / "SchedLog"
    log.parent.mkdir()
    append(log, numbered(0))
    watched = watch()
    for number in range(1, 5):
        log.replace(log.with_suffix(".old"))
        append(log, numbered(number))
        watched.watch.poll()
    pool = watched.look()
    assert [(log.host.name, log.host_reason) for log in pool.logs] == [("desk4", pool.logs[-1].host_reason)] * 5


def test_two_rotations_between_polls_lose_nothing_while_the_older_file_exists(watch, folder):
    log = folder / "SchedLog"
    append(log, numbered(1))
    watched = watch()
    for number in (2, 3):
        append(log, numbered(number))
        log.rename(folder / f"SchedLog.20240304T10000{number}")
    append(log, numbered(4))
    assert (watched.numbers(), watched.gaps) == ([1, 2, 3, 4], [])


def test_two_rotations_into_one_name_leave_a_gap(watch, folder):
    log = folder / "SchedLog"
    append(log, numbered(1))
    watched = watch()
    for number in (2, 3):
        append(log, numbered(number))
        log.replace(folder / "SchedLog.old")
    append(log, numbered(4))
    assert (watched.numbers(), watched.gaps) == ([1, 3, 4], ["SchedLog (no longer on disk)"])


def test_a_log_that_is_emptied_and_regrows_past_the_old_end(watch, folder):
    append(folder / "SchedLog", numbered(1))
    watched = watch()
    (folder / "SchedLog").write_text(numbered(2, 3, 4))
    assert watched.numbers() == [1, 2, 3, 4]
    assert len(watched.gaps) == 1


def test_a_copy_that_lacks_the_last_lines_read_is_not_counted_again(watch, folder):
    log = folder / "SchedLog"
    append(log, numbered(1, 2))
    watched = watch()
    shutil.copyfile(log, folder / "SchedLog.1")
    append(log, numbered(3))
    watched.look()
    log.write_text(numbered(4))
    assert (watched.numbers(), watched.gaps) == ([1, 2, 3, 4], [])
    assert len(watched.state.sources) == 2


def test_new_slots_that_begin_alike_are_logs_of_their_own(watch, folder):
    watched = watch()
    for slot in (1, 10):
        append(folder / f"StarterLog.slot{slot}", banner("starter", pid=slot))
        watched.look()
    assert sorted(texts(watched.state.pool)) == ["StarterLog.slot1", "StarterLog.slot10"]


@pytest.mark.parametrize(("patience", "meanwhile"), [(3600, [1]), (0, [1, 2])])
def test_half_a_line_waits_for_its_end_or_is_replaced_by_the_whole(watch, folder, patience, meanwhile):
    watched = watch(patience=patience)
    append(folder / "SchedLog", numbered(1, 25)[:-2])
    assert watched.numbers() == meanwhile
    append(folder / "SchedLog", "5\n")
    assert watched.numbers() == [1, 25]
    assert not watched.state.pool.logs[0].source.cut


def test_a_log_that_was_cut_long_ago_shows_its_last_line_at_once(watch, folder):
    append(folder / "SchedLog", numbered(1, 2)[:-1])
    os.utime(folder / "SchedLog", (1e9, 1e9))
    watched = watch()
    assert len(watched.state.pool.logs[0]) == 2
    assert watched.state.pool.logs[0].source.cut


@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_a_share_that_goes_away_and_comes_back(watch, folder, tmp_path, mount_point_stays):
    append(folder / "SchedLog", numbered(1))
    watched = watch()
    away = folder.rename(tmp_path / "away")
    if mount_point_stays:
        folder.mkdir()
    assert watched.numbers() == [1]
    assert mount_point_stays or str(folder) in watched.watch.troubles[0]
    append(away / "SchedLog", numbered(2))
    shutil.copytree(away, folder, dirs_exist_ok=True)  # with new inodes
    assert (watched.numbers(), watched.gaps, watched.watch.troubles) == ([1, 2], [], [])
    assert [log.source.file for log in watched.state.pool.logs] == ["SchedLog"]


def test_no_log_is_open_between_polls_and_an_open_one_can_be_rotated(watch, folder):
    append(folder / "SchedLog", numbered(1))
    watch().look()
    assert [file for file in psutil.Process().open_files() if str(folder) in file.path] == []
    with open_shared(folder / "SchedLog") as stream:
        append(folder / "SchedLog", numbered(2))
        (folder / "SchedLog").rename(folder / "SchedLog.old")
        assert stream.read().decode() == numbered(1, 2)


def test_a_poll_opens_only_what_changed_and_keeps_the_rest_indexed(watch, folder, monkeypatch):
    for name in ("SchedLog", "MasterLog"):
        append(folder / name, numbered(1))
        os.utime(folder / name, (1e9, 1e9))
    watched, opened = watch(), []
    master = next(item for item in watched.state.sources if item.source.name == "MasterLog")
    monkeypatch.setattr(folder_module, "open_shared", lambda path: opened.append(path.name) or open_shared(path))
    append(folder / "SchedLog", numbered(2))
    assert watched.numbers() == [1, 2]
    assert set(opened) == {"SchedLog"}
    assert master in watched.state.sources


def test_the_oldest_text_goes_but_cited_lines_and_quiet_logs_stay(watch, folder, monkeypatch):
    monkeypatch.setattr(store_module, "_GRACE", -1)
    append(folder / "MasterLog", numbered(0))
    append(folder / "SchedLog", stamped(DISK_FULL))
    watched = watch(text=8000, segment=1000)
    for start in range(1, 2000, 100):
        append(folder / "SchedLog", numbered(*range(start, start + 100)))
        watched.look()
    pool = watched.look()
    spooled = sum(path.stat().st_size for path in pool.logs[0].source.path.parent.iterdir())
    assert 4000 < spooled <= 8000
    assert watched.numbers("MasterLog") == [0]
    assert DISK_FULL in texts(pool)["SchedLog"][0]
    assert watched.gaps == ["SchedLog"]
    last = max(pool.logs, key=lambda log: log.source.id)
    assert (last.header(len(last) - 1).message, last.source.line_number(len(last) - 1)) == (b"line 2000", 2001)


def test_the_number_of_rotated_files_that_are_kept_is_bounded(watch, folder):
    watched = watch(gone=3)
    for number in range(10):
        append(folder / "SchedLog", numbered(number))
        (folder / "SchedLog").replace(folder / "SchedLog.old")
        append(folder / "SchedLog", "")
        watched.look()
    assert watched.numbers() == [6, 7, 8, 9]


def test_a_full_spool_only_delays_lines(watch, folder, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    append(folder / "SchedLog", numbered(1))
    watched = watch()
    append(folder / "SchedLog", numbered(2))
    with monkeypatch.context() as patch:
        patch.setattr(store_module.Store, "append", full)
        assert watched.numbers() == [1]
        assert "No space left" in watched.watch.troubles[0]
    assert (watched.numbers(), watched.watch.troubles) == ([1, 2], [])


def test_secrets_are_never_opened(watch, folder, monkeypatch):
    monkeypatch.setattr(folder_module, "open_shared", None)
    append(folder / ".startd_claim_id.slot1", "secret")
    assert [item.file for item in watch().state.pool.skipped] == [".startd_claim_id.slot1"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
@pytest.mark.parametrize(("mode", "lack"), [(0o311, r"read \(r\)"), (0o600, r"search \(x\) permission on the folder")])
def test_an_unreadable_folder_names_the_missing_permission(investigation, folder, monkeypatch, mode, lack):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    append(folder / "SchedLog", numbered(1))
    folder.chmod(mode)
    with monkeypatch.context() as patch:
        if os.geteuid() == 0:  # root is never refused
            patch.setattr(os, "scandir", refuse)
            patch.setattr(os, "access", lambda path, _: bool(path.stat().st_mode & 0o100))
        with pytest.raises(InputError, match=rf"{lack}.*mode {mode:o}"):
            Watch(investigation).add(folder)
    folder.chmod(0o700)


def test_a_cancelled_start_changes_nothing(investigation, folder):
    def cancel(share, doing):
        raise Cancelled

    append(folder / "SchedLog", numbered(1))
    watching = Watch(investigation)
    with pytest.raises(Cancelled):
        watching.add(folder, cancel)
    assert (investigation.state.sources, watching.folders) == ((), [])


def test_one_log_can_be_watched_alone(investigation, folder):
    for name in ("SchedLog", "SchedLog.old", "MasterLog"):
        append(folder / name, stamped(name))
    Watch(investigation).add(folder / "SchedLog")
    assert [log.source.file for log in investigation.state.pool.logs] == ["SchedLog", "SchedLog.old"]


def test_what_was_watched_can_be_saved(watch, folder, tmp_path, rules):
    append(folder / "SchedLog", numbered(*range(100)))
    watched = watch(segment=1000)
    watched.watch.investigation.save(tmp_path / "kept.cdoctor")
    with Investigation(rules) as reopened:
        reopened.add([tmp_path / "kept.cdoctor"])
        assert texts(reopened.state.pool) == texts(watched.state.pool)
        assert reopened.state.pool.logs[-1].source.first_line > 1


def test_this_computer_brings_its_configuration_again_when_it_changes(investigation, write, monkeypatch):
    root = "LOG = $(CONFIG_ROOT)/log\nLOCAL_CONFIG_DIR = $(CONFIG_ROOT)/parts\n"
    folder = write({"condor_config": root, "parts/10": "NUM_CPUS = 2\n", "log/StartLog": numbered(1)})
    monkeypatch.setenv("CONDOR_CONFIG", str(folder / "condor_config"))
    watching = Watch(investigation)
    watching.add_this_computer()

    def cpus():
        watching.poll()
        watching.update()
        (host,) = investigation.state.pool.hosts
        return host.configuration.lookup("NUM_CPUS").value

    assert cpus() == "2"
    (folder / "parts/20").write_text("NUM_CPUS = 3\n")
    assert cpus() == "3"
    (folder / "parts/20").write_text("NUM_CPUS = 16\n")
    assert cpus() == "16"
    (folder / "parts/20").unlink()
    assert cpus() == "2"
    assert watching.folders == [folder / "log"]


def test_routine_lines_come_in_ahead_of_the_findings_but_a_new_error_does_not_wait(watch, folder):
    append(folder / "SchedLog", numbered(1))
    watched = watch()
    watched.watch._pacing.diagnosed(watched.state.pool, time.monotonic() - 1000, time.monotonic())  # a slow one
    for text, diagnosed in ((numbered(2), False), (stamped(DISK_FULL, at="10:00:03"), True)):
        append(folder / "SchedLog", text)
        watched.watch.poll()
        watched.watch.update()
        assert text.strip() == texts(watched.state.pool)["SchedLog"][-1]
        assert watched.state.diagnosed == diagnosed


def test_a_share_that_hangs_is_named_and_holds_up_no_other_folder(watch, folder, tmp_path, monkeypatch):
    watched, other, answer = watch(), tmp_path / "other", threading.Event()
    other.mkdir()
    watched.watch.add(other)
    monkeypatch.setattr(watch_module, "_HANGING", 0.5)
    monkeypatch.setattr(watched.watch._places[0].follower, "poll", lambda progress: answer.wait(120))
    with watched.watch as watching:
        watching.start()
        append(other / "SchedLog", numbered(1))
        until(lambda: watching.update() or texts(watched.state.pool), "the other folder's line")
        until(lambda: f"{folder} does not answer." in watching.troubles, "the complaint")
        answer.set()


def test_a_file_that_is_rewritten_is_taken_in_again(watch, folder):
    (folder / "out.txt").write_text("ERROR: first\n", "utf-16")
    watched = watch()
    (folder / "out.txt").write_text("ERROR: second one\n", "utf-16")
    until(lambda: texts(watched.look()) == {"out.txt": ["ERROR: second one"]}, "the new text")
