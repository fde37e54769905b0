"""The picture of how many jobs were in each state over time."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from condor_doctor.common.wording import counted
from condor_doctor.views.joblist import WORDS, Course
from condor_doctor.views.ticks import tick_step, tick_words
from condor_doctor.views.words import clock_time

from ..theme import theme
from ..widgets import tooltip
from .colours import fill_of, sign_of

_TICK_GAP = 90  # pixels


class CoursePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.course: Course | None = None
        self.setFixedHeight(self.fontMetrics().height() * 7)
        self.setMouseTracking(True)
        self.setAccessibleName("States of the jobs over time")
        theme().changed.connect(self.update)

    def show_course(self, course: Course | None) -> None:
        self.course = course
        self.setVisible(course is not None)
        self.update()

    @property
    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(0, line + 4, 0, -line - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (course := self.course) is None:
            return
        plot = self._plot
        counts = np.array(list(course.counts.values()))
        tops = counts.cumsum(axis=0)
        xs = np.repeat(np.linspace(plot.left(), plot.right(), counts.shape[1] + 1), 2)[1:-1].tolist()
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.fillRect(plot, theme().colour("sunken"))
            for state, top in reversed(list(zip(course.counts, tops, strict=True))):
                ys = np.repeat(plot.bottom() - top / tops.max() * plot.height(), 2).tolist()
                painter.setBrush(fill_of(state))
                painter.drawPolygon(QPolygonF([plot.bottomLeft(), *map(QPointF, xs, ys), plot.bottomRight()]))
            self._draw_words(painter, course, int(tops.max()))

    def _draw_words(self, painter: QPainter, course: Course, most: int) -> None:
        plot = self._plot
        metrics = self.fontMetrics()
        x = 0
        for state in course.counts:
            painter.fillRect(QRectF(x, 3, 10, metrics.height() - 6), fill_of(state))
            painter.setPen(theme().colour("muted"))
            painter.drawText(QPointF(x + 14, metrics.ascent()), WORDS[state])
            x += metrics.horizontalAdvance(WORDS[state]) + 28
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight, f"0 to {counted(most, 'job')}")
        span = course.end - course.start
        step = tick_step(span * _TICK_GAP / max(plot.width(), 1))
        for time in range(math.ceil(course.start / step) * step, course.end, step):
            at = (time - course.start) / span * plot.width()
            painter.drawLine(QPointF(at, plot.bottom()), QPointF(at, plot.bottom() + 5))
            if at + metrics.horizontalAdvance(text := tick_words(time, step)) + 4 < plot.width():
                painter.drawText(QPointF(at + 4, plot.bottom() + metrics.ascent() + 2), text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if course := self.course:
            share = min(max(event.position().x() / self.width(), 0), 0.9999)
            now = {state: int(counts[int(share * len(counts))]) for state, counts in course.counts.items()}
            parts = ", ".join(f"{sign_of(state)} {count:,} {WORDS[state]}" for state, count in now.items() if count)
            time = clock_time(course.start + share * (course.end - course.start))
            QToolTip.showText(event.globalPosition().toPoint(), tooltip(f"{time}: {parts or 'no job yet'}"), self)
