"""Which lines belong to a trouble: those inside its episode that share a subject with it."""

import numpy as np

from condor_doctor.diagnosis.episodes import machines_in
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.query.joining import Relation, join
from condor_doctor.records.columns import Mask, is_among, numbers_of
from condor_doctor.records.matches import Matches

_ONE_STEP = 60_000  # milliseconds within which the daemons all log one step of a job
_AFTERMATH = 120_000  # for which a trouble that is over may still show


def belong_to(candidate: Candidate, lines: Matches, early: int, *, anywhere: bool = False) -> Mask:
    """Lines may be `early` milliseconds before the first trigger. With `anywhere`, they need not share a machine."""
    belongs = _during(candidate, lines, early)
    if belongs.any() and not anywhere:
        share = _share_a_job if candidate.cause.about == "job" else _share_a_machine
        belongs[belongs] = share(candidate, lines.take(belongs))
    return belongs


def near(candidate: Candidate, lines: Matches, milliseconds: int, same: list[str]) -> Mask:
    """Whether each line has one of the triggers beside it."""
    instead = "worker" if "job" in same else None
    relation = Relation([(name, name) for name in same], instead, before=milliseconds, after=milliseconds, itself=True)
    return join(lines, candidate.triggers, relation).rows >= 0


def _during(candidate: Candidate, lines: Matches, early: int) -> Mask:
    """What has no time is of the present, or of whenever a trouble without times was."""
    trouble = candidate.trouble
    if trouble is None or not trouble.first:
        return np.ones(len(lines), bool)
    inside = (lines.times >= trouble.first - early) & (lines.times <= (trouble.ended or np.inf) + _AFTERMATH)
    return np.where(lines.times > 0, inside, candidate.ongoing or not candidate.triggers.times.all())


def _share_a_job(candidate: Candidate, lines: Matches) -> Mask:
    shared = is_among(numbers_of(lines.column("job")), candidate.jobs)
    shared[~shared] = near(candidate, lines.take(~shared), _ONE_STEP, ["job", "schedd"])
    return shared


def _share_a_machine(candidate: Candidate, lines: Matches) -> Mask:
    """A line that names no machine may be about any."""
    ours = set(candidate.blamed)
    if candidate.cause.about == "pool" or not ours:
        ours |= {host for machines in machines_in(candidate.triggers) for host in machines.coded().values if host}
    if not ours:
        return np.ones(len(lines), bool)
    ends = machines_in(lines)
    shared = np.any([machines.each(ours.__contains__, bool) for machines in ends], axis=0)
    return np.asarray(shared | ~np.any([machines.known() for machines in ends], axis=0))
