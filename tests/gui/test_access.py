"""The window without a mouse, with a screen reader, and with weak or colour-blind eyes."""

import re
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDateTimeEdit,
    QDialog,
    QLabel,
    QMenu,
    QPushButton,
    QTabBar,
    QWidget,
)

from condor_doctor_gui.theme import DARK, LIGHT
from tests.computer.conftest import computer  # noqa: F401
from tests.fixing.conftest import own_history  # noqa: F401
from tests.samples import EXAMPLES

CATEGORIES = ["lifecycle", "job", "network", "security", "config", "host"]
# For linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "normal": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
themes = pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])


def name_of(widget):
    if isinstance(widget, QComboBox):  # on Linux, Qt gives its current text as its name
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def assert_named(within):
    """The field inside a box goes by the box's name, and a tab bar by its tabs'."""
    reached = [
        widget
        for widget in within.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy()
        if not isinstance(widget, QTabBar) and not isinstance(widget.parent(), QComboBox | QDateTimeEdit)
    ]
    assert reached
    assert [(widget, widget.parent()) for widget in reached if not name_of(widget)] == []


def open_dialog(user):
    user.wait()
    return next(dialog for dialog in user.window.findChildren(QDialog) if dialog.isVisible())


def menu_items(window):
    return {action for menu in window.findChildren(QMenu) for action in menu.actions()}


def assert_nothing_is_cut(within):
    texts = [text for text in within.findChildren(QLabel) if text.isVisible() and text.wordWrap()]
    assert [text.text() for text in texts if text.height() < text.heightForWidth(text.width())] == []


def test_a_card_is_a_button(user):
    card = QAccessible.queryAccessibleInterface(user.find("No logs yet"))
    assert card.role() == QAccessible.Role.Button
    assert card.text(QAccessible.Text.Name) == "No logs yet?"


def test_everything_on_every_page_has_a_name_and_room(user, computer):  # noqa: F811
    assert_named(user.window)
    user.drop(EXAMPLES / "own-address")
    steps = "1  Symptom", "Jobs start, then", "Narrow it down", "4  Fix", "I have done this", "It works"
    for text in steps:
        assert_nothing_is_cut(user.window)
        user.click(text, user.panel)
        assert_named(user.window)
    user.press("Ctrl+W")
    user.click("Close without saving")
    user.window.activateWindow()
    user.qtbot.waitUntil(user.window.isActiveWindow)
    user.press("Ctrl+K")
    tabs = user.window.results.tabs
    assert tabs.count() >= 4
    for position in range(tabs.count()):
        tabs.setCurrentIndex(position)
        user.wait()
        assert_named(user.window)


def test_everything_in_every_dialog_has_a_name(user):
    user.drop(EXAMPLES / "refused-host.zip")
    actions = {action.text().replace("&", "").rstrip("…"): action for action in menu_items(user.window)}
    for text in ("Collect logs", "Detailed logging", "Undo a change", "Manual", "Keys and mouse", "Ask for help"):
        actions[text].trigger()
        assert_named(dialog := open_dialog(user))
        if text == "Ask for help":
            dialog.tabs.setCurrentWidget(dialog.names)
            assert_named(dialog)
        dialog.reject()
    user.click("Show the fix")
    user.click("Make this change")
    assert_named(open_dialog(user))


def test_no_shortcut_or_mnemonic_is_used_twice(user):
    window = user.window
    user.drop(EXAMPLES / "refused-host.zip")
    keys = [key.toString() for action in menu_items(window) for key in action.shortcuts()]
    keys += [shortcut.key().toString() for shortcut in window.findChildren(QShortcut)]
    assert len(keys) > 20
    assert [key for key, uses in Counter(keys).items() if uses > 1] == []
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        letters = [letter.lower() for action in menu.actions() for letter in re.findall(r"&(\w)", action.text())]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]


def tab_to(user, text):
    for _ in range(60):
        if name_of(focused := QApplication.focusWidget()).startswith(text):
            assert not focused.visibleRegion().isEmpty(), f"{text} has the focus but is scrolled out of sight"
            return focused
        user.qtbot.keyClick(focused, Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {text!r}")


def test_a_diagnosis_by_keyboard_alone(user):
    for text, stage in (
        ("No logs yet", "symptom"),
        ("Jobs go on hold", "cause"),
        ("Narrow it down", "question"),
        ("Memory, disk or time", "question"),
        ("The job's memory", "cause"),
        ("Show the fix", "fix"),
        ("I have done this", "verify"),
        ("It works", "done"),
    ):
        tab_to(user, text)
        user.press("Return")
        assert user.state.wizard.stage == stage
        assert QApplication.focusWidget() is user.panel.page  # so no answer looks chosen, and Return does nothing
    user.press("Alt+Left")
    assert user.state.wizard.stage == "verify"


def test_the_story_leads_to_its_lines_by_keyboard(user):
    tab_to(user, "A machine is missing")
    user.press("Space")
    user.press("Ctrl+F")
    assert user.log.isAncestorOf(QApplication.focusWidget())
    user.press("Ctrl+G")
    tab_to(user, "Show all")
    user.press("Return")
    step = tab_to(user, "Step 3")
    user.press("Return")
    assert step.property("current")
    assert isinstance(tab_to(user, "Show the fix"), QPushButton)


def linear(colours, name):
    values = np.array(QColor(getattr(colours, name)).getRgbF()[:3])
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def contrast(colours, *names):
    dark, light = sorted(TO_XYZ[1] @ linear(colours, name) for name in names)
    return (light + 0.05) / (dark + 0.05)


def cielab(rgb):
    shares = TO_XYZ @ np.clip(rgb, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(shares > 0.008856, np.cbrt(shares), 7.787 * shares + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@themes
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    inks, tones = ("text", "muted", "accent", "bad", "warn", "good"), ("bad", "warn", "good")
    pairs = [(ink, paper) for ink in inks for paper in ("window", "surface", "sunken", "tint")]
    pairs += [(ink, f"{tone}_tint") for tone in tones for ink in ("text", "muted", tone)] + [("on_accent", "accent")]
    assert {pair: ratio for pair in pairs if (ratio := contrast(colours, *pair)) < 4.5} == {}


@themes
@pytest.mark.parametrize("sight", SIGHTS)
def test_the_categories_stay_apart(colours, sight):
    """A distance of about 2 can just be seen side by side. Small marks that lie apart need much more."""
    seen = {name: cielab(SIGHTS[sight] @ linear(colours, name)) for name in (*CATEGORIES, "surface")}
    distances = {(a, b): np.linalg.norm(seen[a] - seen[b]) for a, b in combinations(seen, 2)}
    assert {pair: round(distance) for pair, distance in distances.items() if distance < 20} == {}
