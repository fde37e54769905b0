import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from condor_doctor import Cancelled
from condor_doctor.cli.main import cli
from condor_doctor.computer import collect as collecting
from condor_doctor.computer.collect import collect
from condor_doctor.computer.scripts import save_collector
from condor_doctor.secrets import mask_secrets

KEY = "0123456789abcdef0123456789abcdef"
FETCHLOG = """\
#!/bin/sh
case $1.$2 in
    slow.*) exec sleep 600 ;;
    odd.*) echo "something new" >&2; exit 3 ;;
    node2.MASTER | node2.MASTER.old | node2.STARTER.slot1_2) echo "05/06/24 14:00:00 I am $2" ;;
    node2.STARTD) echo "05/06/24 14:00:00 slot1_2: claim <10.1.0.7:9618>#1715004000#3#KEY" ;;
    node2.*) echo "Couldn't fetch log: server was unable to access it." >&2; exit 1 ;;
    *) echo "Couldn't locate daemon on $1: unknown host $1" >&2; exit 1 ;;
esac
""".replace("KEY", KEY)
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell, or links")


@pytest.fixture
def zipped(computer, rules, tmp_path):
    def run(*hosts, progress=lambda *_: None, **options):
        found = collect(computer.site, tmp_path / "out.zip", rules.files, progress, hosts, **options)
        with zipfile.ZipFile(tmp_path / "out.zip") as archive:
            return found, {name: archive.read(name) for name in archive.namelist()}

    return run


@pytest.fixture
def fetchlog(computer):
    (program := computer.folder / "sbin" / "condor_fetchlog").write_text(FETCHLOG)
    program.chmod(0o755)


def test_the_zip_is_diagnosed_elsewhere_as_one_host(computer, zipped, investigation, tmp_path):
    computer.running.remove("SCHEDD")
    computer.configure("START = False")
    _, files = zipped()
    assert sorted(files) == [
        "desk4/check.txt",
        "desk4/condor/condor_config",
        "desk4/condor/config.d/50-site.config",
        "desk4/log/MasterLog",
    ]
    investigation.add([tmp_path / "out.zip"])
    (host,) = investigation.state.pool.hosts
    assert host.configuration.lookup("START").value == "False"
    assert "daemon.schedd-not-running" in [finding.cause for finding in investigation.diagnosis.findings]


def test_secrets_stay_behind(computer, zipped):
    computer.configure(f"SEC_PASSWORD_FILE = {computer.folder / 'config.d' / '90-shared'}")
    computer.configure(f"A = {KEY}", "90-shared")
    computer.configure(f"B = {KEY}", "host.key")
    (computer.log / ".startd_claim_id.slot1").write_text(KEY)
    (computer.log / "core.1234").write_text(KEY)
    line = "05/06/09 14:00:00 \xe9 claim <10.1.0.7:9618>#1715004000#3#{} ends\r\n"
    (computer.log / "StartLog.old").write_bytes(line.format(KEY).encode("cp1252"))
    (computer.log / "SchedLog").write_bytes(line.format(KEY).encode("utf-16"))
    (computer.log / "ShadowLog").write_text(line.format(KEY) + "a large log\n" * 100_000, "utf-8")
    found, files = zipped()
    assert not any(KEY.encode() in data.replace(b"\0", b"") for data in files.values())
    assert files["desk4/log/StartLog.old"] == line.format("[secret]").encode("cp1252")
    assert files["desk4/log/SchedLog"] == line.format("[secret]").encode("utf-16")
    assert sorted(Path(item.file).name for item in found.left_out) == ["90-shared", "host.key"]


@unix
def test_links_are_not_followed_and_of_a_huge_log_the_end_is_kept(computer, zipped, monkeypatch, tmp_path):
    (tmp_path / "private").write_text(KEY)
    (computer.log / "StartLog").symlink_to(tmp_path / "private")
    (computer.log / "SchedLog").write_text("".join(f"line {n}\n" for n in range(1000)))
    monkeypatch.setattr(collecting, "LONGEST", 1000)
    found, files = zipped()
    assert "desk4/log/StartLog" not in files and len(found.left_out) == 2
    assert files["desk4/log/SchedLog"].startswith(b"line 889\n") and files["desk4/log/SchedLog"].endswith(b"999\n")


