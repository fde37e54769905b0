"""The code that only Windows runs, against the real system calls and cmd.exe. Wine will do."""

import ctypes
import os
import subprocess
import sys
import uuid

import pytest

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import open_shared
from condor_doctor.computer.locate import locate
from condor_doctor.computer.registry import read_key, read_permissions
from condor_doctor.computer.scripts import save_collector
from condor_doctor.diagnosis.findings import Change, Instruction
from condor_doctor.fixing.exporting import exported, write_export
from condor_doctor.fixing.proposals import Proposal
from condor_doctor.fixing.writing import check_writable, put

winreg = pytest.importorskip("winreg", reason="needs Windows")
UNDER_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


def cmd(script, *arguments, answers="", **environment):
    line = " ".join(f'"{word}"' for word in (script, *arguments))
    options = {"capture_output": True, "text": True, "errors": "replace", "env": os.environ | environment}
    return subprocess.run(f'cmd /s /c "{line}"', input=answers, timeout=300, **options)


@pytest.fixture
def own_key():
    """The name of a key under HKEY_CURRENT_USER, so that no test writes to the machine's registry."""
    name = rf"Software\condor-doctor-test-{uuid.uuid4().hex}"
    winreg.CreateKey(winreg.HKEY_CURRENT_USER, name).Close()
    yield name
    subprocess.run(["reg", "delete", rf"HKCU\{name}", "/f"], capture_output=True, check=True)


def test_the_installation_is_found_through_the_registry(own_key, write, monkeypatch):
    root = write({"condor_config": "START = True\r\n"}) / "condor_config"
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{own_key}\Software\Condor") as key:
        winreg.SetValueEx(key, "CONDOR_CONFIG", 0, winreg.REG_SZ, str(root))
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, own_key) as machine:
        monkeypatch.setattr(winreg, "HKEY_LOCAL_MACHINE", machine)
        found = locate({})
        assert read_key(r"Software\Condor").values == {"CONDOR_CONFIG": str(root)}
        assert (read_key("Software").children, read_key("Absent")) == (["Condor"], ({}, []))
    assert (found.root, found.found_by) == (root, "the registry")


def test_a_log_that_is_being_read_can_be_rotated_and_removed(write):
    log = write({"SchedLog": "one\n"}) / "SchedLog"
    with log.open("rb"), pytest.raises(PermissionError):
        log.rename(log.with_suffix(".old"))
    with open_shared(log) as stream:
        with log.open("ab") as writer:
            writer.write(b"two\n")
        log.rename(log.with_suffix(".old")).unlink()
        assert stream.read() == b"one\ntwo\n"


def test_an_edit_keeps_the_access_list(write):
    file = write({"condor_config": "A = 1\r\n"}) / "condor_config"
    api, descriptor, usual = ctypes.WinDLL("advapi32"), ctypes.c_void_p(), read_permissions(file)
    api.ConvertStringSecurityDescriptorToSecurityDescriptorW("D:P(A;;FA;;;WD)", 1, ctypes.byref(descriptor), None)
    assert api.SetFileSecurityW(str(file), 4, descriptor)
    before = read_permissions(file)
    put(file, b"A = 1\r\n", b"A = 2\r\n")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"A = 2\r\n", [file])
    assert read_permissions(file) == before != usual


def test_a_file_that_is_held_open_or_read_only_is_left_alone(write):
    file = write({"condor_config": "A = 1\r\n"}) / "condor_config"
    with file.open("rb"), pytest.raises(InputError, match="another program has it open"):
        put(file, b"A = 1\r\n", b"A = 2\r\n")
    file.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        check_writable(file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"A = 1\r\n", [file])


