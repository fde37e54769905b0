"""Asking for help, from the window."""

import re
import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from condor_doctor.report import draft
from condor_doctor.report.picture import timeline_picture
from condor_doctor.report.standins import StandIns
from condor_doctor.views.marks import CATEGORIES
from condor_doctor_gui.theme import LIGHT
from tests.report.helpers import everything_in
from tests.samples import EXAMPLES, stamped


@pytest.fixture(autouse=True)
def saving_to(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "sent"), ""))
    yield
    StandIns.path().unlink(missing_ok=True)


def settled(user):
    dialog = user.window.features["sharing"].dialog
    user.qtbot.waitUntil(lambda: not dialog.busy, timeout=60_000)
    return dialog


def click(user, text):
    dialog = user.window.features["sharing"].dialog
    target = user.find(text, dialog)
    QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=QPoint(8, target.height() // 2))
    settled(user)


@pytest.fixture
def dialog(user):
    user.drop(EXAMPLES / "refused-host.zip")
    user.press("Ctrl+Shift+H")
    return settled(user)


def test_the_copied_post_is_the_preview_with_the_senders_words_redacted(user, dialog):
    QTest.keyClicks(dialog.options.note, "exec1 is gone since Monday")
    click(user, "Copy")
    post = QApplication.clipboard().text()
    assert post == dialog.preview.text.toPlainText()
    assert "host2 is gone since Monday" in post and "example.org" not in post
    assert StandIns.load().names["exec1"] == "host2"


def test_replacements_can_be_turned_off_and_words_added_for_good(user, dialog):
    dialog.tabs.setCurrentWidget(dialog.names)
    names = dialog.names.list
    names.setCurrentItem(names.findItems("exec1", Qt.MatchFlag.MatchExactly)[0])
    QTest.keyClick(names, Qt.Key.Key_Space)
    user.type(dialog.names.own, "IDTOKENS, blue heron")
    text = settled(user).preview.text.toPlainText()
    assert "exec1.site1.test" in text and "using method WORD" in text
    click(user, "Replace names")
    assert "exec1.example.org" in dialog.preview.text.toPlainText() and "real names" in user.sees(dialog)
    user.click("Close", dialog)
    user.click("Still stuck?")
    assert settled(user).names.own.text() == "IDTOKENS, blue heron"


def test_a_jobs_arguments_are_hidden_until_they_are_unticked(user):
    user.drop(
        text=stamped("Failed to execute '/opt/fit' with arguments plum --token tree: (errno=8: 'Exec format error')")
    )
    user.press("Ctrl+Shift+H")
    dialog = settled(user)
    assert "arguments [hidden] --token [secret]:" in dialog.preview.text.toPlainText()
    dialog.tabs.setCurrentWidget(dialog.names)
    click(user, "Hide the values in jobs' arguments")
    assert "arguments plum --token [secret]:" in dialog.preview.text.toPlainText()


def test_the_saved_zip_reopens_when_it_is_dropped(user, dialog, tmp_path):
    click(user, "A zip")
    assert "host1/CollectorLog" in dialog.preview.text.toPlainText()
    click(user, "Save")
    assert "Saved to" in user.sees(dialog) and "example.org" not in everything_in(tmp_path / "sent.zip")
    click(user, "Save")
    assert "exists already" in user.sees(dialog)
    user.click("Close", dialog)
    user.window.start_afresh()
    user.drop(tmp_path / "sent.zip")
    assert "An ALLOW or DENY list on host1 refuses host2" in user.sees()


def test_the_menu_exports_the_timeline_and_the_selected_events(user, tmp_path):
    user.drop(EXAMPLES / "refused-host.zip")
    start = user.state.pool.span[0]
    user.timeline.lanes.period_chosen.emit((start, start + 2000))
    for title in ("PNG", "CSV"):
        next(
            action for action in user.window.context.actions.menus["file"].actions() if title in action.text()
        ).trigger()
        dialog = settled(user)
        click(user, "Save")
        user.click("Close", dialog)
    image = QImage(str(tmp_path / "sent.png"))
    assert image.width() == 1800 and len({image.pixel(x, y) for x in range(0, 1800, 9) for y in range(0, 400, 5)}) > 5
    seconds = {line[11:19] for line in (tmp_path / "sent.csv").read_text("utf-8-sig").splitlines() if line[0] == "2"}
    assert seconds and seconds <= {"08:46:28", "08:46:29", "08:46:30"}


def test_the_wizard_offers_help_when_it_has_run_out(user):
    user.drop(text=stamped("ERROR: the flux gate is stuck <b>again</b>"))
    while question := user.state.wizard.question:
        user.window.workbench.move(lambda wizard: wizard.answer(question.id, "unknown"))
        user.wait()
    assert "Time to ask someone" in user.sees()
    user.click("Ask for help", user.panel)
    assert "the flux gate is stuck <b>again</b>" in settled(user).preview.text.toPlainText()


def test_cancel_stops_the_work_and_saving_starts_it_again(user, monkeypatch, tmp_path):
    go_on, survey = threading.Event(), draft.Survey
    monkeypatch.setattr(draft, "Survey", lambda *given: go_on.wait(60) and survey(*given))
    user.drop(EXAMPLES / "refused-host.zip")
    user.press("Ctrl+Shift+H")
    dialog = user.window.features["sharing"].dialog
    user.qtbot.waitUntil(dialog.progress.isVisible, timeout=60_000)
    user.click("Cancel", dialog)
    go_on.set()
    assert settled(user).preview.text.toPlainText() == ""
    click(user, "Save")
    assert "host1" in (tmp_path / "sent.txt").read_text("utf-8")


def test_unreadable_stand_ins_are_reported_in_the_dialog(user):
    StandIns.path().write_text('{"format": 9}')
    user.drop(EXAMPLES / "refused-host.zip")
    user.press("Ctrl+Shift+H")
    assert "newer Condor Doctor" in user.sees(settled(user))


def test_the_exported_timeline_has_the_windows_colours(user):
    user.drop(EXAMPLES / "refused-host.zip")
    picture = timeline_picture(user.state)
    assert [
        name for name in CATEGORIES if not re.search(f'"{getattr(LIGHT, name)}"/>\n<text[^>]*>{name}<', picture)
    ] == []
