"""Finds the nights on which clocks were changed for daylight saving, and takes the jump out of the logs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.clock import DAY, HOUR, MINUTE, steps_where, to_date
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.ruleset.loader import source_rules

_CLOSE = 10 * MINUTE  # a log that writes this often leaves no room for an hour that is not there
_HOURS = (2, 1, 3)  # at which the skipped or repeated hour begins, the commonest first
_MOST_STEPS = 400


class Change(NamedTuple):
    start: int  # of the hour that is skipped or repeated
    forward: bool


@cached_per_log
def _jumps(log: Log) -> Ints:
    """The rows after which the stamps go back by over a minute, or forward by about an hour."""

    def jumps(before: Ints, after: Ints) -> NDArray[np.bool_]:
        steps = after - before
        return (before > 0) & (after > 0) & ((steps < -MINUTE) | ((steps >= HOUR) & (steps < HOUR + _CLOSE)))

    return steps_where(log.index.raw_times, jumps)[-_MOST_STEPS:]


def remove_daylight_saving(logs: list[Log], *, year_known: bool) -> dict[Host, list[Change]]:
    """Lines from before a change move by the hour, so that the newest keep the time that they show."""
    seen: dict[Change, set[Host]] = {}
    by_host: dict[Host, list[Log]] = {}
    for log in logs:
        by_host.setdefault(log.host, []).append(log)
        for change in _changes_in(log, year_known):
            seen.setdefault(change, set()).add(log.host)
    # One night has one change; which hour it was shows in the hosts that agree with it.
    nights: dict[int, list[Change]] = {}
    for change in sorted(seen, key=lambda change: (-len(seen[change]), _HOURS.index(change.start % DAY // HOUR))):
        if any(_allows(by_host[host], change, shown=True) for host in seen[change]):
            nights.setdefault(change.start // DAY, []).append(change)
    applied: dict[Host, list[Change]] = {}
    if not nights:
        return applied
    for host, own in by_host.items():
        # A host too quiet to show the change is taken to have made it, or its earlier lines would part from the rest.
        for _, changes in sorted(nights.items()):
            fitting = [one for one in changes if host in seen[one] and _allows(own, one, shown=True)]
            if chosen := fitting or [one for one in changes[:1] if _allows(own, one, shown=False)]:
                applied.setdefault(host, []).append(chosen[0])
        for log in own:
            _unfold(log, applied.get(host, []))
    return applied


def set_back_at(log: Log) -> tuple[int, int] | None:
    """The first row whose time is well before that of the row above, and by how much."""
    assert log.times is not None
    rows = _jumps(log)
    back = rows[log.times[rows + 1] - log.times[rows] < -MINUTE]
    return (int(back[0]) + 1, int(log.times[back[0]] - log.times[back[0] + 1])) if len(back) else None


def _changes_in(log: Log, year_known: bool) -> Iterator[Change]:
    assert log.times is not None
    for row in _jumps(log).tolist():
        before, after = log.times[row : row + 2].tolist()
        day = to_date(after // DAY)
        forward = after > before
        if (year_known and day.weekday() != 6) or not any(
            rule.forward == forward and rule.month == day.month and 0 <= day.day - rule.from_day < 7
            for rule in source_rules().daylight_saving
        ):
            continue
        for start in (after // DAY * DAY + hour * HOUR for hour in _HOURS):
            if before < start <= after - HOUR if forward else start <= after < before < start + HOUR:
                yield Change(start, forward)


def _allows(logs: list[Log], change: Change, *, shown: bool) -> bool:
    """Not if the host wrote in an hour that was skipped, or all through a repeated hour just once."""
    if shown and not change.forward:
        return True
    for log in logs:
        assert log.times is not None
        if log.index.raw_times[-1] > 0 and log.times[0] < change.start + HOUR and log.times[-1] >= change.start:
            inside = log.times[(log.times >= change.start) & (log.times < change.start + HOUR)]
            steady = np.diff(inside, prepend=change.start, append=change.start + HOUR).max() <= _CLOSE
            if len(inside) and (change.forward or steady):
                return False
    return True


def _unfold(log: Log, changes: list[Change]) -> None:
    if not changes or log.times is None:
        return
    written = log.times
    times = log.times.copy()
    rows = _jumps(log)
    for change in changes:
        earlier = written < change.start + (0 if change.forward else HOUR)
        before, after = written[rows], written[rows + 1]
        for row in rows[(change.start <= after) & (after < before) & (before < change.start + HOUR)][:1].tolist():
            earlier[row + 1 :] = False
        times[earlier & (log.index.raw_times >= 0)] += HOUR if change.forward else -HOUR
    log.times = times
