"""Every way of getting logs into the window."""

import json
from threading import Event

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QFileDialog

from condor_doctor.investigation import previews
from condor_doctor.investigation.investigation import Investigation
from condor_doctor_gui.examples import examples
from condor_doctor_gui.settings import Settings
from condor_doctor_gui.window import MainWindow
from tests.gui.user import User
from tests.samples import EXAMPLES, example_files, stamped

BROKEN_SOCKET = 'ERROR "select, error # = 10038" at line 2624 in file daemon_core.C'


def files(user):
    return sorted(log.source.name for log in user.state.pool.logs)


def test_a_dropped_zip_is_diagnosed_and_a_step_of_the_story_shows_its_line(user, write):
    user.drop(write(example_files("lost-connection"), "logs.zip"))
    finding = user.state.wizard.finding
    assert finding.cause == "net.idle-connection-dropped"
    assert finding.headline in user.sees(user.panel)
    user.click("Show all", user.panel)
    assert len({citation.source for citation, _ in user.panel.page.cited}) > 1
    for citation, step in reversed(user.panel.page.cited):
        user.click(step)
        line, ringed = user.log.lines.line, user.timeline.lanes.picture.selected
        assert (line.log.source.file, line.row + 1, line.text) == (citation.file, citation.line, citation.text)
        assert (ringed.source, ringed.row) == (citation.source, citation.row)
        assert user.timeline.lanes.time_scale.start <= ringed.time <= user.timeline.lanes.time_scale.end


def test_drops_pastes_and_the_open_dialog_add_to_what_is_open(user, write, monkeypatch):
    folder = write({name: stamped(name) for name in ("MasterLog", "SchedLog", "StartLog")})
    user.drop(folder / "MasterLog", folder / "SchedLog")
    QApplication.clipboard().setText(BROKEN_SOCKET)
    user.press("Ctrl+V", user.log.lines)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(folder / "StartLog")], ""))
    user.press("Ctrl+O", user.log.lines)
    assert files(user) == ["MasterLog", "SchedLog", "StartLog", "pasted text"]
    assert user.state.wizard.finding.cause == "win.winsock-provider"


def test_unusable_input_is_explained_and_what_was_open_stays(user, write):
    user.drop(text=BROKEN_SOCKET)
    user.drop(write({"photo.png": b"\x89PNG" + bytes(range(256))}))
    assert "photo.png: not a log" in user.sees(user.window.banner)
    assert files(user) == ["pasted text"]


def test_a_slow_load_shows_progress_and_can_be_cancelled(user, qtbot, monkeypatch):
    user.drop(text=BROKEN_SOCKET)
    add = Investigation.add

    def stuck_add(investigation, inputs, progress):
        def stuck(share, doing):
            while True:
                progress(share, doing)  # raises once it is cancelled
                Event().wait(0.01)

        add(investigation, inputs, stuck)

    monkeypatch.setattr(Investigation, "add", stuck_add)
    user.drop(EXAMPLES / "firewall.zip", wait=False)
    qtbot.waitUntil(user.window.progress.isVisible, timeout=60_000)
    user.click("Cancel")
    assert not user.window.progress.isVisible()
    assert files(user) == ["pasted text"]


def test_every_example_opens_from_the_start_page_and_says_what_it_is(user):
    for example in examples():
        user.click(example.title)
        assert user.state.pool.logs
        assert ("reconstruction" in user.sees(user.window.header).lower()) == example.reconstruction
        user.press("Ctrl+W", user.log.lines)


def test_an_example_is_never_mixed_into_real_logs(user):
    user.click(examples()[0].title)
    user.drop(text=BROKEN_SOCKET)
    assert files(user) == ["pasted text"]


def test_a_saved_investigation_reopens_from_the_recent_list(user, tmp_path, monkeypatch):
    user.drop(EXAMPLES / "restart-loop")
    user.click("Show the fix")
    before = files(user)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "monday"), ""))
    user.press("Ctrl+S", user.log.lines)
    user.press("Ctrl+W", user.log.lines)
    user.click("monday.cdoctor")
    assert (files(user), user.state.wizard.stage) == (before, "fix")


def test_theme_and_layout_are_stored_with_a_format_version(user, home):
    user.window.set_theme("dark")
    user.window.close()
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["format"], stored["theme"]) == (1, "dark")
    assert stored["layout"]["window"]


