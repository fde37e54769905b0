"""The daemons' CPU and memory, drawn under the timeline on its time scale."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from condor_doctor.app.usage import INTERVAL, OTHERS, Daemon, Sampler, Usage, measure, now
from condor_doctor.views.folds import Floats
from condor_doctor.views.marks import CATEGORIES

from ..context import Context
from ..icons import icon
from ..theme import theme
from ..widgets import OneLine, column, toggle, tooltip

_BAND, _LEGEND = 32, 20  # pixels
_ROOMY = 900  # in a window of this height, the plots start unfolded
_MEASURES = (("CPU", "%", 10), ("Memory", " MB", 50))  # with the least height of the scale
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class UsageStrip(QWidget):
    """`offset` gives the milliseconds by which the timeline shifts this computer's clock."""

    def __init__(self, context: Context, offset: Callable[[], int]) -> None:
        super().__init__()
        self.usage = Usage()
        self._timeline = context.timeline
        self._offset = offset
        self._sampler = Sampler()
        self._note = ""
        self._shift = 0
        self._worker = context.workbench.new_worker(self)
        self._timer = QTimer(self, interval=INTERVAL)
        self._timer.timeout.connect(self._sample)
        self._titles = [OneLine(title, "small") for title, _, _ in _MEASURES]
        self.fold = toggle("CPU and memory", "group")
        self.fold.toggled.connect(self._unfold)
        self._heading = QWidget()
        titles = column(*self._titles, gap=0, margins=(18, 0, 0, 0))
        column(self.fold, titles, gap=0, margins=(6, 0, 0, 0), on=self._heading).setStretch(1, 1)
        self.setAccessibleName("CPU and memory of this computer's daemons")
        context.timeline.add_strip(self._heading, self)
        self.fold.setChecked(context.parent.height() >= _ROOMY)
        self._unfold()
        self.hide()

    def _unfold(self) -> None:
        is_open = self.fold.isChecked()
        self.fold.setIcon(icon("down" if is_open else "right"))
        for title in self._titles:
            title.setVisible(is_open)
        for widget in (self, self._heading):
            widget.setFixedHeight(_LEGEND + (len(_MEASURES) * _BAND if is_open else 0))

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
            scale = self._timeline.time_scale
            x = event.pos().x()
            words = self._words(scale.time(x) - self._shift, max(scale.time(x + 4) - scale.time(x), INTERVAL))
            QToolTip.showText(event.globalPos(), tooltip(words or "CPU is in per cent of one core."), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._timeline.time_scale
        offset = self._shift
        if not self.fold.isChecked():
            with QPainter(self) as painter:
                self._draw_note(painter, 0, self.accessibleDescription())
            return
        times, values = self.usage.curves(scale.start - offset, scale.end - offset, max(self.width(), 1))
        xs = scale.xs(times + offset)
        with QPainter(self) as painter:
            for number, (title, unit, least) in enumerate(_MEASURES):
                band = QRectF(0, _LEGEND + number * _BAND + 3, self.width(), _BAND - 3)
                shown = values[:, :, number]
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
        x = 0.0
        for curve, name in enumerate(self.usage.names):
            painter.fillRect(QRectF(x, _LEGEND / 2 - 1, 10, 3), self._colour(curve))
            self._draw_note(painter, x + 14, _title(name))
            x += 26 + painter.fontMetrics().horizontalAdvance(_title(name))
        self._draw_note(painter, x, note)

    def _draw_note(self, painter: QPainter, x: float, text: str) -> None:
        painter.setFont(theme().font(-1))
        painter.setPen(theme().colour("muted"))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(self.width() - x))
        painter.drawText(QRectF(x, 0, self.width() - x, _LEGEND), _LEFT, shown)

    def _colour(self, curve: int) -> QColor:
        own = [name for name in self.usage.names if name != OTHERS]
        name = self.usage.names[curve]
        return theme().colour("muted" if name == OTHERS else CATEGORIES[own.index(name)])


def _title(name: str) -> str:
    return "Other daemons" if name == OTHERS else name.replace("_", " ").capitalize()


def _rounded_up(value: float) -> int:
    power = 10 ** int(np.log10(value))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= value))
