"""What a feature can do through its context, and the selection that all views share."""

import threading

from PySide6.QtWidgets import QLabel

from condor_doctor_gui.additions import Action
from condor_doctor_gui.widgets import label
from tests.gui.conftest import living_widgets
from tests.samples import EXAMPLES


class Counter(QLabel):
    def show_scene(self, scene):
        self.setText(f"{len(scene.state.pool.hosts)} machines here" if scene else "")


def test_a_tab_is_built_when_it_is_first_looked_at_and_hidden_while_it_has_nothing(user):
    tabs = user.window.context.tabs
    tab = tabs.add("Count", Counter, lambda scene: len(scene.state.pool.hosts) > 1)
    user.drop(text="03/04/24 10:00:00 ERROR: stuck")
    assert not tabs.isTabVisible(tabs.indexOf(tab))
    user.drop(EXAMPLES / "healthy.zip")
    assert tab.page is None
    user.open_tab("Count")
    assert f"{len(user.state.pool.hosts)} machines here" in user.sees()


def test_a_feature_adds_to_pages_menus_and_header(user):
    context, done = user.window.context, []
    context.pages.add_section("finding", lambda situation: label(f"More on {situation.finding.cause}"))
    context.pages.add_action("command", lambda at: Action("Run it", lambda: done.append(at.command.command)))
    context.actions.add_link("Look again", lambda: done.append("link"))
    item = context.actions.add("tools/gather", "Loo&k", lambda: done.append("item"), "F9", needs_logs=True)
    assert not item.isEnabled()
    user.drop(EXAMPLES / "own-address")
    assert f"More on {user.state.wizard.finding.cause}" in user.sees(user.panel)
    user.click("Look again")
    user.press("F9")
    user.click("Narrow it down")
    while not user.state.wizard.question.commands:
        user.click("I don't know")
    user.click("Run it")
    assert done == ["link", "item", user.state.wizard.question.commands[0].command]


def test_reading_runs_off_the_windows_thread(user):
    user.drop(EXAMPLES / "own-address")
    got = []
    user.window.workbench.read(user.window, lambda state: (state, threading.current_thread()), got.append)
    user.wait()
    assert got[0][0] is user.state and got[0][1] is not threading.current_thread()


def test_a_chosen_job_is_followed_everywhere_and_back_lets_go_of_it(user):
    user.drop(EXAMPLES / "healthy.zip")
    selection, everything = user.window.selection, user.log.lines.count
    for job in ("7.0", "1.0"):
        selection.choose_job(job)
        user.wait()
    assert user.state.wizard.interview.focus.job == user.log.filters.job.currentText() == "1.0"
    assert user.timeline.lanes.picture.job and user.log.lines.count < everything
    user.click("Back")
    assert (selection.job, user.timeline.lanes.picture.job, user.log.lines.count) == (None, [], everything)


def test_what_is_no_job_id_is_refused_and_selects_nothing(user):
    user.drop(EXAMPLES / "healthy.zip")
    user.type(user.log.filters.job, "twelve")
    assert "twelve is no job id" in user.sees(user.window.banner)
    assert user.window.selection.job is None


def test_a_chosen_machine_takes_the_place_of_the_job(user):
    user.drop(EXAMPLES / "healthy.zip")
    selection = user.window.selection
    selection.choose_job("1.0")
    selection.choose_machine("exec1")
    user.wait()
    assert (selection.job, selection.machine, user.state.wizard.interview.focus.job) == (None, "exec1", None)
    assert {line.log.host.name for line in user.log.lines.list.lines(0, user.log.lines.count)} == {"exec1"}


def test_going_round_the_pages_leaves_no_widget_behind(user):
    def go_round():
        user.drop(EXAMPLES / "refused-host.zip")
        for text in ("Show the fix", "I have done this", "Back", "Back"):
            user.click(text, user.panel)
        user.open_tab("Sources")
        user.press("Ctrl+W")
        return len(living_widgets())

    assert go_round() == go_round()
