"""The daemons' CPU and memory, drawn under the timeline on its time scale."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from condor_doctor.app.usage import INTERVAL, OTHERS, Daemon, Sampler, Usage, measure, now
from condor_doctor.views.marks import CATEGORIES

from ..context import Context
from ..theme import theme
from ..timeline.batches import Floats
from ..widgets import OneLine, column, tooltip

_BAND, _LEGEND = 32, 18  # pixels
_MEASURES = (("CPU", "%", 10), ("Memory", " MB", 50))  # with the least height of the scale
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class UsageStrip(QWidget):
    """`offset` gives the milliseconds by which the timeline shifts this computer's clock."""

    def __init__(self, context: Context, offset: Callable[[], int]) -> None:
        super().__init__()
        self.usage, self._timeline, self._offset, self._sampler = Usage(), context.timeline, offset, Sampler()
        self._note, self._shift = "", 0
        self._worker, self._timer = context.workbench.new_worker(self), QTimer(self, interval=INTERVAL)
        self._timer.timeout.connect(self._sample)
        self._titles, self._heading = [OneLine(title, "small") for title, _, _ in _MEASURES], QWidget()
        column(*self._titles, _LEGEND, gap=0, margins=(10, 3, 0, 0), on=self._heading)
        self.setFixedHeight(2 * _BAND + _LEGEND)
        self.setAccessibleName("CPU and memory of this computer's daemons")
        context.timeline.add_strip(self._heading, self)
        self.hide()

    def start(self) -> None:
        self._heading.show()
        self.show()
        self._timer.start()
        self._sample()

    def stop(self) -> None:
        """What was measured stays in view."""
        if self._timer.isActive():
            self._timer.stop()
            self.usage.add(now(), [])  # a gap, should watching start again

    def forget(self) -> None:
        self.stop()
        self.usage = Usage()
        self._heading.hide()
        self.hide()

    def _sample(self) -> None:
        if not self._worker.busy:
            self._worker.run(lambda _: measure(self._sampler), self._add)

    def _add(self, measured: tuple[list[Daemon], str]) -> None:
        if not self._timer.isActive():  # it was stopped while this sample was under way
            return
        daemons, self._note = measured
        self.usage.add(time := now(), daemons)
        self.setAccessibleDescription(self._note or self._words(time, INTERVAL))
        self._shift = self._offset()
        self._timeline.reach(time + self._shift)
        self.update()

    def _words(self, time: float, within: float) -> str:
        found = self.usage.at(time, within).items()
        return "; ".join(f"{_title(name)} {cpu:.0f}%, {memory:.0f} MB" for name, (cpu, memory) in found)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            scale, x = self._timeline.time_scale, event.pos().x()
            words = self._words(scale.time(x) - self._shift, max(scale.time(x + 4) - scale.time(x), INTERVAL))
            QToolTip.showText(event.globalPos(), tooltip(words or "CPU is in per cent of one core."), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, offset = self._timeline.time_scale, self._shift
        times, values = self.usage.curves(scale.start - offset, scale.end - offset, max(self.width(), 1))
        xs = (times + offset - scale.start) * scale.width / (scale.end - scale.start)
        with QPainter(self) as painter:
            for number, (title, unit, least) in enumerate(_MEASURES):
                band, shown = QRectF(0, number * _BAND + 3, self.width(), _BAND - 3), values[:, :, number]
                top = _rounded_up(max(float(np.nan_to_num(shown).max(initial=0)), least))
                self._titles[number].setText(f"{title}, 0 to {top:,}{unit}")
                painter.fillRect(band, theme().colour("sunken"))
                self._draw_curves(painter, band, xs, band.bottom() - 1 - shown / top * (band.height() - 2))
            in_view = bool(((xs >= 0) & (xs <= self.width())).any())
            self._draw_legend(painter, self._note or ("" if in_view else "Measured only while watching."))

    def _draw_curves(self, painter: QPainter, band: QRectF, xs: Floats, ys: Floats) -> None:
        painter.save()
        painter.setClipRect(band)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for curve in range(ys.shape[1] if len(xs) else 0):
            painter.setPen(QPen(self._colour(curve), 1))  # a wider pen is many times slower
            painter.drawPath(pg.arrayToQPath(xs, np.ascontiguousarray(ys[:, curve]), connect="finite"))
        painter.restore()

    def _draw_legend(self, painter: QPainter, note: str) -> None:
        x, y = 0.0, 2 * _BAND + 2
        painter.setFont(theme().font(-1))
        painter.setPen(theme().colour("muted"))
        for curve, name in enumerate(self.usage.names):
            painter.fillRect(QRectF(x, y + 7, 10, 3), self._colour(curve))
            painter.drawText(QRectF(QPointF(x + 14, y), QPointF(self.width(), self.height())), _LEFT, _title(name))
            x += 26 + painter.fontMetrics().horizontalAdvance(_title(name))
        painter.drawText(QRectF(QPointF(x, y), QPointF(self.width(), self.height())), _LEFT, note)

    def _colour(self, curve: int) -> QColor:
        own = [name for name in self.usage.names if name != OTHERS]
        name = self.usage.names[curve]
        return theme().colour("muted" if name == OTHERS else CATEGORIES[own.index(name)])


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _rounded_up(value: float) -> int:
    power = 10 ** int(np.log10(value))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= value))
