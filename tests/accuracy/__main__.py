"""Diagnoses our own cases, and prints each mistake and a count for each set. Ends with status 1 after a mistake."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from condor_doctor import load_rules
from tests.accuracy.cases import LABELS, SETS, Cases
from tests.accuracy.judging import diagnose, mistakes


def count_wrong(title, names, cases, rules):
    wrong = 0
    for name in names:
        if found := mistakes(diagnose(cases[name], rules), LABELS[name]):
            print(f"{name} ({LABELS[name].story}): {'; '.join(found)}")
            wrong += 1
    print(f"{title}: {len(names) - wrong} of {len(names)} wholly right", flush=True)
    return wrong


parser = argparse.ArgumentParser(prog="python -m tests.accuracy", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"a case, or a set ({', '.join(SETS)}); all by default")
parser.add_argument("--unpack", type=Path, metavar="FOLDER", help="only put the cases' files there")
arguments = parser.parse_args()
if unknown := set(arguments.names) - {*SETS, *LABELS}:
    parser.error(f"no such case or set: {', '.join(sorted(unknown))}")
chosen = {name: list(SETS.get(name, [name])) for name in arguments.names or SETS}
with tempfile.TemporaryDirectory() as scratch:
    cases = Cases(Path(scratch, "cases"))
    if arguments.unpack:
        for names in chosen.values():
            for name in names:
                shutil.copytree(cases[name], arguments.unpack / name, dirs_exist_ok=True)
        sys.exit()
    os.environ["CONDOR_DOCTOR_HOME"] = str(Path(scratch, "home"))  # without the user's own rules
    rules = load_rules()
    sys.exit(1 if sum(count_wrong(title, names, cases, rules) for title, names in chosen.items()) else 0)
