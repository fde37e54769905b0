"""One field of many matches. Each distinct value is held once, so that it is worked on once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Index = NDArray[np.integer]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Coded:
    """Any values. None is an unknown one."""

    codes: Index
    values: Sequence[Any]

    @staticmethod
    def of(items: Iterable[Any]) -> "Coded":
        items = list(items)
        keys = [
            item if type(item) is str else tuple(item) if type(item) is list else (type(item), item) for item in items
        ]
        distinct = dict(zip(keys, items, strict=True))
        places = {key: place for place, key in enumerate(distinct)}
        return Coded(np.fromiter(map(places.__getitem__, keys), np.int32, len(keys)), list(distinct.values()))

    @staticmethod
    def same(value: Any, length: int) -> "Coded":
        return Coded(np.broadcast_to(np.int32(0), length), [value])

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int) -> Any:
        return self.values[self.codes.item(row)]

    def take(self, rows: Index | Mask) -> "Coded":
        if len(self.values) == 1:
            return Coded.same(self.values[0], int(np.count_nonzero(rows)) if rows.dtype == bool else len(rows))
        return Coded(self.codes[rows], self.values)

    def coded(self) -> "Coded":
        """With only the values that occur."""
        if len(self.values) <= 1:
            return self if len(self) else Coded(self.codes, [])
        return self._compact

    @cached_property
    def _compact(self) -> "Coded":
        used, codes = dense(self.codes, len(self.values))
        return Coded(codes, [self.values[code] for code in used.tolist()])

    def map(self, function: Callable[[Any], Any]) -> "Coded":
        """What is unknown stays so."""
        own = self.coded()
        return Coded.of(None if value is None else function(value) for value in own.values).take(own.codes)

    def as_text(self) -> "Coded":
        own = self.coded()
        return Coded(own.codes, [None if value is None else str(value) for value in own.values])

    def each(self, function: Callable[[Any], Any], dtype: type) -> NDArray[Any]:
        own = self.coded()
        if len(own.values) == 1:
            return np.full(len(own), np.array([function(own.values[0])], dtype)[0], dtype)
        return np.array([function(value) for value in own.values], dtype)[own.codes]

    def known(self) -> Mask:
        return self.each(lambda value: value is not None, bool)


@dataclass(frozen=True, eq=False)
class Numbers:
    """For fields that differ from line to line, such as times and job ids. NaN is an unknown one."""

    numbers: Floats
    show: Callable[[float], Any] = float

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, row: int) -> Any:
        number = self.numbers.item(row)
        return None if np.isnan(number) else self.show(number)

    def take(self, rows: Index | Mask) -> "Numbers":
        return Numbers(self.numbers[rows], self.show)

    def coded(self) -> Coded:
        distinct, codes = np.unique(self.numbers, return_inverse=True)
        return Coded(codes, [None if number != number else self.show(number) for number in distinct.tolist()])

    def known(self) -> Mask:
        return ~np.isnan(self.numbers)


Column = Coded | Numbers


def unique(numbers: NDArray[Any]) -> NDArray[Any]:
    """In order. numpy's own hashes them, which is many times slower for a million."""
    ordered = np.sort(numbers)
    first_of_kind: NDArray[Any] = ordered[np.concatenate([[True], ordered[1:] != ordered[:-1]])[: len(ordered)]]
    return first_of_kind


def is_among(numbers: NDArray[Any], others: NDArray[Any]) -> Mask:
    ordered = np.sort(others)
    if not len(ordered):
        return np.zeros(len(numbers), bool)
    found: Mask = ordered[np.minimum(ordered.searchsorted(numbers), len(ordered) - 1)] == numbers
    return found


def dense(codes: Index, limit: int) -> tuple[Index, Index]:
    """The distinct codes, which are below `limit`, and each code's place among them."""
    if limit > 8 * len(codes) + 256:
        return np.unique(codes, return_inverse=True)
    occurs = np.zeros(limit, bool)
    occurs[codes] = True
    if occurs.all():
        return np.arange(limit), codes
    return np.flatnonzero(occurs), (np.cumsum(occurs, dtype=np.int32) - 1)[codes]


def groups(codes: Index) -> list[tuple[int, Index]]:
    """Each distinct code, with the rows that have it, in order."""
    if len(codes) == 0:
        return []
    if codes.min() == codes.max():
        return [(codes.item(0), np.arange(len(codes), dtype=np.int32))]
    order = np.argsort(codes, kind="stable")
    cuts = (np.flatnonzero(np.diff(codes[order])) + 1).tolist()
    return [(codes.item(order[a]), order[a:b]) for a, b in zip([0, *cuts], [*cuts, len(order)], strict=True)]


def firsts(codes: Index, count: int) -> Index:
    """The first row that has each of `count` codes."""
    rows = np.zeros(count, np.int64)
    if count == 1:
        return rows
    rows[codes[::-1]] = np.arange(len(codes) - 1, -1, -1)
    return rows


def combined(columns: Sequence[Column]) -> Coded:
    """The values of each row as a tuple."""
    parts = [column.coded() for column in columns]
    codes = parts[0].codes
    count = len(parts[0].values)
    for part in (part for part in parts[1:] if len(part.values) > 1):
        used, codes = dense(codes.astype(np.int64) * len(part.values) + part.codes, count * len(part.values))
        count = len(used)
    return Coded(codes, [tuple(part[row] for part in parts) for row in firsts(codes, count).tolist()])


def assembled(length: int, parts: Sequence[tuple[Index, Column]]) -> Column:
    """One column from those of some of its rows. The other rows are unknown."""
    if len(parts) == 1 and len(parts[0][0]) == length:
        return parts[0][1]
    parts = [(rows, part) for rows, part in parts if isinstance(part, Numbers) or list(part.values) != [None]]
    if not parts:
        return Coded.same(None, length)
    numeric = [(rows, part) for rows, part in parts if isinstance(part, Numbers)]
    if numeric and len(numeric) == len(parts) and len({part.show for _, part in numeric}) == 1:
        numbers = np.full(length, np.nan)
        for rows, own in numeric:
            numbers[rows] = own.numbers
        return Numbers(numbers, numeric[0][1].show)
    codes = np.zeros(length, np.int32)
    values = [None]
    for rows, part in parts:
        coded = part.coded()
        codes[rows] = coded.codes + len(values)
        values += coded.values
    return Coded.of(values).take(codes)


def first_known(columns: Iterable[Column]) -> Column:
    first, *others = columns
    for other in others:
        known = first.known()
        if known.all() or not known.any():
            first = first if known.all() else other
            continue
        rows, rest = np.flatnonzero(known), np.flatnonzero(~known)
        first = assembled(len(first), [(rows, first.take(rows)), (rest, other.take(rest))])
    return first


def numbers_of(column: Column) -> Floats:
    if isinstance(column, Numbers):
        return column.numbers
    return column.each(lambda value: value if isinstance(value, int | float) else np.nan, float)
