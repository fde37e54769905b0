"""Measures how far two clocks are apart, from the moments that both machines wrote down."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from condor_doctor.common.durations import parse_duration
from condor_doctor.logs.clock import HOUR, MINUTE
from condor_doctor.pool.model import Hit, Host, Log, cached_per_log
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.loader import source_rules
from condor_doctor.ruleset.sources import End, Moment

HostAt = Callable[[str], Host | None]
_Line = tuple[Log, int]  # with its position: a Hit is made only if it has a partner

TOGETHER = 5000  # milliseconds within which the two ends of one moment fall
_FOR_ZONE, _FOR_SKEW = 3, 8  # points
_LINES, _LINES_OF_EACH = 3000, 30  # read for one end of a kind of moment: in all, and at least of each log
_MOST_REPEATS = 20
_MOST_PAIRS = 400


class Dial(NamedTuple):
    """One way in which a host tells the time: its wall clock, or Unix time."""

    host: Host
    unix: bool


class Pair(NamedTuple):
    apart: int
    moment: Moment
    lines: tuple[Hit, Hit]


class Gap(NamedTuple):
    """`ahead` shows `by` milliseconds more than `behind` does."""

    behind: Dial
    ahead: Dial
    by: int
    pairs: tuple[Pair, ...] = ()


@cached_per_log
def _stamp_kinds(log: Log) -> list[bool]:
    """For each way in which the log tells the time, whether it is Unix time."""
    raw = log.index.raw_times
    return ([False] if raw.max() > 0 else []) + ([True] if raw.min() < 0 else [])


def dials_of(log: Log) -> list[Dial]:
    return [Dial(log.host, unix) for unix in _stamp_kinds(log)]


def zone_in(apart: int) -> int:
    """The part of a difference between two clocks that a time zone accounts for."""
    for unit, slack, least in ((HOUR, 10 * MINUTE, 1), (30 * MINUTE, MINUTE, 1), (15 * MINUTE, MINUTE, 9)):
        count = round(apart / unit)
        if abs(count) >= least and abs(apart - count * unit) <= slack and abs(count * unit) <= 26 * HOUR:
            return count * unit
    return 0


def measured_gaps(events: Mapping[str, list[Log]], host_at: HostAt) -> list[Gap]:
    """The best founded first."""
    pairs: dict[tuple[Dial, Dial], list[Pair]] = {}
    for moment in source_rules().moments:
        for one, other, pair in _pairs(moment, events, host_at):
            if (one.host.name, one.unix) < (other.host.name, other.unix):
                pairs.setdefault((one, other), []).append(pair)
            else:
                pairs.setdefault((other, one), []).append(pair._replace(apart=-pair.apart))
    gaps = [Gap(*dials, *agreed) for dials, found in pairs.items() if (agreed := _agreed(found))]
    return sorted(gaps, key=lambda gap: -_points(gap.pairs))


def _logs_of(end: End, events: Mapping[str, list[Log]]) -> Iterator[tuple[Log, str, int]]:
    """Each with an event of this end, and how many of its last lines to read."""
    for event in end.events:
        logs = [log for log in events.get(event, []) if log.times is not None and end.daemon in (None, log.kind.id)]
        yield from ((log, event, max(_LINES // len(logs), _LINES_OF_EACH)) for log in logs if log.host.known)


def _tied(log: Log, event: str, count: int, moment: Moment) -> list[tuple[object, bool, int, int]]:
    """For each line: the value that ties it to the other end, whether it is in Unix time, its row and its position."""
    positions = log.positions(event)[-count:]
    tied = []
    for position, hit in zip(positions.tolist(), log.hits(positions), strict=True):
        values = (hit.fields.get(name) for name in listed(moment.same))
        if key := next(filter(None, values), None) or (moment.same == "job" and log.header(hit.row).job):
            tied.append((key, log.index.raw_times.item(hit.row) < 0, hit.row, position))
    return tied


def _ends(logs: list[tuple[Log, str, int]], moment: Moment) -> dict[object, dict[Dial, dict[int, _Line]]]:
    """By the value that ties them to the other end, and by time: a line that a host wrote to two logs counts once."""
    found: dict[object, dict[Dial, dict[int, _Line]]] = {}
    for log, event, count in logs:
        assert log.times is not None
        dials = (Dial(log.host, False), Dial(log.host, True))
        count = min(count, len(log.positions(event)))
        tied = log.cached(("tied", event, count, *listed(moment.same)), partial(_tied, log, event, count, moment))
        for key, unix, row, position in tied:
            found.setdefault(key, {}).setdefault(dials[unix], {})[log.times.item(row)] = log, position
    return found


def _hits(lines: dict[int, _Line]) -> list[Hit]:
    return [log.hit(position) for _, (log, position) in sorted(lines.items())]


def _pairs(moment: Moment, events: Mapping[str, list[Log]], host_at: HostAt) -> Iterator[tuple[Dial, Dial, Pair]]:
    def may_be_with(hit: Hit, host: Host) -> bool:
        other = hit.fields.get(moment.first.other or "")
        return other is None or (host_at(str(other)) or (None if host.addresses else host)) is host

    first = list(_logs_of(moment.first, events))
    then = list(_logs_of(moment.then, events))
    if not first or not then or len({dial for log, _, _ in first + then for dial in dials_of(log)}) == 1:
        return
    thens = _ends(then, moment)
    for key, firsts in _ends(first, moment).items():
        if not 0 < len(firsts) * len(thens.get(key, ())) <= _MOST_PAIRS:
            continue
        others = {other: _hits(lines) for other, lines in thens[key].items()}
        for one, lines in firsts.items():
            ours = _hits(lines)
            for other, theirs in others.items():
                if one != other:
                    for pair in _paired([hit for hit in ours if may_be_with(hit, other.host)], theirs, moment):
                        yield one, other, pair


def _paired(ours: list[Hit], theirs: list[Hit], moment: Moment) -> list[Pair]:
    """What happened more often on one side cannot be paired up, but lines at the same time still speak for no shift."""

    def pair(one: Hit, other: Hit) -> Pair:
        return Pair((other.time or 0) - (one.time or 0), moment, (one, other))

    if len(ours) == len(theirs) <= _MOST_REPEATS:
        return list(map(pair, ours, theirs))
    if moment.points < _FOR_ZONE:
        return []
    every = (pair(one, other) for one in ours[-_MOST_REPEATS:] for other in theirs[-_MOST_REPEATS:])
    return [found for found in every if abs(found.apart) <= TOGETHER]


def _lag(pair: Pair) -> float:
    return parse_duration(pair.moment.lag) * 1000


def _points(pairs: tuple[Pair, ...]) -> int:
    """Jobs that start in one breath are one moment, and so is one start that several logs tell of."""
    return sum(
        {(pair.moment.about, (pair.lines[0].time or 0) // 10_000): pair.moment.points for pair in pairs}.values()
    )


def _agreed(pairs: list[Pair]) -> tuple[int, tuple[Pair, ...]] | None:
    """The difference that the pairs agree on, with those that do. A wrong shift is worse than none."""
    pairs.sort(key=lambda pair: pair.apart)
    aparts = [pair.apart for pair in pairs]

    def around(apart: int) -> tuple[Pair, ...]:
        return tuple(pairs[bisect_left(aparts, apart - TOGETHER) : bisect_right(aparts, apart + TOGETHER)])

    candidates = []
    for middle in {aparts[len(aparts) * eighth // 8] for eighth in range(8)} | {aparts[-1]}:
        cluster = around(middle)
        apart = cluster[len(cluster) // 2].apart
        skew = apart - zone_in(apart)
        if abs(skew) <= 2 * TOGETHER and (points := _points(cluster)) >= _FOR_ZONE:
            if zone_in(apart) % (30 * MINUTE) == 0 or points >= _FOR_SKEW:
                candidates.append((points, -abs(apart), apart - skew, cluster))
        elif (points := _points(tuple(pair for pair in cluster if _lag(pair) < abs(skew)))) >= _FOR_SKEW:
            candidates.append((points, -abs(apart), round(apart / 1000) * 1000, cluster))
    if not candidates:
        return None
    _, _, apart, cluster = max(candidates, key=lambda candidate: candidate[:2])
    others = (pair for pair in pairs if abs(pair.apart - apart) > 3 * TOGETHER)
    against = tuple(pair for pair in others if abs(pair.apart - apart) > _lag(pair) or abs(pair.apart) <= TOGETHER)
    return (apart, cluster) if _points(cluster) > 2 * _points(against) else None
