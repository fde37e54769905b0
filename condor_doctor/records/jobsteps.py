"""The steps of every job's life, each told once, although an event log, a shadow and a schedd may all tell of it.

A job is an id in one queue, from one submission: two schedds can have the same id, and so can one after a reinstall.
"""

from collections.abc import Mapping
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints, spread
from condor_doctor.pool.model import Host, Log
from condor_doctor.records.columns import (
    Coded,
    Column,
    Floats,
    Index,
    Mask,
    assembled,
    groups,
    is_among,
    numbers_of,
    unique,
)
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobids import clusters, entries
from condor_doctor.records.matches import Matches
from condor_doctor.records.tables import Table
from condor_doctor.ruleset.loader import record_rules

_ZONE_STEP = 900  # seconds; two logs may give one moment in different time zones
_MOST_LINES = 60  # of one entry that are searched for its reason
_NO_TEXT = np.frombuffer(b'<"{}.\n\0', np.uint8)  # what markup, and the end of an entry, begin with


class Kind(IntEnum):
    SUBMITTED = 0
    STARTED = 1
    REQUEUED = 2
    HELD = 3
    RELEASED = 4
    REMOVED = 5
    ENDED = 6
    WAITING = 7
    SEEN = 8
    LISTED = 9


_FINAL = (Kind.REMOVED, Kind.ENDED)
_DECISIVE = (*_FINAL, Kind.HELD, Kind.RELEASED)


class Told(NamedTuple):
    """Lines that each tell a step of a job."""

    places: Ints  # as `Matches.places`
    times: Ints
    numbers: Floats
    kinds: Index
    ranks: Index  # 0 for an event log, and then as in `steps` of records.yaml

    def take(self, rows: Index | Mask) -> "Told":
        return Told(self.places[rows], self.times[rows], self.numbers[rows], self.kinds[rows], self.ranks[rows])

    @staticmethod
    def together(parts: list["Told"]) -> "Told":
        nothing = Told(
            np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0), np.empty(0, np.int8), np.empty(0, np.int8)
        )
        return Told(*map(np.concatenate, zip(nothing, *parts, strict=True)))


class Details:
    """What a line, or the entry of an event log that begins with it, says besides."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._pool = fields.pool
        self.event_logs = [
            log for log in self._pool.logs if log.kind.id in ("joblog", "tool") and len(entries(log).rows)
        ]
        self._known: dict[str, list[tuple[Ints, Matches, str]]] = {}

    @cached_property
    def headers(self) -> Ints:
        """The place of each entry's first line."""
        places = [self._pool.log_numbers[log] << 32 | entries(log).rows for log in self.event_logs]
        return np.concatenate([np.empty(0, np.int64), *places])

    def header_of(self, places: Ints) -> Ints:
        """A line that is in no entry stands for itself."""
        headers = np.append(self.headers, -1)[self.headers.searchsorted(places, "right") - 1]
        return np.where(headers >> 32 == places >> 32, headers, places)

    def sources(self, name: str) -> list[tuple[Ints, Matches, str]]:
        """For each event that gives the detail: the headers of its lines, the lines, and the field."""
        if name not in self._known:
            paths = record_rules().jobs.details[name]
            found = [
                (Matches.of(self._fields, self._fields.lines(one)), paths[one]) for one in self._pool.present(paths)
            ]
            self._known[name] = [(self.header_of(lines.places), lines, path) for lines, path in found]
        return self._known[name]

    def lines(self, name: str, places: Ints) -> Ints:
        """The place of the line that gives the detail, or else the place itself."""
        result = places.copy()
        for headers, lines, _ in reversed(self.sources(name)):
            rows, found = positions_in(headers, places)
            result[found] = lines.places[rows[found]]
        return result

    def column(self, name: str, places: Ints) -> Column:
        parts = []
        open_ = np.ones(len(places), bool)
        for headers, lines, path in self.sources(name):
            rows, found = positions_in(headers, places)
            if len(own := np.flatnonzero(found & open_)):
                values = lines.take(rows[own]).column(path)
                known = values.known()
                parts.append((own[known], values.take(known)))
                open_[own[known]] = False
        return assembled(len(places), parts)

    def last_before(self, name: str, told: Told, within: int) -> Ints:
        """For each step, its job's last entry in that log that has the detail, if that is so recent. Else its own."""
        places = told.places.copy()
        for headers, lines, _ in reversed(self.sources(name)):
            keys = np.nan_to_num(numbers_of(lines.column("job"))) + 1j * headers  # they sort by their two parts
            order = np.argsort(keys)
            rows = order[keys[order].searchsorted(told.numbers + 1j * told.places, "right") - 1]
            fits = (keys[rows].real == told.numbers) & (headers[rows] >> 32 == told.places >> 32)
            fits &= (headers[rows] <= told.places) & (told.times - lines.times[rows] <= within)
            places[fits] = headers[rows[fits]]
        return places

    def numbers(self, name: str, places: Ints) -> Floats:
        return numbers_of(self.column(name, places))

    def reasons(self, places: Ints) -> Coded:
        """A daemon's line has a field for it. In an event log it is the entry's first line of plain text."""
        in_entry = is_among(places, self.headers)
        rest, wanted = np.flatnonzero(~in_entry), np.flatnonzero(in_entry)
        parts = [(rest, self.column("reason", places[rest]))]
        for number, own in groups(places[wanted] >> 32):
            log = self._pool.logs[number]
            found, rows = _first_texts(log, places[wanted[own]] & 0xFFFFFFFF)
            texts = Coded.of(log.index.read(rows.tolist())).map(lambda line: line.decode(errors="replace").strip())
            parts.append((wanted[own[found]], texts))
        return assembled(len(places), parts).coded()


