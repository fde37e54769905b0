"""Draws the lanes: volume, process bands, markers, and the paths across them."""

from itertools import pairwise, repeat

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen

from condor_doctor.durations import describe_duration
from condor_doctor.views.marks import CATEGORIES
from condor_doctor.views.timeline import Band, Gap, Lane, Marker, markers

from ..theme import theme
from .picture import Picture, Point, Scale
from .rows import Row, Rows
from .sprites import MARKER_REACH, marker_sprite

_MARKER_BIN = 11  # pixels
_VOLUME_BIN = 5
_BAND_BIN = 8  # a lane shows about one process for this many pixels
_GAP_STUB = 24


class Painting:
    """One frame. It keeps where it put things, for hovering and clicking."""

    def __init__(self, painter: QPainter, rows: Rows, scale: Scale, picture: Picture) -> None:
        self._painter, self._rows, self._scale, self._picture, self._look = painter, rows, scale, picture, theme()
        self._volume_edges, self._marker_edges = scale.edges(_VOLUME_BIN), scale.edges(_MARKER_BIN)
        self.markers: list[tuple[QPointF, Marker]] = []
        self.points: list[tuple[QPointF, Point]] = []
        self.bands: list[tuple[QRectF, Band]] = []
        self.gaps: list[tuple[QRectF, Gap]] = []

    def draw(self) -> None:
        visible = self._rows.visible()
        for row in visible:
            self._lane(row, row.lane) if row.lane else self._host(row)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._range()
        self._path(self._picture.job, "job", Qt.PenStyle.SolidLine)
        self._path([] if self._picture.job else self._picture.story, "accent", Qt.PenStyle.DashLine)
        for row in visible:
            self._markers(row)
        self._selection()
        self._badges()
        # It lives on Qt's stack. Were it kept, PySide would take a later event at its address for it, and crash.
        del self._painter

    def _text(self, rect: QRectF, align: Qt.AlignmentFlag, text: str) -> None:
        self._painter.setFont(self._look.font(-1.5))
        self._painter.setPen(self._look.colour("muted"))
        self._painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, text)

    def _host(self, row: Row) -> None:
        rect = QRectF(0, row.top, self._scale.width, row.height)
        self._painter.fillRect(rect, self._look.colour("window"))
        if row.group.host.name not in self._rows.collapsed:
            self._text(rect.adjusted(2, 0, 0, 0), Qt.AlignmentFlag.AlignLeft, row.group.about)

    def _lane(self, row: Row, lane: Lane) -> None:
        scale, rect = self._scale, QRectF(0, row.top, self._scale.width, row.height)
        self._painter.fillRect(QRectF(0, rect.bottom() - 1, scale.width, 1), self._look.colour("border", 0.45))
        if lane.span is None:
            self._text(rect.adjusted(2, 0, 0, 0), Qt.AlignmentFlag.AlignLeft, "Has no time stamps. Click to read it.")
            return
        self._volume(rect, lane)
        bands = lane.bands_in((int(scale.start), int(scale.end)), int(scale.width) // _BAND_BIN + 1)
        self._bands(row, lane, bands)
        for start, end in lane.silences:
            if scale.x(end) - scale.x(start) > 30 and any(band.start <= start and end <= band.end for band in bands):
                self._silence(row, start, end)
        for gap in lane.gaps:
            self._gap(row, gap)
        if not bands and lane.span[1] < scale.start:
            self._text(rect.adjusted(2, 0, 0, 0), Qt.AlignmentFlag.AlignLeft, "← ends earlier")
        elif not bands and lane.span[0] > scale.end:
            self._text(rect.adjusted(0, 0, -6, 0), Qt.AlignmentFlag.AlignRight, "begins later →")

    def _volume(self, rect: QRectF, lane: Lane) -> None:
        counts = lane.volume(self._volume_edges)
        filled = counts.nonzero()[0]
        heights = np.ceil(np.sqrt(counts[filled] / max(int(counts.max()), 12)) * (rect.height() - 3)).astype(int)
        lefts, tops = map(round, self._scale.xs(self._volume_edges[filled])), int(rect.bottom()) - 1 - heights
        self._fill(list(map(QRect, lefts, tops.tolist(), repeat(_VOLUME_BIN - 1), heights.tolist())), "muted", 0.16)

    def _fill(self, rects: list[QRect] | list[QRectF], colour: str, opacity: float = 1) -> None:
        if rects:
            self._painter.setPen(Qt.PenStyle.NoPen)
            self._painter.setBrush(self._look.colour(colour, opacity))
            self._painter.drawRects(rects)

    def _bands(self, row: Row, lane: Lane, bands: list[Band]) -> None:
        thickness = min(row.height * 0.36, 10) if lane.tracks == 1 else min(row.height * 0.6 / lane.tracks, 7)
        first_track, reach = row.middle - (lane.tracks - 1) / 2 * (thickness + 1), row.height / 2 - 1
        plain, bad, presumed, caps, bad_caps = (list[QRectF]() for _ in range(5))
        ends = self._scale.xs(np.array([time for band in bands for time in band[:2]], np.int64))
        for band, left, right in zip(bands, ends[::2], ends[1::2], strict=True):
            middle, width = first_track + band.track * (thickness + 1), max(right - left, 2.0)
            top, ended_badly = middle - thickness / 2, band.process.end in ("crashed", "vanished")
            rect = QRectF(left, top, width, thickness)
            (bad if ended_badly else plain).append(rect)
            self.bands.append((rect, band))
            if band.lives_on:  # nothing says that it ended, but its host's logs do
                presumed.append(QRectF(left + width, middle - 1, self._scale.x(band.lives_on) - right, 2))
            if band.process.has_banner:
                caps.append(QRectF(left - 1, top - 2, 2, thickness + 4))
            if ended_badly:
                bad_caps.append(QRectF(left + width - 1, middle - reach, 3, reach * 2))
            elif band.process.end != "running":
                caps.append(QRectF(left + width - 1, top - 2, 2, thickness + 4))
        self._fill(plain, "band", 0.8)
        self._fill(bad, "bad", 0.33)
        self._fill(presumed, "band", 0.7)
        self._fill(caps, "muted")
        self._fill(bad_caps, "bad")

    def _silence(self, row: Row, start: int, end: int) -> None:
        left, right = max(self._scale.x(start) + 4, 0), min(self._scale.x(end) - 4, self._scale.width)
        self._painter.fillRect(QRectF(left, row.middle - 6, right - left, 12), self._look.colour("surface"))
        self._painter.setPen(QPen(self._look.colour("band"), 2, Qt.PenStyle.DotLine))
        self._painter.drawLine(QPointF(left, row.middle), QPointF(right, row.middle))
        self._caption(row, left, right, f"silent for {describe_duration((end - start) / 1000)}")

    def _gap(self, row: Row, gap: Gap) -> None:
        """Hatched, and never too narrow to see. After a log's last line it is a stub: nothing may have come since."""
        left = self._scale.x(gap.start) if gap.start else -_GAP_STUB
        right = self._scale.x(gap.end) if gap.end else left + _GAP_STUB
        rect = QRectF(left, row.top + 2, max(right - left, 8), row.height - 5)
        if right >= 0 and left <= self._scale.width:
            self._painter.fillRect(rect, self._look.colour("warn_tint"))
            self._painter.fillRect(rect, QBrush(self._look.colour("warn", 0.6), Qt.BrushStyle.BDiagPattern))
            self._caption(row, max(left, 0), min(right, self._scale.width), "gap in the log")
            self.gaps.append((rect, gap))

    def _caption(self, row: Row, left: float, right: float, words: str) -> None:
        self._painter.setFont(self._look.font(-1.5))
        if (width := self._painter.fontMetrics().horizontalAdvance(words) + 12) < right - left:
            rect = QRectF((left + right - width) / 2, row.middle - 7, width, 14)
            self._painter.fillRect(rect, self._look.colour("surface"))
            self._text(rect, Qt.AlignmentFlag.AlignHCenter, words)

    def _markers(self, row: Row) -> None:
        if row.lane is None and row.group.host.name not in self._rows.collapsed:
            return
        lanes = [row.lane] if row.lane else row.group.lanes
        found = sorted(markers(lanes, self._marker_edges, self._picture.categories), key=lambda m: m.severity)
        density, middle = self._painter.device().devicePixelRatioF(), row.middle
        sprites = {
            (severity, category): marker_sprite(severity, CATEGORIES[category], density, self._look.colours)
            for severity, category in {(marker.severity, marker.category) for marker in found}
        }
        self._painter.setOpacity(0.35 if self._picture.job else 1)
        for marker, x in zip(found, self._scale.xs(np.array([m.time for m in found], np.int64)), strict=True):
            corner = QPointF(x - MARKER_REACH, middle - MARKER_REACH)
            self._painter.drawImage(corner, sprites[marker.severity, marker.category])
            self.markers.append((QPointF(x, middle), marker))
        self._painter.setOpacity(1)

    def _centre(self, point: Point) -> QPointF | None:
        row = self._rows.of_source(point.source)
        return QPointF(self._scale.x(point.time), row.middle) if row else None

    def _path(self, points: list[Point], colour: str, style: Qt.PenStyle) -> None:
        centres = [centre for point in points if (centre := self._centre(point)) is not None]
        path = QPainterPath()
        for start, end in pairwise(centres):
            between = (start.x() + end.x()) / 2
            path.moveTo(start)
            path.cubicTo(QPointF(between, start.y()), QPointF(between, end.y()), end)
        self._painter.strokePath(path, QPen(self._look.colour(colour, 0.75), 1.4, style))

    def _badges(self) -> None:
        painter, look = self._painter, self._look
        for point in self._picture.job:
            if (centre := self._centre(point)) is not None:
                painter.setPen(QPen(look.colour("job"), 2))
                painter.setBrush(look.colour("surface"))
                painter.drawEllipse(centre, 4.5, 4.5)
                self.points.append((centre, point))
        painter.setFont(look.font(-2, bold=True))
        clusters: list[tuple[QPointF, list[Point]]] = []
        for point in [] if self._picture.job else self._picture.story:
            if (centre := self._centre(point)) is not None and 0 <= centre.x() <= self._scale.width:
                near = (members for at, members in clusters if at.y() == centre.y() and abs(at.x() - centre.x()) < 36)
                if members := next(near, None):
                    members.append(point)
                else:
                    clusters.append((centre, [point]))
        for centre, members in clusters:
            self._badge(centre, members)

    def _badge(self, centre: QPointF, points: list[Point]) -> None:
        """The numbers of story steps, beside their markers and not over them."""
        text = ", ".join(str(point.number) for point in points)
        width = max(self._painter.fontMetrics().horizontalAdvance(text) + 10, 16)
        left = centre.x() - 11 - width if centre.x() - 11 > width else self._scale.x(points[-1].time) + 11
        rect = QRectF(left, centre.y() - 8, width, 16)
        self._painter.setPen(QPen(self._look.colour("surface"), 1.2))
        self._painter.setBrush(self._look.colour("accent"))
        self._painter.drawRoundedRect(rect, 8, 8)
        self._painter.setPen(self._look.colour("on_accent"))
        self._painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
        for position, point in enumerate(points):
            self.points.append((QPointF(left + width * (position + 0.5) / len(points), centre.y()), point))

    def _selection(self) -> None:
        if self._picture.selected and (centre := self._centre(self._picture.selected)) is not None:
            self._painter.fillRect(QRectF(centre.x() - 0.5, 0, 1, self._rows.room), self._look.colour("text", 0.3))
            self._painter.setPen(QPen(self._look.colour("text"), 1.8))
            self._painter.setBrush(Qt.BrushStyle.NoBrush)
            self._painter.drawEllipse(centre, 9.5, 9.5)

    def _range(self) -> None:
        if self._picture.range:
            left, right = map(self._scale.x, self._picture.range)
            self._painter.setPen(QPen(self._look.colour("accent"), 1))
            self._painter.setBrush(self._look.colour("accent", 0.12))
            self._painter.drawRect(QRectF(left, -2, right - left, self._rows.room + 4))
