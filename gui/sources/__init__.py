"""The Sources tab: every file with its host and kind, each host's clock, and the means to correct them."""

from typing import TYPE_CHECKING

from .tab import SourcesTab

if TYPE_CHECKING:
    from ..window import MainWindow


def attach(window: "MainWindow") -> SourcesTab:
    tab = SourcesTab(window.workbench, window.results.show_line)
    window.results.tabs.addTab(tab, "Sources")
    action = window.menus.tools.addAction("&Sources and clocks")
    action.triggered.connect(lambda: window.results.tabs.setCurrentWidget(tab))
    window.menus.needy.append(action)
    return tab
