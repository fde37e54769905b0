"""Says in the header what is being watched, with Pause and Stop, and across the window what cannot be read."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from condor_doctor.common.wording import counted

from ..widgets import OneLine, breakable, button, chip, column, label, restyle, row, tooltip


class LiveBar(QWidget):
    def __init__(self, go_to_end: Callable[[], None], pause: Callable[[], None], stop: Callable[[], None]) -> None:
        super().__init__()
        self.setAccessibleName("Watching")
        self._state = chip("")
        self._what = OneLine()
        self._pause = button("Pause", pause, "link")
        self._pause.setMinimumWidth(self._pause.fontMetrics().horizontalAdvance("Resume") + 4)
        self._end = button("Go to the end", go_to_end, "link")
        row(self._state, self._what, self._pause, button("Stop", stop, "link"), self._end, gap=10, on=self)
        self.hide()

    def describe(self, places: list[str], *, retrying: bool, paused: bool, at_end: bool, last: str) -> None:
        if paused:
            state, tone, last = "Paused", "plain", "New lines are kept until you resume."
        else:
            state, tone = ("● Retrying", "warn") if retrying else ("● Live", "good")
        self._state.setText(state)
        self._state.setToolTip(last)
        restyle(self._state, "chip", tone)
        if len(places) == 1 or places[0].startswith("this computer"):
            name = places[0].partition(" (")[0] if places[0].startswith("this computer") else _last_part(places[0])
            more = f" and {counted(len(places) - 1, 'folder')}" if len(places) > 1 else ""
            self._what.setText(f"Watching {name}{more}")
        else:
            self._what.setText(f"Watching {len(places):,} folders")
        self._what.setToolTip("<br>".join(map(tooltip, [*places, last])))
        self._end.setVisible(not at_end)
        self._pause.setText("Resume" if paused else "Pause")


def _last_part(path: str) -> str:
    return path if len(path) <= 30 else f"…{path[-28:]}"


class TroubleBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "warn")
        self._words = label(wrap=True)
        column(self._words, margins=(12, 5, 12, 5), on=self)
        self.hide()

    def show_troubles(self, troubles: list[str]) -> None:
        others = f" There is trouble with {counted(len(troubles) - 1, 'more place')}." if len(troubles) > 1 else ""
        self._words.setText(breakable(troubles[0] + others) if troubles else "")
        self.setVisible(bool(troubles))
