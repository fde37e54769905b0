"""The left side of the dialog: which form, the sender's own words, and the time range."""

from typing import NamedTuple

from PySide6.QtCore import QDateTime, QTimeZone, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QDateTimeEdit, QPlainTextEdit, QRadioButton, QWidget

from condor_doctor.views.lanes import Span

from ..widgets import column, label, row


class Form(NamedTuple):
    title: str
    about: str
    file: str


FORMS = {
    ".txt": Form("A post, in plain text", "For the htcondor-users mailing list, or any e-mail.", "post"),
    ".md": Form("A post, in Markdown", "For a forum, a chat or a ticket.", "post"),
    ".html": Form("A page with the timeline", "One file to read offline or to print.", "report"),
    ".zip": Form("A zip with the logs", "Logs, settings and report. It reopens where you left off.", "help"),
    ".png": Form("The timeline as a picture", "The time that the window shows, or the range below.", "timeline"),
    ".csv": Form("The events as a table", "A CSV file, for a spreadsheet.", "events"),
}


class Options(QWidget):
    changed = Signal()

    def __init__(self, ending: str, whole: Span | None, selected: Span | None) -> None:
        super().__init__()
        self.setFixedWidth(330)
        self._forms = {name: QRadioButton(form.title) for name, form in FORMS.items()}
        self._forms[".png"].setEnabled(whole is not None)
        self._forms[ending].setChecked(True)
        self._about = label(FORMS[ending].about, "small", wrap=True)
        self.note = QPlainTextEdit(tabChangesFocus=True)
        self.note.setAccessibleName("The problem in your own words")
        self.note.setPlaceholderText("What did you expect, what happens instead, and since when?")
        self.cut = QCheckBox("Only the lines of this time")
        self.cut.setEnabled(whole is not None)
        self.cut.setChecked(bool(whole and selected))
        self.since, self.until = map(self._time, ("From", "To"), selected or whole or (0, 0))
        column(
            label("WHAT TO MAKE", "section"),
            *self._forms.values(),
            self._about,
            8,
            label("THE PROBLEM IN YOUR OWN WORDS", "section"),
            self.note,
            8,
            self.cut,
            row(self.since, label("to", "muted"), self.until, None),
            on=self,
        )
        for form in self._forms.values():
            form.toggled.connect(self._refresh)
        self.cut.toggled.connect(self._refresh)
        self.note.textChanged.connect(self.changed)
        self._refresh()

    @property
    def ending(self) -> str:
        return next(name for name, form in self._forms.items() if form.isChecked())

    @property
    def span(self) -> Span | None:
        since, until = (edit.dateTime().toSecsSinceEpoch() * 1000 for edit in (self.since, self.until))
        return (since, until + 999) if self.cut.isChecked() else None

    def _time(self, name: str, millis: int) -> QDateTimeEdit:
        edit = QDateTimeEdit()
        edit.setTimeZone(QTimeZone.utc())  # times are as the logs wrote them, in no zone
        edit.setDisplayFormat("yyyy-MM-dd HH:mm:ss")
        edit.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        edit.setMinimumHeight(26)
        edit.setDateTime(QDateTime.fromSecsSinceEpoch(int(millis) // 1000, QTimeZone.utc()))
        edit.setAccessibleName(name)
        edit.dateTimeChanged.connect(self.changed)
        return edit

    def _refresh(self) -> None:
        self._about.setText(FORMS[self.ending].about)
        self.note.setEnabled(self.ending not in (".png", ".csv"))
        for edit in (self.since, self.until):
            edit.setEnabled(self.cut.isChecked())
        self.changed.emit()
