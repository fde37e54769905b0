"""A read-only table in the theme's colours, whose rows may have rows under them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from condor_doctor.views.words import masked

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

    def add(self, cells: list[str], under: QTreeWidgetItem | None = None) -> QTreeWidgetItem:
        texts = [masked(cell[:_LONGEST]).replace("\n", " ") for cell in cells]
        item = QTreeWidgetItem(under or self, texts)
        for index, text in enumerate(texts):
            item.setToolTip(index, tooltip(text) if text else "")
        return item
