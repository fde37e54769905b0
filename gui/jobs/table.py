"""A table that asks for only the cells in view, so that its length does not matter."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from ..widgets import tooltip
from .colours import ink_of, sign_of

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_TOP = QModelIndex()


class _Model(QAbstractTableModel):
    def __init__(self, titles: Sequence[str], signed: int, parent: QObject) -> None:
        super().__init__(parent)
        self._titles = titles
        self._signed = signed
        self.length = 0
        self.cell: Callable[[int, int], str] = lambda row, column: ""
        self.state: Callable[[int], str] = lambda row: ""

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self.length

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return self._titles[section] if role == _ROLE.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.DisplayRole:
            text = self.cell(index.row(), index.column())
            return f"{sign_of(self.state(index.row()))} {text}" if index.column() == self._signed else text
        if role == _ROLE.ToolTipRole:
            return tooltip(text) if (text := self.cell(index.row(), index.column())) else None
        return (
            ink_of(self.state(index.row())) if role == _ROLE.ForegroundRole and index.column() == self._signed else None
        )


class StateTable(QTableView):
    """The column `signed` shows each row's state by colour and sign."""

    chosen = Signal(int)  # by the user; -1 for none

    def __init__(self, name: str, titles: Sequence[str], widths: Sequence[int], signed: int) -> None:
        super().__init__()
        self._model = _Model(titles, signed, self)
        self._quiet = False
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        for column, characters in enumerate(widths):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance("0") * characters + 16)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def selected(self) -> int:
        return next((index.row() for index in self.selectedIndexes()), -1)

    def show_rows(self, length: int, cell: Callable[[int, int], str], state: Callable[[int], str]) -> None:
        top = self.verticalScrollBar().value()
        self._quiet = True
        self._model.beginResetModel()
        self._model.length = length
        self._model.cell = cell
        self._model.state = state
        self._model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)
        self._quiet = False

    def select(self, row: int, *, scroll: bool = True) -> None:
        """Without telling anyone."""
        top = self.verticalScrollBar().value()
        self._quiet = True
        if row < 0:
            self.clearSelection()
        else:
            self.selectRow(row)
        if not scroll:
            self.verticalScrollBar().setValue(top)
        self._quiet = False

    def _announce(self) -> None:
        if not self._quiet:
            self.chosen.emit(self.selected)
