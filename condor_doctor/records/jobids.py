"""Job ids as numbers, and which job each line of a log is about where the line itself does not say."""

import re
from typing import Any, NamedTuple

import numpy as np

from condor_doctor.intake.sections import typed_command
from condor_doctor.logs.bytewise import Bytes, Ints
from condor_doctor.pool.model import Log, cached_per_log
from condor_doctor.records.columns import Floats, Index
from condor_doctor.ruleset.loader import record_rules

_PER_CLUSTER = 1 << 22  # a float holds 53 bits, and a cluster's number has 31
_ID = re.compile(r"(\d{1,12})(?:\.(\d{1,12}))?")
_HEADER_WIDTH = 24
_AT_ONCE = 200_000  # lines


def job_number(text: Any) -> float:
    """NaN for what is no job id. A cluster alone stands for its first job."""
    found = _ID.fullmatch(str(text))
    return float(int(found[1]) * _PER_CLUSTER + int(found[2] or 0)) if found else np.nan


def job_text(number: float) -> str:
    return "{}.{}".format(*divmod(int(number), _PER_CLUSTER))


def clusters(jobs: Floats) -> Floats:
    return np.floor(jobs / _PER_CLUSTER)


def processes(jobs: Floats) -> Floats:
    return jobs % _PER_CLUSTER


def read_jobs(cut: Bytes) -> Floats:
    """Each row begins with a job id."""
    parts, passed = np.zeros((2, len(cut))), np.zeros(len(cut), np.int8)
    for column in np.ascontiguousarray(cut.T):
        digit = column - np.uint8(ord("0"))
        passed += (digit > 9) * (np.int8(2) - (column == ord(".")))
        for which, part in enumerate(parts):
            if (here := (passed == which) & (digit <= 9)).any():
                np.copyto(part, part * 10 + digit, where=here)
        if (passed := np.minimum(passed, 2)).min(initial=2) == 2:
            break
    is_id = (cut[:, 0] - np.uint8(ord("0")) <= 9) & (parts[1] < _PER_CLUSTER)  # DAGMan makes up larger ones
    numbers: Floats = np.where(is_id, parts[0] * _PER_CLUSTER + parts[1], np.nan)
    return numbers


class Stretches(NamedTuple):
    """Runs of lines, each from its first row up to the next one's, and a number for each."""

    rows: Ints
    numbers: Floats

    @staticmethod
    def of(numbers: dict[int, float]) -> "Stretches":
        rows = sorted(numbers)
        return Stretches(np.array(rows, np.int64), np.array([numbers[row] for row in rows], float))

    def at(self, rows: Index) -> Floats:
        return np.concatenate([[np.nan], self.numbers])[self.rows.searchsorted(rows, "right")]


class Entries(NamedTuple):
    """Those of a job's event log. Each begins like `012 (041.003.000)`: the number of its kind, and its job."""

    rows: Ints
    kinds: Index
    jobs: Floats


@cached_per_log
def entries(log: Log) -> Entries:
    parts = [Entries(np.empty(0, np.int64), np.empty(0, np.int16), np.empty(0))]
    for first in range(0, len(log) if log.index.stamped else 0, _AT_ONCE):
        offsets = log.index.offsets[first : first + _AT_ONCE + 1].astype(np.int64)
        heads = log.index.cut(offsets[:-1], _HEADER_WIDTH)
        brackets = (heads == ord("(")).argmax(axis=1)
        some = np.flatnonzero((brackets >= 4) & (brackets < np.diff(offsets)))
        before = heads[some[:, None], brackets[some, None] - np.arange(4, 0, -1)]
        digits = before[:, :3] - np.uint8(ord("0"))
        fitting = (digits <= 9).all(axis=1) & (before[:, 3] == ord(" "))
        some = some[fitting]
        kinds = digits[fitting] @ np.array([100, 10, 1], np.int16)
        cut = log.index.cut(offsets[some] + brackets[some] + 1, _HEADER_WIDTH)
        has_id = (cut[:, 0] - np.uint8(ord("0")) <= 9) & ((cut == ord(".")).sum(axis=1) >= 2)
        parts.append(Entries(first + some[has_id], kinds[has_id], read_jobs(cut[has_id])))
    return Entries(*map(np.concatenate, zip(*parts, strict=True)))


def event_log_jobs(log: Log) -> Stretches:
    return Stretches(entries(log).rows, entries(log).jobs)


@cached_per_log
def output_jobs(log: Log) -> Stretches:
    """In what tools print, a job has a line or a section of its own."""
    rules = record_rules().jobs
    jobs = {}
    line = re.compile(rules.line)
    section = re.compile(rules.section)
    section_job = np.nan
    for row, raw in enumerate(log.index.read(range(len(log)))):
        text = raw[:200].decode(errors="replace")
        if found := section.search(text):
            jobs[row] = section_job = job_number(found[found.lastindex or 0])
        elif found := line.search(text):
            jobs[row], jobs[row + 1] = job_number(found[found.lastindex or 0]), section_job
        elif typed_command(raw):
            jobs[row] = section_job = np.nan
    return Stretches.of(jobs)
