"""The plot of lanes, and what mouse and keys do on it."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip

from condor_doctor.views.lanes import Span
from condor_doctor.views.markers import Marker
from condor_doctor.views.timeline import padded

from ..theme import theme
from .axis import TimeAxis
from .hovering import about_band, about_gap, about_line
from .painting import Painting
from .picture import Picture, Point, Scale
from .rows import AXIS_HEIGHT, Rows

CONTROLS = {
    "Wheel, W and S, + and -": "Zoom",
    "Shift+wheel, A and D, ← and →": "Pan",
    "Right or middle drag": "Pan",
    "Ctrl+wheel, ↑ and ↓": "Scroll the lanes",
    "Click": "Show the line",
    "Drag": "Select a time range",
    "F": "Zoom to the selection",
    "Home": "Show all time",
    "Esc": "Clear the time range",
}
_REACH = 9  # pixels within which the pointer is on a marker
_DRAG = 5


class _Canvas(pg.GraphicsObject):
    """Covers the view box and paints in its pixels: one item, however many events there are."""

    def __init__(self, plot: "LanePlot") -> None:
        super().__init__()
        self._plot, self._rect = plot, QRectF()

    def fit(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self._rect = rect

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._rect.width() > 1:
            painter.setClipRect(self._rect)
            self._plot.painting = Painting(painter, self._plot.rows, self._plot.time_scale, self._plot.picture)
            self._plot.painting.draw()


class LanePlot(pg.GraphicsLayoutWidget):
    """A view box under one axis. A whole PlotItem, with its four axes and menus, takes much longer to build."""

    line_chosen = Signal(int, int)
    range_chosen = Signal(object)
    view_changed = Signal()

    def __init__(self, rows: Rows, *, explains: bool = True) -> None:
        axis = TimeAxis("top")
        super().__init__()
        self.rows, self.picture, self._axis, self._explains = rows, Picture(), axis, explains
        self.painting: Painting | None = None
        self._pressed: tuple[QPointF, Scale] | None = None
        self._box = pg.ViewBox(enableMenu=False)
        self._canvas = _Canvas(self)
        self._canvas.setParentItem(self._box)
        self.setAccessibleName("Timeline")
        self.ci.setContentsMargins(0, 0, 0, 0)
        self.ci.setSpacing(0)
        self.addItem(axis, 0, 0)
        self.addItem(self._box, 1, 0)
        axis.linkToView(self._box)
        self._box.disableAutoRange()
        axis.setHeight(AXIS_HEIGHT)
        axis.enableAutoSIPrefix(False)
        axis.setStyle(tickLength=4, tickTextOffset=2, hideOverlappingLabels=True)
        self._box.sigResized.connect(self._resized)
        self._box.sigXRangeChanged.connect(self._moved)
        rows.changed.connect(self.redraw)
        theme().changed.connect(self._tint)
        self._tint()

    @property
    def time_scale(self) -> Scale:
        start, end = self._box.viewRange()[0]
        return Scale(start, end, max(self._box.width(), 1))

    def redraw(self) -> None:
        self._canvas.update()

    def show_span(self, span: tuple[float, float] | None) -> None:
        if span:
            self._box.setXRange(*span, padding=0)

    def set_limits(self, span: Span | None) -> None:
        start, end = padded(span, 0.5) if span else (0, 60_000)
        self._box.setLimits(xMin=start, xMax=end, minXRange=1000)
        if self._axis.style["showValues"] != (span is not None):
            self._axis.setStyle(showValues=span is not None)

    def zoom(self, factor: float, around: float | None = None) -> None:
        start, end, _ = self.time_scale
        selected = self.picture.selected
        if around is None:
            around = selected.time if selected and start <= selected.time <= end else (start + end) / 2
        factor = max(factor, 1000 / (end - start))
        self.show_span((around - (around - start) * factor, around + (end - around) * factor))

    def pan(self, share: float) -> None:
        start, end, _ = self.time_scale
        self.show_span((start + (end - start) * share, end + (end - start) * share))

    def clear_range(self) -> None:
        self.picture.range = None
        self.redraw()

    def _tint(self) -> None:
        self.setBackground(theme().colour("surface"))
        self._axis.setPen(theme().colour("border"))
        self._axis.setTextPen(theme().colour("muted"))
        self._axis.setStyle(tickFont=theme().font(-1))

    def _resized(self) -> None:
        self._canvas.fit(QRectF(0, 0, self._box.width(), self._box.height()))
        self.rows.arrange(int(self._box.height()))

    def _moved(self) -> None:
        self.redraw()
        self.view_changed.emit()

    def _local(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() - QPointF(0, AXIS_HEIGHT)

    def _under(self, at: QPointF) -> Point | Marker | None:
        things: list[tuple[QPointF, Point | Marker]] = []
        if self.painting:
            things = [*self.painting.points, *reversed(self.painting.markers)]
        near = [
            (distance, thing) for centre, thing in things if (distance := (centre - at).manhattanLength()) <= _REACH
        ]
        return min(near, key=lambda item: item[0])[1] if near else None

    def _click(self, at: QPointF) -> None:
        row, thing = self.rows.at(at.y()), self._under(at)
        if thing:
            self.line_chosen.emit(thing.source, thing.row)
        elif row and row.lane:
            self.line_chosen.emit(*row.lane.line_near(self.time_scale.time(at.x())))
        elif row:
            self.rows.toggle(row.group)

    def _hover(self, event: QMouseEvent) -> None:
        at, text = self._local(event), ""
        if self._explains and self.painting and self.rows.timeline:
            pool, thing = self.rows.timeline.pool, self._under(at)
            if isinstance(thing, Point):
                text = about_line(pool, thing.source, thing.row, caption=thing.caption)
            elif thing:
                text = about_line(pool, thing.source, thing.row, others=thing.others)
            else:
                text = next((about_gap(gap) for rect, gap in self.painting.gaps if rect.contains(at)), "")
                around = QRectF(at.x() - 3, at.y() - 3, 6, 6)
                text = text or next((about_band(b) for rect, b in self.painting.bands if rect.intersects(around)), "")
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if thing else Qt.CursorShape.ArrowCursor)
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._local(event), self.time_scale

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(0.4, self.time_scale.time(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._pressed or event.buttons() == Qt.MouseButton.NoButton:
            self._hover(event)
            return
        (start, scale), at = self._pressed, self._local(event)
        began, now = scale.time(start.x()), scale.time(at.x())
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self.show_span((scale.start + began - now, scale.end + began - now))
        elif abs(at.x() - start.x()) >= _DRAG:
            self.picture.range = min(began, now), max(began, now)
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and event.button() == Qt.MouseButton.LeftButton:
            if abs(self._local(event).x() - pressed[0].x()) < _DRAG:
                self._click(pressed[0])
            else:
                self.range_chosen.emit(self.picture.range)

    def leaveEvent(self, event: QEvent) -> None:
        QToolTip.hideText()

    def wheelEvent(self, event: QWheelEvent) -> None:
        across, along = event.angleDelta().x(), event.angleDelta().y()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.rows.scroll_to(self.rows.offset - along // 2)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier or abs(across) > abs(along):
            self.pan(-(across + along) / 1200)
        else:
            self.zoom(0.8 ** (along / 120), self.time_scale.time(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        match event.key():
            case key.Key_W | key.Key_Plus | key.Key_Equal:
                self.zoom(0.7)
            case key.Key_S | key.Key_Minus:
                self.zoom(1 / 0.7)
            case key.Key_A | key.Key_Left:
                self.pan(-0.15)
            case key.Key_D | key.Key_Right:
                self.pan(0.15)
            case key.Key_Up | key.Key_Down:
                self.rows.scroll_to(self.rows.offset + (40 if event.key() == key.Key_Down else -40))
            case key.Key_F:
                selected = self.picture.selected
                span = self.picture.range or (selected and (selected.time, selected.time))
                self.show_span(padded(span, 0.05) if span else None)
            case key.Key_Home:
                self.show_span(self.rows.timeline.span if self.rows.timeline else None)
            case key.Key_Escape:
                self.clear_range()
                self.range_chosen.emit(None)
            case _:
                event.ignore()
