"""The edits that were made on this computer, each with its diff, and undo."""

from PySide6.QtCore import QSignalBlocker

from condor_doctor import InputError
from condor_doctor.app.fixing import Entry, Outcome, diff_of, past_edits, undo

from ..widgets import column, label, replace_widgets, row
from .parts import ActivationBox, Dialog, DiffView, Note, action
from .session import EditSession
from .table import Table

Listing = list[tuple[Entry, bool]]  # each with whether it can be undone


class HistoryDialog(Dialog):
    """`chosen` is the entry of the fix on screen. No other is ever selected for the user."""

    def __init__(self, session: EditSession, chosen: str | None) -> None:
        super().__init__(session, "Undo a change")
        self._chosen = chosen
        self._listing: Listing = []
        self.table = Table("Changes", {"When": 130, "Change": 300, "State": 80, "File": 0})
        self.table.itemSelectionChanged.connect(self._show_selected)
        self.diff = DiffView()
        self._note = Note()
        self._next = column()
        self.undo_button = action("Undo this change", self._undo, "primary")
        self.undo_button.setEnabled(False)
        buttons = row(None, action("Close", self.accept), self.undo_button)
        parts = label("Changes made on this computer", "title"), self.table, self.diff, self._note, self._next, buttons
        column(*parts, gap=8, margins=18, on=self)
        self.resize(780, 620)
        self._load()

    def _load(self) -> None:
        self.session.run(self, past_edits, self._fill)

    def _fill(self, listing: Listing | InputError) -> None:
        if isinstance(listing, InputError):
            self._note.say(str(listing), "bad")
            return
        self._listing = listing
        with QSignalBlocker(self.table):
            self.table.clear()
            for entry, stands in listing:
                cells = [entry.when, entry.title, "In place" if stands else "Undone", ", ".join(entry.files)]
                item = self.table.add(cells)
                if entry.id == self._chosen:
                    self.table.setCurrentItem(item)
        if self.table.selectedItems():
            self._show_diff()
        elif listing:
            self._note.say("Choose the change to take back.", "accent")
        else:
            self._note.say("Condor Doctor has not changed any file here, so there is nothing to undo.", "accent")
            for widget in (self.table, self.diff, self.undo_button):
                widget.hide()
            self.setMinimumWidth(520)
            self.adjustSize()

    def _selected(self) -> tuple[Entry, bool] | None:
        items = self.table.selectedItems()
        return self._listing[self.table.indexOfTopLevelItem(items[0])] if items else None

    def _show_selected(self) -> None:
        self._note.say("", "accent")
        self._show_diff()

    def _show_diff(self) -> None:
        self.diff.show_lines([])
        self.undo_button.setEnabled(False)
        if selected := self._selected():
            entry, stands = selected
            self._chosen = entry.id
            try:
                self.diff.show_lines(diff_of(entry))
            except (InputError, OSError) as error:
                if stands:
                    self._note.say(str(error), "bad")
            else:
                self.undo_button.setEnabled(stands)

    def _undo(self) -> None:
        selected = self._selected()
        assert selected
        entry = selected[0]
        self.undo_button.setEnabled(False)
        self.session.run(self, lambda: undo(entry), lambda outcome: self._undone(entry, outcome))

    def _undone(self, entry: Entry, outcome: Outcome | InputError) -> None:
        if isinstance(outcome, InputError):
            replace_widgets(self._next)
            self._note.say(str(outcome), "bad")
        else:
            self._note.say("\n".join(outcome.lines), "good")
            activation = None if entry.submit else ActivationBox(self.session, outcome.activation, entry.restart)
            replace_widgets(self._next, activation)
            self.session.reread(entry.id, entry.files)
        self._load()
