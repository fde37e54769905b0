"""Brings all hosts to one clock: that which most of them show."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from condor_doctor.common.durations import describe_duration
from condor_doctor.logs.clock import HOUR, MINUTE
from condor_doctor.logs.header import NO_TIME
from condor_doctor.pool.model import Hit, Host, Log
from condor_doctor.pool.time.moments import TOGETHER, Dial, Gap, dials_of, zone_in


@dataclass(frozen=True)
class HostClock:
    """All in milliseconds."""

    offset: int = 0  # what is added to the times in the host's logs
    reason: str = ""
    measured: int = 0  # the offset that the logs call for, which the user may have overruled
    skew: int = 0  # how far its clock is ahead of that of `against`, beyond any time zone
    against: Host | None = None
    lines: tuple[tuple[Log, int], ...] = ()  # the two ends of a moment that shows it
    corrected: bool = False
    doubtful: bool = False


def describe_offset(offset: int) -> str:
    """Such as `+2:00`, or `-0:07:30`."""
    minutes, seconds = divmod(round(abs(offset) / 1000), 60)
    return f"{'-' if offset < 0 else '+'}{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def align(
    logs: list[Log], zones: Mapping[Host, int], gaps: list[Gap], corrections: Mapping[str, int]
) -> dict[Host, HostClock]:
    """Shift the `times` of every log. `zones` has what each wall clock is ahead of UTC, where that is known."""
    used = dict.fromkeys(dial for log in logs for dial in dials_of(log))
    stated = [Gap(Dial(host, True), Dial(host, False), zone) for host, zone in zones.items()]
    universal = dict.fromkeys([*(dial for dial in used if dial.unix), *(gap.behind for gap in stated)])
    readings = _Readings([*stated, *gaps, *(Gap(one, other, 0) for one, other in pairwise(universal))])
    submitting = {log.host for log in logs if log.kind.role == "submit"}
    references = readings.references([*used, *(gap.ahead for gap in stated)], submitting)
    shifts = {dial: readings.of(references[dial]) - readings.of(dial) for dial in used}
    shown = {dial: gap for gap in reversed(gaps) for dial in (gap.behind, gap.ahead)}
    clocks: dict[Host, HostClock] = {}
    for dial in sorted(used, key=lambda dial: not dial.unix):  # the wall clock has the last word
        linked = readings.links_hosts(dial)
        clocks[dial.host] = _explained(dial, references[dial], shifts[dial], zones, shown.get(dial), linked=linked)
    clocks |= dict(_suspects(logs, clocks, readings))
    for host in clocks:
        if (offset := corrections.get(host.name)) is not None:
            reason = f"You set this. Without that: {clocks[host].reason}"
            clocks[host] = replace(clocks[host], offset=offset, reason=reason, corrected=True, doubtful=False)
    for log in logs:
        clock = clocks[log.host]
        log.host.offset = clock.offset
        _shift(log, [shifts[dial] + clock.offset - clock.measured for dial in dials_of(log)])
    return clocks


class _Readings:
    """What each dial shows at one instant. Gaps count in their order, and one that would close a ring is left out."""

    def __init__(self, gaps: list[Gap]) -> None:
        self._values: dict[Dial, int] = {}
        self._sets: dict[Dial, list[Dial]] = {}
        for behind, ahead, by, _ in gaps:
            one, other = (self._sets.setdefault(dial, [dial]) for dial in (behind, ahead))
            if one is not other:
                change = self.of(behind) + by - self.of(ahead)
                kept, moved, change = (one, other, change) if len(one) >= len(other) else (other, one, -change)
                for dial in moved:
                    self._values[dial], self._sets[dial] = self.of(dial) + change, kept
                kept += moved

    def of(self, dial: Dial) -> int:
        return self._values.get(dial, 0)

    def head(self, dial: Dial) -> Dial:
        return self._sets.get(dial, [dial])[0]

    def links_hosts(self, dial: Dial) -> bool:
        return any(other.host is not dial.host for other in self._sets.get(dial, []))

    def references(self, dials: list[Dial], preferred: set[Host]) -> dict[Dial, Dial]:
        """For each dial, the linked wall clock that most hosts agree with. Hosts left unmeasured most likely do too."""
        votes = Counter((self.head(dial), self.of(dial)) for dial in set(dials) if not dial.unix)

        def merit(dial: Dial) -> tuple[bool, int, bool]:
            return not dial.unix, votes[self.head(dial), self.of(dial)], dial.host in preferred

        best: dict[Dial, Dial] = {}
        for dial in sorted(dials, key=merit, reverse=True):
            best.setdefault(self.head(dial), dial)
        return {dial: best[self.head(dial)] for dial in dials}


def _explained(
    dial: Dial, reference: Dial, shift: int, zones: Mapping[Host, int], gap: Gap | None, *, linked: bool
) -> HostClock:
    host = dial.host
    other = reference.host
    if dial.unix:
        zone = 0 if reference.unix else zones.get(other, zone_in(shift))
    else:
        zone = zones[other] - zones[host] if host in zones and other in zones else zone_in(shift)
    skew = zone - shift if gap and abs(zone - shift) > 2 * TOGETHER else 0
    words = []
    if dial.unix:
        words.append(f"Its logs give universal time, which is shown as UTC{describe_offset(zone) if zone else ''}.")
    elif zone and shift:
        words.append(f"Its time zone is {_relative(-zone)} that of {other}.")
    if skew:
        words.append(f"Its clock is {_relative(skew)} that of {other}{', zones aside' if zone else ''}.")
    if not words and not linked:
        return HostClock(reason="Its logs share no moment with those of another host, so they are shown as written.")
    if not words:
        words.append("The other hosts are shown by its clock." if host is other else f"It agrees with {other}.")
    if gap and host is not other:
        words.append(f"This shows in {gap.pairs[0].moment.about}, logged by {gap.behind.host} and {gap.ahead.host}.")
    elif host in zones and not dial.unix:
        words.append(f"A Unix time in its logs puts it at UTC{describe_offset(zones[host])}.")
    ends: list[Hit] = sorted(gap.pairs[0].lines, key=lambda hit: hit.host is not host) if gap else []
    offset = shift - zone if dial.unix else shift
    lines = tuple((hit.log, hit.row) for hit in ends if hit.log)
    return HostClock(offset, " ".join(words), offset, skew, other, lines)


def _relative(ahead: int) -> str:
    return f"{describe_duration(ahead / 1000)} {'ahead of' if ahead > 0 else 'behind'}"


def _suspects(
    logs: list[Log], clocks: Mapping[Host, HostClock], readings: _Readings
) -> Iterator[tuple[Host, HostClock]]:
    """Logs are mostly collected at one time, so ends that are whole hours apart hint at a zone. It is only a hint."""
    ends: dict[Dial, int] = {}
    for log in logs:
        if log.times is not None and log.kind.daemon and log.host.known:
            dial = dials_of(log)[0]
            ends[dial] = max(ends.get(dial, 0), int(log.times[-1]))
    if len(ends) < 2:
        return
    hours = Counter(round(end / HOUR) for end in ends.values())
    usual = max(ends, key=lambda dial: (hours[round(ends[dial] / HOUR)], readings.links_hosts(dial), not dial.unix))
    for dial, end in ends.items():
        apart = end - ends[usual]
        zone = round(apart / HOUR) * HOUR
        unlinked = readings.head(dial) != readings.head(usual) and not clocks[dial.host].offset
        if unlinked and 0 < abs(zone) <= 14 * HOUR and abs(apart - zone) <= 3 * MINUTE:
            reason = (
                f"Its logs end almost exactly {describe_duration(zone / 1000)} {'after' if zone > 0 else 'before'} "
                f"those of {usual.host}, but share no moment with them. If that is a time zone, set its offset to "
                f"{describe_offset(-zone)}."
            )
            yield dial.host, HostClock(reason=reason, doubtful=True)


def _shift(log: Log, shifts: list[int]) -> None:
    """`shifts` has one for each of the log's dials."""
    if log.times is None or not any(shifts):
        return
    if len(shifts) == 1:
        log.times = log.times + shifts[0]
        return
    raw = log.index.raw_times
    unix = np.where(raw == NO_TIME, raw[np.argmax(raw != NO_TIME)], raw) < 0
    log.times = log.times + np.where(unix, shifts[1], shifts[0])
