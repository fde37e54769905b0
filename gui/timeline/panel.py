"""The timeline with its legend, labels and overview. It decides which time is shown."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollBar, QWidget

from condor_doctor.app.model import Finding
from condor_doctor.views.findings import open_finding, period_words, problems
from condor_doctor.views.folds import Folds, folds_for
from condor_doctor.views.jobs import JobStep
from condor_doctor.views.lanes import Span
from condor_doctor.views.lines import line_holder
from condor_doctor.views.marks import severity_at
from condor_doctor.views.scene import Scene
from condor_doctor.views.ticks import DAY, HOUR, MINUTE
from condor_doctor.views.words import day

from ..actions import Actions
from ..selection import Selection
from ..theme import theme
from ..widgets import IconButton, OneLine, button, column, row
from .head import on_tracks
from .labels import WIDTH, Labels
from .lanes import LanePlot
from .legend import Legend
from .overview import Overview
from .picture import NO_LINE, Point
from .rows import AXIS_HEIGHT, Rows

_AHEAD = 0.05  # the share of the view that stays free after the newest line
_MARGIN = 0.12
_HEIGHT_PER_TRACK = 170  # of the window, for each row of problems
_SHOWN_WHOLE = 150_000  # milliseconds; logs that are no longer than this, once they are folded


class PeriodBar(QWidget):
    """Takes the legend's place while a period is selected."""

    def __init__(self, selection: Selection, lanes: LanePlot) -> None:
        super().__init__()
        self._words = OneLine(look="strong")
        self._diagnose = button(
            "Diagnose only this period", lambda: selection.diagnose_period(selection.period), "link"
        )
        zoom = button("Zoom to it", lanes.zoom_to_selection, "link")
        clear = IconButton("close", "Clear the period (Esc)", lambda: selection.choose_period(None))
        row(self._words, self._diagnose, zoom, clear, None, gap=14, on=self)
        self.hide()

    def show_period(self, period: Span | None, diagnosed: Span | None) -> None:
        self._words.setText(period_words(*period) if period else "")
        self._diagnose.setVisible(period != diagnosed)
        self.setVisible(period is not None)


