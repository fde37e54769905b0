"""Findings in a line each: whom they hit, when, and in which order they are shown."""

from collections.abc import Collection
from datetime import datetime

from condor_doctor.diagnosis.findings import Finding
from condor_doctor.views.words import counted

_MOST_NAMED = 3


def involves(finding: Finding, machines: Collection[str]) -> bool:
    """Whether each of them is at fault or has a line in the story."""
    return set(machines) <= {*finding.hosts, *(step.host for step in finding.story)}


def whom(finding: Finding) -> str:
    """The machines at fault and the jobs that were hit, by name while they are few."""
    parts = []
    if len(finding.hosts) > _MOST_NAMED:
        parts.append(counted(len(finding.hosts), "machine"))
    elif finding.hosts:
        parts.append(", ".join(finding.hosts))
    if finding.job_count == 1:
        parts.append(f"job {finding.jobs[0]}")
    elif finding.job_count:
        parts.append(counted(finding.job_count, "job"))
    return "; ".join(parts)


def when(finding: Finding, *, year: bool) -> str:
    """From first to last seen. `year` says whether the logs give the year."""
    first, last = finding.first_seen, finding.last_seen
    if first is None or last is None:
        return ""
    begin = _moment(first, year)
    if _moment(last, year) == begin:
        return begin
    return f"{begin} to {last:%H:%M}" if first.date() == last.date() else f"{begin} to {_moment(last, year)}"


def facts(finding: Finding, *, year: bool) -> list[str]:
    """What stands beside a headline, apart from how sure it is."""
    found = [whom(finding), when(finding, year=year)]
    if finding.count > max(finding.job_count, 1):
        found.append(f"{finding.count:,} times")
    return [fact for fact in found if fact]


def tally(findings: tuple[Finding, ...]) -> str:
    """As in "2 problems now, 1 over"."""
    now = sum(finding.current for finding in findings)
    aside = sum(finding.set_aside for finding in findings)
    parts = [f"{counted(now, 'problem')} now" if now else "No known problem now"]
    if over := len(findings) - now - aside:
        parts.append(f"{over:,} over")
    if aside:
        parts.append(f"{aside:,} set aside")
    return ", ".join(parts)


def _moment(moment: datetime, year: bool) -> str:
    return f"{moment.day} {moment:%b %Y %H:%M}" if year else f"{moment.day} {moment:%b %H:%M}"
