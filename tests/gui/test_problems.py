"""Several problems at once: their list, their bands, and diagnosing a period."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from condor_doctor.views.findings import seen_between
from condor_doctor_gui.prose import Quote
from condor_doctor_gui.timeline.rows import AXIS_HEIGHT
from tests.diagnosis.scenes import DAY, HOUR, Scene
from tests.gui.user import LEFT
from tests.samples import EXAMPLES


@pytest.fixture
def found(user, write):
    """A missing input and a missing output now, and a firewall the day before."""
    scene = Scene().firewall("node2", HOUR).run("5.0", "node2", 2 * HOUR)
    scene.missing_input("7.0", DAY).missing_input("7.1", DAY).missing_output("8.0", DAY + HOUR)
    user.drop(write(scene.files()))
    return user.state.wizard.diagnosis.findings


def listed(user):
    return {name: bool(row.property("current")) for name, row in user.panel.problems.rows.items() if row.isVisible()}


def opened(user):
    return user.window.selection.finding


def test_the_list_has_what_goes_on_and_folds_what_is_over(user, found):
    first, second, over = found
    assert user.panel.problems.heading.text() == "2 problems now, 1 over"
    assert listed(user) == {first.id: True, second.id: False}
    for words in (first.headline, "2 jobs · 5 Mar 10:00 · certain", second.headline):
        assert words in user.sees(user.panel.problems)
    user.click("Over (1)")
    user.click(over.headline, user.panel.problems)
    assert over.headline in user.sees(user.panel.page) and "Over" in user.sees(user.panel.page)
    user.click("Over (1)")
    assert listed(user) == {first.id: False, second.id: False, over.id: True}
    user.click("Show the fix")
    assert listed(user) == {over.id: True}


def test_one_problem_needs_no_list_and_its_other_readings_are_none(user):
    user.drop(EXAMPLES / "own-address")
    findings = user.state.wizard.diagnosis.findings
    other = next(finding for finding in findings if finding.rival)
    assert other.id not in listed(user)
    user.click(other.headline, user.panel.page)
    assert opened(user).id == other.id and other.rival not in listed(user)
    user.press("Ctrl+W")
    user.drop(EXAMPLES / "lost-connection")
    assert not user.panel.problems.isVisible()


def test_a_problem_is_set_aside_and_brought_back(user, found):
    first, second, _ = found
    user.click("Set aside", user.panel.page)
    assert user.panel.problems.heading.text() == "1 problem now, 1 over, 1 set aside"
    assert listed(user) == {second.id: True}
    user.click("Set aside", user.panel.page)
    user.click("Set aside (2)")
    user.click(first.headline, user.panel.problems)
    user.click("Bring back")
    assert opened(user).id == first.id and opened(user).current


def test_a_page_tells_what_happened_and_what_to_do_before_why(user, found):
    seen = user.sees(user.panel.page)
    order = [seen.index(words) for words in (found[0].headline, "WHAT HAPPENED", "WHAT TO DO", found[0].explanation)]
    assert order == sorted(order)
    chips = {chip.text(): chip.property("chip") for chip in user.panel.page.findChildren(QLabel)}
    assert chips["●●● Certain"] == "plain" and chips["Now"] == "bad"
    assert any(quote.marked for quote in user.panel.page.findChildren(Quote))


def test_problems_that_do_not_explain_the_symptom_make_way(user, found):
    user.click("1  Symptom")
    user.click("The pool is slow")
    assert "The cause of your symptom is not known yet" in user.sees(user.panel.page)
    assert "WHAT COULD EXPLAIN YOUR SYMPTOM" in user.sees(user.panel.page)
    assert listed(user) == {} and user.find("Other problems (2)")
    assert not user.panel.steps["fix"].isEnabled()
    user.click("Forget the symptom")
    assert opened(user).id == found[0].id


def test_questions_stay_open_while_nothing_is_explained(user):
    user.drop(EXAMPLES / "healthy.zip")
    user.click("3  Questions")
    assert "First say what is going wrong" in user.sees(user.panel)
    user.click("Describe the problem")
    user.click("Jobs go on hold")
    user.click("Narrow it down")
    first = user.state.wizard.question
    assert [words for _, words in first.choices if "Windows password" in words] == []  # the pool is all Linux
    while user.state.wizard.question:
        user.click("I don't know")
    user.click("3  Questions")
    user.click("Ask again what I skipped")
    assert user.state.wizard.question.id == first.id


def test_a_band_spans_its_problem_and_a_click_opens_it(user, found):
    lanes = user.timeline.lanes
    for finding in reversed(found):
        user.press("Home", lanes)
        band = next(rect for rect, shown in lanes.painting.problems if shown.id == finding.id)
        assert all(band.left() <= lanes.time_scale.x(time) <= band.right() for time in seen_between(finding))
        QTest.mouseClick(lanes.viewport(), LEFT, pos=user.on_plot(band.center()))
        user.wait()
        assert opened(user).id == finding.id and listed(user)[finding.id]
        assert all(lanes.time_scale.start < step.time < lanes.time_scale.end for step in finding.story if step.time)


def test_a_period_is_diagnosed_alone(user, found):
    lanes = user.timeline.lanes
    user.press("Home", lanes)
    x, y = round(lanes.time_scale.x(seen_between(found[1])[0])), AXIS_HEIGHT + user.timeline.rows.head + 30
    QTest.mousePress(lanes.viewport(), LEFT, pos=QPoint(x - 15, y))
    QTest.mouseMove(lanes.viewport(), QPoint(x + 15, y))
    QTest.mouseRelease(lanes.viewport(), LEFT, pos=QPoint(x + 15, y))
    user.wait()
    assert user.state.wizard.diagnosis.findings == found
    user.click("Diagnose only this period")
    assert [finding.cause for finding in user.state.wizard.diagnosis.findings] == ["job.output-missing"]
    assert "Only 1" in user.sees(user.panel) and len(lanes.picture.problems) == 1
    assert user.state.wizard.diagnosis.unexplained == ()  # the errors of other times are not its concern
    user.click("Diagnose all time")
    assert user.state.wizard.diagnosis.findings == found and user.window.selection.period is None


def test_a_followed_job_turns_the_panel_to_its_own_problem(user, found):
    user.type(user.log.filters.job, "8.0")
    assert opened(user).id == found[1].id and "Only job 8.0" in user.sees(user.panel)
    user.type(user.log.filters.job, "5.0")
    assert "No known problem with job 5.0" in user.sees(user.panel)
    user.click("Show all jobs and machines")
    assert len(listed(user)) == 2 and user.log.filters.job.currentText() == ""
