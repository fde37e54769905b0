"""A diagnosis, its changes and a check, for people at a terminal."""

import textwrap
import time
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from condor_doctor.diagnosis.findings import Citation, Diagnosis, Finding, Instruction, Remark
from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.diagnosis.questions import Prompt
from condor_doctor.investigation import State
from condor_doctor.views.explain import numbers_in
from condor_doctor.views.words import counted, damage_notes, describe_host, printable, verdict
from condor_doctor.watch.news import changes

if TYPE_CHECKING:
    from condor_doctor.views.checks import Assessment

_COLOURS = {"certain": "red", "likely": "yellow", "possible": "cyan"}
_VERDICT_COLOURS = {"problem": "red", "unknown": "yellow", "passed": "green"}
_IN_FULL = 3
_REMARKS = 6


class _Printer:
    def __init__(self) -> None:
        self.console = Console(highlight=False)

    def say(self, text: str = "", indent: int = 0, style: str = "") -> None:
        hanging = " " * (indent + 2 * text.startswith("- "))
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

    def finding(self, number: int, finding: Finding, rival: int | None) -> None:
        """`rival` is the number of the finding that reads the same lines another way."""
        self.say()
        self.say(f"{number}. {finding.title}", style=f"bold {_COLOURS[finding.confidence]}")
        facts = [finding.confidence, ", ".join(finding.hosts), finding.cause, "" if finding.ongoing else "may be over"]
        facts += ["does not explain your symptom"] * (finding.explains_symptom is False)
        self.say(" | ".join(filter(None, facts)), 3, "dim")
        if rival:
            self.say(f"An alternative to finding {rival}: it reads the same lines another way.", 3, "bold")
        self.say(finding.explanation, 3)
        if number > _IN_FULL:
            return
        self.heading("What happened", 3)
        for step in finding.story:
            self.say(f"- {'Against this: ' * (step.kind == 'against')}{step.says}", 3)
            self.cite(step.citation, 5)
        if finding.tell_apart and finding.confidence != "certain":
            self.heading("How to be sure", 3)
            self.say(finding.tell_apart, 3)
        for fix in finding.fixes:
            self.heading(f"Fix: {fix.title}", 3)
            self.say(
                f"On {fix.machine}." + f" Only for {fix.only_for}." * bool(fix.only_for) + f" {fix.risk}", 5, "dim"
            )
            for instruction in fix.steps:
                self.instruct(instruction, 5)
        self.say()
        self.say(f"How to tell that it worked: {finding.how_to_tell}", 3)
        if finding.manual:
            self.verbatim(f"Manual: {finding.manual}", 3, "dim")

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
            if remarks:
                self.heading(title + f" (the first {_REMARKS}; --json has more)" * (len(remarks) > _REMARKS))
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


def print_diagnosis(state: State) -> None:
    pool, diagnosis, out = state.pool, state.analysis.diagnosis, _Printer()
    lines = sum(map(len, pool.logs))
    out.say(f"Read {counted(lines, 'line')} in {counted(len(pool.logs), 'file')}.", style="dim")
    for host in pool.machines[:12]:
        out.say(f"{host.name}: {describe_host(host) or 'nothing known'}", 2, "dim")
    for item in pool.skipped[:12]:
        out.say(f"Skipped {item.file}: {item.reason}", 2, "dim")
    for note in damage_notes(pool):
        out.say(note, 2, "yellow")
    if not diagnosis.findings:
        out.heading(f"{verdict(diagnosis, state.analysis.pool)}.")
    if failure := diagnosis.failure:
        out.cite(failure.citation, 3)
        for text in (failure.says + _times(failure), *numbers_in(failure.citation, state.analysis.pool)):
            out.say(text, 3)
    numbers = {finding.cause: number for number, finding in enumerate(diagnosis.findings, 1)}
    for finding in diagnosis.findings:
        out.finding(numbers[finding.cause], finding, numbers.get(finding.alternative_to or ""))
    out.rest(diagnosis)
    if state.wizard.question:
        out.question(state.wizard.question)


def print_changes(before: State, after: State) -> None:
    out = _Printer()
    for what, finding in changes(before, after):
        hosts = f" on {', '.join(finding.hosts)}" * bool(finding.hosts)
        out.heading(f"{time.strftime('%H:%M:%S')} {what}: {finding.title} ({finding.confidence}{hosts})")
        if what in ("New", "Back"):
            out.say(finding.explanation, 3)
            for citation in [step.citation for step in finding.story if step.citation and step.kind == "evidence"][:3]:
                out.cite(citation, 3)
            for fix in finding.fixes:
                out.say(f"Fix: {fix.title}", 3)


def print_check(assessment: "Assessment") -> None:
    out, table, topic = _Printer(), Table.grid(padding=(0, 2)), None
    for _ in range(3):
        table.add_column(overflow="fold")
    for result in assessment.results:
        text = Text.assemble(result.text, *((f" [{mark}]", "cyan") for mark in result.marks))
        text.append(f"\n{result.why}" * bool(result.why), "red")
        outcome = Text(result.verdict, _VERDICT_COLOURS[result.verdict])
        table.add_row(Text(result.topic * (result.topic != topic), "bold"), outcome, text)
        topic = result.topic
    out.say(f"Check of {assessment.report.host}", style="bold")
    out.say()
    out.console.print(table)
    out.heading(assessment.summary)
    for finding in assessment.findings:
        out.heading(f"{finding.title} ({finding.confidence})")
        for fix in finding.fixes:
            out.say(f"Fix: {fix.title}", 2)
    if assessment.findings:
        out.say()
        out.say("For the steps, and to weigh this with the logs: condor-doctor collect, then diagnose the zip.")
