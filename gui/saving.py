"""Asks where a file is to be saved."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def choose_target(
    parent: QWidget, title: str, suggested: Path, kind: str, say: Callable[[str, str], None]
) -> Path | None:
    """A path with the suggested one's ending, or None. `say` gets the words and tone of a refusal."""
    ending = suggested.suffix
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), f"{kind} (*{ending})")
    if not chosen:
        return None
    path = Path(chosen if chosen.lower().endswith(ending) else chosen + ending)
    if path != Path(chosen) and path.exists():  # the file dialog did not ask about this name
        say(f"{path} exists already. Choose it by its full name to replace it.", "warn")
        return None
    return path
