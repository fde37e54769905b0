"""Works out the life of each daemon process from banners, exit lines, crashes and what its parent saw."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, compress, repeat
from typing import Literal

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Hit, Host, Log
from condor_doctor.ruleset.events import Mark
from condor_doctor.ruleset.files import FileKind

End = Literal["running", "stopped", "crashed", "vanished"]

_ONLY_DIGITS = bytes(byte if byte in b"0123456789" else 32 for byte in range(256))
_MARKS: tuple[Mark, ...] = ("start", "own-pid", "job-start", "crash", "stop")


_Marked = tuple[Log, int, int]  # a row and the position of its event: cheaper than a Hit, and most are never read


@dataclass(eq=False, slots=True)
class Process:
    """Its pid, job and status are read only when they are asked for, since a busy machine has very many."""

    first: Hit  # its banner, or the first line of a log that begins in the middle of its life
    last: Hit
    has_banner: bool
    end: End = "running"  # "vanished": the next one began, and nothing tells how this one ended
    ended_at: int | None = None
    next_start: int | None = None
    pid_line: _Marked | None = None
    job_line: _Marked | None = None
    status_line: Hit | None = None

    @property
    def pid(self) -> int | None:
        return _hit(self.pid_line).fields.get("number") if self.pid_line else self.log.header(self.first.row).pid

    @property
    def job(self) -> str | None:
        return _hit(self.job_line).fields.get("job") if self.job_line else None

    @property
    def status(self) -> int | None:
        return self.status_line.fields.get("status") if self.status_line else None

    @property
    def log(self) -> Log:
        assert self.first.log is not None
        return self.first.log

    @property
    def start(self) -> int:
        return self.first.time or 0

    @property
    def until(self) -> int:
        """The last moment at which it is known to have lived."""
        return max(self.ended_at or self.last.time or 0, self.start)


def _hit(line: _Marked) -> Hit:
    log, _, position = line
    return log.hit(position)


def _pid_place(process: Process) -> tuple[Log, int]:
    return process.pid_line[:2] if process.pid_line else (process.log, process.first.row)


def families(logs: Iterable[Log]) -> list[list[Log]]:
    """The files of each log, oldest first: a rotated file and its successor read as one."""
    grouped: dict[tuple[str, str, str], list[Log]] = {}
    for log in logs:
        grouped.setdefault((log.host.name, log.kind.id, log.family.lower()), []).append(log)

    def age(log: Log) -> tuple[int, int, bool, float, int]:
        first, last = (0, 0) if log.times is None else (int(log.times[0]), int(log.times[-1]))
        source = log.source
        return first, last, log.family == source.name and not source.gap_after, source.modified or 0, source.id

    return [sorted(parts, key=age) for parts in grouped.values()]


def _of_daemons(logs: list[Log]) -> list[Log]:
    return [log for log in logs if log.kind.daemon and log.times is not None]


def read_ahead(processes: Iterable[Process]) -> None:
    """Before asking many for their pid, job or status."""
    rows: dict[Log, list[int]] = {}
    for process in processes:
        places = [_pid_place(process)]
        if process.job_line:
            places.append(process.job_line[:2])
        if (line := process.status_line) and line.log is not None:
            places.append((line.log, line.row))
        for log, row in places:
            rows.setdefault(log, []).append(row)
    for log, wanted in rows.items():
        log.load(wanted)


def _positions(log: Log, mark: Mark) -> Ints:
    found = [log.positions(name) for name in log.matcher.events_with(mark) if name in log.events]
    return np.sort(np.concatenate([np.empty(0, np.int64), *found]))


def _may_name(log: Log, rows: list[int], pids: set[bytes]) -> list[bool]:
    """Whether each line has one of these numbers in it, which is much quicker to see than its fields."""
    return [not pids.isdisjoint(line.translate(_ONLY_DIGITS).split()) for line in log.index.read(rows)]


def _ends_of_children(logs: list[Log], kind: FileKind, pids: set[bytes]) -> Iterator[Hit]:
    """A job's daemon is started by the lasting daemon of its role, and any other by one without a role."""
    for log in _of_daemons(logs):
        if log.kind.role == (kind.role if kind.per_job else None) and len(positions := _positions(log, "child-end")):
            yield from log.hits(positions[_may_name(log, log.index.event_rows[positions].tolist(), pids)])


