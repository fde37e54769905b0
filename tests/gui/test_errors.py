"""A fault of the program's own shows a dialog, and the investigation survives."""

import sys

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit

from condor_doctor.investigation import loading
from condor_doctor_gui.dialogs import show_unexpected
from tests.samples import EXAMPLES, stamped

pytestmark = pytest.mark.qt_no_exception_capture
CLAIM_KEY = "5be1047fa9c2d8e3"


@pytest.fixture
def faulty(user, monkeypatch):
    """A user with an incident open, in a program that fails on whatever is added next."""

    def fail(*_, **__):
        raise RuntimeError(f"<b>no good</b> <192.0.2.7:9618>#1709546400#1#{CLAIM_KEY}")

    user.drop(EXAMPLES / "restart-loop")
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: show_unexpected(user.window, error))
    monkeypatch.setattr(loading, "take_in", fail)
    return user


def dialogs(user):
    return [dialog for dialog in user.window.findChildren(QDialog) if dialog.isVisible()]


def test_the_details_can_be_edited_and_copied(faulty):
    faulty.drop(text=stamped("more"))
    (dialog,) = dialogs(faulty)
    assert "fault of its own" in faulty.sees(dialog)
    dialog.findChild(QPlainTextEdit).appendPlainText("I had pasted a line.")
    faulty.click("Copy details", dialog)
    copied = QApplication.clipboard().text()
    assert all(
        part in copied for part in ("Condor Doctor", "Traceback", "RuntimeError: <b>no good</b>", "I had pasted")
    )
    assert CLAIM_KEY not in copied


def test_the_investigation_survives(faulty, monkeypatch):
    before = faulty.state
    faulty.drop(text=stamped("more"))
    faulty.click("Close", dialogs(faulty)[0])
    assert (dialogs(faulty), faulty.state) == ([], before)
    monkeypatch.undo()
    faulty.drop(text=stamped("more"))
    assert len(faulty.state.sources) == len(before.sources) + 1


def test_a_fault_that_repeats_shows_one_dialog_at_a_time(faulty):
    faulty.drop(text=stamped("more"))
    show_unexpected(faulty.window, ValueError("again"))
    (dialog,) = dialogs(faulty)
    dialog.accept()
    show_unexpected(faulty.window, ValueError("later"))
    (dialog,) = dialogs(faulty)
    assert "later" in dialog.findChild(QPlainTextEdit).toPlainText()
