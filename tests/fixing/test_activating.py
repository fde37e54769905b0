"""What the user is told to type on Windows, once an edit is made or cannot be."""

import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from condor_doctor import InputError
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing import activating


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    monkeypatch.setattr(activating, "sys", SimpleNamespace(platform="win32", executable="python"))
    monkeypatch.setattr(activating, "_is_installed", lambda root: True)


def test_the_restart_is_shown_one_command_a_line():
    assert activating.activation(Path("condor_config"), True).shown == "net stop condor\nnet start condor"


def test_a_refused_reconfiguration_offers_the_restart_of_the_service(monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=1, stdout="Can't send"))
    with pytest.raises(InputError, match=r"ALLOW_ADMINISTRATOR.*net stop condor.*net start condor"):
        activating.Activation(Path("condor_config"), False, (("condor_reconfig",),)).run()


def test_a_macro_is_never_handed_to_powershell_which_would_empty_it():
    root = Path("condor_config")
    assert activating.elevated_edit(root, (Change("set", "A", "b"),)).endswith("--set A=b --apply")
    assert activating.elevated_edit(root, (Change("set", "A", "$(A), b"),)) is None
    assert activating.elevated(["fix", "--set", "A=$(A), b"]).endswith("not in PowerShell)")
