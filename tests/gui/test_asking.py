"""Asking the pool and "Run it for me", with stand-ins for HTCondor's tools."""

import psutil
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from condor_doctor.watch import asking
from tests.computer.computer import Computer
from tests.computer.tools import Tools, held, unix
from tests.gui.test_checking import OTHER, causes
from tests.gui.user import LEFT

pytestmark = unix


@pytest.fixture
def tools(tmp_path, monkeypatch):
    return Tools(Computer(tmp_path / "condor", monkeypatch))


def named(user, kind, name):
    return next(one for one in user.panel.findChildren(kind) if one.accessibleName() == name and one.isVisible())


def test_one_click_on_the_start_page_gives_the_reason_and_a_second_replaces_it(tools, user):
    tools.prints("condor_q", held("7.0"))
    user.click("Ask the pool")
    assert causes(user) == ["job.input-missing"] and "0 idle, 0 running, 1 held" in user.sees(user.window.banner)
    assert [host.name for host in user.state.pool.hosts] == ["desk4"]
    tools.prints("condor_q", "")
    user.click("Ask the pool again", user.panel)
    assert causes(user) == []


def test_a_watch_asks_only_after_the_click_and_until_it_is_told_to_stop(tools, user, monkeypatch):
    monkeypatch.setattr(asking, "INTERVAL", 0.1)
    monkeypatch.setattr(asking, "LONGEST_INTERVAL", 0.1)
    user.click("Watch this computer")
    bar = user.window.features["checking"].asking.bar
    assert bar.isVisible() and tools.calls == []
    user.click("Ask the pool", bar)
    assert "Asked at" in user.sees(bar) and causes(user) == []
    tools.prints("condor_q", held("7.0"))
    user.qtbot.waitUntil(lambda: causes(user) == ["job.input-missing"], timeout=60_000)
    user.click("Ask now", bar)
    assert sum(log.source.file == "pool-queue.txt" for log in user.state.pool.logs) == 1
    user.click("Stop asking", bar)
    user.qtbot.waitUntil(lambda: "Asked at" not in user.sees(bar), timeout=60_000)
    user.qtbot.wait(300)
    before = tools.calls
    user.qtbot.wait(700)
    assert tools.calls == before and causes(user) == ["job.input-missing"]
    user.press("Ctrl+W")
    assert not bar.isVisible()


def test_cancel_ends_a_tool_that_hangs(tools, user):
    tools.hangs("condor_q")
    user.drop(tools.computer.log)
    QTest.mouseClick(user.find("Ask the pool", user.panel), LEFT)
    cancel = user.window.progress.cancel
    user.qtbot.waitUntil(lambda: (tools.folder / "pid").exists() and cancel.isVisible(), timeout=60_000)
    user.click(cancel)
    assert not psutil.pid_exists(int((tools.folder / "pid").read_text())) and len(user.state.pool.logs) == 1


def test_another_pools_logs_get_no_offer_and_no_reply(tools, user):
    user.drop(text=OTHER)
    assert "condor_userprio" not in user.sees()
    user.press("Ctrl+Shift+A")
    assert "Nothing shows that the open logs are from this computer's pool" in user.sees(user.window.banner)
    assert len(user.state.pool.logs) == 1


def test_the_check_offers_to_ask_the_pool(tools, user):
    tools.prints("condor_q", held("7.0"))
    user.click("Check this computer")
    page = user.window.features["checking"].tab.page
    assert "No problem found" not in user.sees() and tools.calls == []
    user.click("Ask the pool", page)
    assert "Jobs that HTCondor has put on hold: 1." in user.sees(page) and causes(user) == ["job.input-missing"]


def turn_to(user, symptom):
    def move(investigation, _):
        investigation.set_symptom(symptom)
        investigation.move(investigation.state.wizard.go_to("question"))

    user.window.workbench.change(move)
    user.wait()
    user.wait()


def test_a_command_is_shown_then_run_and_its_output_answers_the_question(tools, user):
    tools.prints("condor_q", "The job attribute OnExitHold expression 'ExitCode =!= 0' evaluated to TRUE\n")
    turn_to(user, "jobs-held")
    assert "condor_q -allusers -hold -af HoldReason" in user.sees(user.panel) and tools.calls == []
    user.click("Run it for me")
    assert tools.calls == [["condor_q", "-allusers", "-hold", "-af", "HoldReason"]]
    assert causes(user)[:1] == ["job.policy-hold"]


def test_output_that_settles_nothing_is_shown_and_a_job_goes_in_as_numbers(tools, user):
    tools.prints("condor_q", "<b>Nothing to say</b>\n")
    turn_to(user, "jobs-idle")
    while user.state.wizard.question.id != "job-analysis":
        user.click("I don't know")
    field = named(user, QLineEdit, "The job's number")
    assert not user.find("Run it for me").isEnabled()
    QTest.keyClicks(field, "-x; 012.3")
    assert "condor_q -better-analyze 12.3" in user.sees(user.panel)
    user.click("Run it for me")
    assert tools.calls == [["condor_q", "-better-analyze", "12.3"]]
    assert named(user, QPlainTextEdit, "What it printed").toPlainText() == "<b>Nothing to say</b>"
    assert named(user, QLineEdit, "The job's number").text() == "12.3"
