"""Spares a watch measuring the clocks again for every few lines, which would take most of the time of an update."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from condor_doctor.pool.model import Hit, Log
from condor_doctor.pool.time.moments import Dial, Gap, HostAt, Pair, dials_of, measured_gaps
from condor_doctor.ruleset.loader import source_rules
from condor_doctor.ruleset.sources import Moment

# Two thirds of the moments must agree on a gap, so a few more cannot overturn it.
_FEW_IN = 20  # one new line for so many that were there
_MOST_NEW = 100  # lines of one event on one host


class _CachedGap(NamedTuple):
    """A gap and the pair of lines that is quoted for it. It refers to no pool, which it would keep in memory."""

    dials: list[tuple[str, bool]]
    by: int
    apart: int
    moment: Moment
    lines: list[tuple[int, int]]  # source id and position


class GapCache:
    def __init__(self) -> None:
        self._logs: set[object] = set()
        self._counts = Counter[tuple[str, str]]()
        self._gaps: list[_CachedGap] = []

    def measured(self, events: Mapping[str, list[Log]], host_at: HostAt) -> list[Gap]:
        """As `measured_gaps`, but as they were last time if the same logs have gained few moments since."""
        names = {event for moment in source_rules().moments for event in (*moment.first.events, *moment.then.events)}
        found = [(log, event) for event in names for log in events.get(event, []) if log.times is not None]
        logs = {_identity(log) for log, _ in found}
        counts = Counter[tuple[str, str]]()
        for log, event in found:
            counts[log.host.name, event] += len(log.positions(event))
        gained = counts - self._counts
        if logs == self._logs and all(n <= min(self._counts[key] // _FEW_IN, _MOST_NEW) for key, n in gained.items()):
            by_id = {log.source.id: log for log, _ in found}
            return [_restored(gap, by_id) for gap in self._gaps]
        gaps = measured_gaps(events, host_at)
        self._logs, self._counts, self._gaps = logs, counts, list(map(_cached, gaps))
        return gaps


def _identity(log: Log) -> object:
    assert log.times is not None
    dials = tuple(dial.unix for dial in dials_of(log))
    return log.source.path, log.kind.id, log.host.name, tuple(log.host.addresses), dials, log.times.item(0)


def _cached(gap: Gap) -> _CachedGap:
    pair = gap.pairs[0]
    dials = [(dial.host.name, dial.unix) for dial in (gap.behind, gap.ahead)]
    lines = [(hit.log.source.id, hit.position or 0) for hit in pair.lines if hit.log is not None]
    return _CachedGap(dials, gap.by, pair.apart, pair.moment, lines)


def _restored(gap: _CachedGap, logs: dict[int, Log]) -> Gap:
    hits: list[Hit] = [logs[source].hit(position) for source, position in gap.lines]
    hosts = {hit.host.name: hit.host for hit in hits if hit.host}
    behind, ahead = (Dial(hosts[name], unix) for name, unix in gap.dials)
    return Gap(behind, ahead, gap.by, (Pair(gap.apart, gap.moment, (hits[0], hits[1])),))
