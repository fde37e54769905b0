import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from condor_doctor.views.machine_rows import STRIP
from condor_doctor_gui.theme import theme
from tests.machines.pools import Batch, troubled_pool

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def page(user, write):
    user.drop(write(troubled_pool(30)))
    user.open_tab("Machines")
    user.wait()
    return user.window.features["machines"].tab.page


def click(user, page, x, y):
    QTest.mouseClick(page.picture, LEFT, pos=(QPointF(x, y) * page.picture.scale).toPoint())
    user.wait()


def click_box(user, page, title):
    box = next(box for box in page.picture.picture.boxes if box.title.endswith(title))
    click(user, page, box.x + box.width / 2, box.y + 20)


def listed(page):
    return [row.key.partition(".")[0] for row in page.table.rows]


def test_the_troubled_come_first_and_the_list_can_be_filtered(user, page):
    assert listed(page)[:7] == ["node2", "node3", "node4", "node5", "hub", "desk", "node1"]
    assert "32 machines: 30 up, 1 stopped, 1 missing" in user.sees(page)
    user.type(page.search, "missing")
    assert listed(page) == ["node4"]


def test_a_click_on_a_machine_selects_it_everywhere(user, page):
    click_box(user, page, "node2")
    assert [row.key for row in page.table.selected] == ["node2.example.org"]
    assert user.state.wizard.finding.cause == "host.fails-jobs"
    assert "0 jobs completed there, and 12 failed" in user.sees(user.panel)
    user.press("Esc", page.picture)
    user.wait()
    assert page.table.selected == [] and "12 failed" not in user.sees(user.panel)


def test_a_click_on_a_failing_call_leads_to_its_finding_and_its_line(user, page):
    click(user, page, *page.picture.picture.arrows[-1].middle)
    assert user.state.wizard.finding.cause == "net.firewall-blocks-port"
    assert "desk cannot reach node3. The last try was on 4 Mar 2024 10:58:20" in user.sees(user.panel)
    user.click("Show the line", user.panel)
    assert user.timeline.isVisible()


def test_a_click_on_merged_machines_lists_them(user, page):
    click_box(user, page, "machines")
    assert "node30" in listed(page) and "node2" not in listed(page)
    user.click("Show all", page)
    assert len(listed(page)) == 32


def test_the_keyboard_moves_through_the_list_and_the_picture(user, page):
    user.press("Right", page.picture)
    user.wait()
    assert [row.key for row in page.table.selected] == ["hub"]
    user.press("Down", page.table)
    user.wait()
    assert "desk is in the pool" in user.sees(user.panel)


def test_the_strip_shows_coming_and_going(user, page):
    cell = page.table.visualRect(page.table.model().index(listed(page).index("node4"), STRIP))
    image = page.table.viewport().grab(cell).toImage()
    shares = (0.1, 0.35, 0.55, 0.9)
    colours = [image.pixelColor(round(share * image.width()), image.height() // 2) for share in shares]
    assert [colour == theme().colour("good") for colour in colours] == [True, False, True, False]


def test_more_files_keep_the_selection(user, page, write):
    click_box(user, page, "node2")
    user.drop(write({"desk/more.log": Batch().runs("node77", 1, "ok", cluster=9).files()["desk/sweep.log"]}, "more"))
    user.open_tab("Machines")
    user.wait()
    assert "node77" in listed(page) and [row.key for row in page.table.selected] == ["node2.example.org"]
