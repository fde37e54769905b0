"""Whether the subject of a trouble has since done what had failed, or has gone on quietly."""

from dataclasses import replace

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Log
from condor_doctor.pool.processes import processes_of
from condor_doctor.query.conditions import Evaluator, Found
from condor_doctor.records.matches import Match, Matches
from condor_doctor.ruleset.conditions import Condition
from condor_doctor.ruleset.model import Cause

_EVER = "36500d"


def signs_of(cause: Cause) -> list[Condition]:
    """Each thing that shows it working."""
    seen = cause.healed.seen
    return [] if seen is None else seen.any if seen.any and cause.format > 1 else [seen]


def next_sign(sign: Condition, triggers: Matches, after: Ints, evaluator: Evaluator) -> Found:
    """For each trigger, the first line after its time in `after` that shows the sign, or one without a time."""
    exists, lines = evaluator.partners(Condition(any=[sign], after=_EVER), replace(triggers, times=after + 1))
    # Where a machine may be in another time zone, "after" means nothing between its lines and another's.
    doubtful = [host for host, clock in evaluator.pool.clocks.items() if clock.doubtful]
    either = triggers.hosts.each(doubtful.__contains__, bool) | lines.hosts.each(doubtful.__contains__, bool)
    return Found(exists & ~(either & (triggers.hosts.codes != lines.hosts.codes)), lines)


def sign_times(sign: Condition, triggers: Matches, after: Ints, evaluator: Evaluator) -> tuple[Ints, Matches]:
    """The same for lines with a time. It is 0 where there is none."""
    exists, lines = next_sign(sign, triggers, after, evaluator)
    return np.where(exists, lines.times, 0), lines


def watched_until(trigger: Match) -> int:
    """Up to when the input would show the trigger again: while its writer's log goes on, or its writer runs."""
    line = next((one for one in (trigger, *trigger.joined) if one.time and one.log), None)
    if line is None or line.log is None:
        return 0
    host, kind = line.log.host, line.log.kind
    if kind.per_job or kind.id == "crash" or (kind.daemon and _runs(line.log)):
        return host.last_time or 0
    if line.log.times is None:  # ads have no stamps, and go on until the last record of this kind
        return int(line.alone.tables[line.alone.which.item(0)].times.max())
    return max(log.times.item(-1) for log in host.logs if log.kind is kind and log.times is not None)


def _runs(log: Log) -> bool:
    processes = processes_of(log.host, log.kind.id)
    return bool(processes) and processes[-1].end == "running"
