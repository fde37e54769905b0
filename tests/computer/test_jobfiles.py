"""The files of troubled jobs, as `collect` and the shell collector gather them. Both must keep the same guards."""

import os
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from condor_doctor.common.progress import unreported
from condor_doctor.computer.collect import collect
from condor_doctor.computer.scripts import save_collector
from tests.computer.test_asking import CLAIM, KEY, NO_COLLECTOR, causes
from tests.computer.tools import held, job, unix

pytestmark = unix
EVENT = "000 (007.000.000) 2024-05-06 14:00:00 Job submitted from host: <10.1.0.4:9618>\n...\n"


@pytest.fixture
def work(tmp_path):
    (folder := tmp_path.resolve() / "work").mkdir()
    return folder


def run_script(tools, folder, *options):
    tools.does(
        "condor_config_val",
        f'case $1 in DAEMON_LIST) echo MASTER, SCHEDD ;; LOG) echo "{tools.computer.log}" ;; *) exit 1 ;; esac',
    )
    (uname := tools.computer.folder / "sbin" / "uname").write_text("#!/bin/sh\necho desk4.example.org\n")
    uname.chmod(0o755)
    save_collector(folder / "a.sh")
    path = {"PATH": f"{tools.computer.folder / 'sbin'}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", "a.sh", *options], cwd=folder, env=os.environ | path, capture_output=True, text=True, check=True
    )
    assert done.stderr == ""
    return next(folder.glob("condor-*.tar.gz")), done.stdout


@pytest.fixture(params=["program", "script"])
def gather(request, tools, tmp_path, rules):
    """Gives the files by their last name, and what was said of those left out. Its `made` is the archive."""

    def gathered():
        if request.param == "script":
            gathered.made, said = run_script(tools, tmp_path)
            with tarfile.open(gathered.made) as archive:
                files = {item.name: archive.extractfile(item).read() for item in archive if item.isfile()}
        else:
            gathered.made = tmp_path / "a.zip"
            said = "\n".join(
                collect(tools.computer.site, gathered.made, rules.files, unreported, ask_pool=True).remarks()
            )
            with zipfile.ZipFile(gathered.made) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
        gathered.all = b"".join(files.values())
        return {Path(name).name: data.decode() for name, data in files.items() if "/jobs/" in name}, said

    return gathered


def test_troubled_jobs_files_come_masked_and_healthy_ones_stay(tools, work, gather, investigation):
    for name in ("held.err", "failed.err", "killed.err", "idle.err", "running.err", "done.err"):
        (work / name).write_text("DB_PASSWORD=plum\n")
    (work / "my jobs.log").write_text(EVENT)
    own = {
        "Iwd": str(work),
        "UserLog": str(work / "my jobs.log"),
        "Environment": "A=plum",
        "Args": "plum",
        "ClaimId": CLAIM,
    }
    queue = [held("7.0", Err="held.err", **own), job("8.0", 1, Err="../work/idle.err", **own)]
    queue += [job("8.1", 1, Err="not-yet.err", **own), job("9.0", 2, Err="running.err", **own)]
    tools.prints("condor_q", "".join(queue))
    history = [job("4.0", 4, ExitCode=0, Err="done.err", **own), job("5.0", 4, ExitCode=3, Err="failed.err", **own)]
    tools.prints("condor_history", "".join([*history, job("6.0", 4, ExitBySignal=True, Err="killed.err", **own)]))
    files, said = gather()
    assert set(files) == {"held.err", "failed.err", "killed.err", "idle.err", "my_jobs.log"} and "Left out" not in said
    assert b"plum" not in gather.all and KEY.encode() not in gather.all
    investigation.add([gather.made])
    assert "job.input-missing" in causes(investigation) and len(investigation.state.pool.hosts) == 1


def test_only_regular_files_are_read(tools, work, gather):
    (work / "real").mkdir()
    (work / "real" / "a.err").write_text("behind a link\n")
    (work / "link.err").symlink_to(work / "real" / "a.err")
    os.mkfifo(work / "pipe.err")
    (work / "host.key").write_text("plum\n")
    (work / "notes.txt").write_text("plum\n")
    names = ["link.err", "pipe.err", "real", "/dev/zero", "host.key", "$(touch made).err", "*"]
    queue = [held(f"{n}.0", Iwd=str(work), Err=name) for n, name in enumerate(names, 1)]
    tools.prints("condor_q", "".join([*queue, held("20.0", Iwd=str(work), UserLog="notes.txt")]))
    files, said = gather()
    assert files == {} and b"plum" not in gather.all and not list(work.parent.rglob("made*"))
    assert said.count("not a regular file") == 3
    assert all(why in said for why in ("a link", "a key or password", "not an event log"))


