import subprocess
import sys

import pytest

from condor_doctor.config import read_local
from condor_doctor.diagnosis.findings import Change, Instruction
from condor_doctor.fixing.exporting import exported, write_export
from condor_doctor.fixing.proposals import Proposal
from tests.fixing.helpers import LOCAL, contents, refusing_hub
from tests.samples import banner, stamped

needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
AWKWARD = 'it\'s $(here) & `there` "too"'


def run(folder, *arguments, answers=""):
    command = ["sh", folder / "fix.sh", *arguments]
    return subprocess.run(command, input=answers, capture_output=True, text=True, cwd=folder.parent, check=False)


@needs_sh
@pytest.mark.parametrize("before", [b"ALLOW_DAEMON = 192.0.2.0/28\nX = C:\\dir\\", None])
def test_the_script_adds_the_setting_and_takes_it_back(doctor, write, installed, tmp_path, before):
    root, out = installed({LOCAL: before} if before else {}), tmp_path / AWKWARD
    was = contents(root.parent)
    assert doctor("fix", write(refusing_hub()), "--export", out).exit_code == 0
    assert "target1=/etc/condor/condor_config.local" in (out / "fix.sh").read_text()
    assert run(out, "apply", root.parent / LOCAL).returncode == 0
    assert read_local(root).lookup("ALLOW_DAEMON").value.endswith(", condor@example.org/192.0.2.31")
    assert "already applied" in run(out, "apply", root.parent / LOCAL).stderr
    assert run(out, "undo").returncode == 0
    assert contents(root.parent) == was


@needs_sh
def test_the_script_mends_only_the_file_that_it_was_made_from(doctor, write, tmp_path):
    broken, out = "# mine\nNUM_CPUS 2\n", tmp_path / "out"
    doctor("fix", write({f"node2/{LOCAL}": broken}), "--export", out)
    real, link = write({"real": broken + "A = 1\n"}, AWKWARD) / "real", tmp_path / "link"
    link.symlink_to(real)
    real.chmod(0o640)
    assert "Nothing was changed" in run(out, "apply", link).stderr
    real.write_text(broken)
    assert run(out, "apply", link).returncode == 0
    assert (real.read_text(), real.stat().st_mode & 0o777, link.is_symlink()) == ("# mine\nNUM_CPUS = 2\n", 0o640, True)
    real.write_text("# later\n")
    assert "nothing was undone" in run(out, "undo").stderr
    assert real.read_text() == "# later\n"


@needs_sh
def test_a_step_runs_only_after_a_yes(rules, tmp_path):
    steps = (Instruction(AWKWARD + "; touch text", "touch 'a b'", "rm 'a b'"), Instruction("Submit file", "a = b"))
    out, made = tmp_path / "out", tmp_path / "a b"
    write_export(out, exported(Proposal("Title", "hub", (), platform="linux", steps=steps), None, rules))
    asked = run(out, "apply")
    assert AWKWARD in asked.stdout
    assert (asked.stdout.count("[y/N]"), list(tmp_path.iterdir())) == (1, [out])
    run(out, "apply", answers="y\n")
    assert made.exists()
    run(out, "undo", answers="y\n")
    assert list(tmp_path.iterdir()) == [out]


def test_windows_gets_a_batch_file_and_a_registry_file(rules):
    command = r'reg add HKLM\SYSTEM\Tcpip /v "Keep Alive" /t REG_DWORD /d 300000 /f'
    steps = (Instruction('100% & "more" > é', command),)
    proposal = Proposal("Title", "desk4", (Change("set", "A", "50% & x"),), platform="windows", steps=steps)
    files = exported(proposal, proposal.plan(None), rules)
    script = files["fix.cmd"].decode("ascii")
    assert set(files) == {"README.txt", "fix.cmd", "step-1.reg", "99-condor-doctor.config"}
    assert files["99-condor-doctor.config"] == b"A = 50% & x\r\n"
    assert '[HKEY_LOCAL_MACHINE\\SYSTEM\\Tcpip]\r\n"Keep Alive"=dword:000493e0' in files["step-1.reg"].decode("utf-16")
    assert 'echo.100%% ^& ^"more^" ^> ?\r\n' in script
    assert "reg export" not in script and script.index("reg query") < script.index(f"\r\n{command}\r\n")
    assert "50%" not in script
    assert script.count("\n") == script.count("\r\n")


