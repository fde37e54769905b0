"""Times whole `condor-doctor diagnose` processes, beside lnav."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

PROGRAMS = Path(sys.executable).parent
EXAMPLE = Path(__file__).parents[2] / "resources" / "examples" / "firewall.zip"


def seconds(*commands, runs=3):
    """The best time of each. They take turns, since the speed of a shared machine drifts."""

    def once(command):
        began = time.perf_counter()
        status = subprocess.run(command, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL).returncode
        assert status in (0, 1), command
        return time.perf_counter() - began

    return [min(times) for times in zip(*(list(map(once, commands)) for _ in range(runs)), strict=True)]


def peak_megabytes(*command):
    """Of the process and its workers together, with shared pages counted once where the system can tell."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [member.memory_full_info() for member in [process, *process.children(recursive=True)]]
            peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in family))
        time.sleep(0.02)
    return peak / 1e6


def diagnose(path):
    return PROGRAMS / "condor-doctor", "diagnose", "--json", path


def beside_lnav(title, folder):
    logs = [path for path in folder.rglob("*") if path.is_file() and "log" in path.name.lower()]
    lnav = [("lnav", "-n", "-c", ";select count(*) from all_logs", *logs)] if shutil.which("lnav") else []
    ours, *others = seconds(diagnose(folder), *lnav)
    print(f"{title}, {sum(path.stat().st_size for path in logs) / 1e6:.0f} MB: diagnose {ours:.2f} s", end="")
    for theirs in others:
        print(f", lnav {theirs:.2f} s: {theirs / ours:.2f} times as fast", end="")
    print(f"; peak {peak_megabytes(*diagnose(folder)):.0f} MB")
    return ours


def debug(inputs):
    large, (small,) = beside_lnav("debug logs", inputs / "debug-1000"), seconds(diagnose(inputs / "debug-100"))
    print(f"a tenth of them: {small:.2f} s; ten times the input takes {large / small:.1f} times as long")


def flood(inputs):
    beside_lnav("flood", inputs / "flood")


def hosts(inputs):
    with tempfile.TemporaryDirectory() as scratch:
        unzipping = "unzip", "-qo", inputs / "hosts.zip", "-d", scratch
        unzip, few, many = seconds(unzipping, diagnose(inputs / "few"), diagnose(inputs / "hosts.zip"), runs=5)
    print(f"200 hosts: {many:.2f} s; unzip {unzip:.2f} s, as ten files {few:.2f} s: {many / (unzip + few):.2f} times")


def small(_inputs):
    ours, floor = seconds(diagnose(EXAMPLE), (sys.executable, "-c", "import numpy"), runs=7)
    print(f"small case: diagnose {ours:.2f} s, import numpy {floor:.2f} s: {ours / floor:.1f} times")
