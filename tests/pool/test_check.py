"""`check`, `collect` and the plain collector, run inside the hosts of a real pool."""

import json
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

from condor_doctor.computer.scripts import save_collector
from tests.pool.lab import SUITES, until


def install(lab, host):
    """Show the host this Python and the project, read-only. The mounts are the host's own, and end with it."""
    places = {"python": Path(sys.base_prefix), "site": Path(import_module("psutil").__file__).parents[1]}
    for package in ("condor_doctor", "condor_doctor_rules", "condor_doctor_resources"):
        places[f"project/{package}"] = Path(import_module(package).__file__).resolve().parent
    first_process = (lab.folder / f"{host}.pid").read_text().split()[0]
    for name, place in places.items():
        (target := lab.path(host, f"/opt/{name}")).mkdir(parents=True)
        subprocess.run(["nsenter", "-t", first_process, "-m", "mount", "--bind", "-o", "ro", place, target], check=True)

    def doctor(*arguments, user="condor"):
        environment = ["PYTHONHOME=/opt/python", "PYTHONPATH=/opt/project:/opt/site", "LD_LIBRARY_PATH=/opt/python/lib"]
        python = [f"/opt/python/bin/python3.{sys.version_info.minor}", "-c"]
        program = "from condor_doctor.cli.main import main; main()"
        return lab.exec(host, "env", *environment, *python, program, *arguments, user=user, check=False)

    return doctor


def checked(doctor, *options, user="condor"):
    done = doctor("check", "--json", *options, user=user)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    document = json.loads(done.stdout)
    said = dict.fromkeys(("passed", "problem", "unknown"), "")
    for item in document["checks"]:
        said[item["verdict"]] += item["text"] + "\n"
    return said, [finding["cause"] for finding in document["findings"]]


def secrets_of(lab, host):
    files = [*lab.path(host, "/etc/condor").glob("*s.d/*"), *lab.logs(host).glob(".startd_claim_id*")]
    assert len(files) >= 2
    return [file.read_bytes().strip()[-32:] for file in files]


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_healthy_hosts_pass(lab):
    for host, daemon, address in [("cm", "COLLECTOR", 10), ("submit", "SCHEDD", 11), ("exec1", "STARTD", 21)]:
        doctor = install(lab, host)
        said, causes = checked(doctor, "--contact-manager")
        assert (said["problem"], said["unknown"], causes) == ("", "", [])
        for fact in (
            f"{daemon} is running as condor",
            f'HTCondor advertises 10.20.0.{address}, the address of "eth0"',
            "TCP port 9618 is held by HTCondor's condor_shared_port",
            'SPOOL "/var/spool/condor" is writable for condor',
            "cm.example.org at 10.20.0.10:9618 accepts the connection",
        ):
            assert fact in said["passed"]
    said, causes = checked(doctor, user="alice")
    assert (said["problem"], causes) == ("", []) and "who listens on TCP port 9618" in said["unknown"]


def test_faults_become_findings(lab):
    doctor = install(lab, "submit")
    lab.stop("cm")
    assert checked(doctor)[1] == []
    assert checked(doctor, "--contact-manager")[1] == ["net.collector-unreachable"]
    lab.stop("submit")
    assert checked(doctor)[1] == ["daemon.schedd-not-running"]
    lab.path("submit", "/var/spool/condor").chmod(0o555)
    assert checked(doctor)[1] == ["host.dir-permissions"]
    lab.path("submit", "/var/spool/condor").chmod(0o755)
    listener = "import os, socket, time; s = socket.create_server(('', 9618)); os.fork() or time.sleep(600)"
    lab.exec("submit", "sh", "-c", f'python3 -c "{listener}" >/dev/null 2>&1', user="condor")
    said, causes = checked(doctor)
    assert causes == ["net.port-in-use"] and "another program, python3" in said["problem"]


def test_collect_fetches_named_hosts_and_keeps_secrets_out(lab, investigation):
    doctor = install(lab, "cm")
    lab.wait_for_job(lab.submit())
    until(lambda: lab.exec("cm", "condor_status", "-master", "-af", "Name").stdout.count("\n") == 3, "the masters")
    done = doctor("collect", "-o", "/tmp/pool.zip", "--host", "exec1", "--host", "submit", "--host", "nosuch")
    assert done.returncode == 1 and "exec1: Fetched." in done.stdout and "nosuch: Its name does not" in done.stdout
    with zipfile.ZipFile(lab.path("cm", "/tmp/pool.zip")) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {"cm/check.txt", "cm/log/CollectorLog", "exec1/log/StarterLog.slot1_1", "submit/log/ShadowLog"} < set(files)
    assert not any(secret in data for data in files.values() for secret in secrets_of(lab, "exec1"))
    investigation.add([lab.path("cm", "/tmp/pool.zip")])
    hosts = investigation.state.pool.hosts
    assert [host.name for host in hosts] == ["cm", "exec1", "submit"] and hosts[0].configuration.complete
    assert not investigation.diagnosis.findings and not investigation.diagnosis.unexplained
    done = doctor("collect", "-o", "/tmp/alice.zip", "--host", "exec1", user="alice")
    assert done.returncode == 1 and "ADMINISTRATOR rights" in done.stdout


def test_the_plain_collector_is_understood(lab, investigation):
    lab.wait_for_job(lab.submit())
    lab.configure("exec1", "EXECUTE = /big/execute\nPORTAL_PASSWORD = not-for-sharing")
    with (lab.logs("exec1") / "StartLog").open("a") as log:
        log.write((lab.logs("exec1") / ".startd_claim_id.slot1").read_text())
    save_collector(lab.path("exec1", "/tmp/collect.sh"))
    made = lab.exec("exec1", "sh", "/tmp/collect.sh", "/tmp", user="root").stdout.split()[-1]
    folder = lab.path("exec1", made)  # not an archive, since the host has no gzip
    texts = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    assert not any(secret in text for text in texts for secret in [*secrets_of(lab, "exec1"), b"not-for-sharing"])
    investigation.add([folder])
    (host,) = investigation.state.pool.hosts
    assert host.configuration.complete and host.configuration.lookup("NUM_CPUS").value == "4"
    assert {"adapter.address", "check.folder-space"} < set(investigation.state.pool.events)
    assert [finding.cause for finding in investigation.diagnosis.findings] == ["host.dir-missing"]
