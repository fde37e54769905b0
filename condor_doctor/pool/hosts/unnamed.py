"""Finds the machine of logs that name none, by their roles, the addresses in them and their platforms."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from condor_doctor.pool.addresses import parse_address
from condor_doctor.pool.duplicates import clash
from condor_doctor.pool.model import Host, Log, cached_per_log, platform_shown_by, stated_role, unnamed
from condor_doctor.ruleset.base import Platform, Role
from condor_doctor.ruleset.loader import source_rules
from condor_doctor.ruleset.model import RuleSet

_MOST_LINES = 20  # of each event that are read for an address or a daemon's name


class Bundle(NamedTuple):
    """Logs that are known to be from one machine."""

    logs: list[Log]
    label: str = ""  # such as a heading's "execute 2". Two labels are two machines
    is_rival: bool = False  # another log of its kind covers the same time with other lines


class Placed(NamedTuple):
    log: Log
    host: str
    reason: str
    address: str | None = None  # of a machine with no name, as the other end's logs give it


@dataclass(eq=False)
class _Machine:
    name: str = ""  # empty while it has none
    logs: list[Log] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    roles: set[Role] = field(default_factory=set)  # all that it may have, not only those of its logs
    platforms: set[Platform] = field(default_factory=set)
    inputs: set[object] = field(default_factory=set)
    folders: set[tuple[str, str]] = field(default_factory=set)
    is_rival: bool = False

    @property
    def headed_logs(self) -> list[Log]:
        """The first few, of the daemons that a machine runs one of."""
        daemons = (log for log in self.logs[:_MOST_LINES] if log.kind.daemon and not log.kind.per_job)
        return [log for log in daemons if log.source.called and log.timed]

    def contradicts(self, other: "_Machine") -> bool:
        pairs = product(self.headed_logs, other.headed_logs)
        if self.is_rival != other.is_rival or any(one.kind is two.kind and clash(one, two) for one, two in pairs):
            return True
        by_label = self.labels and other.labels and self.labels.isdisjoint(other.labels)
        return bool(by_label or (self.platforms and other.platforms and self.platforms.isdisjoint(other.platforms)))

    def take(self, other: "_Machine") -> None:
        self.logs += other.logs
        self.labels |= other.labels
        self.roles |= other.roles
        self.platforms |= other.platforms
        self.inputs |= other.inputs
        self.folders |= other.folders


def place_unnamed(bundles: list[Bundle], named: Mapping[Host, list[Log]], rules: RuleSet) -> Iterator[Placed]:
    """`named` has the logs that are placed already."""
    return _Placing(bundles, named, rules).run() if bundles else iter(())


class _Placing:
    def __init__(self, bundles: list[Bundle], named: Mapping[Host, list[Log]], rules: RuleSet) -> None:
        self._rules = rules
        self._parts = [self._described(bundle) for bundle in bundles]
        self._machines = [self._described(Bundle(logs), host.name) for host, logs in named.items()]
        self._hosts = dict(zip(self._machines, named, strict=True))
        self._reasons: dict[Log, str] = {}
        self._at: dict[Role, set[str]] = {}
        if any(part.roles for part in self._parts):
            self._add_roles_by_address()

    def run(self) -> Iterator[Placed]:
        """What says most of its machine comes first, so that the rest can follow it."""
        for part in sorted(self._parts, key=_precedence):
            machine, reason = self._machine_of(part)
            self._reasons |= dict.fromkeys(part.logs, reason)
            if machine:
                machine.take(part)
            elif self._is_another_machine(part):
                self._machines.append(part)
            else:
                name = unnamed(_own_roles(part), definite=False)
                yield from (Placed(log, name, "Nothing tells which machine it came from.") for log in part.logs)
        taken = Counter(machine.name for machine in self._machines)
        for machine in self._machines:
            name = machine.name
            if not name:
                name = unnamed(_own_roles(machine), definite=True)
                taken[name] += 1
                name += f" ({taken[name]})" if taken[name] > 1 else ""
            address = None if machine.name else self._address_of(machine)
            yield from (Placed(log, name, self._reasons[log], address) for log in machine.logs if log in self._reasons)

    def _address_of(self, machine: _Machine) -> str | None:
        """Where it is the only machine in its role, and the logs meet that role at only one address."""
        roles = [role for role in self._at if role in machine.roles]
        own = {address for role in roles for address in self._at[role]}
        taken = {address for role in self._at if role not in roles for address in self._at[role]}
        taken.update(address for host in self._hosts.values() for address in host.addresses)
        is_alone = not any(other.roles.intersection(roles) for other in self._machines if other is not machine)
        return own.pop() if is_alone and len(own) == 1 and own.isdisjoint({*taken, "127.0.0.1"}) else None

    def _described(self, bundle: Bundle, name: str = "") -> _Machine:
        logs, label, is_rival = bundle
        roles = {role for log in logs for role in (log.kind.role, stated_role(log)) if role}
        started = {word for log in logs if log.kind.id == "master" for word in _children(log)}
        roles |= {kind.role for kind in self._rules.files.kinds if kind.role and kind.subsystem in started}
        return _Machine(
            name,
            list(logs),
            {label, *(log.source.machine for log in logs)} - {""},
            roles,
            set(filter(None, [platform_shown_by([log for log in logs if log.kind.daemon], self._rules)])),
            {log.source.container or (log.source.batch, log.source.file) for log in logs},
            {log.source.folder for log in logs},
            is_rival,
        )

    def _add_roles_by_address(self) -> None:
        """A machine at the address that jobs run on is an execute machine, whatever logs of it are here."""
        everything = [*self._machines, *self._parts]
        at = self._at = {
            role: {ip for machine in everything for log in machine.logs for ip in _peers(log)[role]}
            for role in source_rules().peers
        }
        for machine, host in self._hosts.items():
            machine.roles |= {role for role, addresses in at.items() if addresses.intersection(host.addresses)}
        ends = set().union(*at.values())
        if len(ends) == 1 and (all(at.values()) or "127.0.0.1" in ends):
            for machine in (machine for machine in everything if machine.roles.intersection(at)):
                machine.roles.update(at)

    def _machine_of(self, part: _Machine) -> tuple[_Machine | None, str]:
        """What was added apart from a named machine's files may be from any other machine."""
        near = [m for m in self._machines if (m.inputs & part.inputs or not m.name) and not m.contradicts(part)]
        submitted_at = {ip for log in part.logs if log.kind.id == "joblog" for ip in _peers(log)["submit"]}
        senders = [machine for machine, host in self._hosts.items() if submitted_at.intersection(host.addresses)]
        if len(senders) == 1:
            return senders[0], "Its jobs were submitted at that machine's address."
        if labelled := [machine for machine in near if machine.labels & part.labels]:
            return labelled[0], "Its heading speaks of that machine."
        in_role = [machine for machine in near if machine.roles & part.roles]
        if len(in_role) == 1:
            return in_role[0], "That is the only machine here with its role."
        fitting = in_role or [machine for machine in near if not (part.roles and machine.roles)]
        if _is_proof(part) and (neighbour := _neighbour(part, fitting)):
            return neighbour, "It stands next to a log of that machine."
        is_alone = len(self._machines) == len(near) == 1 and (not near[0].name or near[0].folders & part.folders)
        if is_alone and not part.labels and not (part.roles and _is_proof(part)):
            return near[0], "That is the only machine here."
        if part.is_rival:
            return None, "Another log of its kind covers the same time with other lines, so there are two machines."
        return None, "No log names the machine." + (" Its role tells it apart." if part.roles else "")

    def _is_another_machine(self, part: _Machine) -> bool:
        """Rather than, for all that is known, one of those here."""
        others = [machine for machine in self._machines if not machine.contradicts(part)]
        if not self._machines:
            return True
        if part.roles:
            return (_is_proof(part) or bool(part.labels)) and not any(machine.roles & part.roles for machine in others)
        return _is_proof(part) and not others


