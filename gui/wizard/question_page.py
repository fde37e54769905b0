"""Step 3: one question, with why it is asked and how to find out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from condor_doctor.app.interview import add_output, ask_again, skipped
from condor_doctor.app.model import DONT_KNOW, Prompt, Wizard

from ..boxes import command_box, note
from ..theme import theme
from ..widgets import button, column, label, row
from .page import Page


class QuestionPage(Page):
    def build(self) -> None:
        prompt, answered = self.wizard.question, self.wizard.answered
        assert prompt is not None
        number = len({*self.wizard.interview.answers, *(answer.question for answer in answered)}) + 1
        self._what_was_added(prompt)
        self.add(
            label(f"QUESTION {number}", "section"),
            label(prompt.ask, "title", wrap=True),
            self.prose(prompt.why, colour="muted"),
        )
        self.section("How to find out" if prompt.kind == "choice" else "How to get it")
        self.add(self.prose(prompt.how, lead=f"On {prompt.machine}"))
        for step in prompt.commands:
            platform = [label(step.text, "small")] if step.text else []
            self.add(column(*platform, command_box(step.command or ""), gap=2))
            self.add(*self.added("command", replace(self.situation, command=step)))
        self.add(*self.added("question"))
        if prompt.kind == "files":
            self.add(self.drop_zone("Drop it here, or paste its text with Ctrl+V."))
        else:
            if prompt.commands:
                self._output_box(prompt)
            self.section("Your answer")
        self.add(column(*(self.choice(text, self._answer(prompt, choice)) for choice, text in prompt.choices), gap=5))
        self.fold("Answers so far", len(answered), lambda: [self.entry(a.ask, a.label, a.citation) for a in answered])
        self.buttons = [button("I don't know", self._answer(prompt, DONT_KNOW))]

    def _answer(self, prompt: Prompt, choice: str) -> Callable[[], None]:
        return self.mover(partial(Wizard.answer, question=prompt.id, choice=choice))

    def _what_was_added(self, prompt: Prompt) -> None:
        asked = self.context.recall.added_for
        if asked == prompt.id:
            text = "What you added does not settle this question. Choose the answer that fits, or add more."
            self.add(note("warn", self.prose(text)), 2)
        elif read := next((answer for answer in self.wizard.answered if answer.question == asked), None):
            self.add(note("good", self.prose(read.label, lead="Read from your output")), 2)

    def _output_box(self, prompt: Prompt) -> None:
        recall = self.context.recall
        box = QPlainTextEdit(placeholderText="Paste the output here, and it is read for you.", tabChangesFocus=True)
        box.setAccessibleName("Output of the command")
        box.setFont(theme().mono)
        box.setFixedHeight(54)

        def use() -> None:
            text = box.toPlainText()
            recall.added_for = prompt.id
            self.context.workbench.change(lambda opened, progress: add_output(opened, prompt, text, progress))

        def keep() -> None:
            recall.drafts[prompt.id] = box.toPlainText()
            submit.setVisible(bool(box.toPlainText().strip()))

        submit = button("Use this output", use, "primary")
        submit.hide()
        self.add(box, row(None, submit))
        box.textChanged.connect(keep)
        box.setPlainText(recall.drafts.get(prompt.id, ""))


class NoQuestionPage(Page):
    """For a user who asks for questions when none is left."""

    def build(self) -> None:
        answered = self.wizard.answered
        has_symptom = bool(self.wizard.interview.symptom)
        if has_symptom:
            title = "There is nothing more to ask"
            text = "No other question would help with this symptom. More files may, or another symptom."
        else:
            title = "First say what is going wrong"
            text = "The files give nothing to ask about. The questions depend on your symptom."
        self.add(label(title, "title", wrap=True), self.prose(text))
        if count := len(skipped(self.wizard)):
            self.add(self.choice(f"Ask again what I skipped ({count})", self.mover(ask_again)))
        self.add(self.drop_zone("Drop files here, or paste text with Ctrl+V."))
        self.fold("Answers so far", len(answered), lambda: [self.entry(a.ask, a.label, a.citation) for a in answered])
        words = "Try another symptom" if has_symptom else "Describe the problem"
        self.buttons = [self.stage_button(words, "symptom", "primary")]
