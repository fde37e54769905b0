"""The log view: filters, lines, and the meaning of the selected one."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from condor_doctor.app.model import Pool
from condor_doctor.views.lines import Filter, LineList, line_holder
from condor_doctor.views.scene import Scene
from condor_doctor.views.words import counted

from ..actions import Actions, Key
from ..selection import Selection
from ..theme import theme
from ..widgets import IconButton, OneLine, column, frame, row
from ..workbench import Workbench
from ..worker import KeepGoing, let_window_draw
from .details import Details
from .filters import Filters
from .lines import LineView

_MANY_FILES = 100  # from here on, listing their lines holds Python's lock for long


class LogPanel(QFrame):
    line_selected = Signal(int, int)
    job_followed = Signal(object)

    def __init__(self, workbench: Workbench, selection: Selection, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "panel")
        self._workbench, self._selection = workbench, selection
        self.worker = workbench.new_worker(self)
        self.filters, self.lines, self.details, self.status = (
            Filters(selection),
            LineView(),
            Details(),
            OneLine(look="small"),
        )
        self._pool: Pool | None = None
        self._selected: tuple[int, int] | None = None
        self._insisting = self._to_end = False
        previous = IconButton("up", "Previous problem (Shift+F8)", lambda: self.go_to_problem(-1))
        following = IconButton("down", "Next problem (F8)", lambda: self.go_to_problem(1))
        top = row(self.filters, previous, following, gap=2, margins=(8, 6, 6, 6))
        top.setStretch(0, 1)
        foot = row(self.status, self.lines.across, gap=12, margins=(10, 4, 10, 4), on=(strip := frame("status")))
        foot.setStretch(0, 1)
        foot.setStretch(1, 1)
        column(top, frame("rule"), self.lines, strip, self.details, gap=0, on=self).setStretch(2, 1)
        self.filters.changed.connect(self._request)
        self.lines.current_changed.connect(self._current_changed)
        self.lines.noted.connect(self.status.setText)
        self.worker.refused.connect(self.status.setText)
        theme().changed.connect(self._explain)
        workbench.live_changed.connect(self._follow_watch)
        workbench.closing.connect(lambda: self.show_scene(None))

    def fill_menus(self, actions: Actions) -> None:
        add = partial(actions.add, needs_logs=True)
        add("edit/clipboard", "&Copy lines", self.lines.copy, Key.Copy)
        add("edit/filter", "&Find", self.filters.focus_search, Key.Find)
        add("edit/filter", "Follow a &job", self.filters.focus_job, "Ctrl+J")
        add("edit/filter", "Clear fi&lters", self._clear_filters, "Ctrl+L")
        add("view/go", "&Next problem", partial(self.go_to_problem, 1), "F8")
        add("view/go", "&Previous problem", partial(self.go_to_problem, -1), "Shift+F8")

    def _clear_filters(self) -> None:
        self._selection.clear()
        self.filters.reset()

    def _follow_watch(self) -> None:
        self.lines.live = self._workbench.live

    def show_scene(self, scene: Scene | None) -> None:
        if (pool := scene.state.pool if scene else None) is self._pool:
            return
        self._pool = pool
        if scene is None:
            self._selected = None
            self.filters.reset()
            self.lines.show_list(None)
        else:
            self.filters.offer(scene)
        self._request()

    def grow(self, scene: Scene) -> None:
        """Show a watch's new lines, and leave the reader where they are."""
        if scene.state.pool is not self._pool:
            self._pool = scene.state.pool
            self.filters.offer(scene)
            self._catch_up()

    def go_to_end(self) -> None:
        self._selected, self._to_end = None, self.worker.busy
        self.lines.go_to_end()

    def show_line(self, source: int, row: int, *, insist: bool = True) -> None:
        """Select a line. With `insist`, filters that hide it give way."""
        self._selected, self._insisting, self._to_end = (source, row), insist, False
        if not self.worker.busy:
            self._reselect()

    def go_to_problem(self, step: int) -> None:
        if self.lines.list is not None:
            start = self.lines.current if self.lines.current is not None else -1 if step > 0 else len(self.lines.list)
            if (position := self.lines.list.problem_after(start, step)) is None:
                self.status.setText("No later problem" if step > 0 else "No earlier problem")
            else:
                self.lines.select(position, centre=True)

    def _request(self) -> None:
        """The newest request wins."""
        self.worker.cancel()
        pool, wanted = self._pool, self.filters.filter
        if pool is None:
            return
        gives_way = len(pool.logs) > _MANY_FILES and not self.isVisible()

        def listed(keep_going: KeepGoing) -> LineList:
            if gives_way:
                let_window_draw()
            return LineList(pool, wanted, keep_going)

        self.status.setText("Searching…")
        self.worker.run(listed, self._show)

    def _show(self, lines: LineList) -> None:
        if self._pool is not None and (self.lines.live or lines.pool is self._pool) and self._is_wanted(lines):
            following, self._to_end = self._to_end or (self.lines.live and self.lines.at_end), False
            self.lines.show_list(lines)
            self.job_followed.emit(lines.job_path)
            self._explain()
            if following and not self._insisting:
                self.lines.go_to_end()
            else:
                self._reselect()
        QTimer.singleShot(0, self, self._catch_up)

    def _is_wanted(self, lines: LineList) -> bool:
        return lines.filter == self.filters.filter

    def _catch_up(self) -> None:
        """Never cancels: under a steady flow of lines, a slow search would not finish."""
        pool, wanted, before = self._pool, self.filters.filter, self.lines.list
        if pool is not None and self.worker.idle and (before is None or before.pool is not pool):
            self.worker.run(lambda keep_going: LineList(pool, wanted, keep_going, before), self._grow, quiet=True)

    def _grow(self, lines: LineList) -> None:
        if self._pool is not None and self._is_wanted(lines) and not self.worker.busy:
            self.lines.grow_list(lines)
            self._count()
            if lines.job_path:
                self.job_followed.emit(lines.job_path)
        QTimer.singleShot(0, self, self._catch_up)

    def _reselect(self) -> None:
        lines, insisting, self._insisting = self.lines.list, self._insisting, False
        if lines is None or self._selected is None:
            return
        source, row = self._selected
        if (position := lines.position(source, row)) is not None:
            self.lines.select(position, centre=True)
        elif self._pool is None or (log := line_holder(self._pool, source, row)) is None:
            self.status.setText("That line is no longer kept")
        elif insisting or lines.filter == Filter():
            self._insisting = insisting
            self.filters.reset(only=source if log.times is None else None)

    def _current_changed(self) -> None:
        if line := self.lines.line:
            self._selected = line.log.source.id, line.row
            self.lines.setAccessibleDescription(line.text)
            self.line_selected.emit(*self._selected)
        self._explain()

    def _explain(self) -> None:
        self.details.show_line(self.lines.line, self._pool.rules if self._pool else None)
        self._count()

    def _count(self) -> None:
        if (lines := self.lines.list) is not None:
            hint = ". Select a line to see what it means." if self.lines.current is None and len(lines) > 0 else ""
            self.status.setText(f"{counted(len(lines), 'line')}, {counted(lines.problem_count, 'problem')}{hint}")
