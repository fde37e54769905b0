"""A diagnosis for people at a terminal."""

import textwrap

from rich.console import Console
from rich.text import Text

from condor_doctor.diagnosis.findings import Citation, Diagnosis, Finding, Instruction
from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.diagnosis.questions import Prompt
from condor_doctor.investigation import State
from condor_doctor.views.words import counted, printable

_COLOURS = {"certain": "red", "likely": "yellow", "possible": "cyan"}
_IN_FULL = 3
_REMARKS = 6


class _Printer:
    def __init__(self, console: Console) -> None:
        self.console = console

    def say(self, text: str = "", indent: int = 0, style: str = "") -> None:
        hanging = " " * (indent + 2 * text.startswith("- "))
        width = min(self.console.width, 110)
        self.verbatim(
            textwrap.fill(
                text,
                width,
                initial_indent=" " * indent,
                subsequent_indent=hanging,
                break_long_words=False,
                break_on_hyphens=False,
            ),
            0,
            style,
        )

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
            ("Errors that nothing explains", diagnosis.unexplained),
            ("Harmless", diagnosis.harmless),
        ):
            if remarks:
                self.heading(title + f" (the first {_REMARKS}; --json has more)" * (len(remarks) > _REMARKS))
            for remark in remarks[:_REMARKS]:
                self.say(f"- {remark.says}", 3)
                self.cite(remark.citation, 5)
        for title, items in lists.items():
            if items:
                self.heading(title)
            for item in items:
                self.say(f"- {item}", 3)


def print_diagnosis(state: State, console: Console) -> None:
    pool, diagnosis, out = state.pool, state.analysis.diagnosis, _Printer(console)
    lines = sum(map(len, pool.logs))
    out.say(f"Read {counted(lines, 'line')} in {counted(len(pool.logs), 'file')}.", style="dim")
    for host in pool.hosts[:12]:
        facts = [*host.roles, host.platform or "", f"HTCondor {host.version}" * host.version.known]
        out.say(f"{host.name}: {', '.join(filter(None, facts)) or 'nothing known'}", 2, "dim")
    for item in pool.skipped[:12]:
        out.say(f"Skipped {item.file}: {item.reason}", 2, "dim")
    if not diagnosis.findings:
        out.heading("No known problem in these files." if pool.logs else "Not sure yet.")
    numbers = {finding.cause: number for number, finding in enumerate(diagnosis.findings, 1)}
    for finding in diagnosis.findings:
        out.finding(numbers[finding.cause], finding, numbers.get(finding.alternative_to or ""))
    out.rest(diagnosis)
    if state.wizard.question:
        out.question(state.wizard.question)
