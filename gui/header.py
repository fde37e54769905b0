"""The right end of the menu bar: what is open, and the commonest actions on it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from condor_doctor.views.scene import Scene
from condor_doctor.views.words import counted

from .examples import Example
from .widgets import button, chip, fill, label, row, tooltip


class Header(QWidget):
    def __init__(self, add: Callable[[], None], save: Callable[[], None], close: Callable[[], None]) -> None:
        super().__init__()
        self._example, self.summary, self.skipped = chip("", "accent"), label(look="muted"), chip("", "warn")
        actions = button("Add files…", add, "link"), button("Save…", save, "link"), button("Close", close, "link")
        self._links = row(gap=14)
        row(self._example, self.summary, self.skipped, 6, self._links, *actions, gap=14, margins=(0, 2, 10, 0), on=self)

    def add_link(self, text: str, act: Callable[[], object]) -> None:
        fill(self._links, button(text, act, "link"))

    def show_scene(self, scene: Scene | None, example: Example | None) -> None:
        self.setVisible(scene is not None)
        if scene is None:
            return
        pool = scene.state.pool
        self._example.setVisible(example is not None)
        self._example.setText(f"Example: {example.origin.lower()}" if example else "")
        counts = (
            counted(len(pool.machines) or len(pool.hosts), "host"),
            counted(len(pool.logs), "file"),
            counted(sum(map(len, pool.logs)), "line"),
        )
        self.summary.setText(" · ".join(counts) if pool.logs else "No logs yet")
        skipped = [item for item in pool.skipped if not item.harmless]
        self.skipped.setVisible(bool(skipped))
        self.skipped.setText(f"{len(skipped)} skipped")
        self.skipped.setToolTip("<br>".join(tooltip(f"{item.file}: {item.reason}") for item in skipped[:15]))
        self.adjustSize()
