"""The parts of the window that add their own menu items, tabs and wizard steps."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .window import MainWindow

_FEATURES = ["sources", "fixing", "watching", "checking", "sharing"]


def attach_features(window: "MainWindow") -> dict[str, Any]:
    modules = {name: import_module(f".{name}", __package__) for name in _FEATURES}
    return {name: module.attach(window) for name, module in modules.items() if hasattr(module, "attach")}
