"""Times 10,000 idle jobs in 50 groups against 2,000 slots: `python -m tests.bench.idle FOLDER`. In processor time."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.bench.engine import PROGRAMS
from tests.classad import pools
from tests.pool.lab import alone, unpacked

GROUPS, EACH, SLOTS = 50, 200, 2000


def build(folder):
    """Whole ads, as condor_q -long and condor_status -long print them. Each job has arguments of its own."""
    if folder.exists():
        return
    folder.mkdir(parents=True)
    rng = random.Random(50)
    (folder / "slots.ads").write_text(pools.written(*pools.many_slots(rng, SLOTS)))
    with (folder / "jobs.ads").open("w") as file:
        for cluster in range(1, GROUPS + 1):
            job = pools.some_job(rng, cluster)
            for number in range(EACH):
                own = {"ProcId": number, "Args": f'"{number}"', "GlobalJobId": f'"ap.example.org#{cluster}.{number}#1"'}
                file.write(pools.written(job | own))


def timed(*command):
    """What it prints, and the processor time of all its processes."""
    before = os.times()
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode in (0, 1), done.stderr
    after = os.times()
    return done.stdout, after.children_user + after.children_system - before.children_user - before.children_system


def ours(folder):
    """Gives for each job the machines that have room for it."""
    printed, listing = timed(PROGRAMS / "condor-doctor", "jobs", "--json", folder)
    jobs = json.loads(printed)["jobs"]
    assert len(jobs) == GROUPS * EACH and all(job["why"] and job["match"]["slots"] == SLOTS for job in jobs)
    _, diagnosing = timed(PROGRAMS / "condor-doctor", "diagnose", "--json", folder)
    megabytes = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
    print(f"{len(jobs):,} jobs, {SLOTS:,} slots, {megabytes:.0f} MB: jobs {listing:.1f} s, diagnose {diagnosing:.1f} s")
    free = {job["id"]: re.search(r"fits a free slot on ([\d,]+) machines", job["why"]) for job in jobs}
    return {job: int(found[1].replace(",", "")) if found else 0 for job, found in free.items()}


def theirs(folder, free):
    """condor_q judges each job anew, so it gets only the first of each group. It leaves dynamic slots out."""
    with tempfile.TemporaryDirectory() as name:
        readable = Path(name)
        readable.chmod(0o755)
        shutil.copy(folder / "slots.ads", readable)
        (readable / "jobs.ads").write_text("\n\n".join((folder / "jobs.ads").read_text().split("\n\n")[::EACH]))
        options = ["-better-analyze", "-jobads", readable / "jobs.ads", "-slotads", readable / "slots.ads"]
        printed, seconds = timed(*alone(unpacked("sid"), "condor_q", {"CONDOR_CONFIG": "ONLY_ENV"}), *options)
    found = re.findall(r"(?m)^(\d+)\.(\d+):  Run analysis.*\n.*\n.*\n +(\d+) .*willing to run", printed)
    same = sum(free[f"{int(cluster)}.{int(process)}"] == int(count) for cluster, process, count in found)
    print(f"condor_q -better-analyze, {len(found)} of the jobs: {seconds:.1f} s; the same free machines for {same}")


if __name__ == "__main__":
    build(inputs := Path(sys.argv[1]))
    counts = ours(inputs)
    try:
        theirs(inputs, counts)
    except pytest.skip.Exception as reason:
        print(f"condor_q was not run: {reason}")
