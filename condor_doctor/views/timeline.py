"""Lanes for the timeline. Drawing asks for bins, so its cost follows the window's width and not the number of lines."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.diagnosis.findings import Diagnosis, Finding
from condor_doctor.logs.stamps import Ints
from condor_doctor.pool.host import Host
from condor_doctor.pool.log import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import Process
from condor_doctor.ruleset.model import FileKind
from condor_doctor.views.marks import CATEGORIES, marks_of

Span = tuple[int, int]

_SHORTEST_VIEW = 20_000
_ANOTHER_DAY = 12 * 3_600_000  # a longer gap in a story parts it into episodes
_SHORTEST_SILENCE = 300_000
_MOST_TRACKS = 3


class Series(NamedTuple):
    """The marks of one severity and category, in time order."""

    severity: int
    category: int
    times: Ints
    sources: NDArray[np.int32]
    rows: NDArray[np.int32]


class Marker(NamedTuple):
    """The gravest mark of a bin."""

    time: int
    severity: int
    category: int
    source: int
    row: int
    others: int


class Band(NamedTuple):
    start: int
    end: int
    track: int
    process: Process
    lives_on: int | None  # the end of all logs, for a daemon that is presumably still running


def in_order(log: Log) -> Ints:
    """The log's times, held back from stepping backwards, so that its lines keep their order."""
    assert log.times is not None
    return log.times if (log.times[1:] >= log.times[:-1]).all() else np.maximum.accumulate(log.times)


