"""The Configuration tab: what each setting comes to on a host, where from, and what is wrong with the files."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QTreeWidgetItem

from condor_doctor.app.model import Host, Origin, Setting
from condor_doctor.app.settings import help_for, mistakes_in
from condor_doctor.common.wording import counted
from condor_doctor.views.scene import Scene

from ..theme import theme
from ..widgets import OneLine, button, column, row
from .table import Table

_DATA = Qt.ItemDataRole.UserRole
_MISTAKES_IN_VIEW = 4


class SettingsTab(QFrame):
    def __init__(
        self,
        show_line: Callable[[int, int], None],
        change: Callable[[Host, str, str], None],
        set_logging: Callable[[Host], None],
    ) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self._show_line = show_line
        self._change = change
        self.hosts: list[Host] = []
        self._shown: object = None
        self.host = QComboBox()
        self.host.setAccessibleName("Host of the configuration")
        self.host.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.host.activated.connect(self._fill)
        self.search = QLineEdit(placeholderText="Search names, values and files", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the settings")
        self.search.textChanged.connect(self._fill_settings)
        self.mistakes = Table("Mistakes", {"Mistake": 560, "Where": 0})
        self.mistakes.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.settings = Table("Settings", {"Setting": 260, "Value": 220, "Set in": 0}, nested=True)
        self.settings.currentItemChanged.connect(self._describe)
        for table in (self.mistakes, self.settings):
            table.itemActivated.connect(self._go_to)
        self._summary = OneLine(look="muted")
        self._about = OneLine(look="muted")
        self._line_button = button("Show the line", lambda: self._go_to(self.settings.currentItem()))
        self._change_button = button("Change…", self._change_current)
        top = row(self.host, self.search, button("Detailed logging…", lambda: set_logging(self._host)))
        top.setStretch(1, 1)
        foot = row(self._about, self._line_button, self._change_button)
        foot.setStretch(0, 1)
        column(top, self._summary, self.mistakes, self.settings, foot, margins=10, on=self).setStretch(3, 1)
        theme().changed.connect(self._fill)

    @property
    def _host(self) -> Host:
        return self.hosts[self.host.currentIndex()]

    def show_scene(self, scene: Scene | None) -> None:
        pool = scene.state.pool if scene else None
        chosen = self.host.currentText()
        self.hosts = [host for host in pool.hosts if any(log.kind.id == "config" for log in host.logs)] if pool else []
        if (names := [host.name for host in self.hosts]) != [self.host.itemText(i) for i in range(self.host.count())]:
            self.host.clear()
            self.host.addItems(names)
            self.host.setCurrentIndex(names.index(chosen) if chosen in names else 0)
        if self._files() != self._shown:  # while logs are followed, the reader keeps their place
            self._fill()

    def _files(self) -> object:
        return [(log.source.id, data) for log, data in self._host.config_logs.values()] if self.hosts else None

    def _fill(self) -> None:
        self._shown = self._files()
        self.mistakes.clear()
        if not self.hosts or not (configuration := self._host.configuration):
            return
        mistakes = mistakes_in(configuration)
        for problem in mistakes:
            item = self.mistakes.add([problem.says, self._place(problem.origin)])
            item.setForeground(0, theme().colour("bad" if problem.serious else "warn"))
            item.setData(0, _DATA, (problem.origin, None))
        self.mistakes.setVisible(bool(mistakes))
        rows = min(len(mistakes), _MISTAKES_IN_VIEW) * self.mistakes.sizeHintForRow(0)
        self.mistakes.setFixedHeight(self.mistakes.header().sizeHint().height() + rows + 4)
        gap = "" if configuration.complete else " Not every file is here, so a missing one may change any value."
        found = counted(len(mistakes), "mistake") if mistakes else "No mistake"
        self._summary.setText(f"{counted(len(configuration.files), 'file')} read. {found} found.{gap}")
        self._fill_settings()

    def _fill_settings(self) -> None:
        self.settings.clear()
        if not self.hosts or not (configuration := self._host.configuration):
            return
        wanted = self.search.text().strip()
        settings = configuration.settings()
        if wanted and (default := configuration.lookup(wanted.upper())) and not default.origin:
            settings.insert(0, default)
        for setting in settings:
            value = f"not known: {setting.raw}" if setting.value is None else setting.value
            cells = [setting.name, value, self._place(setting.origin, setting.template)]
            if wanted.lower() in "\n".join([*cells, setting.raw]).lower():
                self._add(setting, cells)
        if wanted:
            self.settings.expandAll()
        self._describe(None)

    def _add(self, setting: Setting, cells: list[str]) -> None:
        item = self.settings.add(cells)
        item.setData(0, _DATA, (setting.origin, setting))
        for old in reversed(setting.overridden):
            under = self.settings.add(["earlier value", old.raw, self._place(old.origin, old.template)], item)
            under.setData(0, _DATA, (old.origin, setting))
            for index in range(len(cells)):
                under.setForeground(index, theme().colour("muted"))

    def _place(self, origin: Origin | None, template: str | None = None) -> str:
        if origin is None:
            return "the built-in default"
        return f"{origin.file.removeprefix(self._host.name + '/')}, line {origin.line}" + (
            f" ({template})" if template else ""
        )

    def _describe(self, item: QTreeWidgetItem | None) -> None:
        origin, setting = item.data(0, _DATA) if item else (None, None)
        self._line_button.setEnabled(origin is not None)
        self._change_button.setEnabled(setting is not None)
        count = self.settings.topLevelItemCount()
        self._about.setText(help_for(setting.name) if setting else counted(count, "setting"))

    def _go_to(self, item: QTreeWidgetItem | None) -> None:
        origin = item.data(0, _DATA)[0] if item else None
        if origin and origin.file in self._host.config_logs:
            log = self._host.config_logs[origin.file][0]
            if len(log):
                self._show_line(log.source.id, min(max(origin.line, 1), len(log)) - 1)

    def _change_current(self) -> None:
        if item := self.settings.currentItem():
            setting = item.data(0, _DATA)[1]
            self._change(self._host, setting.name, setting.raw)
