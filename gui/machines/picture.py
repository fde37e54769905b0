"""Draws the picture of the pool, and tells what is clicked in it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from condor_doctor.views.machines import PoolView
from condor_doctor.views.pool_picture import LINK_TONES, MARKS, Arrow, Box, Picture, Point, pool_picture

from ..theme import theme
from ..widgets import tooltip

_LINE = 16  # the picture's own unit for a line of text
_CENTRED = Qt.AlignmentFlag.AlignCenter
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class PoolPicture(QWidget):
    picked = Signal(object)  # a box, an arrow, or None

    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture(0, 0, [], [])
        self._view: PoolView | None = None
        self._names: tuple[str, ...] = ()
        self.setAccessibleName("Picture of the pool")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme().changed.connect(self.update)

    @property
    def scale(self) -> float:
        """The picture grows with the font."""
        return max(self.fontMetrics().height() / _LINE, 1)

    def show_view(self, view: PoolView | None) -> None:
        self._view = view
        self.picture = pool_picture(view, self.width() / self.scale) if view else Picture(0, 0, [], [])
        self.setAccessibleDescription(". ".join([view.summary, *self.picture.captions]) if view else "")
        self.updateGeometry()
        self.update()

    def mark(self, names: tuple[str, ...]) -> None:
        """One machine, or the two ends of a link."""
        self._names = names
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(400, round((self.picture.height + _LINE * len(self.picture.captions)) * self.scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.show_view(self._view)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            part = self._at(QPointF(event.pos()))
            hint = part and tooltip(part.hint if isinstance(part, Box) else part.says)
            QToolTip.showText(event.globalPos(), hint or "", self)
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._at(event.position()) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self._at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        parts: list[Box | Arrow] = [*self.picture.boxes, *reversed(self.picture.arrows)]
        if event.key() == Qt.Key.Key_Escape and self._names:
            self.picked.emit(None)
        elif parts and (step := _STEPS.get(event.key())):
            now = next((place for place, part in enumerate(parts) if self._is_marked(part)), min(-step, 0))
            self.picked.emit(parts[(now + step) % len(parts)])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self.picture
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.scale, self.scale)
            for arrow in picture.arrows:
                self._draw_arrow(painter, arrow)
            for box in picture.boxes:
                self._draw_box(painter, box)
            for number, caption in enumerate(picture.captions):
                place = QRectF(0, picture.height - 4 + number * _LINE, picture.width, _LINE)
                self._write(painter, place, caption, "bad", bold=True)

    def _at(self, position: QPointF) -> Box | Arrow | None:
        return self.picture.at(position.x() / self.scale, position.y() / self.scale)

    def _is_marked(self, part: Box | Arrow) -> bool:
        boxes = [part] if isinstance(part, Box) else [part.caller, part.callee]
        return len(boxes) == len(self._names) and all(map(Box.holds, boxes, self._names))

    def _draw_arrow(self, painter: QPainter, arrow: Arrow) -> None:
        colour = theme().colour(LINK_TONES[arrow.state])
        if self._is_marked(arrow):
            painter.setPen(QPen(theme().colour("accent", 0.35), 13, c=Qt.PenCapStyle.FlatCap))
            painter.drawPolyline(_points(arrow.points))
        pen = QPen(colour, {"working": 1.5, "failing": 3, "unknown": 1}[arrow.state], c=Qt.PenCapStyle.FlatCap)
        if arrow.state == "unknown":
            pen.setDashPattern([3, 4])
        painter.setPen(pen)
        painter.drawPolyline(_points(arrow.shaft))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(_points(arrow.head))
        if arrow.state == "failing":
            x, y = arrow.middle
            painter.drawEllipse(QPointF(x, y), 9, 9)
            painter.setPen(QPen(theme().colour("surface"), 2))
            for slope in (4, -4):
                painter.drawLine(QPointF(x - 4, y - slope), QPointF(x + 4, y + slope))

    def _draw_box(self, painter: QPainter, box: Box) -> None:
        tone = box.tone
        frame = QRectF(box.x, box.y, box.width, box.height)
        painter.setBrush(theme().colour({"good": "surface", "muted": "sunken"}.get(tone, f"{tone}_tint")))
        painter.setPen(QPen(theme().colour("accent"), 2.5) if self._is_marked(box) else QPen(theme().colour(tone), 1))
        for shift in (4, 0) if box.machines[1:] else (0,):  # a stack stands for several
            painter.drawRoundedRect(frame.translated(shift, -shift), 6, 6)
        if mark := MARKS[tone]:
            badge = QRectF(box.x - 4, box.y - 4, 16, 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme().colour(tone))
            painter.drawEllipse(badge)
            self._write(painter, badge, mark, "surface", bold=True)
        for number, text in enumerate([box.title, *box.lines]):
            place = QRectF(box.x + 4, box.y + 5 + number * _LINE, box.width - 8, _LINE)
            self._write(painter, place, text, "muted" if number else "text", bold=not number)

    def _write(self, painter: QPainter, place: QRectF, text: str, colour: str, *, bold: bool) -> None:
        font = theme().font(0 if bold else -0.5, bold=bold)
        font.setPointSizeF(font.pointSizeF() / self.scale)
        painter.setFont(font)
        painter.setPen(theme().colour(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(place.width()))
        painter.drawText(place, _CENTRED, shown)


def _points(points: list[Point]) -> list[QPointF]:
    return [QPointF(x, y) for x, y in points]
