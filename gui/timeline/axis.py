"""The time axis. Its values are wall-clock milliseconds, as the logs wrote them."""

from typing import Any

import pyqtgraph as pg

from condor_doctor.logs.header import to_datetime
from condor_doctor.views.words import day

_DAY = 86_400_000
_STEPS = [
    *(100, 200, 500),
    *(seconds * 1000 for seconds in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)),
    *(hours * 3_600_000 for hours in (1, 2, 3, 6, 12)),
    *(days * _DAY for days in (1, 2, 7, 14, 30, 90, 365, 3650)),
]
_LABEL_ROOM = 84  # pixels


class TimeAxis(pg.AxisItem):
    def tickSpacing(self, minVal: float, maxVal: float, size: float) -> list[tuple[int, int]]:
        least = (maxVal - minVal) * _LABEL_ROOM / max(size, 1)
        return [(next((step for step in _STEPS if step >= least), _STEPS[-1]), 0)]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        def words(value: float) -> str:
            if value % _DAY == 0:
                return day(value, year=spacing >= 30 * _DAY)
            length = 5 if spacing >= 60_000 else 8 if spacing >= 1000 else 10
            return f"{to_datetime(value):%H:%M:%S.%f}"[:length]

        return [words(value) for value in values]
