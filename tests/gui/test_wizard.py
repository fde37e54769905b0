"""Clicks through the wizard, for the five founding incidents and with no logs."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QToolTip

from condor_doctor_gui.prose import Prose
from tests.samples import EXAMPLES, banner, stamped

FILTER = "Entry Type:      Layered Chain Entry\nDescription:     Shield over [MSAFD Tcpip [TCP/IP]]\n"


def stage(user):
    return user.state.wizard.stage


def asked(user):
    return user.state.wizard.question.id if stage(user) == "question" else None


def click(user, text):
    user.click(text, user.panel)


def choose_symptom(user, text):
    user.click(user.panel.steps["symptom"])
    assert "What is going wrong?" in user.sees(user.panel)
    click(user, text)


def skip_to(user, question):
    while asked(user) != question:
        click(user, "I don't know")


def paste_output(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V", user.panel.page.findChild(QPlainTextEdit))
    click(user, "Use this output")


def start_with_no_logs(user, symptom):
    user.window.start.guidance_wanted.emit()
    user.wait()
    click(user, symptom)


@pytest.mark.parametrize(
    ("example", "symptom", "answer", "cause"),
    [
        ("restart-loop", "HTCondor does not start", None, "win.winsock-provider"),
        ("starter-dies", "Jobs start, then", None, "win.install-location"),
        ("lost-connection", "Jobs start, then", None, "net.idle-connection-dropped"),
        ("own-address", "Jobs start, then", ("own-address", "That of a VMware"), "net.wrong-interface"),
        ("vanishing-schedds", "Machines are missing", ("comes-and-goes", "It answers, logs"), "net.udp-updates-lost"),
    ],
)
def test_a_founding_incident_from_symptom_to_fixed_and_back(user, example, symptom, answer, cause):
    user.drop(EXAMPLES / example)
    choose_symptom(user, symptom)
    if answer:
        click(user, "Narrow it down")
        skip_to(user, answer[0])
        click(user, answer[1])
    assert (stage(user), user.state.wizard.finding.cause) == ("cause", cause)
    assert user.state.wizard.finding.headline in user.sees(user.panel)
    assert user.state.wizard.finding.confidence == "likely"

    click(user, "Show the fix")
    click(user, "I have done this")
    assert "Did it work?" in user.sees(user.panel)
    click(user, "It still fails")
    assert stage(user) == "cause"
    assert user.state.wizard.attempt.outcome == "failed"
    click(user, "Back")
    click(user, "It works")
    assert stage(user) == "done"

    for earlier in ("verify", "fix", "cause", "question" if answer else "symptom"):
        click(user, "Back")
        assert stage(user) == earlier
    assert user.state.wizard.attempt is None


def test_with_no_logs_it_names_the_files_and_questions_lead_to_a_fix(user):
    start_with_no_logs(user, "Jobs go on hold")
    for words in ("ShadowLog: from the submit machine", r"C:\condor\log", "/var/log/condor"):
        assert words in user.sees(user.panel)
    click(user, "Narrow it down")
    click(user, "Copy")
    assert QApplication.clipboard().text() == "condor_q -allusers -hold -af HoldReason"
    click(user, "Memory, disk or time")
    assert "QUESTION 2" in user.sees(user.panel)
    click(user, "The job's memory")
    assert "The job used more memory than it asked for" in user.sees(user.panel)
    click(user, "Show the fix")
    assert "request_memory" in user.sees(user.panel)
    click(user, "I have done this")
    click(user, "It works")
    assert stage(user) == "done"


def test_knowing_nothing_ends_on_a_page_that_says_what_to_do(user):
    start_with_no_logs(user, "Jobs end at once")
    click(user, "Narrow it down")
    skip_to(user, None)
    assert "There is nothing more to ask" in user.sees(user.panel)
    click(user, user.state.wizard.diagnosis.leads[0].headline)
    click(user, "Show the fix")
    assert stage(user) == "fix"


def test_pasted_output_answers_or_the_page_says_that_it_does_not(user):
    start_with_no_logs(user, "HTCondor does not start")
    click(user, "Narrow it down")
    for useless in ("what a nice day", "condor_master is somewhere"):
        user.panel.page.findChild(QPlainTextEdit).clear()
        paste_output(user, useless)
        assert asked(user) == "running-programs"
        assert "does not settle this question" in user.sees(user.panel)
        assert user.panel.page.findChild(QPlainTextEdit).toPlainText() == useless
    user.panel.page.findChild(QPlainTextEdit).clear()
    paste_output(user, "INFO: No tasks are running which match the specified criteria.")
    assert asked(user) not in (None, "running-programs")
    assert "Read from your output: None at all" in user.sees(user.panel)
    click(user, "I don't know")
    assert "Read from your output" not in user.sees(user.panel)


def test_pasted_output_joins_the_story(user):
    user.drop(EXAMPLES / "own-address")
    click(user, "Narrow it down")
    skip_to(user, "socket-filter")
    paste_output(user, FILTER)
    assert (stage(user), user.state.wizard.finding.cause) == ("cause", "win.winsock-provider")
    assert "output for socket-filter" in [citation.file for citation, _ in user.panel.page.cited]


def test_a_missing_log_and_then_a_more_detailed_one_are_asked_for(user, write):
    user.drop(EXAMPLES / "vanishing-schedds")
    choose_symptom(user, "Machines are missing")
    click(user, "Narrow it down")
    assert "Can you add the CollectorLog?" in user.sees(user.panel)
    user.drop(write({"other/MasterLog": banner("master")}, "wrong"))
    assert "does not settle this question" in user.sees(user.panel)
    user.drop(write({"manager/CollectorLog": banner("collector")}, "right"))
    assert asked(user) != "file.collector"
    skip_to(user, "debug.collector")
    assert "COLLECTOR_DEBUG = $(COLLECTOR_DEBUG)" in user.sees(user.panel)
    user.drop(write({"manager/CollectorLog": banner("collector") + stamped("more", at="11:00:00")}, "detailed"))
    click(user, "I have added it")
    assert asked(user) != "debug.collector"


def test_terms_explain_themselves_on_hover(user, rules):
    start_with_no_logs(user, "Jobs start, then")
    prose = next(item for item in user.panel.page.findChildren(Prose) if item.plain.startswith("StartLog"))
    QToolTip.hideText()
    for x in range(0, prose.width(), 6):
        at, none = QPoint(x, prose.height() // 2), Qt.MouseButton.NoButton
        where = QPointF(at), QPointF(prose.mapToGlobal(at))
        QApplication.sendEvent(prose, QMouseEvent(QEvent.Type.MouseMove, *where, none, none, Qt.KeyboardModifier(0)))
        if QToolTip.text():
            break
    meaning = next(term.meaning for term in rules.glossary if term.term == "execute host")
    assert meaning[:20] in QToolTip.text()
    QToolTip.hideText()


def test_an_unknown_failure_is_shown_first_and_as_text(user):
    user.drop(text="03/04/24 10:00:00 ERROR: <b>widget</b> stuck, errno = 16")
    seen = user.sees(user.panel)
    assert "Something failed, and I do not know this message" in seen
    assert "<b>widget</b> stuck" in seen and "EBUSY" in seen
    assert "No known problem" not in seen
