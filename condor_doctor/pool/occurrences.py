"""Every line of one event in some logs, in time order, so that those near a moment are found at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

import numpy as np

from condor_doctor.pool.hit import Hit
from condor_doctor.pool.log import Log

_NEIGHBOURS = 12  # on each side of the moment, for each log
_MOST_NEIGHBOURS = 150


class Occurrences:
    def __init__(self, event: str, logs: list[Log]) -> None:
        timed = [(log, log.times, log.positions(event)) for log in logs if log.times is not None]
        nothing = np.empty(0, np.int64)
        times = np.concatenate([nothing, *(times[log.index.event_rows[at]] for log, times, at in timed)])
        order = np.argsort(times, kind="stable")
        self._logs, self._times = [log for log, _, _ in timed], times[order]
        self._owners = np.repeat(np.arange(len(timed), dtype=np.int32), [len(at) for _, _, at in timed])[order]
        self._positions = np.concatenate([nothing, *(at for _, _, at in timed)])[order].astype(np.int32)
        self._hits: dict[int, Hit] = {}

    def around(self, time: int, span: tuple[float, float]) -> list[Iterable[Hit]]:
        """The neighbours in the span before the moment, and those from then on, each going away from it."""
        middle, reach = int(self._times.searchsorted(time)), min(_NEIGHBOURS * len(self._logs), _MOST_NEIGHBOURS)
        low = bisect_left(self._times, span[0], max(middle - reach, 0), middle)
        high = bisect_right(self._times, span[1], middle, min(middle + reach, len(self._times)))
        return [map(self._hit, range(middle - 1, low - 1, -1)), map(self._hit, range(middle, high))]

    def _hit(self, place: int) -> Hit:
        if place not in self._hits:
            self._hits[place] = self._logs[self._owners.item(place)].hit(self._positions.item(place))
        return self._hits[place]
