"""What a frame of the timeline is drawn from, besides the lanes."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from condor_doctor.views.lanes import Ints, Span
from condor_doctor.views.marks import CATEGORIES

from .batches import Floats

_BEYOND = 4000  # pixels


class Point(NamedTuple):
    """A line that is pointed out on the timeline."""

    time: int
    source: int
    row: int
    caption: str = ""
    number: int = 0


@dataclass
class Picture:
    """What is shown besides the lanes themselves."""

    categories: set[str] = field(default_factory=lambda: set(CATEGORIES))
    story: list[Point] = field(default_factory=list)
    job: list[Point] = field(default_factory=list)
    selected: Point | None = None
    range: Span | None = None


class Scale(NamedTuple):
    start: float
    end: float
    width: float

    def x(self, time: float) -> float:
        """Kept near the view, since Qt is slow or wrong with huge coordinates."""
        return min(max((time - self.start) / (self.end - self.start) * self.width, -_BEYOND), self.width + _BEYOND)

    def xs(self, times: Ints) -> Floats:
        places = (times - self.start) * (self.width / (self.end - self.start))
        kept: Floats = np.minimum(np.maximum(places, -_BEYOND), self.width + _BEYOND)
        return kept

    def time(self, x: float) -> int:
        return int(self.start + x / self.width * (self.end - self.start))

    def edges(self, pixels: int) -> Ints:
        """Bins on a grid of their own, so that markers hold still while the view pans."""
        step = max(int((self.end - self.start) * pixels / self.width), 1)
        return np.arange(int(self.start) // step * step, self.end + step, step).astype(np.int64)
