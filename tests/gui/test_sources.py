import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.user import LEFT, NO_KEY
from tests.logs.jobs import job_ends
from tests.samples import stamped

FILES = job_ends(3, ahead=7200) | {
    "attachment.txt": stamped("hello", day="05/20/24"),
    "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0",
}


def open_sources(user, path):
    user.drop(path)
    tabs, tab = user.window.results.tabs, user.window.features["sources"]
    QTest.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(tabs.indexOf(tab)).center())
    user.wait()
    return tab.page


@pytest.fixture
def page(user, write):
    return open_sources(user, write(FILES))


def shown(table):
    model = table.model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]


def pick(user, table, name, keys=NO_KEY):
    index = table.model().index([row[0] for row in shown(table)].index(name), 0)
    QTest.mouseClick(table.viewport(), LEFT, keys, table.visualRect(index).center())
    user.wait()


def test_every_file_is_listed_with_its_guesses_marked(user, page):
    *used, skipped, last = shown(page.files)
    assert [*used, last] == [
        ["attachment.txt", "an unnamed machine ?", "Log ?", "20 May 10:00 to 10:00", "1", ""],
        ["node/StartLog", "node", "Startd", "20 May 10:00 to 10:03", "3", ""],
        ["submit/ShadowLog", "submit", "Shadow", "20 May 10:00 to 10:03", "3", ""],
    ]
    assert skipped[:3] == ["photo.png", "", "Skipped"]
    assert skipped[-1] == user.state.pool.skipped[0].reason
    assert "3 files · 1 skipped · 1 with a guess (?) · 1 clock shifted" in user.sees()
    user.choose(page.only, "Guesses")
    assert [row[0] for row in shown(page.files)] == ["attachment.txt"]


def test_host_and_kind_are_corrected_and_undone(user, page):
    pick(user, page.files, "attachment.txt")
    assert "Nothing tells which machine" in user.sees()
    user.type(page.file_editor.host, "<b>cm")
    user.choose(page.file_editor.kind, "Collector")
    assert shown(page.files)[0][1:3] == ["<b>cm", "Collector"]
    assert user.state.pool.hosts[0].roles == ["central-manager"]
    user.choose(page.file_editor.kind, "Leave out")
    assert shown(page.files)[0][-1] == "you left it out"
    user.click("Undo my changes", page.file_editor)
    assert shown(page.files)[0][1:3] == ["an unnamed machine ?", "Log ?"]


def test_several_files_move_to_a_host_at_once(user, page):
    pick(user, page.files, "attachment.txt")
    pick(user, page.files, "node/StartLog", Qt.KeyboardModifier.ControlModifier)
    user.choose(page.file_editor.host, "submit")
    assert [row[:2] for row in shown(page.hosts)] == [["submit", "3"]]


def test_a_clock_is_explained_changed_and_undone(user, page):
    pick(user, page.hosts, "node")
    assert shown(page.hosts)[1][2] == "-2:00"
    assert "Its time zone is 2 hours ahead of that of submit." in user.sees(page)
    user.type(page.clock_editor.offset, "soon")
    assert "Write the offset in hours" in user.sees(page)
    user.type(page.clock_editor.offset, "-1:30")
    assert shown(page.files)[1][3] == "20 May 10:30 to 10:33"
    user.click("Undo my changes", page.clock_editor)
    assert page.clock_editor.offset.text() == "-2:00"
    user.click("Show the shared moment")
    assert not page.isVisible()


def test_the_order_of_dates_is_corrected(user, write):
    page = open_sources(user, write({"MasterLog": stamped("x", day="04/05/2019")}))
    pick(user, page.files, "MasterLog")
    assert shown(page.files)[0][3] == "5 Apr 10:00 to 10:00 ?"
    user.choose(page.file_editor.order, "Day first")
    assert shown(page.files)[0][3] == "4 May 10:00 to 10:00"


def test_many_files_sort_filter_and_open(user, write):
    page = open_sources(user, write({f"node{n}/MasterLog": stamped(*["x"] * n) for n in range(1, 31)}, "pool.zip"))
    assert [row[1] for row in shown(page.files)[:3]] == ["node1", "node2", "node3"]
    header = page.files.horizontalHeader()
    for _ in range(2):
        at = header.rect().center()
        at.setX(header.sectionViewportPosition(4) + 20)
        QTest.mouseClick(header.viewport(), LEFT, pos=at)
    user.type(page.search, "node2 master")
    assert [row[4] for row in shown(page.files)] == [*map(str, range(29, 19, -1)), "2"]
    pick(user, page.files, "node29/MasterLog")
    user.click("Show lines")
    assert user.window.results.tabs.currentIndex() == 0


def test_a_file_that_is_not_utf8_says_so_and_is_read_again_in_the_chosen_encoding(user, write):
    page = open_sources(user, write({"SchedLog": stamped("Отказано в доступе").encode("cp1251")}))
    assert "SchedLog: Some of its bytes are not valid UTF-8" in user.sees(user.panel)
    pick(user, page.files, "SchedLog")
    user.choose(page.file_editor.encoding, "Cyrillic (Windows-1251)")
    assert user.state.pool.logs[0].text(0).endswith("Отказано в доступе")
    assert shown(page.files)[0][-1] == "Read as windows-1251."
