"""The slots that jobs are held against: as they are now, or each partitionable one at its whole size."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.syntax import Chain, List, Literal, Node, Reference, bare
from condor_doctor.classad.values import UNDEFINED
from condor_doctor.records.ads import AdTable
from condor_doctor.records.columns import Coded, Mask, combined, groups
from condor_doctor.records.matching.rows import Row, Rows
from condor_doctor.records.matching.sweeps import Expression, Sweeper, Swept
from condor_doctor.ruleset.ads import ad_rules
from condor_doctor.ruleset.matching import matching_rules

_MOST_PARTS = 2000


@dataclass(frozen=True, eq=False)
class Condition:
    """One of the parts that && joins, for one job. A slot's own condition holds at the slots that do not have it."""

    expression: Expression
    sweeper: Sweeper
    swept: Swept
    holds: Mask
    unknown: Mask

    @property
    def text(self) -> str:
        return " ".join(bare(self.expression.node).text.split("\n"))

    @property
    def is_policy(self) -> bool:
        return self.expression.of_slot and matching_rules().policy.lower() in self.expression.inside


class Slots:
    def __init__(self, table: AdTable, changed: dict[str, Coded] | None = None) -> None:
        self.table = table
        self.rows = Rows(table, changed)
        self.everywhere = Sweeper(self.rows, np.arange(len(table)))

    def __len__(self) -> int:
        return len(self.table)

    def conditions(self, job: Row) -> list[Condition]:
        """The job's, and then the slots'."""
        own = [(expression, self.everywhere) for expression in parts_of(job, of_slot=False)]
        conditions = []
        for expression, sweeper in own + self._demands:
            swept = sweeper.sweep(expression, job)
            holds, unknown = swept.holds, swept.unknown
            if sweeper is not self.everywhere:
                holds = np.ones(len(self), bool)
                unknown = np.zeros(len(self), bool)
                holds[sweeper.rows], unknown[sweeper.rows] = swept.holds, swept.unknown
            conditions.append(Condition(expression, sweeper, swept, holds, unknown))
        return conditions

    def meeting(self, conditions: list[Condition], *, perhaps: bool = False) -> Mask:
        """The slots at which all hold. With `perhaps`, what is unknown counts as holding."""
        mask = np.ones(len(self), bool)
        for condition in conditions:
            mask &= condition.holds | condition.unknown if perhaps else condition.holds
        return mask

    def machines_of(self, mask: Mask) -> list[str]:
        return [self.machines.values[code] for code in self._machine_codes(mask).tolist()]

    def count(self, mask: Mask) -> int:
        """Of the machines that have one of these slots."""
        return len(self._machine_codes(mask))

    def _machine_codes(self, mask: Mask) -> np.ndarray:
        return np.flatnonzero(np.bincount(self.machines.codes[mask]))

    def in_states(self, states: list[str]) -> Mask:
        mask: Mask = self.table.values(matching_rules().state).each(states.__contains__, bool)
        return mask

    @cached_property
    def busy(self) -> Mask:
        return self.in_states(matching_rules().busy_states)

    @cached_property
    def offline(self) -> Mask:
        return self.table.numbers(matching_rules().offline) > 0

    @cached_property
    def machines(self) -> Coded:
        """Their names, in order."""
        names = combined([self.table.texts(name) for name in (ad_rules().machine, *ad_rules().kinds["slot"].identity)])
        names = names.map(lambda pair: (pair[0] or pair[1] or "?").strip('"').rpartition("@")[2])
        values, places = np.unique(np.array(names.values, str), return_inverse=True)
        return Coded(places[names.codes], values.tolist())

    @cached_property
    def resources(self) -> list[str]:
        return resources_of(self.table)

    @cached_property
    def attributes(self) -> dict[str, str]:
        """All that any slot has, by name in small letters."""
        names: dict[str, str] = {}
        for ad in self.table.ads(np.arange(len(self))):
            names |= ad.names
        return names

    @cached_property
    def _demands(self) -> list[tuple[Expression, Sweeper]]:
        """Each distinct condition that slots have, with those slots."""
        policies = self.rows.alike(self.everywhere.rows, lambda slot: (slot.old, parts_of(slot, of_slot=True)))
        found: dict[object, tuple[Expression, list[np.ndarray]]] = {}
        for code, own in groups(policies.codes):
            old, parts = policies.values[code]
            for part in parts:
                found.setdefault((part.node.text, part.inside, old), (part, []))[1].append(own)
        demands = [(part, np.unique(np.concatenate(rows))) for part, rows in found.values()]
        return [(part, self.everywhere if len(at) == len(self) else Sweeper(self.rows, at)) for part, at in demands]


