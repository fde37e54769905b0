"""A check's facts with what the rules make of each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from condor_doctor.common.wording import counted
from condor_doctor.computer import asking
from condor_doctor.computer.asking import Reply
from condor_doctor.computer.report import FILE_NAME, HEAD_LINES, Fact, Report
from condor_doctor.diagnosis.findings import Finding
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.pool.addresses import short_name
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.model import RuleSet

Verdict = Literal["problem", "unknown", "passed"]
_FAMILIES = ("check.", "asked.")
_UNKNOWN = ("check.unknown", "asked.unknown")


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
    findings: tuple[Finding, ...]  # from the check and the pool's reply alone
    pool_asked: bool

    def count(self, verdict: Verdict) -> int:
        return sum(result.verdict == verdict for result in self.results)

    @property
    def summary(self) -> str:
        rest = f"{self.count('passed')} passed, {self.count('unknown')} unknown."
        unasked = "" if self.pool_asked else " The pool was not asked, so its jobs and machines are not checked."
        if problems := self.count("problem"):
            return f"{counted(problems, 'problem')} found; {rest}{unasked}"
        return f"No problem found; {rest}" if self.pool_asked else f"This computer's checks: {rest}{unasked}"


def assess(report: Report, rules: RuleSet, reply: Reply | None = None) -> Assessment:
    """A fact is a problem if its event is a warning, or if it is a reason for a finding. So is a finding in ads."""
    host = short_name(report.host)
    texts = {FILE_NAME: report.text().encode(), **(reply.files(host) if reply else {})}
    with Investigation(rules) as alone:
        alone.add([Pasted(text, name) for name, text in texts.items()])
        state = alone.state
        findings = alone.diagnosis.findings
        results = list(_results(state, FILE_NAME, report.facts, {}))
        if reply:
            said = {query.topic: asking.first_words(text) for query, text in reply.said.items()}
            results += _results(state, asking.REPORT, reply.facts, {one: said.get(one.topic) for one in reply.failed})
            findings = tuple(finding for finding in findings if finding.ongoing)
            results += [Result("Pool", one.headline, "problem", "", ()) for one in findings if _is_in_ads(one, state)]
        return Assessment(report, tuple(results), findings, reply is not None)


def _results(state: State, file: str, facts: Sequence[Fact], said: Mapping[Fact, str | None]) -> Iterator[Result]:
    number, log = next((n, log) for n, log in enumerate(state.pool.logs) if log.source.file == file)
    causes = [cause for reported in state.analysis.reported for cause in (reported, *reported.consequences)]
    blamed = {
        row: one.cause.title
        for one in reversed(causes)
        for row in one.triggers.rows[one.triggers.logs == number].tolist()
    }
    for row, fact in enumerate(facts, HEAD_LINES):
        events = [hit.event for hit in log.hits_at(row) if hit.event and hit.event.id.startswith(_FAMILIES)]
        marks = tuple(event.title for event in events if event.id.startswith("check.mark."))
        verdict, why = _verdict(events, blamed.get(row))
        yield Result(fact.topic, fact.sentence, verdict, f"It said: {said[fact]}" if said.get(fact) else why, marks)


def _is_in_ads(finding: Finding, state: State) -> bool:
    """Whether no line of the two reports stands for it already."""
    reports = {log.source.id for log in state.pool.logs if log.source.file in (FILE_NAME, asking.REPORT)}
    first = next((step.citation for step in finding.story if step.citation), None)
    return first is not None and first.source not in reports


def _verdict(events: list[Event], finding: str | None) -> tuple[Verdict, str]:
    if not events or any(event.id in _UNKNOWN for event in events):
        return "unknown", ""
    if why := next(
        (event.meaning for event in events if event.severity != "info"), finding and f"It suggests: {finding}."
    ):
        return "problem", why
    return "passed", ""
