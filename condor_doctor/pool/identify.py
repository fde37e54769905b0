"""Tells which host each log came from: by prompts, folders, the addresses in banners, and file names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.host import UNKNOWN, Host
from condor_doctor.pool.log import Log
from condor_doctor.ruleset.model import RuleSet


@dataclass
class _Identity:
    """What logs say about the machine that wrote them."""

    names: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)

    def overlaps(self, other: "_Identity | Host") -> bool:
        if self.names and other.names:
            return bool(set(map(short_name, self.names)) & set(map(short_name, other.names)))
        return bool(set(self.addresses) & set(other.addresses))

    def add_to(self, other: "_Identity | Host") -> None:
        other.names[:] = dict.fromkeys(other.names + self.names)
        other.addresses[:] = dict.fromkeys(other.addresses + self.addresses)


def assign_hosts(logs: list[Log], rules: RuleSet, corrections: Mapping[int, str]) -> list[Host]:
    """Set `host` on every log. `corrections` gives, by source id, the hosts that the user named."""
    names_at = _names_by_address(logs)
    identities = {log: _identity(log, names_at) for log in logs}
    groups: dict[tuple[str, str], list[Log]] = {}
    for log in logs:
        # A paste is a group of its own; the files of one folder tend to come from one machine.
        groups.setdefault((log.source.container or f"#{log.source.id}", _folder(log, rules)), []).append(log)
    hosts: dict[str, Host] = {}

    def place(log: Log, name: str, guessed: bool = False) -> None:
        log.host = hosts.setdefault(short_name(name), Host(name, rules))
        log.host_guessed = guessed
        identities[log].add_to(log.host)

    def name_for(identity: _Identity) -> str | None:
        known = next((host.name for host in hosts.values() if identity.overlaps(host)), None)
        return known or next(map(short_name, identity.names), None)

    machines = {key: _machines([identities[log] for log in members]) for key, members in groups.items()}
    for (container, folder), members in sorted(groups.items(), key=lambda item: not item[0][1]):
        here = machines[container, folder]
        siblings = [
            found for (other, name), found in machines.items() if other == container and name not in ("", folder)
        ]
        label = _host_word(folder, rules)
        one_of_many = bool(siblings) and not (here and all(found and here[0].overlaps(found[0]) for found in siblings))
        if len(here) <= 1 and label and (one_of_many or not here or not here[0].names):
            shared = label
        elif len(here) == 1:
            shared = name_for(here[0]) or _container_word(container, groups, rules) or here[0].addresses[0]
        else:
            shared = UNKNOWN if here else _container_word(container, groups, rules) or UNKNOWN
        for log in members:
            own = next((machine for machine in here if identities[log].overlaps(machine)), None)
            stated = corrections.get(log.source.id) or log.source.host or _in_file_name(log)
            if stated:
                place(log, next((host.name for host in hosts.values() if host.is_named(stated)), stated))
            elif own and len(here) > 1:
                place(log, name_for(own) or own.addresses[0])
            else:
                place(log, shared, guessed=not own and not (label and one_of_many))
    for address, name in names_at.items():
        for host in hosts.values():
            if host.is_named(name):
                _Identity([name] * ("." in name), [address]).add_to(host)
    return list(hosts.values())


def _folder(log: Log, rules: RuleSet) -> str:
    """The file's folder inside its input, less the trailing parts such as `var/log/condor`."""
    parts = log.source.file.split("/")[:-1]
    while parts and not _host_word(parts[-1], rules):
        parts.pop()
    return "/".join(parts)


def _host_word(path: str, rules: RuleSet) -> str | None:
    name = re.sub(r"(\.(zip|tar|t?gz|bz2|xz|7z))+$", "", PurePath(path).name, flags=re.IGNORECASE)
    name = re.sub(r"[-_ .](?:(?:ht)?condor[-_ ]?)?logs?$", "", name, flags=re.IGNORECASE)
    return None if re.match(rules.files.plain_folders, name, re.IGNORECASE) else name


def _container_word(container: str, groups: Mapping[tuple[str, str], object], rules: RuleSet) -> str | None:
    """The name of an archive or folder stands for a host only where there are several to tell apart."""
    containers = {other for other, _ in groups if not other.startswith("#")}
    return _host_word(container, rules) if container in containers and len(containers) > 1 else None


def _in_file_name(log: Log) -> str | None:
    """The host in names such as `node7_StartLog`."""
    if not log.kind.daemon or not log.kind.names or log.kind.id in ("dagman", "gahp"):
        return None
    found = re.match(rf"([a-z][\w.-]*?)[-_. ]+(?:{log.kind.names})", log.source.name, re.IGNORECASE)
    return found[1] if found else None


def _identity(log: Log, names_at: Mapping[str, str]) -> _Identity:
    identity = _Identity()
    for hit in reversed(log.marked("own-address", 4)):
        address = parse_address(str(hit.fields.get("address", "")))
        ips = [str(address.ip)] if address.ip and not (address.ip.is_loopback or address.ip.is_unspecified) else []
        names = [address.name] if address.name and short_name(address.name) != "localhost" else []
        _Identity(names or [names_at[ip] for ip in ips if ip in names_at], ips).add_to(identity)
    return identity


def _machines(identities: list[_Identity]) -> list[_Identity]:
    """The distinct machines among the logs of one folder."""
    machines: list[_Identity] = []
    for identity in identities:
        if identity.names or identity.addresses:
            same = next((machine for machine in machines if identity.overlaps(machine)), None)
            if same is None:
                machines.append(same := _Identity())
            identity.add_to(same)
    return machines


def _names_by_address(logs: list[Log]) -> dict[str, str]:
    names = {}
    for hit in (hit for log in logs for hit in log.marked("named-address", 200)):
        address = parse_address(str(hit.fields.get("peer", "")))
        name = str(hit.fields.get("name", "")).rpartition("@")[2]
        if address.ip and not address.ip.is_loopback and re.fullmatch(r"[A-Za-z][\w.-]*", name):
            names[str(address.ip)] = name
    return names
