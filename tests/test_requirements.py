"""Where a library cannot run, the programs say so in a sentence."""

import platform
import shutil
import subprocess
import sys

import pytest

from condor_doctor.common import requirements
from tests.samples import EXAMPLES

LOGS = str(EXAMPLES / "restart-loop")
PROGRAMS = {
    "command line": ("from condor_doctor.cli.main import main; main()", "diagnose", LOGS),
    "window": ("from condor_doctor_gui.app import main; main()", "--screenshot", "never.png", LOGS),
}
needs_qemu = pytest.mark.skipif(
    not shutil.which("qemu-x86_64") or platform.machine() != "x86_64", reason="needs qemu-user on x86-64"
)


def run(folder, code, *arguments, processor=None):
    emulator = ["qemu-x86_64", "-cpu", processor] if processor else []
    command = [*emulator, sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder, check=False)


@needs_qemu
@pytest.mark.parametrize("processor", ["qemu64", "core2duo", "Penryn"])
@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_an_old_processor_is_told_what_is_needed(tmp_path, program, processor):
    done = run(tmp_path, *program, processor=processor)
    assert (done.returncode, "needs SSE4.2" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@needs_qemu
def test_a_program_gets_an_import_error_on_an_old_processor_and_nehalem_will_do(tmp_path):
    code = "from condor_doctor import Pasted"
    assert "ImportError: This processor is too old" in run(tmp_path, code, processor="core2duo").stderr
    assert run(tmp_path, code, processor="Nehalem").returncode == 0


@pytest.mark.parametrize("library", ["hyperscan", "re2", "numpy"])
@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_a_missing_library_is_named(tmp_path, program, library):
    code, *arguments = program
    done = run(tmp_path, f"import sys; sys.modules[{library!r}] = None; {code}", *arguments)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert f"The library {library} cannot be loaded" in done.stderr and "64-bit Python" in done.stderr


def test_a_library_whose_own_part_fails_is_named_and_our_own_fault_is_not_hidden(tmp_path):
    (tmp_path / "hyperscan.py").write_text("raise ImportError('DLL load failed', name='_hs_ext')")
    assert "hyperscan cannot be loaded (DLL load failed)" in run(tmp_path, *PROGRAMS["command line"]).stderr
    assert requirements.library_problem(ImportError("gone", name="condor_doctor.pool")) is None


@pytest.mark.parametrize(
    ("name", "supported"),
    [("win-amd64", True), ("macosx-14.0-arm64", True), ("win32", False), ("win-arm64", False), ("linux-s390x", False)],
)
def test_a_platform_without_wheels_is_named(monkeypatch, name, supported):
    monkeypatch.setattr("sysconfig.get_platform", lambda: name)
    problem = requirements.platform_problem()
    assert problem is None if supported else f"This Python is for {name}" in problem
