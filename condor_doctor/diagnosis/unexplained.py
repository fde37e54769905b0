"""The errors that no finding accounts for: which of them matter, and which of them something failed on."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.common.durations import parse_duration
from condor_doctor.intake.nature import is_assignment
from condor_doctor.intake.source import SCRIPTS, Folder
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Hit, Log
from condor_doctor.records.columns import Mask, numbers_of, unique
from condor_doctor.records.jobids import entries
from condor_doctor.records.records import Records
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.loader import record_rules

_LONGEST_EXCERPT = 50  # lines
_MOST_READ = 3000  # lines, each of a form that differs from the others by more than digits
_WARNING, _COMPLAINT = "other.warning", "other.complaint"
_SCRIPT = re.compile(r"\.(sh|bash|csh|py|pl|[rR])$")
_FEW_JOBS = 0.1  # a share that fails in any healthy queue
# What differs between two lines of one shape: quotations, addresses, paths, and names with a digit, dot or @ in them.
_PARTICULARS = re.compile(r"\"[^\"]*\"|(?<!\w)'[^']*'|<[^<>]*>|(?<!\S)[^\s\d/\\@]*+[\d/\\@]\S*|\b\w++(?:\.\w++)+")

Explained = Mapping[Log, Mask]  # for each row, whether a finding accounts for it


class _Precedence(NamedTuple):
    is_survived: bool
    is_not_fatal: bool
    is_mild: bool
    digits_of_count: int  # the rare before the common
    age: int
    place: int  # a log's last word says most, and a tool's first


@dataclass
class Group:
    """The lines of one shape."""

    event: Event
    line: Hit  # the latest
    count: int
    failed: bool = False

    @property
    def precedence(self) -> _Precedence:
        return _Precedence(
            not self.failed,
            self.event.severity != "fatal",
            self.event.id == _COMPLAINT or (self.failed and self.event.fallback and self.event.severity != "error"),
            len(str(self.count)),
            -(self.line.time or 0),
            -self.line.row if self.line.time else self.line.row,
        )


def shown_as(event: str, log: Log) -> Ints:
    """Where the event is the first of its line."""
    positions = log.positions(event)
    rows = log.index.event_rows
    firsts: Ints = positions[(positions == 0) | (rows[positions] != rows[positions - 1])]
    return firsts


def not_explained(explained: Explained, log: Log, positions: Ints) -> Mask:
    return ~explained[log][log.index.event_rows[positions]] if log in explained else np.ones(len(positions), bool)


def unexplained_groups(records: Records, explained: Explained) -> list[Group]:
    return sorted(_Search(records, explained).groups(), key=lambda group: group.precedence)


class _Search:
    def __init__(self, records: Records, explained: Explained) -> None:
        pool = records.pool
        self._records = records
        self._pool = pool
        self._explained = explained
        self._excuses = [event for name in pool.events if (event := pool.rules.events[name]).excuses]
        self._excusing_times: dict[str, Ints] = {}
        statuses = {log: _last_status(log) for log in pool.logs if log.kind.id == "dagman"}
        self._failed_dags = {log for log, status in statuses.items() if status}
        self._finished = {log.source.folder for log, status in statuses.items() if status == 0}
        self._finished -= {log.source.folder for log in self._failed_dags}

    def groups(self) -> Iterator[Group]:
        for event in (self._pool.rules.events[name] for name in self._pool.events):
            if event.fallback or event.severity in ("error", "fatal"):
                yield from self._of_event(event)
        for log in self._failed_dags:
            (end,) = log.marked("stop", 1)[-1:]
            if end.event and log not in self._explained and not _has_errors(log) and not _was_removed(log):
                yield Group(end.event, end, 1, failed=True)

    def _of_event(self, event: Event) -> Iterator[Group]:
        """Of a flood of different lines only the rarest and latest forms are read, and so counted."""
        logs = [log for log in self._pool.events[event.id] if self._matters(log, event)]
        groups: dict[str, Group] = {}
        for log in logs:
            backwards = self._left(event, log)[::-1]
            failed = self._is_failure(event, log)
            _, firsts, counts = log.shapes(backwards)
            chosen = np.lexsort((firsts, counts))[: max(_MOST_READ // len(logs), 20)]
            chosen = chosen[np.argsort(-firsts[chosen])]
            for line, count in zip(log.hits(backwards[firsts[chosen]]), counts[chosen].tolist(), strict=True):
                message = log.header(line.row).message.strip()
                if event.fallback and (is_assignment(message) or message.startswith(b"#")) and not log.kind.daemon:
                    continue
                shape = _PARTICULARS.sub("", message[:300].decode(errors="replace"))
                group = groups.setdefault(shape, Group(event, line, 0))
                group.count += count
                if (failed, _moment(line)) > (group.failed, _moment(group.line)):
                    group.line = line
                    group.failed = failed
        yield from groups.values()

    def _matters(self, log: Log, event: Event) -> bool:
        """Not a script's source, nor what a workflow got over, nor what a job prints that ends well."""
        if event.fallback and not log.kind.daemon and _SCRIPT.search(log.source.name) and log.text(0).startswith("#!/"):
            return False
        if log.kind.id in SCRIPTS or (log.is_of_job and log.source.folder in self._finished):
            return False
        if log.is_job_output and event.fallback and log.source.folder in self._with_event_logs:
            return log.source.folder in self._with_failed_jobs
        return True

    def _left(self, event: Event, log: Log) -> Ints:
        """The event's lines, less those that a finding cites or another event excuses."""
        positions = shown_as(event.id, log)
        rows = log.index.event_rows[positions]
        kept = not_explained(self._explained, log, positions)
        for excuse in self._excuses:
            assert excuse.excuses
            if not len(rows) or not any(fnmatchcase(event.id, pattern) for pattern in excuse.excuses.events):
                continue
            if excuse.excuses.within is None:
                kept[_nearest(rows, log.index.event_rows[log.positions(excuse.id)])] = False
            elif log.times is not None and not _is_excerpt(log) and len(moments := self._times_of(excuse)):
                times = log.times[rows]
                kept &= abs(moments[_nearest(moments, times)] - times) > parse_duration(excuse.excuses.within) * 1000
        return positions[kept]

    def _times_of(self, event: Event) -> Ints:
        if event.id not in self._excusing_times:
            logs = [log for log in self._pool.events[event.id] if not log.kind.per_job]
            times = [log.times[log.index.event_rows[log.positions(event.id)]] for log in logs if log.times is not None]
            self._excusing_times[event.id] = np.sort(np.concatenate([np.empty(0, np.int64), *times]))
        return self._excusing_times[event.id]

    def _is_failure(self, event: Event, log: Log) -> bool:
        """A daemon's whole log always has some errors. In a few lines that the user chose, they are the point."""
        if event.severity == "fatal" or (event.has_mark("child-end") and log.kind.id == "master"):
            return True
        if log.kind.id == "joblog":
            return event.has_mark("job-step") and not self._has_ended_well(log)
        if log.is_job_output and log.source.folder in self._with_event_logs:
            return False
        if event.id == _WARNING:
            return False
        if log.kind.id == "tool":
            return event.id != _COMPLAINT or len(log) <= _LONGEST_EXCERPT
        return _is_excerpt(log) or (log in self._failed_dags and event.severity == "error")

    @cached_property
    def _with_event_logs(self) -> set[Folder]:
        return {log.source.folder for log in self._pool.logs if log.kind.id == "joblog"}

    @cached_property
    def _with_failed_jobs(self) -> set[Folder]:
        """Those in which more than a few jobs fail."""
        failures = self._records.fact("job-failure")
        many = failures.take(numbers_of(failures.column("share")) > _FEW_JOBS)
        return {self._pool.logs[number].source.folder for number in unique(many.logs).tolist()}

    def _has_ended_well(self, log: Log) -> bool:
        """Whether the last thing that an event log tells is that a job finished, after whatever trouble."""
        jobs = self._records.jobs
        last = entries(log).jobs[-1:]
        return list(jobs.states(last).values) == ["completed"]


