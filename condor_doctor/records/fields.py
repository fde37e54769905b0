"""Works out the fields that rules test and quote, such as `peer.host.config.ALLOW_WRITE`, for many rows at once."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from condor_doctor.intake.sections import typed_command
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.clock import Clock
from condor_doctor.logs.header import FIRST_REAL_TIME, split_header
from condor_doctor.pool.addresses import parse_address
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import processes_of
from condor_doctor.records.ads import ad_jobs, ad_kinds
from condor_doctor.records.columns import (
    Coded,
    Column,
    Floats,
    Index,
    Numbers,
    assembled,
    combined,
    first_known,
    groups,
    numbers_of,
)
from condor_doctor.records.directory import Directory
from condor_doctor.records.jobids import Stretches, clusters, event_log_jobs, job_number, job_text, output_jobs
from condor_doctor.records.tables import HEADER_JOB, HEADER_PID, NONE, Lines, Table
from condor_doctor.records.values import (
    OF_HOST,
    OF_IP,
    OF_MACHINE,
    OF_TEXT,
    PORTLESS,
    folder_of,
    is_own,
    number_in,
    setting_value,
    similar_name,
)
from condor_doctor.ruleset.events import Mark
from condor_doctor.ruleset.loader import record_rules

_STILL_LOGGING = 30_000  # milliseconds before a line within which another host's last line still shows it alive
_WORTH_ALL = 3  # a field that a third of a table's rows are asked for is worked out for all, and kept
_PROMPTS_WITHIN = 2000  # lines of a listing of ads
WRITER = "(writer)"  # the derived field for the job that wrote an error file
_BARE_PROMPT = re.compile(rb"(?:[$#]|:\\.{0,200}>)\s*$")
_MARKS = re.compile(r"^(?:[\s|>]|From submit:|ERROR:)*")
_LINE_BY_LINE = ("text", "record", "section", "below", "silent_for")


class Fields:
    """Keeps the tables of one pool, and what has been read from them."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.directory = Directory(pool)
        self.derived: dict[str, Callable[[Table, Index], Column]] = {}  # fields that records add to every line
        self._lines: dict[str, Lines] = {}
        self._marks: dict[tuple[Mark, str], dict[int, Stretches]] = {}
        self._logs: list[Log | None] = [*pool.logs, None]  # so that NONE finds None
        self._hosts: list[Host | None] = [*pool.hosts, None]

    def lines(self, event: str) -> Lines:
        if event not in self._lines:
            self._lines[event] = Lines(event, self.pool)
        return self._lines[event]

    def column(self, table: Table, at: Index, path: str) -> Column:
        if path not in table.columns:
            if len(at) * _WORTH_ALL < len(table) or path.partition(".")[0] in _LINE_BY_LINE:
                return self._work_out(table, at, path)
            table.columns[path] = self._work_out(table, table.every_row, path)
        return table.columns[path] if at is table.every_row else table.columns[path].take(at)

    def logs_of(self, table: Table, at: Index) -> Coded:
        return Coded(table.logs[at] % len(self._logs), self._logs)

    def hosts_of(self, table: Table, at: Index) -> Coded:
        """Those without a name too."""
        return Coded(table.hosts[at] % len(self._hosts), self._hosts)

    def follow(self, values: Column, names: list[str], table: Table, at: Index) -> Column:
        """Go on from a value along the rest of a path."""
        while names:
            coded = values.coded()
            if any(isinstance(value, Host) for value in coded.values):
                steps = 2 if names[0] in ("config", "state") else 1
                values = self._of_host(coded, names[:steps], table.times[at])
            else:
                steps = 1
                values = self._of_value(coded.as_text(), names[0], table, at)
            names = names[steps:]
        return values

    def _work_out(self, table: Table, at: Index, path: str) -> Column:
        name, *rest = path.split(".")
        has = table.has(name, at)
        parts = []
        if has.any():
            own = at if has.all() else at[has]
            if not rest:
                values = table.field(name, own)
            elif rest[0] in OF_MACHINE:  # a flood has many ports, but few machines
                values = self.follow(self.column(table, own, f"{name}.{PORTLESS}"), rest, table, own)
            else:
                values = self.follow(self.column(table, own, name), rest, table, own)
            if has.all():
                return values
            parts.append((np.flatnonzero(has), values))
        if not parts:
            return self._of_line(table, at, name, rest)
        return assembled(len(at), [*parts, (np.flatnonzero(~has), self._of_line(table, at[~has], name, rest))])

    def _of_line(self, table: Table, at: Index, name: str, rest: list[str]) -> Column:
        hosts = self.hosts_of(table, at)
        if name == "host":
            return self.follow(hosts, rest, table, at) if rest else hosts.map(_if_known)
        if name == "config" and rest:
            subsystems = self.logs_of(table, at).map(lambda log: log.kind.subsystem)
            values = combined([hosts, subsystems]).map(
                lambda pair: pair[0] and setting_value(pair[0], rest[0], pair[1])
            )
            return self.follow(values, rest[1:], table, at)
        if name == "name" and rest == ["machine"]:  # only a name in the message itself
            return Coded.same(None, len(at))
        if name in OF_HOST or name == "state":
            return self.follow(hosts, [name, *rest], table, at)
        return self.follow(self.column(table, at, name) if rest else self._plain(table, at, name), rest, table, at)

    def _plain(self, table: Table, at: Index, name: str) -> Column:
        logs = self.logs_of(table, at)
        times = table.times[at]
        match name:
            case "daemon":
                return logs.map(lambda log: log.kind.id)
            case "file":
                return logs.map(lambda log: log.source.file)
            case "event":
                return Coded.same(table.event and table.event.id, len(at))
            case "time":
                return Numbers(np.where(times > 0, times / 1000, np.nan))
            case "remaining":
                ends = numbers_of(self.hosts_of(table, at).map(lambda host: host.last_time))
                return Numbers(np.where(times > 0, (ends - times) / 1000, np.nan))
            case "age":
                starts = self._of_process(table, at, "start", "time")
                return Numbers(np.where(times > 0, times / 1000 - starts, np.nan))
            case "pid":
                pids = self._in_header(table, at, HEADER_PID)
                if (rest := np.isnan(pids)).any():
                    pids[rest] = self._of_process(table, at[rest], "own-pid", "number")
                return Numbers(pids, int)
            case "job":
                return Numbers(self._jobs(table, at), job_text)
            case "cluster":
                return Numbers(clusters(numbers_of(self.column(table, at, "job"))), int)
            case "callee":
                return self.column(table, at, "peer.machine")
            case "side":
                return self._sides(table, at)
            case "affected":
                return self._affected(table, at)
            case "tool":
                return assembled(len(at), [(own, _tools(log, rows)) for log, own, rows in self._by_log(table, at)])
            case "ad":
                return assembled(len(at), [(own, ad_kinds(log, rows)) for log, own, rows in self._by_log(table, at)])
            case "silent_for":
                quoted = combined([self.column(table, at, "local"), self.column(table, at, "epoch")])
                return self._line_by_line(table, at, lambda log, row, place: _silent_for(log, row, *quoted[place]))
            case "text" | "record" | "section" | "below":
                read = {"text": Log.text, "record": _record, "section": _section, "below": _below}[name]
                return self._line_by_line(table, at, lambda log, row, _: read(log, row) if len(log) else "")
        return self.derived[name](table, at) if name in self.derived else Coded.same(None, len(at))

    def _by_log(self, table: Table, at: Index) -> list[tuple[Log, Index, Index]]:
        """Each log, with the places in `at` that are its lines, and their rows."""
        found = [(number, own) for number, own in groups(table.logs[at]) if number != NONE]
        return [(self.pool.logs[number], own, table.rows[at[own]]) for number, own in found]

    def _line_by_line(self, table: Table, at: Index, read: Callable[[Log, int, int], Any]) -> Column:
        parts = []
        for log, own, rows in self._by_log(table, at):
            log.load(rows.tolist() if len(log) else [])
            parts.append((own, Coded.of(read(log, *pair) for pair in zip(rows.tolist(), own.tolist(), strict=True))))
        return assembled(len(at), parts)

    def _sides(self, table: Table, at: Index) -> Column:
        """The role of the daemon that the line is about: one that it names as its child, else its writer."""
        roles = {kind.subsystem: kind.role for kind in self.pool.rules.files.kinds}
        named = self.column(table, at, "subsystem").coded().map(roles.get)
        return first_known([named, self.logs_of(table, at).map(lambda log: log.kind.role if log.kind.daemon else None)])

    def _affected(self, table: Table, at: Index) -> Column:
        """The daemon that the line is about: the one that it names, else its writer, unless it is about a child."""
        named = self.column(table, at, "subsystem").coded().map(lambda name: str(name).lower().replace("_", " "))
        writers = self.logs_of(table, at).map(lambda log: log.kind.title.lower() if log.kind.daemon else None)
        own = np.flatnonzero(~table.has("child", at) & ~table.has("program", at))
        return first_known([named, assembled(len(at), [(own, writers.take(own))])])

    def _in_header(self, table: Table, at: Index, name: str) -> Floats:
        if isinstance(table, Lines):
            return numbers_of(table.field(name, at)).copy()

        def read(log: Log, row: int, _: int) -> float | None:
            header = log.header(row) if len(log) else None
            return header and (header.pid if name == HEADER_PID else job_number(header.job))

        return numbers_of(self._line_by_line(table, at, read))

    def _jobs(self, table: Table, at: Index) -> Floats:
        jobs = np.full(len(at), np.nan)
        for log, own, rows in self._by_log(table, at):
            if log.kind.id == "joblog":
                jobs[own] = event_log_jobs(log).at(rows)
            elif log.source.nature == "ads":
                jobs[own] = ad_jobs(log).at(rows)
            elif log.is_job_output:
                jobs[own] = numbers_of(self.derived[WRITER](table, at[own]))
            elif log.kind.id == "tool":
                jobs[own] = np.fmin(output_jobs(log).at(rows), event_log_jobs(log).at(rows))
                jobs[own] = np.where(np.isnan(in_ads := ad_jobs(log).at(rows)), jobs[own], in_ads)
            elif log.kind.id == "starter":
                jobs[own] = self._of_process(table, at[own], "job-start", "job")
                if len(early := own[np.isnan(jobs[own])]):  # the starter names its job only once it has the files
                    jobs[early] = self._on_slot(log).at(table.times[at[early]])
            elif log.kind.id in ("shadow", "log"):
                jobs[own] = self._in_header(table, at[own], HEADER_JOB)
                if log.index.stamped < len(log):
                    for place in np.flatnonzero(np.isnan(jobs[own])).tolist():
                        row = rows.item(place)
                        jobs[own[place]] = job_number(None if log.header(row).time else _first_of(log, row).job)
        return jobs

    def _on_slot(self, log: Log) -> Stretches:
        """By time: the jobs that the startd gave to the slot of this starter's log."""
        slot = log.name.after.strip(".").lower()
        return self._slots.get((log.host, slot), Stretches.of({}))

    @cached_property
    def _slots(self) -> dict[tuple[Host, str], Stretches]:
        table = self.lines(record_rules().jobs.given_to_slot)
        if not len(table):
            return {}
        slots = combined([self.hosts_of(table, np.arange(len(table))), table.whole("slot")])
        jobs = numbers_of(table.whole("job"))
        in_order = ((code, own[np.argsort(table.times[own], kind="stable")]) for code, own in groups(slots.codes))
        return {slots.values[code]: Stretches(table.times[own], jobs[own]) for code, own in in_order}

    def _of_process(self, table: Table, at: Index, mark: Mark, field: str) -> Floats:
        """What a marked line says of the process that wrote these lines, if that line is in the same file."""
        numbers = np.full(len(at), np.nan)
        for log, own, rows in self._by_log(table, at):
            if log.kind.daemon and (stretches := self._stretches(mark, field, log)):
                numbers[own] = stretches.at(rows)
        return numbers

    def _stretches(self, mark: Mark, field: str, log: Log) -> Stretches | None:
        """Worked out for all logs of a kind together, since a pool has thousands of starters' logs."""
        if (mark, log.kind.id) not in self._marks:
            starts = self._marked("start", "time", log.kind.id)
            marked = self._marked(mark, field, log.kind.id)
            found = self._marks[mark, log.kind.id] = {}
            for number, (rows, numbers) in marked.items():
                begins = np.concatenate([[0], starts[number].rows if number in starts else []]).astype(np.int64)
                of_process = np.full(len(begins), np.nan)
                of_process[begins.searchsorted(rows, "right") - 1] = numbers
                found[number] = Stretches(begins, of_process)
        return self._marks[mark, log.kind.id].get(self.pool.log_numbers[log])

    def _marked(self, mark: Mark, field: str, kind: str) -> dict[int, Stretches]:
        parts: dict[int, list[tuple[Index, Floats]]] = {}
        for table in map(self.lines, self.pool.present(self.pool.matcher.events_with(mark))):
            at = np.flatnonzero(self._kinds[table.logs] == kind)
            numbers = numbers_of(self._work_out(table, at, field)) if len(at) else np.empty(0)
            for number, own in groups(table.logs[at]):
                parts.setdefault(number, []).append((table.rows[at[own]], numbers[own]))
        found = {}
        for number, pairs in parts.items():
            rows, numbers = (np.concatenate(column) for column in zip(*pairs, strict=True))
            order = np.argsort(rows, kind="stable")
            found[number] = Stretches(rows[order], numbers[order])
        return found

    @cached_property
    def _kinds(self) -> Any:
        return np.array([log.kind.id for log in self.pool.logs])

    def _of_host(self, hosts: Coded, names: list[str], times: Ints) -> Column:
        match names:
            case ["config", setting]:
                return hosts.map(lambda host: setting_value(host, setting))
            case ["state", daemon]:
                known = [(rows, hosts.values[code]) for code, rows in groups(hosts.codes) if hosts.values[code]]
                return assembled(len(hosts), [(rows, _states(host, daemon, times[rows])) for rows, host in known])
            case ["host" | "machine"]:
                return hosts
        return hosts.map(OF_HOST.get(names[0], lambda _: None))

    def _of_value(self, texts: Coded, name: str, table: Table, at: Index) -> Column:
        pool = self.pool
        if name in OF_IP:
            return texts.map(lambda text: parse_address(text).ip).map(OF_IP[name])
        match name:
            case "host":
                return texts.map(pool.host_at)
            case "machine":
                return texts.map(self.directory.machine_at)
            case "similar":
                return texts.map(lambda text: similar_name(text, pool))
            case "own" | "folder":
                read = is_own if name == "own" else folder_of
                pairs = combined([texts, self.hosts_of(table, at)])
                return pairs.map(lambda pair: None if pair[0] is None else read(pair[0], pair[1], pool))
            case "ago":
                since = numbers_of(self._plain(table, at, "time")) - numbers_of(texts.map(number_in))
                return Numbers((since + 900) % 1800 - 900)
        return texts.map(OF_TEXT.get(name, lambda _: None))


