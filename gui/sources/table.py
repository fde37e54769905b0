"""A sortable table of text that keeps its selection when its rows are replaced."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from condor_doctor.views.sources import Row

from ..theme import theme
from ..widgets import tooltip

R = TypeVar("R", bound=Row)
Index = QModelIndex | QPersistentModelIndex

_ROLE = Qt.ItemDataRole
_TOP = QModelIndex()
_NUMBERS = {"Lines", "Files", "Offset", "Done", "Failed"}


class _Model(QAbstractTableModel):
    def __init__(self, titles: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self.titles = titles
        self.rows: Sequence[Row] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _ROLE.TextAlignmentRole:
            return self._alignment(section)
        return self.titles[section] if role == _ROLE.DisplayRole else None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        row = self.rows[index.row()]
        cell = row.cells[index.column()]
        match role:
            case _ROLE.DisplayRole:
                return cell.text
            case _ROLE.ToolTipRole if cell.text:
                return tooltip(("A guess. " if cell.guess else "") + (cell.hint or cell.text))
            case _ROLE.ForegroundRole if cell.guess or not row.used:
                return theme().colour("warn" if cell.guess else "muted")
            case _ROLE.TextAlignmentRole:
                return self._alignment(index.column())
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.titles[column] in _NUMBERS else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Path(QStyledItemDelegate):
    """The end of a path says the most, so its middle gives way."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideMiddle


class Table(QTableView, Generic[R]):
    chosen = Signal()

    def __init__(self, name: str, titles: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__()
        self.rows: list[R] = []
        self._model = _Model(titles, self)
        self._replacing = False
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setItemDelegateForColumn(0, _Path(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(lambda: self.show_rows(self.rows))
        for column, characters in enumerate(widths):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance("0") * characters + 16)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def selected(self) -> list[R]:
        spans = self.selectionModel().selection()
        numbers = {number for span in spans for number in range(span.top(), span.bottom() + 1)}  # type: ignore[attr-defined]
        return [self.rows[number] for number in sorted(numbers)]

    def set_titles(self, titles: Sequence[str]) -> None:
        """As many as it was made with."""
        self._model.titles = titles
        self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(titles) - 1)

    def show_rows(self, rows: Sequence[R]) -> None:
        keys = {row.key for row in self.selected}
        top = self.verticalScrollBar().value()
        header = self.horizontalHeader()
        current = self.rows[self.currentIndex().row()].key if self.currentIndex().isValid() else None
        column = max(header.sortIndicatorSection(), 0)
        backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._replacing = True
        self._model.beginResetModel()
        self._model.rows = self.rows = sorted(rows, key=lambda row: row.cells[column].order, reverse=backwards)
        self._model.endResetModel()
        flags = QItemSelectionModel.SelectionFlag
        selection = QItemSelection()
        first = None
        for number, row in enumerate([*self.rows, None]):
            if row and row.key == current:
                self.selectionModel().setCurrentIndex(self._model.index(number, 0), flags.NoUpdate)
            if row and row.key in keys:
                first = number if first is None else first
            elif first is not None:
                selection.select(self._model.index(first, 0), self._model.index(number - 1, header.count() - 1))
                first = None
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)
        self._replacing = False
        self.chosen.emit()

    def _announce(self) -> None:
        if not self._replacing:
            self.chosen.emit()
