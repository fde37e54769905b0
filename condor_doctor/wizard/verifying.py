"""Checks the logs written since a fix against the cause's own test, for the finding that the fix was for."""

from typing import Literal

import numpy as np
from msgspec import Struct

from condor_doctor.common.durations import describe_duration, parse_duration
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.findings import Citation
from condor_doctor.diagnosis.interview import Attempt, Moment
from condor_doctor.diagnosis.recovery import next_sign, signs_of, watched_until
from condor_doctor.diagnosis.story import cite
from condor_doctor.pool.model import Hit, Host
from condor_doctor.pool.processes import process_at, processes_of
from condor_doctor.records.columns import Coded, groups
from condor_doctor.records.matches import SUBJECT, Match, Matches
from condor_doctor.records.tables import table_of
from condor_doctor.ruleset.model import Cause

VERDICT_TITLES = {"fixed": "It is fixed", "still-failing": "Still failing", "too-early": "Too early to tell"}


class Verdict(Struct, frozen=True):
    result: Literal["fixed", "still-failing", "too-early"]
    says: str
    citation: Citation | None = None


def verify(attempt: Attempt, analysis: Analysis, applied_at: float | None = None) -> Verdict:
    """The mere absence of new lines is never success.

    `applied_at` is a Unix time, for an attempt from another investigation, whose batches mean nothing here.
    """
    cause = analysis.pool.rules.causes[attempt.cause]
    pool = analysis.pool
    applied = attempt.applied if applied_at is None else Moment(None, attempt.logs_until, applied_at)
    triggers = _triggers(attempt, analysis, applied)
    relapses = triggers.take(applied.precedes(triggers))
    if relapses and not relapses.times[0]:
        return Verdict("still-failing", "The files that you added show the same problem.", cite(relapses[0]))
    last = triggers[len(triggers) - 1] if triggers else None
    since = max(int(triggers.times.max(initial=0)), applied.until(last and last.host))
    if sign := _sign(cause, triggers or _stand_ins(attempt, analysis), since, applied, analysis):
        return Verdict("fixed", "The new logs show it working, and the problem has not come back.", cite(sign))
    quiet = (watched_until(last) - since if last else _run_as_corrected(attempt, analysis, applied)) / 1000
    if cause.healed.quiet and quiet >= parse_duration(cause.healed.quiet):
        return Verdict("fixed", f"The log has gone on for {describe_duration(quiet)} without the problem.")
    if relapses and last:
        if _restarted_since(last, list(filter(None, map(pool.host_at, attempt.hosts)))):
            return Verdict("too-early", "The problem last appeared before HTCondor was restarted, and not yet since.")
        return Verdict("still-failing", "The problem appears again in the new logs.", cite(last))
    grown = any((host.last_time or 0) > applied.until(host) for host in pool.hosts)
    if not grown and not any(map(applied.is_fresh, pool.logs)):
        return Verdict("too-early", "Nothing has been added since the fix.")
    return Verdict("too-early", "The problem has not come back, but nothing shows yet that it is gone.")


def _triggers(attempt: Attempt, analysis: Analysis, applied: Moment) -> Matches:
    """Those of the finding, and of what has since come of the same cause for the same thing."""
    of_cause = [one for one in analysis.candidates if one.cause.id == attempt.cause and one.trouble]
    fixed = analysis.candidate_for(attempt)
    thing = fixed.trouble.thing if fixed and fixed.trouble else None
    parts = []
    for candidate in of_cause:
        assert candidate.trouble
        same_thing = not (thing and candidate.trouble.thing) or _unnumbered(candidate.trouble.thing) == _unnumbered(
            thing
        )
        again = same_thing and applied.precedes(candidate.triggers).any()
        if candidate is fixed or (again and (candidate.cause.about == "job" or candidate.is_for(attempt))):
            parts.append(candidate.triggers)
    triggers = analysis.records.together(parts)
    if attempt.hosts and analysis.pool.rules.causes[attempt.cause].about == "machine":
        triggers = triggers.take(triggers.subjects.each(attempt.concerns, bool))
    return triggers.in_time_order()


def _unnumbered(thing: str) -> str:
    """A job that is submitted again has another cluster."""
    return thing.partition(" of ")[0]


def _stand_ins(attempt: Attempt, analysis: Analysis) -> Matches:
    """With the evidence gone from the files, the test is held against the machines that were blamed, and the jobs."""
    pool = analysis.pool
    fields = analysis.records.fields
    about = pool.rules.causes[attempt.cause].about
    hosts: list[Host | None] = [host for host in map(pool.host_at, attempt.hosts) if host]
    if not hosts and attempt.hosts and any(host.known for host in pool.hosts):
        if about != "machine" or not attempt.jobs:
            return analysis.evaluator.nothing()
        hosts = [fields.directory.machine_at(f"@{name}") for name in attempt.hosts]  # known from their ads alone
    hosts = hosts or [None]
    hits = [Hit(None, host=host if host in pool.host_numbers else None) for host in hosts]
    jobs = [Hit(None, host=hits[0].host, fields={"job": job}) for job in attempt.jobs if about == "job"]
    subjects = Coded.of(hosts + hosts[:1] * len(jobs))
    return Matches.of(fields, table_of(hits + jobs, pool)).with_field(SUBJECT, subjects)


def _run_as_corrected(attempt: Attempt, analysis: Analysis, applied: Moment) -> int:
    """Milliseconds for which the blamed machines have logged on, where their configuration has lost the mistake."""
    hosts = map(analysis.pool.host_at, attempt.hosts)
    spans = [(host.last_time or 0) - applied.until(host) if host and host.configuration else 0 for host in hosts]
    return min(spans, default=0) if applied.logs_until else 0


def _sign(cause: Cause, triggers: Matches, since: int, applied: Moment, analysis: Analysis) -> Match | None:
    """Each machine that was at fault must show one. Among jobs, one that works is enough."""
    signs = []
    for sign in signs_of(cause):
        exists, lines = next_sign(sign, triggers, np.full(len(triggers), since), analysis.evaluator)
        signs.append((exists & lines.exist & applied.precedes(lines), lines))
    subjects = triggers.subjects
    named = [own for code, own in groups(subjects.codes) if subjects.values[code] and cause.about == "machine"]
    found = None
    for own in named or [np.arange(len(triggers))]:
        found = next((lines[own[shown[own]].item(0)] for shown, lines in signs if shown[own].any()), None)
        if found is None:
            return None
    return found


def _restarted_since(relapse: Match, hosts: list[Host]) -> bool:
    """Lines from between the old logs' end and the restart say nothing about the fix."""
    masters = (process for host in hosts for process in processes_of(host, "master"))
    writer = process_at(relapse.log, relapse.row) if relapse.log else None
    # A whole restart can fit into the second of the failure, and then the process that wrote it has stopped.
    earliest = (relapse.time or 0) + (not writer or writer.end != "stopped")
    return any(process.has_banner and process.start >= earliest for process in masters)