def _if_known(host: Host) -> Host | None:
    return host if host.known else None


def _first_of(log: Log, row: int) -> Any:
    """The header of the message that the row is part of."""
    return log.header(log.record(row).start)


def _states(host: Host, daemon: str, times: Ints) -> Coded:
    """What a daemon was doing at each moment."""
    if not (processes := processes_of(host, daemon)):
        return Coded.same(None, len(times))
    values = [None, "not-started" if processes[0].has_banner else None, "running", "silent"]
    latest = np.searchsorted([process.start for process in processes], times, "right") - 1
    ends = np.array([np.inf if process.end == "running" else process.until for process in processes])
    codes = np.where((host.last_time or 0) >= times - _STILL_LOGGING, 2, 3)
    codes = np.where(ends[latest] <= times, len(values) + latest, codes)
    codes = np.where(times == 0, 0, np.where(latest < 0, 1, codes))
    return Coded.of([*values, *(process.end for process in processes)]).take(codes)


def _silent_for(log: Log, row: int, local: Any, epoch: Any) -> float | None:
    """The line's time less the local time that it quotes. Both come from one clock, so skew cancels."""
    written = int(log.index.raw_times[row])
    quoted = split_header(str(local or "").encode()).time
    if written < 0 and epoch is not None:
        return float(-written / 1000 - epoch)
    if quoted < FIRST_REAL_TIME or written <= 0:
        return None
    resolved = Clock(quoted).resolve(log.index.raw_times[row : row + 1])
    return None if resolved is None else (int(resolved[0]) - quoted) / 1000


