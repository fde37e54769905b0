"""Where each host and lane stands, top to bottom, shared by the labels and the plot."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from condor_doctor.app.model import Host
from condor_doctor.views.lanes import Lane
from condor_doctor.views.timeline import Group, Timeline

AXIS_HEIGHT = 24
_HOST_HEIGHT = 24
_LANE_HEIGHTS = 20, 46


class Row(NamedTuple):
    top: int
    height: int
    group: Group
    lane: Lane | None  # None for the host's own row

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


class Rows(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.timeline: Timeline | None = None
        self.collapsed: set[str] = set()
        self.offset = self.total = self.room = 0
        self._row_of: dict[Lane | Host, Row] = {}

    def show(self, timeline: Timeline | None) -> None:
        """In a large pool, hosts that no finding involves start collapsed."""
        known = {group.host.name for group in self.timeline.groups} if self.timeline and timeline else set()
        self.timeline = timeline
        self.collapsed &= known
        if timeline and len(timeline.lanes) > 12:
            open_hosts = [group for group in timeline.groups if group.troubled][:4] or timeline.groups[:3]
            self.collapsed |= {group.host.name for group in timeline.groups if group not in open_hosts} - known
        self.arrange(self.room)

    def toggle(self, group: Group) -> None:
        self.collapsed ^= {group.host.name}
        self.arrange(self.room)

    def arrange(self, room: int) -> None:
        groups = self.timeline.groups if self.timeline else []
        count = sum(len(group.lanes) for group in groups if group.host.name not in self.collapsed)
        height = min(max((room - len(groups) * _HOST_HEIGHT) // (count or 1), _LANE_HEIGHTS[0]), _LANE_HEIGHTS[1])
        self._row_of, self.room, self.total = {}, room, 0
        for group in groups:
            self._add(_HOST_HEIGHT, group, None)
            for lane in group.lanes if group.host.name not in self.collapsed else ():
                self._add(height, group, lane)
        self.scroll_to(self.offset)

    def _add(self, height: int, group: Group, lane: Lane | None) -> None:
        self._row_of[lane or group.host] = Row(self.total, height, group, lane)
        self.total += height

    def _showing(self, source: int) -> Row | None:
        """That of the host, where it is folded."""
        lane = self.timeline.lane_of.get(source) if self.timeline else None
        return (self._row_of.get(lane) or self._row_of.get(lane.host)) if lane else None

    def scroll_to(self, offset: int) -> None:
        self.offset = max(min(offset, self.total - self.room), 0)
        self.changed.emit()

    def reveal(self, source: int) -> None:
        if (row := self._showing(source)) and row.lane is None:
            self.toggle(row.group)
        if row := self._showing(source):
            self.scroll_to(max(min(self.offset, row.top - _HOST_HEIGHT), row.top + row.height - self.room))

    def _on_screen(self, row: Row) -> Row:
        return row._replace(top=row.top - self.offset)

    def visible(self) -> list[Row]:
        return [
            self._on_screen(row) for row in self._row_of.values() if -row.height < row.top - self.offset < self.room
        ]

    def of_source(self, source: int) -> Row | None:
        return self._on_screen(row) if (row := self._showing(source)) else None

    def at(self, y: float) -> Row | None:
        return next((row for row in self.visible() if row.top <= y < row.top + row.height), None)
