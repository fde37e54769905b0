"""Watching in the window, with files that grow while it is open."""

import zipfile

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from condor_doctor_gui.timeline.hovering import about_gap
from condor_doctor_gui.timeline.rows import AXIS_HEIGHT
from tests.samples import EXAMPLES, example_files, stamped
from tests.watch.watched import DISK_FULL, append, clock, numbered


class Watcher:
    def __init__(self, user, folder):
        self.user, self.folder, self.feature = user, folder, user.window.features["watching"]
        self.lines, self.log = user.log.lines, folder / "SchedLog"

    def start(self):
        self.feature.start(self.folder)
        self.user.wait()

    def until(self, condition):
        self.user.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
        self.user.wait()

    def write(self, *numbers):
        wanted = self.lines.count + len(numbers)
        append(self.log, numbered(*numbers))
        self.until(lambda: self.lines.count == wanted)

    def read_in(self, text):
        """Wait until the watch has copied the text, whether or not the window shows it."""
        store = self.feature.watch._places[0].store
        self.until(lambda: any(text.encode() in source.path.read_bytes() for source in store.latest.sources))

    @property
    def top(self):
        top = self.lines.verticalScrollBar().value()
        return self.lines.list.lines(top, top + 1)[0].message


@pytest.fixture
def watcher(user, tmp_path):
    (tmp_path / "log").mkdir()
    append(tmp_path / "log" / "SchedLog", numbered(*range(100)))
    return Watcher(user, tmp_path / "log")


def test_this_computer_is_watched_from_the_start_page(user, watcher, tmp_path, monkeypatch):
    (tmp_path / "condor_config").write_text("LOG = $(CONFIG_ROOT)/log\n")
    monkeypatch.setenv("CONDOR_CONFIG", str(tmp_path / "condor_config"))
    told, strips = [], []
    workbench = user.window.workbench
    workbench.live_changed.connect(lambda: told.append((workbench.live, watcher.feature.this_computer)))
    user.click("Watch this computer")
    assert "Live" in user.sees() and "Watching this computer" in user.sees()
    user.window.workbench.worker.busy_changed.connect(strips.append)
    append(watcher.log, stamped(DISK_FULL, at=clock(100)))
    watcher.until(lambda: "New problem" in user.sees())
    assert user.state.wizard.finding.cause == "host.disk-full"
    assert user.state.wizard.finding.headline in user.sees(user.panel)
    assert user.window.results.evidence.at_end
    assert strips == []
    user.click("Stop")
    assert "Live" not in user.sees()
    assert (watcher.lines.count, told) == (101, [(True, True), (False, False)])


def test_where_there_is_no_htcondor_the_banner_says_so(user, tmp_path, monkeypatch):
    monkeypatch.setenv("CONDOR_CONFIG", str(tmp_path / "none"))
    user.click("Watch this computer")
    assert "no such file" in user.sees() and "Watch a folder" in user.sees()
    assert user.window.start.isVisible()


def test_the_views_follow_the_end_until_the_user_scrolls_away(user, watcher):
    watcher.start()
    plot, bar = user.timeline.lanes, watcher.lines.verticalScrollBar()
    watcher.write(*range(1000, 1050))
    assert bar.value() == bar.maximum() > 0
    assert plot.time_scale.start < user.state.pool.span[1] < plot.time_scale.end
    user.wheel(watcher.lines.viewport(), QPoint(50, 50), 5)
    user.wheel(plot.viewport(), QPoint(300, 60), 5, Qt.KeyboardModifier.ShiftModifier)
    top, view = watcher.top, plot.time_scale
    append(watcher.folder / "MasterLog", numbered(1, 2, 3))  # earlier than all that is in view
    watcher.until(lambda: watcher.lines.count == 153)
    watcher.write(*range(2000, 2050))
    assert (watcher.top, plot.time_scale) == (top, view)
    user.click("Go to the end")
    watcher.write(3000)
    assert bar.value() == bar.maximum()
    assert plot.time_scale.start < user.state.pool.span[1] < plot.time_scale.end


def test_a_selected_line_and_a_search_stay_as_lines_come(user, watcher):
    watcher.start()
    user.type(user.log.filters.search, "line 9")
    QTest.mouseClick(watcher.lines.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(200, 5))
    chosen = watcher.lines.line.text
    append(watcher.log, numbered(*range(890, 950)))
    watcher.until(lambda: watcher.lines.count == 11 + 50)
    assert watcher.lines.line.text == chosen
    assert watcher.top in chosen


def test_a_pause_loses_nothing_although_the_log_rotates_away(user, watcher):
    watcher.start()
    user.click("Pause")
    for number in (100, 101, 102):
        append(watcher.log, numbered(number))
        watcher.read_in(f"line {number}")
        watcher.log.replace(watcher.folder / "SchedLog.old")
    assert watcher.lines.count == 100 and "Paused" in user.sees()
    user.click("Resume")
    watcher.until(lambda: watcher.lines.count == 103)
    assert [line.message for line in watcher.lines.list.lines(0, 103)] == [f"line {n}" for n in range(103)]


