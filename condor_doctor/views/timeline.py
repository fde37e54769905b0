"""All lanes, grouped by host with the troubled ones first, and the time to show of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from condor_doctor.diagnosis.findings import Diagnosis, Finding
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.clock import HOUR, MINUTE
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.views.findings import seen_between
from condor_doctor.views.folds import quiet_stretches
from condor_doctor.views.lanes import Lane, Span, lanes_of
from condor_doctor.views.markers import Markers
from condor_doctor.views.marks import CATEGORIES
from condor_doctor.views.words import describe_host

_SHORTEST_VIEW = 20_000
_OUTLINE_BINS = 180
_ANOTHER_DAY = 12 * HOUR
_TELLING_SILENCE = 5 * MINUTE
_ROLES = {"central-manager": "manager"}


@dataclass(frozen=True)
class Group:
    host: Host
    lanes: list[Lane]
    troubled: bool
    about: str  # reading it from the logs is no work for a painter
    role: str  # in a word or two


class Outline(NamedTuple):
    """All the time there is, in equal bins."""

    volume: Ints
    errors: Ints  # a time in each bin that has any


class Timeline:
    """The lives of processes cost the most to work out, so between two diagnoses a watch takes `bands_of` another."""

    def __init__(self, pool: Pool, diagnosis: Diagnosis | None, bands_of: Self | None = None) -> None:
        self.pool = pool
        findings = diagnosis.findings if diagnosis else ()
        known = {(lane.host.name, lane.kind.id): lane.bands for lane in bands_of.lanes} if bands_of else None
        named = [name for finding in findings for name in (*finding.hosts, *(s.host for s in finding.story))]
        groups = [
            Group(host, lanes_of(host, pool, known), host.name in named, describe_host(host), _role(host))
            for host in pool.hosts
        ]
        self.groups = sorted(
            (group for group in groups if group.lanes),
            key=lambda group: (named.index(group.host.name) if group.troubled else len(named), -_gravest(group)),
        )
        self.lanes: list[Lane] = [lane for group in self.groups for lane in group.lanes]
        self.lane_of = {log.source.id: lane for lane in self.lanes for log in lane.logs}
        self.span = padded(pool.span, 0.04) if pool.span else None
        self.outline = _outline(self.lanes, self.span) if self.span else None
        self.quiet = quiet_stretches(lane.busy for lane in self.lanes if lane.span)

    def story_span(self, finding: Finding) -> Span | None:
        """From the first to the last time that it was seen, with all steps and the silences between them."""
        times = [step.time for step in finding.story if step.time]
        times += seen_between(finding) or ()
        times += [start for _, (start, _) in self.silences_in(finding)]
        return (min(times), max(times)) if times else None

    def silences_in(self, finding: Finding) -> Iterator[tuple[Lane, Span]]:
        """Where a daemon wrote nothing while the story went on elsewhere, up to its own step."""
        times = [step.time for step in finding.story if step.time]
        for step in finding.story:
            lane = self.lane_of.get(step.citation.source) if step.citation else None
            if lane and step.time and step.kind == "evidence" and (before := lane.last_before(step.time - 1000)):
                is_long = step.time - before >= _TELLING_SILENCE
                if is_long and any(before < time < step.time - _TELLING_SILENCE for time in times):
                    yield lane, (before, step.time)

    def worth_seeing(self, findings: Iterable[Finding]) -> Span | None:
        """The first story that has times, else the last errors, else the last activity."""
        if span := next(filter(None, map(self.story_span, findings)), None):
            return span
        series = [series for lane in self.lanes for series in lane.series if series.severity >= 2]
        times = [int(time) for one in series for time in one.times[-50:]]
        times = sorted(times or [time for lane in self.lanes for time in lane.span or ()])
        if not times:
            return None
        days = np.split(times, np.flatnonzero(np.diff(times) > _ANOTHER_DAY) + 1)
        busiest = max(reversed(days), key=len)
        return int(busiest[0]), int(busiest[-1])

    def trouble(self, findings: Iterable[Finding]) -> Span | None:
        """The same with a margin, for an axis that has no folds."""
        if self.span is None or (span := self.worth_seeing(findings)) is None:
            return None
        start, end = padded(span, 0.25)
        if self.span[1] - self.span[0] <= max(2 * (end - start), 150_000):
            return self.span
        return max(start, self.span[0]), min(end, self.span[1])


def padded(span: tuple[float, float], share: float) -> Span:
    length = span[1] - span[0]
    margin = max(length * share, (_SHORTEST_VIEW - length) / 2)
    return int(span[0] - margin), int(span[1] + margin)


def _role(host: Host) -> str:
    if host.offset:
        return "time shifted"
    roles = ", ".join(_ROLES.get(role, role) for role in host.roles)
    return roles if host.has_name and roles != host.name else ""


def _gravest(group: Group) -> int:
    return max((series.severity for lane in group.lanes for series in lane.series), default=0)


def _outline(lanes: list[Lane], span: Span) -> Outline:
    edges = np.linspace(*span, _OUTLINE_BINS + 1).astype(np.int64)
    volume = sum((lane.volume(edges) for lane in lanes), np.zeros(_OUTLINE_BINS, np.int64))
    return Outline(volume, Markers(lanes, edges, CATEGORIES, 2).times)
