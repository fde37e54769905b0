"""Step 2: the leading cause with its story, the alternatives, and what was ruled out."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Finding, Remark, StoryStep, Wizard
from condor_doctor.views.explain import numbers_in
from condor_doctor.views.words import clock_time, damage_notes, printable, verdict

from ..boxes import note
from ..theme import theme
from ..widgets import Clickable, OneLine, Part, breakable, button, chip, column, frame, label, row
from .page import Page

_CONFIDENCE = {
    "certain": ("Certain", "bad", "The input says so outright."),
    "likely": ("Likely", "warn", "The evidence fits this well, and nothing else nearly as well."),
    "possible": ("Possible", "accent", "Not sure: this fits, but the input cannot prove it."),
}
_KINDS = {"against": "Speaks against it", "consequence": "Consequence", "recovery": "Recovery"}
_AT_TOP = 3


def confidence_chip(finding: Finding) -> QWidget:
    text, tone, meaning = _CONFIDENCE[finding.confidence]
    made = chip(text, tone)
    made.setToolTip(meaning)
    return made


def _as_heading(file: str) -> str:
    """A file's own name keeps its spelling."""
    return file[0].upper() + file[1:] if file.startswith("the ") else file


class CausePage(Page):
    def build(self) -> None:
        diagnosis, finding, has_logs = self.wizard.diagnosis, self.wizard.finding, bool(self.context.state.pool.logs)
        looked_at = finding if diagnosis.findings or self.wizard.interview.chosen else None
        self._symptom()
        if self.context.selection.job or self.context.selection.machines:
            self.add(*self.added("subject"))
        self.add(
            *(
                note("warn", self.prose(text))
                for text in damage_notes(self.context.state.pool)[:_AT_TOP]
                if not looked_at
            )
        )
        if len(diagnosis.findings) > 1:
            self.add(column(*self._candidates(diagnosis.findings[:_AT_TOP], looked_at), gap=0), frame("rule"))
        if looked_at:
            self._finding(looked_at)
        else:
            self._nothing_yet(has_logs)
        self._wanted(has_logs)
        if diagnosis.leads:
            self.section("What could explain your symptom" if self.wizard.interview.symptom else "Also worth checking")
            self.add(column(*self._candidates(diagnosis.leads, looked_at), gap=0))
        more = diagnosis.findings[_AT_TOP:]
        self.add(2)
        self.fold("More findings", len(more), lambda: self._candidates(more, looked_at))
        ruled_out = diagnosis.ruled_out
        self.fold("Ruled out", len(ruled_out), lambda: [self.entry(r.title, r.why, r.citation) for r in ruled_out])
        others = [remark for remark in diagnosis.unexplained if looked_at or remark is not diagnosis.failure]
        self.fold("Errors that nothing explains", len(others), lambda: self._remarks(others))
        self.fold("Looks alarming, but is harmless", len(diagnosis.harmless), lambda: self._remarks(diagnosis.harmless))
        self.add(*(note("warn", self.prose(text)) for text in diagnosis.notes))
        asking = self.wizard.question is not None
        if looked_at:
            self.buttons.append(self.stage_button("Show the fix", "fix", "" if asking else "primary"))
        if asking:
            self.buttons.append(self.stage_button("Narrow it down", "question", "primary"))
        elif not looked_at:
            text = "Try another symptom" if self.wizard.interview.symptom else "Describe the problem"
            self.buttons.append(self.stage_button(text, "symptom", "primary"))

    def _symptom(self) -> None:
        if symptom := self.context.state.pool.rules.symptoms.get(self.wizard.interview.symptom or ""):
            said = OneLine(f"Symptom: {symptom.text}", "small")
            self.add(row(said, None, self.stage_button("Change", "symptom", "link")))

    def _candidates(self, findings: Iterable[Finding], current: Finding | None) -> list[Part]:
        rows: list[Part] = []
        for finding in findings:
            item = Clickable(finding.title, self.mover(partial(Wizard.choose, finding=finding.id)), "row")
            item.setProperty("current", finding is current)
            text = label(finding.title, wrap=True)
            row(text, confidence_chip(finding), margins=(7, 3, 4, 3), on=item).setStretch(0, 1)
            rows.append(item)
        return rows

    def _nothing_yet(self, has_logs: bool) -> None:
        diagnosis, pool = self.wizard.diagnosis, self.context.state.analysis.pool
        self.add(label(verdict(diagnosis, pool), "title", wrap=True))
        if failure := diagnosis.failure:
            self._failure(failure)
            return
        if self.wizard.interview.symptom and not self.wizard.question:
            text = (
                "There is nothing more to ask. Open a cause below to see how to check it, add the files if you can get "
                "them, or take them to the htcondor-users mailing list."
            )
        elif not has_logs:
            text = "Add the files below if you can get them, or answer a few questions instead."
        elif self.wizard.interview.symptom or self.wizard.diagnosis.unexplained:
            text = "That does not prove that the pool is healthy. What is below may lead further."
        else:
            text = "If something is wrong all the same, describe it, and you will be told what to check."
        self.add(self.prose(text))

    def _failure(self, failure: Remark) -> None:
        line = label(breakable(printable(failure.citation.message[:400])), wrap=True)
        line.setFont(theme().mono)
        made = self.cited_row(failure.title, failure.citation)
        times = f", {failure.repeats:,} times" if failure.repeats > 1 else ""
        where = OneLine(f"{failure.citation.file}, line {failure.citation.line}{times}", "small")
        column(where, line, gap=2, margins=(6, 4, 4, 4), on=made)
        numbers = numbers_in(failure.citation, self.context.state.analysis.pool)
        self.add(made, *map(self.prose, [failure.says, *numbers]))

    def _finding(self, finding: Finding) -> None:
        hosts = ", ".join(finding.hosts[:3]) + (f" and {len(finding.hosts) - 3} more" if len(finding.hosts) > 3 else "")
        marks = [confidence_chip(finding), *([] if finding.ongoing else [chip("May be over", "good")])]
        self.add(
            label(finding.title, "title", wrap=True),
            row(*marks, OneLine(f"on {hosts}" if hosts else "", "muted"), None),
        )
        if finding.explains_symptom is False:
            leads = " See what could explain it, below." if self.wizard.diagnosis.leads else ""
            self.add(note("warn", self.prose(f"The files point to this, but it does not explain your symptom.{leads}")))
        if rival := self.wizard.diagnosis.named(finding.rival):
            self.add(note("accent", self.prose(rival.title, lead="Another reading of the same lines as")))
        self.add(self.prose(finding.explanation))
        self.section("What happened")
        self.add(column(*(self._step(number, step) for number, step in enumerate(finding.story, 1)), gap=0))
        self.add(*self.added("finding"))
        if finding.tell_apart and finding.confidence != "certain":
            self.add(note("accent", label("How to be sure", "strong"), self.prose(finding.tell_apart)))
        self.section("Fixes")
        to_fix = self.mover(lambda wizard: wizard.go_to("fix"))
        self.add(
            *(self.choice(fix.title, to_fix, *([chip("Did not help")] if fix.failed else [])) for fix in finding.fixes)
        )
        if finding.manual:
            link = button(
                "Read about it in HTCondor's manual", partial(QDesktopServices.openUrl, QUrl(finding.manual)), "link"
            )
            link.setToolTip(finding.manual)
            self.add(link)

    def _step(self, number: int, step: StoryStep) -> QWidget:
        made, badge = self.cited_row(f"Step {number}: {step.says}", step.citation), label(str(number), "number")
        badge.setFixedSize(18, 18)
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        facts = [step.time and clock_time(step.time), step.host, step.daemon, _KINDS.get(step.kind)]
        where = " · ".join(str(fact) for fact in [*facts, step.repeats > 1 and "repeated"] if fact)
        texts: list[Part] = [OneLine(where, "small")] if where else []
        texts += [self.prose(step.says), *([self.quote(step.citation)] if step.citation else [])]
        row(column(badge, None), column(*texts, gap=2), gap=8, margins=(4, 5, 4, 5), on=made).setStretch(1, 1)
        return made

    def _remarks(self, remarks: Iterable[Remark]) -> list[Part]:
        return [
            self.entry(r.title + (f" ({r.repeats:,} times)" if r.repeats > 1 else ""), r.says, r.citation)
            for r in remarks
        ]

    def _wanted(self, has_logs: bool) -> None:
        if wanted := self.wizard.diagnosis.wanted:
            self.section("Files that would help" if has_logs else "Files to get")
            for place in dict.fromkeys(item.place for item in wanted):
                files = [
                    self.prose(f"from {item.machine}", lead=_as_heading(item.file))
                    for item in wanted
                    if item.place == place
                ]
                self.add(column(*files, self.prose(f"Where: {place}", colour="muted"), gap=3))
        if wanted or not has_logs:
            self.add(self.drop_zone("Drop files here, or paste text with Ctrl+V."))