class Lane:
    def __init__(self, host: Host, kind: FileKind, logs: list[Log], horizon: int) -> None:
        self.host, self.kind, self.logs = host, kind, logs
        timed = [log for log in logs if log.times is not None]
        self.line_times = [in_order(log) for log in timed]
        self.span: Span | None = None
        if timed:
            self.span = min(int(t[0]) for t in self.line_times), max(int(t[-1]) for t in self.line_times)
        self.series = _series(timed)
        self.bands = _bands([process for process in host.processes if process.log.kind is kind], host, horizon)
        self.tracks = 1 + max((band.track for band in self.bands), default=0)
        self._band_edges = np.array([(band.start, band.lives_on or band.end) for band in self.bands], np.int64).reshape(
            -1, 2
        )
        self.silences = _silences(self.line_times) if kind.daemon and not kind.per_job else []

    def volume(self, edges: Ints) -> Ints:
        return sum((np.diff(np.searchsorted(t, edges)) for t in self.line_times), np.zeros(len(edges) - 1, np.int64))

    def line_near(self, time: int) -> tuple[int, int]:
        """The source and row of the line closest to a moment."""
        nearest = [(0, self.logs[0].source.id, 0)] if self.span is None else []
        for log, times in zip((log for log in self.logs if log.times is not None), self.line_times, strict=True):
            after = int(np.searchsorted(times, time))
            nearest += [
                (abs(int(times[row]) - time), log.source.id, row) for row in (after - 1, after) if 0 <= row < len(log)
            ]
        return min(nearest)[1:]

    def bands_in(self, span: Span, most: int) -> list[Band]:
        """Those that show in the span. Where there are too many to tell apart, a spread that keeps bad ends."""
        visible = np.flatnonzero((self._band_edges[:, 1] >= span[0]) & (self._band_edges[:, 0] <= span[1]))
        bands = [self.bands[index] for index in visible.tolist()]
        if len(bands) <= most:
            return bands
        crashed = [band for band in bands if band.process.end == "crashed"]
        return bands[:: len(bands) // most + 1] + crashed[:: len(crashed) // most + 1]


def markers(lanes: Iterable[Lane], edges: Ints, categories: Collection[str], least_severity: int = 0) -> list[Marker]:
    """At most one for each bin between `edges`."""
    chosen = [
        s
        for lane in lanes
        for s in lane.series
        if CATEGORIES[s.category] in categories and s.severity >= least_severity
    ]
    if not chosen:
        return []
    chosen.sort(key=lambda series: -series.severity)
    bounds = np.array([np.searchsorted(series.times, edges) for series in chosen])
    counts = np.diff(bounds)
    totals, gravest = counts.sum(axis=0), (counts > 0).argmax(axis=0)
    found = []
    for column in np.flatnonzero(totals).tolist():
        series, first = chosen[gravest[column]], bounds[gravest[column], column]
        place = series.sources.item(first), series.rows.item(first)
        found.append(
            Marker(series.times.item(first), series.severity, series.category, *place, totals.item(column) - 1)
        )
    return found


@dataclass(frozen=True)
class Group:
    host: Host
    lanes: list[Lane]
    troubled: bool


class Timeline:
    def __init__(self, pool: Pool, diagnosis: Diagnosis) -> None:
        self.pool = pool
        named = [name for finding in diagnosis.findings for name in (*finding.hosts, *(s.host for s in finding.story))]
        groups = [Group(host, _lanes(host, pool), host.name in named) for host in pool.hosts]
        self.groups = sorted(
            (group for group in groups if group.lanes),
            key=lambda group: (named.index(group.host.name) if group.troubled else len(named), -_gravest(group)),
        )
        self.lanes = [lane for group in self.groups for lane in group.lanes]
        self.span = padded(pool.span, 0.04) if pool.span else None

    def trouble(self, findings: Iterable[Finding]) -> Span | None:
        """The time to open on: the first story that has times, else the last errors, else the last activity."""
        stories = ([step.time for step in finding.story if step.time] for finding in findings)
        times = next(filter(None, stories), None)
        if times is None:
            series = [series for lane in self.lanes for series in lane.series]
            errors = [int(time) for s in series if s.severity >= 2 for time in s.times[-50:]]
            times = errors or [time for lane in self.lanes for time in lane.span or ()]
        if not times or self.span is None:
            return None
        episodes: list[list[int]] = []
        for before, time in pairwise([0, *sorted(times)]):
            if time - before > _ANOTHER_DAY:
                episodes.append([])
            episodes[-1].append(time)
        main = max(reversed(episodes), key=len)
        start, end = padded((main[0], main[-1]), 0.25)
        if self.span[1] - self.span[0] <= max(2 * (end - start), 150_000):
            return self.span
        return max(start, self.span[0]), min(end, self.span[1])


def padded(span: Span, share: float) -> Span:
    length = span[1] - span[0]
    margin = max(int(length * share), (_SHORTEST_VIEW - length) // 2)
    return span[0] - margin, span[1] + margin


def _gravest(group: Group) -> int:
    return max((series.severity for lane in group.lanes for series in lane.series), default=0)


def _lanes(host: Host, pool: Pool) -> list[Lane]:
    by_kind = ((kind, [log for log in host.logs if log.kind is kind and len(log)]) for kind in pool.rules.files.kinds)
    return [
        Lane(host, kind, logs, pool.span[1] if pool.span else 0)
        for kind, logs in by_kind
        if logs and kind.id not in ("config", "submit")
    ]


def _series(logs: list[Log]) -> list[Series]:
    parts: dict[int, list[tuple[Ints, NDArray[np.int32], NDArray[np.int32]]]] = {}
    for log in logs:
        assert log.times is not None
        marks = marks_of(log)
        keys = marks.severities * len(CATEGORIES) + marks.categories
        for key in np.flatnonzero(np.bincount(keys)).tolist():
            rows = marks.rows[keys == key]
            parts.setdefault(key, []).append((log.times[rows], np.full(len(rows), log.source.id, np.int32), rows))
    series = []
    for key, columns in sorted(parts.items()):
        times, sources, rows = map(np.concatenate, zip(*columns, strict=True))
        order = np.argsort(times, kind="stable")
        series.append(Series(*divmod(key, len(CATEGORIES)), times[order], sources[order], rows[order]))
    return series


def _bands(processes: list[Process], host: Host, horizon: int) -> list[Band]:
    """Processes that live at the same time get tracks of their own, up to a few."""
    bands, free_at = [], list[int]()
    for process in processes:
        lives_on = process.end == "running" and process.has_banner and not process.log.kind.per_job
        end = max(host.last_time or 0, process.until) if lives_on else process.until
        track = next((n for n, time in enumerate(free_at) if time <= process.start), len(free_at))
        if track == _MOST_TRACKS:
            track = free_at.index(min(free_at))
        free_at[track : track + 1] = [max([end, *free_at[track : track + 1]])]
        bands.append(Band(process.start, end, track, process, horizon if lives_on else None))
    return bands


def _silences(line_times: list[Ints]) -> list[Span]:
    """The longest gaps in a log that is otherwise much livelier."""
    gaps = []
    for times in line_times:
        steps = np.diff(times)
        rows = np.flatnonzero(steps >= _SHORTEST_SILENCE)
        usual = int(np.median(steps[rows])) if len(rows) > 3 else 0
        gaps += [(int(times[row]), int(times[row + 1])) for row in rows[steps[rows] > 3 * usual][-50:]]
    return gaps
