"""The dialog that zips this computer's files, the pool's reply and ticked hosts' logs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget

from condor_doctor.app.asking import can_ask, list_machines
from condor_doctor.app.computer import (
    TIME_LIMIT,
    Collection,
    Site,
    can_fetch_logs,
    collect_zip,
    suggested_name,
)
from condor_doctor.common.wording import counted
from condor_doctor.views.words import printable

from ..context import Context
from ..saving import choose_target
from ..widgets import OneLine, Part, Scrolling, button, column, frame, label, restyle, row
from ..worker import KeepGoing
from .asking import WHAT_RUNS
from .collectors import save_collector_as


class CollectDialog(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.parent)
        self.setWindowTitle("Collect logs")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(600)
        self._context = context
        self._site = Site.find()
        self._saved = Path()
        self.worker = context.workbench.new_worker(self)
        self.ask = QCheckBox("Ask the pool, and add the event logs and error files of troubled jobs")
        self.ask.setChecked(can_ask(self._site))
        self._hosts: dict[str, QCheckBox] = {}
        self._host_list = frame("code")
        self._host_area = Scrolling()
        column(self._host_area, margins=1, on=self._host_list)
        self._list = button("List the pool's machines", self._list_hosts)
        self._ticks = [
            button(text, partial(self._tick_all, ticked), "link")
            for text, ticked in (("Tick all", True), ("Tick none", False))
        ]
        self._doing = OneLine("", "muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._outcome = frame("good")
        self._words = label(wrap=True)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setAlignment(Qt.AlignmentFlag.AlignTop)
        column(self._words, margins=(10, 8, 10, 8), on=(inside := QWidget()))
        column(area := Scrolling(), on=self._outcome)
        area.show_content(inside)
        self._outcome.setFixedHeight(112)
        self._save = button("Save a zip…", self._start, "primary")
        self._open = button("Open it here", self._open_zip)
        self._cancel = button("Cancel", self._stop)
        self._close = button("Close", self.reject)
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
        self._without = ""  # what is not done if the work fails
        self.worker.refused.connect(lambda why: self._say(f"{self._without} {why}", "bad"))
        self.finished.connect(self.worker.close)
        for widget in (self._outcome, self._open, self._host_list, *self._ticks):
            widget.hide()
        self._set_busy(False)

    def _explanations(self) -> list[Part]:
        here = (
            f"The zip holds the logs, configuration and check results of {self._site.name}, for diagnosis elsewhere. "
            "Passwords, keys and tokens stay out; names and addresses stay in."
        )
        others = (
            "The list comes from condor_status. Each host that you tick is asked through condor_fetchlog, "
            f"for at most {TIME_LIMIT} seconds. This needs HTCondor's administrator rights there."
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
            self.ask,
            label(WHAT_RUNS if can_ask(self._site) else "HTCondor's tools are not installed here.", "muted", wrap=True),
            6,
            label("OTHER HOSTS OF THE POOL", "section"),
            row(self._list, *self._ticks, None, gap=16),
            self._host_list,
            label(others, "muted", wrap=True),
            6,
            label("ANY OTHER MACHINE, HOWEVER OLD", "section"),
            label(
                "A small script gathers the files there, and asks its pool. It needs nothing installed.",
                "muted",
                wrap=True,
            ),
            row(*links, None, gap=16),
        ]

    def _list_hosts(self) -> None:
        self._begin("The machines are not listed.")
        self.worker.run(
            lambda keep_going: list_machines(self._site, self.worker.progress(keep_going)), self._show_hosts
        )

    def _show_hosts(self, names: list[str]) -> None:
        ticked = self._ticked()
        content = QWidget()
        self._hosts = {name: QCheckBox(name) for name in names if name.lower() != self._site.name.lower()}
        for name, box in self._hosts.items():
            box.setChecked(name in ticked)
        column(*self._hosts.values(), None, gap=4, margins=8, on=content)
        self._host_area.show_content(content)
        self._host_list.setFixedHeight(min(content.sizeHint().height() + 4, 150))
        for widget in (self._host_list, *self._ticks):
            widget.setVisible(bool(self._hosts))
        if not self._hosts:
            self._say("The central manager lists no other machine. Use the script on any that is missing.", "warn")

    def _ticked(self) -> list[str]:
        return [name for name, box in self._hosts.items() if box.isChecked()]

    def _tick_all(self, ticked: bool) -> None:
        for box in self._hosts.values():
            box.setChecked(ticked)

    def _begin(self, without: str) -> None:
        self._without = without
        self._outcome.hide()
        self._open.hide()
        self._advance(0, "Starting…")

    def _start(self) -> None:
        hosts = self._ticked()
        ask = self.ask.isChecked()
        suggested = Path.home() / suggested_name(self._site.name)
        if not (target := choose_target(self, "Save the collected files", suggested, "Zip archives", self._say)):
            return

        def work(keep_going: KeepGoing) -> Collection:
            return collect_zip(None, target, hosts, None, self.worker.progress(keep_going), ask_pool=ask).found

        self._begin("Nothing was saved.")
        self.worker.run(work, lambda found: self._done(target, found))
        self._cancel.setFocus()

    def _done(self, target: Path, found: Collection) -> None:
        lines = [f"Saved {counted(len(found.files), 'file')} in {target}.", *found.remarks()]
        is_whole = not (found.left_out or found.failed or any(found.hosts.values()))
        self._say("\n".join(map(printable, lines)), "good" if is_whole else "warn")
        self._saved = target
        self._open.show()
        self._open.setFocus()

    def _stop(self) -> None:
        self.worker.cancel()
        self._say(f"Cancelled. {self._without}", "warn")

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
        self.ask.setEnabled(not busy and can_ask(self._site))
        for part in (self._list, self._host_list, *self._ticks):
            part.setEnabled(not busy and can_ask(self._site) and can_fetch_logs(self._site))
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
