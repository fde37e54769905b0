"""Jobs as tools list them at one moment: the tables of condor_q and condor_history."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from condor_doctor.logs.header import split_header
from condor_doctor.pool.model import Log, cached_per_log
from condor_doctor.records.columns import Coded, Column, assembled
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobids import clusters, job_number
from condor_doctor.records.jobsteps import Kind, Told
from condor_doctor.ruleset.loader import record_rules

_LARGEST_BATCH = 1_000_000
Row = dict[str, Any]


class Listings:
    """A row for each time that a job is listed."""

    def __init__(self, fields: Fields) -> None:
        self._fields, pool = fields, fields.pool
        found = [(log, _table_rows(log)) for log in pool.logs if log.kind.id == "tool" and not log.is_job_output]
        self._rows = [row for _, rows in found for row in rows]
        self._places = np.array([pool.log_numbers[log] << 32 | row["row"] for log, rows in found for row in rows], int)

    def column(self, name: str) -> Column:
        """`state`, `owner`, `node`, `reason`, `run_time`, `worker`, `schedd` and so on."""
        own = [place for place, row in enumerate(self._rows) if row.get(name) is not None]
        values = Coded.of(self._rows[place][name] for place in own)
        if name in ("worker", "schedd"):
            values = values.map(self._fields.directory.machine_at)
        return assembled(len(self._rows), [(np.array(own, int), values)])

    @cached_property
    def told(self) -> Told:
        count = len(self._rows)
        times = np.array([row["time"] for row in self._rows], np.int64)
        times += (times > 0) * self.column("schedd").coded().each(lambda host: host.offset if host else 0, np.int64)
        numbers = np.array([row["job"] for row in self._rows], float)
        ranks = np.full(count, len(record_rules().jobs.steps) + 1, np.int8)
        return Told(self._places, times, numbers, np.full(count, Kind.LISTED, np.int8), ranks)


@cached_per_log
def _table_rows(log: Log) -> list[Row]:
    tables = record_rules().jobs.tables
    found: list[tuple[int, re.Match[bytes]]] = []
    patterns = [re.compile(pattern.encode(), re.MULTILINE) for pattern in (tables.banner, *tables.rows)]
    for start, text in log.index.blocks():
        found += [(start + match.start(), match) for pattern in patterns for match in pattern.finditer(text)]
    found.sort(key=lambda pair: pair[0])
    rows: list[Row] = []
    banner: Row = {"time": 0}
    last = -1
    for row, (_, match) in zip(log.index.rows_at(np.array([at for at, _ in found], int)).tolist(), found, strict=True):
        values = {name: text.decode(errors="replace").strip() for name, text in match.groupdict().items() if text}
        if "schedd" in values:
            banner = {"schedd": values["schedd"], "time": max(split_header(match["at"] or b"").time, 0)}
        elif row != last:
            rows += ({**banner, **values, **job, "row": row} for job in _jobs_in(values) if clusters(job["job"]) > 0)
        last = row
    return rows


def _jobs_in(values: Row) -> Iterator[Row]:
    """A batch gives counts by state and the ends of a range, so a job's own state is known only if all have one."""
    states = record_rules().jobs.tables.states
    first = job_number(values["job"])
    if "total" not in values:
        by_column = "held" if "reason" in values else "running" if "worker" in values else "idle"
        state = states.get(values.get("letter", ""), by_column)
        days, hours, minutes, seconds = map(int, re.findall(r"\d+", values.get("run_time", "0+0:0:0")))
        run_time = ((days * 24 + hours) * 60 + minutes) * 60 + seconds if "run_time" in values else None
        yield {"job": first, "state": state, "run_time": run_time}
        return
    counts = {name: int(values[name]) for name in ("running", "idle", "held") if values.get(name, "_") != "_"}
    state = next(iter(counts)) if len(counts) == 1 else "unknown"
    if "last_job" in values:
        numbers = [first, job_number(values["last_job"])]
    else:
        last = job_number(f"{values['job'].partition('.')[0]}.{values['last']}") if "last" in values else first
        is_unbroken = sum(counts.values()) == last - first + 1 <= _LARGEST_BATCH
        numbers = np.arange(first, last + 1).tolist() if is_unbroken else [first, last]
    yield from ({"job": number, "state": state} for number in dict.fromkeys(numbers))
