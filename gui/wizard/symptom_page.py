"""Step 1: what is going wrong, in the user's words."""

from functools import partial

from condor_doctor.app.model import Wizard

from ..widgets import button, chip, label
from .page import Page


class SymptomPage(Page):
    def build(self) -> None:
        self.add(
            label("What is going wrong?", "title"),
            label("Choose what comes closest. You may skip this.", "muted", wrap=True),
            2,
        )
        for symptom, suggested in self.wizard.symptoms:
            choose = self.mover(partial(Wizard.choose_symptom, symptom=symptom.id))
            hint = [chip("Fits the logs", "accent")] if suggested else []
            self.add(self.choice(symptom.text, choose, *hint, current=symptom.id == self.wizard.interview.symptom))
        self.buttons = [button("Skip", self.mover(lambda wizard: wizard.choose_symptom(None)))]
