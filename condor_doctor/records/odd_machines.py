"""Finds the machines on which jobs fare worse than the same jobs do elsewhere, by more than chance allows."""

from collections.abc import Iterator
from functools import cached_property
from math import comb, log
from typing import Literal, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host
from condor_doctor.records.columns import Coded, Column, Floats, Index, Mask, Numbers, groups, unique
from condor_doctor.records.jobids import job_text
from condor_doctor.records.jobsteps import table_at
from condor_doctor.records.jobtable import JobTable, among
from condor_doctor.records.tables import Table

Manner = Literal["failed", "held", "restarted", "hasty"]

ODD = "(odd)"  # the field that gives a job's machine as a place in `OddMachines.all`

# The chance that a pool of sound machines shows as much, with all the ways of looking at it counted.
_SURE, _SUSPECT = 0.001, 0.02
_FEWEST, _FEWEST_TO_BE_SURE = 3, 5  # separate failures
_FEWEST_ELSEWHERE = 3  # jobs that went well
_SMALL_CLUSTER = 3  # jobs; smaller clusters of one event log and owner are compared as one batch
_HASTY, _REAL_WORK = 5, 60  # seconds: a job ended at once, where others of its batch took at least this long
_ONE_ROUND = 30_000  # milliseconds within which one negotiation starts its jobs
_A_DAY = 86_400_000  # milliseconds without a failure, after which a machine's next one begins another spell
_ONE_BLOW = 60  # seconds: longer runs that are cut off within this time of each other are one failure


class Odd(NamedTuple):
    """One machine, beside the others, in the batches and the time in which it failed."""

    machine: Host
    manner: Manner
    sure: bool
    runs: Index  # that went wrong there: the last of each job
    tried: int
    others_failed: int
    others_tried: int


class OddMachines:
    def __init__(self, jobs: JobTable) -> None:
        self._jobs = jobs

    @cached_property
    def all(self) -> list[Odd]:
        """A machine that is odd in several manners at once is given with the one that hit most jobs."""
        runs = self._jobs.runs
        if len(runs) < _FEWEST + _FEWEST_ELSEWHERE or len(set(runs.machines.values) - {None}) < 2:
            return []
        trials = _Trials(self._jobs)
        found = [odd for manner, bad in trials.manners() for odd in _Comparison(trials, manner, bad).odd_ones()]
        kept: list[Odd] = []
        for odd in sorted(found, key=lambda odd: (not odd.sure, -len(odd.runs))):
            ends = runs.ends[odd.runs]
            own = (runs.ends[other.runs] for other in kept if other.machine is odd.machine)
            if not any(other.min() <= ends.max() and ends.min() <= other.max() for other in own):
                kept.append(odd)
        return kept

    @cached_property
    def table(self) -> Table:
        """Each job that went wrong on an odd machine, at the end of its run."""
        runs = self._jobs.runs
        rows = np.concatenate([np.empty(0, np.int64), *(odd.runs for odd in self.all)])
        whose = Coded(np.repeat(np.arange(len(self.all)), [len(odd.runs) for odd in self.all]), self.all)
        fields: dict[str, Column] = {
            ODD: Coded(whose.codes, range(len(self.all))),
            "worker": whose.map(lambda odd: odd.machine),
            "manner": whose.map(lambda odd: odd.manner),
            "sure": whose.map(lambda odd: odd.sure),
            "here": whose.map(lambda odd: f"{len(odd.runs):,} of {odd.tried:,}"),
            "elsewhere": whose.map(lambda odd: f"{odd.others_failed:,} of {odd.others_tried:,}"),
            "job": Numbers(self._jobs.numbers[runs.jobs[rows]], job_text),
        }
        places = runs.end_places[rows]
        for detail in ("signal", "exit_code"):
            places = self._jobs.details.lines(detail, places)
        return table_at(self._jobs.fields, places, runs.ends[rows], fields)


