"""Tries this system's packages in dist/ as a user would, and prints their sizes and start times.

python packaging/smoke.py

On Windows it also installs and uninstalls, unless Condor Doctor is installed there already.
"""

import bz2
import gzip
import json
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from threading import Timer

from smoke_tools import EXAMPLE, PATIENCE, ROOT, expect, run

TABS = {"Timeline", "Jobs", "DAGs", "Machines", "Configuration", "Sources", "Compare"}


def package(pattern: str) -> Path:
    path = max((ROOT / "dist").glob(pattern), key=lambda path: path.stat().st_mtime)
    print(f"       {path.name}: {path.stat().st_size / 1e6:.0f} MB")
    return path


def best_time(*command: str | Path, runs: int = 3) -> str:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        run(*command)
        times.append(time.perf_counter() - began)
    return f"{min(times):.1f} s"


def try_archives(program: Path, folder: Path) -> None:
    """Their modules are imported on first use, where PyInstaller may not see them."""
    folder.mkdir()
    shutil.copy(ROOT / "packaging" / "sample.7z", folder)
    for name, module in {"MasterLog.gz": gzip, "SchedLog.bz2": bz2, "ShadowLog.xz": lzma}.items():
        (folder / name).write_bytes(module.compress(f"03/04/24 10:00:00 This is {name}\n".encode()))
    expect(len(json.loads(run(program, "diagnose", "--json", folder).stdout)["sources"]) == 4, "archives are read")


def try_a_tool(program: Path, folder: Path) -> None:
    folder.mkdir()
    tool, config = folder / "condor_reconfig", folder / "condor_config"
    tool.write_text('#!/bin/sh\nenv >"$0.env"\n')
    tool.chmod(0o755)
    config.write_text(f"SBIN = {folder}\n", "utf-8")
    run(program, "fix", "--set", "START=True", "--config", config, "--apply", "--activate")
    expect("/_internal" not in tool.with_suffix(".env").read_text(), "HTCondor's tools are not given our libraries")


def rotate(log: Path) -> None:
    """As HTCondor does. Windows cannot replace the older file in a moment when that is being read."""
    try:
        log.replace(log.with_suffix(".old"))
    except PermissionError:
        time.sleep(0.5)
        log.replace(log.with_suffix(".old"))


