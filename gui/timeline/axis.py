"""The time axis. Its values are wall-clock milliseconds, as the logs wrote them."""

from typing import Any

import pyqtgraph as pg

from condor_doctor.views.ticks import tick_step, tick_words

_LABEL_ROOM = 84  # pixels


class TimeAxis(pg.AxisItem):
    def tickSpacing(self, minVal: float, maxVal: float, size: float) -> list[tuple[int, int]]:
        return [(tick_step((maxVal - minVal) * _LABEL_ROOM / max(size, 1)), 0)]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        return [tick_words(value, spacing) for value in values]
