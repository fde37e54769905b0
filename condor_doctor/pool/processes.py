"""Works out the life of each daemon process from banners, exit lines, crashes and what its parent saw."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from condor_doctor.pool.model import Hit, Host, Log
from condor_doctor.ruleset.events import Mark
from condor_doctor.ruleset.files import FileKind

End = Literal["running", "stopped", "crashed", "vanished"]

_ALL = 1 << 31  # lines
_MARKS: tuple[Mark, ...] = ("start", "own-pid", "job-start", "crash", "stop")


@dataclass(eq=False)
class Process:
    first: Hit  # its banner, or the first line of a log that begins in the middle of its life
    last: Hit
    has_banner: bool
    end: End = "running"  # "vanished": the next one began, and nothing tells how this one ended
    pid: int | None = None
    job: str | None = None
    status: int | None = None
    ended_at: int | None = None
    next_start: int | None = None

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


def ends_of_children(logs: list[Log], kind: FileKind) -> list[Hit]:
    """A job's daemon is started by the lasting daemon of its role, and any other by one without a role."""
    parents = [log for log in _of_daemons(logs) if log.kind.role == (kind.role if kind.per_job else None)]
    return [hit for log in parents for hit in log.marked("child-end", _ALL)]


def processes_in(logs: list[Log], reports: list[Hit]) -> list[Process]:
    """For logs of one host. `reports` are the lines in which its daemons tell that a child has ended."""
    processes = [process for parts in families(_of_daemons(logs)) for process in _in_family(parts)]
    by_pid: dict[int | None, list[Process]] = {}
    for process in processes:
        by_pid.setdefault(process.pid, []).append(process)
    for report in reports if processes else ():
        begun = [p for p in by_pid.get(report.fields.get("child", -1), []) if p.start <= (report.time or 0)]
        if begun and begun[-1].end in ("running", "vanished"):
            process = begun[-1]
            process.status, process.ended_at = report.fields.get("status"), report.time
            orderly = process.status == 0 or (process.log.kind.per_job and 0 < (process.status or 0) < 128)
            process.end = "stopped" if orderly else "crashed"
    return sorted(processes, key=lambda process: process.start)


def _marks(parts: list[Log]) -> Iterator[tuple[Mark | None, Hit, Hit]]:
    """Each marked line with the line before it; None stands for the end of a file."""
    before = Hit(parts[0], 0)
    for log in parts:
        marked = [(hit.row, order, mark, hit) for order, mark in enumerate(_MARKS) for hit in log.marked(mark, _ALL)]
        for row, _, mark, hit in sorted(marked, key=lambda item: item[:2]):
            yield mark, hit, Hit(log, row - 2) if row >= 2 else before  # a banner begins with a line of stars
        before = Hit(log, len(log) - 1)
        yield None, before, before


def _in_family(parts: list[Log]) -> list[Process]:
    top = Hit(parts[0], 0)
    processes = [Process(top, top, has_banner=False, pid=parts[0].header(0).pid)]
    by_pid: dict[int, Process] = {}
    overlapping = parts[0].kind.id == "shadow"  # all shadows of a host write to one file
    for mark, hit, before in _marks(parts):
        current = processes[-1]
        assert hit.log is not None
        pid = hit.log.header(hit.row).pid
        if mark == "start":
            if len(processes) == 1 and not current.has_banner and hit.log is top.log and hit.row < 8:
                processes.pop()
            elif current.end == "running" and not overlapping:
                current.end, current.last = "vanished", before
            current.next_start = hit.time
            processes.append(Process(hit, hit, has_banner=True, pid=pid))
        elif mark == "own-pid":
            current.pid = hit.fields.get("number")
            by_pid[current.pid or 0] = current
        else:
            process = by_pid.get(pid or -1, current) if overlapping else current
            if mark == "job-start":
                process.job = hit.fields.get("job")
            elif process.end == "running":
                process.end = "crashed" if mark == "crash" else "stopped" if mark == "stop" else "running"
                process.last = hit
            if mark == "stop":
                process.status = hit.fields.get("status")
    if overlapping:
        for process in processes:
            if process.end == "running":
                process.last = top if not process.has_banner and len(processes) > 1 else hit
    return processes


def processes_of(host: Host, kind: str) -> list[Process]:
    """Worked out for one kind at a time, since shadows and starters are many, and few rules ask for them."""

    def find() -> list[Process]:
        logs = [log for log in host.logs if log.kind.id == kind]
        return processes_in(logs, ends_of_children(host.logs, logs[0].kind)) if logs else []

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