class _Trials:
    """Each job on each machine that it was given to, by its last run there that says anything. In time order."""

    def __init__(self, jobs: JobTable) -> None:
        runs = jobs.runs
        self.hosts = runs.machines.values
        is_on_machine = runs.machines.each(lambda host: host is not None and host.known, bool) & ~runs.local
        has_ended = among(runs.outcomes, "completed", "failed", "held", "requeued") & (runs.ends > 0)
        rows = np.flatnonzero(is_on_machine & (has_ended | among(runs.outcomes, "running")))
        pairs = runs.jobs[rows].astype(np.int64) * len(self.hosts) + runs.machines.codes[rows]
        order = np.lexsort((rows, has_ended[rows], pairs))
        rows = rows[order][np.diff(pairs[order], append=-1) != 0]
        begins = np.where(runs.begins > 0, runs.begins, runs.ends)
        self.rows: Index = rows[np.argsort(begins[rows], kind="stable")]
        self.jobs, self.machines = runs.jobs[self.rows], runs.machines.codes[self.rows]
        self.begins, self.ends, self.seconds = begins[self.rows], runs.ends[self.rows], runs.seconds[self.rows]
        self.outcomes, self.has_ended = runs.outcomes.take(self.rows), has_ended[self.rows]
        self.started = runs.started[self.rows]
        self.completed = among(self.outcomes, "completed")
        self.is_loose = np.bincount(jobs.clusters)[jobs.clusters[self.jobs]] < _SMALL_CLUSTER
        self.batches: Index = jobs.clusters[self.jobs]
        if self.is_loose.any():
            owners = jobs.owners
            loose = (runs.begin_places[self.rows] >> 32) * len(owners.values) + owners.codes[self.jobs]
            self.batches = np.unique(np.where(self.is_loose, -1 - loose, self.batches), return_inverse=True)[1]
        self.batch_count = int(self.batches.max(initial=0)) + 1

    def manners(self) -> Iterator[tuple[Manner, Mask]]:
        works = self.by_batch(self.completed & (self.seconds >= _REAL_WORK)) >= _FEWEST_ELSEWHERE
        masks: dict[Manner, Mask] = {
            "failed": among(self.outcomes, "failed"),
            "held": among(self.outcomes, "held"),
            "restarted": among(self.outcomes, "requeued"),
            "hasty": self.completed & (self.seconds <= _HASTY) & works[self.batches] & ~self.is_loose,
        }
        return ((manner, bad) for manner, bad in masks.items() if np.count_nonzero(bad) >= _FEWEST)

    def by_batch(self, rows: Index | Mask) -> Ints:
        return np.bincount(self.batches[rows], minlength=self.batch_count)


class _Spell(NamedTuple):
    """Trials of one machine, from the time that it was bad."""

    rows: Index
    began: bool  # it had done well before
    ended: bool  # it has done well since
    choices: int  # of a spell that there were


