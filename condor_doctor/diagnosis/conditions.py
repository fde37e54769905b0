"""Evaluates conditions. Each gives the matches that make it true; none means that it is not."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from condor_doctor.diagnosis.comparing import comparable, equal, passes, refers_outward
from condor_doctor.diagnosis.facts import FACTS, processes, settings
from condor_doctor.diagnosis.fields import lookup
from condor_doctor.diagnosis.nearness import nearest_first, sides, when, window
from condor_doctor.diagnosis.outdated import OutdatedChecks
from condor_doctor.durations import parse_duration
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import MOST_HITS, Pool
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.model import Condition

T = TypeVar("T")

MOST_JOINED = 120  # matches of one condition whose joins are tried


def thinned(items: list[T], size: int) -> list[T]:
    """An even spread, with the first and the last."""
    if len(items) <= size:
        return items
    return [items[index * (len(items) - 1) // (size - 1)] for index in range(size)]


def is_relative(condition: Condition) -> bool:
    """Whether the condition has meaning only beside another match."""
    timed = condition.before or condition.after or condition.within
    tests = [*condition.where.values(), *condition.unless.values()]
    return bool(condition.same or timed) or refers_outward(tests) or any(map(is_relative, condition.any))


class Evaluator:
    """Remembers what it has worked out, so keep one for each pool and set of answers."""

    def __init__(self, pool: Pool, answers: Mapping[str, str]) -> None:
        self.pool, self._answers = pool, answers
        self.outdated = OutdatedChecks(pool)
        self._facts: dict[tuple[str, str], list[Hit]] = {}
        self._base: dict[int, list[Hit]] = {}
        self._possibles: dict[int, bool] = {}
        self._groups: dict[int, dict[str | None, list[Hit]]] = {}
        self._values: dict[tuple[Hit, str], Any] = {}
        self._complete: dict[tuple[int, Hit], Hit | None] = {}
        self._kept: list[Condition] = []  # so that no id() above is ever reused

    def value(self, hit: Hit, path: str) -> Any:
        if (hit, path) not in self._values:
            self._values[hit, path] = lookup(hit, path, self.pool)
        return self._values[hit, path]

    def holds(self, hit: Hit, tests: Mapping[str, Any], outer: Hit | None = None) -> bool:
        """Whether every test is known to be true."""
        of_outer = partial(self.value, outer or hit)
        return not tests or all(passes(self.value(hit, path), test, of_outer) for path, test in tests.items())

    def matches(self, condition: Condition) -> list[Hit]:
        """In time order."""
        if not self._possible(condition):
            return []
        if condition.any:
            hits = sorted((hit for option in condition.any for hit in self.matches(option)), key=when)
        else:
            hits = self._candidates(condition)
        hits = [hit for hit in hits if self._tested(condition, hit, None)]
        if condition.with_ or condition.without:
            hits = list(filter(None, (self._joined(condition, hit) for hit in _varied(hits))))
        if condition.at_least == 1 and not condition.lasting:
            return hits
        per = condition.per or (None if condition.distinct == "host" else "host")
        groups: dict[str, list[Hit]] = {}
        for hit in hits:
            groups.setdefault(comparable(per and self.value(hit, per)), []).append(hit)
        return sorted((hit for group in groups.values() if self._enough(condition, group) for hit in group), key=when)

    def partners(self, condition: Condition, outer: Hit) -> list[Hit]:
        """The matches that relate to `outer` as the condition asks, nearest first. Only as many as are needed."""
        if not self._possible(condition):
            return []
        if condition.any:
            pool: Iterable[Hit] = (hit for option in condition.any for hit in self.partners(option, outer))
        else:
            pool = self._near(condition, outer)
        related = (hit for hit in pool if self._related(condition, hit, outer) and self._tested(condition, hit, outer))
        joined = filter(None, (self._joined(condition, hit) for hit in islice(related, MOST_JOINED)))
        plain = condition.at_least == 1 and not condition.lasting
        hits = list(islice(joined, 1 if plain else None))
        return hits if self._enough(condition, hits) else []

    def _possible(self, condition: Condition) -> bool:
        """False if an event that it needs occurs nowhere, which is known without reading a line."""
        if id(condition) not in self._possibles:
            self._kept.append(condition)
            self._possibles[id(condition)] = (
                (not condition.event or bool(self.pool.present(listed(condition.event))))
                and (not condition.any or any(map(self._possible, condition.any)))
                and all(map(self._possible, condition.with_))
            )
        return self._possibles[id(condition)]

    def _candidates(self, condition: Condition) -> list[Hit]:
        """What the condition looks at, less what fails the tests that need no other match."""
        if id(condition) not in self._base:
            if condition.event:
                hits = [hit for event in self.pool.present(listed(condition.event)) for hit in self.pool.hits(event)]
                hits = [hit for hit in hits if hit not in self.outdated]
            elif condition.setting:
                hits = list(settings(self.pool, listed(condition.setting)))
            elif condition.fact:
                hits = self._facts_of(condition.fact, condition.where.get("daemon"))
            else:
                question, _, choice = (condition.answer or "").partition("=")
                hits = [Hit(None)] if self._answers.get(question) == choice else []
            own = {path: test for path, test in condition.where.items() if not refers_outward(test)}
            self._base[id(condition)] = sorted((hit for hit in hits if self.holds(hit, own)), key=when)
            self._kept.append(condition)
        return self._base[id(condition)]

    def _facts_of(self, fact: str, daemon_test: Any) -> list[Hit]:
        """Processes are worked out only for the daemons that can pass the test."""
        kinds = [kind.id for kind in self.pool.rules.files.kinds] if fact == "process" else [""]
        if fact == "process" and daemon_test and not refers_outward(daemon_test):
            kinds = [kind for kind in kinds if passes(kind, daemon_test, str)]
        for kind in (kind for kind in kinds if (fact, kind) not in self._facts):
            self._facts[fact, kind] = list(processes(self.pool, kind) if kind else FACTS[fact](self.pool))
        return [hit for kind in kinds for hit in self._facts[fact, kind]]

    def _tested(self, condition: Condition, hit: Hit, outer: Hit | None) -> bool:
        """With no `outer`, a `$field` is one of the match's own."""
        if not self.holds(hit, condition.where, outer):
            return False
        return not (condition.unless and self.holds(hit, condition.unless, outer))

    def _joined(self, condition: Condition, hit: Hit) -> Hit | None:
        """The match with its partners, or None if one is missing or a forbidden one is there."""
        if not (condition.with_ or condition.without):
            return hit
        if (id(condition), hit) not in self._complete:
            self._complete[id(condition), hit] = self._join(condition, hit)
        return self._complete[id(condition), hit]

    def _join(self, condition: Condition, hit: Hit) -> Hit | None:
        hit = hit.copy()
        for wanted in condition.with_:
            if not (found := self.partners(wanted, hit)):
                return None
            partner, hit = found[0].copy(), hit.copy()
            partner.says = wanted.says
            hit.joined = (*hit.joined, partner)
            hit.bound = hit.bound | ({wanted.as_: partner} if wanted.as_ else {})
        return None if any(self.partners(unwanted, hit) for unwanted in condition.without) else hit

    def _near(self, condition: Condition, outer: Hit) -> Iterable[Hit]:
        """The candidates that could relate to `outer`, nearest first, found without looking at every one."""
        hits = self._alike(condition, outer)
        if (now := outer.time) is None:
            return hits
        host = outer.host if "host" in listed(condition.same) and outer.host and outer.host.known else None
        flooded = [event for event in self.pool.present(listed(condition.event)) if self.pool.count(event) > MOST_HITS]
        span = window(condition, now)
        runs = [run for event in flooded for run in self.pool.hits_around(event, now, span, host)]
        timed = nearest_first([*runs, *sides(hits, now, span, MOST_HITS // 6)], now, outer.row)
        return chain(timed, hits[: bisect_left(hits, 1, key=when)])

    def _alike(self, condition: Condition, outer: Hit) -> list[Hit]:
        """The candidates that agree with `outer` in the first of the `same` fields, or where that is unknown."""
        hits, same = self._candidates(condition), listed(condition.same)
        if len(hits) <= 8 or not same or not isinstance(key := self.value(outer, same[0]), str | int | Host):
            return hits
        if id(condition) not in self._groups:
            groups = self._groups[id(condition)] = {}
            for hit in hits:
                value = self.value(hit, same[0])
                groups.setdefault(comparable(value) if isinstance(value, str | int | Host) else None, []).append(hit)
        groups = self._groups[id(condition)]
        hits = groups.get(comparable(key), [])
        return sorted(hits + groups[None], key=when) if None in groups else hits

    def _related(self, condition: Condition, hit: Hit, outer: Hit) -> bool:
        """What is unknown on either side does not keep two matches apart, since excerpts lack so much."""
        if hit.place and hit.place == outer.place and hit.event is outer.event and hit.event:
            return False
        if any(equal(self.value(hit, name), self.value(outer, name)) is False for name in listed(condition.same)):
            return False
        if hit.log is outer.log and hit.event and outer.event and not condition.within:
            if condition.before and not condition.after and hit.row > outer.row:
                return False
            if condition.after and not condition.before and hit.row < outer.row:
                return False
        if hit.time is None or outer.time is None:
            return True
        first, last = window(condition, outer.time)
        return first <= hit.time <= last

    def _enough(self, condition: Condition, hits: list[Hit]) -> bool:
        if condition.distinct:
            values = (self.value(hit, condition.distinct) for hit in hits)
            count = len({comparable(value) for value in values if value is not None})
        else:
            count = len({hit.place or id(hit) for hit in hits})
        times = [hit.time for hit in hits if hit.time is not None]
        span = (max(times) - min(times)) / 1000 if times else 0
        return count >= condition.at_least and span >= parse_duration(condition.lasting or "0s")


def _varied(hits: list[Hit]) -> list[Hit]:
    """At most about MOST_JOINED, spread over time, with some of every log."""
    if len(hits) <= MOST_JOINED:
        return hits
    by_log: dict[object, list[Hit]] = {}
    for hit in hits:
        by_log.setdefault(hit.log or hit.host, []).append(hit)
    share = max(MOST_JOINED // len(by_log), 6)
    return sorted((hit for group in by_log.values() for hit in thinned(group, share)), key=when)
