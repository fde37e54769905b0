"""The Jobs and DAGs tabs."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.gui.user import LEFT
from tests.jobs.logs import held, life, submitted, unpack_lab

LOG = (
    life("7.0")
    + life("7.1", 5, "wn2", code=127, memory=(300, 128))
    + life("7.2", 9, "wn3", code=127)
    + submitted("10.0")
    + held("10.0", reason="The <b>widget</b> is stuck")
)
FILES = {"fit.log": LOG, "fit.7.1.err": "fit.sh: line 2: gmx: command not found\n"}


def click_row(user, table, row):
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 0)).center())
    user.wait()


def column(table, number=0):
    return [table.model().index(row, number).data() for row in range(table.model().rowCount())]


@pytest.fixture
def page(user, write):
    user.drop(write(FILES))
    user.open_tab("Jobs")
    return user.window.features["jobs"].tab.page


def test_a_group_narrows_the_list(user, page):
    assert column(page.groups) == [
        "✕ 2 failed: The job did not find the command gmx.",
        '‖ 1 held: "The <b>widget</b> is stuck".',
        "✓ 1 done",
    ]
    assert column(page.table) == ["7.1", "7.2", "10.0", "7.0"]
    assert [counts[-1] for counts in page.picture.course.counts.values() if counts[-1]] == [2, 1, 1]
    click_row(user, page.groups, 1)
    assert column(page.table) == ["10.0"]
    user.click("Show all")
    assert len(column(page.table)) == 4


def test_sorting_and_filtering(user, page):
    header = page.table.horizontalHeader()
    for expected in (["7.0", "7.1", "7.2", "10.0"], ["10.0", "7.2", "7.1", "7.0"]):
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(20, header.height() // 2))
        assert column(page.table) == expected
    user.type(page.filter, "failed WN3")
    assert column(page.table) == ["7.2"]
    assert "1 of 4 jobs" in user.sees(page)


def test_choosing_a_job_tells_its_story_and_follows_it(user, page):
    click_row(user, page.table, 0)
    assert user.state.wizard.interview.focus.job == "7.1"
    for words in (
        "Started on wn2.example.org.",
        "gmx: command not found",
        "300 MB of 128 MB",
        "request_memory = 384MB",
    ):
        assert words in user.sees(user.panel)
    user.press("Down", page.table)
    assert "Started on wn3.example.org." in user.sees(user.panel)
    user.click("Ended after")
    assert not page.isVisible()


def test_a_finding_lists_its_jobs(user, write):
    user.drop(write(FILES))
    user.click("List its 2 jobs")
    assert column(user.window.features["jobs"].tab.page.table) == ["7.1", "7.2"]


def test_more_files_keep_the_choice(user, page, write):
    click_row(user, page.table, 1)
    user.drop(write({"more.log": life("3.0", signal=11) + life("3.1", signal=11) + life("3.2", signal=11)}, "more"))
    user.open_tab("Jobs")
    assert column(page.table)[page.table.selected] == "7.2"


def test_the_tabs_are_hidden_without_jobs(user, write):
    user.drop(write({"MasterLog": "05/06/26 10:00:00 ERROR: no widget\n"}))
    tabs = user.window.results.tabs
    assert not {"Jobs", "DAGs"} & {tabs.tabText(at) for at in range(tabs.count()) if tabs.isTabVisible(at)}


def test_from_the_dags_log_to_the_failed_nodes_own_words(user, tmp_path):
    user.drop(unpack_lab(tmp_path) / "25/submit/alice/dfail/w.dag.dagman.out")
    user.click("Add 4 named files")
    user.click("Add 1 named file")  # the one that the submit file names
    user.open_tab("DAGs")
    page = user.window.features["jobs"].dags_tab.page
    assert "4 nodes: 1 failed, 1 not run, 2 done" in user.sees(page)
    QTest.mouseClick(page.graph, LEFT, pos=page.graph.boxes["B"][1].center().toPoint())
    user.wait()
    assert page.nodes[page.table.selected].name == "B"
    assert "no data" in user.sees(user.panel)
