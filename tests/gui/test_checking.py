import sys
import zipfile

import pytest
from PySide6.QtWidgets import QCheckBox, QFileDialog

from condor_doctor.computer.daemons import Sampler
from tests.computer.computer import Computer
from tests.computer.test_collect import FETCHLOG
from tests.computer.tools import Tools

OTHER = "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.9:9618?alias=node9.example.org>\n"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "condor", monkeypatch)


@pytest.fixture
def saving(tmp_path, monkeypatch):
    """Every file that is to be saved goes to this name, with its own ending."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "saved"), ""))
    return tmp_path / "saved"


def causes(user):
    return [finding.cause for finding in user.state.analysis.diagnosis.findings]


def test_a_check_from_the_start_page_is_diagnosed_and_can_be_repeated(computer, user):
    computer.running.remove("SCHEDD")
    user.click("Check this computer")
    assert "1 problem found" in user.sees() and "SCHEDD is in DAEMON_LIST, but is not running." in user.sees()
    assert "The schedd on desk4 is not running" in user.sees(user.panel)
    computer.running.append("SCHEDD")
    user.click("Check again")
    assert "The pool was not asked" in user.sees() and not causes(user)
    user.press("Ctrl+W")
    user.drop(text=OTHER)
    assert "Check of" not in user.sees()


def test_only_the_click_that_names_the_central_manager_contacts_it(computer, user):
    computer.answer = ConnectionRefusedError()
    user.press("Ctrl+K")
    assert "it is contacted only when you ask" in user.sees() and not computer.called
    computer.configure("CONDOR_HOST = changed.example.org")
    user.click("Contact hub.example.org:9618")
    assert computer.called == [("10.1.0.2", 9618)] and causes(user) == ["net.collector-unreachable"]


def test_another_computers_logs_are_left_alone(computer, user):
    computer.running.remove("SCHEDD")
    user.drop(text=OTHER)
    user.press("Ctrl+K")
    assert "does not use these results" in user.sees() and "SCHEDD is in DAEMON_LIST" in user.sees()
    assert len(user.state.pool.logs) == 1 and not causes(user)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_collecting_can_be_cancelled_and_tells_of_each_host(computer, saving, user):
    (program := computer.folder / "sbin" / "condor_fetchlog").write_text(FETCHLOG)
    program.chmod(0o755)
    Tools(computer).machines("desk4.example.org", "slow", "node2", "nosuch", "-pool")
    user.click("Collect logs")
    dialog, target = user.window.features["checking"].dialog, saving.with_suffix(".zip")
    user.click("List the pool's machines", dialog)
    user.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=60_000)
    assert [box.text() for box in dialog.findChildren(QCheckBox)][1:] == ["node2", "nosuch", "slow"]

    def start(hosts, until):
        user.click("Tick none", dialog)
        for host in hosts:
            user.press("Space", user.find(host, dialog))
        user.click("Save a zip", dialog)
        user.qtbot.waitUntil(lambda: until in user.sees(dialog), timeout=60_000)

    start(["slow"], "Fetching the logs of slow")
    user.click("Cancel", dialog)
    user.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=60_000)
    assert "Nothing was saved" in user.sees(dialog) and not target.exists()
    start(["node2", "nosuch"], "nosuch: Its name does not resolve.")
    with zipfile.ZipFile(target) as archive:
        assert {"node2/log/MasterLog", "desk4/pool-report.txt"} < set(archive.namelist())
    user.click("Open it here", dialog)
    assert [host.name for host in user.state.pool.hosts] == ["desk4", "node2"]


def test_the_wizard_offers_a_collector_where_it_asks_for_files(saving, user):
    user.drop(text="Error: Couldn't contact the condor_collector on hub.example.org.")
    user.click("Collect logs", user.panel)
    user.click("Save it for Windows", user.window.features["checking"].dialog)
    assert saving.with_suffix(".cmd").read_bytes().startswith(b"@echo off\r\n")
    assert "Run it as administrator" in user.sees(user.window.banner)


def test_the_daemons_are_plotted_while_this_computer_is_watched(computer, user, monkeypatch):
    monkeypatch.setattr(Sampler, "sample", lambda _: computer.daemons())
    user.click("Watch this computer")
    strip = user.window.features["checking"].strip
    user.qtbot.waitUntil(lambda: "Schedd 8%, 12 MB" in strip.accessibleDescription(), timeout=60_000)
    user.wait()
    assert "CPU, 0 to" not in user.sees()
    user.click("CPU and memory")
    assert "CPU, 0 to 10%" in user.sees(user.timeline) and strip.width() == user.timeline.lanes.width()
    view = user.timeline.lanes.time_scale
    assert view.start < strip.usage.curves(view.start, view.end, 100).times[-1] < view.end
    user.press("Ctrl+K")
    assert "does not use" not in user.sees() and len(user.state.pool.hosts) == 1
    user.press("Ctrl+W")
    user.drop(text=OTHER)
    assert "CPU" not in user.sees() and not strip.isVisible()
