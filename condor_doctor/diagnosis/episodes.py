"""Divides the triggers of one cause into troubles: each has its subjects, a beginning, and perhaps an end."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from condor_doctor.common.durations import parse_duration
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.diagnosis.recovery import sign_times, signs_of, watched_until
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host, Log
from condor_doctor.query.conditions import EPISODE_GAP, Evaluator
from condor_doctor.records.columns import (
    Coded,
    Floats,
    Index,
    Mask,
    combined,
    firsts,
    groups,
    is_among,
    numbers_of,
)
from condor_doctor.records.jobids import job_number
from condor_doctor.records.matches import SUBJECT, Match, Matches
from condor_doctor.ruleset.model import Cause

# All in milliseconds.
_BREAK = 600_000  # with a recovery in it, a pause of this length ends an episode
_AT_ONCE = 3_600_000  # troubles of two machines that are this near in time are one
_STRAGGLER = 60_000  # a failure that was under way can be logged this long after the recovery

_MOST_THINGS = 5  # findings of one cause at one time; with more, the rare things go together
_MOST_PAST = 5  # findings of one cause that are over; the older ones go together
_SEVERAL = "(several)"
_TIMED, _SETTING, _UNDATED = range(3)


@dataclass(eq=False)
class Episode:
    """Triggers that have one subject and are about one thing, with no recovery or long pause between them."""

    rows: Index  # of the cause's triggers, in time order
    thing: str | None  # the value of the cause's `per`
    subject: Host | None
    strength: int  # the points of its strongest trigger
    first: int  # 0 without a time
    last: int
    timing: int
    closed: bool  # by a fix that worked
    ends: set[Host] = field(default_factory=set)  # the machines that its lines involve
    ended: int | None = None  # by when it was over
    recovery: Match | None = None
    open_jobs: Floats = field(default_factory=lambda: np.empty(0))  # those that have not recovered

    @property
    def over(self) -> bool:
        return self.ended is not None


@dataclass(eq=False)
class Trouble:
    """Episodes that make one finding. The first is the strongest, and decides whether it is over."""

    episodes: list[Episode]

    @property
    def founder(self) -> Episode:
        return self.episodes[0]

    @cached_property
    def rows(self) -> Index:
        return np.sort(np.concatenate([episode.rows for episode in self.episodes]))

    @property
    def thing(self) -> str | None:
        return next((episode.thing for episode in self.episodes if episode.thing), None)

    @property
    def first(self) -> int:
        return min((episode.first for episode in self.episodes if episode.first), default=0)

    @property
    def last(self) -> int:
        return max(episode.last for episode in self.episodes)

    @property
    def ended(self) -> int | None:
        return max(self.last, *(episode.ended or 0 for episode in self.episodes)) if self.founder.over else None

    def takes(self, other: Episode, cause: Cause) -> bool:
        """For an episode that is no stronger than its own."""
        founder, ended = self.founder, self.ended
        if cause.about == "pool":
            return other.closed == founder.closed
        if (other.thing and self.thing and other.thing != self.thing) or (other.closed and not founder.closed):
            return False
        if not other.first:
            fits = not founder.closed if not other.closed else True
            fits = fits and (other.timing == _UNDATED or other.over == founder.over)
        elif not self.first:
            fits = other.over == founder.over
        elif other.first > self.last + _AT_ONCE or other.last < self.first - _AT_ONCE:
            fits = False
        elif other.over == founder.over:
            fits = True
        elif other.subject and other.strength == founder.strength:
            fits = False
        else:
            fits = other.last >= self.first - _STRAGGLER if ended is None else other.last <= ended + _STRAGGLER
        return fits and (cause.about == "job" or other.strength == founder.strength or self._involves(other))

    def _involves(self, other: Episode) -> bool:
        """A weaker sign on an unrelated machine is not more of this trouble."""
        subjects = {episode.subject for episode in self.episodes}
        ends = set().union(*(episode.ends for episode in self.episodes))
        return not (other.subject and self.founder.subject) or other.subject in ends or bool(other.ends & subjects)


def troubles_in(triggers: Matches, cause: Cause, evaluator: Evaluator, closing: list[Attempt]) -> list[Trouble]:
    """The triggers are in time order, and have the fields `subject` and `points`."""
    episodes = _Divider(triggers, cause, evaluator, closing).episodes()
    episodes.sort(key=lambda one: (-one.strength, one.timing, not one.thing, not one.subject, -one.last))
    troubles: list[Trouble] = []
    for episode in episodes:
        latest_first = sorted(troubles, key=lambda trouble: (trouble.founder.over, -trouble.last))
        fitting = [trouble for trouble in latest_first if trouble.takes(episode, cause)]
        if cause.about == "job":
            fitting = [trouble for trouble in fitting if _same_jobs(trouble, episode, triggers)]
        if fitting:
            own = (trouble for trouble in fitting if any(one.subject is episode.subject for one in trouble.episodes))
            next(own, fitting[0]).episodes.append(episode)
        else:
            troubles.append(Trouble([episode]))
    past = sorted((trouble for trouble in troubles if trouble.founder.over), key=lambda trouble: -trouble.last)
    if len(past) > _MOST_PAST:
        older = past[_MOST_PAST - 1 :]
        troubles = [trouble for trouble in troubles if trouble not in older]
        episodes = [episode for trouble in older for episode in trouble.episodes]
        troubles.append(Trouble(sorted(episodes, key=lambda episode: -episode.strength)))
    return troubles


def _same_jobs(trouble: Trouble, episode: Episode, triggers: Matches) -> bool:
    """A job with only weak signs does not join jobs with strong ones, unless they name the same thing."""
    is_alike = episode.thing == trouble.thing and episode.thing not in (None, _SEVERAL)
    if is_alike or episode.strength == trouble.founder.strength:
        return True
    ours, theirs = (numbers_of(triggers.take(one.rows).column("job")) for one in (trouble.founder, episode))
    return bool(np.isnan(ours).all() or np.isnan(theirs).all() or is_among(theirs, ours).any())


def machines_in(lines: Matches) -> list[Coded]:
    """The known machines at either end of each line. Where a tool ran, or a job's files lie, says little."""
    of_daemon = Coded(lines.logs, [*lines.fields.pool.logs, None]).each(lambda log: not log or log.kind.daemon, bool)
    hosts = lines.column("host").coded()
    writers = Coded(np.where(of_daemon, hosts.codes, len(hosts.values)), [*hosts.values, None])
    return [writers, *(lines.column(path).coded() for path in (SUBJECT, "callee", "name.machine", "worker"))]


