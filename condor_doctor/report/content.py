"""What a report says, whatever form it is then written in."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

import msgspec

from condor_doctor.common.release import VERSION
from condor_doctor.common.wording import counted
from condor_doctor.diagnosis.findings import Citation, Finding, StoryStep
from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.intake.source import SETTINGS
from condor_doctor.investigation.investigation import State
from condor_doctor.report.package import Package
from condor_doctor.views.lanes import Span
from condor_doctor.views.waiting import Wait, table_text, waits
from condor_doctor.views.words import clock_time, day, one_line
from condor_doctor.wizard.questions import NOT_AVAILABLE

_ALWAYS_RELEVANT = ("CONDOR_HOST", "COLLECTOR_HOST", "DAEMON_LIST", "NETWORK_INTERFACE")
_LONGEST_LINE = 400
_STEP_KINDS = {
    "change": "what changed",
    "against": "speaks against it",
    "consequence": "consequence",
    "recovery": "recovery",
}
_OUTCOMES = {"worked": "It worked.", "failed": "It did not help.", "pending": "The outcome is not known yet."}


class Quoted(NamedTuple):
    text: str
    cited: bool = False  # the line that matters, among its neighbours


class Item(NamedTuple):
    text: str
    where: str = ""
    lines: tuple[Quoted, ...] = ()


class Section(NamedTuple):
    title: str
    items: list[Item]
    style: str = "bullets"  # or "numbers" or "prose"


class Content(NamedTuple):
    title: str
    sections: list[Section]
    footer: str


class Length(NamedTuple):
    items: int  # of one section
    context: int  # lines before a cited one; half as many follow it


POST, PAGE = Length(6, 1), Length(30, 2)


def content_of(package: Package, note: str, length: Length) -> Content:
    state = package.state
    diagnosis = state.analysis.diagnosis
    interview = state.wizard.interview
    finding = next((one for one in diagnosis.findings if one.id == interview.chosen), None)
    finding = finding or next(iter(diagnosis.findings), None)
    symptom = state.pool.rules.symptoms.get(interview.symptom or "")
    problem = [symptom.text] if symptom else []
    problem += [" ".join(part.split()) for part in re.split(r"\n\s*\n", package.clean(note)) if part.strip()]
    others = [other for other in diagnosis.findings + diagnosis.leads if other is not finding]
    besides = [other for other in diagnosis.findings if other is not finding and not other.rival]
    unexplained = [
        Item(f"{remark.title} ({counted(remark.repeats, 'time')})", *_quote(state, remark.citation, length))
        for remark in diagnosis.unexplained
    ]
    sections = [
        Section("The problem", [Item(text) for text in problem], "prose"),
        Section("What the files point to", [Item(text) for text in _conclusion(finding, state)], "prose"),
        Section("Machines", _few([Item(f"{n}: {d or 'nothing known'}") for n, d in package.machines.items()], length)),
        Section("What happened", [_step(state, step, length) for step in finding.story] if finding else [], "numbers"),
        Section("Why jobs wait", _few(list(map(_wait, waits(state.analysis))), length)),
        Section("Settings", _few(list(_settings(state, [finding] if finding else others[:3], length)), length)),
        Section("Answers given", list(_answers(state))),
        Section("Fixes tried", list(_attempts(state))),
        Section("Errors that no rule explains", _few(unexplained, length)),
        Section("Other problems", _listed(besides, length)),
        Section("Also possible", _listed([other for other in others if other not in besides], length)),
        Section("Files read", [Item(_extent(package))], "prose"),
    ]
    replaced = "Names and addresses are replaced by stand-ins, the same throughout. " if package.redactor else ""
    hidden = f", and so are the values in jobs' {' and '.join(package.hidden)}" if package.hidden else ""
    return Content(
        _shown(
            symptom.text.rstrip(".") if symptom else finding.headline if finding else "A problem with an HTCondor pool"
        ),
        [section._replace(items=[_as_text(item) for item in section.items]) for section in sections if section.items],
        f"{replaced}Secrets are masked{hidden}. Written by Condor Doctor {VERSION}.",
    )


def describe_span(span: Span, *, year: bool) -> str:
    start, end = (day(moment, year=year) for moment in span)
    return f"{start} {clock_time(span[0])} to {f'{end} ' if end != start else ''}{clock_time(span[1])}"


def _shown(text: str) -> str:
    return one_line(text).expandtabs(4)


def _as_text(item: Item) -> Item:
    lines = (
        Quoted(_shown(t[:_LONGEST_LINE]) + ("…" if len(t) > _LONGEST_LINE else ""), cited) for t, cited in item.lines
    )
    return Item(_shown(item.text), _shown(item.where), tuple(lines))


def _few(items: list[Item], length: Length) -> list[Item]:
    rest = len(items) - length.items
    return [*items[: length.items], Item(f"And {rest:,} more.")] if rest > 1 else items


def _standing(finding: Finding) -> str:
    facts: list[str] = [finding.confidence]
    if finding.hosts:
        facts.append(f"on {', '.join(finding.hosts[:5])}")
    if not finding.current:
        facts.append("set aside" if finding.set_aside else "over")
    if finding.explains_symptom is False:
        facts.append("does not explain the symptom")
    return "; ".join(facts)


def _listed(findings: list[Finding], length: Length) -> list[Item]:
    return _few([Item(f"{finding.headline} ({_standing(finding)})") for finding in findings], length)


def _conclusion(finding: Finding | None, state: State) -> list[str]:
    if finding is None:
        if state.analysis.diagnosis.failure:
            return ["Something failed, and Condor Doctor does not know why."]
        return ["No problem that Condor Doctor knows."]
    return [f"{finding.headline} ({_standing(finding)}).", finding.explanation]


def _step(state: State, step: StoryStep, length: Length) -> Item:
    remarks = [_STEP_KINDS.get(step.kind, ""), "repeated" if step.repeats > 1 else ""]
    text = step.says + (f" ({', '.join(filter(None, remarks))})" if any(remarks) else "")
    length = length._replace(context=length.context - (step.kind == "consequence"))
    return Item(text, *_quote(state, step.citation, length)) if step.citation else Item(text)


def _wait(wait: Wait) -> Item:
    text = " ".join([f"{wait.heading}.", wait.why, *wait.notes, *([wait.change.says] if wait.change else [])])
    return Item(text, "", tuple(map(Quoted, table_text(wait) if wait.is_blocked else ())))


def _quote(state: State, citation: Citation, length: Length) -> tuple[str, tuple[Quoted, ...]]:
    log = state.pool.log(citation.source)
    row = citation.row
    context = 0 if log.kind.id in SETTINGS else length.context
    rows = range(max(row - context, 0), min(row + 1 + (context + 1) // 2, len(log)))
    lines = (Quoted(log.text(near).rstrip(), near == row) for near in rows)
    return f"{citation.file}, line {citation.line}", tuple(line for line in lines if line.text)


def _settings(state: State, findings: list[Finding], length: Length) -> Iterator[Item]:
    """Those that the causes' rules speak of, where a file sets them. Machines that agree share an entry."""
    causes = [state.pool.rules.causes[finding.cause] for finding in findings]
    spoken = msgspec.json.encode([(cause.explanation, cause.evidence, cause.fixes) for cause in causes]).decode()
    wanted = {*_ALWAYS_RELEVANT, *re.findall(r"[A-Z][A-Z0-9_*]{2,}", spoken)}
    hosts: dict[tuple[str, ...], list[str]] = {}
    for host in state.pool.hosts:
        lines = [
            f"{setting.name} = {setting.raw if setting.value is None else setting.value}"
            for setting in (host.configuration.settings() if host.configuration else [])
            if (setting.template is None or setting.name in wanted)
            and any(fnmatchcase(setting.name.upper().rpartition(".")[2], name) for name in wanted)
        ]
        hosts.setdefault(tuple(lines[: 2 * length.items]), []).append(host.name)
    for settings, names in hosts.items():
        if settings:
            more = f" and {len(names) - 5} more" if len(names) > 5 else ""
            yield Item(f"On {', '.join(names[:5])}{more}:", "", tuple(map(Quoted, settings)))


