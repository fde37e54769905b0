"""Where the rectangles of the lanes go: the bars of their volume, and the bands of their processes."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from condor_doctor.views.folds import Floats
from condor_doctor.views.lanes import Band, Lane

from ..theme import theme
from .batches import fill_rects, table
from .picture import Scale
from .rows import Row

_VOLUME_BIN = 5  # pixels
_BAND_BIN = 8  # a lane shows about one process for this many pixels


class Bars:
    """For all lanes of a frame at once."""

    def __init__(self, rows: list[tuple[Row, Lane]], scale: Scale) -> None:
        self._rows = rows
        self._scale = scale
        span = (int(scale.start), int(scale.end))
        most = int(scale.width) // _BAND_BIN + 1
        self.shown = {lane: lane.bands_in(span, most) for _, lane in rows}
        self._rects: Floats = np.empty((0, 4))

    def bands(self) -> Iterator[tuple[QRectF, Band]]:
        bands = (lane.bands[number] for lane, shown in self.shown.items() for number in shown.tolist())
        return zip((QRectF(*rect) for rect in self._rects.tolist()), bands, strict=True)

    def draw(self, painter: QPainter) -> None:
        if self._rows:
            fill_rects(painter, self._volume(), theme().colour("muted", 0.16))
            for rects, colour, opacity in self._bands():
                fill_rects(painter, rects, theme().colour(colour, opacity))

    def _volume(self) -> Floats:
        edges = self._scale.edges(_VOLUME_BIN)
        counts = np.array([lane.volume(edges) for _, lane in self._rows])
        tops, rooms = np.array([(row.top, row.height) for row, _ in self._rows]).T
        lanes, bins = counts.nonzero()
        heights = np.ceil(np.sqrt(counts[lanes, bins] / np.maximum(counts.max(axis=1), 12)[lanes]) * (rooms[lanes] - 3))
        lefts = np.round(self._scale.xs(edges))[bins]
        return table(lefts, (tops + rooms - 1)[lanes] - heights, _VOLUME_BIN - 1, heights)

    def _bands(self) -> Iterator[tuple[Floats, str, float]]:
        parts = [lane.band_table.take(shown) for lane, shown in self.shown.items()]
        bands = np.concatenate(parts, dtype=parts[0].dtype)
        counts = [len(shown) for shown in self.shown.values()]
        of_lanes = np.array([(row.middle, row.height, lane.tracks) for row, lane in self._rows])
        middle, height, tracks = np.repeat(of_lanes, counts, axis=0).T
        thickness = np.where(tracks == 1, np.minimum(height * 0.36, 8), np.minimum(height * 0.6 / tracks, 7))
        middle = middle + (bands["track"] - (tracks - 1) / 2) * (thickness + 1)
        left, right, reach = (self._scale.xs(bands[name]) for name in ("start", "end", "reach"))
        top = middle - thickness / 2
        width = np.maximum(right - left, 2)
        bad = (bands["ending"] == b"crashed") | (bands["ending"] == b"vanished")
        self._rects = table(left, top, width, thickness)
        yield self._rects[~bad], "band", 0.8
        yield self._rects[bad], "bad", 0.33
        # Nothing says that these ended, but their host's logs do.
        yield table(left + width, middle - 1, reach - right, 2)[reach > right], "band", 0.7
        yield table(left - 1, top - 2, 2, thickness + 4)[bands["banner"]], "muted", 1
        yield table(left + width - 1, top - 2, 2, thickness + 4)[bands["ending"] == b"stopped"], "muted", 1
        yield table(left + width - 1, middle - height / 2 + 1, 3, height - 2)[bad], "bad", 1
