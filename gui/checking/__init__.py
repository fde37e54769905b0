"""Checking this computer, and collecting its files or other hosts'."""

from typing import TYPE_CHECKING

from ..watching.watching import Watching
from .feature import Checking

if TYPE_CHECKING:
    from ..window import MainWindow


def attach(window: "MainWindow") -> Checking:
    watching = window.findChild(Watching)  # `window.features` is not filled yet
    assert watching
    return Checking(window, watching)
