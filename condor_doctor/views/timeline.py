"""All lanes, grouped by host with the troubled ones first, and the time to show of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from condor_doctor.diagnosis.findings import Diagnosis, Finding
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.views.lanes import Lane, Span, lanes_of
from condor_doctor.views.markers import Markers
from condor_doctor.views.marks import CATEGORIES
from condor_doctor.views.words import describe_host

_SHORTEST_VIEW = 20_000
_OUTLINE_BINS = 180
_ANOTHER_DAY = 12 * 3_600_000  # a longer gap in a story parts it into episodes


@dataclass(frozen=True)
class Group:
    host: Host
    lanes: list[Lane]
    troubled: bool
    about: str  # reading it from the logs is no work for a painter


class Outline(NamedTuple):
    """All the time there is, in equal bins."""

    volume: Ints
    errors: dict[str, list[int]]  # for each category, a time in each bin that has any


class Timeline:
    """The lives of processes cost the most to work out, so between two diagnoses a watch takes `bands_of` another."""

    def __init__(self, pool: Pool, diagnosis: Diagnosis | None, bands_of: Self | None = None) -> None:
        self.pool, findings = pool, diagnosis.findings if diagnosis else ()
        known = {(lane.host.name, lane.kind.id): lane.bands for lane in bands_of.lanes} if bands_of else None
        named = [name for finding in findings for name in (*finding.hosts, *(s.host for s in finding.story))]
        groups = [Group(h, lanes_of(h, pool, known), h.name in named, describe_host(h)) for h in pool.hosts]
        self.groups = sorted(
            (group for group in groups if group.lanes),
            key=lambda group: (named.index(group.host.name) if group.troubled else len(named), -_gravest(group)),
        )
        self.lanes: list[Lane] = [lane for group in self.groups for lane in group.lanes]
        self.lane_of = {log.source.id: lane for lane in self.lanes for log in lane.logs}
        self.span = padded(pool.span, 0.04) if pool.span else None
        self.outline = _outline(self.lanes, self.span) if self.span else None

    def trouble(self, findings: Iterable[Finding]) -> Span | None:
        """The time to open on: the first story that has times, else the last errors, else the last activity."""
        stories = ([step.time for step in finding.story if step.time] for finding in findings)
        times = next(filter(None, stories), None)
        if times is None:
            series = [series for lane in self.lanes for series in lane.series]
            errors = [int(time) for s in series if s.severity >= 2 for time in s.times[-50:]]
            times = errors or [time for lane in self.lanes for time in lane.span or ()]
        if not times or self.span is None:
            return None
        episodes: list[list[int]] = []
        for before, time in pairwise([0, *sorted(times)]):
            if time - before > _ANOTHER_DAY:
                episodes.append([])
            episodes[-1].append(time)
        main = max(reversed(episodes), key=len)
        start, end = padded((main[0], main[-1]), 0.25)
        if self.span[1] - self.span[0] <= max(2 * (end - start), 150_000):
            return self.span
        return max(start, self.span[0]), min(end, self.span[1])


def padded(span: Span, share: float) -> Span:
    length = span[1] - span[0]
    margin = max(int(length * share), (_SHORTEST_VIEW - length) // 2)
    return span[0] - margin, span[1] + margin


def _gravest(group: Group) -> int:
    return max((series.severity for lane in group.lanes for series in lane.series), default=0)


def _outline(lanes: list[Lane], span: Span) -> Outline:
    edges = np.linspace(*span, _OUTLINE_BINS + 1).astype(np.int64)
    volume = sum((lane.volume(edges) for lane in lanes), np.zeros(_OUTLINE_BINS, np.int64))
    present = {CATEGORIES[series.category] for lane in lanes for series in lane.series if series.severity >= 2}
    return Outline(
        volume, {name: Markers(lanes, edges, [name], 2).times.tolist() for name in CATEGORIES if name in present}
    )