def positions_in(ordered: Ints, wanted: Ints) -> tuple[Index, Mask]:
    rows = np.minimum(ordered.searchsorted(wanted), max(len(ordered) - 1, 0))
    return rows, ordered[rows] == wanted if len(ordered) else np.zeros(len(wanted), bool)


def _first_texts(log: Log, headers: Ints) -> tuple[Index, Ints]:
    """The entries that have a line of plain text, and the row of the first."""
    all_headers = entries(log).rows
    ends = np.append(all_headers, len(log))[all_headers.searchsorted(headers, "right")]
    counts = np.minimum(ends - headers - 1, _MOST_LINES)
    rows = spread(headers + 1, counts)
    owners = np.repeat(np.arange(len(headers)), counts)
    starts = log.index.cut(log.index.offsets[rows].astype(np.int64), 16)
    first_bytes = starts[np.arange(len(rows)), ((starts != ord(" ")) & (starts != ord("\t"))).argmax(axis=1)]
    plain = ~np.isin(first_bytes, _NO_TEXT) | ((starts[:, 0] == ord("\t")) & (first_bytes == ord('"')))
    found, first = np.unique(owners[plain], return_index=True)
    return found, rows[plain][first]


def table_at(fields: Fields, places: Ints, times: Ints, columns: Mapping[str, Column] | None = None) -> Table:
    """Records that point to these lines."""
    pool = fields.pool
    logs = (places >> 32).astype(np.int32)
    hosts = np.array([pool.host_numbers[log.host] for log in pool.logs], np.int32)
    return Table(logs, (places & 0xFFFFFFFF).astype(np.int32), times, hosts[logs], columns)


def begins(codes: Index | Floats) -> Mask:
    """Where each run of equal codes begins."""
    mask: Mask = np.concatenate([[True], codes[1:] != codes[:-1]])[: len(codes)]
    return mask


def latest_where(mask: Mask, groups_begin: Mask) -> Index:
    """For each row, the last row up to it in its group for which the mask holds, or -1."""
    rows = np.arange(len(mask))
    latest = np.maximum.accumulate(np.where(mask, rows, -1))
    return np.where(latest >= np.maximum.accumulate(np.where(groups_begin, rows, 0)), latest, -1)


