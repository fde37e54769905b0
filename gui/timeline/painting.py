"""Draws one frame of the timeline: volume, processes, markers, changes, and what points at them."""

from bisect import bisect_left
from functools import cached_property
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen

from condor_doctor.app.model import Finding
from condor_doctor.common.durations import describe_duration
from condor_doctor.views.changes import TITLES, ChangeMark
from condor_doctor.views.folds import Floats, Fold
from condor_doctor.views.lanes import Band, Gap, Lane
from condor_doctor.views.markers import Marker, Markers
from condor_doctor.views.marks import CATEGORIES

from ..theme import theme
from .bars import Bars
from .batches import icon_sprite, marker_sprite, stamp, table
from .head import draw_problems, draw_story
from .picture import Picture, Point, Scale
from .rows import Row, Rows

_MARKER_BIN = 11  # pixels
_GAP_STUB = 24
_FLAG = 12


class Painting:
    """It keeps where it put things, for hovering and clicking."""

    def __init__(self, painter: QPainter, rows: Rows, scale: Scale, picture: Picture, height: float) -> None:
        self._painter = painter
        self._rows = rows
        self._scale = scale
        self._picture = picture
        self._height = height
        self._look = theme()
        self.problems: list[tuple[QRectF, Finding]] = []
        self.points: list[tuple[QPointF, Point]] = []
        self.gaps: list[tuple[QRectF, Gap]] = []
        self.folds: list[tuple[QRectF, Fold]] = []
        self.changes: list[tuple[QRectF, list[ChangeMark]]] = []
        self.captions: list[str] = []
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
        painter, rows, picture = self._painter, self._rows, self._picture
        self._backdrop()
        self._bars.draw(painter)
        self._folds()
        for row in rows.visible():
            if row.lane:
                self._lane(row, row.lane)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self._period()
        self.problems = draw_problems(painter, self._scale, picture, rows.tracks)
        if rows.has_story:
            self.points += draw_story(painter, self._scale, picture.story, rows)
        self._rings()
        self._job_path()
        self._find_markers()
        for row, markers in self._marked:
            if row.lane is None:
                self._changes(row, self._scale.xs(markers.times))
        self._draw_markers()
        self._job_steps()
        self._bookmarks()
        self._selection()
        self._undiagnosed()
        # It lives on Qt's stack. Were it kept, PySide would take a later event at its address for it, and crash.
        del self._painter

    def _text(self, rect: QRectF, align: Qt.AlignmentFlag, text: str, colour: str = "muted") -> None:
        self._painter.setFont(self._look.font(-1.5))
        self._painter.setPen(self._look.colour(colour))
        self._painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, text)

    def _backdrop(self) -> None:
        width = self._scale.width
        for row in self._rows.visible():
            if row.lane is None:
                self._painter.fillRect(QRectF(0, row.top, width, row.height), self._look.colour("window"))
            else:
                self._painter.fillRect(QRectF(0, row.top + row.height - 1, width, 1), self._look.colour("border", 0.45))

    def _folds(self) -> None:
        """A strip with torn edges."""
        for fold in self._scale.folds.folds:
            left, right = self._scale.x(fold.start), self._scale.x(fold.end)
            if right > 0 and left < self._scale.width:
                rect = QRectF(left, self._rows.head, right - left, self._height - self._rows.head)
                self._painter.fillRect(rect, self._look.colour("sunken", 0.7))
                self._painter.setPen(QPen(self._look.colour("band"), 1))
                ys = range(self._rows.head, int(self._height) + 5, 5)
                for x in (left, right):
                    self._painter.drawPolyline([QPointF(x + (2 if n % 2 else -2), y) for n, y in enumerate(ys)])
                self.folds.append((rect, fold))

    def _lane(self, row: Row, lane: Lane) -> None:
        scale = self._scale
        rect = QRectF(2, row.top, self._scale.width - 8, row.height)
        if lane.span is None:
            self._text(rect, Qt.AlignmentFlag.AlignLeft, "Has no time stamps. Click to read it.")
            return
        bands = lane.band_table[self._bars.shown[lane]]
        silences = [span for key, span in self._picture.silences if key == lane.key]
        for start, end in lane.silences:
            is_alive = ((bands["start"] <= start) & (end <= bands["end"])).any()
            if is_alive and all(start != told for told, _ in silences):
                silences.append((start, end))
        for start, end in silences:
            self._silence(row, start, end)
        for gap in lane.gaps:
            self._gap(row, gap)
        if not len(bands) and lane.span[1] < scale.start:
            self._text(rect, Qt.AlignmentFlag.AlignLeft, "← ends earlier")
        elif not len(bands) and lane.span[0] > scale.end:
            self._text(rect, Qt.AlignmentFlag.AlignRight, "begins later →")

    def _silence(self, row: Row, start: int, end: int) -> None:
        left = max(self._scale.x(start) + 4, 0)
        right = min(self._scale.x(end) - 4, self._scale.width)
        if right - left > 20:
            self._painter.fillRect(QRectF(left, row.middle - 6, right - left, 12), self._look.colour("surface"))
            self._painter.setPen(QPen(self._look.colour("warn"), 1.5, Qt.PenStyle.DotLine))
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
            self._text(rect, Qt.AlignmentFlag.AlignHCenter, words, "warn")
            self.captions.append(words)

    def _find_markers(self) -> None:
        """A host's row shows the trouble of its folded lanes."""
        edges = self._scale.edges(_MARKER_BIN)
        categories = self._picture.categories
        for row in self._rows.visible():
            found = Markers([row.lane], edges, categories) if row.lane else Markers(row.folded, edges, categories, 1)
            self._marked.append((row, found))

    def _draw_markers(self) -> None:
        centres: dict[tuple[int, int], list[Floats]] = {}
        for row, found in self._marked:
            at = table(self._scale.xs(found.times), row.middle)
            for severity, category, places in found.kinds:
                centres.setdefault((severity, 0 if severity else category), []).append(at[places])
        density = self._painter.device().devicePixelRatioF()
        for (severity, category), parts in sorted(centres.items()):
            sprite = marker_sprite(severity, CATEGORIES[category], density, self._look.colours)
            stamp(self._painter, sprite, np.concatenate(parts), 0.35 if self._picture.job else 1)

    def _changes(self, row: Row, markers: Floats) -> None:
        """Flags on the host's row, named where there is room. One flag stands for all that lie under it."""
        changes = self._picture.changes.get(row.group.host.name, [])
        scale = self._scale
        flags: list[tuple[float, list[ChangeMark]]] = []
        first = bisect_left(changes, scale.start, key=lambda change: change.time)
        while first < len(changes) and (x := scale.x(changes[first].time)) <= scale.width:
            end = bisect_left(changes, scale.time(x + _FLAG), first + 1, key=lambda change: change.time)
            flags.append((x, changes[first:end]))
            first = end
        for (x, together), (following, _) in pairwise([*flags, (scale.width, [])]):
            self._painter.setPen(QPen(self._look.colour("text"), 1.2))
            self._painter.setBrush(self._look.colour("text"))
            self._painter.drawLine(QPointF(x, row.top + 3), QPointF(x, row.top + row.height - 1))
            self._painter.drawPolygon([QPointF(x, row.top + 3), QPointF(x + 6, row.top + 6), QPointF(x, row.top + 9)])
            words = ", ".join(dict.fromkeys(TITLES[change.kind].lower() for change in together[:8]))
            self._painter.setFont(self._look.font(-1.5))
            length = self._painter.fontMetrics().horizontalAdvance(words)
            room = min([following, *(markers[markers > x - 2] - 8)]) - x - _FLAG
            if length < room:
                self._text(QRectF(x + _FLAG - 2, row.top, length + 2, row.height), Qt.AlignmentFlag.AlignLeft, words)
            self.changes.append(
                (QRectF(x - 3, row.top, _FLAG + (length if length < room else 0), row.height), together)
            )

    def _placed(self, points: list[Point]) -> list[tuple[QPointF, Point]]:
        rows = ((self._rows.of_source(point.source), point) for point in points)
        return [(QPointF(self._scale.x(point.time), row.middle), point) for row, point in rows if row]

    def _rings(self) -> None:
        """Behind the story's marks. A line that has no mark of its own gets a dot."""
        for centre, point in self._placed(self._picture.story if self._rows.has_story else []):
            self._painter.setPen(QPen(self._look.colour("accent"), 1.3))
            self._painter.setBrush(self._look.colour("tint"))
            self._painter.drawEllipse(centre, 8.5, 8.5)
            self._painter.setBrush(self._look.colour("accent"))
            self._painter.drawEllipse(centre, 1.5, 1.5)
            self.points.append((centre, point))

    def _job_path(self) -> None:
        path = QPainterPath()
        for (start, _), (end, _) in pairwise(self._placed(self._picture.job)):
            between = (start.x() + end.x()) / 2
            path.moveTo(start)
            path.cubicTo(QPointF(between, start.y()), QPointF(between, end.y()), end)
        self._painter.strokePath(path, QPen(self._look.colour("accent", 0.75), 1.4))

    def _job_steps(self) -> None:
        """The job's own marks stand out from the faded others."""
        density = self._painter.device().devicePixelRatioF()
        for centre, point in sorted(self._placed(self._picture.job), key=lambda step: step[1].severity):
            if point.severity:
                sprite = marker_sprite(point.severity, "job", density, self._look.colours)
                stamp(self._painter, sprite, np.array([[centre.x(), centre.y()]]), 1)
            else:
                self._painter.setPen(QPen(self._look.colour("accent"), 2))
                self._painter.setBrush(self._look.colour("surface"))
                self._painter.drawEllipse(centre, 4, 4)
            self.points.append((centre, point))

    def _bookmarks(self) -> None:
        for centre, point in self._placed(self._picture.bookmarks):
            corner = centre + QPointF(5, -10)
            self._painter.drawImage(corner, icon_sprite("bookmarked", "accent", 11, self._look.colours))
            self.points.append((corner + QPointF(5, 5), point))

    def _selection(self) -> None:
        for centre, _ in self._placed([self._picture.selected] if self._picture.selected else []):
            line = QRectF(centre.x() - 0.5, self._rows.head, 1, self._height)
            self._painter.fillRect(line, self._look.colour("text", 0.25))
            self._painter.setPen(QPen(self._look.colour("text"), 1.8))
            self._painter.setBrush(Qt.BrushStyle.NoBrush)
            self._painter.drawEllipse(centre, 9, 9)

    def _period(self) -> None:
        if self._picture.period:
            left, right = map(self._scale.x, self._picture.period)
            self._painter.setPen(QPen(self._look.colour("accent"), 1))
            self._painter.setBrush(self._look.colour("accent", 0.12))
            self._painter.drawRect(QRectF(left, -2, right - left, self._height + 4))

    def _undiagnosed(self) -> None:
        """The time that the diagnosis leaves out is faded."""
        if self._picture.diagnosed:
            left, right = map(self._scale.x, self._picture.diagnosed)
            top = self._rows.head
            veil = self._look.colour("surface", 0.6)
            for start, end in ((0, left), (right, self._scale.width)):
                self._painter.fillRect(QRectF(start, top, max(end - start, 0), self._height), veil)
