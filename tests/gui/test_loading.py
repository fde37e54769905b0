"""Every way of getting logs into the window."""

import json
from threading import Event

from PySide6.QtWidgets import QApplication, QFileDialog

from condor_doctor.investigation import Investigation
from condor_doctor_gui.examples import examples
from tests.samples import EXAMPLES, example_files, stamped

BROKEN_SOCKET = 'ERROR "select, error # = 10038" at line 2624 in file daemon_core.C'


def files(user):
    return sorted(log.source.name for log in user.state.pool.logs)


def test_a_dropped_zip_is_diagnosed_and_a_step_of_the_story_shows_its_line(user, write):
    user.drop(write(example_files("lost-connection"), "logs.zip"))
    finding = user.state.wizard.finding
    assert finding.cause == "net.idle-connection-dropped"
    assert finding.title in user.sees(user.panel)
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