class Steps:
    """In the order of job and time. Jobs are numbered from 0, in the order of their ids."""

    def __init__(self, fields: Fields, listed: Told, listed_queues: Coded) -> None:
        """`listed` are the jobs in what tools print. They are told apart with the others, and are no steps."""
        self._fields = fields
        self._pool = fields.pool
        self._rules = record_rules().jobs
        self.details = Details(fields)
        told = Told.together([*map(self._of_event_log, self.details.event_logs), *self._of_daemons(), listed])
        moments = self._moments(told)
        queues, hosts = self._queues(told, moments, listed_queues)
        jobs = _identities(told, queues, moments)
        count = int(jobs.max(initial=-1)) + 1
        self.numbers, job_queues = np.zeros(count), np.zeros(count, np.int32)
        self.numbers[jobs], job_queues[jobs] = told.numbers, queues
        self.schedds = Coded(job_queues + 1, [None, *hosts])
        self.listed_jobs = jobs[len(jobs) - len(listed.places) :]
        self.all_told, self.all_jobs = told, jobs  # with the repeats, for details that only one log gives
        kept = self._told_once(told, jobs, moments)
        kept = kept[_take_effect(told.take(kept), jobs[kept])]
        self.told = told.take(kept)
        self.jobs = jobs[kept]

    def is_hearsay(self, ranks: Index) -> Mask:
        """Whether the log sees too little of a job to say how it stands."""
        mask: Mask = np.array([False, *(source.partial for source in self._rules.steps), False])[ranks]
        return mask

    @cached_property
    def _kinds_by_number(self) -> Index:
        kinds = np.full(1000, -1, np.int8)
        for name, numbers in self._rules.entries.items():
            kinds[numbers] = Kind[name.upper()]
        return kinds

    def _of_event_log(self, log: Log) -> Told:
        found = entries(log)
        kinds = self._kinds_by_number[found.kinds]
        own = np.flatnonzero((kinds >= 0) & (clusters(found.jobs) > 0))
        rows = found.rows[own]
        times = np.zeros(len(rows), np.int64) if log.times is None else log.times[rows]
        places = self._pool.log_numbers[log] << 32 | rows
        return Told(places, times, found.jobs[own], kinds[own], np.zeros(len(rows), np.int8))

    def _of_daemons(self) -> list[Told]:
        parts = []
        for rank, source in enumerate(self._rules.steps, 1):
            for name, events in source.events.items():
                for event in self._pool.present(events):
                    lines = Matches.of(self._fields, self._fields.lines(event))
                    numbers = numbers_of(lines.column("job"))
                    kinds = np.full(len(lines), Kind[name.upper()], np.int8)
                    if name == "ended":
                        for field, values in source.stopped_by.items():
                            kinds[np.isin(numbers_of(lines.column(field)), values)] = Kind.SEEN
                    told = Told(lines.places, lines.times, numbers, kinds, np.full(len(lines), rank, np.int8))
                    parts.append(told.take(clusters(numbers) > 0))
        return parts

    def _moments(self, told: Told) -> Ints:
        """Whole seconds, which within an event log never go back: its order is surer than its clocks."""
        moments = told.times // 1000
        count = np.count_nonzero(told.ranks == 0)
        logs = told.places[:count] >> 32 << 40
        moments[:count] = np.maximum.accumulate(logs + moments[:count]) - logs
        return moments

    def _queues(self, told: Told, moments: Ints, listed: Coded) -> tuple[Index, list[Host]]:
        """Each line's place among the submit machines, or -1."""
        codes: dict[Host, int] = {}

        def code(host: Host | None) -> int:
            return -1 if host is None else codes.setdefault(host, len(codes))

        queues = Coded(told.places >> 32, self._pool.logs).map(submit_machine).each(code, np.int32)
        queues[len(queues) - len(listed) :] = listed.each(code, np.int32)
        submits = np.flatnonzero(told.kinds == Kind.SUBMITTED)
        queues[submits] = self.details.column("schedd", told.places[submits]).coded().each(code, np.int32)
        hosts = list(codes)
        if len(hosts) <= 1:
            return np.full(len(queues), len(hosts) - 1), hosts
        own = np.flatnonzero(told.ranks == 0)
        logs = told.places[own] >> 32
        order = np.lexsort((told.numbers[own], logs))
        queues[own[order]] = _filled(queues[own[order]], begins(logs[order]) | begins(told.numbers[own[order]]))
        if (queues[own] < 0).any():
            for _, rows in groups(logs):
                if len(known := unique(queues[own[rows]])) == 2 and known[0] < 0:
                    queues[own[rows]] = known[1]
        _join_aliases(queues, hosts, told)
        order = np.lexsort((moments, told.numbers))
        queues[order] = _filled(queues[order], begins(told.numbers[order]))
        return queues, hosts

    def _told_once(self, told: Told, jobs: Index, moments: Ints) -> Index:
        """The fullest source tells a job's life. The others add only what came before or after its part."""
        families: dict[object, int] = {}
        logs = told.places >> 32
        family = Coded(logs, self._pool.logs).each(lambda log: families.setdefault(_family(log), len(families)), int)
        starts = np.array([0 if log.times is None else log.times.item(0) for log in self._pool.logs], np.int64)
        places = np.argsort(np.argsort(starts, kind="stable"))[logs] << 32 | told.places & 0xFFFFFFFF
        rows = np.flatnonzero(told.kinds != Kind.LISTED)
        sources = (jobs[rows].astype(np.int64) * 16 + told.ranks[rows]) * (len(families) + 1)
        sources += np.where(told.ranks[rows] == 0, family[rows], 0)
        order = np.lexsort((places[rows], moments[rows], sources))
        rows = rows[order]
        firsts = np.flatnonzero(begins(sources[order]))
        sizes = np.diff(firsts, append=len(rows))
        first, last = rows[firsts], rows[firsts + sizes - 1]
        waiting = np.lexsort((-moments[last], -sizes, told.ranks[first], jobs[first]))
        count = len(self.numbers)
        kept = [np.empty(0, np.int64)]
        since, until = np.full(count, np.iinfo(np.int64).max), np.full(count, -1)
        has_start, has_end = np.zeros(count, bool), np.zeros(count, bool)
        while len(waiting):
            best = begins(jobs[first[waiting]])
            chosen, waiting = waiting[best], waiting[~best]
            job = jobs[first[chosen]]
            is_whole = told.kinds[first[chosen]] == Kind.SUBMITTED
            adds_start = ~has_start[job]
            adds_end = np.isin(told.kinds[last[chosen]], _DECISIVE) | (told.ranks[first[chosen]] == 0)
            adds_end &= ~has_end[job] & ~(is_whole & has_start[job])
            own = rows[spread(firsts[chosen], sizes[chosen])]
            each = np.repeat(np.arange(len(chosen)), sizes[chosen])
            earlier = moments[own] < since[job][each]
            later = moments[own] > until[job][each]
            own = own[(earlier & adds_start[each]) | (later & adds_end[each])]
            kept.append(own)
            np.minimum.at(since, jobs[own], moments[own])
            np.maximum.at(until, jobs[own], moments[own])
            has_start[job] |= is_whole
            has_end[jobs[own[np.isin(own, last[chosen]) & np.isin(told.kinds[own], _FINAL)]]] = True
            rest = jobs[first[waiting]]
            waiting = waiting[~(has_start[rest] & has_end[rest]) & ~self.is_hearsay(told.ranks[first[waiting]])]
        chosen = np.concatenate(kept)
        return chosen[np.lexsort((moments[chosen], jobs[chosen]))]


