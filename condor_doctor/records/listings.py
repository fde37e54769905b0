"""Jobs as tools list them at one moment: the tables of condor_q and condor_history, and job ads."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import split_header
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.records.ads import Ads, AdTable
from condor_doctor.records.columns import Coded, Column, Index, Numbers, assembled, first_known, numbers_of
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobids import clusters, job_number
from condor_doctor.records.jobsteps import Kind, Told
from condor_doctor.ruleset.loader import record_rules

_MOST_CITED = _MOST_WORKED_OUT = 2000  # ads
_LARGEST_BATCH = 1_000_000
Row = dict[str, Any]


class Listings:
    """A row for each time that a job is listed."""

    def __init__(self, fields: Fields, ads: Ads) -> None:
        self._fields = fields
        self._all_ads = ads
        pool = fields.pool
        logs = [log for log in pool.logs if log.kind.id == "tool" and log.source.nature != "ads"]
        found = [(log, _table_rows(log)) for log in logs if not log.is_job_output]
        self._rows = [row for _, rows in found for row in rows]
        self._places = np.array([pool.log_numbers[log] << 32 | row["row"] for log, rows in found for row in rows], int)
        self._ads = _of_schedds(ads.every("job")) if ads else None
        self._columns: dict[str, Column] = {}

    def column(self, name: str) -> Column:
        """`schedd`, or one of the attributes in records.yaml."""
        if name not in self._columns:
            own = [place for place, row in enumerate(self._rows) if row.get(name) is not None]
            values = Coded.of(self._rows[place][name] for place in own)
            if name in ("worker", "schedd"):
                values = values.map(self._fields.directory.machine_at)
            parts: list[tuple[Index, Column]] = [(np.array(own, int), values)] if own else []
            if self._ads:
                parts.append((len(self._rows) + np.arange(len(self._ads)), self._of_ads(self._ads, name)))
            self._columns[name] = assembled(len(self._rows) + len(self._ads or ()), parts)
        return self._columns[name]

    def _of_ads(self, ads: AdTable, name: str) -> Column:
        rules = record_rules().jobs.ads
        if name == "schedd":
            return ads.schedds.map(self._machine)
        values = first_known(_values(ads, attribute) for attribute in rules.attributes[name]).coded()
        match name:
            case "state":
                return values.map(rules.states.get)
            case "worker":
                return values.map(self._machine)
            case "submitted" | "changed":
                return Numbers(np.where(numbers_of(values) > 0, self._all_ads.times(numbers_of(values)), np.nan))
            case "memory_used":
                return Numbers(np.ceil(numbers_of(values) / 1024))
            case "manager":
                return values.map(lambda program: re.search(rules.manager, str(program)) is not None)
            case "exit_code" | "signal":  # the ad keeps those of an earlier run
                by_signal = numbers_of(self._of_ads(ads, "by_signal")) > 0
                ended = self._of_ads(ads, "state").coded().each(lambda state: state == "ended", bool)
                return Numbers(np.where(ended & (by_signal == (name == "signal")), numbers_of(values), np.nan), int)
        return values

    def _machine(self, name: object) -> Host | None:
        return self._fields.directory.machine_at(f"@{str(name).rpartition('@')[2]}")

    def lines(self, rows: Index, name: str) -> Ints:
        """The places of these listings. In an ad, that is the line of the attribute, for as many as can be shown."""
        places = self.told.places[rows]
        if self._ads:
            for at in np.flatnonzero(rows >= len(self._rows))[:_MOST_CITED].tolist():
                row = self._ads.line(rows.item(at) - len(self._rows), record_rules().jobs.ads.attributes[name][0])
                places[at] = places[at] >> 32 << 32 | row
        return places

    @cached_property
    def told(self) -> Told:
        places = self._places
        times = np.array([row["time"] for row in self._rows], np.int64)
        schedds = self.column("schedd").coded().take(np.arange(len(times)))
        times += (times > 0) * schedds.each(lambda host: host.offset if host else 0, np.int64)
        numbers = np.array([row["job"] for row in self._rows], float)
        if ads := self._ads:
            places = np.concatenate([places, ads.logs(self._fields.pool).astype(np.int64) << 32 | ads.lines])
            times = np.concatenate([times, self._all_ads.times(ads.moments)])
            numbers = np.concatenate([numbers, ads.jobs])
        ranks = np.full(len(places), len(record_rules().jobs.steps) + 1, np.int8)
        return Told(places, times, numbers, np.full(len(places), Kind.LISTED, np.int8), ranks)


def _of_schedds(ads: AdTable) -> AdTable:
    """An execute machine keeps a history too, but its ads tell only how one run ended."""
    is_copy = Coded(ads.which, ads.sources).each(lambda log: record_rules().jobs.ads.of_runs in log.source.name, bool)
    return ads.take(~is_copy & (clusters(ads.jobs) > 0))


def _values(ads: AdTable, attribute: str) -> Coded:
    """A request is often an expression, which takes the whole ad to work out. In a long history it stays unknown."""
    texts = ads.texts(attribute)
    plain = texts.each(lambda text: text is None or "(" not in text or text.startswith('"'), bool)
    if np.count_nonzero(~plain) <= _MOST_WORKED_OUT:
        return ads.values(attribute)
    return assembled(len(ads), [(np.flatnonzero(plain), ads.take(plain).values(attribute))]).coded()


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
