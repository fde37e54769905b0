"""Writes the entries of a job's event log, and opens the logs of real pools."""

import tarfile
from datetime import datetime, timedelta
from pathlib import Path

START = datetime(2026, 5, 6, 10)
LAB = Path(__file__).with_name("lab.tar.gz")  # what users' folders held after faults were made on HTCondor 23 and 25
USAGE = [
    f"\tUsr 0 00:00:00, Sys 0 00:00:00  -  {run} {side} Usage"
    for run in ("Run", "Total")
    for side in ("Remote", "Local")
]
BYTES = [f"0  -  {run} Bytes {way} By Job" for run in ("Run", "Total") for way in ("Sent", "Received")]


def entry(number, job, at, text, *body):
    cluster, process = map(int, job.split("."))
    header = f"{number:03} ({cluster:03}.{process:03}.000) {START + timedelta(seconds=at):%Y-%m-%d %H:%M:%S} {text}\n"
    return header + "".join(f"\t{line}\n" for line in body) + "...\n"


def address(name):
    return f"<192.0.2.{sum(name.encode()) % 250}:9618?alias={name}.example.org&sock=x>"


def submitted(job, at=0, on="ap1", node=None):
    return entry(0, job, at, f"Job submitted from host: {address(on)}", *([f"DAG Node: {node}"] if node else []))


def started(job, at=10, on="wn1"):
    return entry(1, job, at, f"Job executing on host: {address(on)}")


def ended(job, at=20, code=0, signal=None, memory=(5, 128)):
    how = f"(0) Abnormal termination (signal {signal})" if signal else f"(1) Normal termination (return value {code})"
    resources = ["Partitionable Resources :    Usage  Request Allocated", "   Memory (MB)          : {0:8} {1:8} {1:9}"]
    core = ["(0) No core file"] if signal else []
    return entry(
        5, job, at, "Job terminated.", how, *core, *USAGE, *BYTES, *(line.format(*memory) for line in resources)
    )


def evicted(job, at=15):
    return entry(4, job, at, "Job was evicted.", "(0) CPU times", *USAGE[:2], *BYTES[:2])


def held(job, at=20, reason="The widget is stuck"):
    return entry(12, job, at, "Job was held.", reason, "Code 99 Subcode 0")


def released(job, at=30):
    return entry(13, job, at, "Job was released.", "via condor_release (by user ann)")


def removed(job, at=40):
    return entry(9, job, at, "Job was aborted.", "via condor_rm (by user ann)")


def life(job, at=0, on="wn1", schedd="ap1", node=None, **end):
    return submitted(job, at, schedd, node) + started(job, at + 10, on) + ended(job, at + 20, **end)


def unpack_lab(folder):
    with tarfile.open(LAB) as archive:
        archive.extractall(folder, filter="data")
    return folder
