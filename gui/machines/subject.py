"""The chosen machine or link, at the top of the side panel."""

from functools import partial

from PySide6.QtWidgets import QWidget

from condor_doctor.views.machines import PoolView, pool_view

from ..selection import Selection
from ..widgets import breakable, button, column, fill, label, row
from ..workbench import Workbench


class Subject(QWidget):
    def __init__(self, workbench: Workbench, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._names = selection.machines
        self._layout = column(gap=3, on=self)
        workbench.read(self, pool_view, self._fill)

    def _fill(self, view: PoolView) -> None:
        text, line = view.describe(*self._names)
        fill(self._layout, label(breakable(text), wrap=True))
        if line:
            show = button("Show the line", partial(self._selection.show_line, *line), "link")
            fill(self._layout, row(show, None))
