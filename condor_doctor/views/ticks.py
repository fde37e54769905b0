"""Where a time axis has its ticks, and what they say."""

from condor_doctor.logs.clock import DAY, HOUR, MINUTE
from condor_doctor.logs.header import to_datetime
from condor_doctor.views.words import day

__all__ = ["DAY", "HOUR", "MINUTE"]

_STEPS = [
    *(100, 200, 500),
    *(seconds * 1000 for seconds in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)),
    *(hours * HOUR for hours in (1, 2, 3, 6, 12)),
    *(days * DAY for days in (1, 2, 7, 14, 30, 90, 365, 3650)),
]


def tick_step(least: float) -> int:
    return next((step for step in _STEPS if step >= least), _STEPS[-1])


def tick_words(time: float, step: float) -> str:
    if time % DAY == 0:
        return day(time, year=step >= 30 * DAY)
    return f"{to_datetime(time):%H:%M:%S.%f}"[: 5 if step >= MINUTE else 8 if step >= 1000 else 10]
