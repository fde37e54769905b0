"""Step 4: the fixes, step by step, each with its machine."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from condor_doctor.diagnosis.findings import Remedy
from condor_doctor.wizard.wizard import Wizard

from ..boxes import note
from ..widgets import Part, button, chip, column, frame, label, row
from .cause_page import confidence_chip
from .page import Page


class FixPage(Page):
    def build(self) -> None:
        self.offers: list[tuple[Remedy, QBoxLayout, bool]] = []  # room in each card for a guided edit; is it first?
        finding = self.wizard.finding
        assert finding is not None
        self.add(label("How to fix it", "title"))
        about = row(label(finding.title, "muted", wrap=True), confidence_chip(finding))
        about.setStretch(0, 1)
        self.add(about)
        if finding.confidence == "possible":
            self.add(note("warn", self.prose("This cause is not proven, so prefer a fix that is easy to take back.")))
        fixes = sorted(finding.fixes, key=lambda fix: fix.failed)
        self.add(*(self._fix(fix, first=fix is fixes[0]) for fix in fixes))

    def _fix(self, fix: Remedy, *, first: bool) -> QWidget:
        parts: list[Part] = [label(fix.title, "strong", wrap=True)]
        parts.append(
            self.prose(f"On {fix.machine}." + (f" Only for {fix.only_for}." if fix.only_for else ""), colour="muted")
        )
        offer = row()
        self.offers.append((fix, offer, first))
        if fix.changes:
            parts += [offer, label("Or do it by hand:", "muted")]
        for number, step in enumerate(fix.steps, 1):
            counter = label(f"{number}.", "muted")
            counter.setFixedWidth(16)
            line = row(column(counter, None), column(*self.instructions([step]), gap=4), gap=2)
            line.setStretch(1, 1)
            parts.append(line)
        if fix.risk:
            parts.append(self.prose(fix.risk, lead="Note", colour="warn"))
        look = "primary" if first and not fix.changes else ""
        done = button("I have done this", self.mover(partial(Wizard.fix_applied, remedy=fix)), look)
        foot = row(*([chip("Did not help")] if fix.failed else []), None if fix.changes else offer, done)
        foot.setStretchFactor(offer, 1)
        card = frame("panel")
        column(*parts, foot, gap=7, margins=11, on=card)
        return card