@unix
def test_each_host_gives_its_logs_or_a_reason(zipped, fetchlog):
    found, files = zipped("nosuch", "node2", "odd")
    assert found.hosts == {
        "nosuch": "Its name does not resolve.",
        "node2": None,
        "odd": "condor_fetchlog ended with status 3: something new",
    }
    fetched = [name.removeprefix("node2/log/") for name in files if name.startswith("node2")]
    assert fetched == ["MasterLog", "MasterLog.old", "StartLog", "StarterLog.slot1_2"]
    assert KEY.encode() not in files["node2/log/StartLog"]
    assert zipped("slow", time_limit=0.1)[0].hosts == {"slow": "The time limit of 0.1 seconds ran out."}


@unix
def test_cancelling_leaves_the_older_file(zipped, fetchlog, tmp_path):
    def progress(share, doing):
        if "slow" in doing:
            raise Cancelled

    (tmp_path / "out.zip").write_text("older")
    with pytest.raises(Cancelled):
        zipped("slow", progress=progress)
    assert [path.read_text() for path in tmp_path.glob("*out.zip*")] == ["older"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--host", "-pool"], "is not a host's name"),
        (["--host", "node2"], "condor_fetchlog is not installed"),
        (["-o", "nowhere/a.zip"], "its folder does not exist"),
        (["-o", "condor_config"], "ends in .zip, .cmd or .sh"),
        (["-o", "a.sh", "--host", "node2"], "--host needs a zip"),
        (["--config", "nothing"], "no such configuration file"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(computer, tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(cli, ["collect", *arguments])
    assert done.exit_code == 2 and complaint in done.stderr
    assert list(tmp_path.iterdir()) == [computer.folder]


def test_the_command_names_its_zip_and_saves_collectors(computer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in ([], ["-o", "a.cmd"], ["-o", "a.sh"]):
        assert CliRunner().invoke(cli, ["collect", *arguments]).exit_code == 0
    assert len(list(tmp_path.glob("condor-desk4-*.zip"))) == 1
    batch = (tmp_path / "a.cmd").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0 and b"powershell" not in batch.lower()
    assert b"\r" not in (tmp_path / "a.sh").read_bytes()


@unix
def test_the_shell_collector_masks_as_the_program_does(computer, tmp_path):
    (tool := computer.folder / "sbin" / "condor_config_val").write_text(
        f'#!/bin/sh\n[ $1 = LOG ] && echo "{computer.log}"'
    )
    tool.chmod(0o755)
    lines = [
        f'claim <10.1.0.7:9618>#1715004000#3#[Encryption="YES";]{KEY} ends',
        "match <10.1.0.7:1044>#1141504000#77 and its public form <10.1.0.7:9618>#1715004000#3#...",
        "token eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbm4ifQ.c2lnbmF0dXJl sent to https://ann:pw@example.org/",
        f'TransferKey = "{KEY}"',
    ]
    (computer.log / "StarterLog").write_text(
        "with arguments --db-password plum /Token:plum -u ann:plum Pwd=plum https://plum@git.test/a : (errno=2: 'No')\n"
        'arguments = "--secret \'plum plum\' --api-key ""plum"" -v"\nenvironment = "MY_PASS=""plum"" A=1"\n'
        "DB_PASSWORD = plum \\\n  plum \\\n  plum\nUSE_TOKEN = false\nsmtp_passwd = plum plum\nLOG = /var/log\n"
    )
    (computer.log / "Start Log").write_text(text := "\n".join(lines) + "\n")
    computer.configure(KEY, "host.key")
    save_collector(tmp_path / "a.sh")
    path = {"PATH": f"{tool.parent}:{os.environ['PATH']}"}
    subprocess.run(["sh", "a.sh"], cwd=tmp_path, env=os.environ | path, check=True, capture_output=True)
    with tarfile.open(*tmp_path.glob("condor-*.tar.gz")) as archive:
        files = {Path(item.name).name: archive.extractfile(item).read().decode() for item in archive if item.isfile()}
    assert files["Start Log"] == mask_secrets(text) != text
    assert "plum" not in files["StarterLog"] and files["StarterLog"].count("\n") == 9
    assert all(
        kept in files["StarterLog"] for kept in ("(errno=2: 'No')", "USE_TOKEN = false", "LOG = /var/log", "A=1")
    )
    assert "condor_config" in files and "host.key" not in files
