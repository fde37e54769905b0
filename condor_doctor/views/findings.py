"""Findings in a line each: whom they hit, when, and in which order they are shown."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from condor_doctor.common.wording import counted
from condor_doctor.diagnosis.findings import Finding
from condor_doctor.logs.header import to_datetime, to_millis
from condor_doctor.pool.pool import Pool
from condor_doctor.views.words import clock_time, day
from condor_doctor.wizard.wizard import Wizard

_MOST_NAMED = 3


class Problems(NamedTuple):
    """The list of problems, in its parts."""

    now: list[Finding]
    others: list[Finding]  # they go on too, but have nothing to do with the symptom or the chosen machines
    over: list[Finding]
    set_aside: list[Finding]

    @property
    def all(self) -> list[Finding]:
        return [finding for part in self for finding in part]


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """Another reading of a finding's lines is no problem of its own."""
    by_id = {finding.id: finding for finding in findings}
    return [finding for finding in by_id.values() if finding.rival not in by_id]


def readings(finding: Finding, findings: Iterable[Finding]) -> list[Finding]:
    """The other findings that rest on the same lines."""
    first = finding.rival or finding.id
    return [other for other in findings if other.id != finding.id and first in (other.id, other.rival)]


def problems(findings: Collection[Finding], shown: Finding | None, machines: Collection[str] = ()) -> Problems:
    """The finding that is `shown` stands for its other readings, and is listed even if it is only worth checking."""
    listed = distinct(findings)
    if shown:
        same = [position for position, one in enumerate(listed) if one.id in (shown.id, shown.rival)]
        if same:
            listed[same[0]] = listed[same[0]] if listed[same[0]].id == shown.id else shown
        else:
            listed.append(shown)
    found = Problems([], [], [], [])
    for finding in listed:
        if finding.set_aside:
            found.set_aside.append(finding)
        elif not finding.ongoing:
            found.over.append(finding)
        elif finding.explains_symptom is False or not involves(finding, machines):
            found.others.append(finding)
        else:
            found.now.append(finding)
    return found


def open_finding(wizard: Wizard) -> Finding | None:
    """The one that the side panel is about. Unless the user chose it, it must answer what they asked."""
    finding = wizard.finding
    diagnosis = wizard.diagnosis
    interview = wizard.interview
    if finding is None or wizard.stage in ("fix", "verify", "done"):
        return finding
    if interview.chosen and interview.chosen.partition(":")[0] == finding.cause:
        return finding
    if not diagnosis.findings or diagnosis.failure or finding.set_aside or finding.explains_symptom is False:
        return None
    return finding


def sure_ones(findings: Iterable[Finding]) -> list[Finding]:
    """Those that are worth telling before all files have been judged."""
    return [finding for finding in distinct(findings) if finding.confidence != "possible"]


def is_explained(wizard: Wizard) -> bool:
    """Whether a problem that goes on is sure enough, and fits the symptom if there is one."""
    sure = (finding for finding in wizard.diagnosis.findings if finding.current and finding.confidence != "possible")
    return any(finding.explains_symptom is not False for finding in sure)


def involves(finding: Finding, machines: Collection[str]) -> bool:
    """Whether each of them is at fault or has a line in the story."""
    return set(machines) <= {*finding.hosts, *(step.host for step in finding.story)}


def seen_between(finding: Finding) -> tuple[int, int] | None:
    if finding.first_seen is None or finding.last_seen is None:
        return None
    return to_millis(finding.first_seen), to_millis(finding.last_seen)


def status(finding: Finding) -> str:
    if finding.set_aside:
        return "set aside"
    return "now" if finding.ongoing else "over"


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


def when(finding: Finding, *, year: bool, today: date | None = None) -> str:
    """From first to last seen. `year` says whether the logs give the year. The date of `today` goes without saying."""
    first, last = finding.first_seen, finding.last_seen
    if first is None or last is None:
        return ""
    begin = f"{first:%H:%M}" if first.date() == today else _moment(first, year)
    if _moment(last, year) == _moment(first, year):
        return begin
    return f"{begin} to {last:%H:%M}" if first.date() == last.date() else f"{begin} to {_moment(last, year)}"


def facts(finding: Finding, *, year: bool, today: date | None = None) -> list[str]:
    """What stands beside a headline, apart from how sure it is."""
    found = [whom(finding), when(finding, year=year, today=today)]
    if finding.count > max(finding.job_count, 1):
        found.append(f"{finding.count:,} times")
    return [fact for fact in found if fact]


def brief_facts(finding: Finding, pool: Pool) -> str:
    """With no date where all logs are of one day."""
    days = {to_datetime(time).date() for time in pool.span or ()}
    return in_a_row(facts(finding, year=False, today=days.pop() if len(days) == 1 else None))


def in_a_row(parts: Iterable[str]) -> str:
    """A line breaks only between the short ones."""
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") if len(part) < 30 else part for part in parts)


def period_words(start: int, end: int) -> str:
    if to_datetime(start).date() == to_datetime(end).date():
        return f"{clock_time(start)} to {clock_time(end)}"
    return " to ".join(f"{day(time, year=False)} {clock_time(time)[:5]}" for time in (start, end))


def tally(findings: Iterable[Finding]) -> str:
    """As in "2 problems now, 1 over"."""
    listed = distinct(findings)
    now = sum(finding.current for finding in listed)
    aside = sum(finding.set_aside for finding in listed)
    parts = [f"{counted(now, 'problem')} now" if now else "No known problem now"]
    if over := len(listed) - now - aside:
        parts.append(f"{over:,} over")
    if aside:
        parts.append(f"{aside:,} set aside")
    return ", ".join(parts)


def _moment(moment: datetime, year: bool) -> str:
    return f"{moment.day} {moment:%b %Y %H:%M}" if year else f"{moment.day} {moment:%b %H:%M}"
