import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from condor_doctor.fixing import history
from tests.fixing.conftest import installed, own_history  # noqa: F401
from tests.fixing.helpers import LOCAL, contents, denial, edit, refusing_hub
from tests.samples import stamped

OLD = "# who may join\nALLOW_DAEMON = 192.0.2.0/28\n"
ENTRY = "ALLOW_DAEMON = $(ALLOW_DAEMON), condor@example.org/192.0.2.31"


@pytest.fixture
def fixing(user):
    return user.window.features["fixing"]


@pytest.fixture
def own(installed, write, monkeypatch):  # noqa: F811
    """This computer is the hub. Gives its folder of logs and its local file."""
    logs = write({"CollectorLog": refusing_hub()["hub/CollectorLog"]})
    root = installed({LOCAL: OLD}, f"LOG = {logs}\n")
    monkeypatch.setenv("CONDOR_CONFIG", str(root))
    return logs, root.parent / LOCAL


def wait_for(user, words, within=None):
    def is_shown():
        assert words in user.sees(within)

    user.qtbot.waitUntil(is_shown, timeout=60_000)
    user.wait()


def open_edit(user, fixing, logs):
    user.drop(logs)
    user.click("4  Fix")
    user.click("Make this change")
    wait_for(user, "With this change", fixing.dialog)
    return fixing.dialog


def test_an_edit_is_previewed_applied_watched_and_undone(user, fixing, own):
    logs, local = own
    dialog = open_edit(user, fixing, logs)
    assert f"+{ENTRY}" in dialog.diff.toPlainText()
    assert local.read_text() == OLD
    user.click("Apply", dialog)
    wait_for(user, "The change is made", dialog)
    assert local.read_text() == f"{OLD}{ENTRY}\n"
    assert "Running jobs are not disturbed" in user.sees(dialog)
    looks = [user.find(text, dialog).property("look") for text in ("Reconfigure", "Check whether")]
    assert looks == ["primary", ""]
    user.click("Reconfigure HTCondor now", dialog)
    wait_for(user, "could not be run", dialog)
    user.click("Check whether it worked", dialog)
    assert "Too early to tell" in user.sees()

    user.click("Watch the logs")
    wait_for(user, "are being watched")
    for line, verdict in (
        (denial(at="10:05:00"), "Still failing"),
        (stamped('StartdAd : Inserting ** "< slot1@node2 , 192.0.2.31 >"', at="10:06:00"), "It is fixed"),
    ):
        with (logs / "CollectorLog").open("a") as log:
            log.write(line)
        wait_for(user, verdict)

    user.click("Undo the change")
    user.qtbot.waitUntil(fixing.dialog.undo_button.isEnabled, timeout=60_000)
    assert f"+{ENTRY}" in fixing.dialog.diff.toPlainText()
    user.click("Undo this change", fixing.dialog)
    wait_for(user, "exactly as before", fixing.dialog)
    assert local.read_text() == OLD


def test_the_stored_attempt_takes_in_the_lines_that_a_paused_watch_has_read(user, fixing, own):
    watching, log = user.window.features["watching"], own[0] / "CollectorLog"
    watching.start(own[0])
    user.wait()
    user.press("F6")
    user.click("4  Fix")
    user.click("Make this change")
    wait_for(user, "With this change", fixing.dialog)
    shown_until = user.state.pool.span[1]
    with log.open("a") as stream:
        stream.write(denial(at="10:05:00"))
    user.qtbot.waitUntil(lambda: watching.watch.due, timeout=60_000)
    user.click("Apply", fixing.dialog)
    wait_for(user, "The change is made", fixing.dialog)
    assert max(history.entries()[0].attempt.logs_until.values()) == shown_until + 4 * 60_000


def test_a_bad_value_and_a_changed_file_are_not_written(user, fixing, own):
    logs, local = own
    dialog = open_edit(user, fixing, logs)
    user.type(dialog.form.fields[0], "a.org\\")
    wait_for(user, "ends in a backslash", dialog)
    assert not dialog.apply_button.isEnabled()
    user.type(dialog.form.fields[0], "a.org")
    wait_for(user, "ALLOW_DAEMON = a.org", dialog)
    assert local.read_text() == OLD
    local.write_text("# mine\n")
    user.click("Apply", dialog)
    wait_for(user, "changed since the preview", dialog)
    user.click("Preview again", dialog)
    wait_for(user, "With this change", dialog)
    user.click("Apply", dialog)
    wait_for(user, "The change is made", dialog)
    assert local.read_text() == "# mine\nALLOW_DAEMON = a.org\n"


def test_missing_rights_come_with_the_command_that_has_them(user, fixing, own, monkeypatch):
    dialog = open_edit(user, fixing, own[0])
    monkeypatch.setattr("os.access", lambda path, mode: not str(path).endswith("etc"))
    user.click("Apply", dialog)
    wait_for(user, "do not have the right", dialog)
    assert ("fix --config" in user.sees(dialog)) == (os.name != "nt")  # cmd and PowerShell would read its $ differently
    assert dialog.export_button.isEnabled()


