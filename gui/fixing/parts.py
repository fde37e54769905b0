"""Pieces that the dialogs of guided edits share."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import QDialog, QFrame, QLabel, QPlainTextEdit, QPushButton, QWidget

from condor_doctor import InputError
from condor_doctor.app.fixing import Activation, costs
from condor_doctor.app.model import Platform
from condor_doctor.views.edits import commands_to_activate
from condor_doctor.views.words import masked, printable

from ..boxes import command_box
from ..theme import theme
from ..widgets import breakable, button, column, fill, label, restyle, row
from .session import EditSession


class Dialog(QDialog):
    def __init__(self, session: EditSession, title: str) -> None:
        super().__init__(session.parent)
        self.session = session
        self.setWindowTitle(title)


def action(text: str, act: Callable[[], object], look: str = "") -> QPushButton:
    """Return in a field must not write a file."""
    made = button(text, act, look)
    made.setAutoDefault(False)
    return made


def text(words: str = "", look: str = "") -> QLabel:
    made = label(printable(words), look, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class Note(QFrame):
    """Hidden while it has nothing to say."""

    def __init__(self, words: str = "", tone: str = "warn") -> None:
        super().__init__()
        self._words = text()
        column(self._words, margins=(10, 7, 10, 7), on=self)
        self.say(words, tone)

    def say(self, words: str, tone: str) -> None:
        self._words.setText(breakable(masked(words)))
        restyle(self, "look", tone)
        if self.parent() or not words:
            self.setVisible(bool(words))


class DiffView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("The change, line by line")
        self.setFont(theme().mono)
        self.setMinimumHeight(130)

    def show_lines(self, lines: list[str]) -> None:
        self.clear()
        cursor = self.textCursor()
        for number, line in enumerate(lines):
            is_heading = line.startswith(("--- ", "+++ ", "@@"))
            tone = None if is_heading else {"+": "good", "-": "bad"}.get(line[:1])
            block = QTextBlockFormat()
            letters = QTextCharFormat()
            letters.setForeground(theme().colour(tone or ("muted" if is_heading else "text")))
            if tone:
                block.setBackground(theme().colour(f"{tone}_tint"))
            if number:
                cursor.insertBlock(block)
            else:
                cursor.setBlockFormat(block)
            cursor.insertText(printable(line), letters)
        self.moveCursor(cursor.MoveOperation.Start)


class ActivationBox(QWidget):
    """Says what HTCondor needs now, and does it on a click."""

    activated = Signal()

    def __init__(
        self, session: EditSession, step: Activation | None, restart: bool, platform: Platform | None = None
    ) -> None:
        super().__init__()
        self._session = session
        self._step = step
        self._outcome = Note()
        layout = column(label("NEXT", "section"), text(costs(restart)), on=self)
        if step is None and (scene := session.workbench.scene):
            for name, commands in commands_to_activate(scene.state.pool, restart, platform).items():
                if name:
                    layout.addWidget(label(name, "small"))
                fill(layout, *map(command_box, commands))
        if step:
            fill(layout, *map(command_box, step.shown.splitlines()))
            self._run = action(f"{'Restart' if restart else 'Reconfigure'} HTCondor now", self._activate, "primary")
            layout.addLayout(row(self._run, None))
        layout.addWidget(self._outcome)

    def _activate(self) -> None:
        assert self._step
        self._run.setEnabled(False)
        self._outcome.say("Waiting for HTCondor…", "accent")
        self._session.run(self, self._step.run, self._finished)

    def _finished(self, outcome: str | InputError) -> None:
        failed = isinstance(outcome, InputError)
        self._run.setEnabled(failed)
        self._outcome.say(str(outcome) or "Done.", "bad" if failed else "good")
        if not failed:
            self.activated.emit()
