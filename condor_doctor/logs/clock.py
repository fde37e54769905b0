"""Turns raw times into comparable ones: gives yearless stamps their year, and Unix times their zone."""

from dataclasses import dataclass

import numpy as np

from condor_doctor.logs.header import FIRST_REAL_TIME, NO_TIME, NO_YEAR, to_datetime
from condor_doctor.logs.stamps import Ints

DAY = 86_400_000
HALF_YEAR = 183 * DAY


@dataclass(frozen=True)
class Clock:
    near: int  # a moment within half a year of the log's end
    zone: int = 0  # what the host's wall clock is ahead of UTC, in milliseconds

    def resolve(self, raw: Ints) -> Ints | None:
        """Wall-clock milliseconds for each line, or None for a text with no stamp at all."""
        if not len(raw) or raw[-1] == NO_TIME:
            return None
        if raw.min() >= FIRST_REAL_TIME:
            return raw
        times = np.where(raw < 0, self.zone - raw, raw)
        yearless = np.flatnonzero((raw > 0) & (raw < FIRST_REAL_TIME))
        if len(yearless):
            times[yearless] = self._with_years(raw[yearless])
        first = int(np.argmax(raw != NO_TIME))
        times[:first] = times[first]
        return times

    def _with_years(self, raw: Ints) -> Ints:
        steps = np.diff(raw, prepend=raw[0])
        new_years = np.cumsum((steps < -HALF_YEAR).astype(np.int64) - (steps > 2 * HALF_YEAR - 7 * DAY))
        around = to_datetime(self.near).year
        last_year = min(
            range(around - 1, around + 2),
            key=lambda year: abs(int(_moved(raw[-1:], np.array([year]))[0]) - self.near),
        )
        return _moved(raw, last_year + new_years - new_years[-1])


def _moved(raw: Ints, years: Ints) -> Ints:
    """The same month, day and time in other years."""
    months = raw.astype("datetime64[ms]").astype("datetime64[M]")
    into_month = raw - months.astype("datetime64[ms]").astype(np.int64)
    moved: Ints = (months + (years - NO_YEAR) * 12).astype("datetime64[ms]").astype(np.int64) + into_month
    return moved
