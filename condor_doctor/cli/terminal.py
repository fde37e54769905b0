"""A diagnosis, its changes and a check, for people at a terminal."""

import textwrap
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from condor_doctor.app.model import DONT_KNOW, Citation, Diagnosis, Finding, Instruction, Prompt, Remark, State
from condor_doctor.app.watching import changes
from condor_doctor.common.wording import counted
from condor_doctor.views.explain import numbers_in
from condor_doctor.views.findings import facts, tally, whom
from condor_doctor.views.waiting import Wait, table_text, waits
from condor_doctor.views.words import damage_notes, describe_host, printable, verdict

if TYPE_CHECKING:
    from condor_doctor.views.checks import Assessment

_VERDICT_COLOURS = {"problem": "red", "unknown": "yellow", "passed": "green"}
_MOST_FOLDED = 3
_MOST_WAITS = 5
_REMARKS = 6


class _Printer:
    def __init__(self) -> None:
        self.console = Console(highlight=False)

    def say(self, text: str = "", indent: int = 0, style: str = "") -> None:
        hanging = " " * (indent + 2 if text.startswith("- ") else indent)
        width = min(self.console.width, 110)
        wrapper = textwrap.TextWrapper(width, " " * indent, hanging, break_long_words=False, break_on_hyphens=False)
        self.verbatim(wrapper.fill(text), 0, style)

    def verbatim(self, text: str, indent: int, style: str) -> None:
        """Never wrapped, so that it can be copied."""
        for line in printable(text).split("\n"):
            self.console.print(Text(" " * indent + line, style), soft_wrap=True)

    def heading(self, text: str, indent: int = 0) -> None:
        self.say()
        self.say(text, indent, "bold")

    def cite(self, citation: Citation | None, indent: int) -> None:
        if citation:
            self.verbatim(f"{citation.file}:{citation.line}: {citation.text[:300]}", indent, "dim")

    def instruct(self, step: Instruction, indent: int) -> None:
        if step.text:
            self.say(step.text, indent)
        if step.command:
            self.verbatim(step.command, indent + 2, "green")

    def overview(self, findings: tuple[Finding, ...], *, year: bool, in_full: bool) -> None:
        """A line for each current finding. Of the others, only the latest few."""
        self.say(tally(findings), style="bold")
        numbers = {finding.id: number for number, finding in enumerate(findings, 1)}
        folded = [finding for finding in findings if not finding.current]
        hidden = [] if in_full else folded[_MOST_FOLDED:]
        for finding in findings:
            if finding in hidden:
                continue
            notes = [*facts(finding, year=year), finding.confidence]
            if not finding.current:
                notes.append("set aside" if finding.set_aside else "over")
            elif finding.rival in numbers:
                notes.append(f"an alternative to {numbers[finding.rival]}")
            elif finding.explains_symptom is False:
                notes.append("does not explain your symptom")
            line = f"{numbers[finding.id]:>2}. {finding.headline} | {' | '.join(notes)}"
            self.verbatim(line.replace("\n", " "), 0, "" if finding.current else "dim")
        if hidden:
            self.say(f"and {len(hidden):,} more that are over or set aside", 4, "dim")

    def finding(self, number: int, finding: Finding) -> None:
        self.heading(f"{number}. {finding.headline}")
        self.say(f"{finding.title} ({finding.id})", 3, "dim")
        self.heading("What happened", 3)
        for step in finding.story:
            self.say(f"- Against this: {step.says}" if step.kind == "against" else f"- {step.says}", 3)
            self.cite(step.citation, 5)
        self.heading("What it means", 3)
        self.say(finding.explanation, 3)
        if finding.tell_apart and finding.confidence != "certain":
            self.heading("How to be sure", 3)
            self.say(finding.tell_apart, 3)
        for fix in finding.fixes:
            self.heading(f"Fix: {fix.title}", 3)
            self.say(f"{fix.where} {fix.risk}", 5, "dim")
            for instruction in fix.steps:
                self.instruct(instruction, 5)
        self.say()
        self.say(f"How to tell that it worked: {finding.how_to_tell}", 3)
        if finding.manual:
            self.verbatim(f"Manual: {finding.manual}", 3, "dim")

    def waiting(self, found: list[Wait], explained: Sequence[Finding], *, in_full: bool) -> None:
        shown = {step for finding in explained for fix in finding.fixes for step in fix.steps}
        if found:
            self.heading("Why jobs wait")
        for wait in found if in_full else found[:_MOST_WAITS]:
            self.say(" ".join([f"- {wait.heading}.", wait.why, *wait.notes]), 3)
            if wait.is_blocked:
                for line in table_text(wait):
                    self.verbatim(line, 5, "red" if line.startswith("!") else "")
            if wait.change and not shown.issuperset(wait.change.steps):
                self.say(wait.change.says, 5)
                for step in wait.change.steps:
                    self.instruct(step, 5)
        if not in_full and len(found) > _MOST_WAITS:
            self.say(f"and {counted(len(found) - _MOST_WAITS, 'more group')}, which --all shows", 3, "dim")

    def question(self, prompt: Prompt) -> None:
        self.heading(f"Next question: {prompt.ask}")
        self.say(f"{prompt.why} On {prompt.machine}: {prompt.how}", 3)
        for command in prompt.commands:
            self.instruct(command, 3)
        for choice, label in (*prompt.choices, (DONT_KNOW, "I don't know")):
            self.verbatim(f"--answer {prompt.id}={choice}   {label}", 3, "")

    def rest(self, diagnosis: Diagnosis) -> None:
        lists = {
            "Worth checking": [lead.title for lead in diagnosis.leads],
            "Ruled out": [f"{item.title}. {item.why}" for item in diagnosis.ruled_out[:_REMARKS]],
            "Files that would help": [f"{item.file}, from {item.machine}: {item.place}" for item in diagnosis.wanted],
            "Also": list(diagnosis.notes),
        }
        for title, remarks in (
            ("Errors that nothing explains", [one for one in diagnosis.unexplained if one is not diagnosis.failure]),
            ("Harmless", diagnosis.harmless),
        ):
            if len(remarks) > _REMARKS:
                self.heading(f"{title} (the first {_REMARKS}; --json has more)")
            elif remarks:
                self.heading(title)
            for remark in remarks[:_REMARKS]:
                self.say(f"- {remark.says}{_times(remark)}", 3)
                self.cite(remark.citation, 5)
        for title, items in lists.items():
            if items:
                self.heading(title)
            for item in items:
                self.say(f"- {item}", 3)