def test_a_path_from_the_files_cannot_break_out_of_a_script(doctor, write, tmp_path):
    root = 'RELEASE_DIR = C:\\condor\nLOCAL_CONFIG_FILE = C:\\a"&calc&"\\condor_config.local\n'
    doctor("fix", write({"desk4/condor_config": root, f"desk4/{LOCAL}": "NUM_CPUS 2\n"}), "--export", tmp_path / "out")
    assert 'set "TARGET1=C:\\condor\\condor_config.local"' in (tmp_path / "out" / "fix.cmd").read_text()


@needs_sh
@pytest.mark.parametrize("left", [None, b"", b"A = 7\n"])
def test_the_script_refuses_to_undo_without_a_sound_backup(doctor, tmp_path, left):
    out, target = tmp_path / "out", tmp_path / LOCAL
    target.write_text("A = 1\n")
    doctor("fix", "--set", "A=2", "--export", out)
    run(out, "apply", target)
    (backup,), edited = out.glob("backup-*/before-1"), target.read_bytes()
    backup.unlink() if left is None else backup.write_bytes(left)
    refused = run(out, "undo")
    assert (refused.returncode, f"{backup} is missing or damaged" in refused.stderr) == (1, True)
    assert target.read_bytes() == edited


@needs_sh
def test_the_script_removes_the_file_that_it_made_through_a_link(doctor, tmp_path):
    out, link, target = tmp_path / "out", tmp_path / LOCAL, tmp_path / "site"
    link.symlink_to(target)
    doctor("fix", "--set", "A=2", "--export", out)
    assert (run(out, "apply", link).returncode, target.read_text()) == (0, "A = 2\n")
    assert (run(out, "undo").returncode, link.is_symlink(), target.exists()) == (0, True, False)


def texts(rules, *steps, changes=(), platform=None, restart=False):
    proposal = Proposal("Title", "hub", changes, platform=platform, restart=restart, steps=steps)
    files = exported(proposal, proposal.plan(None) if changes else None, rules)
    return {name: data.decode().replace("\r", "") for name, data in files.items()}


def test_a_command_with_a_blank_is_in_the_readme_and_in_no_script(rules):
    blank = Instruction("Make it.", 'mkdir "FOLDER"', blanks=("FOLDER",))
    whole = Instruction("Look.", "condor_config_val LOG")
    files = texts(rules, blank, whole)
    assert blank.command in files["README.txt"]
    for script in (files["fix.sh"], files["fix.cmd"]):
        assert 'mkdir "FOLDER"' not in script and "in place of FOLDER" in script and whole.command in script
    assert set(texts(rules, blank, Instruction("Add this.", "use FEATURE : GPUs"))) == {"README.txt"}


def test_a_folder_that_the_logs_show_is_in_the_script(doctor, write, tmp_path):
    log = banner("startd") + stamped('ERROR "cannot chdir to dir </srv/condor/log>" at line 9 in file main.cpp')
    doctor("fix", write({"node2/StartLog": log}), "--option", "1", "--export", tmp_path / "out")
    script = (tmp_path / "out" / "fix.sh").read_text()
    assert '"/srv/condor/log"' in script and "FOLDER" not in script


@pytest.mark.parametrize(
    ("steps", "changes", "promise"),
    [
        ([("touch a", None)], (), "The script has no undo."),
        ([("touch a", "rm a")], (), "it takes back the commands.\n"),
        ([("touch a", "rm a"), ("touch b", None)], (), "takes back some of the commands. What other"),
        ([("touch a", None)], (Change("set", "A", "1"),), "takes back the change of the configuration. What other"),
    ],
)
def test_no_undo_is_promised_that_the_script_lacks(rules, steps, changes, promise):
    files = texts(rules, *(Instruction("Do it.", *step) for step in steps), changes=changes)
    assert promise in files["README.txt"] and ("backup of" in files["README.txt"]) == bool(changes)
    for script in (files["fix.sh"], files["fix.cmd"]):
        assert ("has no undo" in script) == ("has no undo" in promise) != ("undo" in script.split("\n")[2])


def test_each_script_has_the_commands_of_its_own_shell_one_a_line(rules):
    steps = (
        Instruction("Look. On Windows, in PowerShell:", "Get-Service condor", shell="powershell"),
        Instruction("On Linux, before HTCondor 8.2:", "service condor status"),
    )
    files = texts(rules, *steps, changes=(Change("set", "A", "1"),), restart=True)
    assert "    net stop condor\n    net start condor\n" in files["README.txt"]
    assert "net stop condor\necho.    net start condor" in files["fix.cmd"] and "for PowerShell" in files["fix.cmd"]
    assert "Get-Service" not in files["fix.cmd"] + files["fix.sh"]
    assert "service condor status" in files["fix.sh"] and "service condor status" not in files["fix.cmd"]
