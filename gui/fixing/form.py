"""The values of a proposed edit, each with its choices."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from condor_doctor.config import knob
from condor_doctor.diagnosis.changes import describe
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.proposals import choices_for, is_editable

from ..boxes import combo_box
from ..theme import theme
from ..widgets import column, fill, label
from .parts import text


class Form(QWidget):
    edited = Signal()

    def __init__(self, changes: tuple[Change, ...]) -> None:
        super().__init__()
        self._changes = changes
        self.fields: dict[int, QLineEdit] = {}
        layout = column(gap=3, on=self)
        for index, change in enumerate(changes):
            if not is_editable(change):
                fill(layout, text(describe(change).text), 4)
                continue
            name, about = _heading(change)
            fill(layout, label(name, "strong", wrap=True), self._field(index, change, name))
            fill(layout, *([text(about, "small")] if about else []), 5)

    @property
    def changes(self) -> tuple[Change, ...]:
        typed = {index: field.text().strip() for index, field in self.fields.items()}
        return tuple(replace(item, value=typed.get(index, item.value)) for index, item in enumerate(self._changes))

    def _field(self, index: int, change: Change, name: str) -> QWidget:
        field = self.fields[index] = QLineEdit()
        shown: QWidget = field
        if [choice for choice in choices_for(change) if choice != change.value]:
            shown = box = combo_box(name, field=field)
            box.addItems(choices_for(change))
        for widget in (shown, field):
            widget.setAccessibleName(name)
            widget.setFont(theme().mono)
        field.setText(change.value.replace("\n", " "))
        field.setCursorPosition(0)
        field.textChanged.connect(self.edited)
        return shown


def _heading(change: Change) -> tuple[str, str]:
    if change.action == "line" and change.origin:
        return f"Line {change.origin.line} of {change.origin.file}", "A line that begins with # is a comment."
    if change.action == "rename":
        return f"New name of {change.name}", ""
    known = knob(change.name)
    adds = f" $({change.name}) stands for what it says now." if f"$({change.name})" in change.value else ""
    return change.name, ((known.help if known else "") + adds).strip()
