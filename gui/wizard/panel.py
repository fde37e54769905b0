"""The side panel: the five steps at the top, the current page, and Back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton, QWidget

from condor_doctor.app.model import Stage, State, Wizard

from ..actions import Actions
from ..additions import Additions
from ..selection import Selection
from ..theme import theme
from ..widgets import Scrolling, button, column, frame, replace_widgets, restyle, row, toggle
from ..workbench import Workbench
from .cause_page import CausePage
from .fix_page import FixPage
from .page import Page, PageContext, Recall
from .question_page import QuestionPage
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


class WizardPanel(QFrame):
    files_wanted = Signal()

    def __init__(self, workbench: Workbench, selection: Selection, additions: Additions, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "panel")
        self.setMinimumWidth(350)
        self._workbench, self._unfolded = workbench, set[str]()
        self._selection, self._additions = selection, additions
        self._recall = Recall()
        self._place: tuple[object, ...] = ()
        self._marked: tuple[int, int] | None = None
        self._takes_focus, self._scrolled = False, 0
        self._pieces: list[Callable[[], None]] = []  # what is still to do for the new page
        self._next_turn = QTimer(self, singleShot=True, interval=5)
        self._next_turn.timeout.connect(self._go_on)
        self.page: Page | None = None
        self.area = Scrolling()
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or a page is laid out twice
        self.steps = {stage: self._step(number, stage) for number, stage in enumerate(_STEPS, 1)}
        self.back = button("Back", self.go_back)
        self._foot = row()
        content = QFrame()
        content.setMaximumWidth(760)
        column(
            row(*self.steps.values(), gap=0, margins=(8, 0, 8, 0)),
            frame("rule"),
            self.area,
            frame("rule"),
            row(self.back, None, self._foot, margins=(12, 8, 12, 8)),
            gap=0,
            on=content,
        )
        row(content, on=self)
        workbench.changed.connect(self.refresh)
        workbench.live_changed.connect(self._follow_watch)
        theme().changed.connect(self.refresh)

    def fill_menus(self, actions: Actions) -> None:
        actions.add("view/panel", "&Go to the side panel", self.focus_page, "Ctrl+G", needs_logs=True)
        actions.add("view/panel", "&Back one step", self.go_back, "Alt+Left", needs_logs=True)

    def _follow_watch(self) -> None:
        if isinstance(self.page, VerifyPage):
            self.refresh()

    def _step(self, number: int, stage: Stage) -> QToolButton:
        made = toggle(f"{number}  {_STEPS[stage]}", "stage")
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        made.clicked.connect(lambda: self._workbench.move(partial(Wizard.go_to, stage=stage)))
        return made

    def focus_page(self) -> None:
        """So that Tab goes on from the top of the page."""
        if self.page:
            self.page.setFocus()

    def go_back(self) -> None:
        if self._workbench.scene and len(self._workbench.scene.state.history) > 1:
            self._workbench.back()
        else:
            self._workbench.move(partial(Wizard.go_to, stage="symptom"))

    @property
    def busy(self) -> bool:
        return self._next_turn.isActive()

    def refresh(self) -> None:
        """A page is built, laid out and painted in separate turns of the event loop, so that none of them is long.

        The old one's picture stays meanwhile. The first comes at once, with the rest of the results.
        """
        scene, old, focus = self._workbench.scene, self.page, self.window().focusWidget()  # also under a dialog
        if not self.busy:
            self._takes_focus = old is None or (focus is not None and self.isAncestorOf(focus))
            self._scrolled = self.area.verticalScrollBar().value()
        self._note_additions(old.context.state if old else None, scene.state if scene else None)
        self.page = self._build(scene.state) if scene else None
        self.setUpdatesEnabled(False)
        if old:
            old.deleteLater()  # it may not have been shown yet
        self.area.show_content(None)
        replace_widgets(self._foot, *(self.page.buttons if self.page else ()))
        self._pieces = [self._lay_out, self._reveal]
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
        stage = state.wizard.stage
        context = PageContext(
            state,
            self._workbench,
            self._selection,
            self._additions,
            self.files_wanted.emit,
            self._unfolded,
            self._recall,
        )
        page = _PAGES[stage](context, self.area.holder)
        page.setAccessibleName(f"Step: {_STEPS.get(stage, 'Fixed')}")
        for each, step in self.steps.items():
            step.setChecked(each == stage or (each, stage) == ("verify", "done"))
            step.setEnabled(state.wizard.can_show(each))
        return page

    def _lay_out(self) -> None:
        self.area.show_content(self.page)
        if self._marked:
            self.mark_line(*self._marked)
        if self._takes_focus:
            self.focus_page()

    def _reveal(self) -> None:
        if self.page:
            wizard = self.page.wizard
            question = wizard.question and wizard.question.id
            place = wizard.stage, wizard.finding and wizard.finding.id, question, self._recall.added_for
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
        for citation, item in self.page.cited if self.page else ():
            restyle(item, "current", (citation.source, citation.row) == self._marked)
