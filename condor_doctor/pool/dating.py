"""Gives every log a clock, from what the logs together show about the year and the time zone."""

import re
import time

from condor_doctor.logs.clock import HALF_YEAR, Clock
from condor_doctor.logs.header import FIRST_REAL_TIME, NO_TIME, split_header
from condor_doctor.pool.log import Hit, Log

_QUARTER_HOUR = 900_000


def set_times(logs: list[Log]) -> bool:
    """Set `times` on every log. Returns whether the year is known rather than guessed."""
    stamped = [log for log in logs if len(log) and log.index.raw_times[-1] != NO_TIME]
    ends = [abs(last) for log in stamped if not 0 < (last := int(log.index.raw_times[-1])) < FIRST_REAL_TIME]
    plain = all(log.index.raw_times[-1] >= FIRST_REAL_TIME for log in stamped)
    epochs = [] if plain else [hit for log in stamped for hit in _with_epoch(log)]
    dated = sorted(ends + [int(hit.fields["epoch"]) * 1000 for hit in epochs])
    modified = max((log.source.modified or 0 for log in stamped), default=0) or time.time()
    near = dated[len(dated) // 2] if dated else _after_build(stamped) or int(modified * 1000) - HALF_YEAR + 86_400_000
    clock = Clock(near, _zone(epochs))
    for log in stamped:
        log.times = clock.resolve(log.index.raw_times)
    return bool(dated)


def _with_epoch(log: Log) -> list[Hit]:
    forms = log.matcher.forms
    events = {forms[wording].event.id for wording in log.wordings if ("epoch", "int") in forms[wording].template.fields}
    hits = [hit for event in sorted(events) for hit in log.hits(log.positions(event)[-1:])]
    return [hit for hit in hits if 10**9 <= hit.fields.get("epoch", 0) < 3 * 10**9]


def _after_build(logs: list[Log]) -> int | None:
    """A release is mostly used in the year after it was built."""
    for hit in (hit for log in logs for hit in log.marked("version", 1)):
        if hit.log and (built := re.search(r"([A-Z][a-z]{2} +\d+) (20\d\d)", hit.log.line(hit.row)[0])):
            return split_header(f"{built[1]} 00:00:00 {built[2]}".encode()).time + HALF_YEAR
    return None


def _zone(epochs: list[Hit]) -> int:
    """From a line that gives one moment both as Unix time and in local words. UTC where there is none."""
    for hit in epochs:
        if (local := split_header(str(hit.fields.get("local", "")).encode()).time) >= FIRST_REAL_TIME:
            return round((local - int(hit.fields["epoch"]) * 1000) / _QUARTER_HOUR) * _QUARTER_HOUR
    return 0
