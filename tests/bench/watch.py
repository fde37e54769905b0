"""Measures watching: `python -m tests.bench.watch [delay|idle|flood]... [--seconds N]`. See docs/watching.md."""

import argparse
import json
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from importlib.resources import files
from itertools import cycle, islice, pairwise
from pathlib import Path

import psutil

from tests.bench.screen import shown_window, spin

RATE = 20_000  # lines a second
ROTATE_AT = 10 << 20  # HTCondor's default
BUSY_LOGS = ["SchedLog", "ShadowLog", "StartLog", "NegotiatorLog"]
FAULT = "ERROR: failed to write to /var/lib/condor/spool/job_queue.log, errno = 28 (No space left on device)"


def stamp():
    return time.strftime("%m/%d/%y %H:%M:%S ")


def real_messages(name):
    """What a healthy pool's daemon wrote, less the time stamps."""
    with zipfile.ZipFile(str(files("condor_doctor_resources") / "examples" / "healthy.zip")) as archive:
        text = archive.read(next(member for member in archive.namelist() if member.endswith(name))).decode()
    messages = re.findall(r"(?m)^\d\d/\d\d/\d\d \d\d:\d\d:\d\d (.*\n)", text)
    return [message for message in messages if "STARTING UP" not in message and "EXITING" not in message]


@contextmanager
def log_folder(count):
    with tempfile.TemporaryDirectory() as name:
        slots = [f"StarterLog.slot{number}" for number in range(1, count - len(BUSY_LOGS) + 1)]
        for file in BUSY_LOGS + slots:
            messages = real_messages(file if file in BUSY_LOGS else "StartLog")
            Path(name, file).write_text("".join(f"{stamp()}{message}" for message in [f"{file}\n", *messages]))
        yield Path(name)


@contextmanager
def command(folder):
    main = "from condor_doctor.cli.main import main; main()"
    arguments = [sys.executable, "-c", main, "watch", "--json", str(folder)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            process.stdout.readline()
            yield process
        finally:
            process.terminate()


@contextmanager
def window_on(folder):
    with shown_window() as window:
        window.features["watching"].start(folder)
        spin(600, lambda: not window.busy)
        yield window


def write_fault(folder):
    with (folder / "SchedLog").open("a") as log:
        log.write(f"{stamp()}{FAULT}\n")


def has_finding(window):
    return any(f.cause == "host.disk-full" for f in window.workbench.scene.state.analysis.diagnosis.findings)


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def delay(_seconds):
    in_terminal, in_window = [], []
    for number in range(3):
        wait = 1.5 + number * 0.08  # meets the poll at different phases
        with log_folder(200) as folder, command(folder) as process:
            time.sleep(wait)
            began = time.monotonic()
            write_fault(folder)
            while not any(f["cause"] == "host.disk-full" for f in json.loads(process.stdout.readline())["findings"]):
                pass
            in_terminal.append(time.monotonic() - began)
        with log_folder(200) as folder, window_on(folder) as window:
            spin(wait)
            write_fault(folder)
            in_window.append(spin(60, lambda: has_finding(window)))
    for name, delays in (("watch --json", in_terminal), ("window", in_window)):
        print(
            f"write to finding, 200 files, {name}: median {statistics.median(delays):.2f} s, most {max(delays):.2f} s"
        )


def idle(seconds):
    def report(name, process, wait):
        wait(5)
        before = cpu_seconds(process)
        wait(seconds)
        print(f"idle, 200 files, {name}: {(cpu_seconds(process) - before) / seconds:.1%} of a core")

    with log_folder(200) as folder:
        with command(folder) as process:
            report("watch --json", psutil.Process(process.pid), time.sleep)
        with window_on(folder):
            report("window", psutil.Process(), spin)


def write_flood(folder, seconds, written):
    messages = {name: cycle(real_messages(name)) for name in BUSY_LOGS}
    began, each = time.monotonic(), RATE // 50 // len(BUSY_LOGS)
    for tick in range(int(seconds * 50)):
        time.sleep(max(began + tick / 50 - time.monotonic(), 0))
        for name, source in messages.items():
            with (folder / name).open("a") as log:
                log.write(stamp().join(["", *islice(source, each)]))
                full = log.tell() > ROTATE_AT
            if full:
                (folder / name).replace(folder / f"{name}.old")
            written.value += each


def flood(seconds):
    from PySide6.QtCore import Qt, QTimer

    context = multiprocessing.get_context("spawn")
    written, lags, beats, me = context.Value("q", 0), [], [], psutil.Process()
    with log_folder(20) as folder, window_on(folder) as window:
        view, longest = window.results.log.lines, {}

        def shown():
            """Counts the lines of sources that the bound has since dropped, too."""
            longest.update({log.source.id: len(log) for log in view.list.pool.logs})
            return sum(longest.values())

        def beat():
            beats.append(time.monotonic())
            lags.append((written.value - (shown() - first)) / RATE)

        first, before = shown(), cpu_seconds(me)
        writer = context.Process(target=write_flood, args=(folder, seconds, written))
        writer.start()
        pulse = QTimer(interval=20, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(beat)
        pulse.start()
        took = spin(seconds * 3, lambda: not writer.is_alive())
        pulse.stop()
        load = (cpu_seconds(me) - before) / took
        write_fault(folder)
        to_finding = spin(120, lambda: has_finding(window))
        spin(120, lambda: shown() - first > written.value)
        pauses, lags = sorted(b - a for a, b in pairwise(beats)), sorted(lags)
        spool = view.list.pool.logs[0].source.path.parent
        print(f"{RATE:,} lines a second for {seconds:g} s: {shown() - first - 1:,} of {written.value:,} lines shown")
        print(f"  behind the writer: median {statistics.median(lags):.2f} s, most {lags[-1]:.2f} s")
        print(
            f"  the window answers: 99% within {pauses[len(pauses) * 99 // 100]:.2f} s, all within {pauses[-1]:.2f} s"
        )
        print(f"  {load:.0%} of a core; write to finding at the end {to_finding:.2f} s")
        megabytes = sum(path.stat().st_size for path in spool.iterdir()) >> 20
        print(f"  memory {me.memory_info().rss >> 20} MB, spool {megabytes} MB")


def main():
    parts = {"delay": delay, "idle": idle, "flood": flood}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--seconds", type=float, default=20, help="how long idle and flood last")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CONDOR_DOCTOR_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        for name in options.parts or parts:
            parts[name](options.seconds)


if __name__ == "__main__":
    main()
