"""The lines of many logs as one list in time order, filtered. Only their positions are held; text is read on demand."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from condor_doctor.intake.source import SETTINGS
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import split_header
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import families
from condor_doctor.ruleset.events import Event
from condor_doctor.views.jobs import JobStep, job_path, job_rows
from condor_doctor.views.lanes import Span, in_order
from condor_doctor.views.marks import event_at, marks_of
from condor_doctor.views.messages import Patterns, key_of, pattern_of
from condor_doctor.views.search import Search

_BEFORE_ALL = -(1 << 62)  # text with no times comes first, so that the end of a live view is its newest line
_CHUNK = 1 << 15


@dataclass(frozen=True)
class Filter:
    source: int | None = None  # one log alone, by any of its files
    host: str | None = None
    kind: str | None = None
    least_severity: int = 0
    job: str = ""
    span: Span | None = None
    text: str = ""
    regex: bool = False
    like: str | None = None  # the pattern that lines must have
    unlike: frozenset[str] = frozenset()
    only: frozenset[tuple[int, int]] | None = None  # the source and row of the only lines to show


class Line(NamedTuple):
    log: Log
    row: int
    time: int | None  # None also for a line that continues the one before
    text: str
    message: str
    event: Event | None

    @property
    def place(self) -> tuple[int, int]:
        return self.log.source.id, self.row

    @property
    def pattern(self) -> str:
        """What it has in common with the lines that are like it."""
        return pattern_of(self.log.index.read([self.row])[0])


class Message(NamedTuple):
    """All lines of a list that are alike."""

    pattern: str
    repeats: int
    first: Line
    last_time: int | None
    hosts: frozenset[str]


class _Chunk(NamedTuple):
    """A run of the list. It never changes, so a list that has grown shares it with the one before."""

    sources: NDArray[np.int32]
    rows: NDArray[np.int32]
    problems: Ints  # positions in the chunk
    last_key: int


class LineList:
    """With `before`, the list for an earlier pool, only the lines that have come since are looked at."""

    def __init__(
        self, pool: Pool, wanted: Filter, keep_going: Callable[[], None] = lambda: None, before: Self | None = None
    ) -> None:
        self.pool = pool
        self.filter = wanted
        self._patterns = Patterns(keep_going) if wanted.like is not None or wanted.unlike else None
        self.search = Search(wanted.text, regex=wanted.regex) if wanted.text else None
        of_job = job_rows(pool, wanted.job, keep_going) if wanted.job else None
        self.job_path: list[JobStep] = job_path(of_job) if of_job else []
        self._logs = {log.source.id: log for log in _logs(pool, wanted) if of_job is None or log in of_job}
        seen, chunks = before._still_valid(self._logs) if before and before._leads_to(wanted) else ({}, [])
        fresh = {}
        for number, log in self._logs.items():
            keep_going()
            if len(log) > (start := seen.get(number, 0)):
                fresh[number] = self._fitting(log, start, of_job[log] if of_job else None, keep_going)
        self._chunks: list[_Chunk] = self._merged(chunks, {n: rows for n, rows in fresh.items() if len(rows)})
        self._starts = [0, *accumulate(len(chunk.rows) for chunk in self._chunks)]
        self._patterns = None
        self.problem_count = sum(len(chunk.problems) for chunk in self._chunks)

    def __len__(self) -> int:
        return self._starts[-1]

    @cached_property
    def problems(self) -> Ints:
        positions = (chunk.problems + start for chunk, start in zip(self._chunks, self._starts, strict=False))
        return np.concatenate([np.empty(0, np.int64), *positions])

    def place(self, position: int) -> tuple[Log, int]:
        number = bisect_right(self._starts, position) - 1
        chunk = self._chunks[number]
        within = position - self._starts[number]
        return self._logs[chunk.sources.item(within)], chunk.rows.item(within)

    def position(self, source: int, row: int) -> int | None:
        if source in self._logs and row < len(self._logs[source]):
            key = _keys(self._logs[source], np.array([row])).item()
            for number in range(bisect_left(self._chunks, key, key=lambda chunk: chunk.last_key), len(self._chunks)):
                chunk = self._chunks[number]
                if len(found := np.flatnonzero((chunk.rows == row) & (chunk.sources == source))):
                    return self._starts[number] + int(found[0])
                if chunk.last_key > key:
                    break
        return None

    def lines(self, start: int, end: int) -> list[Line]:
        places = [self.place(position) for position in range(max(start, 0), min(end, len(self)))]
        by_log: dict[Log, list[int]] = {}
        for log, row in places:
            by_log.setdefault(log, []).append(row)
        texts = {log: iter(log.index.read(rows)) for log, rows in by_log.items()}
        return [_line(log, row, next(texts[log])) for log, row in places]

    def problem_after(self, position: int, step: int) -> int | None:
        """The next warning or error for a `step` of 1, the previous one for -1."""
        index = int(np.searchsorted(self.problems, position + (step > 0))) - (step < 0)
        return int(self.problems[index]) if 0 <= index < len(self.problems) else None

    def messages(self, keep_going: Callable[[], None] = lambda: None) -> list[Message]:
        """The distinct ones, the most frequent first."""
        patterns = Patterns(keep_going)
        found = dict[int, Message]()
        parts = [_by_source(chunk) for chunk in self._chunks]
        for number, log in self._logs.items():
            if runs := [part[number] for part in parts if number in part]:
                for key, message in _messages_of(log, np.concatenate(runs), patterns):
                    found[key] = _together(found[key], message) if key in found else message
        return sorted(found.values(), key=lambda message: -message.repeats)

    def _leads_to(self, wanted: Filter) -> bool:
        """A new line can make older ones part of a job, so that filter starts afresh."""
        return self.filter == wanted and not wanted.job

    def _still_valid(self, logs: dict[int, Log]) -> tuple[dict[int, int], list[_Chunk]]:
        """How many rows of each log were looked at, and the chunks less the logs that are gone or rewritten."""
        seen = {number: len(old) for number, old in self._logs.items() if _continues(old, logs.get(number))}
        gone = [number for number, old in self._logs.items() if len(old) and number not in seen]
        return seen, [c for chunk in self._chunks if len((c := _without(chunk, gone) if gone else chunk).rows)]

    def _fitting(self, log: Log, start: int, allowed: Ints | None, keep_going: Callable[[], None]) -> Ints:
        wanted = self.filter
        rows = (
            self.search.rows(log.index.since(start), keep_going) + start if self.search else np.arange(start, len(log))
        )
        if wanted.least_severity:
            rows = rows[_severities(log, start)[rows - start] >= wanted.least_severity]
        if wanted.only is not None:
            rows = np.intersect1d(rows, np.array([row for source, row in wanted.only if source == log.source.id], int))
        if self._patterns and len(rows):
            keys = _pattern_keys(log, start, self._patterns)[rows - start]
            fits = ~np.isin(keys, list(map(key_of, wanted.unlike)))
            rows = rows[fits if wanted.like is None else fits & (keys == key_of(wanted.like))]
        if allowed is not None:
            rows = rows[_mask(allowed, len(log))[rows]]
        if wanted.span and log.times is None:
            return rows[:0]
        if wanted.span and log.times is not None:
            rows = rows[(wanted.span[0] <= (times := log.times[rows])) & (times <= wanted.span[1])]
        return rows

    def _merged(self, chunks: list[_Chunk], fresh: dict[int, Ints]) -> list[_Chunk]:
        """Sort the fresh rows in. Only the chunks that reach to the earliest of them are sorted again."""
        if not fresh:
            return chunks
        earliest = min(_keys(self._logs[number], rows[:1]).item() for number, rows in fresh.items())
        kept = min(bisect_left(chunks, earliest, key=lambda chunk: chunk.last_key), max(len(chunks) - 1, 0))
        parts = [*(_by_source(chunk) for chunk in chunks[kept:]), fresh]
        chosen = {
            log: np.concatenate(found, dtype=np.int32)
            for number, log in self._logs.items()
            if (found := [part[number] for part in parts if number in part])
        }
        keys = np.concatenate([_keys(log, rows) for log, rows in chosen.items()])
        order = np.argsort(keys, kind="stable")
        lasts = keys[order[np.minimum(np.arange(_CHUNK, len(order) + _CHUNK, _CHUNK), len(order)) - 1]].tolist()
        del keys
        sources = np.repeat(np.array([log.source.id for log in chosen], np.int32), [len(r) for r in chosen.values()])
        rows = np.concatenate(list(chosen.values()))
        troubled = np.concatenate([_severities(log, int(r[0]))[r - r[0]] > 0 for log, r in chosen.items()])
        runs = (order[start : start + _CHUNK] for start in range(0, len(order), _CHUNK))
        return chunks[:kept] + [
            _Chunk(sources[run], rows[run], np.flatnonzero(troubled[run]), last)
            for run, last in zip(runs, lasts, strict=True)
        ]


def line_holder(pool: Pool, source: int, row: int) -> Log | None:
    """The log with this line. None if a long watch has dropped it since it was pointed out."""
    return next((log for log in pool.logs if log.source.id == source and row < len(log)), None)


def line_count(pool: Pool) -> int:
    """Of the list without filters."""
    return sum(len(log) for log in pool.logs if log.kind.id not in SETTINGS)


def _pattern_keys(log: Log, start: int, patterns: Patterns) -> Ints:
    """Of each row from `start` on."""
    if start:
        return patterns.keys(log.index.since(start))

    def coded() -> tuple[Ints, NDArray[np.unsignedinteger]]:
        keys = patterns.keys(log.index)
        distinct = np.unique(keys)
        return distinct, distinct.searchsorted(keys).astype(np.min_scalar_type(len(distinct)))

    distinct, codes = log.cached("patterns", coded)
    return distinct.take(codes)


def _messages_of(log: Log, rows: Ints, patterns: Patterns) -> Iterator[tuple[int, Message]]:
    keys = _pattern_keys(log, 0, patterns)[rows]
    distinct, counts = np.unique(keys, return_counts=True)
    which = distinct.searchsorted(keys)
    firsts = np.empty_like(distinct)
    lasts = np.empty_like(distinct)
    firsts[which[::-1]] = rows[::-1]  # of several values for one place, the last stays
    lasts[which] = rows
    columns = distinct.tolist(), counts.tolist(), firsts.tolist(), lasts.tolist(), log.index.read(firsts.tolist())
    for key, count, first, last, raw in zip(*columns, strict=True):
        line = _line(log, first, raw)
        last_time = None
        if log.times is not None:
            line = line._replace(time=log.times.item(first))
            last_time = log.times.item(last)
        yield key, Message(pattern_of(raw), count, line, last_time, frozenset([log.host.name]))


def _together(one: Message, other: Message) -> Message:
    first = min(one.first, other.first, key=lambda line: line.time or math.inf)
    last_time = max(one.last_time or 0, other.last_time or 0) or None
    return Message(one.pattern, one.repeats + other.repeats, first, last_time, one.hosts | other.hosts)


def _keys(log: Log, rows: NDArray[np.integer]) -> Ints:
    return np.full(len(rows), _BEFORE_ALL) if log.times is None else in_order(log)[rows]


def _severities(log: Log, start: int) -> NDArray[np.uint8]:
    """Of each row from `start` on."""
    severities = np.zeros(len(log) - start, np.uint8)
    marks = marks_of(log)
    first = np.searchsorted(marks.rows, np.int32(start))
    severities[marks.rows[first:] - start] = marks.severities[first:]
    return severities


def _continues(old: Log, new: Log | None) -> bool:
    if new is None or new.source.path != old.source.path or len(new) < len(old):
        return False
    if old.times is None or new.times is None:
        return old.times is new.times
    return bool(old.times[0] == new.times[0] and old.times[-1] == new.times[len(old) - 1])


def _without(chunk: _Chunk, sources: list[int]) -> _Chunk:
    keep = ~np.isin(chunk.sources, sources)
    if keep.all():
        return chunk
    problems = np.flatnonzero(_mask(chunk.problems, len(keep))[keep])
    return _Chunk(chunk.sources[keep], chunk.rows[keep], problems, chunk.last_key)


def _by_source(chunk: _Chunk) -> dict[int, Ints]:
    order = np.argsort(chunk.sources, kind="stable")
    sources, starts = np.unique(chunk.sources[order], return_index=True)
    return dict(zip(sources.tolist(), np.split(chunk.rows[order].astype(np.int64), starts[1:]), strict=True))


def _mask(rows: Ints, size: int) -> np.ndarray[tuple[int], np.dtype[np.bool]]:
    mask = np.zeros(size, bool)
    mask[rows] = True
    return mask


def _logs(pool: Pool, wanted: Filter) -> list[Log]:
    """Configuration has no place in time, so it shows only when asked for or searched."""
    logs = []
    for family in families(pool.logs):
        first = family[0]
        if wanted.source is not None:
            if any(log.source.id == wanted.source for log in family):
                logs += family
        elif wanted.host in (None, first.host.name) and wanted.kind in (None, first.kind.id):
            is_shown = wanted.kind or wanted.text or wanted.only or first.kind.id not in SETTINGS
            if is_shown:
                logs += family
    return logs


def _line(log: Log, row: int, raw: bytes) -> Line:
    header = split_header(raw)
    time = int(log.times[row]) if header.time and log.times is not None else None
    text = raw.decode(errors="replace")
    message = header.message.decode(errors="replace")
    return Line(log, row, time, text, f"({header.job}) {message}" if header.job else message, event_at(log, row))
