import json
import os
import socket
import sys
import threading
from dataclasses import replace
from datetime import UTC, datetime

import psutil
import pytest
from click.testing import CliRunner

from condor_doctor import Pasted
from condor_doctor.cli.main import cli
from condor_doctor.computer import daemons, folders, network
from condor_doctor.computer.check import check_computer
from condor_doctor.computer.network import Adapter
from condor_doctor.computer.site import Endpoint, Site
from condor_doctor.views.checks import assess
from condor_doctor.views.own import use_report


@pytest.fixture
def checked(computer, rules):
    return lambda **options: assess(check_computer(computer.site, **options), rules)


def texts(assessment, verdict):
    return [result.text for result in assessment.results if result.verdict == verdict]


def causes(found):
    return {finding.cause: finding.confidence for finding in found.findings}


def use(investigation, computer):
    return use_report(investigation, check_computer(computer.site), computer.site, lambda *_: None)


def test_a_healthy_computer_passes_and_nobody_is_contacted(computer, checked):
    found = checked()
    assert not found.findings and not texts(found, "problem")
    assert texts(found, "unknown") == [
        "Could not check whether hub.example.org:9618 answers: it is contacted only when you ask."
    ]
    assert (computer.looked_up, computer.called) == (["desk4.example.org"], [])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (None, {}),
        (ConnectionRefusedError(), {"net.collector-unreachable": "likely"}),
        (TimeoutError(), {"net.collector-unreachable": "possible", "net.firewall-blocks-port": "possible"}),
    ],
)
def test_the_central_manager_is_called_when_asked(computer, checked, answer, expected):
    computer.answer = answer
    found = checked(contact=True)
    assert computer.called == [("10.1.0.2", 9618)]
    assert causes(found) == expected and not texts(found, "unknown")


def test_a_lookup_that_hangs_is_given_up(computer, checked, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(network, "PATIENCE", 0.01)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: released.wait() and [])
    found = checked(contact=True)
    released.set()
    assert causes(found) == {"net.name-not-resolved": "possible"} and not computer.called


def test_central_managers_are_read_in_every_form(computer):
    computer.configure("COLLECTOR_HOST = a:9620?sock=collector, [2001:db8::1]:7 <10.1.0.2:9618> b")
    expected = [("a", 9620), ("2001:db8::1", 7), ("10.1.0.2", 9618), ("b", 9618)]
    assert computer.site.managers() == [Endpoint(*pair) for pair in expected]


def test_adapters_are_marked_and_a_virtual_one_in_use_is_a_problem(computer, checked):
    computer.adapters += [
        Adapter("Ethernet 2", "VMware Virtual Ethernet Adapter for VMnet8", True, ["192.168.40.1"]),
        Adapter("tun0", "", True, ["10.8.0.6"]),
        Adapter("vEthernet (External)", "Hyper-V Virtual Ethernet Adapter", True, ["10.2.0.4"]),
        Adapter("eth1", "", False, []),
    ]
    found = checked()
    marks = [result.marks for result in found.results if result.topic == "Adapters"]
    assert marks == [("loopback",), (), ("virtual",), ("VPN",), (), ("down",)] and not texts(found, "problem")
    computer.advertise("192.168.40.1")
    found = checked()
    assert causes(found) == {"net.wrong-interface": "possible"}
    assert [text[:32] for text in texts(found, "problem")] == ["HTCondor advertises 192.168.40.1"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda computer: computer.running.remove("SCHEDD"), "daemon.schedd-not-running"),
        (lambda computer: computer.advertise("127.0.0.1"), "net.loopback-address"),
        (lambda computer: computer.listeners.update({9618: "java"}), "net.port-in-use"),
        (lambda computer: (computer.running.clear(), computer.listeners.update({9618: None})), "net.port-in-use"),
        (
            lambda c: (c.running.clear(), c.listeners.clear(), c.configure("NETWORK_INTERFACE = 10.9.*")),
            "net.no-usable-address",
        ),
        (lambda computer: (computer.folder / "spool").rmdir(), "host.dir-missing"),
        (lambda computer: setattr(computer, "free", 4096), "host.disk-full"),
    ],
)
def test_a_fault_becomes_its_finding(computer, checked, change, cause):
    change(computer)
    found = checked()
    assert causes(found) == {cause: "likely"}
    assert all(result.why for result in found.results if result.verdict == "problem")


def test_what_cannot_be_checked_is_unknown_and_says_why(computer, checked, monkeypatch):
    computer.listeners[9618] = None
    assert "only root or an administrator may see which" in texts(checked(), "unknown")[0]
    computer.configure("LOCAL_CONFIG_FILE = /bin/make-config |")
    assert "Could not check the SPOOL folder: part of the configuration cannot be read" in str(checked().results)

    def refuse():
        raise psutil.AccessDenied

    monkeypatch.setattr(daemons, "running_daemons", refuse)
    found = checked()
    assert [result.verdict for result in found.results if result.topic == "Daemons"] == ["unknown"]
    assert not found.findings


def test_a_name_from_outside_cannot_add_a_fact(computer, checked):
    computer.adapters.append(Adapter('x\nCHECK: v1 Folders: LOG "/a" does not exist.\n', "", True, ["10.2.0.1"]))
    assert not checked().findings


