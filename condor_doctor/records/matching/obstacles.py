"""Says what one condition asks for and what the slots have, and finds the change that would meet it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from condor_doctor.classad.syntax import Call, Chain, Literal, Node, Reference, bare, tokens, walk
from condor_doctor.classad.values import UNDEFINED, Special, Value, is_number, written
from condor_doctor.common.wording import listing
from condor_doctor.config.spelling import closest
from condor_doctor.records.columns import Floats, Mask
from condor_doctor.records.matching.results import Place, Verdict
from condor_doctor.records.matching.rows import Row, reads_time
from condor_doctor.records.matching.slots import Condition, Slots, is_own
from condor_doctor.records.matching.sweeps import Expression, Swept
from condor_doctor.records.matching.words import (
    amount,
    amounts,
    machine_words,
    phrase,
    sentence,
    short,
    shown,
    time_words,
)
from condor_doctor.ruleset.matching import matching_rules

_TURNED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "=?=": "=?="}
_SCOPES = ("my", "target", "other", "self", "currenttime")
_IN_NESTED_ADS = ("countmatches", "evalineachcontext")
_MOST_VALUES = 3
_FAR_FUTURE = 2**40


@dataclass(frozen=True, eq=False)
class Need:
    """What a job requests of one resource, and what there is, at each slot."""

    resource: str
    asked: Floats
    offered: Floats

    @property
    def attribute(self) -> str:
        return matching_rules().request.format(self.resource)

    @property
    def lacking(self) -> Mask:
        return self.asked > self.offered

    def largest(self, among: Mask) -> int:
        return int(np.argmax(np.where(among, self.offered, -np.inf)))


@dataclass(frozen=True, eq=False)
class Comparison:
    """An attribute of the slots against one value. The sign is as if the attribute stood first."""

    attribute: Reference
    sign: str
    wanted: Value
    wanted_node: Node
    offered: Swept


class Obstacles:
    """For one job."""

    def __init__(self, slots: Slots, job: Row) -> None:
        self.slots = slots
        self.job = job
        self._rules = matching_rules()

    def needs(self, condition: Condition | None = None) -> list[Need]:
        """The resources that the job requests, or those that the condition holds against the slot's."""
        needs = []
        for name in self.slots.resources:
            request = self._rules.request.format(name)
            read = not condition or (
                request.lower() in condition.swept.of_job and name.lower() in condition.swept.of_slots
            )
            if read and request in self.job:
                asked = self._sweep(request, of_slot=False).numbers
                offered = self._sweep(name, of_slot=True).numbers
                if np.isfinite(asked).any():
                    needs.append(Need(name, asked, np.nan_to_num(offered)))
        return needs

    def lacks(self, condition: Condition, among: Mask) -> list[Need]:
        """The resources of which none of these slots has enough."""
        return [need for need in self.needs(condition) if need.lacking[among].all()]

    def comparison(self, condition: Condition) -> Comparison | None:
        node = bare(condition.expression.node)
        if (
            condition.expression.of_slot
            or not isinstance(node, Chain)
            or node.signs[1:]
            or node.signs[0] not in _TURNED
        ):
            return None
        left, right = map(bare, node.operands)
        for attribute, sign, other in ((left, node.signs[0], right), (right, _TURNED[node.signs[0]], left)):
            if isinstance(attribute, Reference) and self._is_of_slot(attribute) and self._is_anywhere(attribute.key):
                offered, wanted = (condition.sweeper.sweep(Expression(part), self.job) for part in (attribute, other))
                if len(wanted.values.values) == 1:
                    return Comparison(attribute, sign, wanted.values.values[0], other, offered)
        return None

    def absent(self, condition: Condition) -> list[Reference]:
        """The attributes that the job looks for in slots, and that none has."""
        nodes = list(walk(condition.expression.node))
        if condition.expression.of_slot or any(isinstance(n, Call) and n.name.lower() in _IN_NESTED_ADS for n in nodes):
            return []
        references = (node for node in nodes if isinstance(node, Reference) and self._is_of_slot(node))
        return [one for one in references if one.key in condition.swept.of_slots and not self._is_anywhere(one.key)]

    def similar(self, name: str) -> str | None:
        known = self.slots.attributes
        return known.get(closest(name.lower(), known) or "")

    def verdict(self, condition: Condition) -> Verdict:
        """For a condition that no slot meets."""
        everywhere = np.ones(len(self.slots), bool)
        text = short(condition.text)
        if lacks := self.lacks(condition, everywhere):
            return self._too_much(lacks[0], condition)

        def said(reason: str, slots: Place, **fields: object) -> Verdict:
            says = sentence(reason, condition=text, **fields)
            return Verdict(reason, says, condition.text, self._rules.requirements, slots)

        comparison = self.comparison(condition)
        absent = self.absent(condition)
        if comparison:
            row = self._nearest(comparison, everywhere)
            place = Place(() if row is None else (row,), comparison.attribute.name)
            if self._unquoted(comparison):
                return said("unquoted", place, attribute=comparison.wanted_node.text, offered=self.offered(comparison))
            if row is not None and comparison.sign[0] != "=":
                return said("out-of-range", place, offered=self._in_words(comparison, comparison.offered.values[row]))
            if row is not None:
                return said("other-value", place, offered=self.offered(comparison))
        for reference in absent:
            if similar := self.similar(reference.name):
                having = self.slots.rows.column(similar.lower()).known()
                place = Place((int(having.argmax()),), similar)
                machines = machine_words(self.slots.machines_of(having))
                return said("misspelt", place, attribute=reference.name, similar=similar, machines=machines)
        if absent and not any(map(self._is_anywhere, condition.swept.of_slots)):
            return said("missing", Place(), attribute=absent[0].name)
        if condition.expression.of_slot or any(map(self._is_anywhere, condition.swept.of_slots)):
            return said("unmet", Place(), values=self.values(condition, int(condition.sweeper.rows[0])))
        if reads_time(condition.swept.of_job) and condition.swept.values[0] is False and self._holds_later(condition):
            return said("not-yet", Place())
        return said("never-true", Place(), values=self.values(condition, 0))

    def asked_and_offered(self, condition: Condition) -> tuple[str, str]:
        """For the table."""
        if needs := self.needs(condition):
            need = next((need for need in needs if need.lacking.any()), needs[0])
            row = need.largest(np.ones(len(self.slots), bool))
            asked, most = amounts(need.asked[row], need.offered[row], need.resource)
            least = amount(need.offered.min(), need.resource)
            return asked, most if need.offered.min() == need.offered[row] else f"{least} to {most}"
        if (comparison := self.comparison(condition)) and not isinstance(comparison.wanted, Special):
            return self._in_words(comparison, comparison.wanted), self.offered(comparison)
        return "", ""

    def offered(self, comparison: Comparison) -> str:
        numbers = comparison.offered.numbers
        if comparison.sign[0] != "=" and np.isfinite(numbers).any():
            ends = (comparison.offered.values[int(row)] for row in (np.nanargmin(numbers), np.nanargmax(numbers)))
            return " to ".join(dict.fromkeys(self._in_words(comparison, value) for value in ends))
        values = self._common(comparison, np.ones(len(self.slots), bool))
        return listing(list(map(shown, values)), _MOST_VALUES + 1)

    def values(self, condition: Condition, row: int) -> str:
        """What the attributes in it are, at one slot."""
        words = dict(self._values(condition, Row(self.slots.rows, row)))
        parts = [f"{name} is {value}" for name, value in words.items()][:_MOST_VALUES]
        return phrase("values", values=listing(parts)) if parts else ""

    def rewritten(self, condition: Condition, among: Mask) -> str | None:
        """The job's condition, changed as little as will meet one of these slots. None if no such change is seen."""
        node = bare(condition.expression.node)
        if comparison := self.comparison(condition):
            if self._unquoted(comparison):
                return f'{comparison.attribute.text} == "{comparison.wanted_node.text}"'
            if (row := self._nearest(comparison, among)) is not None:
                sign = comparison.sign if comparison.sign[0] == "=" else f"{comparison.sign[0]}="
                return f"{comparison.attribute.text} {sign} {_literal(comparison.offered.values[row])}"
        meant = {one.key: similar for one in self.absent(condition) if (similar := self.similar(one.name))}
        text = node.text
        for token in reversed(list(tokens(text, self.job.old))):
            if token.kind == "word" and token.text.lower() in meant:
                text = text[: token.start] + meant[token.text.lower()] + text[token.end :]
        return text if meant else None

    def _sweep(self, name: str, *, of_slot: bool) -> Swept:
        own = Reference(f"MY.{name}", name, name.lower(), Reference("MY", "MY", "my"))
        return self.slots.everywhere.sweep(Expression(own, of_slot), self.job)

    def _is_of_slot(self, reference: Reference) -> bool:
        """For a name in the job's ad."""
        if reference.owner:
            return reference.owner.text.lower() in ("target", "other")
        return reference.key not in _SCOPES and reference.key not in self.job

    def _is_anywhere(self, key: str) -> bool:
        return not reads_time(frozenset([key])) and any(text is not None for text in self.slots.rows.column(key).values)

    def _too_much(self, need: Need, condition: Condition) -> Verdict:
        row = need.largest(np.ones(len(self.slots), bool))
        asked, offered = amounts(need.asked[row], need.offered[row], need.resource)
        table = self.slots.table
        reason = "too-much" if need.offered[row] else "none-offered"
        fixed = ~(table.numbers(self._rules.partitionable) > 0)
        if (fixed & (table.numbers(self._rules.whole_machine.format(need.resource)) >= need.asked)).any():
            reason = "small-slots"
        cited = need.resource if fixed[row] else self._rules.whole_slot.format(need.resource)
        place = Place((row,) if need.offered[row] else (), cited)
        says = sentence(reason, asked=asked, offered=offered)
        return Verdict(reason, says, condition.text, need.attribute, place, need.resource)

    def _common(self, comparison: Comparison, among: Mask) -> list[Value]:
        """The distinct values, the most frequent first."""
        own = comparison.offered.values
        counts = Counter[tuple[type, Value]]()
        for value, count in zip(own.values, np.bincount(own.codes[among]).tolist(), strict=False):
            if count and (is_number(value) or isinstance(value, str)):
                counts[type(value), value] += count
        return [value for (_, value), _ in counts.most_common()]

    def _nearest(self, comparison: Comparison, among: Mask) -> int | None:
        """The slot whose value is most like the one that is wanted."""
        wanted = comparison.wanted
        numbers = np.where(among, comparison.offered.numbers, np.nan)
        if is_number(wanted) and np.isfinite(numbers).any():
            return int(np.nanargmin(np.abs(numbers - wanted)))
        values = self._common(comparison, among)
        if not values or comparison.sign[0] != "=" or isinstance(wanted, Special):
            return None
        by_word = {str(value).lower(): value for value in values}
        best = by_word.get(closest(str(wanted).lower(), by_word) or "", values[0])
        return int((comparison.offered.values.each(lambda value: value == best, bool) & among).argmax())

    def _unquoted(self, comparison: Comparison) -> bool:
        node = comparison.wanted_node
        if comparison.wanted is not UNDEFINED or not isinstance(node, Reference) or node.owner:
            return False
        return any(isinstance(value, str) and value.lower() == node.key for value in comparison.offered.values.values)

    def _in_words(self, comparison: Comparison, value: Value) -> str:
        is_resource = comparison.attribute.key in map(str.lower, self.slots.resources)
        return amount(value, comparison.attribute.name) if is_resource and is_number(value) else shown(value)

    def _holds_later(self, condition: Condition) -> bool:
        later = self.job.changed({})
        later.time = _FAR_FUTURE
        return condition.expression.value(later, Row(self.slots.rows, 0)) is True

    def _values(self, condition: Condition, slot: Row) -> Iterator[tuple[str, str]]:
        own = slot if condition.expression.of_slot else self.job
        nodes = list(walk(condition.expression.node))
        owners = {node.owner for node in nodes if isinstance(node, Reference)}
        for node in nodes:
            if not isinstance(node, Reference) or node in owners or node.key in _SCOPES:
                continue
            value = condition.expression.part(node).value(self.job, slot)
            tree = own.tree(node.key) if is_own(node) else None
            if value is UNDEFINED and tree and not isinstance(tree, Literal):
                yield node.name, short(tree.text, 60)
            elif node.name.lower() in map(str.lower, self._rules.seconds) and is_number(value):
                yield node.name, f"{shown(value)} ({time_words(value)})" if value >= 120 else shown(value)
            elif not isinstance(value, list | dict):
                yield node.name, "not set" if value is UNDEFINED else shown(value)


def _literal(value: Value) -> str:
    """In the new syntax. A proposal with a backslash in it is not made, since the two differ there."""
    return repr(value) if isinstance(value, float) else written(value)
