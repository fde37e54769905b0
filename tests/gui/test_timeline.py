"""The timeline under mouse and keys."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from condor_doctor.views.marks import CATEGORIES, event_at
from condor_doctor_gui.icons import shape_picture
from condor_doctor_gui.timeline.hovering import about
from condor_doctor_gui.timeline.labels import WIDTH
from condor_doctor_gui.timeline.rows import AXIS_HEIGHT, Row
from tests.gui.user import LEFT
from tests.samples import EXAMPLES, banner, example_files, stamped
from tests.watch.watched import numbered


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
    QTest.mouseClick(user.timeline.labels, LEFT, pos=QPoint(40, AXIS_HEIGHT + rows.head + 10))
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


def shown_lanes(user):
    return [row.lane.key for row in user.timeline.rows.visible() if row.lane]


def click_label(user, row, x):
    QTest.mouseClick(user.timeline.labels, LEFT, pos=QPoint(x, AXIS_HEIGHT + int(row.middle)))
    user.wait()


def test_a_story_with_a_long_gap_is_shown_whole_with_the_gap_folded(user):
    user.drop(EXAMPLES / "lost-connection")
    lanes, times = user.timeline.lanes, [step.time for step in user.state.wizard.finding.story if step.time]
    assert max(times) - min(times) > 3_600_000
    assert all(0 < lanes.time_scale.x(time) < lanes.time_scale.width for time in times)
    rect, fold = max(lanes.painting.folds, key=lambda item: item[1].quiet)
    assert fold.quiet > 3_600_000 and rect.width() < lanes.width() / 5
    host = user.timeline.rows.visible()[0]
    QTest.mouseClick(lanes.viewport(), LEFT, pos=QPoint(int(rect.center().x()), AXIS_HEIGHT + int(host.middle)))
    assert fold not in lanes.time_scale.folds.folds
    user.click("Fold long empty")
    user.press("Ctrl+T", lanes)
    assert lanes.painting.folds == []


def test_the_numbers_of_the_story_cover_no_mark_and_no_other_number(user, lanes):
    head = user.timeline.rows.head
    badges = sorted(centre.x() for centre, point in lanes.painting.points if point.number and centre.y() < head)
    assert len(badges) == len(lanes.picture.story) > 1
    assert all(right - left >= 16 for left, right in pairwise(badges))
    assert all(centre.y() - 8 >= head for centre, _ in lanes.painting.markers)


def test_trouble_looks_the_same_in_every_category(user):
    for severity in (0, 1, 2, 3):
        pictures = [shape_picture(severity, category).toImage() for category in CATEGORIES]
        assert all(picture == pictures[0] for picture in pictures) == (severity > 0)


def test_routine_lanes_are_folded_until_they_are_asked_for(user, lanes):
    rows = user.timeline.rows
    assert not any(kind in ("procd", "audit", "tool") for _, kind in shown_lanes(user))
    host = rows.visible()[0]
    click_label(user, host, WIDTH - 15)
    assert {lane.key for lane in host.group.lanes} <= set(shown_lanes(user))
    click_label(user, rows.visible()[0], WIDTH - 15)
    assert rows.visible()[0].folded == host.folded


def test_a_host_stays_above_its_lanes_and_a_pinned_lane_above_all(user, lanes):
    rows = user.timeline.rows
    for group in reversed(rows.timeline.groups):
        rows.toggle_routine(Row(0, 0, group, None, tuple(group.lanes)))
    pinned = next(row for row in rows.visible() if row.lane)
    click_label(user, pinned, WIDTH - 15)
    seen = set()
    for offset in range(0, rows.most_offset + 20, 20):
        rows.scroll_to(offset)
        first, second, *others = rows.visible()
        assert first.lane is pinned.lane and second.lane is None
        seen |= {row.lane for row in others if row.top + row.height <= lanes.height() - AXIS_HEIGHT}
    assert rows.most_offset > 0 and seen - {None} == set(rows.timeline.lanes) - {pinned.lane}


def test_a_restart_is_a_flag_on_its_machine(user, write):
    log = banner("master") + stamped("**** condor_master (condor_MASTER) pid 100 EXITING WITH STATUS 0", at="10:01:00")
    user.drop(write({"MasterLog": log + banner("master", at="10:01:10", pid=200, version="24.0.1")}))
    lanes = user.timeline.lanes
    rect, changes = lanes.painting.changes[-1]
    assert {change.kind for change in changes} >= {"upgrade"}
    assert "24.0.1" in about(changes, user.state.pool)
    QTest.mouseClick(lanes.viewport(), LEFT, pos=user.on_plot(rect.center()))
    user.wait()
    assert user.log.lines.line.time == changes[0].time


@pytest.mark.parametrize(("every", "captions"), [(30, ["silent for 1 hour"]), (600, [])])
def test_silence_is_marked_only_in_a_log_that_is_otherwise_lively(user, write, every, captions):
    seconds = [*range(0, 3601, every), *range(7200, 10_801, every)]
    user.drop(write({"CollectorLog": banner("collector") + numbered(*seconds)}))
    user.click("Fold long empty")
    user.press("Home", user.timeline.lanes)
    assert user.timeline.lanes.painting.captions == captions
