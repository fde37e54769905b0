"""One guided edit: its values, the diff, and then writing it here or saving it for another machine."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QFileDialog, QStackedLayout, QWidget

from condor_doctor import InputError
from condor_doctor.app.fixing import Edit, NoRights, Outcome, Proposal, elevated_edit, preview
from condor_doctor.app.model import Attempt, Remedy

from ..boxes import command_box
from ..widgets import Part, Scrolling, column, label, replace_widgets, restyle, row
from .form import Form
from .parts import ActivationBox, Dialog, DiffView, Note, action, text
from .session import EditSession


def step_parts(proposal: Proposal, heading: str) -> list[Part]:
    parts: list[Part] = [label(heading, "section")] if proposal.steps and proposal.changes else []
    for step in proposal.steps:
        parts += [text(step.text), *([command_box(step.command)] if step.command else [])]
    return parts


class EditDialog(Dialog):
    """`fix` is the cause and remedy that the edit is for, if the wizard is to check it."""

    def __init__(self, session: EditSession, proposals: list[Proposal], fix: tuple[str, Remedy] | None) -> None:
        super().__init__(session, "Change the configuration" if proposals[0].changes else "Save the steps")
        self._proposals = proposals
        self._fix = fix
        self._proposal = proposals[0]
        self._root: Path | None = None  # the file that the user named
        self._edit = Edit(self._proposal, None)
        self._request = 0
        self._pause = QTimer(self, singleShot=True, interval=250)
        self._pause.timeout.connect(self._preview)
        self.machines = QComboBox(self)
        self.machines.setVisible(len(proposals) > 1)
        self.machines.setAccessibleName("Machine")
        self.machines.addItems([proposal.target for proposal in proposals])
        self.machines.activated.connect(self._choose_machine)
        self.diff = DiffView()
        self._where = text(look="muted")
        self._proof = Note()
        self._cautions = Note()
        self._area = Scrolling()
        self._way_out = column()
        self.apply_button = action("Apply", self._apply, "primary")
        self.export_button = action("Save for that machine…", self._export)
        self._chooser = action("Edit a file on this computer…", self._choose_file)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._first_page())
        self._choose_machine(0)
        self.resize(760, 600 if self._proposal.changes else 480)

    def _first_page(self) -> QWidget:
        page = QWidget()
        proposal = self._proposal
        buttons = row(self._chooser, None, action("Cancel", self.reject), self.export_button, self.apply_button)
        several = len(self._proposals) > 1
        only_for = f" Only for {proposal.only_for}." if proposal.only_for else ""
        among = "Choose the job's submit file:" if proposal.submit else "On"
        machine = text(among + only_for if several else proposal.where, "muted")
        machine.setWordWrap(not several)
        where = row(machine, self.machines, None) if several else row(machine)
        parts = label(proposal.title, "title", wrap=True), where, self._area, self._where, self.diff
        layout = column(*parts, self._proof, self._cautions, self._way_out, 2, buttons, gap=8, margins=18, on=page)
        layout.setStretchFactor(self._area, 0 if proposal.changes else 1)
        layout.setStretchFactor(self.diff, 1)
        if not proposal.changes:
            for widget in (self.diff, self._where, self._chooser, self.apply_button):
                widget.hide()
            self.export_button.setProperty("look", "primary")
        return page

    def _choose_machine(self, index: int) -> None:
        proposal = self._proposal = self._proposals[index]
        self._root = None
        self._edit = Edit(proposal, None)
        self.form = Form(proposal.changes, submit=proposal.submit)
        content = QWidget()
        self.form.edited.connect(self._edited)
        column(self.form, Note(proposal.risk and f"Note: {proposal.risk}"), *self._steps_beside(), None, on=content)
        self._area.show_content(content)
        next(iter(self.form.fields.values()), self.diff).setFocus()
        if proposal.changes:
            self._area.setFixedHeight(min(content.heightForWidth(700) + 4, 250))
            self._preview()

    def _steps_beside(self) -> list[Part]:
        return step_parts(self._proposal, "ALSO TO DO, BY HAND")

    def _edited(self) -> None:
        self._await_preview()
        self._pause.start()

    def _await_preview(self) -> None:
        """Only what is on show can be written."""
        replace_widgets(self._way_out)
        self._request += 1
        self._edit = Edit(self._proposal, None)
        self.apply_button.setEnabled(False)
        self.export_button.setEnabled(False)

    def _preview(self) -> None:
        self._await_preview()
        request = self._request
        root = self._root
        scene = self.session.workbench.scene
        proposal = self._proposal = replace(self._proposal, changes=self.form.changes)

        def work() -> Edit:
            return preview(proposal, root, scene.state.pool if scene else None, here=not proposal.machine)

        self.session.run(self, work, lambda outcome: self._show(outcome) if request == self._request else None)

    def _show(self, outcome: Edit | InputError) -> None:
        edit = Edit(self._proposal, None, problem=str(outcome)) if isinstance(outcome, InputError) else outcome
        self._edit = edit
        self._describe(edit)
        for widget in (self.apply_button, self.export_button):
            widget.setEnabled(edit.changes_files)
        self.diff.show_lines(edit.diff)
        self._cautions.say("\n".join(edit.notes), "warn")
        if edit.problem:
            self._proof.say(edit.problem, "bad")
        else:
            what = "submit file" if self._proposal.submit else "configuration"
            opening = "With this change:" if edit.changes_files else f"The {what} says this already."
            self._proof.say("\n".join([opening, *edit.results[:4]]), "accent")

    def _describe(self, edit: Edit) -> None:
        """Where the change goes, and the buttons that suit that."""
        self._where.setText(
            "Nothing is written until you press Apply. A backup is made first."
            if edit.site
            else "That machine is not known to be this computer, so the change is saved as a script to run there."
        )
        self.apply_button.setVisible(edit.site is not None)
        self.export_button.setText("Save as a script…" if edit.site else "Save for that machine…")
        self._chooser.setText("Edit another configuration…" if edit.site else "Edit a file on this computer…")
        restyle(self.export_button, "look", "" if edit.site else "primary")

    def _choose_file(self) -> None:
        title = f"Choose the file condor_config of {self._proposal.machine or 'this computer'}"
        if chosen := QFileDialog.getOpenFileName(self, title, str(self._root or Path.home()))[0]:
            self._root = Path(chosen)
            self._preview()

    def _apply(self) -> None:
        self.setEnabled(False)
        if self._fix:
            self.session.take_attempt(*self._fix, self._write)
        else:
            self._write(None)

    def _write(self, attempt: Attempt | None) -> None:
        self.session.run(self, partial(self._edit.apply, attempt), self._applied)

    def _applied(self, outcome: Outcome | InputError) -> None:
        self.setEnabled(True)
        if isinstance(outcome, InputError):
            self._refused(outcome)
            return
        entry = outcome.entry
        host = self._proposal.host
        self.session.edited_hosts[entry.id] = host.name if host else ""
        if self._fix:
            self.session.note_attempt(*self._fix, entry.id)
        self.session.reread(entry.id, entry.files)
        self._show_applied(outcome)

    def _show_applied(self, outcome: Outcome) -> None:
        entry, step = outcome.entry, outcome.activation
        leave = action("Check whether it worked" if self._fix else "Close", self.accept, "" if step else "primary")
        activation = ActivationBox(self.session, step, entry.restart, self._proposal.platform)
        activation.activated.connect(lambda: restyle(leave, "look", "primary"))
        self._last_page(
            "The change is made",
            Note("\n".join(["Read again, the configuration now gives:", *outcome.lines]), "good"),
            text(f"Tools > Undo a change takes it back.\nThe backup is in {entry.folder}.", "muted"),
            Note("\n".join(self._edit.notes)),
            4,
            activation,
            buttons=[leave],
        )

    def _refused(self, error: InputError) -> None:
        self.apply_button.setEnabled(False)
        if isinstance(error, NoRights) and self._edit.site:
            restyle(self.export_button, "look", "primary")
            command = elevated_edit(self._edit.site.root, self._proposal.changes)
            ways = "Run the command below with those rights, or save" if command else "Or save"
            self._proof.say(f"{error} {ways} the change as a script and run that.", "bad")
            replace_widgets(self._way_out, command_box(command) if command else None)
        else:
            self._proof.say(str(error), "bad")
            replace_widgets(self._way_out, action("Preview again", self._preview, "link"))

    def _export(self) -> None:
        chosen = QFileDialog.getExistingDirectory(self, "Choose where to put the fix's folder", str(Path.home()))
        if chosen:
            self.session.run(self, partial(self._edit.export_into, Path(chosen)), self._exported)

    def _exported(self, outcome: Path | InputError) -> None:
        if isinstance(outcome, InputError):
            self._proof.say(str(outcome), "bad")
        else:
            self._show_exported(outcome)

    def _show_exported(self, folder: Path) -> None:
        commands = {"fix.cmd": "fix.cmd apply", "fix.sh": "sudo sh fix.sh apply"}
        scripts = [command_box(command) for name, command in commands.items() if (folder / name).exists()]
        doing = f" Run this in it, as administrator. {self._edit.what_undo_does}"
        self._last_page(
            "The fix is saved",
            Note(f"It is in {folder}. Nothing else was changed.", "good"),
            text(f"Copy that folder to {self._proposal.machine or 'the machine'}." + (doing if scripts else "")),
            *scripts,
            text("README.txt in the folder has every step.", "muted"),
            buttons=[
                action("Close", self.accept),
                *([action("I have applied it", self._applied_elsewhere, "primary")] if self._fix else []),
            ],
        )

    def _applied_elsewhere(self) -> None:
        assert self._fix
        self.session.note_attempt(*self._fix)
        self.accept()

    def _last_page(self, title: str, *parts: Part, buttons: list[QWidget]) -> None:
        page = QWidget()
        column(label(title, "title"), *parts, None, row(None, *buttons), gap=8, margins=18, on=page)
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        page.setFocus()  # not a button, or a second Return would restart HTCondor
