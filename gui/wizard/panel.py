"""The side panel: what the diagnosis is limited to, the problems, the five steps, the current page, and Back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QWidget

from condor_doctor.app.model import Stage, State, Wizard
from condor_doctor.views.findings import is_explained, open_finding, period_words

from ..actions import Actions
from ..additions import Additions
from ..selection import Selection
from ..theme import theme
from ..widgets import (
    IconButton,
    OneLine,
    Scrolling,
    button,
    column,
    frame,
    replace_widgets,
    restyle,
    row,
    toggle,
    tooltip,
)
from ..workbench import Workbench
from .cause_page import CausePage
from .fix_page import FixPage
from .page import Page, PageContext, Recall
from .problems import ProblemList
from .question_page import NoQuestionPage, QuestionPage
from .symptom_page import SymptomPage
from .verify_page import DonePage, VerifyPage

_STEPS: dict[Stage, str] = {
    "symptom": "Symptom",
    "cause": "Cause",
    "question": "Questions",
    "fix": "Fix",
    "verify": "Check",
}
_PAGES: dict[Stage, type[Page]] = {
    "symptom": SymptomPage,
    "cause": CausePage,
    "question": QuestionPage,
    "fix": FixPage,
    "verify": VerifyPage,
    "done": DonePage,
}


class Limit(QFrame):
    """Says what the panel is limited to, and takes the limit off."""

    def __init__(self, hint: str, take_off: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("look", "accent")
        self._words = OneLine()
        row(self._words, IconButton("close", hint, take_off), margins=(8, 0, 2, 0), on=self).setStretch(0, 1)
        self.hide()

    def say(self, text: str) -> None:
        self._words.setText(text)
        self._words.setToolTip(tooltip(text))
        self.setVisible(bool(text))


class WizardPanel(QFrame):
    files_wanted = Signal()

    def __init__(self, workbench: Workbench, selection: Selection, additions: Additions, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "panel")
        self.setMinimumWidth(350)
        self._workbench = workbench
        self._selection = selection
        self._additions = additions
        self._unfolded: set[str] = set()
        self._recall = Recall()
        self._place: tuple[object, ...] = ()
        self._marked: tuple[int, int] | None = None
        self._takes_focus = False
        self._scrolled = 0
        self._asking_in_vain = False  # the user chose Questions, and none is left
        self._pieces: list[Callable[[], None]] = []  # what is still to do for the new page
        self._next_turn = QTimer(self, singleShot=True, interval=5)
        self._next_turn.timeout.connect(self._go_on)
        self.page: Page | None = None
        content = QFrame(self)
        content.setMaximumWidth(760)
        self._subject = Limit("Show all jobs and machines", selection.clear_subject)
        self._period = Limit("Diagnose all time", partial(selection.diagnose_period, None))
        self._symptom = Limit("Forget the symptom", partial(workbench.move, lambda wizard: wizard.choose_symptom(None)))
        self._limits = column(self._symptom, self._subject, self._period, gap=3)
        self.problems = ProblemList(workbench, selection, content)
        self.area = Scrolling()
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or a page is laid out twice
        self.steps = {stage: self._step(number, stage) for number, stage in enumerate(_STEPS, 1)}
        self.back = button("Back", self.go_back)
        self._foot = row()
        column(
            self._limits,
            self.problems,
            row(*self.steps.values(), gap=0, margins=(8, 0, 8, 0)),
            frame("rule"),
            self.area,
            frame("rule"),
            row(self.back, None, self._foot, margins=(12, 6, 12, 6)),
            gap=0,
            on=content,
        ).setStretchFactor(self.area, 1)
        row(content, on=self)
        workbench.changed.connect(self._follow_wizard)
        workbench.grown.connect(self._keep_up)
        workbench.live_changed.connect(self._follow_watch)
        theme().changed.connect(self.refresh)

    def fill_menus(self, actions: Actions) -> None:
        actions.add("view/panel", "&Go to the side panel", self.focus_page, "Ctrl+G", needs_logs=True)
        actions.add("view/panel", "&Back one step", self.go_back, "Alt+Left", needs_logs=True)

    def _step(self, number: int, stage: Stage) -> QToolButton:
        made = toggle(f"{number}  {_STEPS[stage]}", "stage")
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        made.clicked.connect(lambda: self._go_to(stage))
        return made

    def _go_to(self, stage: Stage) -> None:
        if stage == "question" and self.page and self.page.wizard.question is None:
            self._asking_in_vain = True
            self.refresh()
        else:
            self._workbench.move(partial(Wizard.go_to, stage=stage))

    def focus_page(self) -> None:
        """So that Tab goes on from the top of the page."""
        if self.page:
            self.page.setFocus()

    def go_back(self) -> None:
        if self._asking_in_vain:
            self._follow_wizard()
        elif self._workbench.scene and len(self._workbench.scene.state.history) > 1:
            self._workbench.back()
        else:
            self._workbench.move(partial(Wizard.go_to, stage="symptom"))

    @property
    def busy(self) -> bool:
        return self._next_turn.isActive()

    def _follow_wizard(self) -> None:
        self._asking_in_vain = False
        self.refresh()

    def _keep_up(self) -> None:
        if self.page and self._workbench.scene:
            self.page.keep_up(self._workbench.scene.state.wizard.diagnosis)

    def _follow_watch(self) -> None:
        if isinstance(self.page, VerifyPage):
            self.refresh()

    def refresh(self) -> None:
        """A page is built, laid out and painted in separate turns of the event loop, so that none of them is long.

        The old one's picture stays meanwhile. The first comes at once, with the rest of the results.
        """
        scene, old, focus = self._workbench.scene, self.page, self.window().focusWidget()  # also under a dialog
        if not self.busy:
            in_panel = focus is not None and self.isAncestorOf(focus) and not self.problems.isAncestorOf(focus)
            self._takes_focus = old is None or in_panel
            self._scrolled = self.area.verticalScrollBar().value()
        self._note_additions(old.context.state if old else None, scene.state if scene else None)
        self.page = self._build(scene.state) if scene else None
        self.setUpdatesEnabled(False)
        if old:
            old.deleteLater()  # it may not have been shown yet
        self.area.show_content(None)
        replace_widgets(self._foot, *(self.page.buttons if self.page else ()))
        self._pieces = [self._show_problems, self._lay_out, self._reveal]
        while self._pieces and not (old and scene):
            self._pieces.pop(0)()
        if self._pieces:
            self._next_turn.start()
        else:
            self._next_turn.stop()

    def _go_on(self) -> None:
        self._pieces.pop(0)()
        if self._pieces:
            self._next_turn.start()

    def _build(self, state: State) -> Page:
        wizard = state.wizard
        stage: Stage = "question" if self._asking_in_vain else wizard.stage
        context = PageContext(
            state=state,
            workbench=self._workbench,
            selection=self._selection,
            additions=self._additions,
            choose_files=self.files_wanted.emit,
            rebuild=self.refresh,
            unfolded=self._unfolded,
            recall=self._recall,
        )
        page = (NoQuestionPage if self._asking_in_vain else _PAGES[stage])(context, self.area.holder)
        page.setAccessibleName(f"Step: {_STEPS.get(stage, 'Fixed')}")
        for each, step in self.steps.items():
            step.setChecked(each == stage or (each, stage) == ("verify", "done"))
            step.setEnabled(_can_go_to(each, wizard))
        return page

    def _show_problems(self) -> None:
        self.problems.refresh()
        if self.page is None:
            return
        interview = self.page.wizard.interview
        pool = self.page.context.state.pool
        selection = self._selection
        focus = interview.focus
        symptom = pool.rules.symptoms.get(interview.symptom or "")
        is_asked = symptom and self.page.wizard.stage in ("cause", "question")
        texts = {self._symptom: f"Symptom: {symptom.text}" if symptom and is_asked else ""}
        if focus.job:
            texts[self._subject] = f"Only {'job' if '.' in focus.job else 'cluster'} {focus.job}"
        else:
            texts[self._subject] = f"Only {' and '.join(selection.machines)}" if selection.machines else ""
        start, end = pool.span or (0, 0)
        has_period = focus.since or focus.until
        texts[self._period] = f"Only {period_words(focus.since or start, focus.until or end)}" if has_period else ""
        for limit, text in texts.items():
            limit.say(text)
        self._limits.setContentsMargins(6, 6 if any(texts.values()) else 0, 6, 0)

    def _lay_out(self) -> None:
        self.area.show_content(self.page)
        if self._marked:
            self.mark_line(*self._marked)
        if self._takes_focus:
            self.focus_page()

    def _reveal(self) -> None:
        if self.page:
            wizard = self.page.wizard
            finding = self.page.situation.finding
            question = wizard.question and wizard.question.id
            place = type(self.page), finding and finding.id, question, self._recall.added_for
            self.area.verticalScrollBar().setValue(self._scrolled if place == self._place else 0)
            self._place = place
        self.setUpdatesEnabled(True)

    def _note_additions(self, old: State | None, new: State | None) -> None:
        if old is None or new is None:
            self._recall = Recall()
        elif old.history != new.history:
            self._recall.added_for = None
        elif len(new.sources) > len(old.sources) and old.wizard.stage == "question" and old.wizard.question:
            self._recall.added_for = old.wizard.question.id

    def mark_line(self, source: int, row: int) -> None:
        self._marked = source, row
        if self.page:
            for citation, item in self.page.cited:
                restyle(item, "current", (citation.source, citation.row) == self._marked)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.problems.set_room(self.height())


def _can_go_to(stage: Stage, wizard: Wizard) -> bool:
    if stage == "question":
        return wizard.question is not None or not is_explained(wizard)
    return wizard.can_show(stage) and (stage != "fix" or open_finding(wizard) is not None)
