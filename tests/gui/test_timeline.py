"""The timeline under mouse and keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from condor_doctor.views.marks import CATEGORIES, event_at
from condor_doctor_gui.timeline.rows import AXIS_HEIGHT
from tests.gui.user import LEFT
from tests.samples import EXAMPLES, example_files, stamped


@pytest.fixture
def lanes(user):
    user.drop(EXAMPLES / "firewall.zip")
    return user.timeline.lanes


def width(lanes):
    return lanes.time_scale.end - lanes.time_scale.start


def test_a_click_on_a_marker_shows_its_line_and_hovering_explains_it(user, lanes):
    centre, marker = [item for item in lanes.painting.markers if item[1].severity >= 2][-1]
    QTest.mouseMove(user.window.windowHandle(), lanes.viewport().mapTo(user.window, user.on_plot(centre)))
    assert event_at(user.state.pool.log(marker.source), marker.row).title in QToolTip.text()
    QTest.mouseClick(lanes.viewport(), LEFT, pos=user.on_plot(centre))
    user.wait()
    assert (user.log.lines.line.log.source.id, user.log.lines.line.row) == (marker.source, marker.row)


def test_wheel_and_keys_zoom_and_pan(user, lanes):
    whole, moment = width(lanes), lanes.time_scale.time(400)
    user.wheel(lanes.viewport(), QPoint(400, 100), 3)
    assert width(lanes) == pytest.approx(whole * 0.8**3)
    assert lanes.time_scale.time(400) == pytest.approx(moment, abs=2)
    start = lanes.time_scale.start
    user.press("D", lanes)
    assert lanes.time_scale.start > start
    user.press("W", lanes)
    assert width(lanes) < whole * 0.4
    user.press("Ctrl+T", lanes)
    assert width(lanes) == pytest.approx(whole)


def test_dragging_limits_the_log_view_to_that_time(user, lanes):
    everything = user.log.lines.count
    QTest.mousePress(lanes.viewport(), LEFT, pos=QPoint(200, 100))
    QTest.mouseMove(lanes.viewport(), QPoint(400, 100))
    QTest.mouseRelease(lanes.viewport(), LEFT, pos=QPoint(400, 100))
    user.wait()
    times = [line.time for line in user.log.lines.list.lines(0, user.log.lines.count) if line.time]
    assert lanes.time_scale.time(200) <= min(times) < max(times) <= lanes.time_scale.time(400)
    user.press("Esc", lanes)
    assert user.log.lines.count == everything


def test_the_legend_hides_a_category(user, lanes):
    def shown():
        return {CATEGORIES[marker.category] for _, marker in lanes.painting.markers}

    assert "network" in shown()
    user.click("Network", user.timeline)
    assert "network" not in shown() and "lifecycle" in shown()


def test_a_click_on_a_host_folds_its_lanes(user, lanes):
    rows = user.timeline.rows
    rows.scroll_to(0)
    host = rows.visible()[0].group.host
    QTest.mouseClick(user.timeline.labels, LEFT, pos=QPoint(40, AXIS_HEIGHT + 10))
    assert [row.lane for row in rows.visible() if row.group.host is host] == [None]


def test_it_opens_on_the_trouble_and_not_on_the_quiet_week_before(user, write):
    logs = example_files("lost-connection")
    logs["office1/ShadowLog"] = stamped("(1.0) (7): long ago", day="4/13").encode() + logs["office1/ShadowLog"]
    user.drop(write(logs))
    assert width(user.timeline.lanes) < 6 * 3_600_000
    user.press("Home", user.timeline.lanes)
    assert width(user.timeline.lanes) > 6 * 86_400_000


def test_a_frame_keeps_no_painter(user, lanes):
    assert not any(isinstance(kept, QPainter) for kept in vars(lanes.painting).values())
