"""The search box and the filters above the lines, and the links below them that take other filters off."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QWidget

from condor_doctor.common.wording import counted
from condor_doctor.views.findings import period_words
from condor_doctor.views.lines import Filter
from condor_doctor.views.scene import Scene
from condor_doctor.views.words import masked

from ..boxes import combo_box
from ..selection import Selection
from ..widgets import button, restyle, row, toggle, tooltip

_LEVELS = ["Any severity", "Warning or worse", "Error or worse", "Fatal only"]


class Filters(QWidget):
    changed = Signal()

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._followed: tuple[object, ...] = (None, None, None)  # the selection's job, machine and period
        self._others = Filter()  # those that have no box
        self._offered: dict[QComboBox, list[tuple[str, object]]] = {}
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._announce)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the logs")
        self.search.setMinimumWidth(90)
        self.search.textEdited.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._announce)
        self.regex = toggle(".*", "toggle", "Regular expression")
        self.regex.clicked.connect(self._announce)
        typed = QLineEdit(placeholderText="Follow a job")
        self.log = self._box("File", 6)
        self.host = self._box("Machine", 9)
        self.daemon = self._box("Daemon", 9)
        self.level = self._box("Severity", 9)
        self.job = self._box("Follow a job", 9, typed)
        self.level.addItems(_LEVELS)
        self.level.view().setMinimumWidth(self.fontMetrics().horizontalAdvance(_LEVELS[1]) + 40)
        self._boxes = self.log, self.host, self.daemon, self.level, self.job
        for box in self._boxes:
            box.activated.connect(self._choose_job if box is self.job else self._announce)
        typed.returnPressed.connect(self._choose_job)
        selection.changed.connect(self._follow_selection)
        row(self.search, self.regex, *self._boxes, gap=4, on=self).setStretch(0, 1)
        self._period_link = button("", lambda: selection.choose_period(None), "filter")
        self._like_link = button("", lambda: self.show_only(None), "filter")
        self._unlike_link = button("", lambda: self._set(unlike=frozenset()), "filter")
        self.links = self._period_link, self._like_link, self._unlike_link
        for link in self.links:
            link.hide()

    def _box(self, name: str, characters: int, field: QLineEdit | None = None) -> QComboBox:
        box = combo_box(name, characters, field=field)
        box.setToolTip(name)
        box.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        box.setMinimumWidth(70)
        box.view().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        return box

    @property
    def filter(self) -> Filter:
        """Bookmarks are shown whatever else is set."""
        if self._others.only is not None:
            return Filter(only=self._others.only)
        return replace(
            self._others,
            source=self._chosen(self.log),
            host=self._chosen(self.host),
            kind=self._chosen(self.daemon),
            least_severity=self.level.currentIndex(),
            text=self.search.text(),
            regex=self.regex.isChecked(),
        )

    def offer(self, scene: Scene) -> None:
        """Fill the lists with what is open, keeping the choices that still exist."""
        pool = scene.state.pool
        present = {log.kind.id for log in pool.logs}
        kinds = [kind for kind in pool.rules.files.kinds if kind.id in present]
        entries: dict[QComboBox, list[tuple[str, object]]] = {
            self.log: [("All files", None), *scene.logs],
            self.host: [("All machines", None), *((host.name, host.name) for host in pool.hosts)],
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

    def show_only(self, pattern: str | None) -> None:
        self._set(like=pattern)

    def leave_out(self, pattern: str) -> None:
        self._set(unlike=self._others.unlike | {pattern}, like=None)

    def show_places(self, places: frozenset[tuple[int, int]] | None) -> None:
        self.setEnabled(places is None)
        self._set(only=places)

    def _set(self, **changes: Any) -> None:
        if (others := replace(self._others, **changes)) != self._others:
            self._others = others
            self._announce()

    def _choose_job(self) -> None:
        job = self.job.currentText().strip()
        self._set(job=job)
        self._selection.choose_job(job or None)

    def _follow_selection(self) -> None:
        """A filter that was cleared to show a line stays so until the selection changes."""
        selection, before = self._selection, self.filter
        job, machine, period = self._followed
        self._followed = selection.job, selection.machine, selection.period
        if selection.job != job:
            self.job.setCurrentText(selection.job or "")
            self._others = replace(self._others, job=selection.job or "")
        if selection.machine != machine:
            self.host.setCurrentIndex(max(self.host.findText(selection.machine or ""), 0))
        if selection.period != period:
            self._others = replace(self._others, span=selection.period)
        if self.filter != before:
            self._announce()

    def reset(self, *, only: int | None = None) -> None:
        """Clear every filter; then, with `only`, show the log that has that source."""
        self.search.clear()
        for box in self._boxes:
            box.setCurrentIndex(0)
        self.job.clearEditText()
        sources = [source for _, source in self._offered.get(self.log, [])]
        self.log.setCurrentIndex(sources.index(only) if only in sources else 0)
        self._others = Filter()
        self.setEnabled(True)
        self._announce()

    def focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def focus_job(self) -> None:
        self.job.setFocus()
        self.job.showPopup()

    def _announce(self) -> None:
        self._pause.stop()
        wanted = self.filter
        self._period_link.setVisible(wanted.span is not None)
        self._period_link.setText(f"{period_words(*wanted.span)} ✕" if wanted.span else "")
        self._period_link.setToolTip("Only this period is shown. Click to show all time.")
        self._like_link.setVisible(wanted.like is not None)
        self._like_link.setText(f"Only “{masked(wanted.like or '')[:24].replace('&', '&&')}…” ✕")
        self._like_link.setToolTip(tooltip(masked(wanted.like or "")))
        self._unlike_link.setVisible(bool(wanted.unlike))
        self._unlike_link.setText(f"{counted(len(wanted.unlike), 'message')} hidden ✕")
        self._unlike_link.setToolTip("<br>".join(tooltip(masked(one)) for one in sorted(wanted.unlike)[:12]))
        for box in self._boxes:
            restyle(box, "current", bool(wanted.job) if box is self.job else box.currentIndex() > 0)
        self.changed.emit()
