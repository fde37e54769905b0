"""Ads as rows of columns. A row notes which attributes are read, and rows that agree in those share its result."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import numpy as np

from condor_doctor.classad.ad import Ad
from condor_doctor.records.ads import AdTable
from condor_doctor.records.columns import Coded, Index, Numbers, dense, firsts

T = TypeVar("T")

_MOMENT, _SYNTAX = "(moment)", "(syntax)"


class Rows:
    """`changed` has columns of expressions that stand in for the table's, by name in small letters."""

    def __init__(self, table: AdTable, changed: Mapping[str, Coded] | None = None) -> None:
        self.table = table
        self._columns = {_SYNTAX: Coded(table.is_old.view(np.int8), [False, True]), **(changed or {})}

    def __len__(self) -> int:
        return len(self.table)

    def column(self, key: str) -> Coded:
        if key not in self._columns:
            self._columns[key] = Numbers(self.table.moments, int).coded() if key == _MOMENT else self.table.texts(key)
        return self._columns[key]

    def alike(self, rows: Index, judge: Callable[["Row"], T]) -> Coded:
        """The result for each of these rows. Of those that agree in all that `judge` reads, only one is judged."""
        codes = np.zeros(len(rows), np.int32)
        results = list[T]()
        pending = np.arange(len(rows))
        names = {_SYNTAX}
        while len(pending):
            kinds, count = self._kinds(rows[pending], names)
            done = len(results)
            for first in rows[pending[firsts(kinds, count)]].tolist():
                result = judge(row := Row(self, first))
                if not row.read <= names:
                    names |= row.read
                    break
                results.append(result)
            judged = kinds < len(results) - done
            codes[pending[judged]] = kinds[judged] + done
            pending = pending[~judged]
        return Coded(codes, results)

    def _kinds(self, rows: Index, names: set[str]) -> tuple[Index, int]:
        kinds: Index = np.zeros(len(rows), np.int64)
        count = 1
        for column in map(self.column, sorted(names)):
            if (size := len(column.values)) > 1:
                used, kinds = dense(kinds.astype(np.int64) * size + column.codes[rows], count * size)
                count = len(used)
        return kinds, count


class Row(Ad):
    """Its own `texts` and `time` are changes to the ad."""

    __slots__ = ("number", "read", "rows")

    def __init__(self, rows: Rows, number: int, changes: Mapping[str, str] | None = None) -> None:
        texts = {name.lower(): text for name, text in changes.items()} if changes else {}
        super().__init__(texts, {}, rows.column(_SYNTAX)[number])
        self.rows = rows
        self.number = number
        self.read: set[str] = set()

    def get(self, key: str) -> str | None:
        self.read.add(key)
        if key in self.texts:
            return self.texts[key]
        text: str | None = self.rows.column(key)[self.number]
        return text

    def moment(self) -> int | None:
        self.read.add(_MOMENT)
        moment: int | None = self.time or self.rows.column(_MOMENT)[self.number]
        return moment

    def changed(self, attributes: Mapping[str, str]) -> "Row":
        """What is read of the new one counts as read of this."""
        other = Row(self.rows, self.number, {**self.texts, **attributes})
        other.read = self.read
        return other

    def unread(self) -> "Row":
        return Row(self.rows, self.number, self.texts)


def reads_time(names: frozenset[str]) -> bool:
    return _MOMENT in names
