"""Sets Condor Doctor up in .venv, with nothing but Python, and then runs it.

python packaging/bootstrap.py demo            open the example
python packaging/bootstrap.py test [ARGS]     run the tests, in parallel; ARGS go to pytest
python packaging/bootstrap.py quick [ARGS]    run a quick subset: the engine's basics, and that all rules load
python packaging/bootstrap.py lint            run ruff, mypy and the import contracts
python packaging/bootstrap.py                 only set up
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
LINT = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"]]
QUICK = [
    *("config", "logs", "views", "test_docs.py", "test_stored.py", "test_text.py", "rules/test_builtin.py"),
    *("diagnosis/test_evaluator.py", "diagnosis/test_findings.py", "diagnosis/test_incidents.py"),
    *("fixing/test_plan.py", "fixing/test_undo.py", "intake/test_pastes.py", "intake/test_text.py"),
    *("jobs/test_table.py", "report/test_secrets.py", "watch/test_following.py"),
]
TESTS = {"test": [], "quick": [*(f"tests/{name}" for name in QUICK), "-k", "not test_a_cause_fires"]}


def run(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def as_root(command: list[str]) -> bool:
    """Run a package manager where that needs no password. Otherwise say what to run."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    prefix = [] if root else ["sudo", "-n"]
    if shutil.which(command[0]) and (root or (shutil.which("sudo") and run(*prefix, "true"))):
        if command[0] == "apt-get":
            run(*prefix, "apt-get", "update", "-qq")
        if run(*prefix, "env", "DEBIAN_FRONTEND=noninteractive", *command):
            return True
    print(f"System packages are missing. Install them, then run this again:\n\n  sudo {' '.join(command)}\n")
    return False


def make_venv() -> bool:
    if PYTHON.exists() and subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0:
        return True
    create = (sys.executable, "-m", "venv", "--clear", str(VENV))
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"  # Debian ships it apart
    return run(*create) or (as_root(["apt-get", "install", "-y", package]) and run(*create))


def install(extras: str) -> bool:
    """Does nothing if pyproject.toml is as it was last time."""
    stamp, wanted = VENV / f"installed{extras}", hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return True
    print("Installing into .venv. The first time takes a minute or two.", flush=True)
    if not run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"):
        print(
            "\nThe libraries could not be installed. If pip tried to compile one, it has no ready build for this "
            "Python or system. docs/installing.md says which ones have."
        )
        return False
    stamp.write_text(wanted)
    return True


def main(task: str = "", *arguments: str) -> bool:
    if task not in ("", "demo", "lint", *TESTS):
        sys.exit(__doc__)
    requirements = runpy.run_path(str(ROOT / "condor_doctor" / "common" / "requirements.py"))
    if problem := requirements["platform_problem"]() or requirements["processor_problem"]():
        sys.exit(problem)
    missing = runpy.run_path(str(ROOT / "gui" / "system.py"))["install_command"](x11=task in ("", "demo"))
    if (missing and not as_root(missing)) or not make_venv() or not install("" if task == "demo" else "[dev]"):
        return False
    if task == "demo":
        return run(PROGRAMS / "condor-doctor-gui", "--demo", *arguments)
    if task in TESTS:
        return run(PYTHON, "-m", "pytest", "--numprocesses=auto", *TESTS[task], *arguments)
    results = [run(PROGRAMS / program, *rest) for program, *rest in LINT if task == "lint"]
    return all(results)


if __name__ == "__main__":
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("Condor Doctor needs Python 3.11 or newer.")
    sys.exit(0 if main(*sys.argv[1:]) else 1)
