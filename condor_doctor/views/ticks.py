"""Where a time axis has its ticks, and what they say."""

from condor_doctor.logs.clock import DAY, HOUR, MINUTE
from condor_doctor.logs.header import to_datetime
from condor_doctor.views.folds import Folds
from condor_doctor.views.words import day

__all__ = ["DAY", "HOUR", "MINUTE"]

_STEPS = [
    *(100, 200, 500),
    *(seconds * 1000 for seconds in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)),
    *(hours * HOUR for hours in (1, 2, 3, 6, 12)),
    *(days * DAY for days in (1, 2, 7, 14, 30, 90, 365, 3650)),
]
_LETTERS = 13  # that fit in the room of a label
_UNITS = ("d", DAY), ("h", HOUR), ("min", MINUTE), ("s", 1000)


def tick_step(least: float) -> int:
    return next((step for step in _STEPS if step >= least), _STEPS[-1])


def tick_words(time: float, step: float) -> str:
    if time % DAY == 0:
        return day(time, year=step >= 30 * DAY)
    return f"{to_datetime(time):%H:%M:%S.%f}"[: 5 if step >= MINUTE else 8 if step >= 1000 else 10]


def short_duration(millis: int) -> str:
    """Such as "1 h 11 min". Seconds are given only below ten minutes."""
    parts = []
    for position, (name, size) in enumerate(_UNITS):
        if millis >= size:
            parts.append(f"{millis // size} {name}")
            for smaller, part in _UNITS[position + 1 : position + 2]:
                if millis % size >= part and (part > 1000 or millis < 10 * MINUTE):
                    parts.append(f"{millis % size // part} {smaller}")
            break
    return " ".join(parts) or "0 s"


def ticks(low: float, high: float, room: float, folds: Folds) -> dict[float, str]:
    """By place on the axis. A label needs `room`, and that of a fold says how long it is."""
    start = folds.time(low)
    end = folds.time(high)
    step = tick_step(room)
    shown = [fold for fold in folds.folds if fold.end > start and fold.start < end]
    found = {folds.place(fold.start) + fold.room / 2: f"+{short_duration(fold.quiet)}" for fold in shown}
    middles = list(found)
    bounds = [start, *(time for fold in shown for time in (fold.start, fold.end)), end]
    last_day = int(start) // DAY
    for first, last in zip(bounds[::2], bounds[1::2], strict=True):
        times = list(range(-(-int(first) // step) * step, int(last) + 1, step))
        times = [time for time in times if all(abs(folds.place(time) - at) > room * 0.75 for at in middles)]
        own_step = step
        if not times and shown and last > first:
            times = [round((first + last) / 2000) * 1000]
            own_step = 1000
        for time in times:
            words = tick_words(time, own_step)
            if shown and time // DAY != last_day and time % DAY:
                words = f"{day(time, year=False)} {tick_words(time, MINUTE)}"
            found[folds.place(time)], last_day = words, time // DAY
    return _apart({place: words for place, words in found.items() if low <= place <= high}, room)


def _apart(labels: dict[float, str], room: float) -> dict[float, str]:
    """One that would touch an earlier one loses its date, or else is left out."""
    kept: dict[float, str] = {}

    def fits(place: float, words: str) -> bool:
        return all(abs(place - at) / room >= (len(words + other) / 2 + 1) / _LETTERS for at, other in kept.items())

    for place, words in labels.items():
        forms = [words, words.rpartition(" ")[2]] if ":" in words else [words]
        if fitting := [form for form in forms if fits(place, form)]:
            kept[place] = fitting[0]
    return kept
