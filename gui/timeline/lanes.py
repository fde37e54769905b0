"""The plot of lanes, and what mouse and keys do on it."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip

from condor_doctor.app.model import Finding
from condor_doctor.views.folds import Fold, Folds
from condor_doctor.views.lanes import Span
from condor_doctor.views.markers import Marker
from condor_doctor.views.ticks import ticks
from condor_doctor.views.timeline import padded

from ..theme import theme
from .hovering import Thing, about
from .painting import Painting
from .picture import NO_LINE, Picture, Point, Scale
from .rows import AXIS_HEIGHT, Rows

CONTROLS = {
    "Wheel, W and S, + and -": "Zoom",
    "Shift+wheel, A and D, ← and →": "Pan",
    "Right or middle drag": "Pan",
    "Ctrl+wheel, ↑ and ↓": "Scroll the lanes",
    "Click": "Show the line, or open the problem",
    "Drag": "Select a period",
    "F": "Zoom to the selection",
    "P": "Pin the lane of the selected line",
    "Home": "Show all time",
    "Esc": "Clear the period",
}
_REACH = 9  # pixels within which the pointer is on a marker
_DRAG = 5
_LABEL_ROOM = 84
_SHORTEST_VIEW = 1000  # milliseconds


class _Axis(pg.AxisItem):
    """Its times are wall-clock milliseconds, as the logs wrote them."""

    def __init__(self) -> None:
        super().__init__("top")
        self.folds = Folds()
        self._words: dict[float, str] = {}

    def tickValues(self, minVal: float, maxVal: float, size: float) -> list[tuple[int, list[float]]]:
        self._words = ticks(minVal, maxVal, (maxVal - minVal) * _LABEL_ROOM / max(size, 1), self.folds)
        return [(1, sorted(self._words))]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        return [self._words[value] for value in values]


class _Canvas(pg.GraphicsObject):
    """Covers the view box and paints in its pixels: one item, however many events there are."""

    def __init__(self, plot: "LanePlot") -> None:
        super().__init__()
        self._plot = plot
        self._rect = QRectF()

    def fit(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self._rect = rect

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._rect.width() > 1:
            plot = self._plot
            painter.setClipRect(self._rect)
            plot.painting = Painting(painter, plot.rows, plot.time_scale, plot.picture, self._rect.height())
            plot.painting.draw()


class LanePlot(pg.GraphicsLayoutWidget):
    """A view box under one axis. A whole PlotItem, with its four axes and menus, takes much longer to build."""

    line_chosen = Signal(int, int)
    problem_chosen = Signal(str)
    period_chosen = Signal(object)
    all_wanted = Signal()
    view_changed = Signal()

    def __init__(self, rows: Rows, *, explains: bool = True) -> None:
        axis = _Axis()
        super().__init__()
        self.rows = rows
        self.picture = Picture()
        self._axis = axis
        self._explains = explains
        self.painting: Painting | None = None
        self._pressed: tuple[QPointF, Scale] | None = None
        self._limits: Span | None = None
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
        axis.setStyle(tickLength=3, tickTextOffset=0, hideOverlappingLabels=True)
        self._box.sigResized.connect(self._resized)
        self._box.sigXRangeChanged.connect(self._moved)
        rows.changed.connect(self.redraw)
        theme().changed.connect(self._tint)
        self._tint()

    @property
    def time_scale(self) -> Scale:
        low, high = self._box.viewRange()[0]
        return Scale(low, high, max(self._box.width(), 1), self._axis.folds)

    def redraw(self) -> None:
        self._canvas.update()

    def show_places(self, low: float, high: float) -> None:
        self._box.setXRange(low, high, padding=0)

    def show_span(self, span: tuple[float, float] | None, margin: float = 0) -> None:
        """`margin` is a share of its width on the screen."""
        if span:
            low, high = map(self._axis.folds.place, span)
            self.show_places(*(padded((low, high), margin) if margin else (low, high)))

    def centre_on(self, time: float) -> None:
        scale = self.time_scale
        middle = scale.folds.place(time)
        half = (scale.high - scale.low) / 2
        self.show_places(middle - half, middle + half)

    def set_folds(self, folds: Folds) -> None:
        """The view keeps its two ends."""
        if folds != self._axis.folds:
            view = self.time_scale
            self._axis.folds = folds
            self._axis.picture = None
            self.set_limits(self._limits)
            self.show_span((view.start, view.end))
            self._moved()

    def set_limits(self, span: Span | None) -> None:
        self._limits, place = span, self._axis.folds.place
        low, high = padded((place(span[0]), place(span[1])), 0.5) if span else (0, 60_000)
        self._box.setLimits(xMin=low, xMax=high, minXRange=_SHORTEST_VIEW)
        if self._axis.style["showValues"] != (span is not None):
            self._axis.setStyle(showValues=span is not None)

    def zoom(self, factor: float, x: float | None = None) -> None:
        """Around that pixel, or else the selected line, or else the middle."""
        scale = self.time_scale
        selected = self.picture.selected
        if x is None:
            x = scale.x(selected.time) if selected and scale.start <= selected.time <= scale.end else scale.width / 2
        around = scale.place(x)
        factor = max(factor, _SHORTEST_VIEW / (scale.high - scale.low))
        self.show_places(around - (around - scale.low) * factor, around + (scale.high - around) * factor)

    def pan(self, share: float) -> None:
        scale = self.time_scale
        step = (scale.high - scale.low) * share
        self.show_places(scale.low + step, scale.high + step)

    def zoom_to_selection(self) -> None:
        selected = self.picture.selected
        self.show_span(self.picture.period or (selected and (selected.time, selected.time)), 0.05)

    def _tint(self) -> None:
        self.setBackground(theme().colour("surface"))
        self._axis.setPen(theme().colour("border"))
        self._axis.setTextPen(theme().colour("muted"))
        self._axis.setStyle(tickFont=theme().font(-1))

    def _resized(self) -> None:
        self._canvas.fit(QRectF(0, 0, self._box.width(), self._box.height()))
        self.rows.resize(int(self._box.height()))

    def _moved(self) -> None:
        self.redraw()
        self.view_changed.emit()

    def _local(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() - QPointF(0, AXIS_HEIGHT)

    def _under(self, at: QPointF) -> Thing | None:
        if (painting := self.painting) is None:
            return None
        marks: list[tuple[QPointF, Point | Marker]] = [*painting.points, *reversed(painting.markers)]
        near = [(distance, mark) for centre, mark in marks if (distance := (centre - at).manhattanLength()) <= _REACH]
        if near:
            return min(near, key=lambda item: item[0])[1]
        areas: list[tuple[QRectF, Thing]] = [*painting.problems, *painting.changes, *painting.gaps, *painting.folds]
        areas += [(rect.adjusted(-3, -3, 3, 3), band) for rect, band in painting.bands]
        return next((thing for rect, thing in areas if rect.contains(at)), None)

    def _click(self, at: QPointF) -> None:
        row = self.rows.at(at.y())
        match self._under(at):
            case Point() | Marker() as mark:
                if mark.source != NO_LINE:
                    self.line_chosen.emit(mark.source, mark.row)
            case Finding() as finding:
                self.problem_chosen.emit(finding.id)
            case Fold() as fold:
                self.set_folds(self._axis.folds.without(fold))
            case list() as changes:
                if place := next((change.place for change in changes if change.place), None):
                    self.line_chosen.emit(*place)
            case _ if row and row.lane:
                self.line_chosen.emit(*row.lane.line_near(self.time_scale.time(at.x())))
            case _ if row:
                self.rows.toggle(row)

    def _hover(self, event: QMouseEvent) -> None:
        text = ""
        if self._explains and self.rows.timeline:
            thing = self._under(self._local(event))
            text = about(thing, self.rows.timeline.pool) if thing else ""
            clickable = isinstance(thing, Point | Marker | Finding | Fold | list)
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._local(event), self.time_scale

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(0.4, event.position().x())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._pressed or event.buttons() == Qt.MouseButton.NoButton:
            self._hover(event)
            return
        (start, scale), at = self._pressed, self._local(event)
        if not event.buttons() & Qt.MouseButton.LeftButton:
            step = scale.place(start.x()) - scale.place(at.x())
            self.show_places(scale.low + step, scale.high + step)
        elif abs(at.x() - start.x()) >= _DRAG:
            began, now = scale.time(start.x()), scale.time(at.x())
            self.picture.period = min(began, now), max(began, now)
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        if pressed and event.button() == Qt.MouseButton.LeftButton:
            if abs(self._local(event).x() - pressed[0].x()) < _DRAG:
                self._click(pressed[0])
            else:
                self.period_chosen.emit(self.picture.period)

    def leaveEvent(self, event: QEvent) -> None:
        QToolTip.hideText()

    def wheelEvent(self, event: QWheelEvent) -> None:
        across, along = event.angleDelta().x(), event.angleDelta().y()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.rows.scroll_to(self.rows.offset - along // 2)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier or abs(across) > abs(along):
            self.pan(-(across + along) / 1200)
        else:
            self.zoom(0.8 ** (along / 120), event.position().x())

    def _pin_selected(self) -> None:
        timeline = self.rows.timeline
        selected = self.picture.selected
        if timeline and selected and selected.source in timeline.lane_of:
            self.rows.toggle_pin(timeline.lane_of[selected.source])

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
                self.zoom_to_selection()
            case key.Key_P:
                self._pin_selected()
            case key.Key_Home:
                self.all_wanted.emit()
            case key.Key_Escape:
                self.period_chosen.emit(None)
            case _:
                event.ignore()
