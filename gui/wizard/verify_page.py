"""Step 5: did it work? And the page after it."""

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import VERDICT_TITLES
from condor_doctor.views.findings import distinct

from ..boxes import note
from ..widgets import button, column, label
from .page import Page

_TONES = {"fixed": "good", "still-failing": "bad", "too-early": "accent"}


class VerifyPage(Page):
    def build(self) -> None:
        attempt = self.wizard.attempt
        verdict = self.wizard.verdict
        finding = self.wizard.finding
        assert attempt and verdict and finding
        title = VERDICT_TITLES[verdict.result]
        tone = _TONES[verdict.result]
        self.add(label("Did it work?", "title"), self.prose(attempt.title, lead="You tried", colour="muted"))
        self.add(note(tone, label(title, "strong"), self.prose(verdict.says)))
        if verdict.citation:
            cited = self.cited_row("The line that shows it", verdict.citation)
            column(self.quote(verdict.citation), margins=6, on=cited)
            self.add(cited)
        self.section("How to tell")
        self.add(self.prose(finding.how_to_tell), 4)
        if verdict.result != "fixed":
            self.add(self._what_next())
        self.add(*self.added("check"))
        self.buttons = [
            button(
                "It still fails",
                self.mover(lambda wizard: wizard.fix_outcome(False)),
                "primary" if tone == "bad" else "",
            ),
            button(
                "It works", self.mover(lambda wizard: wizard.fix_outcome(True)), "primary" if tone == "good" else ""
            ),
        ]

    def _what_next(self) -> QWidget:
        if self.context.workbench.live:
            return self.prose("Try again what failed. The logs are being watched, so this page changes by itself.")
        return self.drop_zone("Try again what failed. Then drop the new logs here, and they are checked for you.")


class DonePage(Page):
    def build(self) -> None:
        attempt = self.wizard.attempt
        verdict = self.wizard.verdict
        finding = self.wizard.finding
        assert attempt and verdict and finding
        proof = (
            verdict.says if verdict.result == "fixed" else "You said that it works. The logs here do not show that yet."
        )
        summary = self.prose(finding.headline, lead="Problem"), self.prose(attempt.title, lead="Fix"), self.prose(proof)
        self.add(label("Fixed", "title"), note("good", *summary))
        if any(other.current for other in distinct(self.wizard.diagnosis.findings)):
            self.buttons = [self.stage_button("Next problem", "cause", "primary")]
        self.add(
            self.prose(
                "To keep a record of the logs, your answers and the fix, use File > Save investigation.", colour="muted"
            )
        )
