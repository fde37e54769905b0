"""Watching logs as they grow."""

from typing import TYPE_CHECKING

from .watching import Watching

if TYPE_CHECKING:
    from ..window import MainWindow


def attach(window: "MainWindow") -> Watching:
    return Watching(window)
