"""The dialog that zips this computer's files, and named hosts' logs."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QProgressBar, QWidget

from condor_doctor import InputError
from condor_doctor.app.computer import (
    TIME_LIMIT,
    Collection,
    Site,
    can_fetch_logs,
    check_names,
    collect_zip,
    suggested_name,
)
from condor_doctor.views.words import counted, printable

from ..context import Context
from ..saving import choose_target
from ..widgets import OneLine, Part, Scrolling, button, column, frame, label, restyle, row
from ..worker import KeepGoing
from .collectors import save_collector_as


class CollectDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.parent)
        self.setWindowTitle("Collect logs")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(600)
        self._context, self._site, self._saved = context, Site.find(), Path()
        self.worker = context.workbench.new_worker(self)
        self.hosts = QLineEdit(placeholderText="None, or names such as: node1 node2.example.org")
        self.hosts.setAccessibleName("Other hosts")
        self._doing, self._bar = OneLine("", "muted"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._outcome, self._words = frame("good"), label(wrap=True)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setAlignment(Qt.AlignmentFlag.AlignTop)
        column(self._words, margins=(10, 8, 10, 8), on=(inside := QWidget()))
        column(area := Scrolling(), on=self._outcome)
        area.show_content(inside)
        self._outcome.setFixedHeight(112)
        self._save, self._open = button("Save a zip…", self._start, "primary"), button("Open it here", self._open_zip)
        self._cancel, self._close = button("Cancel", self._stop), button("Close", self.reject)
        self._save.setDefault(True)
        column(
            *self._explanations(),
            None,
            self._doing,
            self._bar,
            self._outcome,
            row(self._open, None, self._cancel, self._close, self._save),
            gap=8,
            margins=20,
            on=self,
        )
        self.worker.progressed.connect(self._advance)
        self.worker.busy_changed.connect(self._set_busy)
        self.worker.refused.connect(lambda why: self._say(f"Nothing was saved. {why}", "bad"))
        self.finished.connect(self.worker.close)
        self._outcome.hide()
        self._open.hide()
        self._set_busy(False)

    def _explanations(self) -> list[Part]:
        here = (
            f"The zip holds the logs, configuration and check results of {self._site.name}, for diagnosis elsewhere. "
            "Passwords, keys and tokens stay out; names and addresses stay in."
        )
        others = (
            f"Each host that you name is asked through condor_fetchlog, for at most {TIME_LIMIT} seconds. "
            "This needs HTCondor's administrator rights there."
            if can_fetch_logs(self._site)
            else "This needs HTCondor's condor_fetchlog, which is not installed on this computer."
        )
        links = [
            button(f"Save it for {name}…", partial(save_collector_as, self, name.lower(), self._say_lastingly), "link")
            for name in ("Windows", "Linux")
        ]
        return [
            label("Collect logs", "title"),
            label(self._site.missing or here, wrap=True),
            6,
            label("OTHER HOSTS OF THE POOL", "section"),
            self.hosts,
            label(others, "muted", wrap=True),
            6,
            label("ANY OTHER MACHINE, HOWEVER OLD", "section"),
            label("A small script gathers the files there. It needs nothing installed.", "muted", wrap=True),
            row(*links, None, gap=16),
        ]

    def _start(self) -> None:
        hosts = re.findall(r"[^\s,;]+", self.hosts.text())
        try:
            check_names(hosts)
        except InputError as error:
            self._say(str(error), "bad")
            return
        suggested = Path.home() / suggested_name(self._site.name)
        if not (target := choose_target(self, "Save the collected files", suggested, "Zip archives", self._say)):
            return

        def work(keep_going: KeepGoing) -> Collection:
            return collect_zip(None, target, hosts, None, self.worker.progress(keep_going)).found

        self._outcome.hide()
        self._open.hide()
        self._advance(0, "Starting…")
        self.worker.run(work, lambda found: self._done(target, found))
        self._cancel.setFocus()

    def _done(self, target: Path, found: Collection) -> None:
        lines = [f"Saved {counted(len(found.files), 'file')} in {target}.", *found.remarks()]
        self._say("\n".join(map(printable, lines)), "warn" if found.left_out or any(found.hosts.values()) else "good")
        self._saved = target
        self._open.show()
        self._open.setFocus()

    def _stop(self) -> None:
        self.worker.cancel()
        self._say("Cancelled. Nothing was saved.", "warn")

    def _open_zip(self) -> None:
        self._context.open([self._saved])
        self.accept()

    def _advance(self, share: float, doing: str) -> None:
        self._bar.setValue(round(share * 100))
        self._doing.setText(doing)

    def _set_busy(self, busy: bool) -> None:
        for widget in (self._doing, self._bar, self._cancel):
            widget.setVisible(busy)
        self._close.setVisible(not busy)
        self._save.setEnabled(not busy and self._site.installation is not None)
        self.hosts.setEnabled(not busy and can_fetch_logs(self._site))
        self._grow()

    def _say(self, text: str, tone: str) -> None:
        self._words.setText(text)
        restyle(self._outcome, "look", tone)
        self._outcome.show()
        self._grow()

    def _say_lastingly(self, text: str, tone: str) -> None:
        """For what is to be done after the dialog has closed."""
        self._say(text, tone)
        self._context.banner.say(text, tone)

    def _grow(self) -> None:
        """Qt would squeeze wrapped text rather than make the dialog taller."""
        if layout := self.layout():
            layout.activate()
            width = max(self.width(), self.minimumWidth())
            self.resize(width, layout.totalHeightForWidth(width))
