"""The benchmark: `python -m tests.bench [PART]...`. docs/speed.md has the method and the figures."""

import argparse
import os
from pathlib import Path

from tests.bench import engine, inputs

PARTS = {part.__name__: part for part in (engine.debug, engine.flood, engine.hosts, engine.small)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--inputs", type=Path, default=Path("build/bench"), help="where 2 GB of inputs are built and kept")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
os.environ["CONDOR_DOCTOR_HOME"] = str(arguments.inputs / "home")
inputs.build(arguments.inputs)
for name in arguments.parts or PARTS:
    PARTS[name](arguments.inputs)
