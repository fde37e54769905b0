"""Pieces that the dialogs of guided edits share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import QDialog, QFrame, QLabel, QPlainTextEdit, QPushButton, QWidget

from condor_doctor import InputError
from condor_doctor.app.fixing import Activation, costs
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, platform_of
from condor_doctor.fixing.exporting import activation_commands
from condor_doctor.ruleset.base import Platform
from condor_doctor.secrets import mask_secrets
from condor_doctor.views.words import printable

from ..boxes import command_box
from ..theme import theme
from ..widgets import breakable, button, column, fill, label, restyle, row

if TYPE_CHECKING:
    from .feature import Fixing

_USUAL_PLATFORMS: list[Platform] = ["windows", "linux"]


class Dialog(QDialog):
    def __init__(self, fixing: "Fixing", title: str) -> None:
        super().__init__(fixing.window)
        self.fixing = fixing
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
        self._words.setText(breakable(printable(mask_secrets(words))))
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
            block, letters = QTextBlockFormat(), QTextCharFormat()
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
        self, fixing: "Fixing", step: Activation | None, restart: bool, platform: Platform | None = None
    ) -> None:
        super().__init__()
        self._fixing, self._step, self._outcome = fixing, step, Note()
        layout = column(label("NEXT", "section"), text(costs(restart)), on=self)
        if step is None and (scene := fixing.workbench.scene):
            pool = scene.state.pool
            known = platform or platform_of([], pool)
            for each in [known] if known else _USUAL_PLATFORMS:
                if not known:
                    layout.addWidget(label(PLATFORM_NAMES[each], "small"))
                fill(layout, *map(command_box, activation_commands(pool.rules, restart, each)))
        if step:
            fill(layout, *map(command_box, step.shown.splitlines()))
            self._run = action(f"{'Restart' if restart else 'Reconfigure'} HTCondor now", self._activate, "primary")
            layout.addLayout(row(self._run, None))
        layout.addWidget(self._outcome)

    def _activate(self) -> None:
        assert self._step
        self._run.setEnabled(False)
        self._outcome.say("Waiting for HTCondor…", "accent")
        self._fixing.run(self, self._step.run, self._finished)

    def _finished(self, outcome: str | InputError) -> None:
        failed = isinstance(outcome, InputError)
        self._run.setEnabled(failed)
        self._outcome.say(str(outcome) or "Done.", "bad" if failed else "good")
        if not failed:
            self.activated.emit()
