"""Messages and progress that never block the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar

from .widgets import IconButton, OneLine, breakable, button, label, restyle, row


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row(self.message, IconButton("close", "Dismiss", self.hide), margins=(12, 5, 6, 5), on=self).setStretch(0, 1)
        self.hide()

    def say(self, text: str, tone: str = "bad") -> None:
        self.message.setText(breakable(text))
        restyle(self, "look", tone)
        self.show()


class ProgressStrip(QFrame):
    """Appears only for work that takes long enough to notice."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("look", "accent")
        self._doing, self._bar = OneLine(), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(280)
        self._bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", cancel, "link")
        row(self._doing, self._bar, self.cancel, gap=14, margins=(12, 6, 12, 6), on=self).setStretch(0, 1)
        self._delay = QTimer(self, singleShot=True, interval=300)
        self._delay.timeout.connect(self.show)
        self.hide()

    def set_busy(self, busy: bool) -> None:
        if not busy:
            self._delay.stop()
            self.hide()
        elif self.isHidden() and not self._delay.isActive():
            self.advance(0, "Working…")
            self._delay.start()

    def advance(self, share: float, doing: str) -> None:
        self._bar.setValue(round(share * 100))
        self._doing.setText(doing)
