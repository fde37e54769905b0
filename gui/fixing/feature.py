"""Puts guided edits into the menus, the tabs and the wizard. The engine's part is imported on first use."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from condor_doctor.app.model import Attempt, Host, Remedy, Wizard
from condor_doctor.views.scene import Scene

from ..additions import Action, Situation
from ..context import Context

if TYPE_CHECKING:
    from condor_doctor.app.fixing import Proposal

    from .session import EditSession
    from .settings_tab import SettingsTab


class Fixing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._workbench = context.workbench
        self.dialog: QDialog | None = None
        self._attempts: dict[str, Attempt] = {}
        self.tab = context.tabs.add("Configuration", self._build_tab, _has_configuration)
        context.actions.add("tools/change", "Detailed &logging…", self.set_logging)
        context.actions.add("tools/change", "&Undo a change…", self.show_history)
        context.pages.add_action("fix", self._offer_edit)
        context.pages.add_action("question", self._offer_logging)
        context.pages.add_action("check", self._offer_undo)

    @cached_property
    def session(self) -> "EditSession":
        from .session import EditSession

        return EditSession(self._context, self._attempts)

    def _build_tab(self) -> "SettingsTab":
        from .settings_tab import SettingsTab

        return SettingsTab(self._context.selection.show_line, self.change_setting, self.set_logging)

    def _offer_edit(self, situation: Situation) -> Action | None:
        remedy = situation.remedy
        assert remedy
        if remedy.changes:
            return Action(
                "Change the submit file…" if remedy.submit else "Make this change…",
                partial(self.fix, remedy),
                "primary",
            )
        if any(step.command for step in remedy.steps):
            return Action("Save as a script…", partial(self.fix, remedy), "link")
        return None

    def _offer_logging(self, situation: Situation) -> Action | None:
        if situation.question and situation.question.logging:
            return Action("Turn it on for me…", partial(self.set_logging, None, *situation.question.logging))
        return None

    def _offer_undo(self, situation: Situation) -> Action | None:
        return Action("Undo the change…", self.show_history, "link") if self._entry_of(situation.wizard) else None

    def fix(self, remedy: Remedy) -> None:
        from condor_doctor.app.fixing import proposals_for

        scene = self._workbench.scene
        assert scene and scene.state.wizard.finding
        self.propose(proposals_for(remedy, scene.state.pool), (scene.state.wizard.finding.id, remedy))

    def change_setting(self, host: Host, name: str, value: str) -> None:
        from condor_doctor.app.fixing import setting_proposal

        self.propose([setting_proposal(host, name, value)])

    def propose(self, proposals: list["Proposal"], fix: tuple[str, Remedy] | None = None) -> None:
        from .edit_dialog import EditDialog
        from .submit_dialog import SubmitDialog

        self._open((SubmitDialog if proposals[0].submit else EditDialog)(self.session, proposals, fix))

    def set_logging(self, host: Host | None = None, daemon: str = "", flags: str = "") -> None:
        from .logging_dialog import LoggingDialog

        self._open(LoggingDialog(self.session, self.propose, host, daemon, flags))

    def show_history(self) -> None:
        from .history_dialog import HistoryDialog

        self._open(HistoryDialog(self.session, self._entry_of(self._workbench.in_view)))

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


def _has_configuration(scene: Scene) -> bool:
    return any(log.kind.id == "config" for log in scene.state.pool.logs)
