"""The strip that says what is being watched, with Pause and Stop."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from condor_doctor.views.words import counted

from ..widgets import OneLine, breakable, button, chip, column, label, restyle, row, tooltip


class LiveBar(QFrame):
    def __init__(self, go_to_end: Callable[[], None], pause: Callable[[], None], stop: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setAccessibleName("Watching")
        self._state, self._what, self._last = chip(""), OneLine(), label(look="muted")
        self._trouble = label(wrap=True)
        self._end, self._pause = button("Go to the end", go_to_end, "link"), button("Pause", pause, "link")
        self._pause.setMinimumWidth(self._pause.fontMetrics().horizontalAdvance("Resume") + 4)
        top = row(self._state, self._what, self._last, None, self._end, self._pause, button("Stop", stop, "link"))
        top.setSpacing(14)
        column(top, self._trouble, gap=4, margins=(8, 5, 14, 5), on=self)
        self.hide()

    def describe(self, places: list[str], troubles: list[str], *, paused: bool, at_end: bool, last: str) -> None:
        state, tone = ("Paused", "plain") if paused else ("● Retrying", "warn") if troubles else ("● Live", "good")
        self._state.setText(state)
        restyle(self._state, "chip", tone)
        more = f" and {counted(len(places) - 1, 'more folder')}" if len(places) > 1 else ""
        self._what.setText(f"Watching {places[0]}{more}")
        self._what.setToolTip("<br>".join(map(tooltip, places)))
        self._last.setText("New lines are kept until you resume" if paused else last)
        others = f" So it is with {counted(len(troubles) - 1, 'other')}." if len(troubles) > 1 else ""
        self._trouble.setText(breakable(troubles[0] + others) if troubles else "")
        self._trouble.setVisible(bool(troubles))
        self._end.setVisible(not at_end)
        self._pause.setText("Resume" if paused else "Pause")
