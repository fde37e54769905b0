"""Finds one bad machine of 200 among 200,000 jobs, from an event log alone."""

import json
import random
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import psutil

from tests.bench.engine import PROGRAMS, diagnose, peak_megabytes

MACHINES, JOBS, CLUSTER, BAD = 200, 200_000, 5000, 137
USAGE = "".join(
    f"\t\tUsr 0 00:00:00, Sys 0 00:00:00  -  {what} Usage\n"
    for what in ("Run Remote", "Run Local", "Total Remote", "Total Local")
) + "".join(f"\t0  -  {what} By Job\n" for what in ("Run Bytes Sent", "Run Bytes Received"))


def address(name, number):
    return f"<10.1.0.{number}:9618?addrs=10.1.0.{number}-9618&alias={name}.example.org&noUDP&sock=startd_812_a1b2>"


def write(path):
    """Nine jobs of ten fail on the bad machine, and one in a hundred anywhere. Gives the headline that is true."""
    chance, events, counts = random.Random(1), [], {True: [0, 0], False: [0, 0]}
    for job in range(JOBS):
        node, begin = chance.randrange(MACHINES), 1 + job // 4
        fails = chance.random() < (0.9 if node == BAD else 0.01)
        counts[node == BAD][0] += fails
        counts[node == BAD][1] += 1
        name = f"({100 + job // CLUSTER:03}.{job % CLUSTER:03}.000)"
        events += [
            (job // CLUSTER * CLUSTER // 4, "000", name, f"Job submitted from host: {address('desk', 250)}\n"),
            (begin, "001", name, f"Job executing on host: {address(f'node{node}', node + 1)}\n"),
            (begin + (2 if fails else 600), "005", name, int(fails)),
        ]
    with path.open("w") as log:
        for at, code, name, text in sorted(events, key=lambda event: event[0]):
            if code == "005":
                text = f"Job terminated.\n\t(1) Normal termination (return value {text})\n{USAGE}"
            log.write(f"{code} {name} {datetime(2024, 3, 4) + timedelta(seconds=at)} {text}...\n")
    here, elsewhere = ("{:,} of {:,}".format(*counts[is_bad]) for is_bad in (True, False))
    return f"Jobs fail on node{BAD}.example.org ({here} jobs there, {elsewhere} elsewhere)"


def processor_seconds():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "sweep.log")
    truth, began = write(path), processor_seconds()
    findings = json.loads(subprocess.run(diagnose(path), capture_output=True).stdout)["findings"]
    print(f"odd machine, {path.stat().st_size / 1e6:.0f} MB: {processor_seconds() - began:.1f} s of processor time")
    print(*(f"  {finding['headline']}" for finding in findings), sep="\n")
    peaks = peak_megabytes(*diagnose(path)), peak_megabytes(PROGRAMS / "condor-doctor", "machines", path)
    print("  peak: diagnose {:.0f} MB, machines {:.0f} MB".format(*peaks))
    sys.exit(None if findings[0]["headline"] == truth else f"It should be: {truth}")
