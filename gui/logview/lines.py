"""The list of lines. It reads and paints only the rows on screen, so the size of the logs does not matter."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QMenu, QScrollBar

from condor_doctor.views.lines import Line, LineList
from condor_doctor.views.marks import SEVERITIES
from condor_doctor.views.words import clock_time, counted, masked, printable

from ..icons import draw_shape
from ..theme import theme

MOST_COPIED = 20_000
_LONGEST_SHOWN = 1500
_DRAG = 4  # pixels
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class LineView(QAbstractScrollArea):
    current_changed = Signal()
    noted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.list: LineList | None = None
        self.current: int | None = None
        self.live = False  # whether a watch is adding lines
        self._anchor, self._pressed_at, self._centring = 0, 0.0, False
        self._held = False  # a line was selected to be read, so new lines must not scroll it away
        self._metrics = QFontMetricsF(theme().mono)
        self.row_height = round(self._metrics.height()) + 5
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("Log lines")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        own = self.horizontalScrollBar()
        own.setSingleStep(24)
        self.across = QScrollBar(Qt.Orientation.Horizontal)  # stands in the panel's foot, beside the status
        self.across.setRange(0, 0)
        self.across.setSingleStep(24)
        own.rangeChanged.connect(self.across.setRange)
        own.valueChanged.connect(self.across.setValue)
        self.across.valueChanged.connect(own.setValue)
        self.verticalScrollBar().actionTriggered.connect(lambda: setattr(self, "_held", False))

    @property
    def count(self) -> int:
        return len(self.list) if self.list is not None else 0

    @property
    def line(self) -> Line | None:
        return None if self.list is None or self.current is None else self.list.lines(self.current, self.current + 1)[0]

    @property
    def _page(self) -> int:
        return max(self.viewport().height() // self.row_height, 1)

    @property
    def at_end(self) -> bool:
        return not self._held and self.verticalScrollBar().value() == self.verticalScrollBar().maximum()

    def go_to_end(self) -> None:
        self._held = False
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def grow_list(self, lines: LineList) -> None:
        """Keep the selection, and the top line or else the end, although earlier lines may have come or gone."""
        old, following = self.list, self.at_end

        def moved(position: int | None) -> int | None:
            if old is None or position is None or position >= len(old):
                return None
            log, row = old.place(position)
            return lines.position(log.source.id, row)

        top = None if following else moved(self.verticalScrollBar().value())
        self.list, self.current = lines, moved(self.current)
        anchor = None if self.current is None else moved(self._anchor)
        self._anchor = (self.current or 0) if anchor is None else anchor
        self._fit_bars()
        self.verticalScrollBar().setValue(self.count if following else top or 0)
        self.viewport().update()

    def show_list(self, lines: LineList | None) -> None:
        self.list, self.current, self._held = lines, None, False
        self._fit_bars()
        self.horizontalScrollBar().setRange(0, 0)
        self.verticalScrollBar().setValue(0)
        self.viewport().update()

    def select(self, position: int, *, extend: bool = False, centre: bool = False) -> None:
        if not self.count:
            return
        self.current = position = min(max(position, 0), self.count - 1)
        self._anchor = self._anchor if extend else position
        self._held = position < self.count - 1
        self._centring = centre
        self._scroll_to(position)
        self.viewport().update()
        self.current_changed.emit()

    def _scroll_to(self, position: int) -> None:
        top = self.verticalScrollBar().value()
        if self._centring and not top < position < top + self._page - 1:
            top = position - self._page // 2
        self.verticalScrollBar().setValue(max(min(top, position), position - self._page + 1))

    def copy(self) -> None:
        if self.list is not None and self.current is not None:
            first, last = sorted((self._anchor, self.current))
            lines = self.list.lines(first, min(last + 1, first + MOST_COPIED))
            QApplication.clipboard().setText(masked("\n".join(line.text for line in lines)))
            self.noted.emit(
                f"Copied {'the first ' if last - first >= MOST_COPIED else ''}{counted(len(lines), 'line')}"
            )

    def _fit_bars(self) -> None:
        self.verticalScrollBar().setRange(0, max(self.count - self._page, 0))
        self.verticalScrollBar().setPageStep(self._page)
        for bar in (self.horizontalScrollBar(), self.across):
            bar.setPageStep(self.viewport().width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar, following = self.verticalScrollBar(), self.live and self.at_end
        was_in_view = self.current is not None and 0 <= self.current - bar.value() <= bar.pageStep()
        self._fit_bars()
        if following:
            self.go_to_end()
        elif was_in_view and self.current is not None:
            self._scroll_to(self.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, top, width = theme(), self.verticalScrollBar().value(), self.viewport().width()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), look.colour("surface"))
            if self.list is None:
                return
            if not self.count:
                painter.setPen(look.colour("muted"))
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "No line fits the search and filters."
                )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first, last = sorted((self._anchor, self.current)) if self.current is not None else (-1, -1)
            widest = 0.0
            for offset, line in enumerate(self.list.lines(top, top + self._page + 1)):
                rect = QRectF(0, offset * self.row_height, width, self.row_height)
                if first <= top + offset <= last:
                    painter.fillRect(rect, look.colour("tint"))
                    painter.fillRect(QRectF(0, rect.top(), 3, rect.height()), look.colour("accent"))
                widest = max(widest, self._draw_line(painter, rect, line))
        bar = self.horizontalScrollBar()
        bar.setMaximum(max(bar.maximum(), int(widest) - width + 12))
        self.across.setEnabled(bar.maximum() > 0)

    def _draw_line(self, painter: QPainter, rect: QRectF, line: Line) -> float:
        """Returns where its text would end, unscrolled."""
        assert self.list is not None
        look, event = theme(), line.event
        severity = SEVERITIES.index(event.severity) if event else 0
        if event and not event.quiet:
            centre = QPointF(17, rect.center().y())
            draw_shape(painter, centre, severity, look.colour(event.category), look.colour("surface", 0.9))
        painter.setPen(look.colour("muted"))
        painter.setFont(look.mono)
        stamp = (
            clock_time(line.time)
            if line.time
            else (f"{line.log.source.line_number(line.row):>8}" if line.log.times is None else "")
        )
        painter.drawText(rect.adjusted(32, 0, 0, 0), _LEFT, stamp)
        left = 32 + self._metrics.horizontalAdvance("00:00:00") + 12
        if self.list.filter.source is None:
            several = len(self.list.pool.hosts) > 1 and line.log.host.known
            origin, room = (
                (f"{line.log.host.name} · " if several else "") + line.log.kind.title,
                124 if len(self.list.pool.hosts) > 1 else 76,
            )
            painter.setFont(look.font(-1))
            painter.drawText(
                rect.adjusted(left, 0, 0, 0),
                _LEFT,
                painter.fontMetrics().elidedText(origin, Qt.TextElideMode.ElideMiddle, room),
            )
            left += room + 8
        text = printable(line.message[:_LONGEST_SHOWN]).expandtabs(4)
        x = left - self.horizontalScrollBar().value()
        painter.save()
        painter.setClipRect(rect.adjusted(left, 0, 0, 0))
        for start, end in self.list.search.spans(text) if self.list.search else ():
            before, length = (
                self._metrics.horizontalAdvance(text[:start]),
                self._metrics.horizontalAdvance(text[start:end]),
            )
            painter.fillRect(
                QRectF(x + before, rect.top() + 2, length, rect.height() - 4), look.colour("network", 0.35)
            )
        painter.setFont(look.mono)
        painter.setPen(look.colour(("text", "warn", "bad", "bad")[severity]))
        painter.drawText(QPointF(x, rect.center().y() + (self._metrics.ascent() - self._metrics.descent()) / 2), text)
        painter.restore()
        return left + self._metrics.horizontalAdvance(text)

    def _position_at(self, event: QMouseEvent) -> int:
        return self.verticalScrollBar().value() + int(event.position().y() // self.row_height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().y()
        if event.button() == Qt.MouseButton.LeftButton or self.current is None:
            extend = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) and self.current is not None
            self.select(self._position_at(event), extend=extend)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        dragged = abs(event.position().y() - self._pressed_at) > _DRAG  # the first selection may scroll the lines
        if event.buttons() & Qt.MouseButton.LeftButton and dragged and self._position_at(event) != self.current:
            self._pressed_at = -math.inf
            self.select(self._position_at(event), extend=True)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Copy lines", self.copy)
        menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -self._page,
            Qt.Key.Key_PageDown: self._page,
            Qt.Key.Key_Home: -self.count,
            Qt.Key.Key_End: self.count,
        }
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.select(0)
            self.select(self.count, extend=True)
        elif event.key() in steps:
            extend = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) and self.current is not None
            start = self.verticalScrollBar().value() - 1 if self.current is None else self.current
            self.select(start + steps[event.key()], extend=extend)
        else:
            super().keyPressEvent(event)
