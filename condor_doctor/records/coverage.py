"""Whether a log can witness that something did not happen: it must show its daemon at work at that time."""

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.records.columns import Mask

_ROUTINE_LINES = 30  # that report no trouble; someone who picks lines out of a log leaves such lines behind
_STILL_LOGGING = 30_000  # milliseconds


@cached_per_log
def is_witness(log: Log) -> bool:
    if not log.index.stamped:
        return False
    if any(event in log.events for event in log.matcher.events_with("start")):
        return True
    troubled = [wording for wording in log.wordings if log.matcher.forms[wording].event.severity != "info"]
    rows = log.index.event_rows[np.isin(log.index.event_wordings, troubled)]
    return log.index.stamped - int(np.count_nonzero(np.diff(rows, prepend=-1))) >= _ROUTINE_LINES


def covers(host: Host, kinds: list[str], times: Ints) -> Mask:
    """By the logs of these kinds, or of any daemon. A log that falls silent lasts as long as the host's others."""
    logs = (log for log in host.logs if (log.kind.id in kinds if kinds else log.kind.daemon))
    begins = [log.times.item(0) for log in logs if log.times is not None and is_witness(log)]
    if not begins:
        return np.zeros(len(times), bool)
    covered: Mask = (times == 0) | ((times >= min(begins)) & (times <= (host.last_time or 0) + _STILL_LOGGING))
    return covered
