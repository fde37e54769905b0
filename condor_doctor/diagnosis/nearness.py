"""Goes through matches outwards from a moment. Most joins end at the first, so the rest is never looked at."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby

from condor_doctor.durations import parse_duration
from condor_doctor.pool.hit import Hit
from condor_doctor.ruleset.model import Condition


def when(hit: Hit) -> int:
    return hit.time or 0


def window(condition: Condition, now: int) -> tuple[float, float]:
    """The first and last moment at which a partner of a match at `now` may be."""
    if not (condition.before or condition.after or condition.within):
        return float("-inf"), float("inf")
    early, late = (parse_duration(side or condition.within or "0s") for side in (condition.before, condition.after))
    return now - early * 1000, now + late * 1000


def sides(hits: Sequence[Hit], now: int, span: tuple[float, float], most: int) -> list[Iterable[Hit]]:
    """Of hits in time order, those in the span before `now` and those from then on, each going away from it."""
    low, middle, high = (bisect_left(hits, time, key=when) for time in (max(span[0], 1), now, span[1] + 1))
    earlier, later = range(middle - 1, max(low, middle - most) - 1, -1), range(middle, min(high, middle + most))
    return [map(hits.__getitem__, earlier), map(hits.__getitem__, later)]


def nearest_first(runs: list[Iterable[Hit]], now: int, row: int) -> Iterator[Hit]:
    """Each run goes away from `now`. Among lines equally far from it in time, the nearest row comes first."""

    def distance(hit: Hit) -> int:
        return abs(when(hit) - now)

    for _, alike in groupby(merge(*runs, key=distance), distance):
        yield from sorted(alike, key=lambda hit: (abs(hit.row - row), when(hit), hit.row))
