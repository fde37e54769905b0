"""Which lanes are shown, and where each stands, top to bottom. The labels and the plot share it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from condor_doctor.views.lanes import Interest, Lane, Span
from condor_doctor.views.timeline import Group, Timeline

LaneKey = tuple[str, str]
Unfolded = Literal["none", "lively", "all"]

AXIS_HEIGHT = 20
TRACK_HEIGHT = 17  # of a problem's band
STORY_HEIGHT = 20
HOST_HEIGHT = 20
_LOWEST_LANE, _USUAL_LANE, _HIGHEST_LANE = 18, 30, 36
_ALL_TIME = 0, 1 << 62


class Row(NamedTuple):
    top: int
    height: int
    group: Group
    lane: Lane | None  # None for the host's own row
    folded: tuple[Lane, ...] = ()  # the lanes that a host's row stands for
    pinned: bool = False

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    @property
    def is_open(self) -> bool:
        return len(self.folded) < len(self.group.lanes)


class Rows(QObject):
    """The lanes of the story are always shown. Others follow as far as there is room, the gravest first.

    The problems, the story's numbers and pinned lanes stay on top. The rest scrolls a whole row at a time.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.timeline: Timeline | None = None
        self.pinned: set[LaneKey] = set()
        self.tracks = 0  # of problems
        self.has_story = False
        self.offset = self.total = self.room = 0  # of the part that scrolls
        self._height = 0
        self._needed: list[LaneKey] = []
        self._span: Span = _ALL_TIME
        self._unfolded: dict[str, Unfolded] = {}  # by host, where the user has chosen
        self._fixed: list[Row] = []
        self._scrolling: list[Row] = []
        self._visible: list[Row] = []

    @property
    def problems_height(self) -> int:
        return self.tracks * TRACK_HEIGHT + 4 if self.tracks else 0

    @property
    def head(self) -> int:
        """The height of all that stands above the lanes."""
        return self.problems_height + (STORY_HEIGHT if self.has_story else 0)

    @property
    def wanted_height(self) -> int:
        groups = self.timeline.groups[:12] if self.timeline else []
        lanes = [lane for group in groups for lane in group.lanes]
        lively = sum(lane.key in self._needed or lane.interest(self._span) > Interest.ROUTINE for lane in lanes)
        least = min(len(lanes), max(3, 2 * len(groups)))
        return self.head + len(groups) * HOST_HEIGHT + max(lively, least) * _USUAL_LANE

    def show(self, timeline: Timeline | None) -> None:
        self.timeline = timeline
        if timeline is None:
            self.pinned = set()
            self._unfolded = {}
            self._needed = []
            self._span = _ALL_TIME
            self.tracks = 0
            self.has_story = False
        self._arrange()

    def set_head(self, tracks: int, has_story: bool) -> None:
        if (tracks, has_story) != (self.tracks, self.has_story):
            self.tracks = tracks
            self.has_story = has_story
            self._arrange()

    def attend_to(self, sources: Iterable[int]) -> None:
        """Their lanes are shown, whatever was folded."""
        lane_of = self.timeline.lane_of if self.timeline else {}
        needed = list(dict.fromkeys(lane_of[source].key for source in sources if source in lane_of))
        if needed != self._needed:
            self._needed = needed
            self.offset = 0
            for host, _ in needed:
                if self._unfolded.get(host) == "none":
                    del self._unfolded[host]
            self._arrange()

    def judge_by(self, span: Span | None) -> None:
        """The time in which a lane must have something to show."""
        if (span or _ALL_TIME) != self._span:
            self._span = span or _ALL_TIME
            self._arrange()

    def toggle(self, row: Row) -> None:
        self._unfolded[row.group.host.name] = "none" if row.is_open else "lively"
        self._arrange()

    def toggle_routine(self, row: Row) -> None:
        if row.folded:
            self._unfolded[row.group.host.name] = "all"
        else:
            self._unfolded.pop(row.group.host.name, None)
        self._arrange()

    def shows_all_by_choice(self, row: Row) -> bool:
        return self._unfolded.get(row.group.host.name) == "all"

    def toggle_pin(self, lane: Lane) -> None:
        self.pinned ^= {lane.key}
        self._arrange()

    def open_hosts(self, names: Iterable[str]) -> None:
        for name in reversed(list(names)):
            if self._unfolded.get(name) != "all":
                self._unfolded[name] = "lively"
            self._arrange()
            self.scroll_to(next((row.top for row in self._scrolling if row.group.host.name == name), self.offset))

    def resize(self, height: int) -> None:
        self._height = height
        self._arrange()

    def _chosen_lanes(self, groups: list[Group], room: int) -> set[Lane]:
        """What the user unfolds is left out of the sum, so that no other lane goes because of it."""
        lanes = [lane for group in groups for lane in group.lanes]
        chosen = {lane for lane in lanes if lane.key in self._needed}
        taken = len(chosen | {lane for lane in lanes if lane.key in self.pinned})
        if (spare := (room - len(groups) * HOST_HEIGHT) // _LOWEST_LANE - taken) > 0:
            interest = {lane: lane.interest(self._span) for lane in lanes if lane not in chosen}
            lively = sorted((lane for lane in interest if interest[lane]), key=lambda lane: -interest[lane])
            if not lively and not chosen:
                lively = sorted(lanes, key=lambda lane: (lane.span is None, not lane.series))
            chosen.update(lively[:spare])
        for group in groups:
            match self._unfolded.get(group.host.name):
                case "none":
                    chosen.difference_update(group.lanes)
                case "lively":
                    chosen.update([lane for lane in group.lanes if lane.interest(_ALL_TIME)] or group.lanes)
                case "all":
                    chosen.update(group.lanes)
        return chosen

    def _arrange(self) -> None:
        groups = self.timeline.groups if self.timeline else []
        room = self._height - self.head
        pinned = [(group, lane) for group in groups for lane in group.lanes if lane.key in self.pinned]
        chosen = {lane for lane in self._chosen_lanes(groups, room) if lane.key not in self.pinned}
        height = (room - len(groups) * HOST_HEIGHT) // (len(chosen) + len(pinned) or 1)
        if height < _LOWEST_LANE:
            first = {host for host, _ in self._needed}
            groups = sorted(groups, key=lambda group: group.host.name not in first)
        height = min(max(height, _LOWEST_LANE), _HIGHEST_LANE)
        rows = [Row(n * height, height, group, lane, pinned=True) for n, (group, lane) in enumerate(pinned)]
        stay = len(rows) * height <= room * 2 // 3
        self._fixed, self._scrolling = (rows, []) if stay else ([], rows)
        self.room = room - len(self._fixed) * height
        self.total = len(self._scrolling) * height
        for group in groups:
            folded = tuple(lane for lane in group.lanes if lane not in chosen and lane.key not in self.pinned)
            self._add(Row(self.total, HOST_HEIGHT, group, None, folded))
            for lane in filter(chosen.__contains__, group.lanes):
                self._add(Row(self.total, height, group, lane))
        self.scroll_to(self.offset)

    def _add(self, row: Row) -> None:
        self._scrolling.append(row)
        self.total += row.height

    @property
    def most_offset(self) -> int:
        """It allows for the row of a host, which stays in view above its lanes."""
        return self.total - self.room + HOST_HEIGHT if self.total > self.room > 0 else 0

    def scroll_to(self, offset: int) -> None:
        self.offset = max(min(offset, self.most_offset), 0)
        rows = [row for row in self._scrolling if self.offset <= row.top < self.offset + self.room + _HIGHEST_LANE]
        if rows and rows[0].lane and not rows[0].pinned:
            rows.insert(0, next(row for row in self._scrolling if row.group is rows[0].group and not row.lane))
        self._visible = []
        top = self.head
        for row in (*self._fixed, *rows):
            if top < self._height:
                self._visible.append(row._replace(top=top))
            top += row.height
        self.changed.emit()

    def _showing(self, source: int, rows: list[Row]) -> Row | None:
        lane = self.timeline.lane_of.get(source) if self.timeline else None
        return next((row for row in rows if row.lane is lane or lane in row.folded), None) if lane else None

    def reveal(self, source: int) -> None:
        """Scroll to its lane, or to its host if the lane is folded."""
        shown = self.of_source(source)
        if (shown is None or shown.top + shown.height > self._height) and (
            row := self._showing(source, self._scrolling)
        ):
            self.scroll_to(max(min(self.offset, row.top), row.top + row.height + HOST_HEIGHT - self.room))

    def visible(self) -> list[Row]:
        return self._visible

    def of_source(self, source: int) -> Row | None:
        """Its row on the screen."""
        return self._showing(source, self._visible)

    def at(self, y: float) -> Row | None:
        return next((row for row in self._visible if row.top <= y < row.top + row.height), None)
