"""The log view: filters, the lines or their distinct messages, and the selected line with its meaning."""

from functools import partial
from typing import Literal, get_args

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from condor_doctor.app.model import Pool
from condor_doctor.common.wording import counted
from condor_doctor.views.lines import Filter, Line, LineList, line_count, line_holder
from condor_doctor.views.scene import Scene

from ..actions import Actions, Key
from ..selection import Selection
from ..theme import theme
from ..widgets import IconButton, OneLine, column, frame, row, toggle
from ..workbench import Workbench
from ..worker import KeepGoing, let_window_draw
from .details import Details
from .filters import Filters
from .lines import LineView
from .messages import MessageRow, MessageTable, rows_of

View = Literal["Lines", "Messages", "Bookmarks"]

LEAST_LINES = 8  # that the selected line's pane leaves in view
_MANY_FILES = 100  # from here on, listing their lines holds Python's lock for long
_HINTS = {
    "Lines": "All lines, in time order",
    "Messages": "Each distinct message once, with its count (Ctrl+M)",
    "Bookmarks": "The lines that you have marked",
}


class LogPanel(QFrame):
    line_selected = Signal(int, int)
    job_followed = Signal(object)

    def __init__(self, workbench: Workbench, selection: Selection, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "panel")
        self._workbench = workbench
        self._selection = selection
        self._pool: Pool | None = None
        self._selected: tuple[int, int] | None = None
        self._bookmarks: frozenset[tuple[int, int]] = frozenset()
        self._insisting = self._to_end = False
        self._view: View = "Lines"
        self._counted: LineList | None = None  # the list whose messages are in the table
        self._ahead: list[LineList] = []  # that of a load under way, once the worker has made it
        self._recount = QTimer(self, singleShot=True, interval=3000)  # a watch brings lines several times a second
        self._line_actions: list[QAction] = []
        self.worker = workbench.new_worker(self)
        self.filters = Filters(selection)
        self.lines = LineView()
        self.messages: MessageTable | None = None  # built when it is first asked for
        self.details = Details()
        self.status = OneLine(look="small")
        self.views = {view: self._view_button(view) for view in get_args(View)}
        self.wrapping = IconButton("wrap", "Wrap long lines (Alt+Z)", self._wrap)
        self.wrapping.setProperty("look", "toggle")
        self.wrapping.setCheckable(True)
        previous = IconButton("up", "Previous warning or error (Shift+F8)", partial(self.go_to_trouble, -1))
        following = IconButton("down", "Next warning or error (F8)", partial(self.go_to_trouble, 1))
        self._top = row(self.filters, previous, following, gap=2, margins=(8, 4, 6, 4))
        self._top.setStretch(0, 1)
        self._foot = frame("status")
        self.lines.across.setMinimumWidth(60)
        parts = row(*self.views.values(), gap=0), self.status, *self.filters.links, self.lines.across, self.wrapping
        foot = row(*parts, gap=8, margins=(6, 1, 6, 1), on=self._foot)
        foot.setStretchFactor(self.lines.across, 1)
        self._middle = column(self.lines, margins=(1, 0, 1, 0))
        column(self._top, frame("rule"), self._middle, self._foot, self.details, gap=0, on=self).setStretch(2, 1)
        self._connect()

    def _view_button(self, view: View) -> QToolButton:
        made = toggle(view, "view", _HINTS[view])
        made.setAccessibleName(view)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        made.setChecked(view == self._view)
        made.clicked.connect(lambda: self.show_view(view))
        return made

    def _connect(self) -> None:
        self.filters.changed.connect(self._request)
        self.lines.current_changed.connect(self._current_changed)
        self.lines.noted.connect(self.status.setText)
        self.lines.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.lines.customContextMenuRequested.connect(self._show_menu)
        self.details.bookmark_wanted.connect(self._toggle_bookmark)
        self.details.only_wanted.connect(self._show_only_alike)
        self.details.hiding_wanted.connect(self._hide_alike)
        self.worker.refused.connect(self.status.setText)
        self._recount.timeout.connect(self._count_messages)
        self._selection.changed.connect(self._explain)
        self._workbench.live_changed.connect(self._follow_watch)
        self._workbench.read_so_far.connect(self._list_ahead)
        self._workbench.closing.connect(self._let_go)
        theme().changed.connect(self._explain)

    def fill_menus(self, actions: Actions) -> None:
        add = partial(actions.add, needs_logs=True)
        copy = add("edit/clipboard", "&Copy lines", self.lines.copy, Key.Copy)
        add("edit/filter", "&Find", self.filters.focus_search, Key.Find)
        add("edit/filter", "Follow a &job", self.filters.focus_job, "Ctrl+J")
        only = add("edit/filter", "Show &only lines like this", self._show_only_alike)
        hide = add("edit/filter", "&Hide lines like this", self._hide_alike, "Ctrl+H")
        add("edit/filter", "Clear fi&lters", self._clear_filters, "Ctrl+L")
        bookmark = add("edit/bookmarks", "Set or remove a &bookmark", self._toggle_bookmark, "Ctrl+B")
        add("edit/bookmarks", "&Next bookmark", partial(self._go_to_bookmark, 1), "F2")
        add("edit/bookmarks", "P&revious bookmark", partial(self._go_to_bookmark, -1), "Shift+F2")
        add("view/lines", "&Next warning or error", partial(self.go_to_trouble, 1), "F8")
        add("view/lines", "&Previous warning or error", partial(self.go_to_trouble, -1), "Shift+F8")
        add("view/lines", "&Wrap long lines", self.wrapping.click, "Alt+Z")
        add("view/lines", "Distinct &messages", self._toggle_messages, "Ctrl+M")
        self._line_actions = [copy, bookmark, only, hide]

    @property
    def line(self) -> Line | None:
        """The selected one, or the first of the selected message."""
        if self._view != "Messages" or self.messages is None:
            return self.lines.line
        return next((row.message.first for row in self.messages.selected if row.message), None)

    @property
    def least_height(self) -> int:
        """With room for some lines, and for a selected one of usual length."""
        return self._chrome + LEAST_LINES * self.lines.row_height + self._usual_details

    @property
    def _chrome(self) -> int:
        return self._top.sizeHint().height() + self._foot.sizeHint().height() + 4

    @property
    def _usual_details(self) -> int:
        return self.fontMetrics().height() * 4 + 20

    # What is open

    def show_scene(self, scene: Scene | None) -> None:
        self._take_bookmarks(scene)
        if (pool := scene.state.pool if scene else None) is self._pool:
            return
        self._pool = pool
        if scene is None:
            self._selected = self._counted = None
            self.show_view("Lines")
            self.filters.reset()
            self.lines.show_list(None)
            if self.messages is not None:
                self.messages.show_rows([])
            self._explain()
        else:
            self.filters.offer(scene)
        self._request()

    def grow(self, scene: Scene) -> None:
        """Show a watch's new lines, and leave the reader where they are."""
        self._take_bookmarks(scene)
        if scene.state.pool is not self._pool:
            self._pool = scene.state.pool
            self.filters.offer(scene)
            self._catch_up()

    def _let_go(self) -> None:
        self.show_scene(None)

    def _follow_watch(self) -> None:
        self.lines.set_live(self._workbench.live)

    def _take_bookmarks(self, scene: Scene | None) -> None:
        if (bookmarks := scene.state.bookmarks if scene else frozenset()) != self._bookmarks:
            self._bookmarks = bookmarks
            self.lines.set_bookmarks(bookmarks)
            self.views["Bookmarks"].setText(f"Bookmarks ({len(bookmarks):,})" if bookmarks else "Bookmarks")
            self.details.show_bookmark(bool((line := self.line) and line.place in bookmarks))
            if self._view == "Bookmarks":
                self.filters.show_places(bookmarks)

    # What the user does

    def show_view(self, view: View) -> None:
        self._view = view
        for each, made in self.views.items():
            made.setChecked(each == view)
        if view == "Messages" and self.messages is None:
            self.messages = MessageTable()
            self.messages.chosen.connect(self._explain)
            self.messages.activated.connect(self._show_only_alike)
            self._middle.addWidget(self.messages)
        self.lines.setVisible(view != "Messages")
        self.wrapping.setEnabled(view != "Messages")
        self.lines.across.setEnabled(False)  # until the lines are painted
        if self.messages is not None:
            self.messages.setVisible(view == "Messages")
        self.filters.show_places(self._bookmarks if view == "Bookmarks" else None)
        self._count_messages()
        self._explain()

    def go_to_end(self) -> None:
        self._selected = None
        self._to_end = self.worker.busy
        self.lines.go_to_end()

    def show_line(self, source: int, row: int, *, insist: bool = True) -> None:
        """Select a line. With `insist`, filters that hide it give way."""
        if insist and self._view != "Lines":
            self.show_view("Lines")
        self._selected = (source, row)
        self._insisting = insist
        self._to_end = False
        if not self.worker.busy:
            self._reselect()

    def go_to_trouble(self, step: int) -> None:
        if self.lines.list is not None:
            if self._view == "Messages":
                self.show_view("Lines")
            start = self.lines.current if self.lines.current is not None else -1 if step > 0 else len(self.lines.list)
            if (position := self.lines.list.problem_after(start, step)) is None:
                self.status.setText(f"No {'later' if step > 0 else 'earlier'} warning or error")
            else:
                self.lines.select(position, centre=True)

    def _go_to_bookmark(self, step: int) -> None:
        """After the last comes the first."""
        if self._pool is None or not (marked := LineList(self._pool, Filter(only=self._bookmarks))):
            self.status.setText("No bookmarks yet. Select a line and press Ctrl+B.")
            return
        lines = marked.lines(0, len(marked))[::step]
        here = self.line
        places = [line.place for line in lines]
        if here and here.place in places:
            target = places[(places.index(here.place) + 1) % len(places)]
        else:
            now = here.time if here and here.time else 0
            target = next((line.place for line in lines if ((line.time or 0) - now) * step >= 0), places[0])
        self.show_line(*target, insist=self._view != "Bookmarks")

    def _toggle_bookmark(self) -> None:
        if line := self._line_or_hint():
            self._workbench.note(lambda opened: opened.toggle_bookmark(*line.place))

    def _show_only_alike(self) -> None:
        if line := self._line_or_hint():
            self._selected = line.place
            self.show_view("Lines")
            self.filters.show_only(line.pattern)

    def _hide_alike(self) -> None:
        if line := self._line_or_hint():
            self._selected = self._next_unlike(line.pattern)
            if self._view == "Bookmarks":
                self.show_view("Lines")
            self.filters.leave_out(line.pattern)

    def _next_unlike(self, pattern: str) -> tuple[int, int] | None:
        """A line nearby that stays, so that the reader keeps their place."""
        lines, here = self.lines.list, self.lines.current
        if lines is None or here is None:
            return None
        near = [*lines.lines(here, here + 50), *reversed(lines.lines(here - 50, here))]
        return next((line.place for line in near if line.pattern != pattern), None)

    def _line_or_hint(self) -> Line | None:
        if (line := self.line) is None:
            self.status.setText("Select a line first")
        return line

    def _toggle_messages(self) -> None:
        self.show_view("Lines" if self._view == "Messages" else "Messages")

    def _wrap(self) -> None:
        self.lines.set_wrapping(self.wrapping.isChecked())

    def _clear_filters(self) -> None:
        self._selection.clear()
        self._reset_filters(None)

    def _reset_filters(self, only: int | None) -> None:
        if self._view == "Bookmarks":
            self.show_view("Lines")
        self.filters.reset(only=only)

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._line_actions)
        menu.popup(self.lines.viewport().mapToGlobal(at))

    # Listing the lines

    def _list_ahead(self, pool: Pool | None) -> None:
        """Sorting millions of lines is numpy's work, so it goes on beside the diagnosis, on another core."""
        ahead = self._ahead = []
        if pool and len(pool.logs) <= _MANY_FILES:
            self.worker.run(lambda _: ahead.append(LineList(pool, Filter())), lambda _: None, quiet=True)

    def _request(self) -> None:
        """The newest request wins."""
        self.worker.cancel()
        pool = self._pool
        wanted = self.filters.filter
        if pool is None:
            return
        gives_way = len(pool.logs) > _MANY_FILES and not self.isVisible()
        ahead = self._ahead

        def listed(keep_going: KeepGoing) -> LineList:
            if ahead and ahead[0].pool is pool and ahead[0].filter == wanted:
                return ahead[0]
            if gives_way:
                let_window_draw()
            return LineList(pool, wanted, keep_going)

        self._counted = None
        self.status.setText("Searching…")
        self.worker.run(listed, self._show)

    def _show(self, lines: LineList) -> None:
        if self._pool is not None and (self.lines.live or lines.pool is self._pool) and self._is_wanted(lines):
            following = self._to_end or (self.lines.live and self.lines.at_end)
            self._to_end = False
            self.lines.show_list(lines)
            self.job_followed.emit(lines.job_path)
            self._explain()
            if following and not self._insisting:
                self.lines.go_to_end()
            else:
                self._reselect()
            self._count_messages()
        QTimer.singleShot(0, self, self._catch_up)

    def _is_wanted(self, lines: LineList) -> bool:
        return lines.filter == self.filters.filter

    def _catch_up(self) -> None:
        """Never cancels: under a steady flow of lines, a slow search would not finish."""
        pool = self._pool
        wanted = self.filters.filter
        before = self.lines.list
        if pool is not None and self.worker.idle and (before is None or before.pool is not pool):
            self.worker.run(lambda keep_going: LineList(pool, wanted, keep_going, before), self._grow, quiet=True)

    def _grow(self, lines: LineList) -> None:
        if self._pool is not None and self._is_wanted(lines) and not self.worker.busy:
            self.lines.grow_list(lines)
            self._count()
            if lines.job_path:
                self.job_followed.emit(lines.job_path)
            if self._view == "Messages" and not self._recount.isActive():
                self._recount.start()
        QTimer.singleShot(0, self, self._catch_up)

    def _count_messages(self) -> None:
        lines = self.lines.list
        if self._view != "Messages" or lines is None or lines is self._counted or not self._is_wanted(lines):
            return

        def show(rows: list[MessageRow]) -> None:
            if self.messages is not None and self._pool is not None:
                self.messages.show_rows(rows)
            QTimer.singleShot(0, self, self._catch_up)

        if self._counted is None:
            self.status.setText("Counting…")
        self._counted = lines
        self.worker.run(lambda keep_going: rows_of(lines.messages(keep_going)), show)

    def _reselect(self) -> None:
        lines = self.lines.list
        insisting = self._insisting
        self._insisting = False
        if lines is None or self._selected is None:
            return
        source, row = self._selected
        if (position := lines.position(source, row)) is not None:
            self.lines.select(position, centre=True)
        elif self._pool is None or (log := line_holder(self._pool, source, row)) is None:
            self.status.setText("That line is no longer kept")
        elif insisting or lines.filter == Filter():
            self._insisting = insisting
            self._reset_filters(source if log.times is None else None)

    # The selected line

    def _current_changed(self) -> None:
        if line := self.lines.line:
            self._selected = line.place
            self.lines.setAccessibleDescription(line.text)
            self.line_selected.emit(*self._selected)
        self._explain()

    def _explain(self) -> None:
        line = self.line
        finding = self._selection.finding
        was_shown = self.details.isVisible()
        self.details.show_line(line, self._pool.rules if self._pool else None, finding.cause if finding else None)
        self.details.show_bookmark(line is not None and line.place in self._bookmarks)
        self._fit_details(self.details.height() if was_shown else 0)
        self._count()

    def _fit_details(self, least: int) -> None:
        """It grows for a long line, and does not shrink again, or the list would jump with every step."""
        spare = self.height() - self._chrome - LEAST_LINES * self.lines.row_height
        wanted = min(self.details.wanted_height(self.width()), spare, self.height() * 2 // 5)
        self.details.setFixedHeight(max(wanted, min(least, spare), self._usual_details))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_details(0)

    def _count(self) -> None:
        if (lines := self.lines.list) is None:
            return
        total = line_count(lines.pool)
        words = f"{len(lines):,} of {counted(total, 'line')}" if len(lines) < total else counted(len(lines), "line")
        if self._view == "Messages" and self.messages is not None:
            words = f"{counted(len(self.messages.rows), 'distinct message')} in {words}"
        elif lines.problem_count:
            words += f", {lines.problem_count:,} with a warning or error"
        if self.line is None and self._view == "Lines" and lines.filter == Filter() and len(lines):
            words += ". Select a line to see what it means."
        self.status.setText(words)
