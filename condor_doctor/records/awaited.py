"""Finds the absent execute machines that idle jobs wait for: by name, or for something that no other machine offers."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.syntax import Node, Reference, walk
from condor_doctor.config.submit import read_submit
from condor_doctor.config.syntax import list_items
from condor_doctor.pool.model import Host
from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import combined, groups, is_among
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobs import Jobs
from condor_doctor.records.matching.slots import parts_of
from condor_doctor.records.signs import lines_of
from condor_doctor.ruleset.loader import machine_rules


def waiting_jobs(fields: Fields, jobs: Jobs, ads: Ads) -> Iterator[Ad]:
    """One of each kind, from ads, submit files and the conditions that an analysis lists."""
    rules = machine_rules().asks_for
    idle = jobs.all.are("idle")
    texts = [text for lines in lines_of(fields, [rules.clause]) for text in lines.column("clause").coded().values]
    if idle.any():
        submits = filter(None, jobs.files.submit_files.take(idle).coded().values)
        files = (read_submit(b"\n".join(log.index.read(range(len(log))))) for log in submits)
        texts += [setting.value for file in files for setting in file.setting(rules.attribute)]
    yield from (Ad.of({rules.attribute: text}) for text in set(texts) if text)
    if idle.any() and ads:
        waiting = ads.jobs.take(is_among(ads.jobs.jobs, jobs.all.numbers[idle]))
        kinds = combined([waiting.texts(name) for name in (rules.attribute, *(one.request for one in rules.sizes))])
        yield from (waiting.ad(rows.item(0)) for _, rows in groups(kinds.codes))


class Needs:
    """`present` and `absent` are execute machines, and `named` finds one by its name."""

    def __init__(self, present: list[Host], absent: list[Host], ads: Ads, named: Callable[[str], Host | None]) -> None:
        self._present = present
        self._ads = ads
        self._named = named
        self._absent = {host: offer for host in absent if (offer := _configured(host))}
        self._offered = {key for offer in self._absent.values() for key in offer.texts}

    def awaited_by(self, job: Ad) -> Iterator[Host]:
        rules = machine_rules().asks_for
        names = re.findall(rules.pattern, job.text(rules.attribute) or "")
        asked = [self._named(name.rpartition("@")[2]) for name in names]
        if not any(host in self._present for host in asked):
            yield from filter(None, asked)
        if self._offered:
            for part in parts_of(job, of_slot=False):
                keys = {node.key for node in walk(part.node) if isinstance(node, Reference)} & self._offered
                if keys and not any(_may_meet(part.node, job, offer, keys) for offer in self._offers):
                    yield from (host for host, offer in self._absent.items() if evaluate(part.node, job, offer) is True)

    @cached_property
    def _offers(self) -> list[Ad | None]:
        """Of the machines that are present: a slot with its whole machine's sizes, or else what is configured."""
        slots = self._ads.slots
        listed = {}
        if len(slots):
            hosts = self._ads.hosts(slots)
            listed = {hosts.values[code]: rows.item(0) for code, rows in groups(hosts.codes)}
        return [_whole(slots.ad(listed[host])) if host in listed else _configured(host) for host in self._present]


def _configured(host: Host) -> Ad | None:
    rules = machine_rules().asks_for
    configuration = host.configuration
    if configuration is None:
        return None

    def value(name: str) -> str:
        setting = configuration.lookup(name, machine_rules().worker)
        return (setting.value or "") if setting and setting.origin else ""

    offer = {name: value(name) for setting in rules.advertised for name in list_items(value(setting))}
    offer |= {size.attribute: value(size.setting) for size in rules.sizes if value(size.setting).isdecimal()}
    return Ad.of({name: text for name, text in offer.items() if text})


def _whole(slot: Ad) -> Ad:
    sizes = machine_rules().asks_for.sizes
    totals = {size.attribute: text for size in sizes if (text := slot.text(size.total))}
    return slot.changed(totals)


def _may_meet(condition: Node, job: Ad, offer: Ad | None, keys: set[str]) -> bool:
    """Every machine has sizes, so one that is not set is unknown. Any other attribute is then absent."""
    sizes = keys & {size.attribute.lower() for size in machine_rules().asks_for.sizes}
    return offer is None or any(key not in offer for key in sizes) or evaluate(condition, job, offer) is True
