"""Joins an odd machine to the finding that tells what is wrong with it, so that one fault stays one finding."""

import numpy as np

from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.query.joining import Relation, join
from condor_doctor.records.columns import Mask, groups, is_among, numbers_of, unique
from condor_doctor.records.matches import Matches
from condor_doctor.records.odd_machines import ODD, Odd
from condor_doctor.records.records import Records

_SAME_RUN = 120_000  # milliseconds between a job's end and a daemon's word on why
_NEARLY_ALL = 0.8
_SEVERAL = 3


def is_odd(candidate: Candidate) -> bool:
    """Whether it rests on nothing but the comparison of machines."""
    return all(evidence.when.fact == "odd-job" for evidence in candidate.cause.evidence)


def explained_by(cause: Candidate, odd: Candidate) -> Mask:
    """For each job of `odd`: whether the cause says why jobs go wrong on that job's machine."""
    explained = np.zeros(len(odd.triggers), bool)
    if cause.cause.fallback or not set(cause.cause.follows).isdisjoint(odd.cause.produces):
        return explained  # it only says that they went wrong
    for _, rows in groups(odd.triggers.column(ODD).coded().codes):
        failures = odd.triggers.take(rows)
        if cause.cause.about == "job":
            explained[rows] = _hits_the_same_jobs(cause, failures)
        elif not set(cause.cause.symptoms).isdisjoint(odd.cause.symptoms):
            explained[rows] = _strikes_there(cause, failures)
    return explained


def _hits_the_same_jobs(cause: Candidate, failures: Matches) -> bool:
    """Of the jobs' own error files, the user may have brought just one."""
    machine = failures[0].value("worker")
    jobs = numbers_of(failures.column("job"))
    own = cause.triggers.take(cause.triggers.column("worker").coded().each(lambda host: host in (None, machine), bool))
    named = numbers_of(own.column("job"))
    if is_among(jobs, named).mean() >= 0.5:
        return True
    logs = own.fields.pool.logs
    is_sample = bool(own) and all(log >= 0 and logs[log].is_job_output for log in np.unique(own.logs).tolist())
    return is_sample and bool((is_among(named, jobs) | np.isnan(named)).all())


def _strikes_there(cause: Candidate, failures: Matches) -> bool:
    """The machine's own logs may have been rotated, and then tell only of the latest failures."""
    machine = failures[0].value("worker")
    own = cause.triggers.take(cause.triggers.subjects.each(lambda host: host is machine, bool))
    if not (own and own.times.any()):
        return bool(own) and cause.ongoing
    own = own.take(own.times > 0)
    near = Relation(before=_SAME_RUN, after=_SAME_RUN, itself=True)
    if (join(failures, own, near).rows >= 0).mean() >= 0.5:
        return len(own) >= _SEVERAL or cause.cause.about == "pool"
    return len(own) >= _SEVERAL and bool((join(own, failures, near).rows >= 0).mean() >= 0.5)


def odd_parts(candidate: Candidate) -> list[Candidate]:
    """Itself, or those of its consequences that compare machines and are about machines that it blames."""
    parts = [one for one in (candidate, *candidate.consequences) if one.triggers and is_odd(one)]
    return [one for one in parts if set(one.blamed) <= set(candidate.blamed)]


def blame_odd_machines(candidate: Candidate) -> None:
    """What seems a fault of the jobs is the machines', if it surely strikes only there."""
    parts = [one.triggers for one in candidate.consequences if one.triggers and is_odd(one)]
    if not parts or candidate.cause.about != "job":
        return
    failures = Matches.together(parts[0].fields, parts)
    failures = failures.take(failures.column("sure").coded().each(bool, bool))
    shared = is_among(candidate.jobs, numbers_of(failures.column("job")))
    if failures and shared.sum() >= _NEARLY_ALL * len(shared):
        candidate.blamed = sorted(failures.column("worker").coded().values, key=str)


def with_both_counts(headline: str, candidate: Candidate, records: Records) -> str:
    """If a machine is odd, it ends as in "(18 of 18 jobs on node7, 0 of 8 elsewhere)"."""
    places = {place for one in odd_parts(candidate) for place in one.triggers.column(ODD).coded().values}
    if not places:
        return headline
    odd: list[Odd] = [records.odd_machines.all[place] for place in sorted(places)]
    widest = max(odd, key=lambda one: one.others_tried)
    names = listing(sorted({one.machine.name for one in odd}))
    where = "there" if names in headline else f"on {names}"
    jobs = records.jobs.all.runs.jobs[np.concatenate([one.runs for one in odd])]
    noun = "jobs" if len(unique(jobs)) == len(jobs) else "tries"  # one job may have been tried on several of them
    here = f"{sum(len(one.runs) for one in odd):,} of {sum(one.tried for one in odd):,}"
    return f"{headline} ({here} {noun} {where}, {widest.others_failed:,} of {widest.others_tried:,} elsewhere)"
