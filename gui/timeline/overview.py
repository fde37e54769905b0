"""A strip of all the time there is, with a window for the part in view. Click or drag to move that."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from condor_doctor.views.marks import CATEGORIES
from condor_doctor.views.timeline import Timeline, markers

from ..theme import theme
from .lanes import LanePlot
from .picture import Scale


class Overview(QWidget):
    def __init__(self, plot: LanePlot) -> None:
        super().__init__()
        self._plot, self._grip = plot, 0.0
        self._backdrop: tuple[object, QPixmap] | None = None
        self.setFixedHeight(24)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAccessibleName("Overview of the timeline")
        plot.view_changed.connect(self.update)

    def _scale(self) -> Scale | None:
        timeline = self._plot.rows.timeline
        return Scale(*timeline.span, self.width()) if timeline and timeline.span else None

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, timeline, look = self._scale(), self._plot.rows.timeline, theme()
        if scale is None or timeline is None:
            return
        key = timeline, scale, look.colours, frozenset(self._plot.picture.categories)
        if self._backdrop is None or self._backdrop[0] != key:
            self._backdrop = key, self._draw_backdrop(timeline, scale)
        view = self._plot.time_scale
        left, right = max(scale.x(view.start), 1), min(scale.x(view.end), scale.width - 1)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.colour("accent"), 1.2))
            painter.setBrush(look.colour("accent", 0.1))
            painter.drawRoundedRect(QRectF(left, 1, max(right - left, 4), self.height() - 2), 3, 3)

    def _draw_backdrop(self, timeline: Timeline, scale: Scale) -> QPixmap:
        look, edges = theme(), scale.edges(4)
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(look.colour("sunken"))
        counts = np.sum([lane.volume(edges) for lane in timeline.lanes], axis=0)
        heights = np.sqrt(counts / max(counts.max(), 1)) * (self.height() - 8)
        with QPainter(pixmap) as painter:
            for time, height in zip(edges.tolist(), heights.tolist(), strict=False):
                painter.fillRect(QRectF(scale.x(time), self.height() - height, 3, height), look.colour("band"))
            for marker in markers(timeline.lanes, edges, self._plot.picture.categories, least_severity=2):
                painter.fillRect(QRectF(scale.x(marker.time) - 1, 2, 3, 6), look.colour(CATEGORIES[marker.category]))
        return pixmap

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if scale := self._scale():
            view, time = self._plot.time_scale, scale.time(event.position().x())
            self._grip = time - view.start if view.start <= time <= view.end else (view.end - view.start) / 2
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if scale := self._scale():
            view, start = self._plot.time_scale, scale.time(event.position().x()) - self._grip
            self._plot.show_span((start, start + view.end - view.start))
