"""Checks the logs written since a fix against the cause's own test."""

from typing import Literal

from msgspec import Struct

from condor_doctor.diagnosis.diagnose import Analysis
from condor_doctor.diagnosis.findings import Citation
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.weighing import sign_of_health
from condor_doctor.durations import describe_duration, parse_duration
from condor_doctor.pool.log import Hit


class Verdict(Struct, frozen=True):
    result: Literal["fixed", "still-failing", "too-early"]
    says: str
    citation: Citation | None = None


def verify(attempt: Attempt, analysis: Analysis) -> Verdict:
    """The mere absence of new lines is never success."""
    weighed = analysis.weighed[attempt.cause]
    everywhere = max(attempt.logs_until.values(), default=0)

    def applied(hit: Hit) -> int:
        return attempt.logs_until.get(hit.host.name if hit.host else "", everywhere)

    def is_new(hit: Hit) -> bool:
        if hit.time is None:
            return hit.log is not None and hit.log.source.batch > attempt.batch
        return hit.time > applied(hit)

    leads = sorted(weighed.leads, key=lambda hit: hit.time or 0)
    relapses = [hit for hit in leads if is_new(hit)]
    if untimed := [hit for hit in relapses if hit.time is None]:
        return Verdict("still-failing", "The files that you added show the same problem.", cite(untimed[0]))
    last = leads[-1] if leads else None
    since = max(last.time or 0, applied(last)) if last else everywhere
    if (sign := sign_of_health(weighed.cause, last, analysis.evaluator, since)) and is_new(sign):
        return Verdict("fixed", "The new logs show it working, and the problem has not come back.", cite(sign))
    watched = [hit.log for hit in leads[-1:] if hit.log and hit.time]
    logs = [log for log in analysis.pool.logs if any(log.host is old.host and log.kind is old.kind for old in watched)]
    quiet = (max((int(log.times[-1]) for log in logs if log.times is not None), default=since) - since) / 1000
    needed = parse_duration(weighed.cause.healed.quiet) if weighed.cause.healed.quiet else None
    if needed and quiet >= needed:
        return Verdict("fixed", f"The log has gone on for {describe_duration(quiet)} without the problem.")
    if relapses:
        return Verdict("still-failing", "The problem appears again in the new logs.", cite(relapses[-1]))
    if not any(log.source.batch > attempt.batch for log in analysis.pool.logs) and quiet <= 0:
        return Verdict("too-early", "Nothing has been added since the fix.")
    return Verdict("too-early", "The problem has not come back, but nothing shows yet that it is gone.")