class _Divider:
    def __init__(self, triggers: Matches, cause: Cause, evaluator: Evaluator, closing: list[Attempt]) -> None:
        self._triggers = triggers
        self._cause = cause
        self._evaluator = evaluator
        self._closing = closing
        self._points = numbers_of(triggers.column("(points)"))
        self._jobs = numbers_of(triggers.column("job")) if cause.about == "job" else np.full(len(triggers), np.nan)
        self._signs = signs_of(cause)

    def episodes(self) -> list[Episode]:
        triggers = self._triggers
        about = self._cause.about
        subjects = triggers.subjects if about == "machine" else Coded.same(None, len(triggers))
        things, strengths = self._by_job(self._things())
        is_setting = Coded(triggers.logs, [*triggers.fields.pool.logs, None]).each(_is_setting, bool)
        timing = np.where(triggers.times > 0, _TIMED, np.where(is_setting, _SETTING, _UNDATED))
        closed = self._closed()
        keys = combined(
            [subjects, things, strengths, Coded(timing, range(3)), Coded(closed.astype(np.int8), [False, True])]
        )
        order = np.argsort(keys.codes, kind="stable")
        times = triggers.times[order]
        begins = np.concatenate([[True], np.diff(keys.codes[order]) != 0])
        if about != "pool":
            begins[1:] |= self._breaks(order, times)
        episodes = []
        for rows in np.split(order, np.flatnonzero(begins)[1:]):
            subject, thing, _, kind, is_closed = keys[rows.item(0)]
            first = triggers.times.item(rows.item(0))
            last = triggers.times.item(rows.item(-1))
            episodes.append(Episode(rows, thing, subject, int(self._points[rows].max()), first, last, kind, is_closed))
        if about == "machine" and len(episodes) > 1:
            for machines in machines_in(triggers):
                for episode in episodes:
                    episode.ends |= set(machines.take(episode.rows).coded().values) - {None}
        self._end(episodes)
        return episodes

    def _things(self) -> Coded:
        """Jobs of one cluster whose things differ only in their numbers are hit by one mistake."""
        triggers = self._triggers
        per = self._cause.per
        if not per:
            return Coded.same(None, len(triggers))
        things = triggers.column(per).coded().map(str)
        if self._cause.about == "job":
            things = combined([things, triggers.column("cluster")]).map(_without_job_numbers)
        if len(things.values) <= _MOST_THINGS:
            return things
        codes = things.codes.copy()
        several = len(things.values)
        for rows in np.split(np.arange(len(triggers)), np.flatnonzero(np.diff(triggers.times) > _AT_ONCE) + 1):
            rows = rows[things.take(rows).known()]
            counts = Counter(codes[rows].tolist())
            if len(counts) > _MOST_THINGS:
                common = [code for code, count in counts.most_common(_MOST_THINGS - 1) if count * 5 >= len(rows)]
                codes[rows[~np.isin(codes[rows], common)]] = several
        return Coded(codes, [*things.values, _SEVERAL])

    def _by_job(self, things: Coded) -> tuple[Coded, Coded]:
        """A trigger that names no thing takes that of its job's nearest, and all take their job's greatest strength."""
        rows = np.flatnonzero(~np.isnan(self._jobs))
        strengths = np.zeros(len(self._triggers), np.int32)
        if not len(rows):
            return things, Coded(strengths, [0])
        distinct, jobs = np.unique(self._jobs[rows], return_inverse=True)
        strongest = np.zeros(len(distinct), np.int32)
        np.maximum.at(strongest, jobs, self._points[rows].astype(np.int32))
        strengths[rows] = strongest[jobs]
        codes = things.codes.copy()
        known = things.known()[rows]
        if known.any() and not known.all():
            moments = jobs + 1j * self._triggers.times[rows]
            naming = np.flatnonzero(known)[np.argsort(moments[known], kind="stable")]
            after = moments[naming].searchsorted(moments[~known] + 1j * _STRAGGLER, "right")
            for near in (naming[np.minimum(after, len(naming) - 1)], naming[after - 1]):
                own = jobs[near] == jobs[~known]
                codes[rows[~known][own]] = things.codes[rows[near[own]]]
        return Coded(codes, things.values), Coded(strengths, range(int(strongest.max()) + 1))

    def _closed(self) -> Mask:
        triggers = self._triggers
        closed = np.zeros(len(self._triggers), bool)
        for attempt in self._closing:
            subjects = triggers.subjects
            ours = subjects.each(attempt.concerns, bool)
            if self._cause.about == "job" and attempt.jobs and attempt.job_count == len(attempt.jobs):
                ours = np.isnan(self._jobs) | np.isin(self._jobs, list(map(job_number, attempt.jobs)))
            closed |= ours & ~(attempt.closed or attempt.applied).precedes(triggers)
        return closed

    def _breaks(self, order: Index, times: Ints) -> Mask:
        """Between each trigger and the next."""
        gaps = np.diff(times)
        breaks: Mask = gaps > max(EPISODE_GAP, parse_duration(self._cause.healed.quiet or "0s") * 1000)
        if len(pauses := np.flatnonzero((gaps >= _BREAK) & ~breaks)):
            before = self._triggers.take(order[pauses])
            for sign in self._signs:
                recovered, _ = sign_times(sign, before, before.times, self._evaluator)
                breaks[pauses] |= (recovered > 0) & (recovered < times[pauses + 1] - _STRAGGLER)
        return breaks

    def _end(self, episodes: list[Episode]) -> None:
        """The last trigger of each job, or else of each message, is held against the signs of health."""
        triggers, jobs = self._triggers, self._jobs
        timed = [episode for episode in episodes if episode.first]
        lasts = []
        for episode in episodes:
            rows = episode.rows[::-1]
            by_job = not np.isnan(jobs[rows]).all()
            rows = rows[~np.isnan(jobs[rows])] if by_job else rows
            distinct, codes = np.unique(jobs[rows] if by_job else triggers.which[rows], return_inverse=True)
            if by_job:
                episode.open_jobs = distinct.astype(float)
            episode.ended = episode.last if episode.closed else None
            if episode.first:
                lasts.append(rows[firsts(codes, len(distinct))])
        if not timed:
            return
        owners = np.repeat(np.arange(len(timed)), [len(rows) for rows in lasts])
        probes = triggers.take(np.concatenate(lasts))
        of_job = ~np.isnan(jobs[np.concatenate(lasts)])
        after = np.where(of_job, probes.times, np.array([episode.last for episode in timed])[owners])
        recovered, lines = self._recovered(timed, owners, probes, after, of_job)
        recovered[self._lately_held(probes, of_job)] = 0  # what other jobs did since does not free it
        gone = self._removed(probes, of_job)
        for number, own in groups(owners):
            episode = timed[number]
            done = np.where(recovered[own] > 0, recovered[own], gone[own])
            if of_job[own[0]]:
                episode.open_jobs = episode.open_jobs[done == 0]
            if (done > 0).all() if of_job[own[0]] else (done > 0).any():
                last = own[np.argmax(done)] if of_job[own[0]] else own[np.argmin(np.where(done > 0, done, np.inf))]
                episode.ended = int(recovered[last] or gone[last])
                episode.recovery = lines[last] if recovered[last] else None
            elif self._is_quiet(episode):
                episode.ended = episode.last

    def _recovered(
        self, episodes: list[Episode], owners: Index, probes: Matches, after: Ints, of_job: Mask
    ) -> tuple[Ints, Matches]:
        """A sign that also showed while the trouble went on proves nothing, until the trouble is overdue."""
        evaluator = self._evaluator
        began = np.array([episode.first for episode in episodes])[owners]
        overdue = after + np.array([max(3 * self._pause(episode), 2 * _STRAGGLER) for episode in episodes])[owners]
        earliest = np.zeros(len(probes), np.int64)
        rows = np.zeros(len(probes), np.int64)
        found = [evaluator.nothing(1)]
        for sign in self._signs:
            during, _ = sign_times(sign, probes, np.where(of_job, after, began + _STRAGGLER // 4), evaluator)
            meanwhile = (during > 0) & (during < after - _STRAGGLER // 4)
            times, lines = sign_times(sign, probes, np.where(meanwhile, overdue, after), evaluator)
            sooner = (times > 0) & ((earliest == 0) | (times < earliest))
            earliest[sooner], rows[sooner] = times[sooner], sum(map(len, found)) + np.arange(sooner.sum())
            found.append(lines.take(sooner))
        return earliest, evaluator.records.together(found).take(rows)

    def _lately_held(self, probes: Matches, of_job: Mask) -> Mask:
        """Jobs that are still held. After a day, a job that was submitted again has more likely been left behind."""
        if not of_job.any():
            return of_job
        held = self._evaluator.records.jobs.still_held(numbers_of(probes.column("job")))
        return held & of_job & (probes.times > (self._evaluator.pool.span or (0, 0))[1] - EPISODE_GAP)

    def _removed(self, probes: Matches, of_job: Mask) -> Ints:
        """When each job was taken out of the queue, later than and so not by this trouble; else 0."""
        if not of_job.any():
            return np.zeros(len(probes), np.int64)
        removed = self._evaluator.records.jobs.removed_at(numbers_of(probes.column("job")))
        return np.where(removed > probes.times + 2000, removed, 0)

    def _pause(self, episode: Episode) -> int:
        """How long it has lately taken to come again."""
        times = self._triggers.times[episode.rows]
        moments = times[np.flatnonzero(np.diff(times, prepend=0))]
        return int(np.diff(moments[-12:]).max(initial=0))

    def _is_quiet(self, episode: Episode) -> bool:
        if not (quiet := self._cause.healed.quiet):
            return False
        needed = max(parse_duration(quiet) * 1000, 3 * self._pause(episode))
        if watched_until(self._triggers[episode.rows.item(-1)]) - episode.last < needed:
            return False
        return not (len(episode.open_jobs) and self._evaluator.records.jobs.still_held(episode.open_jobs).any())


def _is_setting(log: Log | None) -> bool:
    return log is None or log.kind.id == "config"


def _without_job_numbers(pair: tuple[str | None, int | None]) -> str | None:
    thing, cluster = pair
    if thing is None or not re.search(r"\d", thing):
        return thing
    return re.sub(r"\d+", "#", thing) + f" of {cluster}" if cluster is not None else thing
