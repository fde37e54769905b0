"""Step 3: one question, with why it is asked and how to find out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.diagnosis.questions import Prompt
from condor_doctor.diagnosis.wizard import Wizard
from condor_doctor.intake.source import Pasted

from ..theme import theme
from ..widgets import button, label, row
from .page import Page


class QuestionPage(Page):
    def build(self) -> None:
        prompt = self.wizard.question
        assert prompt is not None
        number = len(self.wizard.interview.answers) + 1
        self.add(
            label(f"QUESTION {number}", "section"),
            label(prompt.ask, "title", wrap=True),
            self.prose(prompt.why, colour="muted"),
        )
        choices = [self.choice(text, self._answer(prompt, choice)) for choice, text in prompt.choices]
        if prompt.kind == "choice":
            self.add(*choices)
        self.section("How to find out" if prompt.kind == "choice" else "How to get it")
        self.add(self.prose(prompt.how, lead=f"On {prompt.machine}"), *self.instructions(prompt.commands))
        if prompt.kind == "files":
            self.add(self.drop_zone("Drop the file here."), *choices)
        elif prompt.commands:
            self._output_box(prompt)
        self.buttons = [button("I don't know", self._answer(prompt, DONT_KNOW))]

    def _answer(self, prompt: Prompt, choice: str) -> Callable[[], None]:
        return self.mover(partial(Wizard.answer, question=prompt.id, choice=choice))

    def _output_box(self, prompt: Prompt) -> None:
        box = QPlainTextEdit(
            placeholderText="Paste what it printed here, and it is read as evidence.", tabChangesFocus=True
        )
        box.setAccessibleName("Output of the command")
        box.setFont(theme().mono)
        box.setFixedHeight(76)

        def use() -> None:
            self.context.workbench.add([Pasted(box.toPlainText(), f"output for {prompt.id}", prompt.host)])

        submit = button("Use this output", use)
        submit.setEnabled(False)
        box.textChanged.connect(lambda: submit.setEnabled(bool(box.toPlainText().strip())))
        self.add(box, row(submit, None))
        if any(log.source.file == f"output for {prompt.id}" for log in self.context.state.pool.logs):
            self.add(
                self.note(
                    "warn", self.prose("The output was added, but does not settle this. Choose the answer that fits.")
                )
            )
