"""The timeline's events as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator

import numpy as np

from condor_doctor.logs.header import to_datetime
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.views.lanes import in_order
from condor_doctor.views.marks import event_at, marks_of
from condor_doctor.views.words import one_line

_COLUMNS = ("time", "host", "log", "severity", "category", "event", "title", "file", "line", "text")
_AT_ONCE = 5000
_LONGEST_CELL = 32_000  # a spreadsheet spills what is longer into cells of its own
_FORMULA = re.compile(r"(^|[;\t])(?=[\s\"]{0,80}+[=+\-@\uff1d])")  # in some countries a semicolon parts cells


def event_table(pool: Pool, progress: Callable[[float], None]) -> Iterator[bytes]:
    """In time order, a few thousand rows at a time."""
    yield "\ufeff".encode() + _written([_COLUMNS])  # without the mark, Excel does not take it for UTF-8
    if not pool.logs:
        return
    marked = [marks_of(log).rows for log in pool.logs]
    times = [
        np.full(len(rows), np.iinfo(np.int64).max) if log.times is None else in_order(log)[rows]
        for log, rows in zip(pool.logs, marked, strict=True)
    ]
    order = np.argsort(np.concatenate(times), kind="stable")
    owners = np.repeat(np.arange(len(marked)), list(map(len, marked)))[order]
    rows = np.concatenate(marked)[order]
    for start in range(0, len(order), _AT_ONCE):
        progress(start / len(order))
        whose = owners[start : start + _AT_ONCE]
        which = rows[start : start + _AT_ONCE]
        records = {n: _records(pool.logs[n], which[whose == n].tolist()) for n in np.unique(whose).tolist()}
        yield _written([next(records[n]) for n in whose.tolist()])


def _records(log: Log, rows: list[int]) -> Iterator[tuple[str, ...]]:
    host, file = _cell(log.host.name), _cell(log.source.file)
    for row, line in zip(rows, log.index.read(rows), strict=True):
        event = event_at(log, row)
        assert event is not None
        time = "" if log.times is None else to_datetime(int(log.times[row])).isoformat(" ", "milliseconds")
        what = event.severity, event.category, event.id, _cell(event.title)
        yield (
            time,
            host,
            log.kind.id,
            *what,
            file,
            str(log.source.line_number(row)),
            _cell(line.decode(errors="replace")),
        )


def _cell(text: str) -> str:
    """A spreadsheet shows what follows an apostrophe, and does not work it out."""
    return _FORMULA.sub(r"\1'", one_line(text)[:_LONGEST_CELL])[:_LONGEST_CELL]


def _written(records: list[tuple[str, ...]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(records)
    return text.getvalue().encode()
