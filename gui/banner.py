"""Messages and progress that never block the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QWidget

from .theme import theme
from .widgets import IconButton, OneLine, breakable, button, label, restyle, row
from .worker import Worker


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offered: Callable[[], object] = self.hide
        self._link = button("", self._take_offer, "link")
        dismiss = IconButton("close", "Dismiss", self.hide)
        row(self.message, self._link, dismiss, gap=10, margins=(12, 2, 6, 2), on=self).setStretch(0, 1)
        self.hide()

    def say(self, text: str, tone: str = "bad", offer: tuple[str, Callable[[], object]] | None = None) -> None:
        """`offer` is the text of a link, and what it does."""
        self.message.setText(breakable(text))
        words, self._offered = offer or ("", self.hide)
        self._link.setText(words)
        self._link.setVisible(bool(words))
        restyle(self, "look", tone)
        self.show()

    def withdraw(self, text: str) -> None:
        """Unless something else has been said since."""
        if self.message.text() == breakable(text):
            self.hide()

    def withdraw_offer(self, text: str) -> None:
        if self.message.text() == breakable(text):
            self._link.hide()

    def _take_offer(self) -> None:
        self.hide()
        self._offered()


class ProgressStrip(QFrame):
    """Appears only for work that takes long enough to notice."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.setProperty("look", "accent")
        self._doing = OneLine()
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(280)
        self._bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", worker.cancel, "link")
        row(self._doing, self._bar, self.cancel, gap=14, margins=(12, 6, 12, 6), on=self).setStretch(0, 1)
        self._delay = QTimer(self, singleShot=True, interval=300)
        self._delay.timeout.connect(self.show)
        self._latest = 0.0, ""
        self._pace = QTimer(self, singleShot=True, interval=100)  # a load reports hundreds of times a second
        self._pace.timeout.connect(self._show_latest)
        worker.busy_changed.connect(self._set_busy)
        worker.progressed.connect(self._advance)
        self.hide()

    def _set_busy(self, busy: bool) -> None:
        if not busy:
            self._delay.stop()
            self.hide()
        elif self.isHidden() and not self._delay.isActive():
            self._advance(0, "Working…")
            self._delay.start()

    def _advance(self, share: float, doing: str) -> None:
        self._latest = share, doing
        if not self._pace.isActive():
            self._pace.start()

    def _show_latest(self) -> None:
        share, doing = self._latest
        self._bar.setValue(round(share * 100))
        self._doing.setText(doing)


class FloatingProgress(ProgressStrip):
    """Lies over a corner of the content, which then neither jumps nor is painted again."""

    def over(self, content: QWidget) -> QGridLayout:
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFixedWidth(620)
        corner = row(self, margins=10)
        layers = QGridLayout()
        layers.addWidget(content, 0, 0)
        layers.addLayout(corner, 0, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        return layers

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().colour("accent"))
            painter.fillRect(self.rect().adjusted(1, 1, -1, -1), theme().colour("tint"))
