"""Every machine that the input names, also those whose files are not here."""

import re
from functools import cached_property

from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import combined
from condor_doctor.records.tables import Lines
from condor_doctor.ruleset.loader import machine_rules, record_rules


class Directory:
    """A machine that is only mentioned is a host with no logs."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._mentioned: dict[str, Host] = {}
        self._machines: dict[tuple[object, str | None], Host | None] = {}

    def machine_at(self, text: str) -> Host | None:
        ip, _, name, _ = parse_address(text)
        if (ip, name) not in self._machines:
            self._machines[ip, name] = self._pool.host_at(text) or self._without_files(text)
        return self._machines[ip, name]

    def _without_files(self, text: str) -> Host | None:
        ip, _, name, _ = parse_address(text)
        if ip and (ip.is_loopback or ip.is_unspecified):
            return None
        if name and "." not in name and "@" not in text and not ip:
            return None  # a bare word may be anything
        if ip and not name:
            name = self._names.get(str(ip), str(ip))
        if not name:
            return None
        if host := self._pool.host_at(name):
            return host
        if short_name(name) not in self._mentioned:
            self._mentioned[short_name(name)] = Host(name, self._pool.rules)
        host = self._mentioned[short_name(name)]
        if ip and str(ip) not in host.addresses:
            host.addresses.append(str(ip))
        return host

    @cached_property
    def _names(self) -> dict[str, str]:
        """By address, from the lines that give both."""
        names = {}
        for ad in (ad for ad in machine_rules().ads if ad.shows == "joined"):  # older collectors log the address
            for table in (Lines(event, self._pool) for event in self._pool.present(ad.events)):
                rows = table.every_row[table.has("address", table.every_row)]
                ads = combined([table.field(name, rows) for name in ("type", "name", "address")]) if len(rows) else None
                if ads:
                    for kind, name, at in ads.values:
                        if re.search(ad.type, kind) and (own := parse_address("@" + name.rpartition("@")[2]).name):
                            names[at] = own
        for event in self._pool.present(record_rules().machines.named_by):
            table = Lines(event, self._pool)
            for own, peer in combined([table.whole("name"), table.whole("peer")]).values:
                address = parse_address(peer or "")
                if address.ip and (name := address.name or parse_address(own or "").name):
                    names[str(address.ip)] = name
        return names
