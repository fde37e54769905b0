"""Finds for each match its nearest partner among others, by sorting and searching. No pair is looked at by itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from condor_doctor.common.versions import VersionRange
from condor_doctor.logs.bytewise import Ints
from condor_doctor.query.comparing import TRUE, comparable, equal, truth
from condor_doctor.records.columns import Column, Index, Mask, Numbers, combined, groups, unique
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.conditions import references

FOREVER = 1 << 50  # milliseconds
_NO_PARTNER = np.iinfo(np.int64).max
_LATEST = 1 << 48  # where a match without a time stands, so that the newest partner is the nearest


@dataclass
class Relation:
    """How a partner must relate to a match."""

    same: list[tuple[str, str]] = field(default_factory=list)  # the partner's field and the match's; unknowns pass
    instead: str | None = None  # a field that must agree where the first of those is unknown
    where: list[tuple[str, Any]] = field(default_factory=list)  # tests of the partner, with `$fields` of the match
    unless: list[Mapping[str, Any]] = field(default_factory=list)
    before: int = FOREVER
    after: int = FOREVER
    order: int = 0  # within one moment of one file, a partner must stand above (-1) or below (1)
    same_line: bool = False
    itself: bool = False  # whether a match may be its own partner


class Key(NamedTuple):
    """Equal values have equal codes, and an unknown one has -1."""

    outer: Index
    inner: Index
    strict: bool  # an unknown value agrees with nothing, instead of with everything
    stands_in: bool = False  # it counts only where the first key is unknown


class Joined:
    """For each match: the row of its nearest partner or -1, and how many partners it has between which times."""

    def __init__(self, length: int) -> None:
        self.rows = np.full(length, -1, np.int32)
        self.distance = np.full(length, _NO_PARTNER)
        self.count = np.zeros(length, np.int32)
        self.first = np.full(length, FOREVER)
        self.last = np.zeros(length, np.int64)


def join(outer: Matches, inner: Matches, relation: Relation, *, counting: bool = False) -> Joined:
    result = Joined(len(outer))
    if not (outer and inner):
        return result
    keys = []
    same = []
    where = []
    before = relation.before
    after = relation.after
    usable, offered = np.ones(len(outer), bool), np.ones(len(inner), bool)
    if relation.same_line:
        keys.append(_numeric_key(outer.places, inner.places, strict=True))
    for path, name in relation.same:
        if key := _key(outer.column(name), inner.column(path), strict=False):
            keys.append(key)
        else:
            same.append((path, name))
    instead = relation.instead if keys and min(keys[0].outer.min(), keys[0].inner.min()) < 0 else None
    if instead and (key := _key(outer.column(instead), inner.column(instead), strict=False)):
        keys.append(key._replace(stands_in=True))
    for path, test in relation.where:
        if path == "time" and test in ({"min": "$time"}, {"max": "$time"}):
            before, after = (0, after) if "min" in test else (before, 0)
            usable, offered = outer.times > 0, inner.times > 0
        elif isinstance(test, str) and (key := _key(outer.column(test[1:]), inner.column(path), strict=True)):
            keys.append(key)
        else:
            where.append((path, test))
    for key in keys:
        usable &= (key.outer >= 0) | (not key.strict)
        offered &= (key.inner >= 0) | (not key.strict)
    search = _Search(outer, inner, keys, replace(relation, before=before, after=after))
    for ours, theirs in _alike(outer, inner, usable, offered, replace(relation, same=same, where=where)):
        search.run(ours, theirs, result, counting=counting)
    return result


def _key(outer: Column, inner: Column, *, strict: bool) -> Key | None:
    """None for values that can be equal without being the same, as lists and ranges of versions can."""
    if isinstance(outer, Numbers) and isinstance(inner, Numbers) and outer.show is inner.show:
        return _numeric_key(outer.numbers, inner.numbers, strict=strict)
    if not strict and not (outer.known().any() and inner.known().any()):
        return Key(np.full(len(outer), -1), np.full(len(inner), -1), strict)
    sides = outer.coded(), inner.coded()
    if any(isinstance(value, list | VersionRange) for side in sides for value in side.values):
        return None
    codes: dict[str, int] = {}

    def code(value: Any) -> int:
        return -1 if value is None else codes.setdefault(comparable(value), len(codes))

    return Key(sides[0].each(code, np.int32), sides[1].each(code, np.int32), strict)


def _numeric_key(outer: Any, inner: Any, *, strict: bool) -> Key:
    distinct = unique(inner[~np.isnan(inner)])

    def codes(numbers: Any) -> Index:
        places = distinct.searchsorted(numbers)
        found = np.append(distinct, -1)[places] == numbers
        return np.where(found, places, np.where(np.isnan(numbers), -1, len(distinct))).astype(np.int32)

    return Key(codes(outer), codes(inner), strict)


def _alike(
    outer: Matches, inner: Matches, usable: Mask, offered: Mask, tests: Relation
) -> Iterator[tuple[Index, Index]]:
    """Matches that are alike in the fields that the tests read, with the partners that pass for them."""
    ours, theirs = np.flatnonzero(usable), np.flatnonzero(offered)
    read = [name for _, name in tests.same] + references([test for _, test in tests.where])
    read = list(dict.fromkeys(read + references([list(one.values()) for one in tests.unless])))
    if not read or not (len(ours) and len(theirs)):
        yield ours, theirs
        return
    outer = outer.take(usable)
    inner = inner.take(offered)
    values = combined([outer.column(name) for name in read])
    for code, own in groups(values.codes):
        fields = dict(zip(read, values.values[code], strict=True))
        passed = np.ones(len(inner), bool)
        for path, name in tests.same:
            passed &= inner.column(path).coded().each(partial(_may_equal, fields[name]), bool)
        for path, test in tests.where:
            passed &= truth(inner, {path: test}, fields.get) == TRUE
        for unless in tests.unless:
            passed &= truth(inner, unless, fields.get) != TRUE
        yield ours[own], theirs[passed]


def _may_equal(value: Any, other: Any) -> bool:
    return equal(value, other) is not False


class _Search:
    def __init__(self, outer: Matches, inner: Matches, keys: list[Key], relation: Relation) -> None:
        self._outer = outer
        self._inner = inner
        self._keys = keys
        self._relation = relation
        self._our_places = outer.places
        self._their_places = inner.places
        events = {event: code for code, event in enumerate(outer.events.values) if event and not relation.itself}
        # The table among the match's own in which a partner would be the match itself.
        self._twins = np.array([events.get(event, -1) for event in inner.events.values])[inner.which]

    def run(self, ours: Index, theirs: Index, result: Joined, *, counting: bool) -> None:
        """Rows that know the same keys go together, and are compared by those that both sides know."""
        ours_by_known = groups(self._known(self._outer, ours, [key.outer for key in self._keys]))
        for their_bits, some in groups(self._known(self._inner, theirs, [key.inner for key in self._keys])):
            for our_bits, own in ours_by_known:
                shared = [key for bit, key in enumerate(self._keys, 1) if our_bits & their_bits & 1 << bit]
                shared = [key for key in shared if not (key.stands_in and our_bits & their_bits & 2)]
                self._among(
                    ours[own], theirs[some], shared, (bool(our_bits & 1), bool(their_bits & 1)), result, counting
                )

    @staticmethod
    def _known(matches: Matches, rows: Index, codes: list[Index]) -> Index:
        """A bit for the time, and one for each key."""
        bits = (matches.times[rows] > 0).astype(np.int16)
        for bit, column in enumerate(codes, 1):
            bits |= (column[rows] >= 0).astype(np.int16) << bit
        return bits

    def _among(
        self, ours: Index, theirs: Index, keys: list[Key], timed: tuple[bool, bool], result: Joined, counting: bool
    ) -> None:
        our_key = np.zeros(len(ours), np.int64)
        their_key = np.zeros(len(theirs), np.int64)
        for key in keys:
            distinct, their_key = np.unique(their_key << 31 | key.inner[theirs], return_inverse=True)
            wanted = our_key << 31 | key.outer[ours]
            our_key = np.minimum(distinct.searchsorted(wanted), len(distinct) - 1)
            agrees = distinct[our_key] == wanted
            ours = ours[agrees]
            our_key = our_key[agrees]
        if not len(ours):
            return
        order = np.lexsort((self._their_places[theirs], self._inner.times[theirs], their_key))
        theirs = theirs[order]
        their_key = their_key[order]
        times = self._inner.times[theirs]
        relation = self._relation
        now = self._outer.times[ours] if all(timed) else np.full(len(ours), _LATEST if timed[1] else 0)
        before, after = (relation.before, relation.after) if all(timed) else (FOREVER, FOREVER)
        moments = unique(times)
        sorted_by = their_key * (len(moments) + 1) + moments.searchsorted(times)

        def first_from(time: Ints) -> Index:
            return sorted_by.searchsorted(our_key * (len(moments) + 1) + moments.searchsorted(time))

        low, high = first_from(now - before), first_from(now + after + 1)
        some = low < high
        ours = ours[some]
        our_key = our_key[some]
        now = now[some]
        low = low[some]
        high = high[some]
        start, end = first_from(now), first_from(now + 1)
        untimed = 0 if timed[1] else FOREVER
        for rows, at in self._candidates(ours, theirs, sorted_by, (low, start, end, high)):
            own = ours[rows]
            other = theirs[at]
            apart = np.abs(self._their_places[other] - self._our_places[own])
            distance = (np.abs(times[at] - now[rows]) + untimed << 10) + np.minimum(apart, 1023)
            nearer = distance < result.distance[own]
            result.rows[own[nearer]], result.distance[own[nearer]] = other[nearer], distance[nearer]
        if counting:
            result.count[ours] += (high - low).astype(np.int32) - self._finds_itself(ours, theirs)
        if counting and timed[1]:
            result.first[ours] = np.minimum(result.first[ours], times[low])
            result.last[ours] = np.maximum(result.last[ours], times[high - 1])

    def _finds_itself(self, ours: Index, theirs: Index) -> Mask:
        found = np.zeros(len(ours), bool)
        for table, own in groups(self._twins[theirs]):
            found |= (self._outer.which[ours] == table) & np.isin(
                self._our_places[ours], self._their_places[theirs[own]]
            )
        return found

    def _candidates(
        self, ours: Index, theirs: Index, sorted_by: Ints, bounds: tuple[Index, Index, Index, Index]
    ) -> Iterator[tuple[Index, Index]]:
        """Some of our rows, each with a partner that may be the nearest: just before, just after, or at its moment."""
        low, start, end, high = bounds
        yield (rows := np.flatnonzero(start > low)), start[rows] - 1
        yield (rows := np.flatnonzero(end < high)), end[rows]
        if not len(rows := np.flatnonzero(start < end)):
            return
        start = start[rows]
        end = end[rows]
        own = self._our_places[ours[rows]]
        places = self._their_places[theirs]
        distinct = unique(places)
        moment = sorted_by.searchsorted(sorted_by) * (len(distinct) + 1)
        middle = (moment + distinct.searchsorted(places)).searchsorted(moment[start] + distinct.searchsorted(own))
        for at in (middle - 1, middle, middle + 1, start, end - 1):
            at = np.clip(at, start, end - 1)
            one_file = (places[at] >> 32 == own >> 32) & (own >= 0)
            wrong_side = one_file & (np.sign(places[at] - own) * self._relation.order < 0)
            itself = (places[at] == own) & (self._twins[theirs[at]] == self._outer.which[ours[rows]])
            fits = ~(wrong_side | itself)
            yield rows[fits], at[fits]
