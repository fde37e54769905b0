"""Checking this computer, and collecting its files or other hosts'."""

from typing import TYPE_CHECKING

from .feature import Checking

if TYPE_CHECKING:
    from ..window import MainWindow


def attach(window: "MainWindow") -> Checking:
    return Checking(window)
