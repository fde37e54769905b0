"""Says what the selected line means."""

from PySide6.QtWidgets import QScrollArea, QWidget

from condor_doctor.ruleset.model import RuleSet
from condor_doctor.views.explain import explain
from condor_doctor.views.lines import Line

from ..prose import Prose
from ..widgets import OneLine, Part, chip, column, label, row

_TONES = {"info": "plain", "warning": "warn", "error": "bad", "fatal": "bad"}


class Details(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFixedHeight(self.fontMetrics().height() * 4 + 24)
        self.setAccessibleName("Meaning of the selected line")
        self.show_line(None, None)

    def show_line(self, line: Line | None, rules: RuleSet | None) -> None:
        parts = _describe(line, rules) if line and rules else [label("Select a line to see what it means.", "muted")]
        page = QWidget()
        page.setProperty("plain", True)
        column(*parts, None, gap=2, margins=(10, 6, 10, 4), on=page)
        self.setWidget(page)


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
