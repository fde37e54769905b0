"""The list of lines. It reads and paints only the rows on screen, so the size of the logs does not matter."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QScrollBar

from condor_doctor.common.wording import counted
from condor_doctor.views.lines import Line, LineList
from condor_doctor.views.marks import SEVERITIES
from condor_doctor.views.words import clock_time, masked, printable

from ..icons import draw_shape, picture
from ..theme import theme

MOST_COPIED = 20_000
_LONGEST_SHOWN = 1500
_DRAG = 4  # pixels
_TIME_AT = 36
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class LineView(QAbstractScrollArea):
    current_changed = Signal()
    noted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.list: LineList | None = None
        self.current: int | None = None
        self.live = False  # whether a watch is adding lines
        self.wraps = False
        self._bookmarks: frozenset[tuple[int, int]] = frozenset()
        self._anchor = 0
        self._pressed_at = 0.0
        self._centring = False
        self._held = False  # a line was selected to be read, so new lines must not scroll it away
        self._metrics = QFontMetricsF(theme().mono)
        self.row_height = round(self._metrics.height()) + 4
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("Log lines")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or wrapping would depend on it
        own = self.horizontalScrollBar()
        own.setSingleStep(24)
        self.across = QScrollBar(Qt.Orientation.Horizontal)  # stands in the panel's foot, beside the status
        self.across.setRange(0, 0)
        self.across.setSingleStep(24)
        own.rangeChanged.connect(self.across.setRange)
        own.valueChanged.connect(self.across.setValue)
        self.across.valueChanged.connect(own.setValue)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    @property
    def count(self) -> int:
        return len(self.list) if self.list is not None else 0

    @property
    def line(self) -> Line | None:
        return None if self.list is None or self.current is None else self.list.lines(self.current, self.current + 1)[0]

    @property
    def rows_in_view(self) -> int:
        return max(self.viewport().height() // self.row_height, 1)

    @property
    def at_end(self) -> bool:
        return not self._held and self.verticalScrollBar().value() == self.verticalScrollBar().maximum()

    def go_to_end(self) -> None:
        self._let_go()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _let_go(self) -> None:
        self._held = False

    def set_live(self, live: bool) -> None:
        self.live = live

    def set_wrapping(self, wraps: bool) -> None:
        self.wraps = wraps
        self.horizontalScrollBar().setRange(0, 0)
        self._refit()

    def set_bookmarks(self, places: frozenset[tuple[int, int]]) -> None:
        self._bookmarks = places
        self.viewport().update()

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
        self.list = lines
        self.current = None
        self._held = False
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

    def copy(self) -> None:
        if self.list is not None and self.current is not None:
            first, last = sorted((self._anchor, self.current))
            lines = self.list.lines(first, min(last + 1, first + MOST_COPIED))
            QApplication.clipboard().setText(masked("\n".join(line.text for line in lines)))
            self.noted.emit(
                f"Copied {'the first ' if last - first >= MOST_COPIED else ''}{counted(len(lines), 'line')}"
            )

    # Where the lines stand

    @property
    def _origin_width(self) -> int:
        if self.list is None or self.list.filter.source is not None:
            return 0
        return 132 if len(self.list.pool.hosts) > 1 else 84

    @property
    def _text_at(self) -> float:
        return _TIME_AT + self._metrics.horizontalAdvance("00:00:00") + 12 + self._origin_width

    def _breaks(self, text: str) -> list[int]:
        """Where each of its rows begins, and the end. A row ends after a blank if one is near."""
        breaks = [0]
        room = max(int((self.viewport().width() - self._text_at - 4) / self._metrics.horizontalAdvance("0")), 20)
        while self.wraps and len(text) - breaks[-1] > room:
            end = breaks[-1] + room
            breaks.append(text.rfind(" ", end - room // 4, end) + 1 or end)
        return [*breaks, len(text)]

    def _heights(self, start: int, end: int) -> list[int]:
        """Of these lines, in rows."""
        if self.list is None or not self.wraps:
            return [1] * (min(end, self.count) - max(start, 0))
        return [len(self._breaks(_shown(line))) - 1 for line in self.list.lines(start, end)]

    def _top_for(self, position: int, rows: int) -> int:
        """The first line of a view in which this one ends after so many rows."""
        top = position + 1
        for height in reversed(self._heights(position + 1 - rows, position + 1)):
            if (rows := rows - height) < 0:
                break
            top -= 1
        return max(min(top, position), 0)

    def _scroll_to(self, position: int) -> None:
        top = self.verticalScrollBar().value()
        least = self._top_for(position, self.rows_in_view)
        if self._centring and not least < top < position:
            top = self._top_for(position, self.rows_in_view // 2 + 1)
        self.verticalScrollBar().setValue(max(min(top, position), least))

    def _position_at(self, y: float) -> int:
        position = self.verticalScrollBar().value()
        rows = int(y // self.row_height)
        for height in self._heights(position, position + max(rows, 0)):
            if (rows := rows - height) < 0:
                return position
            position += 1
        return position + rows

    def _fit_bars(self) -> None:
        bar = self.verticalScrollBar()
        bar.setRange(0, self._top_for(self.count - 1, self.rows_in_view))
        bar.setPageStep(self.rows_in_view)
        bar.setEnabled(bar.maximum() > 0)
        for bar in (self.horizontalScrollBar(), self.across):
            bar.setPageStep(self.viewport().width())

    def _refit(self) -> None:
        bar = self.verticalScrollBar()
        following = self.live and self.at_end
        was_in_view = self.current is not None and 0 <= self.current - bar.value() <= bar.pageStep()
        self._fit_bars()
        if following:
            self.go_to_end()
        elif was_in_view and self.current is not None:
            self._scroll_to(self.current)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        top = self.verticalScrollBar().value()
        width = self.viewport().width()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), look.colour("surface"))
            if self.list is None:
                return
            if not self.count:
                painter.setPen(look.colour("muted"))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self._why_empty(self.list))
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            first, last = sorted((self._anchor, self.current)) if self.current is not None else (-1, -1)
            widest, y = 0.0, 0.0
            for position, line in enumerate(self.list.lines(top, top + self.rows_in_view + 1), top):
                text = _shown(line)
                breaks = self._breaks(text)
                rect = QRectF(0, y, width, self.row_height * (len(breaks) - 1))
                if first <= position <= last:
                    painter.fillRect(rect, look.colour("tint"))
                    painter.fillRect(QRectF(0, y, 3, rect.height()), look.colour("accent"))
                self._draw_origin(painter, QRectF(0, y, width, self.row_height), line, self.list)
                self._draw_text(painter, rect, line, text, breaks)
                widest = max(widest, self._metrics.horizontalAdvance(text))
                if (y := rect.bottom()) > self.viewport().height():
                    break
        bar = self.horizontalScrollBar()
        if not self.wraps:
            bar.setMaximum(max(bar.maximum(), int(self._text_at + widest) - width + 12))
        self.across.setEnabled(bar.maximum() > 0)

    def _why_empty(self, lines: LineList) -> str:
        if lines.filter.only is not None and not lines.filter.only:
            return "No bookmarks yet. Select a line and press Ctrl+B."
        return "No line fits the search and filters."

    def _draw_origin(self, painter: QPainter, rect: QRectF, line: Line, lines: LineList) -> None:
        """Its signs, its time, and who wrote it."""
        look = theme()
        event = line.event
        log = line.log
        if line.place in self._bookmarks:
            painter.drawPixmap(QPointF(3, rect.center().y() - 6), picture("bookmarked", 12, "accent"))
        if event and not event.quiet:
            draw_shape(painter, QPointF(23, rect.center().y()), SEVERITIES.index(event.severity), event.category)
        painter.setPen(look.colour("muted"))
        painter.setFont(look.mono)
        if line.time:
            painter.drawText(rect.adjusted(_TIME_AT, 0, 0, 0), _LEFT, clock_time(line.time))
        elif log.times is None:
            painter.drawText(rect.adjusted(_TIME_AT, 0, 0, 0), _LEFT, f"{log.source.line_number(line.row):>8}")
        if room := self._origin_width:
            is_named = len(lines.pool.hosts) > 1 and log.host.known
            origin = f"{_short_name(log.host.name)} · {log.kind.title}" if is_named else log.kind.title
            painter.setFont(look.font(-1))
            shown = painter.fontMetrics().elidedText(origin, Qt.TextElideMode.ElideMiddle, room - 8)
            painter.drawText(rect.adjusted(self._text_at - room, 0, 0, 0), _LEFT, shown)

    def _draw_text(self, painter: QPainter, rect: QRectF, line: Line, text: str, breaks: list[int]) -> None:
        look = theme()
        advance = self._metrics.horizontalAdvance
        left = self._text_at
        x = left - self.horizontalScrollBar().value()
        y = rect.top()
        found = self.list.search.spans(text) if self.list is not None and self.list.search else []
        painter.setClipRect(rect.adjusted(left, 0, 0, 0))
        painter.setFont(look.mono)
        severity = SEVERITIES.index(line.event.severity) if line.event else 0
        painter.setPen(look.colour(("text", "warn", "bad", "bad")[severity]))
        baseline = (self.row_height + self._metrics.ascent() - self._metrics.descent()) / 2
        for first, last in pairwise(breaks):
            for start, end in ((max(start, first), min(end, last)) for start, end in found):
                if start < end:
                    mark = QRectF(x + advance(text[first:start]), y + 1, advance(text[start:end]), self.row_height - 2)
                    painter.fillRect(mark, look.colour("caution", 0.35))
            painter.drawText(QPointF(x, y + baseline), text[first:last])
            y += self.row_height
        painter.setClipping(False)

    # Mouse and keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().y()
        position = self._position_at(self._pressed_at)
        chosen = sorted((self._anchor, self.current)) if self.current is not None else (-1, -1)
        if event.button() == Qt.MouseButton.LeftButton or not chosen[0] <= position <= chosen[1]:
            extend = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) and self.current is not None
            self.select(position, extend=extend)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y = event.position().y()
        dragged = abs(y - self._pressed_at) > _DRAG  # the first selection may scroll the lines
        if event.buttons() & Qt.MouseButton.LeftButton and dragged and self._position_at(y) != self.current:
            self._pressed_at = -math.inf
            self.select(self._position_at(y), extend=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -self.rows_in_view,
            Qt.Key.Key_PageDown: self.rows_in_view,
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


def _short_name(machine: str) -> str:
    """Just its role, for one that is known only as "the submit machine" or the like."""
    return machine.removeprefix("the ").removesuffix(" machine").removeprefix("central ")


def _shown(line: Line) -> str:
    return printable(line.message[:_LONGEST_SHOWN]).expandtabs(4)
