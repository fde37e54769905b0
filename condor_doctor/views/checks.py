"""A check's facts with what the rules make of each, and its way into an investigation."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from condor_doctor.diagnosis.findings import Finding
from condor_doctor.errors import InputError
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation import Investigation, Progress
from condor_doctor.logs.header import FIRST_REAL_TIME
from condor_doctor.machine.report import FILE_NAME, HEAD_LINES, Report
from condor_doctor.machine.site import Site
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.model import Event, RuleSet
from condor_doctor.views.words import counted

Verdict = Literal["problem", "unknown", "passed"]
_REPORT, _UNKNOWN = "check.report", "check.unknown"
_SOURCE = "check of this computer"


@dataclass(frozen=True)
class Result:
    topic: str
    text: str
    verdict: Verdict
    why: str  # for a problem
    marks: tuple[str, ...]  # such as "virtual" on an adapter


@dataclass(frozen=True)
class Assessment:
    report: Report
    results: tuple[Result, ...]
    findings: tuple[Finding, ...]  # from the check alone

    def count(self, verdict: Verdict) -> int:
        return sum(result.verdict == verdict for result in self.results)

    @property
    def summary(self) -> str:
        problems = counted(self.count("problem"), "problem") if self.count("problem") else "No problem"
        return f"{problems} found; {self.count('passed')} passed, {self.count('unknown')} unknown."


def assess(report: Report, rules: RuleSet) -> Assessment:
    """A fact is a problem if its event is a warning, or if it is a reason for a finding."""
    with Investigation(rules) as alone:
        alone.add([Pasted(report.text(), FILE_NAME)])
        log, analysis = alone.state.pool.logs[0], alone.state.analysis
        causes = [cause for reported in analysis.reported for cause in (reported, *reported.consequences)]
        blamed = {hit.row: weighed.cause.title for weighed in reversed(causes) for hit in weighed.leads}
        results = []
        for row, fact in enumerate(report.facts, HEAD_LINES):
            events = [hit.event for hit in log.hits_at(row) if hit.event and hit.event.id.startswith("check.")]
            marks = tuple(event.title for event in events if event.id.startswith("check.mark."))
            results.append(Result(fact.topic, fact.sentence, *_verdict(events, blamed.get(row)), marks))
        return Assessment(report, tuple(results), alone.diagnosis.findings)


def _verdict(events: list[Event], finding: str | None) -> tuple[Verdict, str]:
    if not events or any(event.id == _UNKNOWN for event in events):
        return "unknown", ""
    if why := next(
        (event.meaning for event in events if event.severity != "info"), finding and f"It suggests: {finding}."
    ):
        return "problem", why
    return "passed", ""


def own_host(pool: Pool, site: Site) -> Host | None:
    """The host that is this computer, by its name or by where its logs lie. Addresses recur in every network."""
    folder = site.log_folder.resolve() if site.log_folder else None
    for host in pool.hosts:
        places = {Path(log.source.container, log.source.file).parent for log in host.logs if log.source.container}
        if folder in places or (host.known and _same_name(host, site.name)):
            return host
    return None


def own_offset(pool: Pool, site: Site) -> int:
    """The milliseconds by which this computer's lines are moved on the timeline, to agree with other hosts'."""
    host = own_host(pool, site)
    for log in host.logs if host else ():
        if log.times is not None and (written := int(log.index.raw_times[-1])) >= FIRST_REAL_TIME:
            return int(log.times[-1]) - written
    return 0


def _same_name(host: Host, name: str) -> bool:
    """Two pools can each have a "submit", so where both domains are known they must agree."""
    full = [known.lower() for known in host.names if "." in known]
    return host.is_named(name) and ("." not in name or not full or name.lower() in full)


def use_report(investigation: Investigation, report: Report, site: Site, progress: Progress) -> bool:
    """Make the report evidence, in place of any before it. False if what is open is of other computers.

    With nothing open, this computer's logs and configuration are opened with it. The next check reads that
    configuration anew.
    """
    if not (fresh := not investigation.state.pool.logs) and own_host(investigation.state.pool, site) is None:
        return False
    if fresh and site.log_folder:
        with suppress(InputError):  # the report says what is wrong with the folder
            investigation.add([site.log_folder], progress)
    host = own_host(investigation.state.pool, site)
    name = host.name if host else short_name(report.host)
    inputs = [Pasted(report.text(name), _SOURCE, name)]
    settings = (
        {Path(file).as_posix().lstrip("/"): Path(file) for file in site.configuration.files}
        if site.configuration
        else {}
    )
    logs = host.logs if host else []
    older = [log.source.id for log in logs if log.source.file in settings and not log.source.container]
    for file, path in settings.items() if fresh or older else ():
        with suppress(OSError):
            inputs.append(Pasted(path.read_bytes(), file, name))
    with investigation.all_or_nothing():
        investigation.remove(older + [log.source.id for log in logs if _REPORT in log.events])
        investigation.add(inputs, progress)
    return True
