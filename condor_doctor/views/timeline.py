"""Lanes for the timeline. Drawing asks for bins, so its cost follows the window's width and not the number of lines."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from condor_doctor.diagnosis.findings import Diagnosis, Finding
from condor_doctor.intake.source import SETTINGS
from condor_doctor.logs.clock import steps_where
from condor_doctor.logs.stamps import Ints
from condor_doctor.pool.host import Host
from condor_doctor.pool.log import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import Process, families
from condor_doctor.ruleset.model import FileKind
from condor_doctor.views.marks import CATEGORIES, marks_of
from condor_doctor.views.words import describe_host

Span = tuple[int, int]

_SHORTEST_VIEW = 20_000
_ANOTHER_DAY = 12 * 3_600_000  # a longer gap in a story parts it into episodes
_SHORTEST_SILENCE = 300_000
_MOST_TRACKS = 3


class Series(NamedTuple):
    """One log's marks of one severity and category, in time order."""

    severity: int
    category: int
    times: Ints
    source: int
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


class Gap(NamedTuple):
    """Where a watched log lacks lines. An end is None where there is no line on that side."""

    start: int | None
    end: int | None
    why: str


def in_order(log: Log) -> Ints:
    """The log's times, held back from stepping backwards, so that its lines keep their order."""
    times = log.times
    assert times is not None
    held = log.kept_timed("order", lambda: None if (times[1:] >= times[:-1]).all() else np.maximum.accumulate(times))
    return times if held is None else held


class Lane:
    def __init__(self, host: Host, kind: FileKind, logs: list[Log], bands: list[Band]) -> None:
        self.host, self.kind, self.logs = host, kind, logs
        timed = [log for log in logs if log.times is not None]
        self.line_times = [in_order(log) for log in timed]
        self.span: Span | None = None
        if timed:
            self.span = min(int(t[0]) for t in self.line_times), max(int(t[-1]) for t in self.line_times)
        self.series = [series for log in timed for series in log.kept_timed("series", partial(_series, log))]
        self.bands = bands
        self.tracks = 1 + max((band.track for band in self.bands), default=0)
        self._band_starts = np.array([band.start for band in bands], np.int64)
        self._band_ends = np.array([band.lives_on or band.end for band in bands], np.int64)
        self._crashed = np.array([band.process.end == "crashed" for band in bands], bool)
        steady = timed if kind.daemon and not kind.per_job else []
        self.silences = [span for log in steady for span in log.kept_timed("silences", partial(_silences, log))]
        self.gaps = list(_gaps(timed))

    def volume(self, edges: Ints) -> Ints:
        before = sum((times.searchsorted(edges) for times in self.line_times), np.zeros(len(edges), np.int64))
        return before[1:] - before[:-1]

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
        shown = ((self._band_ends >= span[0]) & (self._band_starts <= span[1])).nonzero()[0]
        if len(shown) > most:
            parts = shown[~self._crashed[shown]], shown[self._crashed[shown]]
            shown = np.concatenate([part[:: len(part) // most + 1] for part in parts])
        return [self.bands[index] for index in shown.tolist()]


def markers(lanes: Iterable[Lane], edges: Ints, categories: Collection[str], least_severity: int = 0) -> list[Marker]:
    """At most one for each bin between `edges`."""
    start, end = edges.item(0), edges.item(-1)
    chosen = [
        s
        for lane in lanes
        for s in lane.series
        if CATEGORIES[s.category] in categories and s.severity >= least_severity
        if s.times.item(0) <= end and s.times.item(-1) >= start
    ]
    if not chosen:
        return []
    chosen.sort(key=lambda series: (-series.severity, series.category, series.times.item(0)))
    bounds = np.array([series.times.searchsorted(edges) for series in chosen])
    counts = bounds[:, 1:] - bounds[:, :-1]
    totals = counts.sum(axis=0)
    filled = totals.nonzero()[0]
    gravest, found = (counts[:, filled] > 0).argmax(axis=0), []
    for number, first, total in np.array([gravest, bounds[gravest, filled], totals[filled]]).T.tolist():
        severity, category, times, source, rows = chosen[number]
        found.append(Marker(times.item(first), severity, category, source, rows.item(first), total - 1))
    return found


@dataclass(frozen=True)
class Group:
    host: Host
    lanes: list[Lane]
    troubled: bool
    about: str  # reading it from the logs is no work for a painter


class Timeline:
    """The lives of processes cost the most to work out, so between two diagnoses a watch takes `bands_of` another."""

    def __init__(self, pool: Pool, diagnosis: Diagnosis | None, bands_of: Self | None = None) -> None:
        self.pool, findings = pool, diagnosis.findings if diagnosis else ()
        known = {(lane.host.name, lane.kind.id): lane.bands for lane in bands_of.lanes} if bands_of else None
        named = [name for finding in findings for name in (*finding.hosts, *(s.host for s in finding.story))]
        groups = [Group(h, _lanes(h, pool, known), h.name in named, describe_host(h)) for h in pool.hosts]
        self.groups = sorted(
            (group for group in groups if group.lanes),
            key=lambda group: (named.index(group.host.name) if group.troubled else len(named), -_gravest(group)),
        )
        self.lanes: list[Lane] = [lane for group in self.groups for lane in group.lanes]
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


def _lanes(host: Host, pool: Pool, known: dict[tuple[str, str], list[Band]] | None) -> list[Lane]:
    def bands(kind: FileKind) -> list[Band]:
        if known is not None:
            return known.get((host.name, kind.id), [])
        return _bands(host.processes_of(kind.id), host, pool.span[1] if pool.span else 0)

    by_kind = ((kind, [log for log in host.logs if log.kind is kind and len(log)]) for kind in pool.rules.files.kinds)
    return [Lane(host, kind, logs, bands(kind)) for kind, logs in by_kind if logs and kind.id not in SETTINGS]


def _series(log: Log) -> list[Series]:
    assert log.times is not None
    marks, series = marks_of(log), []
    keys = marks.severities * len(CATEGORIES) + marks.categories
    for key in np.flatnonzero(np.bincount(keys)).tolist():
        rows = marks.rows[keys == key]
        rows = rows[np.argsort(log.times[rows], kind="stable")]
        series.append(Series(*divmod(key, len(CATEGORIES)), log.times[rows], log.source.id, rows))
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


def _silences(log: Log) -> list[Span]:
    """The longest pauses in a log that is otherwise much livelier."""
    times = in_order(log)
    rows = steps_where(times, lambda before, after: after - before >= _SHORTEST_SILENCE)
    pauses = times[rows + 1] - times[rows]
    usual = int(np.median(pauses)) if len(rows) > 3 else 0
    return [(int(times[row]), int(times[row + 1])) for row in rows[pauses > 3 * usual][-50:]]


def _gaps(logs: list[Log]) -> Iterator[Gap]:
    for parts in families(logs) if any(log.source.gap_before or log.source.gap_after for log in logs) else ():
        for earlier, later in pairwise([None, *parts, None]):
            if why := (later.source.gap_before if later else "") or (earlier.source.gap_after if earlier else ""):
                start, end = int(in_order(earlier)[-1]) if earlier else None, int(in_order(later)[0]) if later else None
                yield Gap(start, end, why)
