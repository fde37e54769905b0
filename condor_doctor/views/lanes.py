"""One lane of the timeline: what one kind of log on one host shows."""

from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.intake.source import SETTINGS
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.clock import MINUTE, steps_where
from condor_doctor.pool.model import Host, Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import Process, families, processes_of
from condor_doctor.ruleset.files import FileKind
from condor_doctor.views.marks import CATEGORIES, marks_of

__all__ = ["Ints"]

Span = tuple[int, int]

_PAUSE = 2 * MINUTE  # a log that is written more often than this is lively
_SHORTEST_SILENCE = 10 * MINUTE
_LIVELY_FOR = 10 * MINUTE  # for each of its pauses
_ROUTINE = CATEGORIES.index("lifecycle"), CATEGORIES.index("config")
_MOST_TRACKS = 3
_BAND = np.dtype([("start", "i8"), ("end", "i8"), ("track", "i8"), ("reach", "i8"), ("banner", "?"), ("ending", "S8")])


class Interest(IntEnum):
    """What a lane has to show."""

    ROUTINE = 0  # nothing but starts, stops and reading the configuration
    ACTIVITY = 1
    WARNINGS = 2
    ERRORS = 3


class Series(NamedTuple):
    """One log's marks of one severity and category, in time order."""

    severity: int
    category: int
    times: Ints
    source: int
    rows: NDArray[np.int32]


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
    held = log.cached_with_clock(
        "order", lambda: None if (times[1:] >= times[:-1]).all() else np.maximum.accumulate(times)
    )
    return times if held is None else held


class Lane:
    def __init__(self, host: Host, kind: FileKind, logs: list[Log], bands: list[Band]) -> None:
        self.host = host
        self.kind = kind
        self.logs = logs
        timed = [log for log in logs if log.times is not None]
        self.line_times = [in_order(log) for log in timed]
        self.span: Span | None = None
        if timed:
            self.span = min(int(t[0]) for t in self.line_times), max(int(t[-1]) for t in self.line_times)
        self.series = [series for log in timed for series in log.cached_with_clock("series", partial(_series, log))]
        self.bands = bands
        self.tracks = 1 + max((band.track for band in self.bands), default=0)
        self.band_table = np.array(
            [(*band[:3], band.lives_on or band.end, band.process.has_banner, band.process.end) for band in bands], _BAND
        )
        steady = timed if kind.daemon and not kind.per_job else []
        self.silences = [span for log in steady for span in log.cached_with_clock("silences", partial(_silences, log))]
        self.gaps = list(_gaps(timed))
        self.key = host.name, kind.id  # stays the same while the logs grow
        moments = [np.empty(0, np.int64), *(log.cached_with_clock("busy", partial(_busy, log)) for log in timed)]
        self.busy: Ints = np.sort(np.concatenate(moments))  # the times of its marks and its ends, thinned out

    def interest(self, span: Span) -> Interest:
        found = Interest.WARNINGS if self.gaps else Interest.ROUTINE
        if any(start < span[1] and end > span[0] for start, end in self.silences):
            found = Interest.WARNINGS
        for series in self.series:
            own = Interest(min(series.severity + 1, Interest.ERRORS))
            if own > found and (series.severity or series.category not in _ROUTINE):
                after = series.times.searchsorted(span[0])
                if after < len(series.times) and series.times.item(after) <= span[1]:
                    found = own
        return found

    def last_before(self, time: int) -> int | None:
        """The time of the last line before a moment."""
        rows = ((times, int(times.searchsorted(time))) for times in self.line_times)
        return max((times.item(row - 1) for times, row in rows if row), default=None)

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

    def bands_in(self, span: Span, most: int) -> Ints:
        """The numbers of those that show in the span. Of too many to tell apart, a spread that keeps bad ends."""
        table = self.band_table
        shown = ((table["reach"] >= span[0]) & (table["start"] <= span[1])).nonzero()[0]
        if len(shown) <= most:
            return shown
        crashed = table["ending"][shown] == b"crashed"
        return np.concatenate([part[:: len(part) // most + 1] for part in (shown[~crashed], shown[crashed])])


def lanes_of(host: Host, pool: Pool, known: dict[tuple[str, str], list[Band]] | None) -> list[Lane]:
    def bands(kind: FileKind) -> list[Band]:
        if known is not None:
            return known.get((host.name, kind.id), [])
        return _bands(processes_of(host, kind.id), host, pool.span[1] if pool.span else 0)

    by_kind = ((kind, [log for log in host.logs if log.kind is kind and len(log)]) for kind in pool.rules.files.kinds)
    return [Lane(host, kind, logs, bands(kind)) for kind, logs in by_kind if logs and kind.id not in SETTINGS]


def _series(log: Log) -> list[Series]:
    assert log.times is not None
    marks = marks_of(log)
    series = []
    keys = marks.severities * len(CATEGORIES) + marks.categories
    for key in np.flatnonzero(np.bincount(keys)).tolist():
        rows = marks.rows[keys == key]
        rows = rows[np.argsort(log.times[rows], kind="stable")]
        series.append(Series(*divmod(key, len(CATEGORIES)), log.times[rows], log.source.id, rows))
    return series


def _bands(processes: list[Process], host: Host, horizon: int) -> list[Band]:
    """Processes that live at the same time get tracks of their own, up to a few."""
    bands = []
    free_at = list[int]()
    for process in processes:
        start, end = process.start, process.until
        if lives_on := process.end == "running" and process.has_banner and not process.log.kind.per_job:
            end = max(host.last_time or 0, end)
        track = 0
        while track < len(free_at) and free_at[track] > start:
            track += 1
        if track == _MOST_TRACKS:
            track = free_at.index(min(free_at))
        if track == len(free_at):
            free_at.append(end)
        free_at[track] = max(free_at[track], end)
        bands.append(Band(start, end, track, process, horizon if lives_on else None))
    return bands


def _busy(log: Log) -> Ints:
    """Of the marks in each ten seconds, the first and the last."""
    assert log.times is not None
    times = np.sort(np.concatenate([log.times[marks_of(log).rows], in_order(log)[[0, -1]]]), kind="stable")
    steps = np.flatnonzero(np.diff(times // 10_000))
    kept: Ints = times[np.unique(np.concatenate([[0], steps, steps + 1, [len(times) - 1]]))]
    return kept


def _silences(log: Log) -> list[Span]:
    """Long pauses in a log that is otherwise lively. Many daemons write only when something happens."""
    times = in_order(log)
    rows = steps_where(times, lambda before, after: after - before >= _PAUSE)
    pauses = times[rows + 1] - times[rows]
    lively = int(times[-1] - times[0] - pauses.sum())
    if lively < _LIVELY_FOR * len(rows):
        return []
    return [(int(times[row]), int(times[row + 1])) for row in rows[pauses >= _SHORTEST_SILENCE][-50:]]


def _gaps(logs: list[Log]) -> Iterator[Gap]:
    if not any(log.source.gap_before or log.source.gap_after for log in logs):
        return
    for parts in families(logs):
        for earlier, later in pairwise([None, *parts, None]):
            if why := (later.source.gap_before if later else "") or (earlier.source.gap_after if earlier else ""):
                start = int(in_order(earlier)[-1]) if earlier else None
                end = int(in_order(later)[0]) if later else None
                yield Gap(start, end, why)
