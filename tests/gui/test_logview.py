"""The log view under mouse and keys."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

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
    user.choose(user.log.filters.level, "Errors up")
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
