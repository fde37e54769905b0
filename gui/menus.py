"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QActionGroup, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu

from condor_doctor.ruleset.loader import user_rules_folder

from .dialogs import show_about, show_shortcuts
from .examples import examples
from .theme import MODES

if TYPE_CHECKING:
    from .window import MainWindow

Key = QKeySequence.StandardKey


def add_action(menu: QMenu, text: str, act: Callable[[], object], *keys: str | Key) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


def move_to_top(menu: QMenu, *actions: QAction) -> None:
    """As a group of their own."""
    menu.insertActions(menu.insertSeparator(menu.actions()[0]), actions)


def _open_rules_folder() -> None:
    user_rules_folder().mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(user_rules_folder()))


def _show_manual(window: "MainWindow") -> None:
    from .manual import Manual

    (window.findChild(Manual) or Manual(window)).show()


def _list_examples(window: "MainWindow", menu: QMenu) -> None:
    for example in examples() if menu.isEmpty() else ():
        add_action(menu, example.title, partial(window.open_example, example))


class Menus(NamedTuple):
    file: QMenu
    tools: QMenu
    needy: list[QAction]  # the actions that need an open investigation


def build_menus(window: "MainWindow") -> Menus:
    bar, log, timeline = window.menuBar(), window.results.log, window.results.timeline

    file = bar.addMenu("&File")
    add_action(file, "&Open files…", window.choose_files, Key.Open)
    add_action(file, "Open a &folder…", window.choose_folder, "Ctrl+Shift+O")
    samples = file.addMenu("Open an &example")
    samples.aboutToShow.connect(partial(_list_examples, window, samples))
    file.addSeparator()
    needy = [
        add_action(file, "&Save investigation…", window.save, Key.Save),
        add_action(file, "&Close investigation", window.close_investigation, "Ctrl+W"),
    ]
    file.addSeparator()
    add_action(file, "&Quit", window.quit, "Ctrl+Q")

    edit = bar.addMenu("&Edit")
    needy.append(add_action(edit, "&Copy lines", log.lines.copy, Key.Copy))
    add_action(edit, "&Paste logs", window.paste, Key.Paste)
    edit.addSeparator()
    needy += [
        add_action(edit, "&Find", log.filters.focus_search, Key.Find),
        add_action(edit, "Follow a &job", log.filters.focus_job, "Ctrl+J"),
        add_action(edit, "Clear fi&lters", log.filters.reset, "Ctrl+L"),
    ]

    view = bar.addMenu("&View")
    needy += [
        add_action(view, "&Next problem", partial(log.go_to_problem, 1), "F8"),
        add_action(view, "&Previous problem", partial(log.go_to_problem, -1), "Shift+F8"),
        add_action(view, "Show the &trouble", timeline.show_trouble, "Ctrl+T"),
        add_action(view, "Show &all time", timeline.show_all, "Ctrl+0"),
    ]
    view.addSeparator()
    needy += [
        add_action(view, "&Go to the side panel", window.results.wizard.focus_page, "Ctrl+G"),
        add_action(view, "&Back one step", window.results.wizard.go_back, "Alt+Left"),
    ]
    view.addSeparator()
    themes = QActionGroup(window)
    for mode in MODES:
        action = add_action(view, f"&{mode.capitalize()} theme", partial(window.set_theme, mode))
        action.setCheckable(True)
        action.setChecked(mode == window.settings.theme)
        themes.addAction(action)

    tools = bar.addMenu("&Tools")
    add_action(tools, "Open my &rules folder", _open_rules_folder)

    help_menu = bar.addMenu("&Help")
    add_action(help_menu, "&Manual", partial(_show_manual, window), "F1")
    add_action(help_menu, "&Keys and mouse", partial(show_shortcuts, window), "Ctrl+/")
    add_action(help_menu, "&About Condor Doctor", partial(show_about, window))
    return Menus(file, tools, needy)
