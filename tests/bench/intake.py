"""python -m tests.bench.intake [MEGABYTES]: loads large and hostile inputs, each under a cap on memory and time.

Linux only. Prints the processor time, peak memory and outcome of `Investigation.add`, in one process.
"""

import gzip
import lzma
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.intake.disguises import CONTAINERS, tarred, zipped
from tests.samples import EXAMPLES

MOST_MEMORY, MOST_SECONDS = 2 << 30, 300
LOAD = """
import resource, sys, time
from condor_doctor import InputError, Investigation
with Investigation() as investigation:
    start, read = time.process_time(), []
    try:
        investigation.add([sys.argv[1]], lambda _, doing: doing.startswith("Read") or read.append(time.process_time()))
        pool = investigation.state.pool
        outcome = f"{sum(map(len, pool.logs)):,} lines in {len(pool.logs)} logs"
    except InputError as error:
        outcome = str(error).replace(sys.argv[1], "...")[:110]
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
    end = time.process_time()
    print(f"{end - start:6.1f} s ({[*read, end][0] - start:4.1f} reading) {int(peak) >> 10:5} MB  {outcome}")
"""


def inputs(megabytes):
    """(name, a piece, how often it is repeated)."""
    with zipfile.ZipFile(EXAMPLES / "healthy.zip") as archive:
        node = {name.partition("/")[2]: archive.read(name) for name in archive.namelist() if name.startswith("exec1/")}
    node.pop("", None)
    log = node["StartLog"] * ((1 << 20) // len(node["StartLog"]))
    journal = b"".join(b"Mar 04 09:00:00 node7 htcondor[812]: " + line for line in log.splitlines(keepends=True))
    yield "StartLog", log, (megabytes << 20) // len(log)
    yield "journal.txt", journal, (megabytes << 20) // len(journal)
    pool = {
        f"n{n}/{name}": data.replace(b"exec1", b"n%d" % n).replace(b"10.20.0.21", b"10.20.1.%d" % n)
        for n in range(200)
        for name, data in node.items()
    }
    yield "200-hosts.zip", CONTAINERS["per-host.zip"](pool), 1
    yield "10-GB-of-zeros.gz", gzip.compress(bytes(10 << 20)), 1000
    yield "10-GB-of-lines.xz", lzma.compress(log[: log.index(b"\n") + 1] * 150_000), 1000
    yield "one-line.txt", b"a" * (1 << 20), megabytes
    yield "line-ends.txt", b"\n" * (1 << 20), megabytes
    yield "60000-files.zip", zipped({str(number): b"" for number in range(60_000)}), 1
    yield "60000-files.tgz", tarred({str(number): b"" for number in range(60_000)}, "gz"), 1


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


if __name__ == "__main__":
    for name, piece, times in inputs(int(sys.argv[1]) if sys.argv[1:] else 1024):
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, name)).open("wb") as stream:
                stream.writelines([piece] * times)
            print(f"{name:20}", end="", flush=True)
            subprocess.run([sys.executable, "-c", LOAD, path], preexec_fn=capped, check=False)
