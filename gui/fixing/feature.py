"""Puts guided edits into the menus, the tabs and the wizard. The engine's part is imported on first use."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid

from condor_doctor import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.diagnosis.findings import Change, Remedy
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.pool.model import Host
from condor_doctor.wizard.wizard import Wizard

from ..menus import add_action, move_to_top
from ..widgets import button, fill, row
from ..wizard.fix_page import FixPage
from ..wizard.page import Page
from ..wizard.question_page import QuestionPage
from ..wizard.verify_page import VerifyPage
from ..worker import Worker
from .settings_tab import SettingsTab

if TYPE_CHECKING:
    from condor_doctor.fixing.proposals import Proposal

    from ..window import MainWindow


class Fixing(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.window, self.workbench = window, window.workbench
        self.worker = Worker(self)  # its own, so that the logs are followed while HTCondor restarts
        self.dialog: QDialog | None = None
        self.edited_hosts: dict[str, str] = {}  # by history entry
        self._attempts: dict[str, Attempt] = {}  # the same; only those edits that were a fix in the wizard
        self.tab = SettingsTab(window.results.show_line, self.change_setting, self.set_logging)
        window.results.tabs.addTab(self.tab, "Configuration")
        tools = window.menus.tools
        logging = add_action(tools, "Detailed &logging…", self.set_logging)
        move_to_top(tools, logging, add_action(tools, "&Undo a change…", self.show_history))
        window.results.wizard.additions.append(self._add_to)
        self.workbench.changed.connect(self._refresh)
        self._refresh()

    def run(self, asker: QObject, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """`then` gets the result, or the InputError that says why there is none, if the asker is still there."""

        def attempt(_: object) -> list[Any]:
            """In a list, or the worker would take the error for one of its own."""
            try:
                return [work()]
            except InputError as error:
                return [error]
            except OSError as error:
                return [InputError(str(error))]

        self.worker.run(attempt, lambda outcome: then(*outcome) if isValid(asker) else None)

    def _refresh(self) -> None:
        scene, tabs = self.workbench.scene, self.window.results.tabs
        self.tab.show_pool(scene.state.pool if scene else None)
        tabs.setTabVisible(tabs.indexOf(self.tab), bool(self.tab.hosts))

    def _add_to(self, page: Page) -> None:
        if isinstance(page, FixPage):
            for remedy, place, is_first in page.offers:
                if remedy.changes:
                    fill(
                        place,
                        button("Make this change…", partial(self.fix, remedy), "primary" if is_first else ""),
                        None,
                    )
                elif any(step.command for step in remedy.steps):
                    fill(place, button("Save as a script…", partial(self.fix, remedy), "link"), None)
                else:
                    fill(place, None)
        elif isinstance(page, QuestionPage):
            prompt = page.wizard.question
            if prompt and prompt.logging:
                page.add(row(button("Turn it on for me…", partial(self.set_logging, None, *prompt.logging)), None))
        elif isinstance(page, VerifyPage) and self._entry_of(page.wizard):
            page.add(row(button("Undo the change…", self.show_history, "link"), None))

    def fix(self, remedy: Remedy) -> None:
        from condor_doctor.fixing.proposals import proposals_for

        scene = self.workbench.scene
        assert scene and scene.state.wizard.finding
        self.propose(proposals_for(remedy, scene.state.pool), (scene.state.wizard.finding.id, remedy))

    def change_setting(self, host: Host, name: str, value: str) -> None:
        from condor_doctor.fixing.proposals import for_host

        self.propose([for_host(f"Change {name}", (Change("set", name, value),), host)])

    def propose(self, proposals: list["Proposal"], fix: tuple[str, Remedy] | None = None) -> None:
        from .edit_dialog import EditDialog

        self._open(EditDialog(self, proposals, fix))

    def set_logging(self, host: Host | None = None, daemon: str = "", flags: str = "") -> None:
        from .logging_dialog import LoggingDialog

        self._open(LoggingDialog(self, host, daemon, flags))

    def show_history(self) -> None:
        from .history_dialog import HistoryDialog

        self._open(HistoryDialog(self, self._entry_of(self.workbench.in_view)))

    def _entry_of(self, wizard: Wizard | None) -> str | None:
        """The edit behind the fix on screen. A fix that was done by hand, or on another machine, has none."""
        if wizard is None or wizard.stage not in ("verify", "done"):
            return None
        # By identity, since the same fix on two machines gives equal attempts.
        return next((entry for entry, attempt in list(self._attempts.items()) if attempt is wizard.attempt), None)

    def _open(self, dialog: QDialog) -> None:
        if self.dialog:
            self.dialog.close()
            self.dialog.deleteLater()
        self.dialog = dialog
        dialog.open()

    def take_attempt(self, finding: str, remedy: Remedy, then: Callable[[Attempt | None], None]) -> None:
        """Where the logs end now, which during a watch is further on than the last diagnosis."""
        from condor_doctor.app.fixing import attempt_at

        taken: list[Attempt | None] = []

        def take(investigation: Investigation, _: Progress) -> None:
            taken.append(attempt_at(investigation.state, finding, remedy))

        self.workbench.change(take, lambda: then(taken[0]))

    def note_attempt(self, finding: str, remedy: Remedy, entry: str | None = None) -> None:
        """From now on, new lines count for or against the fix. `entry` is its edit, if that was made here."""

        def note(investigation: Investigation, _: Progress) -> None:
            wizard: Wizard = investigation.state.wizard
            if not wizard.finding or wizard.finding.id != finding:
                investigation.move(wizard.choose(finding))
            if investigation.state.wizard.finding:
                investigation.move(investigation.state.wizard.fix_applied(remedy))
                if entry:
                    self._attempts[entry] = investigation.state.wizard.interview.attempts[-1]

        self.workbench.change(note)

    def reread(self, entry: str, files: list[str]) -> None:
        """Show the host's files as they are now."""
        from condor_doctor.fixing.targets import fresh_copies

        def add(investigation: Investigation, progress: Progress) -> None:
            if copies := fresh_copies(files, self.edited_hosts.get(entry), investigation.state.pool):
                investigation.add(copies, progress)

        if self.workbench.scene and not self.workbench.catch_up:  # a watch reads them again itself
            self.workbench.change(add)
