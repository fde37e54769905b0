"""A check's facts with what the rules make of each."""

from dataclasses import dataclass
from typing import Literal

from condor_doctor.computer.report import FILE_NAME, HEAD_LINES, Report
from condor_doctor.diagnosis.findings import Finding
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.views.words import counted

Verdict = Literal["problem", "unknown", "passed"]
_UNKNOWN = "check.unknown"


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
        blamed = {row: one.cause.title for one in reversed(causes) for row in one.triggers.rows.tolist()}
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
