"""What logs say about the machine that wrote them, and finding the machine that a name or address belongs to."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from condor_doctor.pool.addresses import Address, is_masked, parse_address, short_name
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.ruleset.loader import source_rules

_SOCKET = re.compile(r"&sock=[\w.-]{1,200}")  # each job's starter has its own, and it says nothing of the machine


@dataclass(eq=False)
class Identity:
    names: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.names or self.addresses)

    def add_to(self, other: "Identity | Host") -> None:
        other.names += [name for name in self.names if name not in other.names]
        other.addresses += [address for address in self.addresses if address not in other.addresses]


M = TypeVar("M", Identity, Host)


class Register(Generic[M]):
    """Names decide where both sides have one: machines with a virtual adapter can share an address."""

    def __init__(self) -> None:
        self._by_name: dict[str, M] = {}
        self._by_address: dict[str, M] = {}

    def named(self, name: str) -> M | None:
        return self._by_name.get(short_name(name))

    def find(self, identity: Identity) -> M | None:
        found = [self.named(name) for name in identity.names]
        at = [self._by_address.get(address) for address in identity.addresses]
        found += [machine for machine in at if machine is not None and not (identity.names and machine.names)]
        return next((machine for machine in found if machine is not None), None)

    def add(self, machine: M, identity: Identity) -> None:
        identity.add_to(machine)
        for name in identity.names:
            self._by_name.setdefault(short_name(name), machine)
        for address in identity.addresses:
            self._by_address.setdefault(address, machine)


def merged(identities: Iterable[Identity]) -> dict[Identity, Identity]:
    """The machine of each identity that says anything."""
    register = Register[Identity]()
    machines = {}
    for identity in filter(None, identities):
        machines[identity] = register.find(identity) or Identity()
        register.add(machines[identity], identity)
    return machines


def identity_of(log: Log, names_at: Mapping[str, str]) -> Identity:
    identity = Identity()
    for address in _own_addresses(log):
        ips = [str(address.ip)] if address.ip and not (address.ip.is_loopback or address.ip.is_unspecified) else []
        names = [address.name] if address.name and short_name(address.name) != "localhost" else []
        Identity(names or [names_at[ip] for ip in ips if ip in names_at], ips).add_to(identity)
    return identity


@cached_per_log
def _own_addresses(log: Log) -> list[Address]:
    texts = (str(hit.fields.get("address", "")) for hit in reversed(log.marked("own-address", 4)))
    return [parse_address(text) for text in dict.fromkeys(_SOCKET.sub("", text) for text in texts)]


@cached_per_log
def names_by_address(log: Log) -> dict[str, str]:
    """The other machines that the log gives both the name and the address of."""
    names = {}
    for hit in log.marked("named-address", 200):
        address = parse_address(str(hit.fields.get("peer", "")))
        name = str(hit.fields.get("name", "")).rpartition("@")[2]
        if address.ip and not address.ip.is_loopback and re.fullmatch(r"[A-Za-z][\w.-]*", name) and not is_masked(name):
            names[str(address.ip)] = name
    return names


def submit_names(log: Log) -> list[str]:
    """The machine that an event log says its last job came from."""
    events = [name for end in source_rules().peers["submit"] if end.daemon == "joblog" for name in end.events]
    hits = [hit for name in events if name in log.events for hit in log.hits(log.positions(name)[-1:])]
    return [name for hit in hits if (name := parse_address(str(hit.fields.get("peer", ""))).name)]
