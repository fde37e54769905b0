"""Says what the selected line means."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import RuleSet
from condor_doctor.views.explain import explain
from condor_doctor.views.lines import Line

from ..prose import Prose
from ..widgets import OneLine, Part, Scrolling, chip, column, label, row

_TONES = {"info": "plain", "warning": "warn", "error": "bad", "fatal": "bad"}


class Details(Scrolling):
    """Hidden while no line is selected."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(self.fontMetrics().height() * 4 + 24)
        self.setAccessibleName("Meaning of the selected line")
        self.hide()

    def show_line(self, line: Line | None, rules: RuleSet | None) -> None:
        self.setVisible(bool(line and rules))
        if line and rules:
            page = QWidget(self.holder)
            column(*_describe(line, rules), None, gap=2, margins=(10, 6, 10, 4), on=page)
            self.show_content(page)


def _describe(line: Line, rules: RuleSet) -> list[Part]:
    event, numbers = explain(line.log, line.row, rules)
    source = line.log.source
    place = OneLine(f"{source.file}, line {source.line_number(line.row):,}", "small")
    if event is None:
        heading = row(label(line.log.kind.title, "strong"), None, place)
        parts: list[Part] = [heading, label("No rule describes this line.", "muted")]
    else:
        verdict = (
            chip("Harmless", "good") if event.harmless else chip(event.severity.capitalize(), _TONES[event.severity])
        )
        heading = row(label(event.title, "strong"), verdict, None, place, gap=8)
        parts = [heading, Prose(f"{event.meaning} {event.harmless}", rules.glossary)]
    return parts + [Prose(number.meaning, rules.glossary, lead=number.number) for number in numbers]
