"""A guided edit of a submit file. No daemon reads that file, so what follows the edit is for the jobs in the queue."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from condor_doctor import InputError
from condor_doctor.app.fixing import Edit, NoRights, Outcome, Proposal
from condor_doctor.app.model import Remedy

from ..widgets import Part, Scrolling, column, restyle
from .edit_dialog import EditDialog, step_parts
from .parts import Note, action, text
from .session import EditSession


class SubmitDialog(EditDialog):
    def __init__(self, session: EditSession, proposals: list[Proposal], fix: tuple[str, Remedy] | None) -> None:
        super().__init__(session, proposals, fix)
        self.setWindowTitle("Change the submit file")
        self.machines.setAccessibleName("Submit file")
        self.export_button.setText("Save a changed copy…")
        self._chooser.setText("Choose the submit file…")

    def _steps_beside(self) -> list[Part]:
        return []

    def _describe(self, edit: Edit) -> None:
        is_copy = bool(edit.plan) and not edit.is_here
        self._where.setText(
            "This submit file is a copy. Choose the real one, or save the copy with the change."
            if is_copy
            else "Nothing is written until you press Apply. A backup is made first."
        )
        self.apply_button.setVisible(not is_copy)
        restyle(self.export_button, "look", "primary" if is_copy else "")
        restyle(self._chooser, "look", "" if self._proposal.file or self._root else "primary")

    def _choose_file(self) -> None:
        if chosen := QFileDialog.getOpenFileName(self, "Choose the job's submit file", str(self._root or Path.home()))[
            0
        ]:
            self._root = Path(chosen)
            self._preview()

    def _show_applied(self, outcome: Outcome) -> None:
        self._last_page(
            "The change is made",
            Note("\n".join(["Jobs that are submitted from now on get:", *outcome.lines]), "good"),
            text(f"Tools > Undo a change takes it back.\nThe backup is in {outcome.entry.folder}.", "muted"),
            Note("\n".join(self._edit.notes)),
            self._what_is_left(),
            buttons=[action("Check whether it worked", self.accept, "primary")],
        )

    def _refused(self, error: InputError) -> None:
        if isinstance(error, NoRights):
            error = InputError(
                "You do not have the right to change that file. Save a changed copy for the job's owner."
            )
        super()._refused(error)

    def _show_exported(self, folder: Path) -> None:
        self._last_page(
            "The changed copy is saved",
            Note(f"It is in {folder}. Nothing else was changed.", "good"),
            text("Keep the old submit file, and put this one in its place."),
            self._what_is_left(),
            buttons=[action("Close", self.accept), action("I have applied it", self._applied_elsewhere, "primary")],
        )

    def _what_is_left(self) -> QWidget:
        area = Scrolling()
        content = QWidget()
        column(*step_parts(self._proposal, "STILL TO DO, BY HAND"), None, on=content)
        area.show_content(content)
        area.setMinimumHeight(min(content.heightForWidth(700) + 4, 340))
        return area
