"""Checks the logs written since a fix against the cause's own test."""

from typing import Literal

from msgspec import Struct

from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.conditions import is_relative
from condor_doctor.diagnosis.findings import Citation
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.diagnosis.nearness import when
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.weighing import sign_of_health
from condor_doctor.durations import describe_duration, parse_duration
from condor_doctor.intake.source import Source
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host

VERDICT_TITLES = {"fixed": "It is fixed", "still-failing": "Still failing", "too-early": "Too early to tell"}


class Verdict(Struct, frozen=True):
    result: Literal["fixed", "still-failing", "too-early"]
    says: str
    citation: Citation | None = None


def verify(attempt: Attempt, analysis: Analysis, applied_at: float | None = None) -> Verdict:
    """The mere absence of new lines is never success.

    `applied_at` is a Unix time, for an attempt from another investigation, whose batches mean nothing here.
    """
    weighed = analysis.weighed[attempt.cause]
    everywhere = max(attempt.logs_until.values(), default=0)

    def applied(hit: Hit) -> int:
        return attempt.logs_until.get(hit.host.name if hit.host else "", everywhere)

    def is_fresh(source: Source) -> bool:
        return source.batch > attempt.batch if applied_at is None else (source.modified or applied_at) >= applied_at

    def is_new(hit: Hit) -> bool:
        if hit.time is None:
            return hit.log is not None and is_fresh(hit.log.source)
        return hit.time > applied(hit)

    leads = sorted(weighed.leads, key=when)
    relapses = [hit for hit in leads if is_new(hit)]
    if untimed := [hit for hit in relapses if hit.time is None]:
        return Verdict("still-failing", "The files that you added show the same problem.", cite(untimed[0]))
    last = leads[-1] if leads else None
    since = max(last.time or 0, applied(last)) if last else everywhere
    signs = (sign_of_health(weighed.cause, lead, analysis.evaluator, since) for lead in _subjects(attempt, analysis))
    if sign := next((sign for sign in signs if sign and is_new(sign)), None):
        return Verdict("fixed", "The new logs show it working, and the problem has not come back.", cite(sign))
    watched = [hit.log for hit in leads[-1:] if hit.log and hit.time]
    logs = [log for log in analysis.pool.logs if any(log.host is old.host and log.kind is old.kind for old in watched)]
    quiet = (max((int(log.times[-1]) for log in logs if log.times is not None), default=since) - since) / 1000
    needed = parse_duration(weighed.cause.healed.quiet) if weighed.cause.healed.quiet else None
    if needed and quiet >= needed:
        return Verdict("fixed", f"The log has gone on for {describe_duration(quiet)} without the problem.")
    if relapses and _restarted_since(relapses[-1], weighed.blamed(analysis.evaluator)):
        return Verdict("too-early", "The problem last appeared before HTCondor was restarted, and not yet since.")
    if relapses:
        return Verdict("still-failing", "The problem appears again in the new logs.", cite(relapses[-1]))
    grown = any((host.last_time or 0) > attempt.logs_until.get(host.name, everywhere) for host in analysis.pool.hosts)
    if not grown and not any(is_fresh(log.source) for log in analysis.pool.logs):
        return Verdict("too-early", "Nothing has been added since the fix.")
    return Verdict("too-early", "The problem has not come back, but nothing shows yet that it is gone.")


def _subjects(attempt: Attempt, analysis: Analysis) -> list[Hit | None]:
    """What the test is held against: the last of each message, since each has its own fields and its own end.

    With the evidence gone, a test that is tied to its host is held against the hosts that were blamed.
    """
    pool, weighed = analysis.pool, analysis.weighed[attempt.cause]
    raising = [fired for fired in weighed.fired if fired.evidence.raises]
    if lasts := {(fired, hit.event and hit.event.id): hit for fired in raising for hit in fired.hits}:
        return [*lasts.values()]
    test = weighed.cause.healed.seen
    if not (attempt.hosts and test and is_relative(test) and any(host.known for host in pool.hosts)):
        return [None]
    return [Hit(None, fields={}, host=host) for host in map(pool.host_at, attempt.hosts) if host]


def _restarted_since(relapse: Hit, hosts: list[Host]) -> bool:
    """Lines from between the old logs' end and the restart say nothing about the fix."""
    masters = (process for host in hosts for process in host.processes_of("master"))
    writer = relapse.log.host.process_at(relapse.log, relapse.row) if relapse.log else None
    # A whole restart can fit into the second of the failure, and then the process that wrote it has stopped.
    earliest = (relapse.time or 0) + (not writer or writer.end != "stopped")
    return any(process.has_banner and process.start >= earliest for process in masters)
