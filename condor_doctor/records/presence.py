"""When one machine was in the pool, by its own logs and by what the others heard of it."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Hit, Host
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import Process, processes_of
from condor_doctor.records.columns import Mask
from condor_doctor.records.coverage import is_witness
from condor_doctor.records.signs import Signs
from condor_doctor.ruleset.loader import machine_rules

State = Literal["up", "stopped", "missing", "unknown"]

# All in milliseconds.
FRESH = 3_600_000  # after this long without a word, a machine that nothing watches is no longer known to be up
_JOINS_WITHIN = 60_000  # of its start
_AD_LIFETIME = 900_000  # within which a machine reports again to a collector that has restarted
_IN_FLIGHT = 5000  # what was under way when a daemon stopped is logged this much later


class Stretch(NamedTuple):
    state: State
    start: int
    end: int
    place: int  # of the line that begins it, as in `Matches.places`


class _Step(IntEnum):
    """In the order in which those of one moment happen."""

    HEARD = 0  # it takes part in the pool
    ALIVE = 1  # it runs, in the pool or not
    VANISHED = 2
    STOPPED = 3
    DIED = 4
    UNHEARD = 5  # the collector has dropped it, or it says itself that it cannot report
    JOINED = 6
    NOT_JOINED = 7  # it has started, and nothing came of it
    STARTING = 8


_STEPS = {
    "heard": _Step.HEARD,
    "alive": _Step.ALIVE,
    "joined": _Step.JOINED,
    "left": _Step.STOPPED,
    "lost": _Step.UNHEARD,
    "cut-off": _Step.UNHEARD,
}
_STATES: dict[int, State] = {
    _Step.HEARD: "up",
    _Step.ALIVE: "up",
    _Step.JOINED: "up",
    _Step.VANISHED: "unknown",
    _Step.STOPPED: "stopped",
    _Step.DIED: "missing",
    _Step.UNHEARD: "missing",
    _Step.NOT_JOINED: "missing",
    _Step.STARTING: "unknown",
}
_STILL_MISSING = (("missing", _Step.ALIVE), ("missing", _Step.STARTING))


def lives_until(process: Process) -> int:
    """One that runs lasts as long as any log of its machine."""
    return max(process.until, process.log.host.last_time or 0) if process.end == "running" else process.until


def ended_in_order(process: Process) -> bool:
    return process.end == "stopped" and (process.status or 0) in machine_rules().orderly_statuses


def collectors_in(pool: Pool) -> list[Process]:
    """Those whose logs would show every machine that comes or goes."""
    found = (process for host in pool.hosts for process in processes_of(host, machine_rules().collector))
    return sorted((process for process in found if is_witness(process.log)), key=lambda process: process.start)


class Presence:
    """`daemons` are those that the machine is known to run for its roles."""

    def __init__(self, host: Host, daemons: set[str], signs: list[Signs], pool: Pool, collectors: list[Process]):
        self._host, self._daemons, self._pool, self._collectors = host, daemons, pool, collectors
        self._master = machine_rules().master
        self._signs = [one for one in signs if one.shows != "named" and (one.daemon != self._master or not daemons)]
        self._own = [process for daemon in sorted(daemons) for process in processes_of(host, daemon)]
        self._masters = processes_of(host, self._master)
        self._now = (pool.span or (0, 0))[1]

    @cached_property
    def stretches(self) -> list[Stretch]:
        """In order. Time that none covers is unknown."""
        steps, times, untils, places = self._in_order()
        if not len(steps):
            return []
        is_watched = bool(self._own or self._masters or len(self._ads[0]))
        reach = np.maximum.accumulate(untils)
        pauses = times[1:] - reach[:-1] > FRESH
        firsts = np.flatnonzero(np.concatenate([[True], (steps[1:] != steps[:-1]) | pauses])).tolist()
        stretches: list[Stretch] = []
        for first, after in zip(firsts, [*firsts[1:], len(steps)], strict=True):
            step, start, end = steps.item(first), times.item(first), reach.item(after - 1)
            before = stretches[-1] if stretches else None
            state = _state_after(step, before)
            if before and (is_watched or before.state != "up" or start - before.end <= FRESH):
                if before.state == state:
                    stretches[-1] = before._replace(end=end)
                    continue
                stretches[-1] = before._replace(end=start)
            stretches.append(Stretch(state, start, end, places.item(first)))
        last = stretches[-1]
        stretches[-1] = last._replace(end=max(last.end, self._vouched_until() if last.state == "up" else self._now))
        return [stretch for stretch in stretches if stretch.state != "unknown" or stretch is stretches[-1]]

    @property
    def state(self) -> State:
        """At the end of the input."""
        last = self.stretches[-1] if self.stretches else None
        return last.state if last and last.end >= self._now - FRESH else "unknown"

    @property
    def runs(self) -> bool:
        """Whether its own logs end with one of its daemons running."""
        return any(process.end == "running" for process in self._own or self._masters)

    @property
    def is_listed(self) -> bool | None:
        """Whether the collector has its ad at the end of the input, where the collector's log shows that."""
        now = np.array([max((lives_until(one) for one in self._collectors), default=0)])
        if now[0] < self._now - FRESH or not len(self._ads[0]):
            return None
        return bool(self._listed_at(now)[0])

    def _in_order(self) -> tuple[Ints, Ints, Ints, Ints]:
        """The step, time, end and place of every sign."""
        own = np.array([*self._of_own_logs(), *self._not_back()], np.int64).reshape(-1, 3)
        parts = [(own[:, 0], own[:, 1], own[:, 1], own[:, 2]), self._lapses()]
        for signs in self._signs:
            rows = (signs.times > 0) & self._counts(signs)
            times, untils = signs.times[rows], (signs.times if signs.until is None else signs.until)[rows]
            parts.append(
                (np.full(len(times), _STEPS[signs.shows]), times, np.maximum(untils, times), signs.places[rows])
            )
        steps, times, untils, places = map(np.concatenate, zip(*parts, strict=True))
        order = np.lexsort((places, steps, times))
        steps, times = steps[order], times[order]
        gone = np.isin(steps, (_Step.STOPPED, _Step.DIED))
        stragglers = (steps <= _Step.ALIVE) & (times - np.maximum.accumulate(np.where(gone, times, 0)) <= _IN_FLIGHT)
        order = order[~stragglers]
        return steps[~stragglers], times[~stragglers], untils[order], places[order]

    def _counts(self, signs: Signs) -> Mask:
        counts = np.ones(len(signs.times), bool)
        if signs.shows == "cut-off":  # one failed report does not take it off the collector's list
            return ~self._listed_at(signs.times)
        if signs.shows == "left":  # a daemon that dies of an error withdraws its ads too; its own log knows better
            counts &= not (signs.daemon and self._daemons - {signs.daemon})
            if self._own:
                begin = min(process.start for process in self._own)
                counts &= (signs.times < begin) | (signs.times > (self._host.last_time or 0) + _IN_FLIGHT)
        return counts

    def _lapses(self) -> tuple[Ints, Ints, Ints, Ints]:
        """A machine reports every few minutes. If it runs on without a further failure, it has got through."""
        own = (one.times for one in self._signs if one.shows == "cut-off")
        failures = np.sort(np.concatenate([np.empty(0, np.int64), *own]))
        ends = failures[np.diff(failures, append=self._host.last_time or 0) > _AD_LIFETIME] + _AD_LIFETIME
        ends = ends[[any(one.start <= end <= lives_until(one) for one in self._own) for end in ends.tolist()]]
        ends = ends[~self._is_watched(ends)]
        return np.full(len(ends), _Step.HEARD), ends, ends, np.full(len(ends), -1)

    def _of_own_logs(self) -> Iterator[tuple[int, int, int]]:
        for process in (*self._own, *self._masters):
            is_master = process.log.kind.id == self._master
            if not process.has_banner:
                yield _Step.ALIVE, process.start, self._place(process.first)
            elif (step := self._after_start(process, is_master)) is not None:
                yield step, process.start, self._place(process.first)
            if process.end == "vanished":
                if is_master or not self._masters:
                    yield _Step.VANISHED, min(process.until, (process.next_start or 0) - 1), self._place(process.last)
            elif process.end != "running":
                step = _Step.STOPPED if ended_in_order(process) else _Step.DIED
                others = (one for one in self._own if one.start < process.until and one is not process)
                if is_master or step == _Step.DIED or not any(_outlives(one, process.until) for one in others):
                    yield step, process.until + (process.until == process.start), self._place(process.last)

    def _after_start(self, process: Process, is_master: bool) -> _Step | None:
        """A machine that has started is up only if it then joins, as far as any log would show that."""
        start = process.start
        if is_master and self._own:
            starts = [one.start for one in self._own if one.has_banner]
            if any(start <= other <= start + _JOINS_WITHIN for other in starts):
                return None
            if start < min(one.start for one in self._own):  # the other logs do not reach back so far
                return _Step.ALIVE
            return _Step.NOT_JOINED if self._now >= start + _JOINS_WITHIN else _Step.STARTING
        if machine_rules().collector in self._daemons or self._listed_at(np.array([start]))[0]:
            return _Step.JOINED
        times, is_in = self._ads
        watching = [one for one in self._collectors if one.start <= start <= lives_until(one)]
        if not any(one.has_banner or (times < start).any() for one in watching):
            return _Step.JOINED
        if (is_in & (times >= start - _IN_FLIGHT) & (times <= start + _JOINS_WITHIN)).any():
            return _Step.JOINED
        return _Step.NOT_JOINED if max(map(lives_until, watching)) >= start + _JOINS_WITHIN else _Step.STARTING

    def _not_back(self) -> Iterator[tuple[int, int, int]]:
        """A collector that restarts forgets every machine, and so never logs that this one is gone."""
        times, is_in = self._ads
        for collector in self._collectors if len(times) and self._host not in self._managers else ():
            start, row = collector.start, int(times.searchsorted(collector.start))
            is_overdue = collector.has_banner and lives_until(collector) >= start + _AD_LIFETIME
            if is_overdue and row and is_in[row - 1] and not (times[row : row + 1] <= start + _AD_LIFETIME).any():
                yield _Step.UNHEARD, start, self._place(collector.first)

    @property
    def _managers(self) -> set[Host]:
        return {collector.log.host for collector in self._collectors}

    @cached_property
    def _ads(self) -> tuple[Ints, Mask]:
        """The times at which the collector logged its ads, and whether each left it on the list."""
        signs = [one for one in self._signs if one.of_collector]
        times = np.concatenate([np.empty(0, np.int64), *(one.times for one in signs)])
        places = np.concatenate([np.empty(0, np.int64), *(one.places for one in signs)])
        is_in = np.repeat([one.shows in ("joined", "heard") for one in signs], [len(one.times) for one in signs])
        order = np.lexsort((places, times))
        order = order[times[order] > 0]
        return times[order], is_in.astype(bool)[order]

    def _is_watched(self, times: Ints) -> Mask:
        watched = np.zeros(len(times), bool)
        for collector in self._collectors:
            watched |= (times >= collector.start) & (times <= lives_until(collector))
        return watched

    def _listed_at(self, moments: Ints) -> Mask:
        times, is_in = self._ads
        listed = np.zeros(len(moments), bool)
        rows = times.searchsorted(moments, "right") - 1
        for collector in self._collectors if len(times) else ():
            during = (moments >= collector.start) & (moments <= lives_until(collector))
            listed |= during & (rows >= 0) & is_in[rows] & (times[rows] >= collector.start)
        return listed

    def _vouched_until(self) -> int:
        ends = [lives_until(process) for process in (self._own or self._masters) if process.end == "running"]
        watched = np.array([lives_until(collector) for collector in self._collectors], np.int64)
        return max([*ends, *watched[self._listed_at(watched)].tolist()], default=0)

    def _place(self, line: Hit) -> int:
        return self._pool.log_numbers[line.log] << 32 | line.row if line.log else -1


def _outlives(process: Process, time: int) -> bool:
    return process.end == "running" or process.until > time


def _state_after(step: int, before: Stretch | None) -> State:
    """The ads of a stopped machine may go stale later, and one that is missing may well run."""
    if before and (before.state, step) in (("stopped", _Step.UNHEARD), *_STILL_MISSING):
        return before.state
    return _STATES[step]
