"""Gives every log its times, from what the logs together show about the date, the year and each host's clock."""

import re
import time
from calendar import isleap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from condor_doctor.common.durations import describe_duration
from condor_doctor.common.wording import listing
from condor_doctor.logs.clock import DAY, HALF_YEAR, HOUR, LEAP_DAY, MINUTE, Clock, to_date, to_day
from condor_doctor.logs.header import FIRST_REAL_TIME, split_header, to_datetime
from condor_doctor.pool.corrections import Corrections
from condor_doctor.pool.model import UNKNOWN, Host, Log, cached_per_log
from condor_doctor.pool.time.aligning import HostClock, align, describe_offset
from condor_doctor.pool.time.day_and_month import runs_of, settle_orders
from condor_doctor.pool.time.daylight import Change, remove_daylight_saving, set_back_at
from condor_doctor.pool.time.gap_cache import GapCache
from condor_doctor.pool.time.moments import HostAt, dials_of, measured_gaps

_QUARTER_HOUR = 15 * MINUTE
_RECENT = 3 * DAY  # an older sign of the zone may be from before a change of the clocks
_MOST_CLOCK_NOTES = 6


@dataclass(frozen=True)
class Dating:
    year_known: bool
    clocks: dict[Host, HostClock]
    notes: list[str]


def set_times(
    logs: list[Log], events: Mapping[str, list[Log]], host_at: HostAt, told: Corrections, cache: GapCache | None = None
) -> Dating:
    timed = [log for log in logs if log.timed]
    quoted = [epoch for log in timed for _, epoch, _ in _quotes(log)]
    settle_orders(timed, told.orders, quoted)
    year_known = _give_years(timed, quoted)
    changes = remove_daylight_saving(timed, year_known=year_known)
    for log in timed:
        if log.source.nature == "log" and log.kind.daemon and (back := set_back_at(log)):
            log.notes.append(
                f"At line {log.source.line_number(back[0]):,} the time goes back by {describe_duration(back[1] / 1000)}"
                ": the clock was set back, or pieces were joined out of order."
            )
    several = len({dial for log in timed for dial in dials_of(log)}) > 1
    offsets = {
        log.host.name: told.offsets[UNKNOWN] for log in timed if UNKNOWN in told.offsets and not log.host.has_name
    }
    measure = cache.measured if cache else measured_gaps
    clocks = align(timed, _zones(timed), measure(events, host_at) if several else [], offsets | told.offsets)
    return Dating(year_known, clocks, list(_notes(timed, clocks, changes)))


@cached_per_log
def _quotes(log: Log) -> list[tuple[int, int, int]]:
    """The last line of each event that quotes a Unix time: its row, that time, and the same in local words if given."""
    forms = log.matcher.forms
    events = {forms[wording].event.id for wording in log.wordings if ("epoch", "int") in forms[wording].template.fields}
    return [
        (hit.row, hit.fields["epoch"] * 1000, split_header(str(hit.fields.get("local", "")).encode()).time)
        for event in sorted(events)
        for hit in log.hits(log.positions(event)[-1:])
        if isinstance(hit.fields.get("epoch"), int) and 10**9 <= hit.fields["epoch"] < 3 * 10**9
    ]


