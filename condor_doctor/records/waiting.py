"""Why each idle job waits: from the ads of jobs and slots, or else from what condor_q -better-analyze printed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.records.ads import Ads, AdTable
from condor_doctor.records.columns import Coded, Floats, Index, Numbers, assembled
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobids import job_text
from condor_doctor.records.jobsteps import table_at
from condor_doctor.records.matches import Matches
from condor_doctor.records.tables import Table
from condor_doctor.ruleset.matching import matching_rules

if TYPE_CHECKING:  # imported late, since most inputs have no ads
    from condor_doctor.records.matching.queue import Queue
    from condor_doctor.records.matching.results import Fit, Verdict


@dataclass(frozen=True, eq=False)
class Group:
    """Idle jobs that wait for the same reason."""

    jobs: Floats
    verdict: "Verdict"
    fit: "Fit | None"  # None without the ads of slots
    places: Ints  # the line of each job that shows it
    rows: Index | None = None  # in the queue's table; None for an analysis that was pasted


class Waiting:
    def __init__(self, fields: Fields, ads: Ads, lines_of: Callable[[str], Matches]) -> None:
        self._fields = fields
        self._ads = ads
        self._lines_of = lines_of

    @cached_property
    def queue(self) -> "Queue | None":
        if not (self._ads and len(self._ads.jobs)):
            return None
        from condor_doctor.records.matching.queue import Queue

        return Queue(self._ads)

    def counts(self, jobs: Floats) -> Coded:
        """How many slots each job matches, as `Counts`. None without its ad or the slots', and once it has finished."""
        if not (self.queue and len(table := self.queue.table)):
            return Coded.same(None, len(jobs))
        rows = np.minimum(table.jobs.searchsorted(jobs), len(table) - 1)
        found = np.flatnonzero(table.jobs[rows] == jobs)
        return assembled(len(jobs), [(found, self.queue.counts.take(rows[found]))]).coded()

    @cached_property
    def groups(self) -> list[Group]:
        """In the order of their first jobs."""
        groups = list(self._from_ads())
        judged = {job for group in groups if group.fit for job in group.jobs.tolist()}
        return sorted([*groups, *self._from_analyses(judged)], key=lambda group: group.jobs[0])

    @cached_property
    def table(self) -> Table:
        """The fact `idle-job`: a row for each job, group after group."""
        groups = self.groups
        of_group = np.repeat(np.arange(len(groups)), [len(group.jobs) for group in groups])
        return self._table(of_group, [group.jobs for group in groups], [group.places for group in groups])

    @cached_property
    def slot_table(self) -> Table:
        """The fact `idle-slot`: slots that keep jobs waiting. Each such job and slot is in a row, but not each pair."""
        if not self.queue:
            return self._table(np.empty(0, np.int64), [], [])
        numbers, jobs, places, slots, said = [], [], [], [], []
        for number, group in enumerate(self.groups):
            verdict = group.verdict if group.verdict.slots.rows or not group.fit else group.fit.refusal
            if (
                verdict
                and (rows := verdict.slots.rows)
                and (verdict is group.verdict or group.verdict.reason == "busy")
            ):
                length = max(len(rows), len(group.jobs))
                table = self.queue.matchmaker.whole.table.take(np.array(rows))
                numbers.append(np.full(length, number))
                jobs.append(np.resize(group.jobs, length))
                places.append(np.resize(self._places(table, verdict.slots.attribute), length))
                slots.append(np.resize(rows, length))
                said.append(verdict)
        if not numbers:
            return self._table(np.empty(0, np.int64), [], [])
        table = self.queue.matchmaker.whole.table.take(np.concatenate(slots))
        verdicts = Coded(np.repeat(np.arange(len(said)), list(map(len, numbers))), said)
        more = {
            "worker": self._ads.hosts(table),
            "slot_reason": verdicts.map(lambda verdict: verdict.reason),
            "why": verdicts.map(lambda verdict: verdict.says),
            "condition": verdicts.map(lambda verdict: verdict.condition),
        }
        return self._table(np.concatenate(numbers), jobs, places, more)

    def _from_ads(self) -> Iterator[Group]:
        if queue := self.queue:
            lacks_negotiator = bool(self._lines_of(matching_rules().no_negotiator))
            for rows, verdict, fit in queue.verdicts(lacks_negotiator):
                table = queue.table.take(rows)
                places = self._places(table, verdict.attribute or matching_rules().status)
                yield Group(queue.table.jobs[rows], verdict, fit, places, rows)

    def _from_analyses(self, judged: set[float]) -> Iterator[Group]:
        events = matching_rules().analysis
        if not self._fields.pool.present([events["condition"], events["total"]]):
            return
        from condor_doctor.records.matching.analyses import analysed_jobs

        alike: dict[tuple[Verdict, Fit], list[tuple[float, int]]] = {}
        for job, place, verdict, fit in analysed_jobs(self._lines_of):
            if job not in judged:
                alike.setdefault((verdict, fit), []).append((job, place))
        for (verdict, fit), pairs in alike.items():
            jobs, places = zip(*sorted(pairs), strict=True)
            yield Group(np.array(jobs), verdict, fit, np.array(places, np.int64))

    def _places(self, table: AdTable, attribute: str) -> Ints:
        return table.logs(self._fields.pool).astype(np.int64) << 32 | table.lines_of(attribute)

    def _table(
        self, of_group: Index, jobs: list[Floats], places: list[Ints], more: dict[str, Coded] | None = None
    ) -> Table:
        each = list(map(self._fields_of, self.groups))
        fields: dict[str, Any] = {
            name: Coded.of(one[name] for one in each).take(of_group) for name in next(iter(each), {})
        }
        fields |= {"job": Numbers(np.concatenate([np.empty(0), *jobs]), job_text), **(more or {})}
        times = np.array([self._time(group) for group in self.groups], np.int64)[of_group]
        return table_at(self._fields, np.concatenate([np.empty(0, np.int64), *places]), times, fields)

    def _time(self, group: Group) -> int:
        if group.rows is None or not self.queue:
            return 0
        return int(self._ads.times(self.queue.table.moments[group.rows]).max())

    def _fields_of(self, group: Group) -> dict[str, Any]:
        from condor_doctor.records.matching.words import phrase

        verdict = group.verdict
        is_named = verdict.condition in verdict.says
        fields = {
            "reason": verdict.reason,
            "why": verdict.says,
            "note": " ".join(verdict.notes) or None,
            "condition": verdict.condition or None,
            "unmet": None if is_named else phrase("unmet", condition=verdict.condition),
            # Findings are told apart by this. As in the lines of an analysis, it then holds the condition.
            "clause": verdict.says if group.rows is not None else f"{verdict.condition}: {verdict.says}",
            "name": verdict.name or None,
            "source": "analysis" if group.rows is None else "ads",
            "proposal": verdict.proposal,
            "change": verdict.proposal and verdict.proposal.says,
        }
        if group.rows is not None and self.queue:
            fields["schedd"] = self._ads.hosts(self.queue.table.take(group.rows[:1]))[0]
        return {"schedd": None} | fields
