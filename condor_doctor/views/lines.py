"""The lines of many logs as one list in time order, filtered. Only their positions are held; text is read on demand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from condor_doctor.logs.header import split_header
from condor_doctor.logs.stamps import Ints
from condor_doctor.pool.log import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import families
from condor_doctor.ruleset.model import Event
from condor_doctor.views.jobs import JobStep, job_path, job_rows
from condor_doctor.views.marks import event_at, marks_of
from condor_doctor.views.search import Search
from condor_doctor.views.timeline import Span, in_order

_AFTER_ALL = np.iinfo(np.int64).max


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


class Line(NamedTuple):
    log: Log
    row: int
    time: int | None  # None also for a line that continues the one before
    text: str
    message: str
    event: Event | None


class LineList:
    def __init__(self, pool: Pool, wanted: Filter, keep_going: Callable[[], None] = lambda: None) -> None:
        self.pool, self.filter = pool, wanted
        self.search = Search(wanted.text, regex=wanted.regex) if wanted.text else None
        of_job = job_rows(pool, wanted.job, keep_going) if wanted.job else None
        self.job_path: list[JobStep] = job_path(of_job) if of_job else []
        self._logs = [log for log in _logs(pool, wanted) if of_job is None or log in of_job]
        rows, keys, problems = [np.empty(0, np.int32)], [np.empty(0, np.int64)], [np.empty(0, bool)]
        for log in self._logs:
            keep_going()
            severity = np.zeros(len(log), np.uint8)
            marks = marks_of(log)
            severity[marks.rows] = marks.severities
            keep = severity >= wanted.least_severity
            for allowed in (of_job and of_job[log], self.search and self.search.rows(log.index, keep_going)):
                if isinstance(allowed, np.ndarray):
                    keep &= _mask(allowed, len(log))
            if wanted.span:
                keep &= log.times is not None and (log.times >= wanted.span[0]) & (log.times <= wanted.span[1])
            rows.append(np.flatnonzero(keep).astype(np.int32))
            keys.append(np.full(len(rows[-1]), _AFTER_ALL) if log.times is None else in_order(log)[keep])
            problems.append(severity[keep] > 0)
        self._starts = np.cumsum([len(part) for part in rows])
        self._rows = np.concatenate(rows)
        self._order = np.argsort(np.concatenate(keys), kind="stable").astype(np.int32)
        self.problems: Ints = np.flatnonzero(np.concatenate(problems)[self._order])

    def __len__(self) -> int:
        return len(self._order)

    def place(self, position: int) -> tuple[Log, int]:
        flat = self._order[position]
        return self._logs[int(np.searchsorted(self._starts, flat, "right")) - 1], int(self._rows[flat])

    def position(self, source: int, row: int) -> int | None:
        for number, log in enumerate(self._logs):
            if log.source.id == source:
                start, end = self._starts[number : number + 2]
                flat = start + np.searchsorted(self._rows[start:end], np.int32(row))
                if flat < end and self._rows[flat] == row:
                    return int(np.argmax(self._order == np.int32(flat)))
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
            logs += family * any(log.source.id == wanted.source for log in family)
        elif wanted.host in (None, first.host.name) and wanted.kind in (None, first.kind.id):
            logs += family * bool(wanted.kind or wanted.text or first.kind.id not in ("config", "submit"))
    return logs


def _line(log: Log, row: int, raw: bytes) -> Line:
    header = split_header(raw)
    time = int(log.times[row]) if header.time and log.times is not None else None
    text, message = raw.decode(errors="replace"), header.message.decode(errors="replace")
    return Line(log, row, time, text, f"({header.job}) {message}" if header.job else message, event_at(log, row))
