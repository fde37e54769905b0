"""Puts the times of files on the clock of the logs, and tells whether they have survived copying."""

from datetime import datetime
from math import ceil

from condor_doctor.logs.clock import HOUR, MINUTE
from condor_doctor.pool.model import Host, Log

# All in milliseconds.
_QUARTER_HOUR = 15 * MINUTE
_ROUNDING = 5000  # a zip counts in steps of two seconds, and a log in whole ones
_TOUCHED = 90_000  # after its last line, at most, for a log that shows the zone
_QUIET = 25 * MINUTE  # a daemon touches its log every minute, though it writes nothing
_ONE_COPY = 10_000  # files this near in time were installed or copied together
_SLOW_COPY = 5 * MINUTE


def on_log_clock(unix_time: float, host: Host) -> int:
    """In whole seconds, as logs count. The zone is this computer's, unless the host's logs show another."""
    zone = _zone(host)
    return int(unix_time) * 1000 + (_own_zone(unix_time, host) if zone is None else zone)


def saved_at(log: Log) -> int | None:
    """When a configuration file was written, if that was while its machine's logs were kept, and can be trusted."""
    host = log.host
    modified = _modified(log)
    if not modified or _zone(host) is None:
        return None
    logs = [_modified(other) for other in _dated(host)]
    siblings = [_modified(other) for other in host.logs if other.kind.id == "config" and other is not log]
    older = any(0 < other < modified - _ONE_COPY for other in siblings or logs)
    if not older and modified > max(logs) - _SLOW_COPY:
        return None
    time = on_log_clock(modified / 1000, host)
    began = min(other.times.item(0) for other in _dated(host) if other.times is not None)
    return time if time > began else None


def _modified(log: Log) -> int:
    modified = log.source.modified or 0
    return int(modified * 1000) if 0 < modified < 2**32 else 0


def _dated(host: Host) -> list[Log]:
    return [log for log in host.logs if log.kind.daemon and log.times is not None and _modified(log)]


def _own_zone(unix_time: float, host: Host) -> int:
    ahead = datetime.fromtimestamp(unix_time).astimezone().utcoffset()
    return int(ahead.total_seconds() * 1000 if ahead else 0) + host.offset


def _zone(host: Host) -> int | None:
    """What the logs' clock is ahead of the files' times. None if their last lines do not fit those."""

    def find() -> int | None:
        gaps = {log: log.times.item(-1) - _modified(log) for log in _dated(host) if log.times is not None}
        if not gaps:
            return None
        freshest = max(gaps, key=gaps.__getitem__)
        gap = gaps[freshest]
        own = _own_zone(_modified(freshest) / 1000, host)
        if -_QUIET < gap - own <= _ROUNDING:
            return own
        zone = ceil((gap - _ROUNDING) / _QUARTER_HOUR) * _QUARTER_HOUR
        return zone if zone - gap <= _TOUCHED and abs(zone - own) <= 26 * HOUR else None

    return host.cached("zone of files", find)
