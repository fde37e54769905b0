"""Where the things that a user can do are offered: in the menus, the header and the start page."""

from collections.abc import Callable
from typing import Literal, get_args

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from .header import Header
from .start_page import StartPage
from .workbench import Workbench

Key = QKeySequence.StandardKey
# Each menu's groups, from top to bottom.
Group = Literal[
    "file/open", "file/watch", "file/save", "file/share", "file/quit",
    "edit/clipboard", "edit/filter", "edit/bookmarks",
    "view/go", "view/lines", "view/panel", "view/theme",
    "tools/gather", "tools/change", "tools/other",
    "help/all",
]  # fmt: skip


def add_action(menu: QMenu, text: str, act: Callable[[], object], *keys: str | Key) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


class Actions:
    def __init__(self, bar: QMenuBar, header: Header, start: StartPage, workbench: Workbench) -> None:
        self._header = header
        self._start = start
        self._workbench = workbench
        self._needing_logs: list[QAction] = []
        self.menus: dict[str, QMenu] = {}
        self._ends: dict[Group, tuple[QMenu, QAction]] = {}  # Qt draws no separator that separates nothing
        for group in get_args(Group):
            name = group.partition("/")[0]
            if name not in self.menus:
                self.menus[name] = bar.addMenu(f"&{name.capitalize()}")
            self._ends[group] = self.menus[name], self.menus[name].addSeparator()
        workbench.changed.connect(self._enable)

    def add(
        self, group: Group, text: str, act: Callable[[], object], *keys: str | Key, needs_logs: bool = False
    ) -> QAction:
        """An item of a menu. With `needs_logs`, it is greyed out while nothing is open."""
        menu, end = self._ends[group]
        action = add_action(menu, text, act, *keys)
        menu.insertAction(end, action)
        if needs_logs:
            self._needing_logs.append(action)
            action.setEnabled(self._workbench.scene is not None)
        return action

    def add_menu(self, group: Group, text: str) -> QMenu:
        menu, end = self._ends[group]
        inner = QMenu(text, menu)
        menu.insertMenu(end, inner)
        return inner

    def add_link(self, text: str, act: Callable[[], object]) -> None:
        """In the header, which shows while something is open."""
        self._header.add_link(text, act)

    def add_status(self, widget: QWidget) -> None:
        """In the header, beside the menus."""
        self._header.add_status(widget)

    def add_card(self, title: str, about: str, act: Callable[[], object]) -> None:
        """On the start page."""
        self._start.entries.append((title, about, act))

    def _enable(self) -> None:
        for action in self._needing_logs:
            action.setEnabled(self._workbench.scene is not None)
