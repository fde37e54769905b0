"""Times each step of making a redacted zip: python -m tests.bench.redaction [MEGABYTES]"""

import os
import random
import re
import sys
import tempfile
import time
import zipfile
from collections import Counter
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path

import psutil

from condor_doctor import Investigation
from condor_doctor.report.draft import Choices, Draft


def write_logs(folder, size):
    """An example's daemon logs over and over, each time with other machines, users, ports and process ids."""
    chance = random.Random(1)
    with zipfile.ZipFile(str(files("condor_doctor_resources") / "examples/firewall.zip")) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist() if name.endswith("Log")}
    for name in texts:
        (folder / name).parent.mkdir(exist_ok=True)
    for turn in range(size // sum(map(len, texts.values()))):
        node, user = chance.randrange(2000), chance.randrange(200)
        hour = f"{datetime(2026, 1, 1) + timedelta(hours=turn):%m/%d/%y %H}"
        numbers = cache(lambda _: str(chance.randrange(10000, 65000)))
        for name, text in texts.items():
            pieces = re.split(r"(?<!\d)(\d{5})(?!\d)", text.replace("12/25/26 08", hour))
            pieces[1::2] = map(numbers, pieces[1::2])
            text = "".join(pieces)
            text = text.replace("exec1", f"node{node}").replace("alice", f"person{user}")
            with (folder / name).open("a", encoding="utf-8") as stream:
                stream.write(text.replace("10.20.0.21", f"10.20.{node // 250 + 1}.{node % 250 + 1}"))


def main(megabytes):
    seconds, peak, last = Counter(), 0, 0.0

    def progress(share, doing):
        nonlocal peak, last
        seconds[doing] += time.process_time() - last
        peak, last = max(peak, psutil.Process().memory_info().rss), time.process_time()

    with tempfile.TemporaryDirectory() as home, Investigation() as investigation:
        os.environ["CONDOR_DOCTOR_HOME"] = home
        (logs := Path(home, "logs")).mkdir()
        write_logs(logs, megabytes * 10**6)
        investigation.add([logs])
        before, last = psutil.Process().memory_info().rss, time.process_time()
        with Draft(investigation.state) as draft:
            draft.write(Path(home, "help.zip"), Choices(), progress)
    for doing, spent in seconds.items():
        print(f"{doing:20} {spent:6.1f} s of processor time")
    print(f"{megabytes} MB in {seconds.total():.1f} s, with {(peak - before) / 1e6:.0f} MB more memory")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
