"""The daemons' CPU and memory over time, in a store of fixed size."""

from datetime import datetime
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.computer.daemons import Daemon
from condor_doctor.logs.header import to_millis

INTERVAL = 2000  # milliseconds between samples
KEPT = 43_200  # samples: a day's
MOST_DAEMONS = 6  # with a curve of their own
OTHERS = "others"
_SMALL = ("PROCD", "SHARED_PORT", "KBDD")  # they would take the curves from the daemons that do the work

Floats = NDArray[np.float64]


def now() -> int:
    """On the wall clock, as the daemons stamp their lines."""
    return to_millis(datetime.now())


class Curves(NamedTuple):
    times: Floats
    values: Floats  # by moment, daemon, and then CPU in per cent of a core or memory in MB; NaN where it did not run


class Usage:
    """Processes of one kind, such as the shadows, are added up."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._times = np.zeros(KEPT)
        self._values = np.zeros((KEPT, MOST_DAEMONS + 1, 2), np.float32)
        self._count = 0

    def add(self, time: float, daemons: list[Daemon]) -> None:
        if self._count and time < self._times[self._count - 1]:  # the clock was put back
            self._count = int(np.searchsorted(self._times[: self._count], time))
        if self._count == KEPT:
            self._count -= (dropped := KEPT // 24)
            self._times[:-dropped], self._values[:-dropped] = self._times[dropped:], self._values[dropped:]
        row = self._values[self._count]
        row[:] = np.nan
        for daemon in daemons:
            column = self._column(daemon.name)
            row[column] = np.nan_to_num(row[column]) + np.array([daemon.cpu, daemon.memory / 2**20])
        self._times[self._count] = time
        self._count += 1

    def _column(self, name: str) -> int:
        if name not in self.names and (name in _SMALL or len(set(self.names) - {OTHERS}) == MOST_DAEMONS):
            name = OTHERS
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def curves(self, start: float, end: float, points: int) -> Curves:
        """About so many points at most. Each is the peak of its samples, so that no spike is lost."""
        times = self._times[: self._count]
        low = max(int(np.searchsorted(times, start)) - 1, 0)
        high = int(np.searchsorted(times, end)) + 1
        times = times[low:high]
        values = self._values[: self._count][low:high, : len(self.names)].astype(float)
        firsts = np.arange(0, len(times), max(len(times) // points, 1))
        return Curves(times[firsts], np.fmax.reduceat(values, firsts) if len(times) else values)

    def at(self, time: float, within: float) -> dict[str, tuple[float, float]]:
        """Each running daemon's CPU and memory in the nearest sample, if one is that close."""
        distances = np.abs(self._times[: self._count] - time)
        if not self._count or distances.min() > within:
            return {}
        row = self._values[distances.argmin()].tolist()
        return {name: (cpu, memory) for name, (cpu, memory) in zip(self.names, row, strict=False) if not np.isnan(cpu)}