def test_another_machines_fix_is_exported(user, fixing, own, write, tmp_path, monkeypatch):
    before = contents(own[1].parent)
    dialog = open_edit(user, fixing, write(refusing_hub(), "theirs.zip"))
    assert not dialog.apply_button.isVisible()
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(tmp_path))
    user.click("Save for that machine", dialog)
    wait_for(user, "The fix is saved", dialog)
    assert (tmp_path / "condor-fix-hub" / "99-condor-doctor.config").read_text() == f"{ENTRY}\n"
    user.click("I have applied it", dialog)
    assert "Too early to tell" in user.sees()
    assert contents(own[1].parent) == before


def open_history(user, fixing):
    next(
        item for item in user.window.context.actions.menus["tools"].actions() if item.text() == "&Undo a change…"
    ).trigger()
    user.qtbot.waitUntil(lambda: fixing.dialog.table.topLevelItemCount() > 0, timeout=60_000)
    user.wait()
    return fixing.dialog


def test_undo_offers_only_the_fix_on_screen(user, fixing, own):
    dialog = open_edit(user, fixing, own[0])
    user.click("Apply", dialog)
    wait_for(user, "The change is made", dialog)
    user.click("Check whether it worked", dialog)
    edit(own[1].with_name("condor_config"), SITE="east")
    user.click("Undo the change")
    user.qtbot.waitUntil(fixing.dialog.undo_button.isEnabled, timeout=60_000)
    assert f"+{ENTRY}" in fixing.dialog.diff.toPlainText()
    user.click("Close", fixing.dialog)

    user.click("4  Fix")
    user.click("I have done this")  # by hand, as on another machine
    with pytest.raises(AssertionError, match="nothing to click"):
        user.find("Undo the change")
    dialog = open_history(user, fixing)
    assert (dialog.table.selectedItems(), dialog.undo_button.isEnabled()) == ([], False)
    assert "Choose the change" in user.sees(dialog)


def test_the_history_names_a_missing_backup_and_offers_no_undo(user, fixing, own):
    backup = edit(own[1].with_name("condor_config"), SITE="east").copy_of(0, "before")
    backup.unlink()
    dialog = open_history(user, fixing)
    first = dialog.table.visualItemRect(dialog.table.topLevelItem(0)).center()
    QTest.mouseClick(dialog.table.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert (f"{backup} is missing" in user.sees(dialog), dialog.undo_button.isEnabled()) == (True, False)


def rows(table):
    items = [table.topLevelItem(index) for index in range(table.topLevelItemCount())]
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def test_the_tab_shows_what_won_and_follows_an_edit(user, fixing, write, monkeypatch):
    files = {"condor_config": "LOCAL_CONFIG_FILE = /nowhere/condor_config.local\nSTART = false\n"}
    files[LOCAL] = "START = <b>x\nALOW_WRITE = a\n"
    logs = write({**{f"node2/{name}": text for name, text in files.items()}, f"hub/{LOCAL}": "A = 1\n"})
    user.drop(logs)
    user.open_tab("Configuration")
    tab = fixing.tab.page
    user.choose(tab.host, "node2")
    assert any("Was ALLOW_WRITE meant?" in words for words, _ in rows(tab.mistakes))
    user.type(tab.search, "negotiator_interval")
    assert rows(tab.settings) == [["NEGOTIATOR_INTERVAL", "60", "the built-in default"]]
    user.type(tab.search, "start")
    assert rows(tab.settings) == [["START", "<b>x", f"{LOCAL}, line 1"]]
    assert tab.settings.topLevelItem(0).child(0).text(2) == "condor_config, line 2"

    user.press("Home", tab.settings)
    user.click("Change…")
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(logs / "node2/condor_config"), "")
    )
    user.click("Edit a file on this computer", fixing.dialog)
    user.type(fixing.dialog.form.fields[0], "true")
    user.qtbot.waitUntil(fixing.dialog.apply_button.isEnabled, timeout=60_000)
    user.click("Apply", fixing.dialog)
    wait_for(user, "The change is made", fixing.dialog)
    user.click("Close", fixing.dialog)
    assert rows(tab.settings) == [["START", "true", f"{LOCAL}, line 1"]]


def test_detailed_logging_goes_on_and_off_for_this_computer(user, fixing, own):
    for turn, text in (("Turn on", f"{OLD}SCHEDD_DEBUG = $(SCHEDD_DEBUG) D_FULLDEBUG\n"), ("Turn off", OLD)):
        next(
            item for item in user.window.context.actions.menus["tools"].actions() if item.text() == "Detailed &logging…"
        ).trigger()
        user.choose(fixing.dialog.daemon, "Schedd")
        user.click(turn, fixing.dialog)
        wait_for(user, "With this change", fixing.dialog)
        user.click("Apply", fixing.dialog)
        wait_for(user, "The change is made", fixing.dialog)
        user.click("Close", fixing.dialog)
        assert own[1].read_text() == text


def test_new_logs_that_settle_a_fix_show_the_line_that_does(user, own):
    log = own[0] / "CollectorLog"
    user.drop(own[0])
    user.click("4  Fix")
    user.click("I have done this")
    log.write_text(log.read_text() + stamped('StartdAd : Inserting ** "< slot1@node2 , 192.0.2.31 >"', at="10:06:00"))
    user.drop(log)
    assert "It is fixed" in user.sees() and "Inserting" in user.log.lines.line.text
