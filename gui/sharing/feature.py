"""Puts asking for help and the exports into the menu and the wizard. The dialog is imported on first use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from condor_doctor.app.interview import has_run_out

from ..additions import Action, Situation
from ..boxes import note
from ..context import Context
from ..widgets import label

if TYPE_CHECKING:
    from .dialog import HelpDialog

_ASK = "Ask for help…"


class Sharing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.dialog: HelpDialog | None = None
        add = partial(context.actions.add, "file/share", needs_logs=True)
        add("Ask for &help…", self.ask, "Ctrl+Shift+H")
        add("Export the t&imeline as PNG…", partial(self.ask, ".png"))
        add("Export the e&vents as CSV…", partial(self.ask, ".csv"))
        context.pages.add_section("end", _advice)
        context.pages.add_action("end", self._link)
        context.pages.add_action("foot", self._button)

    def ask(self, ending: str = ".txt") -> None:
        from .dialog import HelpDialog

        if (scene := self._context.workbench.scene) and self.dialog is None:
            self.dialog = HelpDialog(self._context, scene.state, ending)
            self.dialog.finished.connect(self._forget_dialog)
            self.dialog.open()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _button(self, situation: Situation) -> Action | None:
        return Action(_ASK, self.ask) if has_run_out(situation.wizard) else None

    def _link(self, situation: Situation) -> Action | None:
        wizard = situation.wizard
        is_fixed = wizard.stage == "verify" and wizard.verdict is not None and wizard.verdict.result == "fixed"
        if has_run_out(wizard) or is_fixed or wizard.stage in ("symptom", "done"):
            return None
        return Action(f"Still stuck? {_ASK}", self.ask, "link")


def _advice(situation: Situation) -> QWidget | None:
    if not has_run_out(situation.wizard):
        return None
    advice = "Put what you have into a report that an expert can answer. Private names are replaced in it."
    return note("accent", label("Time to ask someone", "strong"), label(advice, wrap=True))