def parts_of(ad: Ad, *, of_slot: bool) -> list[Expression]:
    """The conditions of its requirements. START, and other attributes that have several, are looked into."""
    rules = matching_rules()
    parts = list[Expression]()
    key = rules.requirements.lower()
    pending: list[tuple[Node, tuple[str, ...]]] = [(ad.tree(key) or Literal("undefined", UNDEFINED), (key,))]
    while pending:
        node, inside = pending.pop()
        node = bare(node)
        key = node.key if isinstance(node, Reference) and is_own(node) and node.key not in inside else ""
        inner = ad.tree(key) if key and len(parts) + len(pending) < _MOST_PARTS else None
        if isinstance(node, Chain) and is_conjunction(node):
            pending += [(operand, inside) for operand in reversed(node.operands)]
        elif inner and (is_conjunction(inner) or (of_slot and key == rules.policy.lower())):
            pending.append((inner, (*inside, key)))
        else:
            parts.append(Expression(node, of_slot, inside))
    return parts


def is_conjunction(node: Node) -> bool:
    return isinstance(inner := bare(node), Chain) and inner.signs[0] == "&&"


def is_own(reference: Reference) -> bool:
    """Whether it is first looked for in the ad where it stands."""
    return reference.owner.text.lower() == "my" if reference.owner else not reference.absolute


def resources_of(table: AdTable) -> list[str]:
    rules = matching_rules()
    listed = [name for text in table.values(rules.resource_list).values for name in str(text or "").split()]
    names: dict[str, str] = {}
    for name in [*rules.resources, *listed]:
        names.setdefault(name.lower(), name)
    return list(names.values())


def whole_slots(table: AdTable) -> Slots:
    """As they would be with no job running: without dynamic slots, whose shares go back to their parents."""
    rules = matching_rules()
    dynamic = table.numbers(rules.dynamic) > 0
    parents, children = table.take(~dynamic), table.take(dynamic)
    changed = {}
    divisible = parents.numbers(rules.partitionable) > 0
    if divisible.any():
        for name in resources_of(parents):
            sizes = parents.numbers(rules.whole_slot.format(name))
            sizes = np.where(np.isnan(sizes), parents.numbers(rules.whole_machine.format(name)), sizes)
            rows = np.flatnonzero(divisible & (sizes > np.nan_to_num(parents.numbers(name))) & (sizes < 2**53))
            texts = dict(zip(rows.tolist(), map(str, sizes[rows].astype(np.int64).tolist()), strict=True))
            changed[name.lower()] = _with(parents.texts(name), texts)
            devices = rules.devices.format(name)
            if len(children) and children.texts(devices).known().any():
                changed[devices.lower()] = _with(parents.texts(devices), _all_devices(parents, children, devices))
    return Slots(parents, changed)


def _with(column: Coded, texts: dict[int, str]) -> Coded:
    codes = column.codes.astype(np.int64)
    codes[list(texts)] = len(column.values) + np.arange(len(texts))
    return Coded.of([*column.values, *texts.values()]).take(codes)


def _all_devices(parents: AdTable, children: AdTable, name: str) -> dict[int, str]:
    """By row of the parents: a list of the ads that describe its own devices and its children's."""
    keys = ad_rules().machine, matching_rules().slot_number
    of_parents, of_children = (combined([table.texts(key) for key in keys]) for table in (parents, children))
    lent: dict[object, list[str]] = {}
    rows = np.flatnonzero(children.texts(name).known())
    for row, ad in zip(rows.tolist(), children.ads(rows), strict=True):
        lent.setdefault(of_children[row], []).extend(_devices(ad, name))
    return {
        row: f"{{ {','.join([*_devices(parents.ad(row), name), *lent[of_parents[row]]])} }}"
        for row in range(len(parents))
        if lent.get(of_parents[row])
    }


def _devices(ad: Ad, name: str) -> Iterator[str]:
    if isinstance(listed := ad.tree(name), List):
        for item in listed.items:
            yield (ad.text(item.name) if isinstance(item, Reference) else None) or item.text
