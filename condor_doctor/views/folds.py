"""Folds long empty stretches of time, so that what lies before and after them can be seen together."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from condor_doctor.logs.clock import MINUTE
from condor_doctor.views.lanes import Ints, Span

Floats = NDArray[np.float64]

SHORTEST_FOLD = 2 * MINUTE
_MOST_FOLDS = 5
_LEAST_UNFOLDED = 20_000
_MARGIN = 0.08  # of the unfolded time; this much stays unfolded at each end of a stretch
_WIDTH = 0.16  # of the unfolded time; a fold takes this much room


class Fold(NamedTuple):
    start: int
    end: int
    room: int  # the milliseconds of the axis that it takes
    quiet: int  # the length of the whole empty stretch


@dataclass(frozen=True)
class Folds:
    """Maps times to places on the axis, and back. Without folds the two are the same."""

    folds: tuple[Fold, ...] = ()

    @cached_property
    def _knots(self) -> tuple[Floats, Floats]:
        """The ends of the folds, and how much time has been taken out up to each."""
        times = np.array([(fold.start, fold.end) for fold in self.folds], float).ravel()
        taken = np.array([(0, fold.end - fold.start - fold.room) for fold in self.folds], float).ravel().cumsum()
        return times, taken

    def places(self, times: ArrayLike) -> Floats:
        moments = np.asarray(times, float)
        return moments - np.interp(moments, *self._knots) if self.folds else moments

    def times(self, places: ArrayLike) -> Floats:
        points = np.asarray(places, float)
        if not self.folds:
            return points
        times, taken = self._knots
        moments: Floats = points + np.interp(points, times - taken, taken)
        return moments

    def place(self, time: float) -> float:
        return float(self.places(time)) if self.folds else time

    def time(self, place: float) -> float:
        return float(self.times(place)) if self.folds else place

    def without(self, fold: Fold) -> "Folds":
        return Folds(tuple(other for other in self.folds if other != fold))


def quiet_stretches(runs: Iterable[Ints]) -> Ints:
    """The start and end of each long stretch with none of these times, which are sorted within each run."""
    edges = []
    for times in runs:
        breaks = np.flatnonzero(np.diff(times) >= SHORTEST_FOLD)
        edges.append((times[np.append(0, breaks + 1)], times[np.append(breaks, -1)]))
    if not edges:
        return np.empty((0, 2), np.int64)
    starts, ends = (np.concatenate(parts) for parts in zip(*edges, strict=True))
    order = np.argsort(starts)
    stretches = np.column_stack([np.maximum.accumulate(ends[order])[:-1], starts[order][1:]])
    long: Ints = stretches[stretches[:, 1] - stretches[:, 0] >= SHORTEST_FOLD]
    return long


def folds_for(span: Span, quiet: Ints, kept: Iterable[int] = ()) -> Folds:
    """A stretch is folded if it is longer than all that stays unfolded. The moments in `kept` stay in the open."""
    stretches = np.clip(quiet, *span)
    for time in kept:
        inside = (stretches[:, 0] < time) & (time < stretches[:, 1])
        halves = [[(start, time), (time, end)] for start, end in stretches[inside].tolist()]
        stretches = np.concatenate([stretches[~inside], *halves])
    lengths = stretches[:, 1] - stretches[:, 0]
    longest = np.argsort(-lengths, kind="stable")[:_MOST_FOLDS]
    unfolded = np.maximum(span[1] - span[0] - lengths[longest].cumsum(), _LEAST_UNFOLDED)
    worth = np.flatnonzero((lengths[longest] > unfolded) & (lengths[longest] >= SHORTEST_FOLD))
    if not len(worth):
        return Folds()
    rest = int(unfolded[worth[-1]])
    margin, room = int(rest * _MARGIN), int(rest * _WIDTH)
    chosen = sorted(stretches[longest[: worth[-1] + 1]].tolist())
    return Folds(tuple(Fold(start + margin, end - margin, room, end - start) for start, end in chosen))
