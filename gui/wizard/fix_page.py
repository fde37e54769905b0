"""Step 4: the fixes, step by step, each with its machine."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Remedy, Wizard
from condor_doctor.views.words import one_line

from ..boxes import note
from ..widgets import Part, button, chip, column, frame, label, row
from .page import Page, action_button, confidence_chip


class FixPage(Page):
    def build(self) -> None:
        finding = self.wizard.finding
        assert finding is not None
        self.add(label("How to fix it", "title"))
        about = row(label(one_line(finding.headline), "muted", wrap=True), confidence_chip(finding))
        about.setStretch(0, 1)
        self.add(about)
        if finding.confidence == "possible":
            self.add(note("warn", self.prose("This cause is not proven, so prefer a fix that is easy to undo.")))
        fixes = sorted(finding.fixes, key=lambda fix: fix.failed)
        self.add(*(self._fix(fix, first=fix is fixes[0]) for fix in fixes))

    def _fix(self, fix: Remedy, *, first: bool) -> QWidget:
        parts: list[Part] = [label(fix.title, "strong", wrap=True)]
        parts.append(
            self.prose(f"On {fix.machine}." + (f" Only for {fix.only_for}." if fix.only_for else ""), colour="muted")
        )
        situation = replace(self.situation, remedy=fix)
        actions = self.context.additions.actions("fix", situation)
        guided = [action for action in actions if action.look == "primary"]
        if guided:
            buttons = [action_button(action, None if first and action is guided[0] else "") for action in guided]
            parts += [row(*buttons, None), label("Or do it by hand:", "muted")]
        for number, step in enumerate(fix.steps, 1):
            counter = label(f"{number}.", "muted")
            counter.setFixedWidth(16)
            line = row(column(counter, None), column(*self.instructions([step]), gap=4), gap=2)
            line.setStretch(1, 1)
            parts.append(line)
        if fix.risk:
            parts.append(self.prose(fix.risk, lead="Note", colour="warn"))
        parts += self.context.additions.sections("fix", situation)
        look = "primary" if first and not guided else ""
        done = button("I have done this", self.mover(partial(Wizard.fix_applied, remedy=fix)), look)
        others = [action_button(action) for action in actions if action not in guided]
        foot = row(*([chip("Did not help")] if fix.failed else []), *others, None, done)
        card = frame("panel")
        column(*parts, foot, gap=7, margins=11, on=card)
        return card
