"""A read-only table in the theme's colours, whose rows may have rows under them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from condor_doctor.secrets import mask_secrets
from condor_doctor.views.words import printable

from ..theme import theme
from ..widgets import tooltip

_LONGEST = 2000


class Table(QTreeWidget):
    def __init__(self, name: str, widths: dict[str, int], *, nested: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(list(widths))
        self.setRootIsDecorated(nested)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setIndentation(16)
        for index, width in enumerate(widths.values()):
            self.setColumnWidth(index, width or 60)
        theme().changed.connect(self._tint)
        self._tint()

    def add(self, cells: list[str], under: QTreeWidgetItem | None = None) -> QTreeWidgetItem:
        texts = [printable(mask_secrets(cell[:_LONGEST])).replace("\n", " ") for cell in cells]
        item = QTreeWidgetItem(under or self, texts)
        for index, text in enumerate(texts):
            item.setToolTip(index, tooltip(text) if text else "")
        return item

    def _tint(self) -> None:
        colours = theme().colours
        self.setStyleSheet(
            f"QTreeView {{ background: {colours.surface}; border: 1px solid {colours.border}; outline: none;"
            f" selection-background-color: {colours.tint}; }}"
            f"QTreeView:focus {{ border-color: {colours.accent}; }}"
            "QTreeView::item { padding: 2px 3px; }"
            f"QTreeView::item:selected {{ background: {colours.tint}; color: {colours.text}; }}"
            f"QHeaderView::section {{ background: {colours.sunken}; color: {colours.muted}; padding: 3px 6px;"
            f" border: none; border-bottom: 1px solid {colours.border}; border-right: 1px solid {colours.border}; }}"
        )
