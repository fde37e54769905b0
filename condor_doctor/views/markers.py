"""Thins marks out to one for each bin, so that drawing costs by the window's width and not by the number of lines."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.views.lanes import Lane
from condor_doctor.views.marks import CATEGORIES


class Marker(NamedTuple):
    """The gravest mark of a bin."""

    time: int
    severity: int
    category: int
    source: int
    row: int
    others: int


class Markers:
    """At most one for each bin between `edges`, as columns."""

    def __init__(
        self, lanes: Iterable[Lane], edges: Ints, categories: Collection[str], least_severity: int = 0
    ) -> None:
        start, end = edges.item(0), edges.item(-1)
        self._series = [
            s
            for lane in lanes
            for s in lane.series
            if CATEGORIES[s.category] in categories and s.severity >= least_severity
            if s.times.item(0) <= end and s.times.item(-1) >= start
        ]
        self._series.sort(key=lambda series: (-series.severity, series.category, series.times.item(0)))
        bounds = np.array([s.times.searchsorted(edges) for s in self._series] or [np.zeros(1, np.int64)])
        counts = bounds[:, 1:] - bounds[:, :-1]
        totals = counts.sum(axis=0)
        filled = totals.nonzero()[0]
        self._gravest = (counts[:, filled] > 0).argmax(axis=0)
        self._firsts = bounds[self._gravest, filled]
        self._totals = totals[filled]
        self.times = np.empty(len(filled), np.int64)
        self.kinds: list[tuple[int, int, Ints]] = []  # severity, category, and the places of such markers
        for number in set(self._gravest.tolist()):
            series, places = self._series[number], (self._gravest == number).nonzero()[0]
            self.times[places] = series.times[self._firsts[places]]
            self.kinds.append((series.severity, series.category, places))

    def __iter__(self) -> Iterator[Marker]:
        for number, first, total in np.array([self._gravest, self._firsts, self._totals]).T.tolist():
            severity, category, times, source, rows = self._series[number]
            yield Marker(times.item(first), severity, category, source, rows.item(first), total - 1)
