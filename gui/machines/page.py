"""The picture of the pool above, and the list of its machines below."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QScrollArea, QSplitter, QTableView

from condor_doctor.app.model import State
from condor_doctor.views.machine_rows import COLUMNS, STRIP, MachineRow, machine_rows, strip_period
from condor_doctor.views.machines import PoolView, pool_view
from condor_doctor.views.pool_picture import KEY, Arrow, Box
from condor_doctor.views.scene import Scene

from ..selection import Selection
from ..sources.table import Table
from ..widgets import OneLine, button, column, frame, label, row
from ..workbench import Workbench
from .picture import PoolPicture
from .strips import Strips


class MachinesPage(QSplitter):
    def __init__(self, workbench: Workbench, selection: Selection) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._workbench = workbench
        self._selection = selection
        self._analysis: object = None
        self._view: PoolView | None = None
        self._all: list[MachineRow] = []
        self._only: set[str] = set()  # the machines of a merged box that was clicked
        self._is_following = self._is_divided = False
        self._summary = label("", "strong")
        self._period = OneLine("", "muted")
        self.picture = PoolPicture()
        self._key = OneLine("", "muted")
        self.search = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.search.setAccessibleName("Filter the machines")
        self.search.setMaximumWidth(190)
        self._show_all = button("Show all", self._widen, "link")
        self.table: Table[MachineRow] = Table("Machines", COLUMNS, (14, 9, 15, 5, 5, 30, 14, 18, 7, 8, 13))
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setItemDelegateForColumn(STRIP, Strips(self.table))
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(holder := frame("plain"))
        area.viewport().setAutoFillBackground(False)
        holder.setAutoFillBackground(False)
        column(self.picture, None, on=holder)
        above = row(self._summary, 8, self._key)
        below = row(self._period, self._show_all, self.search)
        above.setStretch(2, 1)
        below.setStretch(0, 1)
        for heading, content in ((above, area), (below, self.table)):
            panel = frame("panel")
            column(heading, content, margins=(10, 8, 10, 8), on=panel).setStretch(1, 1)
            self.addWidget(panel)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(8)
        self.setStretchFactor(1, 1)
        self.splitterMoved.connect(self._keep_division)
        self.search.textChanged.connect(self._list)
        self.table.chosen.connect(self._choose_row)
        self.table.activated.connect(self._open)
        self.picture.picked.connect(self._pick)
        selection.changed.connect(self._follow)

    def show_scene(self, scene: Scene | None) -> None:
        if scene is None:
            self._analysis, self._only = None, set()
            self.search.clear()
            self._show((None, []))
        elif scene.state.analysis is not self._analysis:
            self._analysis = scene.state.analysis
            self._workbench.read(self, _read, self._show)

    def _show(self, result: tuple[PoolView | None, list[MachineRow]]) -> None:
        self._view, self._all = result
        self._summary.setText(self._view.summary if self._view else "")
        self._period.setText(strip_period(self._view) if self._view else "")
        self.picture.show_view(self._view)
        self._key.setText(KEY if self.picture.picture.arrows else "")
        if not self._is_divided:
            wanted = min(self.picture.sizeHint().height() + self.fontMetrics().height() + 30, self.height() * 3 // 5)
            self.setSizes([wanted, self.height() - wanted])
        self._list()

    def _keep_division(self) -> None:
        self._is_divided = True

    def _list(self) -> None:
        words = self.search.text().lower().split()
        rows = [one for one in self._all if one.key in self._only] or self._all
        self._show_all.setVisible(len(rows) < len(self._all))
        self._is_following = True
        self.table.show_rows([one for one in rows if all(word in one.about for word in words)])
        self._follow()

    def _follow(self) -> None:
        """Shows what is chosen, in this tab or anywhere else."""
        self._is_following = True
        self.picture.mark(self._selection.machines)
        keys = [one.key for one in self.table.rows]
        if self._selection.machine not in keys:
            self.table.clearSelection()
        elif [one.key for one in self.table.selected] != [self._selection.machine]:
            self.table.selectRow(keys.index(self._selection.machine))
        self._is_following = False

    def _choose_row(self) -> None:
        if not self._is_following:
            self._selection.choose_machine(next((str(one.key) for one in self.table.selected), None))

    def _pick(self, part: Box | Arrow | None) -> None:
        self._only = {one.name for one in part.machines} if isinstance(part, Box) and part.machines[1:] else set()
        self.search.clear()
        self._list()
        if isinstance(part, Arrow):
            self._selection.choose_link(part.ends)
        elif part:
            self._selection.choose_machine(part.machines[0].name)
        else:
            self._selection.choose_machine(None)
            self._selection.choose_link(None)

    def _widen(self) -> None:
        self._only = set()
        self._list()

    def _open(self, index: QModelIndex) -> None:
        if self._view and (line := self._view.describe(str(self.table.rows[index.row()].key))[1]):
            self._selection.show_line(*line)


def _read(state: State) -> tuple[PoolView | None, list[MachineRow]]:
    view = pool_view(state)
    return view, machine_rows(view)
