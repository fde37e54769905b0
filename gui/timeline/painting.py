"""Draws the lanes: volume, process bands, markers, and the paths across them."""

from functools import cached_property
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen

from condor_doctor.common.durations import describe_duration
from condor_doctor.views.lanes import Band, Gap, Lane
from condor_doctor.views.markers import Marker, Markers
from condor_doctor.views.marks import CATEGORIES

from ..theme import theme
from .bars import Bars
from .batches import Floats, stamp, table
from .picture import Picture, Point, Scale
from .rows import Row, Rows
from .sprites import marker_sprite

_MARKER_BIN = 11  # pixels
_GAP_STUB = 24


class Painting:
    """One frame. It keeps where it put things, for hovering and clicking."""

    def __init__(self, painter: QPainter, rows: Rows, scale: Scale, picture: Picture) -> None:
        self._painter, self._rows, self._scale, self._picture, self._look = painter, rows, scale, picture, theme()
        self.points: list[tuple[QPointF, Point]] = []
        self.gaps: list[tuple[QRectF, Gap]] = []
        self._marked: list[tuple[Row, Markers]] = []
        self._bars = Bars([(row, row.lane) for row in rows.visible() if row.lane], scale)

    @cached_property
    def markers(self) -> list[tuple[QPointF, Marker]]:
        """Those that lie on top come last."""
        placed = [(QPointF(self._scale.x(one.time), row.middle), one) for row, found in self._marked for one in found]
        return sorted(placed, key=lambda item: item[1].severity)

    @cached_property
    def bands(self) -> list[tuple[QRectF, Band]]:
        return list(self._bars.bands())

    def draw(self) -> None:
        visible = self._rows.visible()
        self._bars.draw(self._painter)
        for row in visible:
            if row.lane:
                self._lane(row, row.lane)
            else:
                self._host(row)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._range()
        self._path(self._picture.job, "job", Qt.PenStyle.SolidLine)
        self._path([] if self._picture.job else self._picture.story, "accent", Qt.PenStyle.DashLine)
        self._markers(visible)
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
        bands = lane.band_table[self._bars.shown[lane]]
        for start, end in lane.silences:
            if scale.x(end) - scale.x(start) > 30 and ((bands["start"] <= start) & (end <= bands["end"])).any():
                self._silence(row, start, end)
        for gap in lane.gaps:
            self._gap(row, gap)
        if not len(bands) and lane.span[1] < scale.start:
            self._text(rect.adjusted(2, 0, 0, 0), Qt.AlignmentFlag.AlignLeft, "← ends earlier")
        elif not len(bands) and lane.span[0] > scale.end:
            self._text(rect.adjusted(0, 0, -6, 0), Qt.AlignmentFlag.AlignRight, "begins later →")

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

    def _markers(self, visible: list[Row]) -> None:
        edges, centres = self._scale.edges(_MARKER_BIN), dict[tuple[int, int], list[Floats]]()
        for row in visible:
            if row.lane or row.group.host.name in self._rows.collapsed:
                found = Markers([row.lane] if row.lane else row.group.lanes, edges, self._picture.categories)
                self._marked.append((row, found))
                at = table(self._scale.xs(found.times), row.middle)
                for severity, category, places in found.kinds:
                    centres.setdefault((severity, category), []).append(at[places])
        density = self._painter.device().devicePixelRatioF()
        for (severity, category), parts in sorted(centres.items()):
            sprite = marker_sprite(severity, CATEGORIES[category], density, self._look.colours)
            stamp(self._painter, sprite, np.concatenate(parts), 0.35 if self._picture.job else 1)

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