class TimelinePanel(QFrame):
    height_wanted = Signal()

    def __init__(self, selection: Selection, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("look", "panel")
        self.setMinimumHeight(150)
        self._selection = selection
        self._scene: Scene | None = None
        self._finding: Finding | None = None  # whose story is shown
        self._machines: tuple[str, ...] = ()
        self._reach: int | None = None
        self._fitted: tuple[float, float] | None = None  # a watch's view, as long as the user has not chosen another
        self._strips = column(gap=0)
        self.rows = Rows(self)
        self.lanes = LanePlot(self.rows)
        self.labels = Labels(self.rows)
        self.legend = Legend()
        self.overview = Overview(self.lanes)
        self._period = PeriodBar(selection, self.lanes)
        self._bar = QScrollBar(Qt.Orientation.Vertical)
        self._bar.setFixedWidth(12)
        self.folding = IconButton("fold", "Fold long empty stretches of time", self._refold)
        self.folding.setProperty("look", "toggle")
        self.folding.setCheckable(True)
        self.folding.setChecked(True)
        tools = QWidget()
        tools.setFixedWidth(WIDTH)
        row(
            IconButton("minus", "Zoom out (S)", lambda: self.lanes.zoom(1 / 0.6)),
            IconButton("plus", "Zoom in (W)", lambda: self.lanes.zoom(0.6)),
            IconButton("target", "Show the whole story (Ctrl+T)", self.show_trouble),
            IconButton("fit", "Show all time (Ctrl+0)", self.show_all),
            self.folding,
            None,
            gap=2,
            margins=(6, 0, 0, 0),
            on=tools,
        )
        heading = row(tools, self.legend, self._period, gap=0, margins=(0, 3, 8, 0))
        name = OneLine("All time", "small")
        name.setFixedWidth(WIDTH - 10)
        foot = row(name, self.overview, gap=0, margins=(10, 3, 12, 4))
        lanes = row(self.labels, self.lanes, column(AXIS_HEIGHT, self._bar, gap=0), gap=0)
        column(heading, lanes, self._strips, foot, gap=0, on=self).setStretch(1, 1)
        self._connect()

    def _connect(self) -> None:
        self.rows.changed.connect(self._sync_bar)
        self._bar.valueChanged.connect(self.rows.scroll_to)
        self.legend.changed.connect(self._filter)
        self.lanes.view_changed.connect(self._name_day)
        self.lanes.all_wanted.connect(self.show_all)
        self.lanes.line_chosen.connect(self._selection.show_line)
        self.lanes.problem_chosen.connect(self._open_problem)
        self.lanes.period_chosen.connect(self._selection.choose_period)
        self._selection.changed.connect(self._follow_selection)
        theme().changed.connect(self.update)

    def fill_menus(self, actions: Actions) -> None:
        actions.add("view/go", "Show the whole s&tory", self.show_trouble, "Ctrl+T", needs_logs=True)
        actions.add("view/go", "Show &all time", self.show_all, "Ctrl+0", needs_logs=True)
        actions.add("view/go", "Diagnose only the peri&od in view", self._diagnose_period, "Ctrl+D", needs_logs=True)

    @property
    def wanted_height(self) -> int:
        return self.rows.wanted_height + AXIS_HEIGHT + 62 + self._strips.sizeHint().height()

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
        Times are wall-clock milliseconds. To remove the strip, hide both widgets.
        """
        heading.setFixedWidth(WIDTH)
        self._strips.addLayout(row(heading, strip, gap=0, margins=(0, 0, 12, 0)))
        self.lanes.view_changed.connect(strip.update)
        strip.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and event.size().height() != event.oldSize().height():
            self.height_wanted.emit()
        return False

    # What is drawn

    def show_scene(self, scene: Scene | None, *, reframe: bool) -> None:
        if scene and not reframe and scene.timeline is not self.rows.timeline:
            self.grow(scene)
        self._scene, picture = scene, self.lanes.picture
        timeline = scene.timeline if scene else None
        if scene is None:
            self._reach = self._fitted = None
            picture.job = []
            self.lanes.set_folds(Folds())
        if timeline is not self.rows.timeline:
            picture.selected = self.lanes.painting = None
            self.lanes.set_limits(timeline.span if timeline else None)
            self.rows.show(timeline)
        self._finding = finding = open_finding(scene.state.wizard) if scene else None
        picture.story = [
            Point(step.time, step.citation.source, step.citation.row, step.says, number)
            if step.citation
            else Point(step.time, NO_LINE, 0, step.says, number)
            for number, step in enumerate(finding.story if finding else (), 1)
            if step.time
        ]
        silences = timeline.silences_in(finding) if timeline and finding else ()
        picture.silences = [(lane.key, span) for lane, span in silences]
        self._describe()
        self._attend()
        if reframe:
            self.show_trouble()

    def grow(self, scene: Scene) -> None:
        """Show a watch's new lines. The story stays, since it belongs to the wizard's page."""
        following = self.at_end
        began = self._end is None
        self._scene = scene
        lanes = len(self.rows.timeline.lanes) if self.rows.timeline else 0
        tracks = self.rows.tracks
        if scene.timeline is not self.rows.timeline:
            self.rows.show(scene.timeline)
        self._describe()
        if (lanes, tracks) != (len(scene.timeline.lanes), self.rows.tracks):
            self.height_wanted.emit()
        if began:
            self.go_to_end()
        else:
            self._move_on(following)

    def _describe(self) -> None:
        """The problems, changes and bookmarks."""
        scene = self._scene
        picture = self.lanes.picture
        diagnosis = scene.state.wizard.diagnosis if scene else None
        shown = diagnosis.named(self._finding.id) if diagnosis and self._finding else None
        listed = problems(diagnosis.findings, shown).all if diagnosis else []
        picture.problems = on_tracks(listed, max(self.window().height() // _HEIGHT_PER_TRACK, 2))
        picture.open_problem = shown.id if shown else None
        picture.changes = scene.changes if scene else {}
        marked = (self._point(*place) for place in sorted(scene.state.bookmarks)) if scene else ()
        picture.bookmarks = [point._replace(caption="Bookmark") for point in marked if point]
        focus = scene.state.wizard.interview.focus if scene else None
        picture.diagnosed = (
            (focus.since or 0, focus.until or 1 << 46) if focus and (focus.since or focus.until) else None
        )
        tracks = 1 + max((problem.track for problem in picture.problems), default=-1)
        self.rows.set_head(tracks, bool(picture.story))
        self._period.show_period(self._selection.period, picture.diagnosed)
        self.lanes.redraw()
        self.overview.update()

    def _attend(self) -> None:
        cited = [step.citation.source for step in self._finding.story if step.citation] if self._finding else []
        self.rows.attend_to([*cited, *(point.source for point in self.lanes.picture.job)])

    def _point(self, source: int, row: int) -> Point | None:
        log = line_holder(self._scene.state.pool, source, row) if self._scene else None
        if log is None or log.times is None:
            return None
        return Point(int(log.times[row]), source, row, severity=severity_at(log, row))

    def select(self, source: int, row: int) -> None:
        """Ring a line, and bring it into view."""
        point = self.lanes.picture.selected = self._point(source, row)
        view = self.lanes.time_scale
        if point and not view.start <= point.time <= view.end:
            self.lanes.centre_on(point.time)
        self.rows.reveal(source)
        self.lanes.redraw()

    def follow(self, steps: list[JobStep]) -> None:
        before = self.lanes.picture.job
        points = [point for step in steps if (point := self._point(step.source, step.row))]
        if points != before:
            self.lanes.picture.job = points
            self._attend()
            if points and set(points).isdisjoint(before):
                self.show_trouble()
            self.lanes.redraw()

    def _follow_selection(self) -> None:
        period = self.lanes.picture.period = self._selection.period
        self.legend.setVisible(period is None)
        self._period.show_period(period, self.lanes.picture.diagnosed)
        if self._selection.machines != self._machines:
            self._machines = self._selection.machines
            self.rows.open_hosts(self._machines)
        self.lanes.redraw()

    def _open_problem(self, finding: str) -> None:
        if self._finding and self._finding.id == finding:
            self.show_trouble()
        self._selection.choose_finding(finding)

    def _diagnose_period(self) -> None:
        view = self.lanes.time_scale
        self._selection.diagnose_period(self._selection.period or (int(view.start), int(view.end)))

    def _filter(self, categories: set[str]) -> None:
        self.lanes.picture.categories = categories
        self.lanes.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._describe()

    # Which time is shown

    def show_trouble(self) -> None:
        """The open story and the job that is followed, from end to end."""
        if self._scene is None or (whole := self._scene.state.pool.span) is None:
            return
        timeline = self._scene.timeline
        picture = self.lanes.picture
        times = [point.time for point in picture.job]
        if self._finding:
            times += timeline.story_span(self._finding) or ()
        if not times:
            asked = picture.diagnosed and (max(picture.diagnosed[0], whole[0]), min(picture.diagnosed[1], whole[1]))
            times += asked or timeline.worth_seeing(self._scene.state.wizard.diagnosis.findings) or whole
        span = min(times), max(times)
        folds = self._folds_for(whole)
        if whole[1] - whole[0] <= 1.5 * (span[1] - span[0]) or folds.place(whole[1]) - whole[0] <= _SHOWN_WHOLE:
            self._frame(whole, 0.04)
        else:
            self._frame(span, _MARGIN)

    def show_all(self) -> None:
        if self._scene and (whole := self._scene.state.pool.span):
            self._frame(whole, 0.04)

    def _frame(self, span: Span, margin: float) -> None:
        self._fold(span)
        self.lanes.show_span(span, margin)
        view = self.lanes.time_scale
        self.rows.judge_by((int(view.start), int(view.end)))

    def _fold(self, span: Span) -> None:
        self.lanes.set_folds(self._folds_for(span))

    def _folds_for(self, span: Span) -> Folds:
        if self._scene is None or not self.folding.isChecked():
            return Folds()
        picture = self.lanes.picture
        kept = [point.time for point in (*picture.story, *picture.job)]
        kept += [time for problem in picture.problems for time in problem.span]
        return folds_for(span, self._scene.timeline.quiet, kept)

    def _refold(self) -> None:
        view = self.lanes.time_scale
        self._fold((int(view.start), int(view.end)))

    def reach(self, time: int) -> None:
        """Let the axis go on to a moment after the last line, for a strip that has data there."""
        following = self.at_end
        self._reach = time
        self._move_on(following)

    def go_to_end(self) -> None:
        self._fitted = self.lanes.time_scale[:2]
        self._move_on(True)

    def _move_on(self, following: bool) -> None:
        span = self._scene and self._scene.state.pool.span
        end = self._end
        view = self.lanes.time_scale
        if not (span and end):
            return
        fitting = self._fitted == view[:2]
        length = view.high - view.low
        self.lanes.set_limits((min(span[0], end - MINUTE), end))
        if fitting:
            start = self._start_of_watch(span[0], end)
            self._fold((start, end - MINUTE) if self._finding else (end, end))
            self.rows.judge_by((start // MINUTE * MINUTE, 1 << 62))
            place = self.lanes.time_scale.folds.place
            length = (place(end) - place(start)) / (1 - 2 * _AHEAD)
        last = self.lanes.time_scale.folds.place(end)
        if fitting or (following and last > view.high - length * _AHEAD):
            self.lanes.show_places(last - length * (1 - _AHEAD), last + length * _AHEAD)
            self._fitted = self.lanes.time_scale[:2] if fitting else None

    def _start_of_watch(self, first: int, end: int) -> int:
        """That of the open story if it began within a day, or else up to an hour ago."""
        story = self._scene.timeline.story_span(self._finding) if self._scene and self._finding else None
        start = story[0] if story and end - story[0] < DAY else max(first, end - HOUR)
        return min(start, end - MINUTE)

    def _sync_bar(self) -> None:
        self._bar.blockSignals(True)
        self._bar.setRange(0, self.rows.most_offset)
        self._bar.setPageStep(self.rows.room)
        self._bar.setSingleStep(20)
        self._bar.setValue(self.rows.offset)
        self._bar.blockSignals(False)
        self._bar.setEnabled(self._bar.maximum() > 0)

    def _name_day(self) -> None:
        pool = self._scene.state.pool if self._scene else None
        start = self.lanes.time_scale.start
        self.labels.set_corner(day(max(start, pool.span[0]), year=pool.year_known) if pool and pool.span else "")