def _moment(line: Hit) -> tuple[int, int]:
    return (line.time, line.row) if line.time else (0, 0)


def _is_excerpt(log: Log) -> bool:
    is_short = len(log) <= _LONGEST_EXCERPT and not log.marked("start", 1) and len(log.host.logs) < 4
    return is_short or bool(log.source.called and len(log) <= 4 * _LONGEST_EXCERPT)


def _last_status(log: Log) -> object:
    """None while the daemon runs."""
    stops, starts = log.marked("stop", 1), log.marked("start", 1)
    return stops[-1].fields.get("status") if stops and not (starts and starts[-1].row > stops[-1].row) else None


def _was_removed(log: Log) -> bool:
    return any(event in log.events for event in record_rules().workflows.lines["removed"])


def _has_errors(log: Log) -> bool:
    return any(log.matcher.forms[wording].event.severity in ("error", "fatal") for wording in log.wordings)


def _nearest(values: NDArray[np.integer], wanted: NDArray[np.integer]) -> Ints:
    """For each wanted number, the place of the closest of the sorted values."""
    after = np.minimum(values.searchsorted(wanted), len(values) - 1)
    before = np.maximum(after - 1, 0)
    return np.where(abs(values[before] - wanted) <= abs(values[after] - wanted), before, after)
