"""Gathers, for each machine, the lines that name it or show it in or out of the pool."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host
from condor_doctor.records.columns import Coded, Mask, combined, groups
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobtable import JobTable, among
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.loader import machine_rules
from condor_doctor.ruleset.machines import AdRule, Shows


class Signs(NamedTuple):
    """Lines of one kind about one machine."""

    shows: Shows
    daemon: str | None
    times: Ints  # 0 is unknown
    places: Ints  # as in `Matches.places`
    of_collector: bool = False
    until: Ints | None = None  # the end of the run that each began


def gather_signs(fields: Fields, jobs: JobTable) -> dict[Host, list[Signs]]:
    rules = machine_rules()
    found: dict[Host, list[Signs]] = {host: [] for host in fields.pool.machines if _is_shown(host)}

    def add(machines: Coded, signs: Signs) -> None:
        for code, rows in groups(machines.codes):
            if (host := machines.values[code]) and host.is_machine:
                until = None if signs.until is None else signs.until[rows]
                own = signs._replace(times=signs.times[rows], places=signs.places[rows], until=until)
                found.setdefault(host, []).append(own)

    for rule in rules.signs:
        for lines in lines_of(fields, rule.events):
            if rule.writers:
                lines = lines.take(among(lines.column("daemon").coded(), *rule.writers))
            machines = lines.hosts if rule.machine == "host" else lines.column(rule.machine).coded()
            add(machines, Signs(rule.shows, rule.daemon, lines.times, lines.places))
    runs = jobs.runs
    remote = ~runs.local
    has_ended = among(runs.outcomes, "completed", "failed", "ended")
    ends = np.where(has_ended, runs.ends, runs.begins)[remote]
    begins = np.where(runs.begins > 0, runs.begins, runs.ends)[remote]
    add(runs.machines.take(remote), Signs("heard", rules.worker, begins, runs.begin_places[remote], until=ends))
    schedds = jobs.schedds.take(runs.jobs[remote])
    add(schedds, Signs("alive", rules.queue, begins, runs.begin_places[remote], until=runs.ends[remote]))
    for ad in sorted(rules.ads, key=lambda ad: ad.daemon is None):
        for lines in lines_of(fields, ad.events):
            lines = lines.take(_fits(ad, lines))
            names = combined([lines.column("name"), lines.column("address")])
            machines = names.map(lambda pair: machine_called(fields, *pair))
            if ad.daemon is None:
                machines = machines.map(lambda host: host if host in found else None)
            add(machines, Signs(ad.shows, ad.daemon, lines.times, lines.places, of_collector=True))
    return found


def _is_shown(host: Host) -> bool:
    """Output that was pasted from nobody knows where is no machine of the pool."""
    return host.has_name or bool(host.roles) or any(log.kind.daemon for log in host.logs)


def lines_of(fields: Fields, events: list[str]) -> Iterator[Matches]:
    return (Matches.of(fields, fields.lines(event)) for event in fields.pool.present(events))


def _fits(ad: AdRule, lines: Matches) -> Mask:
    fitting = np.ones(len(lines), bool)
    for name, pattern in (("name", ad.name), ("type", ad.type)):
        if pattern:
            fitting &= lines.column(name).coded().each(partial(_has, pattern), bool)
    return fitting


def _has(pattern: str, text: str | None) -> bool:
    return re.search(pattern, text or "") is not None


def machine_called(fields: Fields, ad: str | None, address: str | None) -> Host | None:
    """An ad's name may be one bare word, which anywhere else would not be taken for a machine."""
    name = (ad or "").rpartition("@")[2].rstrip(".")
    return fields.directory.machine_at(f"@{name} {address or ''}") if name else None
