"""A strip of all the time there is, with a window for the part in view. Click or drag to move that."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from condor_doctor.views.timeline import Outline

from ..theme import theme
from .batches import fill_rects, table
from .lanes import LanePlot
from .picture import Scale


class Overview(QWidget):
    def __init__(self, plot: LanePlot) -> None:
        super().__init__()
        self._plot = plot
        self._grip = 0.0
        self.setFixedHeight(18)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAccessibleName("Overview of the timeline")
        plot.view_changed.connect(self.update)

    def _scale(self) -> Scale | None:
        timeline = self._plot.rows.timeline
        return Scale(*timeline.span, self.width()) if timeline and timeline.span else None

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._scale()
        timeline = self._plot.rows.timeline
        look = theme()
        if scale is None or timeline is None or timeline.outline is None:
            return
        view = self._plot.time_scale
        left = max(scale.x(view.start), 1)
        right = min(scale.x(view.end), scale.width - 1)
        with QPainter(self) as painter:
            self._draw_backdrop(painter, timeline.outline, scale)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look.colour("accent"), 1.2))
            painter.setBrush(look.colour("accent", 0.1))
            painter.drawRoundedRect(QRectF(left, 1, max(right - left, 4), self.height() - 2), 3, 3)

    def _draw_backdrop(self, painter: QPainter, outline: Outline, scale: Scale) -> None:
        look = theme()
        volume = outline.volume
        painter.fillRect(self.rect(), look.colour("sunken"))
        heights = np.sqrt(volume / max(volume.max(), 1)) * (self.height() - 6)
        edges = np.round(np.linspace(0, scale.width, len(volume) + 1))
        fill_rects(painter, table(edges[:-1], self.height() - heights, np.diff(edges), heights), look.colour("band"))
        fill_rects(painter, table(scale.xs(outline.errors) - 1, 1, 3, 6), look.colour("bad"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if scale := self._scale():
            view = self._plot.time_scale
            time = scale.time(event.position().x())
            is_inside = view.start <= time <= view.end
            self._grip = view.folds.place(time) - view.low if is_inside else (view.high - view.low) / 2
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if scale := self._scale():
            view = self._plot.time_scale
            low = view.folds.place(scale.time(event.position().x())) - self._grip
            self._plot.show_places(low, low + view.high - view.low)