def _by_pid(processes: list[Process], pids: set[bytes]) -> dict[int | None, list[Process]]:
    """At least those with these pids, in the order of their starts."""
    by_log: dict[Log, list[tuple[Process, int]]] = {}
    for process in processes:
        log, row = _pid_place(process)
        by_log.setdefault(log, []).append((process, row))
    named: set[Process] = set()
    for log, own in by_log.items():
        named.update(compress((process for process, _ in own), _may_name(log, [row for _, row in own], pids)))
    found: dict[int | None, list[Process]] = {}
    for process in filter(named.__contains__, processes):
        found.setdefault(process.pid, []).append(process)
    return found


def _ask_parents(processes: list[Process], logs: list[Log]) -> None:
    """How those ended whose own logs do not say."""
    unclear = [process for process in processes if process.end in ("running", "vanished")]
    read_ahead(unclear)
    pids = {b"%d" % pid for process in unclear if (pid := process.pid) is not None}
    reports = list(_ends_of_children(logs, unclear[0].log.kind, pids)) if pids else []
    by_pid = _by_pid(processes, pids) if reports else {}
    for report in reports:
        begun = [p for p in by_pid.get(report.fields.get("child", -1), []) if p.start <= (report.time or 0)]
        if begun and begun[-1].end in ("running", "vanished"):
            process = begun[-1]
            process.status_line = report
            process.ended_at = report.time
            orderly = process.status == 0 or (process.log.kind.per_job and 0 < (process.status or 0) < 128)
            process.end = "stopped" if orderly else "crashed"


def _marks(log: Log) -> Iterator[tuple[Mark | None, _Marked]]:
    """Each marked line in order. None stands for the end of the file."""
    found = [_positions(log, mark) for mark in _MARKS]
    positions = np.concatenate(found)
    rows = log.index.event_rows[positions]
    marks = np.repeat(np.arange(len(found)), list(map(len, found)))
    if log.kind.id == "shadow":
        log.load(rows.tolist())
    marks, rows, positions = np.array([marks, rows, positions])[:, np.lexsort((marks, rows))].tolist()
    lines = zip(repeat(log), rows, positions)
    return chain(zip(map(_MARKS.__getitem__, marks), lines, strict=True), [(None, (log, len(log) - 1, -1))])


def _in_family(parts: list[Log]) -> list[Process]:
    top = end_of_file = Hit(parts[0], 0)
    processes = [current := Process(top, top, has_banner=False)]
    by_pid: dict[int, Process] = {}
    overlapping = parts[0].kind.id == "shadow"  # all shadows of a host write to one file
    for mark, line in chain.from_iterable(map(_marks, parts)):
        log, row, position = line
        if mark == "start":
            if len(processes) == 1 and not current.has_banner and log is top.log and row < 8:
                processes.pop()
            elif current.end == "running" and not overlapping:
                current.end = "vanished"
                current.last = Hit(log, row - 2) if row >= 2 else end_of_file  # a banner begins with stars
            hit = log.hit(position)
            current.next_start = hit.time
            processes.append(current := Process(hit, hit, has_banner=True))
        elif mark == "own-pid":
            current.pid_line = line
            if overlapping:
                by_pid[current.pid or 0] = current
        else:
            process = by_pid.get(log.header(row).pid or -1, current) if overlapping else current
            if mark == "job-start":
                process.job_line = line
                continue
            hit = log.hit(position) if mark else Hit(log, row)
            if process.end == "running":
                process.end = "crashed" if mark == "crash" else "stopped" if mark == "stop" else "running"
                process.last = hit
            if mark == "stop":
                process.status_line = hit
            elif mark is None:
                end_of_file = hit
    if overlapping:
        for process in processes:
            if process.end == "running":
                process.last = top if not process.has_banner and len(processes) > 1 else end_of_file
    return processes


def processes_of(host: Host, kind: str) -> list[Process]:
    """Worked out for one kind at a time, since shadows and starters are many, and few rules ask for them."""

    def find() -> list[Process]:
        logs = _of_daemons([log for log in host.logs if log.kind.id == kind])
        processes = sorted((one for parts in families(logs) for one in _in_family(parts)), key=lambda one: one.start)
        _ask_parents(processes, host.logs)
        return processes

    return host.cached(("processes", kind), find)


def process_at(log: Log, row: int) -> Process | None:
    """The process that wrote a line, if it began in the same file."""

    def find() -> list[Process]:
        own = (process for process in processes_of(log.host, log.kind.id) if process.log is log)
        return sorted(own, key=lambda process: process.first.row)

    processes = log.host.cached(("processes", log), find)
    begun = processes[: bisect_right(processes, row, key=lambda process: process.first.row)]
    pid = log.header(row).pid if log.kind.id == "shadow" else None
    return next((process for process in reversed(begun) if pid in (None, process.pid)), None)