def _answers(state: State) -> Iterator[Item]:
    rules = state.pool.rules
    files = {kind.id: kind.file for kind in rules.files.kinds}
    for name, choice in state.wizard.interview.answers.items():
        if question := rules.questions.get(name):
            labels = {option.id: option.label for option in question.choices} | {DONT_KNOW: "I don't know"}
            yield Item(f"{question.ask} {labels.get(choice, choice).rstrip('.')}.")
        elif choice == NOT_AVAILABLE and (file := files.get(name.partition(".")[2])):
            yield Item(f"Not available: {file}{' with more detail' if name.startswith('debug.') else ''}.")


def _attempts(state: State) -> Iterator[Item]:
    wizard = state.wizard
    for attempt in wizard.interview.attempts:
        seen = f" {wizard.verdict.says}" if attempt is wizard.attempt and wizard.verdict else ""
        yield Item(f"{attempt.title}. {_OUTCOMES[attempt.outcome]}{seen}")


def _extent(package: Package) -> str:
    pool = package.state.pool
    text = f"{counted(sum(map(len, pool.logs)), 'line')} in {counted(len(pool.logs), 'file')}"
    text += f", from {describe_span(pool.span, year=pool.year_known)}" if pool.span else ""
    return text + (". The logs were cut to this time." if package.span else ".")
