"""The timeline with its legend, labels and overview."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollBar, QWidget

from condor_doctor.views.jobs import JobStep
from condor_doctor.views.lines import line_holder
from condor_doctor.views.scene import Scene
from condor_doctor.views.ticks import DAY, HOUR, MINUTE
from condor_doctor.views.timeline import padded
from condor_doctor.views.words import day

from ..actions import Actions
from ..selection import Selection
from ..theme import theme
from ..widgets import IconButton, column, label, row
from .labels import WIDTH, Labels
from .lanes import LanePlot
from .legend import Legend
from .overview import Overview
from .picture import Point
from .rows import AXIS_HEIGHT, Rows

_AHEAD = 0.05  # the share of the view that stays free after the newest line


class TimelinePanel(QFrame):
    def __init__(self, selection: Selection, parent: QWidget) -> None:
        super().__init__(parent)
        self._selection = selection
        self.setProperty("look", "panel")
        self.setMinimumHeight(170)
        self._scene: Scene | None = None
        self._reach: int | None = None
        self._fitted: tuple[float, float] | None = None  # a watch's view, as long as the user has not chosen another
        self._strips = column(gap=0)
        self.rows = Rows(self)
        self.lanes, self.labels, self.legend = LanePlot(self.rows), Labels(self.rows), Legend()
        self.overview, self._bar = Overview(self.lanes), QScrollBar(Qt.Orientation.Vertical)
        self._bar.setFixedWidth(12)
        buttons = row(
            IconButton("minus", "Zoom out (S)", lambda: self.lanes.zoom(1 / 0.6)),
            IconButton("plus", "Zoom in (W)", lambda: self.lanes.zoom(0.6)),
            IconButton("target", "Show the trouble (Ctrl+T)", self.show_trouble),
            IconButton("fit", "Show all time (Ctrl+0)", self.show_all),
            None,
            gap=2,
        )
        corner = QFrame()
        corner.setFixedWidth(WIDTH)
        row(buttons, margins=(6, 0, 0, 0), on=corner)
        heading = row(label("Timeline", "strong"), self.legend, margins=(10, 6, 4, 0))
        heading.setStretch(1, 1)
        column(
            heading,
            row(self.labels, self.lanes, column(AXIS_HEIGHT, self._bar, gap=0), gap=0),
            self._strips,
            row(corner, self.overview, 12, gap=0, margins=(0, 4, 0, 5)),
            gap=0,
            on=self,
        ).setStretch(1, 1)
        self.rows.changed.connect(self._sync_bar)
        self._bar.valueChanged.connect(self.rows.scroll_to)
        self.legend.changed.connect(self._filter)
        self.lanes.view_changed.connect(self._name_day)
        self.lanes.line_chosen.connect(selection.show_line)
        self.lanes.range_chosen.connect(selection.choose_period)
        selection.changed.connect(self._follow_selection)
        theme().changed.connect(self.update)

    def fill_menus(self, actions: Actions) -> None:
        actions.add("view/go", "Show the &trouble", self.show_trouble, "Ctrl+T", needs_logs=True)
        actions.add("view/go", "Show &all time", self.show_all, "Ctrl+0", needs_logs=True)

    def _follow_selection(self) -> None:
        self.lanes.picture.range = self._selection.period
        for group in self.rows.timeline.groups if self.rows.timeline else ():
            if group.host.name in self._selection.machines:
                self.rows.reveal(group.lanes[0].logs[0].source.id)
        self.lanes.redraw()

    @property
    def wanted_height(self) -> int:
        groups = self.rows.timeline.groups if self.rows.timeline else []
        return 100 + sum(24 + 44 * len(group.lanes) for group in groups)

    @property
    def at_end(self) -> bool:
        return self._end is None or self.lanes.time_scale.end >= self._end

    @property
    def _end(self) -> int | None:
        span = self._scene.state.pool.span if self._scene else None
        return max(span[1], self._reach or 0) if span else None

    def add_strip(self, heading: QWidget, strip: QWidget) -> None:
        """Put a widget under the lanes, exactly as wide as they are, with `heading` in the column of names.

        It shares their axis by painting a time at `lanes.time_scale.x(time)`, and is repainted as the view moves.
        Times are wall-clock milliseconds (`logs.header.to_millis`). To remove the strip, hide both widgets.
        """
        heading.setFixedWidth(WIDTH)
        self._strips.addLayout(row(heading, strip, gap=0, margins=(0, 0, 12, 0)))
        self.lanes.view_changed.connect(strip.update)

    def reach(self, time: int) -> None:
        """Let the axis go on to a moment after the last line, for a strip that has data there."""
        following, self._reach = self.at_end, time
        self._move_on(following)

    def grow(self, scene: Scene) -> None:
        """Show a watch's new lines. The story stays, since it belongs to the wizard's page."""
        following, began = self.at_end, self._end is None
        self._scene = scene
        self.rows.show(scene.timeline)
        if began:
            self.go_to_end()
        else:
            self._move_on(following)
        self.overview.update()

    def go_to_end(self) -> None:
        self._fitted = self.lanes.time_scale[:2]
        self._move_on(True)

    def _move_on(self, following: bool) -> None:
        span, end, view = self._scene and self._scene.timeline.span, self._end, self.lanes.time_scale
        if span and end:
            self.lanes.set_limits((min(span[0], end - MINUTE), max(span[1], end)))
            length = view.end - view.start
            if fitting := self._fitted == view[:2]:
                length = self._worth_seeing(span[0], end) / (1 - _AHEAD)
            if fitting or (following and end > view.end - length * _AHEAD):
                self.lanes.show_span((end - length * (1 - _AHEAD), end + length * _AHEAD))
                self._fitted = self.lanes.time_scale[:2] if fitting else None

    def _worth_seeing(self, start: int, end: int) -> int:
        """How far back a watch looks: up to an hour, or to the start of the story if that was within a day."""
        story = [end - point.time for point in self.lanes.picture.story if end - point.time < DAY]
        return max(min(end - start, max(HOUR, max(story, default=0) * 11 // 10)), MINUTE)

    def show_scene(self, scene: Scene | None, *, reframe: bool) -> None:
        if scene and not reframe and scene.timeline is not self.rows.timeline:
            self.grow(scene)
        self._scene, picture = scene, self.lanes.picture
        timeline = scene.timeline if scene else None
        self._reach = self._reach if scene else None
        if timeline is not self.rows.timeline:
            picture.selected = self.lanes.painting = None
            self.lanes.set_limits(timeline.span if timeline else None)
            self.rows.show(timeline)
        finding = scene.state.wizard.finding if scene else None
        story = [
            Point(step.time, step.citation.source, step.citation.row, step.says, number)
            for number, step in enumerate(finding.story if finding else (), 1)
            if step.time and step.citation
        ]
        if reframe:
            self.show_trouble()
        if story != picture.story:
            picture.story = story
            self.lanes.redraw()
        self.overview.update()

    def show_trouble(self) -> None:
        if self._scene:
            wizard = self._scene.state.wizard
            findings = filter(None, [wizard.finding, *wizard.diagnosis.findings])
            self.lanes.show_span(self._scene.timeline.trouble(findings))

    def show_all(self) -> None:
        self.lanes.show_span(self._scene.timeline.span if self._scene else None)

    def select(self, source: int, row: int) -> None:
        """Ring a line, and bring it into view."""
        log = line_holder(self._scene.state.pool, source, row) if self._scene else None
        times = log.times if log else None
        point = self.lanes.picture.selected = None if times is None else Point(int(times[row]), source, row)
        start, end, _ = self.lanes.time_scale
        if point and not start <= point.time <= end:
            self.lanes.show_span((point.time - (end - start) / 2, point.time + (end - start) / 2))
        self.rows.reveal(source)
        self.lanes.redraw()

    def follow(self, steps: list[JobStep]) -> None:
        points = [Point(step.time, step.source, step.row) for step in steps]
        if points and not set(points) & set(self.lanes.picture.job):
            self.lanes.show_span(padded((points[0].time, points[-1].time), 0.1))
            for source in dict.fromkeys(point.source for point in reversed(points)):
                self.rows.reveal(source)
        if points != self.lanes.picture.job:
            self.lanes.picture.job = points
            self.lanes.redraw()

    def _filter(self, categories: set[str]) -> None:
        self.lanes.picture.categories = categories
        self.lanes.redraw()
        self.overview.update()

    def _sync_bar(self) -> None:
        self._bar.blockSignals(True)
        self._bar.setRange(0, max(self.rows.total - self.rows.room, 0))
        self._bar.setPageStep(self.rows.room)
        self._bar.setSingleStep(20)
        self._bar.setValue(self.rows.offset)
        self._bar.blockSignals(False)
        self._bar.setEnabled(self._bar.maximum() > 0)

    def _name_day(self) -> None:
        pool = self._scene.state.pool if self._scene else None
        start = self.lanes.time_scale.start
        corner = day(max(start, pool.span[0]), year=pool.year_known) if pool and pool.span else ""
        if corner != self.labels.corner:
            self.labels.corner = corner
            self.labels.update()
