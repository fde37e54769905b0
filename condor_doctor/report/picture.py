"""The timeline as an SVG picture, drawn without a display."""

from collections.abc import Iterator
from html import escape

import numpy as np

from condor_doctor.common.wording import counted
from condor_doctor.investigation.investigation import State
from condor_doctor.report.content import describe_span
from condor_doctor.views.lanes import Lane, Span
from condor_doctor.views.markers import Markers
from condor_doctor.views.marks import CATEGORIES, COLOURS
from condor_doctor.views.ticks import tick_step, tick_words
from condor_doctor.views.timeline import Timeline
from condor_doctor.views.words import describe_host, one_line

_WIDTH, _LEFT, _RIGHT = 900, 110, 880
_TOP, _HOST, _LANE, _FOOT = 46, 22, 26, 34
_MOST_LANES = 30
_INK, _MUTED, _RULE, _SHADE = "#1b2330", "#5c6878", "#d9dee6", "#f3f5f8"
_BAND, _STORY, _BAD = "#b7c6da", "#1f62d0", "#c42b2b"
_TROUBLE = {"warning": "#f2ae1c", "error": _BAD, "fatal": _BAD}  # it looks alike in every category
# By severity. The shape tells it, so that it survives a black and white printer.
_SHAPES = {
    "info": "m-1 -4h2v8h-2z",
    "warning": "m0 -4.5l4.5 8h-9z",
    "error": "m0 -5l5 5l-5 5l-5 -5z",
    "fatal": "m-4.5 -4.5h9v9h-9z",
}


def timeline_picture(state: State, span: Span | None = None) -> str | None:
    """Of `span`, or else of the time of the trouble. None if no line has a time."""
    diagnosis = state.analysis.diagnosis
    timeline = Timeline(state.pool, diagnosis)
    span = span or timeline.trouble(diagnosis.findings)
    return _Picture(state, timeline, span).svg() if span and timeline.span else None


def svg_text(x: float, y: float, text: str, fill: str = _MUTED, more: str = "") -> str:
    shown = escape(one_line(text).replace("\ufffe", "").replace("\uffff", ""))
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{fill}" {more}>{shown}</text>'


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{fill}"/>'


def _shape(x: float, y: float, outline: str, fill: str) -> str:
    return f'<path d="M{x:.1f} {y:.1f}{outline}" fill="{fill}"/>'


class _Picture:
    def __init__(self, state: State, timeline: Timeline, span: Span) -> None:
        self._state = state
        self._span = (span[0], max(span[1], span[0] + 1000))
        self._story = [step for finding in state.analysis.diagnosis.findings[:1] for step in finding.story]
        cited = {step.citation.source for step in self._story if step.citation}
        lanes = [lane for lane in timeline.lanes if lane.span]
        wanted = sorted(lanes, key=lambda lane: (cited.isdisjoint(log.source.id for log in lane.logs), not lane.series))
        self._lanes = [lane for lane in lanes if lane in wanted[:_MOST_LANES]]
        self._left_out = len(lanes) - len(self._lanes)

    def svg(self) -> str:
        headings = []
        lanes = list[str]()
        y = _TOP
        host = None
        for lane in self._lanes:
            if lane.host is not host:
                host = lane.host
                headings += [
                    _box(0, y, _WIDTH, _HOST, _SHADE),
                    svg_text(8, y + 15, host.name[:60], _INK, 'font-weight="bold"'),
                ]
                headings.append(svg_text(_WIDTH - 8, y + 15, describe_host(host), more='text-anchor="end"'))
                y += _HOST
            lanes += self._lane(lane, y + _LANE / 2)
            y += _LANE
        title = describe_span(self._span, year=self._state.pool.year_known)
        if self._left_out:
            title += f" ({counted(self._left_out, 'more log')} not drawn)"
        parts = [
            _box(0, 0, _WIDTH, y + _FOOT, "#ffffff"),
            svg_text(8, 17, title, _INK),
            *self._axis(y),
            *headings,
            *lanes,
        ]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y + _FOOT}" role="img" '
            f'aria-label="Timeline of the logs" font-family="sans-serif" font-size="12">\n'
            + "\n".join([*parts, *self._legend(y + 20)])
            + "\n</svg>"
        )

    def _x(self, time: int) -> float:
        start, end = self._span
        return _LEFT + (_RIGHT - _LEFT) * min(max((time - start) / (end - start), 0), 1)

    def _axis(self, bottom: int) -> Iterator[str]:
        start, end = self._span
        step = tick_step((end - start) / 9)
        for time in range(-(-start // step) * step, end + 1, step):
            words = tick_words(time, step)
            yield _box(self._x(time), _TOP - 4, 1, bottom - _TOP + 4, _RULE)
            yield svg_text(min(self._x(time), _WIDTH - 30), _TOP - 8, words, more='text-anchor="middle"')
        yield _box(0, bottom, _WIDTH, 1, _RULE)

    def _lane(self, lane: Lane, y: float) -> Iterator[str]:
        yield svg_text(16, y + 4, lane.kind.title, _INK)
        for band in map(lane.bands.__getitem__, lane.bands_in(self._span, 150).tolist()):
            start, end = self._x(band.start), self._x(band.lives_on or band.end)
            yield _box(start, y + 7, max(end - start, 1), 3, _BAND)
            if band.process.end == "crashed" and band.end <= self._span[1]:
                yield _box(end - 1, y + 4, 2, 9, _BAD)
        edges = np.linspace(self._span[0], self._span[1] + 1, (_RIGHT - _LEFT) // 7).astype(np.int64)
        for marker in sorted(Markers([lane], edges, CATEGORIES), key=lambda marker: marker.severity):
            severity, outline = list(_SHAPES.items())[marker.severity]
            yield _shape(self._x(marker.time), y - 1, outline, _TROUBLE.get(severity, COLOURS[marker.category]))
        sources = {log.source.id for log in lane.logs}
        free = 0.0
        for number, step in enumerate(self._story, 1):
            if step.citation and step.citation.source in sources and self._span[0] <= (step.time or 0) <= self._span[1]:
                x = max(self._x(step.time or 0), free)
                free = x + 17
                yield f'<circle cx="{x:.1f}" cy="{y - 1}" r="8.5" fill="{_STORY}" stroke="#ffffff"/>'
                yield svg_text(
                    x, y + 3, str(number), "#ffffff", 'text-anchor="middle" font-size="11" font-weight="bold"'
                )

    def _legend(self, y: int) -> Iterator[str]:
        dot = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0z"
        keys = [(str(name), dot, colour) for name, colour in zip(CATEGORIES, COLOURS, strict=True)]
        keys += [(name, outline, _TROUBLE.get(name, _MUTED)) for name, outline in _SHAPES.items()]
        x = 14.0
        for name, outline, colour in [*keys, ("running", "m-6 -1h12v3h-12z", _BAND)]:
            yield _shape(x, y - 4, outline, colour)
            yield svg_text(x + 10, y, name)
            x += 34 + 6.6 * len(name)
