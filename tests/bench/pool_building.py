"""Times building the pool, which every live update does: python -m tests.bench.pool_building [HOSTS] [LINES]"""

import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from condor_doctor import Investigation
from condor_doctor.pool.pool import Pool
from condor_doctor.views.sources import file_rows
from tests.logs.jobs import job_ends
from tests.samples import banner

DAEMONS = {"MasterLog": "master", "StartLog": "startd"} | {f"StarterLog.slot{slot}": "starter" for slot in range(8)}


def write_pool(folder, hosts, lines):
    """Ten files a host, all in one folder. Every fourth host is in another zone."""
    start = datetime(2024, 5, 18)
    filler = "".join(f"{start + timedelta(seconds=30 * n):%m/%d/%y %H:%M:%S} tick\n" for n in range(lines))
    shadow = ""
    for number in range(hosts):
        address = f"<192.0.2.{number + 1}:9618?alias=node{number}.example.org>"
        ends = job_ends(5, ahead=3600 * (number % 4 == 0), first=10 * number + 1)
        shadow += ends["submit/ShadowLog"].replace("<192.0.2.7:9618>", address)
        for name, daemon in DAEMONS.items():
            jobs = ends["node/StartLog"] * (daemon == "startd")
            text = banner(daemon, address=address, pid=ord(name[-1])) + filler + jobs
            (folder / f"node{number}_{name}").write_text(text)
    (folder / "submit_ShadowLog").write_text(shadow)


def main(hosts=200, lines=5000):
    with tempfile.TemporaryDirectory() as folder, Investigation() as investigation:
        write_pool(Path(folder), hosts, lines)
        investigation.add([folder])
        state = investigation.state
        began = time.process_time()
        pool = Pool(state.sources, state.pool.rules, state.pool.matcher, (), state.corrections)
        built = time.process_time()
        file_rows(state)
        shifted = sum(bool(clock.offset) for clock in pool.clocks.values())
        print(f"{len(pool.hosts)} hosts, {shifted} shifted, {len(pool.logs)} files, {sum(map(len, pool.logs))} lines")
        print(f"CPU seconds: pool {built - began:.2f}, rows of the Sources tab {time.process_time() - built:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