def test_only_the_spool_of_a_killed_process_is_cleaned_up(tmp_path):
    code = "from condor_doctor.intake.spool import Spool; import os; kept = Spool(); print(kept.folder, flush=True)"
    command, environment = [sys.executable, "-c"], os.environ | {"TMPDIR": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": environment}
    with subprocess.Popen([*command, f"{code}; input(); os._exit(1)"], **pipes) as holder:
        holder.stdout.readline()
        (held,) = tmp_path.iterdir()
        subprocess.run([*command, code], check=True, **pipes)
        assert list(tmp_path.iterdir()) == [held]
        holder.communicate(b"\n")
    assert held.exists()
    subprocess.run([*command, code], check=True, **pipes)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("before", [b"X = C:\\dir\\", None])
def test_the_batch_file_adds_the_setting_and_takes_it_back(rules, tmp_path, before):
    proposal = Proposal("Title", "desk4", (Change("set", "A", "50% & x"),), platform="windows")
    script, target = tmp_path / "a fix (1)" / "fix.cmd", tmp_path / "my config"
    write_export(script.parent, exported(proposal, proposal.plan(None), rules))
    if UNDER_WINE:  # its fc has no /b
        script.write_bytes(script.read_bytes().replace(b"fc /b ", b"fc "))
    if before:
        target.write_bytes(before)
    applied = cmd(script, "apply", target)
    assert applied.returncode == 0, applied.stdout + applied.stderr
    after = target.read_bytes()
    assert after == (before + b"\r\n\r\n" if before else b"") + b"A = 50% & x\r\n"
    assert "already applied" in cmd(script, "apply", target).stdout
    target.write_bytes(b"# later\r\n")
    assert "nothing was changed" in cmd(script, "undo", target).stdout
    target.write_bytes(after)
    if before:
        (backup,) = script.parent.glob("backup-*/before-1")
        for damage in (lambda: backup.write_bytes(b"X = 2"), backup.unlink):
            damage()
            assert "missing or damaged" in cmd(script, "undo", target).stdout
            assert target.read_bytes() == after
        backup.write_bytes(before)
    assert cmd(script, "undo", target).returncode == 0
    assert (target.read_bytes() if target.exists() else None) == before


def test_a_registry_step_runs_only_after_a_yes_and_is_undone(rules, tmp_path, own_key):
    steps = (Instruction('100% & "more"', rf"reg add HKCU\{own_key} /v KeepAliveTime /t REG_DWORD /d 300000 /f"),)
    script = tmp_path / "out" / "fix.cmd"
    proposal = Proposal("Title", "desk4", (), platform="windows", steps=steps)
    write_export(script.parent, exported(proposal, None, rules))
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, own_key) as key:
        assert '100% & "more"' in cmd(script, "apply", answers="n\n").stdout
        assert winreg.QueryInfoKey(key)[1] == 0
        cmd(script, "apply", answers="y\n")
        assert winreg.QueryValueEx(key, "KeepAliveTime")[0] == 300000
        cmd(script, "undo", answers="y\n")
        assert winreg.QueryInfoKey(key)[1] == 0


def test_undoing_a_registry_step_puts_back_that_value_alone(rules, tmp_path, own_key):
    steps = (Instruction("Set it.", rf'reg add HKCU\{own_key} /v "Keep Alive" /t REG_DWORD /d 300000 /f'),)
    script = tmp_path / "a fix (1)" / "fix.cmd"
    write_export(script.parent, exported(Proposal("Title", "desk4", (), platform="windows", steps=steps), None, rules))
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, own_key, access=winreg.KEY_ALL_ACCESS) as key:
        winreg.SetValueEx(key, "Keep Alive", 0, winreg.REG_DWORD, 7200)
        winreg.SetValueEx(key, "Address", 0, winreg.REG_SZ, "old")
        cmd(script, "apply", answers="y\n")
        assert winreg.QueryValueEx(key, "Keep Alive")[0] == 300000
        winreg.SetValueEx(key, "Address", 0, winreg.REG_SZ, "new")
        cmd(script, "undo", answers="y\n")
        assert [winreg.QueryValueEx(key, name)[0] for name in ("Keep Alive", "Address")] == [7200, "new"]


def test_the_collector_gathers_logs_and_configuration(write, tmp_path):
    files = {"condor_config": "A = 1\r\n", "config/10-site": "B = 2\r\n", "config/host.key": "secret\r\n"}
    home = write(files | {"log/MasterLog": "plain\r\nPASSWORD = secret\r\n"}, "my condor")
    save_collector(tmp_path / "collect.cmd")
    done = cmd(tmp_path / "collect.cmd", tmp_path, CONDOR_CONFIG=str(home / "condor_config"))
    (out,) = tmp_path.glob("condor-*/*")
    assert {"condor_config", "10-site", "MasterLog", "adapters.txt"} <= {file.name for file in out.rglob("*")}
    assert "host.key" in done.stdout and not list(out.rglob("host.key"))
    if not UNDER_WINE:  # its findstr has no /v
        assert (out / "log" / "MasterLog").read_bytes() == b"plain\r\n"
