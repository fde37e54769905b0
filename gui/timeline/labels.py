"""The column of names. A click folds a host, shows the rest of its lanes, or pins a lane."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ..theme import theme
from ..widgets import tooltip
from .batches import icon_sprite
from .rows import AXIS_HEIGHT, STORY_HEIGHT, TRACK_HEIGHT, Row, Rows

WIDTH = 172
_INDENT = 24
_BUTTON = 34  # pixels at the right end of a row
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class Labels(QWidget):
    def __init__(self, rows: Rows) -> None:
        super().__init__()
        self._rows = rows
        self._corner = ""
        self._hovered: float | None = None
        self.setFixedWidth(WIDTH)
        self.setMouseTracking(True)
        self.setAccessibleName("Machines and daemons")
        rows.changed.connect(self.update)

    def set_corner(self, text: str) -> None:
        if text != self._corner:
            self._corner = text
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        rows = self._rows
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            painter.setFont(look.font(-1))
            painter.setPen(look.colour("muted"))
            painter.drawText(QRectF(10, 0, WIDTH, AXIS_HEIGHT), _LEFT, self._corner)
            painter.translate(0, AXIS_HEIGHT)
            if rows.tracks:
                painter.drawText(QRectF(10, 2, WIDTH, TRACK_HEIGHT), _LEFT, "Problems")
            if rows.has_story:
                painter.drawText(QRectF(10, rows.problems_height, WIDTH, STORY_HEIGHT), _LEFT, "Steps of the story")
            for row in rows.visible():
                if row.lane:
                    self._draw_lane(painter, row)
                else:
                    self._draw_host(painter, row)

    def _draw_text(self, painter: QPainter, row: Row, left: float, right: float, text: str, colour: str) -> None:
        painter.setPen(theme().colour(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(right - left))
        painter.drawText(QRectF(left, row.top, right - left, row.height), _LEFT, shown)

    def _draw_lane(self, painter: QPainter, row: Row) -> None:
        assert row.lane
        look = theme()
        title = row.lane.kind.title
        painter.setFont(look.font(-0.5))
        if row.pinned:
            self._draw_text(painter, row, 10, WIDTH - 24, f"{row.group.host.name} · {title}", "text")
        else:
            self._draw_text(painter, row, _INDENT, WIDTH - 24, title, "muted")
        if row.pinned or row.top == self._hovered:
            pin = icon_sprite("pinned" if row.pinned else "pin", "accent", 14, look.colours)
            painter.drawImage(WIDTH - 23, int(row.middle) - 7, pin)

    def _draw_host(self, painter: QPainter, row: Row) -> None:
        look = theme()
        name = row.group.host.name.removeprefix("the ")
        painter.fillRect(1, row.top, WIDTH, row.height, look.colour("window"))
        painter.drawImage(
            8, int(row.middle) - 6, icon_sprite("down" if row.is_open else "right", "muted", 12, look.colours)
        )
        button = self._button_text(row)
        right = WIDTH - (_BUTTON if button else 4)
        painter.setFont(look.font(-0.5, bold=True))
        self._draw_text(painter, row, _INDENT, right, name, "text")
        left = _INDENT + painter.fontMetrics().horizontalAdvance(name) + 6
        painter.setFont(look.font(-1.5))
        if left + painter.fontMetrics().horizontalAdvance(row.group.role) < right:
            self._draw_text(painter, row, left, right, row.group.role, "warn" if row.group.host.offset else "muted")
        if button:
            pill = QRectF(WIDTH - _BUTTON + 1, row.middle - 7, _BUTTON - 6, 14)
            painter.setPen(look.colour("accent" if row.top == self._hovered else "border"))
            painter.setBrush(look.colour("surface"))
            painter.drawRoundedRect(pill, 7, 7)
            painter.setPen(look.colour("accent"))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, button)

    def _button_text(self, row: Row) -> str:
        if row.folded:
            return f"+{len(row.folded)}"
        return "less" if self._rows.shows_all_by_choice(row) else ""

    def _row_at(self, at: QPointF) -> tuple[Row | None, bool]:
        """With whether the pointer is on its button."""
        row = self._rows.at(at.y() - AXIS_HEIGHT)
        return row, row is not None and at.x() >= WIDTH - _BUTTON and bool(row.lane or self._button_text(row))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, on_button = self._row_at(event.position())
        if row and row.lane:
            if on_button:
                self._rows.toggle_pin(row.lane)
        elif row and on_button:
            self._rows.toggle_routine(row)
        elif row:
            self._rows.toggle(row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, on_button = self._row_at(event.position())
        clickable = row is not None and (on_button or row.lane is None)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        self._hover(row.top if row else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, top: float | None) -> None:
        if top != self._hovered:
            self._hovered = top
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._rows.scroll_to(self._rows.offset - event.angleDelta().y() // 2)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            row, on_button = self._row_at(QPointF(event.pos()))
            if row:
                QToolTip.showText(event.globalPos(), tooltip(_about_button(row) if on_button else _about(row)), self)
                return True
        return super().event(event)


def _about(row: Row) -> str:
    if row.lane:
        about = f"This {row.lane.kind.about}. " if row.lane.kind.about else ""
        return about + "From " + ", ".join(log.source.file for log in row.lane.logs[:6])
    host = row.group.host
    return " · ".join(filter(None, [", ".join([*(host.names or [host.name]), *host.addresses]), row.group.about]))


def _about_button(row: Row) -> str:
    if row.lane:
        return "Unpin this lane" if row.pinned else "Pin this lane to the top"
    if row.folded:
        return "Show " + ", ".join(lane.kind.title for lane in row.folded)
    return "Fold the lanes that show nothing special"