def test_a_new_finding_is_announced_and_leaves_the_page_alone(user, watcher, monkeypatch):
    for name, text in example_files("lost-connection").items():
        append(watcher.folder / name.rpartition("/")[2], text)
    watcher.start()
    page, cause, notes = user.panel.page, user.state.wizard.finding.cause, []
    scroll = user.panel.area.verticalScrollBar()
    scroll.setValue(40)
    monkeypatch.setattr(watcher.feature.announcer.tray, "showMessage", lambda *message: notes.append(message[1]))
    user.window.hide()
    append(watcher.log, f"04/20/24 12:00:00 {DISK_FULL}\n")
    watcher.until(lambda: notes)
    user.window.show()
    full = user.state.analysis.diagnosis.named("host.disk-full")
    assert notes == [full.headline] and f"New problem: {full.headline}" in user.sees()
    assert (user.panel.page, scroll.value(), user.state.wizard.finding.cause) == (page, 40, cause)
    user.click("Show it")
    assert full.headline in user.sees(user.panel)


def test_an_announcement_goes_once_the_user_takes_it_up(user, watcher):
    watcher.start()
    append(watcher.log, stamped(DISK_FULL, at=clock(100)))
    watcher.until(lambda: "New problem" in user.sees() and not user.window.busy)
    user.click("Show the fix")
    assert "New problem" not in user.sees()


def test_the_view_grows_with_the_logs_until_the_user_zooms(user, watcher):
    def minutes():
        return (plot.time_scale.end - plot.time_scale.start) / 60_000

    watcher.start()
    plot = user.timeline.lanes
    assert plot.time_scale.start < user.state.pool.span[0] and minutes() < 3
    watcher.write(1800)
    assert plot.time_scale.start < user.state.pool.span[0] and 30 < minutes() < 35
    watcher.write(9000)
    assert 60 < minutes() < 70
    user.wheel(plot.viewport(), QPoint(plot.width() - 2, 60), 3)
    chosen = minutes()
    watcher.write(9600)
    assert minutes() == pytest.approx(chosen) and user.timeline.at_end


def test_a_fix_is_checked_as_the_lines_come(user, watcher):
    append(watcher.log, stamped(DISK_FULL, at=clock(100)))
    watcher.start()
    user.click("Show the fix")
    user.click("Pause")
    append(watcher.log, stamped(DISK_FULL, at=clock(150)))  # unseen, but from before the fix
    watcher.read_in(clock(150))
    user.click("I have done this")
    user.click("Resume")
    watcher.write(160)
    assert "Too early to tell" in user.sees() and user.window.results.evidence.at_end
    append(watcher.log, stamped(DISK_FULL, at=clock(200)))
    watcher.until(lambda: "Still failing" in user.sees())


def test_lost_lines_show_as_a_gap_and_a_lost_share_in_the_bar(user, watcher, tmp_path):
    watcher.start()
    watcher.log.write_text(numbered(300))
    watcher.until(lambda: user.window.grab() and user.timeline.lanes.painting.gaps)
    ((rect, gap),) = user.timeline.lanes.painting.gaps
    assert rect.width() > 50 and "may be missing" in about_gap(gap)
    watcher.folder.rename(tmp_path / "away")
    watcher.until(lambda: "cannot be read" in user.sees())
    (tmp_path / "away").rename(watcher.folder)
    watcher.write(301)
    assert "cannot be read" not in user.sees()


def test_closing_the_investigation_ends_the_watch(user, watcher):
    watcher.start()
    watch = watcher.feature.watch
    user.press("Ctrl+W")
    assert watch.stopped and user.window.start.isVisible() and not watcher.feature.bar.isVisible()


def test_the_sources_tab_lists_a_file_that_appears_while_it_is_open(user, watcher):
    watcher.start()
    tab = user.window.features["sources"]
    user.window.results.tabs.setCurrentWidget(tab)
    append(watcher.folder / "StartLog", numbered(1, 2))
    watcher.until(lambda: any("StartLog" in row.cells[0].text for row in tab.page.files.rows))


def test_the_next_problem_takes_the_place_of_one_that_is_fixed(user, watcher):
    append(watcher.log, stamped(DISK_FULL, at=clock(100)))
    watcher.start()
    for text in ("Show the fix", "I have done this", "It works"):
        user.click(text)
    append(watcher.log, stamped('ERROR "select, error # = 10038" at line 2624 in file daemon_core.C', at=clock(200)))
    watcher.until(lambda: user.window.selection.finding.cause == "win.winsock-provider")
    assert user.panel.problems.heading.text() == "1 problem now, 1 over"
    assert list(user.panel.problems.rows) == [user.window.selection.finding.id]


def test_a_small_window_shows_the_whole_story_and_eight_lines(user, tmp_path):
    with zipfile.ZipFile(EXAMPLES / "firewall.zip") as archive:
        archive.extractall(tmp_path)
    for host in ("cm", "submit", "exec1"):
        user.window.features["watching"].start(tmp_path / host)
    user.wait()
    user.window.banner.say("New problem: one more line that takes room", "warn")
    user.click(user.panel.page.cited[0][1])
    assert (user.window.width(), user.window.height()) == (1280, 720)
    rows, bottom = user.timeline.rows, user.timeline.lanes.height() - AXIS_HEIGHT
    story = [rows.of_source(point.source) for point in user.timeline.lanes.picture.story]
    assert story and all(row.lane and row.top + row.height <= bottom for row in story)
    assert user.log.details.isVisible() and user.log.lines.rows_in_view >= 8


def test_the_open_page_keeps_counting(user, watcher):
    append(watcher.log, stamped(DISK_FULL, at=clock(100)))
    watcher.start()
    page = user.panel.page
    append(watcher.log, stamped(DISK_FULL, at=clock(110)) + stamped(DISK_FULL, at=clock(120)))
    watcher.until(lambda: "10:01 to 10:02" in user.sees(page))
    assert "3 times" in user.sees(page) and user.panel.page is page
