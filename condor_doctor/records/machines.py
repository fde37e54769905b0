"""Every machine that the input names: what it is, how it stands, and what its jobs came to."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.model import Host
from condor_doctor.pool.processes import Process, processes_of
from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import Coded, Numbers
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobs import Jobs
from condor_doctor.records.jobtable import among
from condor_doctor.records.links import Link, calls_in, links_between
from condor_doctor.records.presence import FRESH, Collectors, Presence, State, Stretch, ended_in_order
from condor_doctor.records.roll_call import Entry, RollCall
from condor_doctor.records.signs import Signs, gather_signs
from condor_doctor.records.tables import NONE, Table
from condor_doctor.ruleset.base import Platform, Role
from condor_doctor.ruleset.loader import machine_rules, source_rules

_SILENT = 30_000  # milliseconds by which a machine's logs end before it is missed, if it has fallen silent


@dataclass(frozen=True, eq=False)
class Machine:
    host: Host  # it has no logs if the machine is only named
    roles: list[Role]
    state: State
    daemons: dict[str, State]  # by the ids of files.yaml
    stretches: list[Stretch]
    last_heard: int | None
    version: str | None
    addresses: list[str]
    platform: Platform | None
    completed: int  # runs that ended with exit code 0
    failed: int  # with another code, or of a signal

    @property
    def name(self) -> str:
        return self.host.name


class Machines:
    def __init__(self, fields: Fields, jobs: Jobs, ads: Ads) -> None:
        self._fields = fields
        self._pool = fields.pool
        self._runs = jobs.all.runs
        self._jobs = jobs
        self._ads = ads
        self._now = (self._pool.span or (0, 0))[1]
        self._signs = gather_signs(fields, jobs.all)
        self._calls = calls_in(fields, jobs.all, self._signs)
        self._roll_call = RollCall(fields, ads, list(self._signs))
        for host in [*self._roll_call.entries, *(end for pair in self._calls for end in pair)]:
            self._signs.setdefault(host, [])
        self._collectors = Collectors(self._pool)

    @cached_property
    def all(self) -> list[Machine]:
        """By name."""
        machines = self._runs.machines
        counts = [
            np.bincount(
                machines.codes[among(self._runs.outcomes, one) & ~self._runs.local], minlength=len(machines.values)
            )
            for one in ("completed", "failed")
        ]
        ends = dict(zip(machines.values, zip(*(count.tolist() for count in counts), strict=True), strict=True))
        return [self._machine(host, *ends.get(host, (0, 0))) for host in sorted(self._signs, key=str)]

    def named(self, name: str) -> Machine | None:
        """By its name, with or without the domain, or by an address."""
        exact = (one for one in self.all if name == one.name or name in one.addresses)
        return next(exact, None) or next((one for one in self.all if one.host.is_named(short_name(name))), None)

    @cached_property
    def links(self) -> list[Link]:
        """One for each direction in which the input shows a call."""
        listed = [one for one in self.all if one.host in self._roll_call.entries and one.state == "up"]
        managers = [one.host for one in self.all if "central-manager" in one.roles]
        reporting = [(one.host, managers[0]) for one in listed] if len(managers) == 1 else []
        return links_between(self._calls, reporting)

    @cached_property
    def table(self) -> Table:
        """Each daemon that does the work of a role, at the line that put it into its state."""
        rows = [(one, daemon) for one in self.all for daemon in one.daemons if daemon in machine_rules().daemons]
        since = [self._since(*row) for row in rows]
        times, places = np.array(since, np.int64).reshape(-1, 2).T
        logs = np.where(places < 0, NONE, places >> 32).astype(np.int32)
        writers = np.array([*(self._pool.host_numbers[log.host] for log in self._pool.logs), NONE], np.int32)
        ends = (one.host.last_time for one, _ in rows)
        silent = [end and end < time - _SILENT for end, (time, _) in zip(ends, since, strict=True)]
        awaited = self._awaited()
        columns = {
            "member": Coded.of(one.host for one, _ in rows),
            "part": Coded.of(daemon for _, daemon in rows),
            "standing": Coded.of(one.daemons[daemon] for one, daemon in rows),
            "fell_silent": Coded.of(silent),
            "awaited": Coded.of(one.host in awaited for one, _ in rows),
        }
        length = Numbers(np.where(times > 0, (self._now - times) / 1000, np.nan))
        lines = np.where(places < 0, 0, places & 0xFFFFFFFF).astype(np.int32)
        return Table(logs, lines, times, writers[logs], {**columns, "length": length})

    def _awaited(self) -> set[Host]:
        """The absent machines without which idle jobs cannot run."""
        states = {one.host: state for one in self.all if (state := one.daemons.get(machine_rules().worker))}
        absent = [host for host, state in states.items() if state in ("stopped", "missing")]
        if not absent:
            return set()
        from condor_doctor.records.awaited import Needs, waiting_jobs

        present = [host for host, state in states.items() if state == "up"]
        needs = Needs(present, absent, self._ads, lambda name: one.host if (one := self.named(name)) else None)
        return {host for job in waiting_jobs(self._fields, self._jobs, self._ads) for host in needs.awaited_by(job)}

    def _since(self, machine: Machine, daemon: str) -> tuple[int, int]:
        """The time and the line."""
        last = _last_process(machine.host, daemon)
        if last and last.last.log and last.end != "running":
            return last.until, self._pool.place_of(last.last)
        if machine.stretches and machine.stretches[-1].state == machine.state:
            return machine.stretches[-1].start, machine.stretches[-1].place
        return 0, self._roll_call.place

    def _machine(self, host: Host, completed: int, failed: int) -> Machine:
        rules = machine_rules()
        signs = self._signs[host]
        own = [log.kind.id for log in host.logs if log.kind.daemon and log.kind.id not in source_rules().own_suffix]
        own = [kind for kind in own if not self._pool.rules.kind(kind).per_job]
        named = {one.daemon for one in signs if one.daemon}
        entry = self._roll_call.entries.get(host, Entry())
        named |= entry.daemons
        working = {*own, *named} & rules.daemons.keys()
        presence = Presence(host, working, signs, self._pool, self._collectors)
        roles = sorted({*host.roles, *(rules.daemons[daemon] for daemon in working)})
        last_heard = max(_last_heard(host, signs) or 0, entry.time) or None
        state = (
            self._by_roll_call(host, presence, last_heard) if "execute" in roles or entry.daemons else presence.state
        )
        kinds = [kind.id for kind in self._pool.rules.files.kinds if kind.id in {*own, *named}]
        return Machine(
            host=host,
            roles=roles,
            state=state,
            daemons={kind: _daemon_state(host, kind, state) for kind in kinds},
            stretches=[stretch for stretch in presence.stretches if stretch.state != "unknown"],
            last_heard=last_heard,
            version=entry.version or (str(host.version) if host.version.known else None),
            addresses=list(dict.fromkeys(filter(None, [*host.addresses, entry.address]))),
            platform=host.platform or entry.platform,
            completed=completed,
            failed=failed,
        )

    def _by_roll_call(self, host: Host, presence: Presence, last_heard: int | None) -> State:
        """A table has no time, and lists a dead machine for some minutes more. So it yields to logs that know."""
        state = presence.state
        if entry := self._roll_call.entries.get(host):
            if entry.is_absent:
                return "stopped" if state == "stopped" else "missing"
            is_gone = presence.is_listed is False or (host.logs and not presence.runs)
            return state if state in ("stopped", "missing") and is_gone else "up"
        if not self._roll_call.is_whole or presence.is_listed or not host.has_name or state == "stopped":
            return state
        if _daemon_state(host, machine_rules().worker, state) == "stopped":
            return state
        return "missing" if state != "unknown" or presence.runs or (last_heard or 0) > self._now - FRESH > 0 else state


def _last_process(host: Host, daemon: str) -> Process | None:
    processes = processes_of(host, daemon)
    return processes[-1] if processes else None


def _daemon_state(host: Host, daemon: str, machine: State) -> State:
    """By its own log, else as the machine stands."""
    last = _last_process(host, daemon)
    if last is None or last.end == "running":
        return machine
    master = _last_process(host, machine_rules().master)
    if not ended_in_order(last):
        return "missing"
    if master and master.has_banner and master.start > last.until and machine != "stopped":
        return "unknown" if machine == "unknown" else "missing"  # HTCondor was started again, and this daemon was not
    was_back = machine == "up" and master is not None and master.end != "running"
    return "unknown" if was_back else "stopped"


def _last_heard(host: Host, signs: list[Signs]) -> int | None:
    own = [log.times.item(-1) for log in host.logs if log.kind.daemon and log.times is not None]
    heard = [one.times if one.until is None else one.until for one in signs if one.shows not in ("named", "lost")]
    return max([*own, *(int(times.max()) for times in heard)], default=0) or None
