"""The list of replacements, where each can be turned off and the user's own words added."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from condor_doctor.app.sharing import PARTS
from condor_doctor.report.redactor import Replacement
from condor_doctor.views.words import one_line

from ..widgets import column, label, row

_KINDS = {
    "host": "Machine",
    "domain": "Domain",
    "user": "User",
    "folder": "Folder",
    "word": "Word",
    "address": "Address",
}


class Names(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._unticked: frozenset[str] = frozenset()
        self._shown: list[Replacement] = []
        self.replace = QCheckBox("Replace names and addresses")
        self.replace.setChecked(True)
        self.job_parts = {part: QCheckBox(f"Hide the values in jobs' {part}") for part in PARTS}
        for box in self.job_parts.values():
            box.setChecked(True)
            box.toggled.connect(self.changed)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setHeaderLabels(["In your files", "In the report", "Kind"])
        self.list.setAccessibleName("Replacements")
        self.list.setColumnWidth(0, 210)
        self.list.setColumnWidth(1, 150)
        self.own = QLineEdit(placeholderText="Your organisation, projects or people, with commas between them")
        self.own.setAccessibleName("Also hide")
        advice = "Untick what may stay. The list is kept on this computer, so that you can look up a name in the reply."
        column(
            *self.job_parts.values(),
            self.replace,
            self.list,
            row(label("Also hide"), self.own, gap=8),
            label(advice, "small", wrap=True),
            on=self,
        )
        self.replace.toggled.connect(self._switch)
        self.list.itemChanged.connect(self._tick)
        self.own.editingFinished.connect(self.changed)

    @property
    def keep(self) -> frozenset[str]:
        return self._unticked | {part for part, box in self.job_parts.items() if not box.isChecked()}

    @property
    def words(self) -> list[str]:
        return [word.strip() for word in self.own.text().split(",") if word.strip()]

    def show_replacements(self, replacements: list[Replacement]) -> None:
        if replacements == self._shown or not self.replace.isChecked():
            return
        self._shown = replacements
        items = []
        for kind, original, stand_in, everywhere in replacements:
            where = "" if everywhere else ", only where it is a name"
            items.append(QTreeWidgetItem([one_line(original), stand_in, _KINDS[kind] + where]))
            items[-1].setData(0, Qt.ItemDataRole.UserRole, original)
            items[-1].setCheckState(0, Qt.CheckState.Unchecked if original in self.keep else Qt.CheckState.Checked)
        self.list.clear()
        self.list.addTopLevelItems(items)

    def _tick(self, item: QTreeWidgetItem) -> None:
        name = {item.data(0, Qt.ItemDataRole.UserRole)}
        is_ticked = item.checkState(0) == Qt.CheckState.Checked
        self._unticked = self._unticked - name if is_ticked else self._unticked | name
        self.changed.emit()

    def _switch(self, on: bool) -> None:
        self.list.setEnabled(on)
        self.own.setEnabled(on)
        self.changed.emit()
