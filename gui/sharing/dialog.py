"""The "Ask for help" dialog. All reading and writing happens on its own worker."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTabWidget

from condor_doctor import InputError
from condor_doctor.app.model import State
from condor_doctor.app.sharing import new_draft
from condor_doctor.common.progress import Progress
from condor_doctor.report.draft import Choices
from condor_doctor.report.export import creating, preview_text
from condor_doctor.report.package import Package
from condor_doctor.report.picture import timeline_picture
from condor_doctor.report.redactor import Replacement
from condor_doctor.report.standins import StandIns

from ..banner import Banner, ProgressStrip
from ..context import Context
from ..saving import choose_target
from ..widgets import button, column, label, row
from ..worker import KeepGoing, Worker
from .names import Names
from .options import FORMS, Options
from .preview import Preview, as_png, rendered

_PROMISE = "Nothing is sent: you save or copy the report, and pass it on yourself. Secrets are always masked."


class HelpDialog(QDialog):
    def __init__(self, context: Context, state: State, ending: str) -> None:
        super().__init__(context.parent)
        self.setWindowTitle("Ask for help")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1060, 620)
        self._draft = new_draft(state)
        scale = context.timeline.time_scale
        self._view = int(scale.start), int(scale.end)
        self._folder = context.settings.last_folder
        self._writing = False
        self.worker = Worker(self)
        self.options = Options(ending, state.pool.span, context.selection.period)
        self.preview = Preview()
        self.names = Names()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.addTab(self.preview, "Preview")
        self.tabs.addTab(self.names, "Replacements")
        self.banner = Banner()
        self.progress = ProgressStrip(self.worker)
        self._copy = button("Copy", self.copy)
        self._save = button("Save…", self.save, "primary")
        column(
            column(label("Ask for help", "title"), label(_PROMISE, "muted", wrap=True), gap=2),
            row(self.options, self.tabs, gap=18),
            self.banner,
            self.progress,
            row(None, button("Close", self.reject), self._copy, self._save),
            gap=10,
            margins=18,
            on=self,
        ).setStretch(1, 1)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Enter ends a word to hide, and must not press a button
        with suppress(InputError, OSError):  # the first preview says what is wrong
            self.names.own.setText(", ".join(StandIns.load().words))
        self._settling = QTimer(self, singleShot=True, interval=250)
        self._connect()
        context.parent.installEventFilter(self)
        self._changed()

    @property
    def busy(self) -> bool:
        return self.worker.busy or self._settling.isActive()

    def _connect(self) -> None:
        self._settling.timeout.connect(self._refresh)
        self.options.changed.connect(self._changed)
        self.names.changed.connect(self._changed)
        self.worker.busy_changed.connect(self._unlock)
        self.worker.refused.connect(self.banner.say)

    def _changed(self) -> None:
        """The old preview is greyed, so that it is never taken for what would be saved."""
        self._copy.setEnabled(self.options.ending in (".txt", ".md", ".png"))
        self.preview.setEnabled(False)
        self._settling.start()

    def _run(self, work: Callable[[Choices, Progress], Any], then: Callable[[Any], None]) -> None:
        names = self.names
        words = self.names.words
        choices = Choices(
            self.options.note.toPlainText(), self.options.span, not names.replace.isChecked(), (), names.keep
        )

        def attempt(keep_going: KeepGoing) -> Any:
            if not choices.real_names:
                StandIns.set_words(words)
            return work(choices, self.worker.progress(keep_going))

        self.worker.run(attempt, then)

    def _content(self, package: Package, ending: str, choices: Choices) -> str | QImage:
        if ending != ".png":
            return preview_text(package, ending, choices.note)
        if picture := timeline_picture(package.state, choices.span or self._view):
            return rendered(picture)
        raise InputError("No line has a time, so there is no timeline.")

    def _refresh(self) -> None:
        ending = self.options.ending

        def prepare(choices: Choices, progress: Progress) -> tuple[list[Replacement], str | QImage, str]:
            package = self._draft.package(choices, progress)
            replacements = package.redactor.replacements if package.redactor else []
            return replacements, self._content(package, ending, choices), package.warning

        def show(prepared: tuple[list[Replacement], str | QImage, str]) -> None:
            replacements, content, warning = prepared
            self.names.show_replacements(replacements)
            replaced = sum(item.original not in self.names.keep for item in replacements)
            self.tabs.setTabText(1, f"Replacements ({replaced:,})")
            self.preview.display(content)
            self.preview.setEnabled(not self._settling.isActive())
            warning = warning or ("" if self.names.replace.isChecked() else "The report has the real names in it.")
            if warning:
                self.banner.say(warning, "warn")
            else:
                self.banner.hide()

        if not self._writing:
            self.worker.cancel()
        self._run(prepare, show)

    def _deliver(self, work: Callable[[Choices, Progress], Any], then: Callable[[Any], None]) -> None:
        if self._settling.isActive():
            self._settling.stop()
            self._refresh()
        self._writing = True
        self._save.setEnabled(False)
        self._run(work, then)

    def _unlock(self, busy: bool) -> None:
        if not busy:
            self._writing = False
            self._save.setEnabled(True)

    def _leaving(self, ending: str, choices: Choices, progress: Progress) -> str | QImage:
        content = self._content(self._draft.package(choices, progress), ending, choices)
        self._draft.remember()
        return content

    def copy(self) -> None:
        ending = self.options.ending

        def copied(content: str | QImage) -> None:
            clipboard = QApplication.clipboard()
            if isinstance(content, str):
                clipboard.setText(content)
            else:
                clipboard.setImage(content)
            self.banner.say("Copied. Read it once more before you send it.", "good")

        self._deliver(lambda choices, progress: self._leaving(ending, choices, progress), copied)

    def save(self) -> None:
        ending = self.options.ending
        suggested = self._folder / f"htcondor-{FORMS[ending].file}{ending}"
        if not (path := choose_target(self, "Save", suggested, FORMS[ending].title, self.banner.say)):
            return
        self._folder = path.parent

        def write(choices: Choices, progress: Progress) -> None:
            if ending == ".png" and isinstance(image := self._leaving(ending, choices, progress), QImage):
                with creating(path) as stream:
                    stream.write(as_png(image))
            else:
                self._draft.write(path, choices, progress)

        self._deliver(write, lambda _: self.banner.say(f"Saved to {path}. Read it before you send it.", "good"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self.reject()  # before the window removes the text that the worker reads
        return False

    def done(self, result: int) -> None:
        self._settling.stop()
        self.worker.close()
        self._draft.close()
        super().done(result)
