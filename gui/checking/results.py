"""The tab with a check's results: problems first, then what is unknown, then what passed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from condor_doctor.app.asking import can_ask
from condor_doctor.app.computer import Checked
from condor_doctor.views.checks import Assessment, Result, Verdict
from condor_doctor.views.scene import Scene

from ..boxes import note
from ..widgets import Part, Scrolling, button, chip, column, frame, label, row
from .asking import WHAT_RUNS

_VERDICTS: dict[Verdict, tuple[str, str, str]] = {
    "problem": ("PROBLEMS", "Problem", "bad"),
    "unknown": ("COULD NOT BE CHECKED", "Unknown", "warn"),
    "passed": ("PASSED", "Passed", "good"),
}


def _offer(words: str, text: str, act: Callable[[], None]) -> QWidget:
    offer = row(label(words, wrap=True), button(text, act), gap=12)
    offer.setStretch(0, 1)
    return note("accent", offer)


class CheckPanel(QFrame):
    def __init__(self, again: Callable[[], None], collect: Callable[[], None], ask: Callable[[], None]) -> None:
        super().__init__()
        self._ask = ask
        self.setProperty("look", "panel")
        self._title = label("", "title", wrap=True)
        self._summary = label("", "muted", wrap=True)
        self._area = Scrolling()
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("Results of the check")
        buttons = button("Check again", again), button("Collect logs…", collect)
        head = row(column(self._title, self._summary, gap=0), *buttons, gap=8, margins=(14, 10, 12, 10))
        head.setStretch(0, 1)
        column(head, frame("rule"), self._area, gap=0, margins=1, on=self)

    def show_scene(self, scene: Scene | None) -> None:
        if scene is None:
            self._area.show_content(None)

    def show_check(self, checked: Checked, contact: Callable[[], None] | None) -> None:
        assessment = checked.assessment
        report = assessment.report
        self._title.setText(f"Check of {report.host}")
        self._summary.setText(f"{assessment.summary} Made at {report.made:%H:%M:%S}.")
        parts: list[Part] = [] if checked.used else [self._not_used(assessment)]
        if not assessment.pool_asked and checked.used and can_ask(checked.site):
            parts.append(_offer(f"Check the pool's jobs and machines too. {WHAT_RUNS}", "Ask the pool", self._ask))
        if report.manager and contact:
            words = "To test the central manager, its name is looked up and one connection is opened."
            parts.append(_offer(words, f"Contact {report.manager}", contact))
        for verdict, (title, _, _) in _VERDICTS.items():
            if results := [result for result in assessment.results if result.verdict == verdict]:
                parts += [4, label(title, "section"), *map(self._line, results)]
        content = QWidget()
        self._area.show_content(content)
        column(*parts, None, gap=5, margins=(14, 10, 12, 12), on=content)

    def _not_used(self, assessment: Assessment) -> QWidget:
        text = (
            "Nothing shows that the open logs are this computer's, so the diagnosis does not use these results. "
            "To check another machine, run Condor Doctor or its collecting script there. To diagnose this one, "
            "close the investigation and check again."
        )
        findings = [label(f"Here, the check suggests: {finding.title}.", wrap=True) for finding in assessment.findings]
        return note("warn", label(text, wrap=True), *findings)

    def _line(self, result: Result) -> Part:
        _, word, tone = _VERDICTS[result.verdict]
        verdict = chip(word, tone)
        topic = label(result.topic, "strong")
        text = label(result.text, wrap=True)
        verdict.setFixedWidth(verdict.fontMetrics().horizontalAdvance("Unknown") + 20)
        topic.setFixedWidth(topic.fontMetrics().horizontalAdvance("Central manager") + 14)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        why = [label(result.why, "muted", wrap=True)] if result.why else []
        line = row(verdict, topic, column(text, *why, gap=1), *map(chip, result.marks), gap=8)
        for position in range(line.count()):
            if (item := line.itemAt(position)) and (widget := item.widget()):
                line.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
        line.setStretch(2, 1)
        return line
