"""The jobs that have ads, held against the slots. Like jobs are judged once."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import Coded, Index, combined, groups, is_among
from condor_doctor.records.matching.fitting import Matchmaker
from condor_doctor.records.matching.proposals import Change, proposed
from condor_doctor.records.matching.results import Fit, Proposal, Verdict
from condor_doctor.records.matching.rows import Row, Rows
from condor_doctor.records.matching.turns import Turns
from condor_doctor.ruleset.matching import matching_rules


class Queue:
    """`table` has the jobs that are not finished, in the order of their ids."""

    def __init__(self, ads: Ads) -> None:
        self._ads = ads
        self._rules = matching_rules()
        self.table = ads.jobs.take(~np.isin(ads.jobs.numbers(self._rules.status), self._rules.finished))

    @cached_property
    def matchmaker(self) -> Matchmaker:
        return Matchmaker(self._ads.slots)

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.table)

    @cached_property
    def counts(self) -> Coded:
        """For each job; None without slots."""
        if not len(self._ads.slots):
            return Coded.same(None, len(self.table))
        return self._cached("counts", lambda: self.rows.alike(np.arange(len(self.table)), self.matchmaker.counts))

    def verdicts(self, lacks_negotiator: bool) -> list[tuple[Index, Verdict, Fit | None]]:
        """For each group of idle jobs that something can be said of."""
        rules, table = self._rules, self.table
        is_idle = table.numbers(rules.status) == rules.idle
        idle = np.flatnonzero(is_idle & ~is_among(table.numbers(rules.universe), np.array(rules.never_matched)))
        if not len(idle):
            return []
        turns = Turns(self._ads, table, lacks_negotiator)
        fits = self._cached("fits", lambda: self._fits(idle))
        keys = combined(
            [fits, turns.submitters.take(idle), table.texts(rules.limits).take(idle), table.schedds.take(idle)]
        )
        found: list[tuple[Index, Verdict, Fit | None]] = []
        for code, own in groups(keys.codes):
            fit: Fit | None = keys.values[code][0]
            if verdict := (fit and fit.verdict) or turns.verdict(idle[own], fit):
                found.append((idle[own], verdict, fit))
        return found

    def trying(self, row: int, resource: str, number: int) -> Proposal | None:
        return proposed(Row(self.rows, row), Change({resource: number}, {}), self.matchmaker.trial)

    def _fits(self, idle: Index) -> Coded:
        if not self.matchmaker.can_judge:
            return Coded.same(None, len(idle))

        def fit(job: Row) -> Fit | None:
            return self.matchmaker.fit(job) if self._rules.requirements in job else None

        found = self.rows.alike(idle, fit)
        return Coded.of(found.values).take(found.codes)

    def _cached(self, name: str, work_out: Callable[[], Coded]) -> Coded:
        """While a watch goes on, the logs change each second and the ads seldom."""
        if not self.table.sources:
            return work_out()
        first = self.table.sources[0]
        texts = [(log.source.id, log.index.size) for log in self.table.sources]
        cache: dict[str, tuple[object, Coded]] = first.cached(Queue, dict)
        if name not in cache or cache[name][0] != texts:
            cache[name] = texts, work_out()
        return cache[name][1]
