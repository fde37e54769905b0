"""The few dialogs: keys, about, unsaved work, and an unexpected error."""

import platform
import traceback
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QGridLayout, QLabel, QMenu, QPlainTextEdit, QWidget

from condor_doctor import __version__
from condor_doctor.common.requirements import library_problem
from condor_doctor.views.words import masked

from .icons import picture
from .theme import theme
from .timeline.lanes import CONTROLS
from .widgets import Part, button, column, label, row


def open_dialog(parent: QWidget, title: str, *parts: Part, buttons: tuple[QWidget, ...] = ()) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    column(*parts, 6, row(*buttons, None, button("Close", dialog.accept, "primary")), gap=10, margins=20, on=dialog)
    dialog.open()
    return dialog


def ask_to_save(window: QWidget, unsaved: str, save: Callable[[], object], discard: Callable[[], object]) -> None:
    if any(dialog.isVisible() for dialog in window.findChildren(QDialog, "unsaved")):
        return
    dialog = QDialog(window)
    dialog.setObjectName("unsaved")
    dialog.setWindowTitle("Save before closing?")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def choose(act: Callable[[], object]) -> None:
        dialog.accept()
        act()

    saving = button("Save…", lambda: choose(save), "primary")
    column(
        label("Save before closing?", "title"),
        label(f"If you do not save this investigation, you lose {unsaved}.", wrap=True),
        6,
        row(button("Close without saving", lambda: choose(discard)), None, button("Cancel", dialog.reject), saving),
        gap=10,
        margins=20,
        on=dialog,
    )
    dialog.setMinimumWidth(440)
    saving.setDefault(True)
    saving.setFocus()
    dialog.open()


def show_shortcuts(window: QWidget) -> None:
    listed = (action for menu in window.findChildren(QMenu) for action in menu.actions())
    actions = [action for action in listed if not action.shortcut().isEmpty()]
    menus = {
        action.shortcut().toString(QKeySequence.SequenceFormat.NativeText): action.text().replace("&", "").rstrip("…")
        for action in actions
    }
    grids = []
    for title, entries in (("ANYWHERE", menus), ("ON THE TIMELINE", CONTROLS)):
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        for number, (keys, effect) in enumerate(entries.items()):
            grid.addWidget(label(keys, "strong"), number, 0)
            grid.addWidget(label(effect), number, 1)
        grids.append(column(label(title, "section"), grid, None))
    open_dialog(window, "Keys and mouse", row(*grids, gap=40))


def show_about(window: QWidget) -> None:
    logo = QLabel()
    logo.setPixmap(picture("app", 56))
    texts = column(
        label(f"Condor Doctor {__version__}", "title"),
        label("A troubleshooting assistant for HTCondor pools."),
        label("MIT licence. Not affiliated with the makers of HTCondor.", "muted"),
        gap=2,
    )
    open_dialog(window, "About Condor Doctor", row(logo, texts, gap=16))


def show_unexpected(window: QWidget, error: BaseException) -> None:
    if any(dialog.isVisible() for dialog in window.findChildren(QDialog, "unexpected")):
        return  # an error in painting would otherwise open one dialog after another
    if problem := library_problem(error):  # some are loaded only for the file that needs them
        open_dialog(window, "A library is missing", label(problem, wrap=True)).setObjectName("unexpected")
        return
    system = f"Condor Doctor {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    details = QPlainTextEdit()
    details.setPlainText(system + masked("".join(traceback.format_exception(error))))
    details.setFont(theme().mono)
    details.setMinimumSize(620, 260)
    details.setAccessibleName("Details")
    dialog = open_dialog(
        window,
        "Something went wrong",
        label("Condor Doctor ran into a fault of its own", "title"),
        label(
            "Your investigation is still open. To report this, edit out anything private and copy the details.",
            wrap=True,
        ),
        details,
        buttons=(button("Copy details", lambda: QApplication.clipboard().setText(details.toPlainText())),),
    )
    dialog.setObjectName("unexpected")