@cached_per_log
def _commands(log: Log) -> dict[int, str]:
    searched = {"text": len(log), "ads": min(len(log), _PROMPTS_WITHIN)}.get(log.source.nature, 0)
    lines = log.index.read(range(searched))
    return {row: command for row, line in enumerate(lines) if (command := typed_command(line))}


def _tools(log: Log, rows: Index) -> Coded:
    """The command whose output each line is part of."""
    commands = _commands(log)
    return Coded(np.searchsorted(list(commands), rows, "right"), [None, *commands.values()])


def _record(log: Log, row: int) -> str:
    return "\n".join(map(log.text, log.record(row)))


def _below(log: Log, row: int) -> str | None:
    """The next message, less the words that only mark it as an error. A prompt is no message."""
    for later in range(row + 1, min(row + 3, len(log))):
        line = log.text(later).encode()
        if typed_command(line) or _BARE_PROMPT.search(line):
            return None
        if text := _MARKS.sub("", log.header(later).message.decode(errors="replace")).strip():
            return text
    return None


def _section(log: Log, row: int) -> str:
    """The line, and those above it back to the first that is not indented, as in a list of adapters."""
    lines: list[str] = []
    for above in range(row, max(row - 40, -1), -1):
        lines.insert(0, log.text(above))
        if lines[0][:1].strip():
            break
    return "\n".join(lines)