def _times(remark: Remark) -> str:
    return f" ({remark.repeats:,} times)" if remark.repeats > 1 else ""


def print_diagnosis(state: State, *, in_full: bool = False) -> None:
    pool = state.pool
    diagnosis = state.analysis.diagnosis
    out = _Printer()
    findings = diagnosis.findings
    if failure := diagnosis.failure:
        out.say(f"{verdict(diagnosis, state.analysis.pool)}.", style="bold")
        out.cite(failure.citation, 3)
        for text in (failure.says + _times(failure), *numbers_in(failure.citation, state.analysis.pool)):
            out.say(text, 3)
    elif not findings:
        out.say(f"{verdict(diagnosis, state.analysis.pool)}.", style="bold")
    if findings:
        out.overview(findings, year=pool.year_known, in_full=in_full)
    for note in damage_notes(pool):
        out.say(note, 2, "yellow")
    explained = findings if in_full else [finding for finding in findings[:1] if finding.current]
    for number, finding in enumerate(explained, 1):
        out.finding(number, finding)
    if len(explained) < len(findings):
        out.say()
        out.say("To read every finding in full: condor-doctor diagnose --all PATH", style="dim")
    out.waiting(waits(state.analysis), explained, in_full=in_full)
    out.rest(diagnosis)
    out.say()
    out.say(f"Read {counted(sum(map(len, pool.logs)), 'line')} in {counted(len(pool.logs), 'file')}.", style="dim")
    for host in pool.machines[:12]:
        out.say(f"{host.name}: {describe_host(host) or 'nothing known'}", 2, "dim")
    for item in pool.skipped[:12]:
        out.say(f"Skipped {item.file}: {item.reason}", 2, "dim")
    if state.wizard.question:
        out.question(state.wizard.question)


def print_changes(before: State, after: State) -> None:
    out = _Printer()
    for what, finding in changes(before, after):
        notes = "; ".join(filter(None, [finding.confidence, whom(finding)]))
        out.heading(f"{time.strftime('%H:%M:%S')} {what}: {finding.headline} ({notes})")
        if what in ("New", "Back"):
            out.say(finding.explanation, 3)
            for citation in [step.citation for step in finding.story if step.citation and step.kind == "evidence"][:3]:
                out.cite(citation, 3)
            for fix in finding.fixes:
                out.say(f"Fix: {fix.title}", 3)


def print_check(assessment: "Assessment") -> None:
    out = _Printer()
    table = Table.grid(padding=(0, 2))
    topic = None
    for _ in range(3):
        table.add_column(overflow="fold")
    for result in assessment.results:
        text = Text.assemble(result.text, *((f" [{mark}]", "cyan") for mark in result.marks))
        if result.why:
            text.append(f"\n{result.why}", "red")
        outcome = Text(result.verdict, _VERDICT_COLOURS[result.verdict])
        table.add_row(Text("" if result.topic == topic else result.topic, "bold"), outcome, text)
        topic = result.topic
    out.say(f"Check of {assessment.report.host}", style="bold")
    out.say()
    out.console.print(table)
    out.heading(assessment.summary)
    for finding in assessment.findings:
        out.heading(f"{finding.headline} ({finding.confidence})")
        for fix in finding.fixes:
            out.say(f"Fix: {fix.title}", 2)
    if assessment.findings:
        out.say()
        command = "collect --ask-pool" if assessment.pool_asked else "collect"
        out.say(f"For the steps, and to weigh this with the logs: condor-doctor {command}, then diagnose the zip.")