def test_nothing_on_the_network_is_opened(tools, work, gather, monkeypatch):
    (share := work / "share").mkdir()
    (share / "a.err").write_text("plum\n")
    (work / "way").symlink_to(share)
    mounts = [SimpleNamespace(mountpoint=str(share), fstype="nfs4", opts="rw")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    (mount := tools.computer.folder / "sbin" / "mount").write_text(
        f"#!/bin/sh\necho 'f:/x on {share} type nfs4 (rw)'\n"
    )
    mount.chmod(0o755)
    names = ["share/a.err", "../work/./share/a.err", "way/a.err"]
    tools.prints("condor_q", "".join(held(f"{n}.0", Iwd=str(work), Err=name) for n, name in enumerate(names, 1)))
    files, said = gather()
    assert files == {} and said.count("Left out") == 3 and said.count("on the network") >= 2


def test_a_job_cannot_have_anothers_file_collected(tools, work, gather):
    (work / "a.err").write_text("plum\n")
    tools.prints("condor_q", held("7.0", Owner="nobody", Iwd=str(work), Err="a.err"))
    files, said = gather()
    assert files == {} and "belongs to the job's owner" in said


def test_files_are_bounded_in_size_and_number(tools, work, gather):
    (work / "long.err").write_text("a line of the beginning\n" * 40_000 + "the end\n")
    queue = [held("1.0", Iwd=str(work), Err="long.err")]
    for cluster, process in ((cluster, process) for cluster in range(2, 14) for process in range(22)):
        (work / f"{cluster}.{process}.err").write_text("failed\n")
        queue.append(held(f"{cluster}.{process}", Iwd=str(work), Err=f"{cluster}.{process}.err"))
    tools.prints("condor_q", "".join(queue))
    files, _ = gather()
    assert len(files) == 200 and sum(name.startswith("2.") for name in files) == 20
    long = files["long.err"]
    assert 200_000 < len(long) <= 256 << 10 and long.startswith("a line of") and long.endswith("the end\n")


def test_a_jobs_file_never_passes_for_htcondors_own(tools, work, gather, investigation):
    (work / "config").mkdir()
    names = ["condor_config.local", "SchedLog", "config/x"]
    for name in names:
        (work / name).write_text("CONDOR_HOST = elsewhere\n")
    tools.prints("condor_q", "".join(held(f"{n}.0", Iwd=str(work), Err=name) for n, name in enumerate(names, 1)))
    assert len(gather()[0]) == 3
    investigation.add([gather.made])
    kinds = {log.kind.id for log in investigation.state.pool.logs if "/jobs/" in log.source.file}
    assert kinds.isdisjoint({"config", "schedd"})


def test_failures_and_empty_replies_are_evidence(tools, gather, investigation, tmp_path):
    tools.prints("condor_status", "")
    tools.prints("condor_q", job("7.0", 1))
    gather()
    investigation.add([gather.made])
    assert causes(investigation) == ["host.no-execute-machine"]
    investigation.remove([item.source.id for item in investigation.state.sources])
    gather.made.unlink()
    tools.fails("condor_status", NO_COLLECTOR)
    gather()
    investigation.add([gather.made])
    assert "net.collector-unreachable" in causes(investigation)


def test_the_script_can_be_told_not_to_ask(tools, tmp_path):
    run_script(tools, tmp_path, "--no-pool")
    assert {call[0] for call in tools.calls} == {"condor_config_val", "condor_version"}


@pytest.mark.parametrize(("version", "options"), [("7.8.8", "-long"), ("10.0.9", "-allusers -limit 20000 -long")])
def test_the_script_suits_the_version_and_ends_a_tool_that_hangs(tools, tmp_path, version, options):
    (sleep := tools.computer.folder / "sbin" / "sleep").write_text(
        f"#!/bin/sh\n[ $1 = 1 ] && set 0.1\nexec {shutil.which('sleep')} $1\n"  # the script's seconds pass faster
    )
    sleep.chmod(0o755)
    tools.version(version)
    tools.hangs("condor_q")
    made, _ = run_script(tools, tmp_path)
    with tarfile.open(made) as archive:
        report = next(archive.extractfile(item).read() for item in archive if item.name.endswith("pool-report.txt"))
    assert b"condor_q gave no answer within 30 seconds." in report and b"Slots in the pool: 1." in report
    assert ["condor_q", *options.split()] in tools.calls
    assert not psutil.pid_exists(int((tools.folder / "pid").read_text()))