def _give_years(logs: list[Log], quoted: list[int]) -> bool:
    """Returns whether the year is known rather than guessed."""
    ends = [abs(last) for log in logs if not 0 < (last := int(log.index.raw_times[-1])) < FIRST_REAL_TIME]
    dated = sorted(ends + quoted)
    near = dated[len(dated) // 2] if dated else _guessed(logs) if logs else 0
    # A rotated file ends where the next begins, which can be long before the other logs end.
    starts: dict[tuple[Host, str], int] = {}
    for log in sorted(logs, key=lambda log: log.name.rotated):
        key = log.host, log.family.lower()
        log.times = Clock(starts.get(key, near) if log.name.rotated else near).resolve(log.index.raw_times)
        assert log.times is not None
        starts.setdefault(key, int(log.times[0]))
    return bool(dated)


def _guessed(logs: list[Log]) -> int:
    """One moment for all logs, so that none of them lands in a year of its own."""
    modified = max(log.source.modified or 0 for log in logs)
    now = int((modified if 10**9 < modified < 2**32 else time.time()) * 1000)
    longest = max(logs, key=len)
    times = Clock(_after_build(logs) or now - HALF_YEAR + DAY).resolve(longest.index.raw_times[-1:])
    assert times is not None
    end = to_datetime(int(times[0]))
    days = [runs_of(log).days for log in logs]
    # The logs show whether their February had 29 days. In the wrong kind of year a day would be lost or gained.
    leap = any(LEAP_DAY in own for own in days)
    if not leap and not any(((own[:-1] == LEAP_DAY - 1) & (own[1:] == LEAP_DAY + 1)).any() for own in days):
        return int(times[0])
    year = next(year for year in range(end.year, 0, -1) if isleap(year) == leap)
    return to_day(date(year, end.month, min(end.day, 28))) * DAY


def _after_build(logs: list[Log]) -> int | None:
    """A release is mostly used in the year after it was built."""
    for hit in (hit for log in logs for hit in log.marked("version", 1)):
        built = hit.log and re.search(r"([A-Z][a-z]{2} +\d+) (20\d\d)", hit.log.text(hit.row))
        if built and (day := split_header(f"{built[1]} 00:00:00 {built[2]}".encode()).time):
            return day + HALF_YEAR
    return None


def _zones(logs: list[Log]) -> dict[Host, int]:
    """What each host's wall clock is ahead of UTC, where its own logs tell."""
    signs = sorted(((*sign, log.host) for log in logs for sign in _signs_of_zone(log)), key=lambda sign: sign[0])
    newest = max((int(log.times[-1]) for log in logs if log.times is not None), default=0)
    with_unix = {dial.host for log in logs for dial in dials_of(log) if dial.unix}
    starts: dict[Host, tuple[list[int], list[int]]] = {}
    for log in (log for log in logs if log.host in with_unix and log.kind.daemon and not log.kind.per_job):
        for hit in log.marked("start", 1):
            starts.setdefault(log.host, ([], []))[bool(log.index.raw_times[hit.row] < 0)].append(hit.time or 0)
    # The daemons of a host start together, and the procd never writes Unix time.
    zones = {
        host: zone
        for host, (wall, unix) in starts.items()
        if wall and unix and (zone := _as_zone(max(wall) - max(unix), 10_000)) is not None
    }
    return zones | {host: zone for when, zone, host in signs if newest - when < _RECENT or host in with_unix}


def _signs_of_zone(log: Log) -> Iterator[tuple[int, int]]:
    """Each with its time."""
    assert log.times is not None
    raw = log.index.raw_times
    if raw[-1] < 0 and (zone := _stated_zone(log)):
        yield int(log.times[-1]), zone
    for row, epoch, local in _quotes(log):
        written = int(log.times[row])
        if local >= FIRST_REAL_TIME:
            # Where the line was moved for daylight saving, the time that it quotes moves with it.
            moved = (written - int(raw[row]) + HOUR) % DAY - HOUR if raw[row] > 0 else 0
            zone = _as_zone(local + moved - epoch, 1000)
        else:
            zone = _as_zone(written - epoch, 5000) if raw[row] > 0 and log.header(row).time else None
        if zone is not None:
            yield written, zone


@cached_per_log
def _stated_zone(log: Log) -> int | None:
    """That of the last stamp. A `Z` says nothing of the host, since job logs can be told to use UTC anywhere."""
    raw = log.index.raw_times
    return log.header(int(np.argmax(raw == raw[-1]))).zone


def _as_zone(apart: int, slack: int) -> int | None:
    zone = round(apart / _QUARTER_HOUR) * _QUARTER_HOUR
    return zone if abs(apart - zone) <= slack and abs(zone) <= 14 * HOUR else None


def _notes(logs: list[Log], clocks: Mapping[Host, HostClock], changes: Mapping[Host, list[Change]]) -> Iterator[str]:
    """What changes how the times are to be read."""
    alike: dict[tuple[int, bool, bool], list[Host]] = {}
    for host, clock in clocks.items():
        if clock.offset or clock.doubtful:
            alike.setdefault((clock.offset, clock.corrected, clock.doubtful), []).append(host)
    for (offset, corrected, doubtful), hosts in list(alike.items())[:_MOST_CLOCK_NOTES]:
        names = listing([host.name for host in hosts])
        reason = clocks[hosts[0]].reason
        reason = "You set this." if corrected else f"Of {hosts[0]}: {reason}" if len(hosts) > 1 else reason
        done = "may be in another time zone" if doubtful else f"are shifted by {describe_offset(offset)}"
        yield f"The times of {names} {done}. {reason}"
    if (more := sum(map(len, list(alike.values())[_MOST_CLOCK_NOTES:]))) > 0:
        yield f"The times of {more} more of the hosts are shifted or in doubt."
    for day, forward in sorted({(one.start // DAY, one.forward) for own in changes.values() for one in own})[-2:]:
        yield (
            f"Clocks went {'forward' if forward else 'back'} for daylight saving on {to_date(day).day} "
            f"{to_date(day):%B}. Earlier lines count as an hour {'later' if forward else 'earlier'} than they say."
        )
    if unsure := [log for log in logs if log.order_guessed]:
        yield (
            f"The order of day and month is a guess in {listing([log.source.file for log in unsure])}. "
            f"{'Of the first: ' if len(unsure) > 1 else ''}{unsure[0].notes[0]}"
        )
