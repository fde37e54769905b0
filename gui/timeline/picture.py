"""What a frame of the timeline is drawn from, besides the lanes."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from condor_doctor.app.model import Finding
from condor_doctor.views.changes import ChangeMark
from condor_doctor.views.folds import Floats, Folds
from condor_doctor.views.lanes import Ints, Span
from condor_doctor.views.marks import CATEGORIES

from .rows import LaneKey

NO_LINE = -1  # the source of a step that has a time, but no line
_BEYOND = 4000  # pixels


class Point(NamedTuple):
    """A line that is pointed out on the timeline."""

    time: int
    source: int
    row: int
    caption: str = ""
    number: int = 0
    severity: int = 0


class Problem(NamedTuple):
    span: Span
    track: int
    finding: Finding


@dataclass
class Picture:
    categories: set[str] = field(default_factory=lambda: set(CATEGORIES))
    problems: list[Problem] = field(default_factory=list)  # the most pressing first
    open_problem: str | None = None
    story: list[Point] = field(default_factory=list)
    silences: list[tuple[LaneKey, Span]] = field(default_factory=list)  # those of the story
    changes: dict[str, list[ChangeMark]] = field(default_factory=dict)
    job: list[Point] = field(default_factory=list)
    bookmarks: list[Point] = field(default_factory=list)
    selected: Point | None = None
    period: Span | None = None
    diagnosed: Span | None = None  # if only a period is


class Scale(NamedTuple):
    """Between two places on the axis, which are times unless some time is folded."""

    low: float
    high: float
    width: float
    folds: Folds = Folds()

    @property
    def start(self) -> float:
        return self.folds.time(self.low)

    @property
    def end(self) -> float:
        return self.folds.time(self.high)

    def x(self, time: float) -> float:
        """Kept near the view, since Qt is slow or wrong with huge coordinates."""
        x = (self.folds.place(time) - self.low) / (self.high - self.low) * self.width
        return min(max(x, -_BEYOND), self.width + _BEYOND)

    def xs(self, times: Ints | Floats) -> Floats:
        places = (self.folds.places(times) - self.low) * (self.width / (self.high - self.low))
        near: Floats = np.minimum(np.maximum(places, -_BEYOND), self.width + _BEYOND)
        return near

    def place(self, x: float) -> float:
        return self.low + x / self.width * (self.high - self.low)

    def time(self, x: float) -> int:
        return int(self.folds.time(self.place(x)))

    def edges(self, pixels: int) -> Ints:
        """Bins on a grid of their own, so that markers hold still while the view pans."""
        step = max(int((self.high - self.low) * pixels / self.width), 1)
        return self.folds.times(np.arange(int(self.low) // step * step, self.high + step, step)).astype(np.int64)
