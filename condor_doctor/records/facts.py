"""The records that are few: settings, hosts, files, processes, silences, clocks and mistakes in the configuration."""

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import Any

import numpy as np

from condor_doctor.config import Origin
from condor_doctor.config.submit import problems_in, read_submit
from condor_doctor.pool.model import Hit, Host
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import processes_of, read_ahead

_SHORTEST_SILENCE = 30_000


def setting_line(host: Host, origin: Origin | None, fields: dict[str, Any]) -> Hit:
    """A match that cites a line of the host's configuration, where there is such a line."""
    log = host.config_logs[origin.file][0] if origin and origin.file in host.config_logs else None
    if log is None or origin is None or not len(log):
        return Hit(None, fields=fields, host=host)
    hit = Hit(log, min(max(origin.line, 1), len(log)) - 1, fields=fields)
    hit.time = None
    return hit


def settings(pool: Pool, patterns: list[str]) -> Iterator[Hit]:
    """Each host's effective value. A pattern with `*` covers the settings that its files make."""
    for host in pool.hosts:
        if (configuration := host.configuration) is None:
            continue
        for pattern in patterns:
            if "*" in pattern:
                found = [s for s in configuration.settings() if fnmatchcase(s.name.upper(), pattern.upper())]
            else:
                found = [setting] if (setting := configuration.lookup(pattern)) else []
            for setting in found:
                if setting.origin or configuration.complete:
                    explicit = setting.origin is not None and setting.template is None
                    fields = {"name": setting.name, "value": setting.value, "raw": setting.raw, "explicit": explicit}
                    yield setting_line(host, setting.origin, fields)


def _hosts(pool: Pool) -> Iterator[Hit]:
    return (Hit(None, host=host) for host in pool.hosts)


def _logs(pool: Pool) -> Iterator[Hit]:
    for log in pool.logs:
        span = None if log.times is None else int(log.times[-1] - log.times[0]) / 1000
        fields = {"lines": len(log), "span": span, "cut": log.source.cut, "daemon": log.kind.id}
        yield Hit(log if len(log) else None, len(log) - 1, fields=fields, host=log.host)


def processes(pool: Pool, kind: str) -> Iterator[Hit]:
    found = [process for host in pool.hosts for process in processes_of(host, kind)]
    read_ahead(found)
    for process in found:
        fields = {
            "end": process.end,
            "status": process.status,
            "pid": process.pid,
            "job": process.job,
            "lifetime": (process.until - process.start) / 1000 if process.has_banner else None,
            "next_start": process.next_start and (process.next_start - process.until) / 1000,
        }
        yield Hit(process.last.log, process.last.row, fields=fields)


def _silences(pool: Pool) -> Iterator[Hit]:
    """The gaps between two lines of a daemon's log, each at the line before it."""
    for log in pool.logs:
        if log.kind.daemon and log.times is not None:
            gaps = np.diff(log.times)
            for row in np.flatnonzero(gaps >= _SHORTEST_SILENCE).tolist():
                yield Hit(log, row, fields={"length": int(gaps[row]) / 1000})


def _clocks(pool: Pool) -> Iterator[Hit]:
    """Each clock that is off by more than a time zone, at a line that shows it."""
    for host, clock in pool.clocks.items():
        if clock.skew and not (clock.corrected and clock.offset == 0):
            (log, row), other = clock.lines[0], str(clock.against)
            yield Hit(log, row, fields={"skew": abs(clock.skew) / 1000, "other": other}, host=host)


def _config_problems(pool: Pool) -> Iterator[Hit]:
    for host in pool.hosts:
        if host.configuration:
            for problem in host.configuration.problems:
                fields = {name: getattr(problem, name) or None for name in ("kind", "name", "detail", "suggestion")}
                yield setting_line(host, problem.origin, fields | {"problem": problem})


def _submit_settings(pool: Pool) -> Iterator[Hit]:
    for log in pool.logs:
        if log.kind.id == "submit":
            for row in range(len(log)):
                if found := re.match(r"\s*([+\w.]+)\s*=(.*)", log.text(row)):
                    yield Hit(log, row, fields={"name": found[1], "value": found[2].strip()})


def _submit_problems(pool: Pool) -> Iterator[Hit]:
    for log in pool.logs:
        if log.kind.id == "submit" and len(log):
            file = read_submit("".join(log.text(row) + "\n" for row in range(len(log))).encode())
            for problem in problems_in(file, log.source.name):
                fields = {name: getattr(problem, name) or None for name in ("kind", "name", "detail", "suggestion")}
                yield Hit(log, problem.origin.line - 1, fields=fields | {"problem": problem})


FACTS: dict[str, Callable[[Pool], Iterator[Hit]]] = {
    "host": _hosts,
    "log": _logs,
    "silence": _silences,
    "clock": _clocks,
    "config-problem": _config_problems,
    "submit-problem": _submit_problems,
    "submit-setting": _submit_settings,
}
