"""Measures a long watch: `python -m tests.bench.watch_long full|days|days-window [MEGABYTES]`."""

import json
import multiprocessing
import os
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.bench import inputs
from tests.bench.screen import spin
from tests.bench.watch import FAULT, ROTATE_AT, command, cpu_seconds, has_finding, window_on

RATE = 14e6  # bytes a second, for days
SLICES = 100  # in which a round of 200 jobs is written beside the full history, ten a second
TRIES = 5
SCHEDD = next(name for name in inputs.recorded() if name.endswith("/SchedLog"))


@contextmanager
def pool_folder(size):
    with tempfile.TemporaryDirectory() as name:
        inputs.debug_logs(Path(name), size)
        yield Path(name)


def append(path, text):
    with path.open("ab") as log:
        log.write(text)


def write_fault(folder):
    with (folder / SCHEDD).open("rb") as log:
        log.seek(-4000, os.SEEK_END)
        stamp = next(line[:18] for line in reversed(log.readlines()) if line[2:3] == b"/")
    append(folder / SCHEDD, stamp + FAULT.encode() + b"\n")


@contextmanager
def pool_at_work(folder, turn):
    """Afterwards the logs are as they were."""
    lines = {name: text.splitlines(keepends=True) for name, text in inputs.round_of(turn).items()}
    sizes, stop = {name: (folder / name).stat().st_size for name in lines}, threading.Event()

    def write():
        for number in range(SLICES):
            if stop.wait(0.1):
                return
            for name, own in lines.items():
                append(folder / name, b"".join(own[len(own) * number // SLICES : len(own) * (number + 1) // SLICES]))

    writer = threading.Thread(target=write)
    writer.start()
    try:
        yield
    finally:
        stop.set()
        writer.join()
        for name, size in sizes.items():
            os.truncate(folder / name, size)


def full(megabytes=250):
    turn, in_terminal, in_window = inputs.rounds_in(megabytes * 1e6), [], []
    with pool_folder(megabytes * 1e6) as folder:
        for number in range(TRIES):
            wait = 2 + number * 0.33  # meets the polls and the diagnoses at different phases
            with command(folder) as process, pool_at_work(folder, turn):
                time.sleep(wait)
                began = time.monotonic()
                write_fault(folder)
                while not any(
                    f["cause"] == "host.disk-full" for f in json.loads(process.stdout.readline())["findings"]
                ):
                    pass
                in_terminal.append(time.monotonic() - began)
            with window_on(folder) as window, pool_at_work(folder, turn):
                spin(wait)
                write_fault(folder)
                in_window.append(spin(60, lambda: has_finding(window)))
    for name, delays in (("watch --json", in_terminal), ("window", in_window)):
        middle, most = statistics.median(delays), max(delays)
        print(f"write to finding, {megabytes} MB kept, {name}: median {middle:.2f} s, most {most:.2f} s")


def write_days(folder, size):
    began, turns = time.monotonic(), inputs.rounds_in(size)
    for turn in range(1, turns):
        time.sleep(max(began + turn / turns * size / RATE - time.monotonic(), 0))
        for name, text in inputs.round_of(turn).items():
            if (folder / name).stat().st_size > ROTATE_AT and "Log" in name:
                (folder / name).replace(folder / f"{name}.old")
            append(folder / name, text)
        if turn % 100 == 1:
            write_fault(folder)


def follow_memory(name, process, folder, megabytes, wait):
    writer = multiprocessing.get_context("spawn").Process(target=write_days, args=(folder, megabytes * 1e6))
    writer.start()
    sizes, before = [], cpu_seconds(process)
    while writer.is_alive():
        wait(0.25)
        sizes.append(process.memory_info().rss / 1e6)
    peaks = [max(sizes[len(sizes) * part // 8 : len(sizes) * (part + 1) // 8]) for part in range(8)]
    print(f"{megabytes} MB written, {name}: most memory in each eighth {', '.join(f'{p:.0f}' for p in peaks)} MB")
    print(f"  {cpu_seconds(process) - before:.0f} s of processor time")


def days(megabytes=2000):
    with pool_folder(0) as folder, command(folder) as process:
        threading.Thread(target=process.stdout.read, daemon=True).start()
        follow_memory("watch --json", psutil.Process(process.pid), folder, megabytes, time.sleep)


def days_window(megabytes=2000):
    with pool_folder(0) as folder, window_on(folder):
        follow_memory("window", psutil.Process(), folder, megabytes, spin)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CONDOR_DOCTOR_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        {"full": full, "days": days, "days-window": days_window}[sys.argv[1]](*map(int, sys.argv[2:]))
