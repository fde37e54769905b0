"""Turns raw times into comparable ones: gives yearless stamps their year."""

from calendar import isleap
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import FIRST_REAL_TIME, NO_TIME, NO_YEAR, to_datetime

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
HALF_YEAR = 183 * DAY
FIRST_REAL_DAY = FIRST_REAL_TIME // DAY

_DAY_ZERO = date(1970, 1, 1)
_AT_ONCE = 1 << 18  # lines


def to_date(day: int) -> date:
    return _DAY_ZERO + timedelta(day)


def to_day(when: date) -> int:
    return (when - _DAY_ZERO).days


LEAP_DAY = to_day(date(NO_YEAR, 2, 29))


def steps_where(times: Ints, test: Callable[[Ints, Ints], NDArray[np.bool_]]) -> Ints:
    """The rows after which the time changes in a way that passes the test. It takes little memory for a long log."""
    found = [np.empty(0, np.int64)]
    for first in range(0, len(times), _AT_ONCE):
        part = times[first : first + _AT_ONCE + 1]
        rows = np.flatnonzero(part[:-1] != part[1:])
        found.append(first + rows[test(part[rows], part[rows + 1])])
    return np.concatenate(found)


class Runs(NamedTuple):
    """The runs of lines with one date. Work on dates is done once a run, not once a line."""

    rows: Ints  # where each begins
    days: Ints  # since 1970; 0 for Unix times, and before the first stamp

    @classmethod
    def of(cls, raw: Ints) -> "Runs":
        def days(times: Ints) -> Ints:
            return np.maximum(times, 0) // DAY

        rows = np.concatenate([[0], steps_where(raw, lambda before, after: days(before) != days(after)) + 1])
        return cls(rows, days(raw[rows]))

    def moved_to(self, days: Ints, raw: Ints) -> Ints:
        moved: Ints = raw + np.repeat((days - self.days) * DAY, np.diff(self.rows, append=len(raw)))
        return moved


@dataclass(frozen=True)
class Clock:
    near: int  # a moment within half a year of the log's end

    def resolve(self, raw: Ints) -> Ints | None:
        """Milliseconds for each line, on the wall clock or for Unix times in UTC. None for a text with no stamp."""
        if not len(raw) or raw[-1] == NO_TIME:
            return None
        if raw.min() >= FIRST_REAL_TIME:
            return raw
        runs = Runs.of(raw)
        days = runs.days.copy()
        yearless = (runs.days > 0) & (runs.days < FIRST_REAL_DAY)
        if yearless.any():
            days[yearless] = self._with_years(days[yearless])
        times = np.abs(runs.moved_to(days, raw))
        first = int(np.argmax(raw != NO_TIME))
        times[:first] = times[first]
        return times

    def _with_years(self, days: Ints) -> Ints:
        steps = np.diff(days, prepend=days[0]) * DAY
        new_years = np.cumsum((steps < -HALF_YEAR).astype(np.int64) - (steps > 2 * HALF_YEAR - 7 * DAY))
        years_back = np.clip(new_years[-1] - new_years, -30, 30)  # dates in no order at all must stay dates
        around = to_datetime(self.near).year
        years = range(around - 1, around + 2)
        if len(leaps := years_back[days == LEAP_DAY]):
            years = range(around - 4, around + 5)
        last_year = min(
            (year for year in years if not len(leaps) or isleap(year - int(leaps[-1]))),
            key=lambda year: abs(int(_moved(days[-1:], np.array([year]))[0]) * DAY + DAY // 2 - self.near),
        )
        return _moved(days, last_year - years_back)


def _moved(days: Ints, years: Ints) -> Ints:
    """The same month and day in other years."""
    months = days.astype("datetime64[D]").astype("datetime64[M]")
    into_month = days - months.astype("datetime64[D]").astype(np.int64)
    moved: Ints = (months + (years - NO_YEAR) * 12).astype("datetime64[D]").astype(np.int64) + into_month
    return moved
