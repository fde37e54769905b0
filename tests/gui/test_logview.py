"""The log view under mouse and keys."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from condor_doctor_gui.prose import Quote
from tests.samples import EXAMPLES, stamped


@pytest.fixture
def log(user):
    user.drop(EXAMPLES / "healthy.zip")
    return user.log


def shown(log):
    return log.lines.list.lines(0, log.lines.count)


def test_search_by_text_and_by_pattern(user, log):
    user.type(log.filters.search, "starting up")
    assert shown(log) and all("starting up" in line.text.lower() for line in shown(log))
    user.click(log.filters.regex)
    user.type(log.filters.search, "condor_(master|schedd).*STARTING UP")
    assert {line.log.kind.id for line in shown(log)} == {"master", "schedd"}
    user.type(log.filters.search, "(")
    assert "Not a valid regular expression" in user.sees(log)


def test_filters_combine_and_clear(user, log):
    everything = log.lines.count
    user.choose(log.filters.host, "exec1")
    user.choose(log.filters.daemon, "Master")
    assert {line.log.source.file for line in shown(log)} == {"exec1/MasterLog"}
    user.press("Ctrl+L", log.lines)
    assert log.lines.count == everything


def test_a_job_is_followed_through_every_daemon_and_across_the_lanes(user, log):
    user.type(log.filters.job, "1.0")
    daemons = {"schedd", "shadow", "startd", "starter", "joblog"}
    assert daemons <= {line.log.kind.id for line in shown(log)}
    assert daemons <= {user.state.pool.log(point.source).kind.id for point in user.timeline.lanes.picture.job}


def test_keys_go_from_problem_to_problem_and_each_is_explained(user):
    user.drop(EXAMPLES / "lost-connection")
    user.press("Home", user.log.lines)
    user.press("F8")
    first = user.log.lines.current
    assert "WSAECONNRESET" in user.sees(user.log.details)
    user.press("F8")
    assert user.log.lines.current > first
    user.press("Shift+F8")
    assert user.log.lines.current == first
    user.choose(user.log.filters.level, "Error or worse")
    assert {line.event.severity for line in shown(user.log)} <= {"error", "fatal"}


def test_a_harmless_error_is_called_harmless(user, log):
    remark = user.state.analysis.diagnosis.harmless[0]
    user.type(log.filters.search, remark.citation.message.strip()[:60])
    user.press("Home", log.lines)
    assert "Harmless" in user.sees(log.details)


def test_copy_takes_the_selected_lines_without_their_secrets(user, write):
    claim = "Request to claim <192.0.2.7:9618>#1700000000#3#0123456789abcdef0123456789abcdef"
    user.drop(write({"StartLog": stamped("\x07 one", claim, "three")}))
    user.press("Home", user.log.lines)
    user.press("Shift+Down")
    user.press("Ctrl+C")
    first, second = QApplication.clipboard().text().split("\n")
    assert first.endswith(r"\x07 one")
    assert second.endswith("#1700000000#3#[secret]")


def test_the_lowest_line_stays_in_view_when_its_meaning_appears(user, log):
    lines, height = log.lines, log.lines.viewport().height()
    assert "Select a line" in user.sees(log) and not log.details.isVisible()
    at = QPoint(200, height - lines.row_height)
    QTest.mousePress(lines.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()
    QTest.mouseMove(lines.viewport(), at + QPoint(1, 1))
    QTest.mouseRelease(lines.viewport(), Qt.MouseButton.LeftButton, pos=at)
    bar = lines.verticalScrollBar()
    assert log.details.isVisible() and lines.viewport().height() < height
    assert lines.current == at.y() // lines.row_height
    assert 0 <= lines.current - bar.value() < bar.pageStep()


CHATTER = (
    "Sent ad to 10.0.0.1 in 3 ms",
    "Queue is empty",
    "Sent ad to 10.0.0.25 in 112 ms",
    "Opened /var/log/one",
    "Sent ad to 10.0.0.3 in 7 ms",
)


def messages(log):
    return [line.message for line in shown(log)]


def test_lines_like_one_are_hidden_or_shown_alone(user, write):
    user.drop(write({"SchedLog": stamped(*CHATTER)}))
    user.press("Home", user.log.lines)
    user.click("Only lines like this")
    assert messages(user.log) == [*CHATTER[::2]] and "3 of 5 lines" in user.sees(user.log)
    user.click("Hide lines like this")
    assert messages(user.log) == [*CHATTER[1::2]]
    user.click("1 message hidden")
    assert messages(user.log) == [*CHATTER]


def test_distinct_messages_are_counted_and_lead_to_their_lines(user, write):
    user.drop(write({"a/SchedLog": stamped(*CHATTER), "b/SchedLog": stamped(CHATTER[0], at="11:00:00")}))
    user.click("Messages", user.log)
    table = user.log.messages
    assert [row.cells[0].text for row in table.rows] == ["4", "1", "1"]
    assert [cell.text for cell in table.rows[0].cells[2:]] == [
        "Sent ad to * in * ms",
        "2 machines · Schedd",
        "4 Mar 11:00:00",
    ]
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(300, 8))
    user.press("Return", table)
    assert user.log.lines.isVisible() and user.log.lines.count == 4


def test_the_counts_of_header_and_log_view_agree(user, log):
    assert f"{log.lines.count:,} lines" in user.window.header.summary.text()


def test_a_long_line_is_whole_in_its_pane_and_wraps_in_the_list(user, write):
    long = f"attempt to connect to <192.0.2.9:9618?{'addrs=a&' * 40}> failed: timed out after 45 seconds."
    user.drop(write({"SchedLog": stamped(long, "second", *[long] * 40, "last")}))
    lines = user.log.lines
    user.press("Home", lines)
    (quote,) = [quote for quote in user.log.details.findChildren(Quote) if quote.isVisible()]
    assert quote.plain == lines.line.text and any("failed: timed out after" in part for part in quote.marked)
    user.press("Alt+Z", lines)
    assert lines.horizontalScrollBar().maximum() == 0
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(300, lines.row_height * 2 + 3))
    assert lines.current == 0
    user.press("End", lines)
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(300, lines.viewport().height() - 1))
    assert lines.line.message == "last"


def test_bookmarks_are_listed_visited_and_saved(user, write, tmp_path, monkeypatch):
    user.drop(write({"SchedLog": stamped(*CHATTER)}))
    lines, page = user.log.lines, user.panel.page
    for key in ("Home", "Down", "Ctrl+B", "End", "Ctrl+B", "F2"):
        user.press(key, lines)
    assert lines.line.message == CHATTER[1] and user.panel.page is page
    assert user.window.workbench.unsaved == "your bookmarks"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "monday"), ""))
    user.press("Ctrl+S", lines)
    user.press("Ctrl+W", lines)
    user.drop(tmp_path / "monday.cdoctor")
    user.click("Bookmarks", user.log)
    assert messages(user.log) == [CHATTER[1], CHATTER[4]]
    assert len(user.timeline.lanes.picture.bookmarks) == 2