def submit_machine(log: Log) -> Host | None:
    return log.host if log.kind.role == "submit" and log.kind.daemon and log.host.known else None


def _family(log: Log) -> tuple[str, str, str]:
    """The same for the rotated files of one log."""
    return *log.source.folder, log.family


def _filled(codes: Index, groups_begin: Mask) -> Index:
    """An unknown code takes the one before it in its group, or else the one after it."""
    before = latest_where(codes >= 0, groups_begin)
    codes = np.where(before >= 0, codes[before], -1)[::-1]
    after = latest_where(codes >= 0, np.roll(groups_begin, -1)[::-1])
    return np.where(after >= 0, codes[after], -1)[::-1]


def _join_aliases(queues: Index, hosts: list[Host], told: Told) -> None:
    """A schedd whose logs give no address is the one that an event log or a tool names, if they have jobs in common."""
    numbers = {code: unique(told.numbers[own]) for code, own in groups(queues) if code >= 0}
    for code in (code for code in numbers if not hosts[code].addresses):
        others = [other for other in numbers if other != code and not (hosts[other].logs and hosts[code].logs)]
        others = [
            other for other in others if not (hosts[other].logs and hosts[other].addresses and hosts[code].has_name)
        ]
        sharing = [other for other in others if is_among(numbers[code], numbers[other]).any()]
        if len(sharing) == 1 and (queues == sharing[0]).any():
            alias, kept = (sharing[0], code) if hosts[code].has_name and hosts[code].logs else (code, sharing[0])
            queues[queues == alias] = kept


def _identities(told: Told, queues: Index, moments: Ints) -> Index:
    """A second submission of an id in one queue is another job."""
    is_submit = told.kinds == Kind.SUBMITTED
    near = np.where(moments > 0, moments - 60 * is_submit, np.iinfo(np.int64).max)  # a daemon may log the start first
    order = np.lexsort((near, queues, told.numbers))
    new = begins(told.numbers[order]) | begins(queues[order])
    submits = np.flatnonzero(is_submit[order])
    ids = np.cumsum(new)[submits]
    times = told.times[order[submits]] // 1000
    again = (ids[1:] == ids[:-1]) & ((np.diff(times) + 2) % _ZONE_STEP > 4)
    new[submits[1:][again]] = True
    jobs = np.empty(len(order), np.int32)
    jobs[order] = np.cumsum(new) - 1
    return jobs


def _take_effect(told: Told, jobs: Index) -> Mask:
    """A run that is stopped for a hold or a removal may be logged after it, and two logs may meet in one step."""
    kinds = told.kinds
    new = begins(jobs)
    before = latest_where(kinds != Kind.REQUEUED, new)
    late = (kinds == Kind.REQUEUED) & (before >= 0) & np.isin(kinds[before], (Kind.HELD, *_FINAL))
    removal = latest_where(kinds == Kind.REMOVED, new)
    late |= (removal >= 0) & (kinds != Kind.REMOVED)
    twice = ~new[1:] & (kinds[1:] == kinds[:-1])
    late[1:] |= twice & ((told.ranks[1:] > told.ranks[:-1]) | np.isin(kinds[1:], (Kind.REMOVED, Kind.SUBMITTED)))
    late[:-1] |= twice & (told.ranks[1:] < told.ranks[:-1]) & ~late[1:]
    return np.asarray(~late)
