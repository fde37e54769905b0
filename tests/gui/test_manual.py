"""Help opens the manual offline."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest

from condor_doctor_gui.manual import FOLDER, Manual


@pytest.fixture
def manual(user):
    user.press("F1")
    return user.window.findChild(Manual)


def test_it_opens_on_the_users_questions_and_keys_turn_the_pages(user, manual):
    assert manual.text.toPlainText().startswith("What is going wrong?")
    user.press("Down", manual.contents)
    assert manual.text.toPlainText().startswith("A first diagnosis")


def test_search_goes_to_a_page_that_has_the_words(manual):
    QTest.keyClicks(manual.search, "qemu64")
    assert manual.contents.currentItem().text() == "Installing"
    assert manual.text.textCursor().selectedText() == "qemu64"


def test_a_link_goes_to_its_page_and_heading(manual):
    manual.text.anchorClicked.emit(QUrl("rules.md#conditions"))
    assert manual.contents.currentItem().text() == "Writing rules"
    assert manual.text.verticalScrollBar().value() > 0


def test_every_page_is_shown_to_its_last_word(manual):
    for row, page in enumerate(re.findall(r"\((.*\.md)\)", (FOLDER / "README.md").read_text("utf-8"))):
        manual.contents.setCurrentRow(row)
        source = re.sub(r"\]\([^)]*\)", "", (FOLDER / page).read_text("utf-8"))
        assert re.findall(r"[A-Za-z]+", source)[-1] in manual.text.toPlainText()[-200:], page
