"""Boxes that several pages use: a note, a command to copy, and a list to choose from."""

from PySide6.QtWidgets import QApplication, QComboBox, QFrame, QLineEdit

from condor_doctor.views.words import printable

from .theme import theme
from .widgets import IconButton, Part, column, frame, label, row


def note(tone: str, *parts: Part) -> QFrame:
    made = frame(tone)
    column(*parts, gap=3, margins=(10, 8, 10, 8), on=made)
    return made


def command_box(command: str) -> QFrame:
    box = frame("code")
    shown = label(printable(command), wrap=True)
    shown.setFont(theme().mono)

    def copy() -> None:
        QApplication.clipboard().setText(command)
        copier.show_icon("check")

    copier = IconButton("copy", "Copy", copy)
    row(shown, column(copier, None), gap=2, margins=(9, 4, 3, 4), on=box).setStretch(0, 1)
    return box


def combo_box(name: str, characters: int = 0, *, field: QLineEdit | None = None) -> QComboBox:
    """Its width does not depend on its items. With a `field`, any other text can be typed too."""
    box = QComboBox(maxVisibleItems=18)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(characters)
    if field is not None:
        box.setLineEdit(field)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.setCompleter(None)  # type: ignore[arg-type]
    return box
