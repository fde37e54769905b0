"""Puts asking for help and the exports into the menu and the wizard. The dialog is imported on first use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from condor_doctor.wizard.wizard import has_run_out

from ..boxes import note
from ..menus import add_action
from ..widgets import button, label, row
from ..wizard.page import Page

if TYPE_CHECKING:
    from ..window import MainWindow
    from .dialog import HelpDialog

_ASK = "Ask for help…"


class Sharing:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.dialog: HelpDialog | None = None
        file = window.menus.file
        actions = [
            add_action(file, "Ask for &help…", self.ask, "Ctrl+Shift+H"),
            add_action(file, "Export the t&imeline as PNG…", partial(self.ask, ".png")),
            add_action(file, "Export the e&vents as CSV…", partial(self.ask, ".csv")),
        ]
        before_quit: QAction = [action for action in file.actions() if action.isSeparator()][-1]
        file.insertSeparator(before_quit)
        file.insertActions(before_quit, actions)
        window.menus.needy.extend(actions)
        window.results.wizard.additions.append(self._offer)

    def ask(self, ending: str = ".txt") -> None:
        from .dialog import HelpDialog

        if self._window.workbench.scene and self.dialog is None:
            self.dialog = HelpDialog(self._window, self._window.workbench.scene.state, ending)
            self.dialog.finished.connect(lambda: setattr(self, "dialog", None))
            self.dialog.open()

    def _offer(self, page: Page) -> None:
        if has_run_out(page.wizard):
            advice = "Put what you have into a report that an expert can answer. Private names are replaced in it."
            page.add(note("accent", label("Time to ask someone", "strong"), label(advice, wrap=True)))
            page.buttons.insert(0, button(_ASK, self.ask, "" if page.buttons else "primary"))
        elif page.wizard.stage != "symptom" and not page.shows_success:
            page.add(row(button(f"Still stuck? {_ASK}", self.ask, "link"), None))
