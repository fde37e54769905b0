"""When one machine was in the pool, by its own logs and by what the others heard of it."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host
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
_NEVER = np.iinfo(np.int64).max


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


class Collectors:
    """The processes whose logs would show every machine that comes or goes, in the order of their starts."""

    def __init__(self, pool: Pool) -> None:
        found = (process for host in pool.hosts for process in processes_of(host, machine_rules().collector))
        processes = sorted((process for process in found if is_witness(process.log)), key=lambda process: process.start)
        self.hosts = {process.log.host for process in processes}
        self.starts = np.array([process.start for process in processes], np.int64)
        self.ends = np.array([lives_until(process) for process in processes], np.int64)
        self.has_banner = np.array([process.has_banner for process in processes], bool)
        self.places = np.array([pool.place_of(process.first) for process in processes], np.int64)
        self._reach = np.maximum.accumulate(self.ends)
        self._starts_or_never = np.append(self.starts, _NEVER)

    def since(self, moments: Ints) -> Ints:
        """The start of the oldest that runs at each moment. Where none does, it is later than the moment."""
        return self._starts_or_never[self._reach.searchsorted(moments)]


class Presence:
    """`daemons` are those that the machine is known to run for its roles."""

    def __init__(self, host: Host, daemons: set[str], signs: list[Signs], pool: Pool, collectors: Collectors):
        self._host = host
        self._daemons = daemons
        self._pool = pool
        self._collectors = collectors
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
            step = steps.item(first)
            start = times.item(first)
            end = reach.item(after - 1)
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
        now = np.array([self._collectors.ends.max(initial=0)])
        if now[0] < self._now - FRESH or not len(self._ads[0]):
            return None
        return bool(self._listed_at(now)[0])

    def _in_order(self) -> tuple[Ints, Ints, Ints, Ints]:
        """The step, time, end and place of every sign."""
        own = np.array([*self._of_own_logs()], np.int64).reshape(-1, 3)
        parts = [(own[:, 0], own[:, 1], own[:, 1], own[:, 2]), self._lapses()]
        if len(self._ads[0]) and self._host not in self._collectors.hosts:
            parts.append(self._not_back())
        for signs in self._signs:
            rows = (signs.times > 0) & self._counts(signs)
            times = signs.times[rows]
            untils = (signs.times if signs.until is None else signs.until)[rows]
            parts.append(
                (np.full(len(times), _STEPS[signs.shows]), times, np.maximum(untils, times), signs.places[rows])
            )
        steps, times, untils, places = map(np.concatenate, zip(*parts, strict=True))
        order = np.lexsort((places, steps, times))
        steps = steps[order]
        times = times[order]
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
        ends = ends[self._collectors.since(ends) > ends]
        ends = ends[[any(one.start <= end <= lives_until(one) for one in self._own) for end in ends.tolist()]]
        return np.full(len(ends), _Step.HEARD), ends, ends, np.full(len(ends), -1)

    def _of_own_logs(self) -> Iterator[tuple[int, int, int]]:
        for process in (*self._own, *self._masters):
            is_master = process.log.kind.id == self._master
            if not process.has_banner:
                yield _Step.ALIVE, process.start, self._pool.place_of(process.first)
            elif (step := self._after_start(process, is_master)) is not None:
                yield step, process.start, self._pool.place_of(process.first)
            if process.end == "vanished":
                if is_master or not self._masters:
                    until = min(process.until, (process.next_start or 0) - 1)
                    yield _Step.VANISHED, until, self._pool.place_of(process.last)
            elif process.end != "running":
                step = _Step.STOPPED if ended_in_order(process) else _Step.DIED
                if is_master or step == _Step.DIED or not self._is_outlived(process):
                    yield step, process.until + (process.until == process.start), self._pool.place_of(process.last)

    @cached_property
    def _own_lives(self) -> tuple[Ints, Ints, Mask]:
        """The start and end of each process, and whether it has a banner."""
        starts = np.array([one.start for one in self._own], np.int64)
        ends = np.array([_NEVER if one.end == "running" else one.until for one in self._own], np.int64)
        return starts, ends, np.array([one.has_banner for one in self._own], bool)

    def _is_outlived(self, process: Process) -> bool:
        starts, ends, _ = self._own_lives
        return bool(((starts < process.until) & (ends > process.until)).any())

    def _after_start(self, process: Process, is_master: bool) -> _Step | None:
        """A machine that has started is up only if it then joins, as far as any log would show that."""
        start = process.start
        collectors = self._collectors
        if is_master and self._own:
            starts, _, has_banner = self._own_lives
            if (has_banner & (starts >= start) & (starts <= start + _JOINS_WITHIN)).any():
                return None
            if start < starts.min():  # the other logs do not reach back so far
                return _Step.ALIVE
            return _Step.NOT_JOINED if self._now >= start + _JOINS_WITHIN else _Step.STARTING
        if machine_rules().collector in self._daemons or self._listed_at(np.array([start]))[0]:
            return _Step.JOINED
        times, is_in = self._ads
        watching = (collectors.starts <= start) & (collectors.ends >= start)
        if not (watching & (collectors.has_banner | (times < start).any())).any():
            return _Step.JOINED
        if (is_in & (times >= start - _IN_FLIGHT) & (times <= start + _JOINS_WITHIN)).any():
            return _Step.JOINED
        return _Step.NOT_JOINED if collectors.ends[watching].max() >= start + _JOINS_WITHIN else _Step.STARTING

    def _not_back(self) -> tuple[Ints, Ints, Ints, Ints]:
        """A collector that restarts forgets every machine, and so never logs that this one is gone."""
        times, is_in = self._ads
        collectors = self._collectors
        rows = times.searchsorted(collectors.starts)
        due = collectors.starts + _AD_LIFETIME
        was_in = (rows > 0) & is_in[rows - 1]
        is_back = times.searchsorted(due, "right") > rows
        missed = collectors.has_banner & (collectors.ends >= due) & was_in & ~is_back
        starts = collectors.starts[missed]
        return np.full(len(starts), _Step.UNHEARD), starts, starts, collectors.places[missed]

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

    def _listed_at(self, moments: Ints) -> Mask:
        times, is_in = self._ads
        if not len(times):
            return np.zeros(len(moments), bool)
        rows = times.searchsorted(moments, "right") - 1
        return (rows >= 0) & is_in[rows] & (times[rows] >= self._collectors.since(moments))

    def _vouched_until(self) -> int:
        ends = [lives_until(process) for process in (self._own or self._masters) if process.end == "running"]
        watched = self._collectors.ends
        return max([*ends, int(watched[self._listed_at(watched)].max(initial=0))])


def _state_after(step: int, before: Stretch | None) -> State:
    """The ads of a stopped machine may go stale later, and one that is missing may well run."""
    if before and (before.state, step) in (("stopped", _Step.UNHEARD), *_STILL_MISSING):
        return before.state
    return _STATES[step]
