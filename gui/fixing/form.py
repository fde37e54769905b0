"""The values of a proposed edit, each with its choices."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from condor_doctor.app.model import Change
from condor_doctor.views.edits import field_of

from ..boxes import combo_box
from ..theme import theme
from ..widgets import column, fill, label
from .parts import text


class Form(QWidget):
    edited = Signal()

    def __init__(self, changes: tuple[Change, ...], *, submit: bool = False) -> None:
        super().__init__()
        self._changes = changes
        self.fields: dict[int, QLineEdit] = {}
        layout = column(gap=3, on=self)
        for index, change in enumerate(changes):
            name, about, choices, editable = field_of(change, submit=submit)
            if not editable:
                fill(layout, text(name), 4)
                continue
            fill(layout, label(name, "strong", wrap=True), self._field(index, change, name, choices))
            fill(layout, *([text(about, "small")] if about else []), 5)

    @property
    def changes(self) -> tuple[Change, ...]:
        typed = {index: field.text().strip() for index, field in self.fields.items()}
        return tuple(replace(item, value=typed.get(index, item.value)) for index, item in enumerate(self._changes))

    def _field(self, index: int, change: Change, name: str, choices: tuple[str, ...]) -> QWidget:
        field = self.fields[index] = QLineEdit()
        shown: QWidget = field
        if [choice for choice in choices if choice != change.value]:
            shown = box = combo_box(name, field=field)
            box.addItems(choices)
        for widget in (shown, field):
            widget.setAccessibleName(name)
            widget.setFont(theme().mono)
        field.setText(change.value.replace("\n", " "))
        field.setCursorPosition(0)
        field.textChanged.connect(self.edited)
        return shown
