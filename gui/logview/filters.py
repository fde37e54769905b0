"""The search box and the filters above the lines."""

from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QWidget

from condor_doctor.views.lanes import Span
from condor_doctor.views.lines import Filter
from condor_doctor.views.scene import Scene
from condor_doctor.views.words import clock_time

from ..boxes import combo_box
from ..selection import Selection
from ..widgets import button, restyle, row, toggle

_LEVELS = ["All lines", "Warnings up", "Errors up", "Fatal only"]


class Filters(QWidget):
    changed = Signal()

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._subject: tuple[str | None, str | None] = (None, None)
        self._span: Span | None = None
        self._offered: dict[QComboBox, list[tuple[str, object]]] = {}
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._announce)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the logs")
        self.search.setMinimumWidth(100)
        self.search.textEdited.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._announce)
        self.regex = toggle(".*", "toggle", "Regular expression")
        self.regex.clicked.connect(self._announce)
        typed = QLineEdit(placeholderText="Follow a job")
        self.log, self.host, self.daemon = self._box("Log", 8), self._box("Host", 8), self._box("Daemon", 10)
        self.level, self.job = self._box("Severity", 9), self._box("Follow a job", 10, typed)
        self.level.addItems(_LEVELS)
        typed.returnPressed.connect(self._choose_job)
        self.job.activated.connect(self._choose_job)
        selection.changed.connect(self._follow_selection)
        self.span_button = button("", self._drop_span, "link")
        self.span_button.setToolTip("Only this time range is shown. Click to show all.")
        self.span_button.hide()
        boxes = self.log, self.host, self.daemon, self.level, self.job
        row(self.search, self.regex, *boxes, self.span_button, gap=4, on=self).setStretch(0, 1)

    def _box(self, name: str, characters: int, field: QLineEdit | None = None) -> QComboBox:
        box = combo_box(name, characters, field=field)
        box.setToolTip(name)
        box.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        box.setMinimumWidth(70)
        box.view().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        box.activated.connect(self._announce)
        return box

    @property
    def filter(self) -> Filter:
        return Filter(
            source=self._chosen(self.log),
            host=self._chosen(self.host),
            kind=self._chosen(self.daemon),
            least_severity=self.level.currentIndex(),
            job=self.job.currentText().strip(),
            span=self._span,
            text=self.search.text(),
            regex=self.regex.isChecked(),
        )

    def offer(self, scene: Scene) -> None:
        """Fill the lists with what is open, keeping the choices that still exist."""
        pool = scene.state.pool
        present = {log.kind.id for log in pool.logs}
        kinds = [kind for kind in pool.rules.files.kinds if kind.id in present]
        entries: dict[QComboBox, list[tuple[str, object]]] = {
            self.log: [("All logs", None), *scene.logs],
            self.host: [("All hosts", None), *((host.name, host.name) for host in pool.hosts)],
            self.daemon: [("All daemons", None), *((kind.title, kind.id) for kind in kinds)],
            self.job: [(job, job) for job in ["", *scene.jobs]],
        }
        for box, items in entries.items():
            in_use = box.view().isVisible() or (box is self.job and box.hasFocus() and box.count())
            if in_use or items == self._offered.get(box):  # a watch offers again several times a second
                continue
            chosen, self._offered[box] = box.currentText(), items
            texts = [text for text, _ in items]
            box.clear()
            box.addItems(texts)  # in one call, since there can be thousands
            box.setCurrentText(chosen)
            box.view().setMinimumWidth(min(box.fontMetrics().horizontalAdvance(max(texts, key=len)) + 60, 480))

    def _chosen(self, box: QComboBox) -> Any:
        return self._offered[box][box.currentIndex()][1] if box.currentIndex() > 0 else None

    def _choose_job(self) -> None:
        self._selection.choose_job(self.job.currentText().strip() or None)
        self._announce()

    def _follow_selection(self) -> None:
        """A filter that was cleared to show a line stays so until the selection changes."""
        selection, before = self._selection, self.filter
        job, machine = self._subject
        if selection.job != job:
            self.job.setCurrentText(selection.job or "")
        if selection.machine != machine:
            self.host.setCurrentIndex(max(self.host.findText(selection.machine or ""), 0))
        self._subject = selection.job, selection.machine
        self._span = selection.period
        if self.filter != before:
            self._announce()

    def reset(self, *, only: int | None = None) -> None:
        """Clear every filter; then, with `only`, show the log that has that source."""
        self.search.clear()
        for box in (self.host, self.daemon, self.level, self.job):
            box.setCurrentIndex(0)
        self.job.clearEditText()
        sources = [source for _, source in self._offered.get(self.log, [])]
        self.log.setCurrentIndex(sources.index(only) if only in sources else 0)
        self._drop_span()
        self._announce()

    def focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def focus_job(self) -> None:
        self.job.setFocus()
        self.job.showPopup()

    def _drop_span(self) -> None:
        self._selection.choose_period(None)

    def _announce(self) -> None:
        self._pause.stop()
        self.span_button.setVisible(self._span is not None)
        self.span_button.setText("{} to {} ✕".format(*map(clock_time, self._span)) if self._span else "")
        for box in (self.log, self.host, self.daemon, self.level, self.job):
            restyle(box, "current", bool(box.currentText()) if box is self.job else box.currentIndex() > 0)
        self.changed.emit()
