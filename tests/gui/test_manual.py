"""Help opens the manual offline."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest

from condor_doctor_gui.manual import Manual


@pytest.fixture
def manual(user):
    user.press("F1")
    return user.window.findChild(Manual)


def test_it_opens_on_the_walkthrough_and_keys_turn_the_pages(user, manual):
    assert manual.text.toPlainText().startswith("A first diagnosis")
    user.press("Down", manual.contents)
    assert manual.text.toPlainText().startswith("Installing")


def test_search_goes_to_a_page_that_has_the_words(manual):
    QTest.keyClicks(manual.search, "back-references")
    assert manual.contents.currentItem().text() == "The window"
    assert manual.text.textCursor().selectedText() == "back-references"


def test_a_link_goes_to_its_page_and_heading(manual):
    manual.text.anchorClicked.emit(QUrl("rules.md#conditions"))
    assert manual.contents.currentItem().text() == "Writing rules"
    assert manual.text.verticalScrollBar().value() > 0