class _Comparison:
    """For one manner of going wrong."""

    def __init__(self, trials: _Trials, manner: Manner, bad: Mask) -> None:
        self._trials = trials
        self._manner = manner
        self._bad = bad
        # A job that ran to its end did not start over, whatever its program made of it.
        self._is_good = among(
            trials.outcomes, "completed", "running", "failed" if manner == "restarted" else "completed"
        )
        # A batch that fails nowhere says nothing of any machine.
        rows = np.flatnonzero((trials.by_batch(bad) > 0)[trials.batches] & trials.has_ended)
        # A machine's trials, in a part for each time that it had failures.
        self._own = dict(enumerate(part for _, own in groups(trials.machines[rows]) for part in self._parts(rows[own])))
        self._usual = trials.by_batch(bad) / np.maximum(trials.by_batch(rows), 1)
        self._spells = {
            suspect: self._spell(own) for suspect, own in self._own.items() if self._separate(own) >= _FEWEST
        }
        self._found: dict[int, Odd] = {}

    def odd_ones(self) -> list[Odd]:
        """Bad machines hide one another, so those on which nearly all fails are first taken together."""
        hopeless = [suspect for suspect in self._spells if self._bad[self._own[suspect]].mean() >= 0.9]
        jointly: dict[int, float] = {}
        if 1 < len(hopeless) < len(self._own):
            rows = np.sort(np.concatenate([self._own[suspect] for suspect in hopeless]))
            others = self._others(_Spell(rows, False, False, 1), hopeless)
            chance = self._chance(rows, others) + log(comb(len(self._own), len(hopeless)))
            if chance < log(_SUSPECT):
                jointly = dict.fromkeys(hopeless, chance)
                for suspect in hopeless:
                    self._judge(suspect, hopeless, chance)
        known = -1
        while known < len(self._found):
            known = len(self._found)
            for suspect in self._spells.keys() - self._found.keys():
                if self._stands_out(self._spells[suspect]):
                    self._judge(suspect, [suspect, *self._found])
        for suspect in list(self._found) if len(self._found) > 1 else ():  # now beside the sound ones only
            self._judge(suspect, list(self._found), jointly.get(suspect))
        return list(self._found.values())

    def _parts(self, rows: Index) -> list[Index]:
        failed = np.flatnonzero(self._bad[rows])
        pauses = np.flatnonzero(np.diff(self._trials.ends[rows[failed]]) > _A_DAY)
        return np.split(rows, (failed[pauses] + failed[pauses + 1] + 1) // 2)

    def _judge(self, suspect: int, suspects: list[int], together: float | None = None) -> None:
        """`together` is the chance of all the suspects, where they were taken as one."""
        trials = self._trials
        bad = self._bad
        spell = self._spells[suspect]
        others = self._others(spell, suspects)
        meanwhile = len(others) >= _FEWEST_ELSEWHERE or spell.ended
        if not meanwhile:  # earlier jobs are all there is to compare with
            others = self._others(spell, suspects, meanwhile=False)
        went_well = trials.by_batch(others[~bad[others] & self._is_good[others]])
        differs = (trials.by_batch(spell.rows[bad[spell.rows]]) > 0) & (went_well > 0)
        here, there = (rows[differs[trials.batches[rows]]] for rows in (spell.rows, others))
        failures = self._separate(here)
        failed = here[bad[here]]
        if failures < _FEWEST or went_well[differs].sum() < _FEWEST_ELSEWHERE or not self._is_worse(here, there):
            return
        chance = self._chance(spell.rows, others) + (log(len(self._own) * spell.choices) if together is None else 0)
        sure = meanwhile and failures >= _FEWEST_TO_BE_SURE and self._manner != "hasty"
        sure = sure and (chance if together is None else together) < log(_SURE) and self._are_alike(failed, there)
        if chance >= log(_SUSPECT) or (spell.ended and not sure):
            return
        if spell.choices == 1:  # it was bad throughout, so all the batches' jobs are counted
            there = self._others(spell, suspects, meanwhile=False)
            there = there[differs[trials.batches[there]]]
        host = trials.hosts[trials.machines[failed[0]]]
        counts = (len(here), int(bad[there].sum()), len(there))
        self._found[suspect] = Odd(host, self._manner, sure, trials.rows[failed], *counts)

    def _spell(self, rows: Index) -> _Spell:
        """All its trials, less good ones at the start or end that are too many to be luck."""
        bad = self._bad[rows]
        levels = (0.5, (bad.mean() + self._usual[self._trials.batches[rows]].mean()) / 2)
        runs = [_densest(bad, level) for level in levels]
        first, after = max(runs, key=lambda run: self._surprise(rows[run[0] : run[1]]))
        rate = (bad[first:after].sum() + 1) / (after - first + 2)
        began, ended = (
            part.sum() < rate * len(part) and _divergence(part, rate) > -log(_SUSPECT)
            for part in (bad[:first], bad[after:])
        )
        own = rows[first if began else 0 : after if ended else len(rows)]
        return _Spell(own, bool(began or not bad[: max(first, 1)].all()), bool(ended), len(rows) ** int(began + ended))

    def _surprise(self, rows: Index) -> float:
        """Roughly, the logarithm of the odds against so many failures at the batches' usual rates."""
        usual = self._usual[self._trials.batches[rows]].mean()
        return _divergence(self._bad[rows], usual) if self._bad[rows].mean() > usual else 0.0

    def _stands_out(self, spell: _Spell) -> bool:
        """A quick look, which spares the exact test for most machines of a large pool."""
        trials = self._trials
        rows = spell.rows
        if len(self._own) <= 20:
            return True
        rest = self._sound[0] - trials.by_batch(rows[self._bad[rows]]), self._sound[1] - trials.by_batch(rows)
        usual = (rest[0] / np.maximum(rest[1], 1))[trials.batches[rows]].mean()
        return bool(self._bad[rows].mean() > usual and _divergence(self._bad[rows], usual) > -log(_SUSPECT))

    @property
    def _sound(self) -> tuple[Ints, Ints]:
        """By batch, the failures and the trials on machines that are not yet found odd."""
        found = np.concatenate([np.empty(0, np.int64), *(self._own[suspect] for suspect in self._found)])
        failures, tried = self._totals
        return failures - self._trials.by_batch(found[self._bad[found]]), tried - self._trials.by_batch(found)

    @cached_property
    def _totals(self) -> tuple[Ints, Ints]:
        return self._trials.by_batch(self._bad), self._trials.by_batch(self._trials.has_ended)

    def _others(self, spell: _Spell, suspects: list[int], *, meanwhile: bool = True) -> Index:
        """The same batches elsewhere. One that still runs counts once it has far outlasted the failures.

        Only jobs that began `meanwhile` show that nothing else had changed: one free slot takes a whole series of jobs
        that fail at once for a reason of their own.
        """
        trials = self._trials
        failed = spell.rows[self._bad[spell.rows]]
        fits = (trials.by_batch(spell.rows) > 0)[trials.batches] & self._apart_from(spell, suspects)
        longest = np.nan_to_num(trials.seconds[failed]).max(initial=0)
        fits &= trials.has_ended | (trials.seconds > 3 * longest + _REAL_WORK / 2)
        if meanwhile and spell.began:
            fits &= trials.begins >= trials.begins[failed[0]]
        elif meanwhile:
            fits &= trials.begins >= trials.begins[failed[0]] - _ONE_ROUND
        if spell.ended:
            fits &= trials.begins <= trials.ends[failed].max()
        return np.flatnonzero(fits)

    def _apart_from(self, spell: _Spell, suspects: list[int]) -> Mask:
        trials = self._trials
        apart: Mask = ~np.isin(trials.machines, trials.machines[spell.rows])
        for suspect in suspects:
            apart[self._own[suspect]] = False
        return apart

    def _separate(self, rows: Index) -> int:
        """How many of the failures are events of their own. One restart of a machine cuts off all its jobs."""
        trials = self._trials
        failed = rows[self._bad[rows]]
        if self._manner == "hasty" or not len(failed):
            return len(failed)
        ends = trials.ends[failed]
        if self._manner == "restarted" and trials.started[failed].all() and (bursts := _bursts(ends, 2000)) < _FEWEST:
            is_at_every_start = bursts > 1 and (trials.seconds[failed] <= _HASTY).all()
            if not is_at_every_start:
                return bursts
        is_long = trials.seconds[failed] > _ONE_BLOW
        return int(np.count_nonzero(~is_long)) + _bursts(ends[is_long], _ONE_BLOW * 1000)

    def _is_worse(self, here: Index, there: Index) -> bool:
        """By enough to matter. With many jobs, even a slight difference is beyond chance."""
        ours = self._bad[here].mean()
        theirs = self._bad[there].mean()
        excess = (ours - theirs) / (1 - theirs)
        return bool(excess >= 0.6 or (excess >= 0.1 and ours >= 3 * theirs))

    def _are_alike(self, failed: Index, there: Index) -> bool:
        """Jobs that were submitted one by one may be anything, unless they themselves did well elsewhere."""
        trials = self._trials
        proven = np.isin(trials.jobs[failed], unique(trials.jobs[there[trials.completed[there]]]))
        return bool(np.count_nonzero(proven | ~trials.is_loose[failed]) >= _FEWEST)

    def _chance(self, here: Index, there: Index) -> float:
        """The logarithm of the chance of so many failures here, if each batch's fell on its jobs at random."""
        by_batch = self._trials.by_batch
        bad = self._bad
        ours = by_batch(here)
        theirs = by_batch(there)
        failed = by_batch(here[bad[here]])
        failures = failed + by_batch(there[bad[there]])
        open_ = (ours > 0) & (theirs > 0) & (failures > 0) & (failures < ours + theirs)
        return _exact_test(ours[open_], theirs[open_], failures[open_], int(failed[open_].sum()))


def _bursts(times: Ints, apart: int) -> int:
    return int(np.count_nonzero(np.diff(np.sort(times), prepend=0) > apart))


def _densest(bad: Mask, level: float) -> tuple[int, int]:
    """The run of trials in which failures most exceed the level."""
    sums = np.concatenate([[0], np.cumsum(bad - level)])
    after = max(int((sums - np.minimum.accumulate(sums)).argmax()), 1)
    return int(sums[:after].argmin()), after


def _divergence(bad: Mask, rate: float) -> float:
    """Chernoff's bound: the chance of a count this far from the rate is below e to the minus this."""
    count = int(bad.sum())
    rate = min(max(rate, 1e-6), 1 - 1e-6)
    sides = ((count, rate), (len(bad) - count, 1 - rate))
    return sum(seen * log(seen / (len(bad) * expected)) for seen, expected in sides if seen)


def _exact_test(ours: Ints, theirs: Ints, failures: Ints, seen: int) -> float:
    """Fisher's one-sided test over several batches, whose hypergeometric counts add up. Gives a logarithm."""
    factorials = np.concatenate([[0], np.cumsum(np.log(np.arange(1, (ours + theirs).max(initial=0) + 1)))])

    def ways(count: int, chosen: Ints | int) -> Floats:
        result: Floats = factorials[count] - factorials[chosen] - factorials[count - chosen]
        return result

    chances = np.ones(1)
    least = 0
    for here, there, failed in zip(ours.tolist(), theirs.tolist(), failures.tolist(), strict=True):
        counts = np.arange(max(failed - there, 0), min(failed, here) + 1)
        own = np.exp(ways(here, counts) + ways(there, failed - counts) - ways(here + there, failed))
        kept = np.flatnonzero(own)
        chances = np.convolve(chances, own[kept[0] : kept[-1] + 1])
        least += counts.item(kept[0])
        kept = np.flatnonzero(chances)
        chances = chances[kept[0] : kept[-1] + 1]
        least = least + kept.item(0)
    tail = chances[max(seen - least, 0) :].sum()
    return log(tail) if tail else -np.inf