def test_settings_of_a_newer_release_are_left_as_they_are(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(newer := '{"format": 2, "theme": {"name": "dark"}}')
    Settings.load().remember(["logs.zip"])
    assert (home / "settings.json").read_text() == newer


@pytest.mark.parametrize("ending", ["finishes", "is cancelled", "fails"])
@pytest.mark.parametrize(("held_at", "archive"), [("Reading", ()), ("Looking for", ("logs.zip",)), ("Done", ())])
def test_lanes_show_in_a_load_that_changes_nothing_unless_it_ends(user, write, monkeypatch, ending, held_at, archive):
    user.drop(text=BROKEN_SOCKET)
    user.type(user.log.filters.search, "select")
    before, add, go_on = user.state, Investigation.add, Event()

    def held_add(investigation, inputs, progress):
        def held(share, doing):
            while doing.startswith(held_at) and not go_on.wait(0.01):
                progress(share, doing)  # raises once it is cancelled
            if doing.startswith(held_at) and ending == "fails":
                raise OSError("The disk has gone.")

        add(investigation, inputs, held)

    def lines_drawn():
        preview = user.window.preview
        painted = preview and preview.isVisible() and preview.lanes.painting
        return sum(len(log) for lane in preview.rows.timeline.lanes for log in lane.logs) if painted else 0

    monkeypatch.setattr(Investigation, "add", held_add)
    monkeypatch.setattr(previews, "WORTH_A_PREVIEW", 0)
    monkeypatch.setattr(previews, "_PREVIEW_BYTES", 0)
    user.drop(write({"SchedLog": "05/18/24 10:00:00 all is well\n" * 2000}, *archive), wait=False)
    user.qtbot.waitUntil(
        lambda: lines_drawn() > 2000 if held_at == "Done" else 0 < lines_drawn() < 2000, timeout=60_000
    )
    assert user.state is before
    if ending == "is cancelled":
        user.qtbot.waitUntil(user.window.progress.isVisible, timeout=60_000)
        user.click("Cancel")
    go_on.set()
    user.wait()
    assert user.window.results.isVisible()
    assert not user.window.preview.isVisible()
    if ending == "finishes":
        assert sorted(map(len, user.state.pool.logs)) == [1, 2000]
    else:
        assert user.state is before
        assert [line.text for line in user.log.lines.list.lines(0, 9)] == [BROKEN_SOCKET]
        assert user.log.filters.search.text() == "select"
        assert ("The disk has gone." in user.sees()) == (ending == "fails")
        user.click("Show the fix")  # the engine's state is the earlier one too
        assert files(user) == ["pasted text"]


def test_the_first_problems_of_many_machines_show_before_all_are_judged(user, write, monkeypatch):
    add, go_on = Investigation.add, Event()

    def held_add(investigation, inputs, _):
        add(investigation, inputs, lambda _, doing: doing == "Done" and go_on.wait(60))

    monkeypatch.setattr(Investigation, "add", held_add)
    monkeypatch.setattr(previews, "WORTH_A_PREVIEW", 0)
    logs = {f"pool/node{number}/StartLog": f"05/18/24 10:00:{number:02} all is well\n" for number in range(30)}
    logs["pool/node7/StartLog"] += (
        "05/18/24 10:01:00 ERROR: failed to write to /var/spool/history, errno = 28 (No space left on device)\n"
    )
    user.drop(write(logs), wait=False)
    user.qtbot.waitUntil(lambda: "A disk on node7 is full" in user.sees(), timeout=60_000)
    assert "may change" in user.sees() and user.window.workbench.scene is None
    go_on.set()
    user.wait()
    assert "A disk on node7 is full" in user.sees(user.panel) and "Found so far" not in user.sees()
    assert len(user.state.pool.hosts) == 30


def test_saving_replaces_no_file_that_was_not_named_in_full(user, tmp_path, monkeypatch):
    (earlier := tmp_path / "monday.cdoctor").write_text("earlier")
    user.drop(text=BROKEN_SOCKET)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "monday"), ""))
    user.press("Ctrl+S", user.log.lines)
    assert "exists already" in user.sees() and earlier.read_text() == "earlier"


@pytest.mark.parametrize(("name", "opens"), [("restart-loop", True), ("not-there", False)])
def test_a_window_that_is_started_with_logs_builds_its_start_page_only_if_they_fail(qtbot, home, name, opens):
    window = MainWindow()
    qtbot.addWidget(window)
    window.open([EXAMPLES / name])
    window.show()
    (user := User(qtbot, window)).wait()
    assert window.start.built == ("Drop your logs here" in user.sees()) == (not opens)


def test_a_small_screen_is_filled_unless_a_size_is_remembered(user, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1280, 680))
    user.window.settings.layout["window"] = ""
    user.window.fill_a_small_screen()
    assert not user.window.isMaximized()
    user.window.settings.layout.clear()
    user.window.fill_a_small_screen()
    assert user.window.isMaximized()
