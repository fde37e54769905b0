"""The benchmark: `python -m tests.bench [PART]...`. docs/speed.md has the method and the figures."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from tests.bench import engine, inputs
from tests.bench.screen import on_screen


def apart(module, *arguments, on=None, window=True):
    """A part in a process of its own, so that no other part's memory or caches count. `on` names its input."""

    def run(folder):
        command = ["-m", f"tests.bench.{module}", *arguments, *([folder / on] if on else [])]
        subprocess.run(on_screen(*command) if window else [sys.executable, *command], check=True)

    return run


PARTS = {part.__name__: part for part in (engine.debug, engine.flood, engine.hosts, engine.small)} | {
    "window": apart("window", "large", on="debug-1000"),
    "window-hosts": apart("window", "many", on="hosts.zip"),
    "window-start": apart("window", "start"),
    "watch-delay": apart("watch", "delay"),
    "watch-idle": apart("watch", "idle"),
    "watch-flood": apart("watch", "flood"),
    "watch-full": apart("watch_long", "full"),
    "watch-days": apart("watch_long", "days", window=False),
    "watch-days-window": apart("watch_long", "days-window"),
    "jobs": apart("jobs", on="jobs"),
    "odd-machine": apart("odd_machine", window=False),
    "idle": apart("idle", on="idle", window=False),
    "pool-building": apart("pool_building", window=False),
    "redaction": apart("redaction", window=False),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--inputs", type=Path, default=Path("build/bench"), help="where 2 GB of inputs are built and kept")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
os.environ["CONDOR_DOCTOR_HOME"] = str(arguments.inputs / "home")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled, as numpy and pyqtgraph are
sys.stdout.reconfigure(line_buffering=True)
inputs.build(arguments.inputs)
for name in arguments.parts or PARTS:
    PARTS[name](arguments.inputs)
