"""The tabs beside the side panel. One is built when it is first looked at, and kept up to date only while it is."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from condor_doctor.views.scene import Scene

from .widgets import column, restyle
from .workbench import Workbench


class TabPage(Protocol):
    """A widget with this method."""

    def show_scene(self, scene: Scene | None) -> None:
        """None when the investigation is closed. During a watch it is called up to once a second."""


P = TypeVar("P", bound=TabPage)


class Tab(QFrame, Generic[P]):
    def __init__(
        self, tabs: QTabWidget, workbench: Workbench, build: Callable[[], P], wanted: Callable[[Scene], bool]
    ) -> None:
        super().__init__()
        self.page: P | None = None
        self._tabs = tabs
        self._workbench = workbench
        self._build = build
        self._wanted = wanted
        self._pause = QTimer(self, singleShot=True, interval=1000)  # a watch brings lines several times a second
        self._pause.timeout.connect(self.refresh)
        workbench.changed.connect(self.refresh)
        workbench.grown.connect(self._refresh_soon)

    def bring_to_front(self) -> None:
        self.refresh()
        self._tabs.setCurrentWidget(self)

    def refresh(self) -> None:
        scene = self._workbench.scene
        position = self._tabs.indexOf(self)
        wanted = scene is not None and self._wanted(scene)
        if self._tabs.isTabVisible(position) != wanted:
            self._tabs.setTabVisible(position, wanted)
        if self.page is not None and (self.isVisible() or scene is None):
            self.page.show_scene(scene)

    def showEvent(self, event: QShowEvent) -> None:
        if self.page is None:
            self.page = self._build()
            assert isinstance(self.page, QWidget)
            has_panels = any(part.property("look") == "panel" for part in (self.page, *self.page.findChildren(QFrame)))
            restyle(self, "look", "" if has_panels else "panel")
            column(self.page, margins=0 if has_panels else (4, 0, 4, 4), on=self)
        self.refresh()

    def _refresh_soon(self) -> None:
        if not self._pause.isActive():
            self._pause.start()


class Tabs(QTabWidget):
    def __init__(self, workbench: Workbench, parent: QWidget) -> None:
        super().__init__(parent, documentMode=True)
        self._workbench = workbench
        self.tabBar().setDrawBase(False)
        workbench.changed.connect(self._go_home_if_closed)

    def add(self, title: str, build: Callable[[], P], wanted: Callable[[Scene], bool] = lambda _: True) -> Tab[P]:
        """`wanted` says whether the tab has anything to show. It runs after every change, so it must be quick."""
        tab = Tab(self, self._workbench, build, wanted)
        self.addTab(tab, title)
        tab.refresh()
        return tab

    def _go_home_if_closed(self) -> None:
        if self._workbench.scene is None:
            self.setCurrentIndex(0)
