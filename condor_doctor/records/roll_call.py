"""The machines that condor_status lists, in its usual table or as ads."""

import re
from dataclasses import dataclass, field

import numpy as np

from condor_doctor.intake.sections import typed_command
from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.model import Host, Log
from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import combined, groups
from condor_doctor.records.fields import Fields
from condor_doctor.records.matches import Matches
from condor_doctor.records.signs import lines_of, machine_called
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.loader import machine_rules


@dataclass
class Entry:
    daemons: set[str] = field(default_factory=set)
    platform: Platform | None = None
    version: str | None = None
    address: str | None = None
    time: int = 0
    is_absent: bool = False


class RollCall:
    """`known` are the machines that a name which was cut short may stand for."""

    def __init__(self, fields: Fields, ads: Ads, known: list[Host]) -> None:
        self.entries: dict[Host, Entry] = {}
        self.is_whole = False  # it has every execute machine of the pool
        self.place = -1  # of the command that listed them all
        self._read_tables(fields, known)
        if ads:
            for kind, daemon in machine_rules().listed.daemons.items():
                self._read_ads(ads, kind, daemon)

    def _read_tables(self, fields: Fields, known: list[Host]) -> None:
        """The last whole table counts, or else all rows of any."""
        rules = machine_rules()
        pool = fields.pool
        slots = Matches.together(fields, list(lines_of(fields, [rules.table.event])))
        tools = [log for log in pool.logs if log.kind.id == "tool" and log.source.nature == "text"]
        tables = [(log, rows) for log in sorted(tools, key=lambda log: log.source.id) for rows in _whole_tables(log)]
        for log, rows in reversed(tables):
            number = pool.log_numbers[log]
            inside = (slots.logs == number) & (slots.rows >= rows.start) & (slots.rows < rows.stop)
            if _is_complete(log, rows, has_slots=bool(inside.any())):
                self.is_whole, self.place, slots = True, number << 32 | rows.start, slots.take(inside)
                break
        if slots:
            for name, system in combined([slots.column("name"), slots.column("opsys")]).values:
                for host in _machines_behind(name, fields, known):
                    self.entries[host] = Entry({rules.worker}, _platform(system))

    def _read_ads(self, ads: Ads, kind: str, daemon: str) -> None:
        rules = machine_rules().listed
        table = ads.of(kind)
        if not len(table):
            return
        hosts = ads.hosts(table)
        times = ads.times(table.moments)
        versions, systems, addresses = map(table.values, (rules.version, rules.system, rules.address))
        absent = np.any([table.values(name).each(lambda value: value is True, bool) for name in rules.absent], axis=0)
        for code, rows in groups(hosts.codes):
            if (host := hosts.values[code]) is None:
                continue
            entry = self.entries.setdefault(host, Entry())
            row = rows.item(0)
            entry.is_absent = bool(absent[rows].all()) and (entry.is_absent or not entry.daemons)
            entry.daemons.add(daemon)
            entry.time = max(entry.time, 0 if entry.is_absent else int(times[rows].max()))
            entry.platform = entry.platform or _platform(str(systems[row]))
            if release := re.search(r"\d{1,3}\.\d{1,3}\.\d{1,3}", str(versions[row])):
                entry.version = release[0]
            if ip := parse_address(str(addresses[row])).ip:
                entry.address = str(ip)


def _platform(system: str) -> Platform | None:
    return next((one for one, pattern in machine_rules().table.platforms.items() if re.search(pattern, system)), None)


def _whole_tables(log: Log) -> list[range]:
    """From each command that lists every slot up to the next prompt."""

    def find() -> list[range]:
        commands = [(row, typed_command(line)) for row, line in enumerate(log.index.read(range(len(log))))]
        prompts = [(row, command) for row, command in commands if command is not None]
        ends = [row for row, _ in prompts[1:]] + [len(log)]
        whole = machine_rules().table.whole
        return [
            range(row, end) for (row, command), end in zip(prompts, ends, strict=False) if re.search(whole, command)
        ]

    return log.cached("whole tables", find)


def _is_complete(log: Log, rows: range, *, has_slots: bool) -> bool:
    """A table ends with its totals. For an empty pool nothing is printed before the next prompt."""
    if not has_slots:
        return rows.stop < len(log) and not any(line.strip() for line in log.index.read(rows[1:]))
    totals = log.index.event_rows[log.positions(machine_rules().table.totals)]
    return bool(((totals >= rows.start) & (totals < rows.stop)).any())


def _machines_behind(slot: str, fields: Fields, known: list[Host]) -> list[Host]:
    """A name that was cut short stands for every machine that begins so."""
    name = slot.rpartition("@")[2]
    if len(slot) in machine_rules().table.cut_at and "." not in name:
        fitting = [host for host in known if short_name(host.name).startswith(name.lower())]
        if fitting and not any(host.is_named(name) for host in fitting):
            return fitting
    host = machine_called(fields, slot, None)
    return [host] if host else []
