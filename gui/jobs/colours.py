"""The colour and the sign of each state. The sign is for those who cannot tell the colours apart."""

from PySide6.QtGui import QColor

from ..theme import theme

_LOOKS = {
    "failed": ("bad", "✕"),
    "held": ("warn", "‖"),
    "running": ("accent", "▸"),
    "completed": ("good", "✓"),
    "done": ("good", "✓"),
    "idle": ("band", "○"),
    "queued": ("band", "○"),
}


def fill_of(state: str, opacity: float = 1) -> QColor:
    return theme().colour(_LOOKS.get(state, ("muted",))[0], opacity)


def ink_of(state: str) -> QColor:
    return theme().colour("text") if state in ("idle", "queued") else fill_of(state)


def sign_of(state: str) -> str:
    return _LOOKS.get(state, ("", "·"))[1]
