"""Draws what stands above the lanes: a band for each problem, and the numbers of the story's steps."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from condor_doctor.app.model import Finding
from condor_doctor.views.findings import seen_between
from condor_doctor.views.ticks import short_duration
from condor_doctor.views.words import one_line

from ..theme import theme
from .picture import Picture, Point, Problem, Scale
from .rows import STORY_HEIGHT, TRACK_HEIGHT, Rows

_NARROWEST = 10  # pixels
_LABELLED = 60  # a narrower band has no words in it
_BADGE = 17
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


def on_tracks(findings: list[Finding], most: int) -> list[Problem]:
    """The first get a track each. The rest go where they lie farthest from the others."""
    placed: list[Problem] = []
    for finding in findings:
        if span := seen_between(finding):
            distances = [
                min(
                    (max(p.span[0] - span[1], span[0] - p.span[1]) for p in placed if p.track == track), default=1 << 62
                )
                for track in range(most)
            ]
            placed.append(Problem(span, distances.index(max(distances)), finding))
    return placed


def draw_problems(painter: QPainter, scale: Scale, picture: Picture, tracks: int) -> list[tuple[QRectF, Finding]]:
    """Returns where each can be clicked, the topmost first."""
    spots = []
    for track in range(tracks):
        problems = [problem for problem in picture.problems if problem.track == track]
        problems.sort(key=lambda problem: problem.finding.id != picture.open_problem)
        bands = [(_band(problem, scale), problem.finding) for problem in problems]
        shown = [(rect, finding) for rect, finding in bands if rect.right() > 0 and rect.left() < scale.width]
        for rect, finding in reversed(shown):
            _draw_band(painter, rect, finding, finding.id == picture.open_problem)
        spots += shown
        taken = [rect for rect, _ in shown]
        for rect, finding in shown or bands[:1]:
            if label := _draw_label(painter, rect, finding, taken, scale.width, finding.id == picture.open_problem):
                spots.append((label, finding))
                taken.append(label)
    return spots


def _band(problem: Problem, scale: Scale) -> QRectF:
    left, right = map(scale.x, problem.span)
    spare = max(_NARROWEST - (right - left), 0) / 2
    return QRectF(left - spare, 3 + problem.track * TRACK_HEIGHT, right - left + 2 * spare, TRACK_HEIGHT - 2)


def _draw_band(painter: QPainter, rect: QRectF, finding: Finding, is_open: bool) -> None:
    look = theme()
    pen = QPen(look.colour("bad" if finding.current else "muted"), 2 if is_open else 1)
    if not finding.current:
        pen.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(pen)
    if rect.width() < _LABELLED:
        painter.setBrush(look.colour("bad" if finding.current else "band", 0.6))
    else:
        painter.setBrush(look.colour("bad_tint" if finding.current else "window"))
    painter.drawRoundedRect(rect.adjusted(0, 0.5, 0, -0.5), 4, 4)


def _draw_label(
    painter: QPainter, band: QRectF, finding: Finding, taken: list[QRectF], width: float, is_open: bool
) -> QRectF | None:
    """In the band if it fits, or else wherever most of it does. One that is out of view is pointed to."""
    text = one_line(finding.headline)
    if not finding.current:
        text = f"{'Set aside' if finding.set_aside else 'Over'}: {text}"
    if band.right() <= 0:
        text = f"← {text}"
    elif band.left() >= width:
        text = f"{text} →"
    painter.setFont(theme().font(-1.5, bold=is_open))
    metrics = painter.fontMetrics()
    needed = metrics.horizontalAdvance(text) + 2
    left, right = (min(max(x, 0), width) for x in (band.left(), band.right()))
    others = [rect for rect in taken if rect is not band]
    before = max([0, *(rect.right() for rect in others if rect.left() < left)])
    after = min([width, *(rect.left() for rect in others if rect.right() > right)])
    rooms = [(right + 6, after - 4), (before + 4, left - 6)]
    if not any(rect.intersects(band) for rect in others):
        rooms.insert(0, (left + 6, right - 4))
    start, end = max(rooms, key=lambda room: min(room[1] - room[0], needed))
    if (length := min(end - start, needed)) < min(needed, _LABELLED - 10):
        return None
    rect = QRectF(end - length if end <= left else start, band.top(), length, band.height())
    in_view = band.right() > 0 and band.left() < width
    painter.setPen(theme().colour("text" if finding.current and in_view else "muted"))
    painter.drawText(rect, _LEFT, metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(length)))
    return rect


def draw_story(painter: QPainter, scale: Scale, story: list[Point], rows: Rows) -> list[tuple[QPointF, Point]]:
    """The numbers have a row of their own, so they never cover a mark. A line leads from each to its mark."""
    look = theme()
    y = rows.problems_height + STORY_HEIGHT / 2 - 1
    steps = [(x, point) for point in sorted(story) if -1 <= (x := scale.x(point.time)) <= scale.width + 1]
    steps.sort(key=lambda step: (step[0], step[1].number))
    centres = list(_spread([x for x, _ in steps], scale.width))
    painter.setPen(QPen(look.colour("accent", 0.55), 1))
    for (x, point), centre in zip(steps, centres, strict=True):
        painter.drawLine(QPointF(centre, y + 6), QPointF(x, rows.head + 3))
        if row := rows.of_source(point.source):
            painter.drawLine(QPointF(x, rows.head + 3), QPointF(x, row.middle))
    painter.setFont(look.font(-2, bold=True))
    for (_, point), centre in zip(steps, centres, strict=True):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(look.colour("accent"))
        painter.drawEllipse(QPointF(centre, y), 7.5, 7.5)
        painter.setPen(look.colour("on_accent"))
        painter.drawText(QRectF(centre - 9, y - 8, 18, 16), Qt.AlignmentFlag.AlignCenter, str(point.number))
    placed = [(QPointF(centre, y), point) for (_, point), centre in zip(steps, centres, strict=True)]
    _draw_longest_wait(painter, placed)
    return placed


def _spread(xs: list[float], width: float) -> Iterator[float]:
    """As near to these sorted places as they can stand without touching."""
    clusters: list[list[float]] = []

    def left_of(cluster: list[float]) -> float:
        centred = sum(cluster) / len(cluster) - len(cluster) * _BADGE / 2
        return max(min(centred, width - len(cluster) * _BADGE), 0)

    for x in xs:
        clusters.append([x])
        while len(clusters) > 1 and left_of(clusters[-2]) + len(clusters[-2]) * _BADGE > left_of(clusters[-1]):
            clusters[-2:] = [clusters[-2] + clusters[-1]]
    for cluster in clusters:
        yield from (left_of(cluster) + (position + 0.5) * _BADGE for position in range(len(cluster)))


def _draw_longest_wait(painter: QPainter, placed: list[tuple[QPointF, Point]]) -> None:
    pairs = [(second.time - first.time, start, end) for (start, first), (end, second) in pairwise(placed)]
    wait, start, end = max(pairs, key=lambda pair: pair[0], default=(0, QPointF(), QPointF()))
    if wait < 5000:
        return
    look = theme()
    words = f"{short_duration(wait)} later"
    painter.setFont(look.font(-1.5))
    half = painter.fontMetrics().horizontalAdvance(words) / 2 + 6
    middle = (start.x() + end.x()) / 2
    if middle - half > start.x() + 12:
        painter.setPen(QPen(look.colour("accent", 0.55), 1))
        painter.drawLine(QPointF(start.x() + 10, start.y()), QPointF(middle - half, start.y()))
        painter.drawLine(QPointF(middle + half, start.y()), QPointF(end.x() - 10, start.y()))
        painter.setPen(look.colour("accent"))
        painter.drawText(QRectF(middle - half, start.y() - 8, 2 * half, 16), Qt.AlignmentFlag.AlignCenter, words)