def _precedence(part: _Machine) -> tuple[bool, bool, bool, int]:
    return part.is_rival, not _is_proof(part), not part.labels, -len(part.roles)


def _is_proof(part: _Machine) -> bool:
    """Anyone can have a submit file, some settings or a tool's output."""
    return any(log.kind.daemon or log.kind.id in ("crash", "joblog", "match", "log") for log in part.logs)


def _own_roles(machine: _Machine) -> set[Role]:
    by_kind = {log.kind.role for log in machine.logs if log.kind.role and log.kind.daemon}
    return by_kind or set(filter(None, map(stated_role, machine.logs))) or machine.roles


def _neighbour(part: _Machine, machines: Iterable[_Machine]) -> _Machine | None:
    """Whose log stands nearest above this one in the same text, else nearest below."""
    own = part.logs[0].source
    distances = {
        (log.source.id > own.id, abs(log.source.id - own.id)): machine
        for machine in machines
        for log in machine.logs
        if log.source.added_file == own.added_file
    }
    return distances[min(distances)] if distances else None


@cached_per_log
def _children(log: Log) -> set[str]:
    """The daemons that a master starts or sees end, by subsystem."""
    hits = [*log.marked("child-start", _MOST_LINES), *log.marked("child-end", _MOST_LINES)]
    names = (str(hit.fields.get("subsystem") or hit.fields.get("program", "")).upper() for hit in hits)
    return {name.rpartition("CONDOR_")[2].removesuffix(".EXE") for name in names}


def _peers(log: Log) -> dict[Role, set[str]]:
    """The addresses at which the log meets a machine of each role."""

    def find() -> dict[Role, set[str]]:
        found: dict[Role, set[str]] = {}
        for role, ends in source_rules().peers.items():
            events = [name for end in ends if end.daemon == log.kind.id for name in end.events if name in log.events]
            hits = (hit for name in events for hit in log.hits(log.positions(name)[-_MOST_LINES:]))
            found[role] = {str(ip) for hit in hits if (ip := parse_address(str(hit.fields.get("peer", ""))).ip)}
        return found

    return log.cached(("peers", log.kind.id), find)
