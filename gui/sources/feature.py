"""Builds the Sources page when it is first looked at, and keeps it up to date only while it is."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..menus import add_action
from ..widgets import column

if TYPE_CHECKING:
    from ..window import MainWindow
    from .page import SourcesPage


class SourcesTab(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._workbench, self._show_line, tabs = window.workbench, window.results.show_line, window.results.tabs
        self.page: SourcesPage | None = None
        tabs.addTab(self, "Sources")
        show = add_action(window.menus.tools, "&Sources and clocks", lambda: tabs.setCurrentWidget(self))
        window.menus.needy.append(show)
        self._workbench.changed.connect(self._refresh)
        self._pause = QTimer(self, singleShot=True, interval=1000)  # a watch brings lines several times a second
        self._pause.timeout.connect(self._refresh)
        self._workbench.grown.connect(self._refresh_soon)

    def showEvent(self, event: QShowEvent) -> None:
        if self.page is None:
            from .page import SourcesPage

            self.page = SourcesPage(self._workbench, self._show_line)
            column(self.page, on=self)
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._pause.isActive():
            self._pause.start()

    def _refresh(self) -> None:
        scene = self._workbench.scene
        if self.page and (self.isVisible() or scene is None):
            self.page.show_state(scene.state if scene else None)
