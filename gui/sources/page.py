"""The files above, the hosts' clocks below."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QSplitter

from condor_doctor.app.model import Corrections, Investigation, State
from condor_doctor.common.progress import Progress
from condor_doctor.views.scene import Scene
from condor_doctor.views.sources import FILE_COLUMNS, HOST_COLUMNS, FileRow, HostRow, file_rows, host_rows, summary

from ..widgets import OneLine, column, frame, label, row
from ..workbench import Workbench
from .editors import ClockEditor, FileEditor, ShowLine
from .table import Table

_SHOWN: dict[str, Callable[[FileRow], bool]] = {
    "All files": lambda file: True,
    "Guesses": lambda file: file.unsure,
    "With a note": lambda file: file.used and bool(file.cells[-1].text),
    "Skipped": lambda file: not file.used,
}


class SourcesPage(QSplitter):
    def __init__(self, workbench: Workbench, show_line: ShowLine) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._workbench = workbench
        self._show_line = show_line
        self._state: State | None = None
        self._all: list[FileRow] = []
        self._summary = OneLine("", "muted")
        self.search = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.search.setAccessibleName("Filter the files")
        self.search.setMaximumWidth(190)
        self.only = QComboBox()
        self.only.setAccessibleName("Which files to list")
        self.only.addItems(list(_SHOWN))
        self.files: Table[FileRow] = Table("Files", FILE_COLUMNS, (22, 13, 11, 19, 6))
        self.hosts: Table[HostRow] = Table("Hosts and their clocks", HOST_COLUMNS, (18, 5, 9))
        self.file_editor = FileEditor(self._correct, self._read_again, show_line)
        self.clock_editor = ClockEditor(self._correct, show_line)
        top = row(label("Files", "strong"), 4, self._summary, self.search, self.only)
        top.setStretch(2, 1)
        for heading, table, editor in (
            (top, self.files, self.file_editor),
            (label("Clocks", "strong"), self.hosts, self.clock_editor),
        ):
            panel = frame("panel")
            column(heading, table, frame("rule"), editor, margins=(10, 8, 10, 8), on=panel).setStretch(1, 1)
            self.addWidget(panel)
            table.chosen.connect(self._edit)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(8)
        self.setSizes([640, 360])
        self.search.textChanged.connect(self._filter)
        self.only.activated.connect(self._filter)
        self.files.activated.connect(self._open)

    def show_scene(self, scene: Scene | None) -> None:
        state = scene.state if scene else None
        if state and self._state and state.pool is self._state.pool:
            return
        self._state = state
        self._all, hosts = (file_rows(state), host_rows(state.pool)) if state else ([], [])
        self._summary.setText(summary(self._all, hosts))
        self.hosts.show_rows(hosts)
        if state is None:
            self.only.setCurrentIndex(0)
            self.search.clear()
        self._filter()

    def _filter(self) -> None:
        wanted = _SHOWN[self.only.currentText()]
        words = self.search.text().lower().split()
        texts = ((file, " ".join(cell.text for cell in file.cells).lower()) for file in self._all if wanted(file))
        self.files.show_rows([file for file, text in texts if all(word in text for word in words)])

    def _edit(self) -> None:
        if self._state:
            self.file_editor.show_rows(self.files.selected, self._state)
        self.clock_editor.show_rows(self.hosts.selected)

    def _open(self, index: QModelIndex) -> None:
        if log := self.files.rows[index.row()].log:
            self._show_line(log.source.id, 0)

    def _correct(self, change: Callable[[Corrections], Corrections]) -> None:
        def correct(investigation: Investigation, _: Progress) -> None:
            if (corrected := change(investigation.state.corrections)) != investigation.state.corrections:
                investigation.correct(corrected)

        self._workbench.change(correct)

    def _read_again(self, ids: list[int], encoding: str) -> None:
        self._workbench.change(lambda investigation, progress: investigation.read_again(ids, encoding, progress))