def try_watching(program: Path, folder: Path) -> None:
    """On Windows the rename fails if the watcher holds the log in the usual way."""
    folder.mkdir()
    log = folder / "SchedLog"
    log.write_text("03/04/24 10:00:00 Daemon is idle\n")
    with subprocess.Popen([program, "watch", "--json", folder], stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        giving_up = Timer(PATIENCE, watcher.kill)
        giving_up.start()
        watcher.stdout.readline()
        for second in range(10, 30):
            rotate(log)
            log.write_text(f"03/04/24 10:00:{second} Daemon is idle\n")
            time.sleep(0.1)
        with log.open("a") as stream:
            stream.write('03/04/24 10:01:00 ERROR "select, error # = 10038" at line 9 in file daemon_core.C\n')
        findings = next(filter(None, (json.loads(line)["findings"] for line in watcher.stdout)), None)
        giving_up.cancel()
        watcher.kill()
    expect(findings, "a watched log is rotated 20 times, and a fault after that is found")


def try_editing(program: Path, config: Path) -> None:
    before = b"# pool\r\nSTART = False\r\n"
    config.write_bytes(before)
    run(program, "fix", "--set", "START=True", "--config", config, "--apply")
    expect(run(program, "config", "get", "START", "--config", config).stdout.strip() == "True", "an edit applies")
    run(program, "undo", "--config", config)
    expect(config.read_bytes() == before, "undo restores the bytes")


def unpack_cases(folder: Path) -> None:
    """In p001 one machine lacks a library and fails every job. In p020 jobs match no slot. In p032 a DAG fails."""
    with tarfile.open(ROOT / "tests" / "accuracy" / "pools.tar.xz") as archive:
        wanted = [member for member in archive if member.name.startswith(("p001/", "p020/", "p032/"))]
        archive.extractall(folder, wanted)


def try_commands(program: Path, cases: Path) -> None:
    def listed(command: str, key: str, *arguments: str | Path) -> list[dict[str, object]]:
        return list(json.loads(run(program, command, "--json", *arguments).stdout)[key])

    odd, waiting = cases / "p001", cases / "p020"
    expect(any(job["state"] == "failed" for job in listed("jobs", "jobs", odd)), "failed jobs are listed")
    expect(any(job["match"] for job in listed("jobs", "jobs", waiting)), "idle jobs are matched against slots")
    expect(len(listed("machines", "machines", odd)) == 5, "machines are listed")
    differences = listed("compare", "differences", "node-a2", "node-a1", odd)
    expect("libfftw3" in str(differences[:1]), "two machines are compared")
    expect("libfftw3" in run(program, "rules", "why", "job.software-missing", odd).stdout, "a cause is explained")
    run(program, "report", odd, "-o", cases / "help.zip")
    expect(listed("diagnose", "findings", cases / "help.zip"), "a redacted zip is written, and read again")


def try_tabs(folder: Path, case: Path) -> None:
    built = ROOT / "build" / sys.platform / "work" / "condor-doctor" / ("tour.exe" if os.name == "nt" else "tour")
    pictures = ROOT / "build" / f"{sys.platform}-tabs"
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir()
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    ended_well = run(shutil.copy(built, folder), case, pictures).returncode == 0
    shown = {picture.stem for picture in pictures.iterdir()}
    expect(ended_well and shown >= TABS, f"the tabs open ({', '.join(sorted(shown))}): {pictures.name}")


def try_programs(folder: Path, scratch: Path) -> None:
    program, window = folder / "condor-doctor", folder / "condor-doctor-gui"
    print(f"       unpacked: {sum(file.lstat().st_size for file in folder.rglob('*')) / 1e6:.0f} MB")
    print(f"       the first run, which compiles the rules: {best_time(program, 'diagnose', EXAMPLE, runs=1)}")
    causes = [found["cause"] for found in json.loads(run(program, "diagnose", "--json", EXAMPLE).stdout)["findings"]]
    expect(causes[0] == "net.firewall-blocks-port", f"diagnose takes {best_time(program, 'diagnose', EXAMPLE)}")
    picture = ROOT / "build" / f"{sys.platform}.png"
    showing = window, EXAMPLE, "--screenshot", picture
    expect(run(*showing).returncode == 0, f"the window shows the diagnosis in {best_time(*showing)}: {picture.name}")
    (scratch / "StartLog").write_text("03/04/24 10:00:00 Daemon is idle\n" * 2_000_000)
    large = json.loads(run(program, "diagnose", "--json", scratch / "StartLog").stdout)
    expect(large["sources"][0]["lines"] == 2_000_000, "a large log is read by worker processes")
    expect(
        run(window, scratch / "StartLog", "--screenshot", scratch / "large.png").returncode == 0, "and in the window"
    )
    run(program, "report", EXAMPLE, "-o", scratch / "report.html")
    expect("<svg" in (scratch / "report.html").read_text("utf-8"), "a report is written")
    expect(list(folder.glob("_internal/condor_doctor_docs/*.md")), "the manual is there")
    unpack_cases(scratch / "cases")
    try_commands(program, scratch / "cases")
    try_tabs(folder, scratch / "cases" / "p032")
    try_archives(program, scratch / "archives")
    try_watching(program, scratch / "log")
    try_editing(program, scratch / "condor_config")
    checked = run(program, "check", "--json", "--config", scratch / "condor_config")
    expect(json.loads(checked.stdout), "this computer is checked")
    if sys.platform != "win32":
        try_a_tool(program, scratch / "tools")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="Jürgen Ł ", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        os.environ["CONDOR_DOCTOR_HOME"] = str(scratch / "home")
        shutil.unpack_archive(package("*-portable.zip" if sys.platform == "win32" else "*-linux-*.tar.gz"), scratch)
        try_programs(scratch / "condor-doctor", scratch)
        if sys.platform == "win32":
            from smoke_installer import try_installer

            try_installer(package("*-windows-setup.exe"), scratch)


if __name__ == "__main__":
    main()
