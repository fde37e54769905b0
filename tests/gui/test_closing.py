"""Closing asks first if answers or pasted text would be lost."""

import pytest
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from tests.fixing.helpers import denial, refusing_hub

WAYS = {
    "close": lambda user: user.press("Ctrl+W", user.log.lines),
    "quit": lambda user: user.press("Ctrl+Q", user.log.lines),
    "title bar": lambda user: QApplication.sendEvent(user.window.windowHandle(), QCloseEvent()),
}


def question(user):
    user.wait()
    return next((dialog for dialog in user.window.findChildren(QDialog, "unsaved") if dialog.isVisible()), None)


def is_open(user):
    return user.window.isVisible() and user.window.workbench.scene is not None


def come_back(user):
    user.window.activateWindow()
    user.qtbot.waitUntil(user.window.isActiveWindow)


@pytest.mark.parametrize("close", WAYS.values(), ids=WAYS)
def test_a_paste_is_lost_only_if_the_user_says_so(user, close):
    user.drop(text=denial())
    close(user)
    assert "you lose the text that you pasted." in user.sees(question(user))
    user.click("Cancel", question(user))
    assert is_open(user)
    come_back(user)
    close(user)
    user.click("Close without saving", question(user))
    assert not is_open(user)


@pytest.mark.parametrize("close", WAYS.values(), ids=WAYS)
def test_files_alone_close_without_a_question(user, write, close):
    user.drop(write(refusing_hub()))
    close(user)
    assert (question(user), is_open(user)) == (None, False)


def test_answers_are_saved_on_the_way_out_and_only_if_that_works(user, write, tmp_path, monkeypatch):
    user.drop(write(refusing_hub()))
    user.click("4  Fix")
    user.click("I have done this")
    target = tmp_path / "monday.cdoctor"
    for chosen in ("", tmp_path / "nowhere" / target.name, target):
        assert is_open(user)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, chosen=chosen: (str(chosen), ""))
        come_back(user)
        WAYS["close"](user)
        assert "you lose your answers." in user.sees(question(user))
        user.click("Save", question(user))
    assert not is_open(user)

    user.drop(target)
    assert user.state.wizard.attempt
    WAYS["title bar"](user)
    assert (question(user), is_open(user)) == (None, False)
