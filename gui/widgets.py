"""Small building blocks. All of them show text as text, whatever a log put in it."""

import html
import re
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from .icons import icon
from .theme import theme

Part = QWidget | QLayout | int | None  # a number is a gap; None takes up the slack
Margins = int | tuple[int, int, int, int]


def fill(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is None:
            layout.addStretch(1)
        else:
            layout.addSpacing(part)


def replace_widgets(layout: QBoxLayout, *widgets: QWidget | None) -> None:
    """The old widgets go only later, since a click on one of them may be what led here."""
    while item := layout.takeAt(0):
        if old := item.widget():
            old.hide()
            old.deleteLater()
    for widget in filter(None, widgets):
        layout.addWidget(widget)
        widget.show()


def _box(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: Margins, on: QWidget | None) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    if on is not None:
        on.setLayout(layout)
    fill(layout, *parts)
    return layout


def row(*parts: Part, gap: int = 6, margins: Margins = 0, on: QWidget | None = None) -> QBoxLayout:
    return _box(QHBoxLayout(), parts, gap, margins, on)


def column(*parts: Part, gap: int = 6, margins: Margins = 0, on: QWidget | None = None) -> QBoxLayout:
    return _box(QVBoxLayout(), parts, gap, margins, on)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def breakable(text: str) -> str:
    """Long addresses and paths get places where a line may break."""
    return re.sub(r"\S{28}(?=\S{4})", "\\g<0>\u200b", text)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make it HTML that says only the text."""
    return f"<qt>{html.escape(breakable(text))}</qt>"


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(breakable(text) if wrap else text)
    made.setWordWrap(wrap)
    made.setProperty("look", look)
    return made


def chip(text: str, tone: str = "plain") -> QLabel:
    made = label(text)
    made.setProperty("chip", tone)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made


def frame(look: str) -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    return made


def button(text: str, action: Callable[[], object], look: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("look", look)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(True)  # Return presses it when it has the focus, outside dialogs too
    made.clicked.connect(lambda: action())
    return made


def toggle(text: str, look: str, hint: str = "") -> QToolButton:
    made = QToolButton()
    made.setText(text)
    made.setToolTip(hint)
    made.setAccessibleName(hint or text)
    made.setCheckable(True)
    made.setProperty("look", look)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


class Scrolling(QScrollArea):
    """Qt styles a widget and all within it again whenever it gets another parent, so content is made in place."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))  # so that an idle one is not drawn
        bar.setRange(0, 0)
        self.holder = QWidget()
        self.holder.setProperty("plain", True)
        self._layout = column(on=self.holder)
        self.setWidget(self.holder)

    def show_content(self, content: QWidget | None) -> None:
        """In place of what was there. It is cheapest with content whose parent is `holder` from the start."""
        replace_widgets(self._layout, content)


class IconButton(QToolButton):
    def __init__(self, name: str, hint: str, action: Callable[[], object]) -> None:
        super().__init__()
        self._name = name
        self.setToolTip(hint)
        self.setAccessibleName(hint)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())
        theme().changed.connect(self._tint)
        self._tint()

    def show_icon(self, name: str) -> None:
        self._name = name
        self._tint()

    def _tint(self) -> None:
        self.setIcon(icon(self._name))


class OneLine(QLabel):
    """Plain text that is cut short instead of widening its window."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("look", look)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(
                self.text(), Qt.TextElideMode.ElideRight, self.contentsRect().width() + 1
            )
            painter.drawText(self.contentsRect(), int(self.alignment()), shown)


class Clickable(QAbstractButton):
    """A button in the shape of a card or row, with other widgets on it."""

    def __init__(self, name: str, action: Callable[[], object], look: str = "card") -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setContentsMargins(1, 1, 1, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())

    def paintEvent(self, event: QPaintEvent) -> None:
        """The style sheet's background is all there is to paint."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
