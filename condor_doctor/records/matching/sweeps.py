"""Evaluates one expression for a job against many slots at once.

Comparisons and logic are worked out on whole columns. Any other part is evaluated once for all slots that agree in
what it reads, and kept for all jobs that do.
"""

from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.operators import COMPARISONS, truth
from condor_doctor.classad.syntax import Chain, Node, bare
from condor_doctor.classad.values import ERROR, UNDEFINED, UNKNOWN, Value, is_number, is_true
from condor_doctor.records.columns import Coded, Floats, Index, Mask
from condor_doctor.records.matching.rows import Row, Rows

_TRUTHS = [False, True, UNDEFINED, ERROR]
_FALSE, _TRUE, _UNDEFINED, _ERROR = range(4)
_MOST_KEPT = 20_000_000  # values, of all results together


@dataclass(frozen=True)
class Expression:
    node: Node
    of_slot: bool = False  # it stands in the slot's ad, not in the job's
    inside: tuple[str, ...] = ()  # the attributes there that it is a part of, in small letters

    def part(self, node: Node) -> "Expression":
        return Expression(node, self.of_slot, self.inside)

    def value(self, job: Row, slot: Row) -> Value:
        return evaluate(self.node, *((slot, job) if self.of_slot else (job, slot)), self.inside)


@dataclass(frozen=True, eq=False)
class Swept:
    """The value at each slot, and the attributes that were read on either side."""

    values: Coded
    of_job: frozenset[str]
    of_slots: frozenset[str]

    @cached_property
    def holds(self) -> Mask:
        return np.array(list(map(is_true, self.values.values)), bool)[self.values.codes]

    @cached_property
    def unknown(self) -> Mask:
        return np.array([value is UNKNOWN for value in self.values.values], bool)[self.values.codes]

    @cached_property
    def numbers(self) -> Floats:
        """NaN for other values, and for integers that a float would round."""
        exact = [value if is_number(value) and abs(value) < 2**53 else np.nan for value in self.values.values]
        return np.array(exact, float)[self.values.codes]

    @cached_property
    def truths(self) -> Index:
        return np.array([_TRUTHS.index(truth(value)) for value in self.values.values], np.int8)[self.values.codes]


class Sweeper:
    """For some rows of the slots."""

    def __init__(self, slots: Rows, rows: Index) -> None:
        self.slots = slots
        self.rows = rows
        self._cache: dict[object, dict[tuple[str, ...], dict[tuple[str | None, ...], Swept]]] = {}
        self._size = 0

    def sweep(self, expression: Expression, job: Row) -> Swept:
        node = bare(expression.node)
        if self._size > _MOST_KEPT:
            self._cache = {}
            self._size = 0
        kept = self._cache.setdefault((node.text, expression.of_slot, expression.inside, job.old), {})
        for names, results in kept.items():
            if (found := results.get(self._key(job.unread(), names))) is not None:
                job.read |= found.of_job
                return found
        found = self._in_parts(expression, node, job) or self._whole(expression, job)
        names = tuple(sorted(found.of_job))
        kept.setdefault(names, {})[self._key(job, names)] = found
        self._size += len(self.rows)
        return found

    @staticmethod
    def _key(job: Row, names: tuple[str, ...]) -> tuple[str | None, ...]:
        return tuple(map(job.get, names))

    def _whole(self, expression: Expression, job: Row) -> Swept:
        job = job.unread()
        of_slots = set[str]()

        def judge(slot: Row) -> Value:
            value = expression.value(job, slot)
            of_slots.update(slot.read)
            return value

        return Swept(self.slots.alike(self.rows, judge), frozenset(job.read), frozenset(of_slots))

    def _in_parts(self, expression: Expression, node: Node, job: Row) -> Swept | None:
        if not isinstance(node, Chain):
            return None
        sign = node.signs[0]
        if sign not in ("&&", "||") and (sign not in COMPARISONS or len(node.signs) > 1):
            return None
        parts = [self.sweep(expression.part(operand), job) for operand in node.operands]
        if sign in COMPARISONS:
            left, right = (part.numbers for part in parts)
            if np.isnan(left).any() or np.isnan(right).any():
                return None
            codes = COMPARISONS[sign](left, right).view(np.int8)
        elif any(part.unknown.any() for part in parts):
            return None
        else:
            decisive = _TRUE if sign == "||" else _FALSE
            codes = reduce(lambda left, right: _logical(left, right, decisive), (part.truths for part in parts))
        of_job = frozenset[str]().union(*(part.of_job for part in parts))
        return Swept(Coded(codes, _TRUTHS), of_job, frozenset[str]().union(*(part.of_slots for part in parts)))


def _logical(left: Index, right: Index, decisive: int) -> Index:
    stays = (left == decisive) | (left == _ERROR) | ((left == _UNDEFINED) & (right == 1 - decisive))
    return np.where(stays, left, right)
