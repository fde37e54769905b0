"""The right part of the menu bar: what is open, and the commonest actions on it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QMenuBar, QWidget

from condor_doctor.common.wording import counted
from condor_doctor.views.lines import line_count
from condor_doctor.views.scene import Scene

from .examples import Example
from .widgets import OneLine, button, chip, fill, row, tooltip


class Header(QWidget):
    """It takes all the room that the menus leave."""

    def __init__(
        self, bar: QMenuBar, add: Callable[[], None], save: Callable[[], None], close: Callable[[], None]
    ) -> None:
        super().__init__(bar)
        self._bar = bar
        self._example = chip("", "accent")
        self.summary = OneLine(look="muted")
        self.skipped = chip("", "warn")
        self._status = row()
        self._links = row(gap=14)
        actions = button("Add files…", add, "link"), button("Save…", save, "link"), button("Close", close, "link")
        facts = self._example, self.summary, self.skipped
        row(self._status, None, *facts, 2, self._links, *actions, gap=14, margins=(0, 2, 10, 0), on=self)
        bar.setCornerWidget(self)
        bar.installEventFilter(self)

    def add_link(self, text: str, act: Callable[[], object]) -> None:
        fill(self._links, button(text, act, "link"))

    def add_status(self, widget: QWidget) -> None:
        fill(self._status, widget)

    def sizeHint(self) -> QSize:
        menus = sum(self.fontMetrics().horizontalAdvance(action.text()) + 16 for action in self._bar.actions())
        return QSize(max(self._bar.width() - menus - 40, 0), super().sizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.updateGeometry()
        return False

    def show_scene(self, scene: Scene | None, example: Example | None) -> None:
        if self.isHidden() == (scene is not None):
            self.setVisible(scene is not None)
            self._bar.setCornerWidget(self)  # it is measured only when it is set
        if scene is None:
            return
        pool = scene.state.pool
        self._example.setVisible(example is not None)
        self._example.setText(f"Example: {example.origin.lower()}" if example else "")
        counts = (
            counted(len(pool.machines) or len(pool.hosts), "machine"),
            counted(len(pool.logs), "file"),
            counted(line_count(pool), "line"),
        )
        self.summary.setText(" · ".join(counts) if pool.logs else "No logs yet")
        skipped = [item for item in pool.skipped if not item.harmless]
        self.skipped.setVisible(bool(skipped))
        self.skipped.setText(f"{len(skipped)} not read")
        self.skipped.setToolTip("<br>".join(tooltip(f"{item.file}: {item.reason}") for item in skipped[:15]))
