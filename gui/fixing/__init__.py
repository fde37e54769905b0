"""Guided edits in the window: the Configuration tab, the edit in the wizard, detailed logging and undo."""

from typing import TYPE_CHECKING

from .feature import Fixing

if TYPE_CHECKING:
    from ..window import MainWindow


def attach(window: "MainWindow") -> Fixing:
    return Fixing(window)