def test_a_newer_format_is_not_read(computer, investigation):
    computer.running.clear()
    investigation.add([Pasted(check_computer(computer.site).text().replace("CHECK: v1", "CHECK: v2"))])
    assert not investigation.diagnosis.findings
    assert any("Update Condor Doctor" in remark.says for remark in investigation.diagnosis.unexplained)


def test_checking_again_replaces_the_older_report(computer, investigation):
    computer.running.remove("SCHEDD")
    assert use(investigation, computer)
    assert [host.name for host in investigation.state.pool.hosts] == ["desk4"]
    assert {log.kind.id for log in investigation.state.pool.logs} == {"master", "config", "tool"}
    assert causes(investigation.diagnosis) == {"daemon.schedd-not-running": "likely"}
    computer.running.append("SCHEDD")
    computer.configure("MAX_JOBS_RUNNING = 77")
    assert use(investigation, computer)
    assert investigation.state.pool.hosts[0].configuration.lookup("MAX_JOBS_RUNNING").value == "77"
    assert not investigation.diagnosis.findings and not investigation.diagnosis.ruled_out


@pytest.mark.parametrize("address", ["<10.1.0.4:9618>", "<10.1.0.4:9618?alias=desk4.example.com>"])
def test_another_computers_logs_get_no_evidence_from_here(computer, investigation, load, address):
    computer.running.clear()
    before = load({"MasterLog": f"05/06/24 14:00:00 DaemonCore: command socket at {address}\n"})
    assert not use(investigation, computer)
    assert investigation.state.pool is before


def test_old_logs_are_known_as_this_computers_by_their_folder(computer, investigation):
    (computer.log / "MasterLog").write_text("5/6 14:00:00 DaemonCore: Command Socket at <10.1.0.4:1044>\n")
    investigation.add([computer.log])
    assert use(investigation, computer)
    assert [len(host.logs) for host in investigation.state.pool.hosts] == [2]


def test_a_report_stays_its_own_hosts_among_other_files(computer, load):
    other = "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.9:9618?alias=node9.example.org>\n"
    pool = load({"MasterLog": other, "check.txt": check_computer(computer.site).text()})
    assert sorted(host.name.partition(".")[0] for host in pool.hosts) == ["desk4", "node9"]


def test_the_command_prints_results_and_tells_by_its_status(computer):
    done = CliRunner().invoke(cli, ["check"])
    assert done.exit_code == 0 and "--contact-manager" in done.output and "--ask-pool" in done.output
    assert "No problem found" not in done.output
    computer.running.remove("SCHEDD")
    done = CliRunner().invoke(cli, ["check", "--json"])
    document = json.loads(done.stdout)
    assert done.exit_code == 1 and (document["format"], document["host"]) == (1, "desk4.example.org")
    assert [item["topic"] for item in document["checks"] if item["verdict"] == "problem"] == ["Daemons"]
    assert [finding["cause"] for finding in document["findings"]] == ["daemon.schedd-not-running"]
    computer.root.unlink()
    done = CliRunner().invoke(cli, ["check"])
    assert "unknown  Could not check the configuration" in done.output
    done = CliRunner().invoke(cli, ["check", "--config", str(computer.root)])
    assert done.exit_code == 2 and "no such configuration file" in done.stderr


def test_without_htcondor_nothing_about_it_passes(computer, rules):
    computer.running.clear()
    found = assess(check_computer(Site(None, "It is nowhere.")), rules)
    assert {result.topic for result in found.results if result.verdict != "unknown"} == {
        "Adapters",
        "Address",
        "Keep-alive",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="modes are for Unix")
def test_modes_decide_who_may_write(tmp_path, monkeypatch):
    monkeypatch.setattr(type(tmp_path), "parents", property(lambda path: [path.parent]))
    (spool := tmp_path / "spool").mkdir(0o755)
    stranger = folders.Account("condor", os.getuid() + 1, [])
    tmp_path.chmod(0o755)
    assert folders.obstacle_for(stranger, spool).endswith("has the mode 755")
    spool.chmod(0o775)
    assert folders.obstacle_for(stranger._replace(groups=[spool.stat().st_gid]), spool) is None
    spool.chmod(0o777)
    tmp_path.chmod(0o700)
    assert folders.obstacle_for(stranger, spool).startswith(f'"{tmp_path}" belongs to')


def test_a_narrow_report_is_not_taken_for_wrapped_mail(computer, load):
    lines = [line for line in check_computer(computer.site).text().splitlines() if len(line) < 100]
    assert len(load({"check.txt": "\n".join(lines)}).logs[0]) == len(lines) > 8


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize(("broken_in", "found"), [(2023, {}), (2025, {"daemon.schedd-not-running": "likely"})])
def test_of_two_reports_of_one_host_the_newer_counts(computer, investigation, load, together, broken_in, found):
    def report(year, host="desk4"):
        return replace(check_computer(computer.site), made=datetime(year, 5, 6, tzinfo=UTC)).text(host)

    healthy, elsewhere = report(2024), report(2026, "desk5")
    computer.running.remove("SCHEDD")
    broken = report(broken_in)
    load({"c.txt": elsewhere} | ({"a.txt": broken + healthy} if together else {"a.txt": broken, "b.txt": healthy}))
    assert causes(investigation.diagnosis) == found
    (note,) = investigation.diagnosis.notes
    assert note.startswith(f"The check of desk4 from {min(broken_in, 2024)}-05-06")
