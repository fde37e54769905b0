"""Lays out the picture of the pool, for the window and the report to draw.

The central manager is a bar at the top, the submit machine one at the bottom, and the execute machines stand between
them, so that the usual pool has only upright arrows and none that cross.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from condor_doctor.common.wording import counted
from condor_doctor.records.links import Link, LinkState
from condor_doctor.views.machines import MachineView, PoolView, Tone, describe_calls, worst
from condor_doctor.views.words import name_order

Point = tuple[float, float]

LINK_TONES: dict[LinkState, Tone] = {"working": "good", "failing": "bad", "unknown": "muted"}
MARKS: dict[Tone, str] = {"bad": "!", "warn": "!", "good": "", "muted": "?"}  # beside the colour
KEY = "An arrow is a call. Solid: it works. Crossed out: it fails. Dashed: not known."

_MANAGERS, _WORKERS, _SUBMITTERS = range(3)
_MOST_BARS = 2
_MOST_CAPTIONS = 3
# In units of which a line of text is 16 high.
_MARGIN, _GAP, _BETWEEN_ROWS = 10, 12, 52
_BAR_HEIGHT, _BOX_HEIGHT = 42, 58
_NARROWEST, _WIDEST, _LANE = 112, 190, 44
_APART = 8  # from the middle between two opposite arrows to each


@dataclass(eq=False)
class Box:
    """One machine, or several that are alike."""

    machines: list[MachineView]
    row: int
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @property
    def title(self) -> str:
        return counted(len(self.machines), "machine") if self.machines[1:] else self.machines[0].short_title

    def holds(self, name: str) -> bool:
        return any(view.name == name for view in self.machines)

    @property
    def tone(self) -> Tone:
        return worst([view.tone for view in self.machines])

    @property
    def lines(self) -> list[str]:
        """Under the title."""
        records = [view.machine for view in self.machines]
        roles = {view.roles for view in self.machines}
        states = Counter(one.state for one in records)
        state = ", ".join(f"{count:,} {word}" if len(states) > 1 else word for word, count in states.most_common())
        first = " · ".join(filter(None, [roles.pop() if len(roles) == 1 else "", state]))
        completed = sum(one.completed for one in records)
        failed = sum(one.failed for one in records)
        jobs = [f"{failed:,} failed" if failed else "", f"{completed:,} done" if completed else ""]
        if self.row != _WORKERS:
            return [" · ".join(filter(None, [first, *jobs]))]
        return [first, ", ".join(filter(None, jobs))]

    @property
    def hint(self) -> str:
        names = ", ".join(view.title for view in self.machines[:12]) + (", …" if self.machines[12:] else "")
        return ". ".join(filter(None, [names, *self.lines, self.machines[0].trouble]))


Pair = tuple[Box, Box]


class Arrow(NamedTuple):
    caller: Box
    callee: Box
    state: LinkState
    ends: tuple[str, str]  # the names of two machines that it stands for
    says: str
    points: list[Point]

    @property
    def head(self) -> list[Point]:
        """A triangle whose tip is the last point."""
        (x0, y0), (x, y) = self.points[-2:]
        size = (11 if self.state == "failing" else 8) / (hypot(x - x0, y - y0) or 1)
        dx, dy = (x - x0) * size, (y - y0) * size
        return [(x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2)]

    @property
    def shaft(self) -> list[Point]:
        """It ends where the head begins."""
        _, (x0, y0), (x1, y1) = self.head
        return [*self.points[:-1], ((x0 + x1) / 2, (y0 + y1) / 2)]

    @property
    def middle(self) -> Point:
        """Where a failing one is crossed out."""
        half = len(self.shaft) // 2
        (x0, y0), (x1, y1) = self.shaft[half - 1 : half + 1]
        return (x0 + x1) / 2, (y0 + y1) / 2

    def distance(self, x: float, y: float) -> float:
        def to_segment(start: Point, end: Point) -> float:
            dx, dy = end[0] - start[0], end[1] - start[1]
            share = min(max(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy or 1), 0), 1)
            return hypot(x - start[0] - share * dx, y - start[1] - share * dy)

        return min(map(to_segment, self.points, self.points[1:]))


class Picture(NamedTuple):
    width: float
    height: float
    boxes: list[Box]
    arrows: list[Arrow]  # the failing ones last, so that they are drawn on top

    @property
    def captions(self) -> list[str]:
        """The failing calls, in words."""
        failing = [arrow.says for arrow in self.arrows if arrow.state == "failing"]
        if len(failing) > _MOST_CAPTIONS:
            return [*failing[: _MOST_CAPTIONS - 1], f"and {len(failing) - _MOST_CAPTIONS + 1} more calls fail"]
        return failing

    def at(self, x: float, y: float) -> Box | Arrow | None:
        for box in self.boxes:
            if box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height:
                return box
        nearest = min(reversed(self.arrows), key=lambda arrow: arrow.distance(x, y), default=None)
        return nearest if nearest and nearest.distance(x, y) <= _APART + 2 else None


def pool_picture(view: PoolView, width: float) -> Picture:
    room = max(int((width - 2 * _MARGIN - 2 * _LANE) // (_NARROWEST + _GAP)), 2)
    rows = _rows(view, room)
    boxes = [box for row in rows for box in row]
    links = _links_between(boxes, view.links)
    pairs = _pairs(rows, links)
    passing = [pair for pair in pairs if len(rows) == 3 and pair[1].row - pair[0].row == 2]
    left = [
        (upper, lower) for upper, lower in passing if lower is rows[-1][0] and (rows[-1][1:] or upper is rows[0][0])
    ]
    right = [pair for pair in passing if pair not in left]
    height = _place(rows, width, (_LANE * len(left), _LANE * len(right)))
    arrows = [
        _arrow(caller, callee, links.get((caller, callee), []), points)
        for (upper, lower), path in _paths(rows, pairs, _lanes(rows, left, right)).items()
        for caller, callee, points in (
            (upper, lower, [(x - _APART, y) for x, y in path]),
            (lower, upper, [(x + _APART, y) for x, y in reversed(path)]),
        )
    ]
    sideways = list(_sideways(links))
    height = max([height, *(y + 2 * _MARGIN for arrow in sideways for _, y in arrow.points)])
    return Picture(width, height, boxes, sorted(arrows + sideways, key=lambda arrow: arrow.state == "failing"))


def _rows(view: PoolView, room: int) -> list[list[Box]]:
    """Where several machines submit, those that also run jobs stand in the middle."""
    submitters = sum("submit" in one.machine.roles for one in view.machines)
    places = {}
    for one in view.machines:
        roles = one.machine.roles
        submits = "submit" in roles and ("execute" not in roles or submitters == 1)
        places[one.name] = _MANAGERS if "central-manager" in roles else _SUBMITTERS if submits else _WORKERS
    rows = []
    for row in (_MANAGERS, _WORKERS, _SUBMITTERS):
        if machines := [one for one in view.machines if places[one.name] == row]:
            rows.append([Box(own, row) for own in _merged(machines, places, room if row == _WORKERS else _MOST_BARS)])
    return rows


def _merged(machines: list[MachineView], places: dict[str, int], room: int) -> list[list[MachineView]]:
    """The troubled come first, and keep a box each while there is room."""
    if len(machines) <= room:
        return [[one] for one in sorted(machines, key=lambda one: name_order(one.name))]
    kinds: dict[object, list[MachineView]] = {}
    for one in machines:
        failing = frozenset(
            (link.caller.name == one.name, places[link.caller.name], places[link.callee.name], link.outcome)
            for link in one.links
            if link.state == "failing"
        )
        problems = tuple(problem.id for problem in one.problems)
        kinds.setdefault((one.roles, one.machine.state, problems, failing), []).append(one)
    alike = list(kinds.values())
    spare = room - len(kinds)
    if spare < 0:
        return [*alike[: room - 1], [one for own in alike[room - 1 :] for one in own]]
    merged = []
    for own in alike:
        if own[0].tone in ("bad", "warn") and len(own) - 1 <= spare:
            spare -= len(own) - 1
            merged += [[one] for one in own]
        else:
            merged.append(own)
    return merged


def _links_between(boxes: list[Box], links: list[Link]) -> dict[Pair, list[Link]]:
    box_of = {one.name: box for box in boxes for one in box.machines}
    found: dict[Pair, list[Link]] = {}
    for link in links:
        found.setdefault((box_of[link.caller.name], box_of[link.callee.name]), []).append(link)
    return found


def _pairs(rows: list[list[Box]], links: dict[Pair, list[Link]]) -> list[Pair]:
    """Boxes of different rows that call each other, or should. Among several submit machines, only the former."""
    pairs = []
    for number, row in enumerate(rows):
        for below in rows[number + 1 :]:
            for upper, lower in ((upper, lower) for upper in row for lower in below):
                bars = [own for own in (row, below) if own[0].row != _WORKERS]
                is_expected = all(box.machines[0].roles for box in (upper, lower)) and any(len(b) == 1 for b in bars)
                if is_expected or (upper, lower) in links or (lower, upper) in links:
                    pairs.append((upper, lower))
    return pairs


def _place(rows: list[list[Box]], width: float, lanes: tuple[float, float]) -> float:
    """`lanes` are kept free left and right of the middle row. Gives the height of it all."""
    columns = max(map(len, rows), default=1)
    inner = min(max(sum(lanes) + columns * (_WIDEST + _GAP) - _GAP, 2 * _WIDEST), width - 2 * _MARGIN)
    y = float(_MARGIN)
    for row in rows:
        is_bar = row[0].row != _WORKERS
        left, right = (0, 0) if is_bar else lanes
        pitch = (inner - left - right + _GAP) / len(row)
        for number, box in enumerate(row):
            box.width = pitch - _GAP if is_bar else min(pitch - _GAP, _WIDEST)
            box.x = (width - inner) / 2 + left + number * pitch + (pitch - _GAP - box.width) / 2
            box.y = y
            box.height = _BAR_HEIGHT if is_bar else _BOX_HEIGHT
        y += row[0].height + _BETWEEN_ROWS
    return max(y - _BETWEEN_ROWS, 0) + _MARGIN


def _lanes(rows: list[list[Box]], left: list[Pair], right: list[Pair]) -> dict[Pair, float]:
    """Where the calls between the top and bottom rows pass the middle one."""
    lanes = {pair: rows[0][0].x + _LANE * (number + 0.5) for number, pair in enumerate(left)}
    return lanes | {pair: rows[0][-1].x + rows[0][-1].width - _LANE * (n + 0.5) for n, pair in enumerate(right)}


def _paths(rows: list[list[Box]], pairs: list[Pair], lanes: dict[Pair, float]) -> dict[Pair, list[Point]]:
    """From the upper box of each pair to the lower."""
    alone = {row[0] for row in rows if len(row) == 1 and row[0].row != _WORKERS}

    def anchor(pair: Pair, side: int) -> float:
        box, other = pair[side], pair[1 - side]
        if pair in lanes:
            return min(max(lanes[pair], box.x + _LANE / 2), box.x + box.width - _LANE / 2)
        if box in alone and other not in alone:
            return anchor(pair, 1 - side)
        own = sorted((one for one in pairs if one[side] is box and one not in lanes), key=lambda one: one[1 - side].x)
        free = _LANE * any(box in one for one in lanes)
        return box.x + free + (box.width - 2 * free) * (own.index(pair) + 0.5) / len(own)

    paths = {}
    for pair in pairs:
        (upper, lower), middle = pair, rows[1][0]
        between = [(lanes[pair], middle.y), (lanes[pair], middle.y + middle.height)] if pair in lanes else []
        paths[pair] = [(anchor(pair, 0), upper.y + upper.height + 2), *between, (anchor(pair, 1), lower.y - 2)]
    return paths


def _sideways(links: dict[Pair, list[Link]]) -> Iterator[Arrow]:
    """Within a row only failing calls are drawn, under it."""
    failing = [(pair, own) for pair, own in links.items() if any(link.state == "failing" for link in own)]
    level = [(pair, own) for pair, own in failing if pair[0].row == pair[1].row]
    for number, ((caller, callee), own) in enumerate(level):
        y, shift = caller.y + caller.height + 2, 6 * (number % 4)
        start, end = caller.x + 10 + shift, callee.x + callee.width - 10 - shift
        yield _arrow(caller, callee, own, [(start, y), (start, y + 20 + shift), (end, y + 20 + shift), (end, y)])


def _arrow(caller: Box, callee: Box, links: list[Link], points: list[Point]) -> Arrow:
    """One failing call is enough to fail it."""
    states: tuple[LinkState, ...] = ("failing", "working", "unknown")
    state = next((state for state in states if any(link.state == state for link in links)), states[-1])
    own = [link for link in links if link.state == state]
    ends = (own[0].caller.name, own[0].callee.name) if own else (caller.machines[0].name, callee.machines[0].name)
    callers = _called(caller, {link.caller.name for link in own})
    callees = _called(callee, {link.callee.name for link in own})
    outcomes = {link.outcome for link in own}
    says = describe_calls(callers, callees, state, outcomes.pop() if len(outcomes) == 1 else "broke")
    return Arrow(caller, callee, state, ends, says, points)


def _called(box: Box, names: set[str]) -> str:
    if len(box.machines) == 1 or not names:
        return box.title
    if len(names) > 1:
        return counted(len(names), "machine")
    return next(one.short_title for one in box.machines if one.name in names)
