"""The parts of the window that add their own menu items, tabs and wizard steps."""

from typing import TYPE_CHECKING, Any

from . import checking, fixing, sharing, sources, watching

if TYPE_CHECKING:
    from .window import MainWindow


def attach_features(window: "MainWindow") -> dict[str, Any]:
    return {
        "sources": sources.attach(window),
        "fixing": fixing.attach(window),
        "watching": watching.attach(window),
        "checking": checking.attach(window),
        "sharing": sharing.attach(window),
    }
