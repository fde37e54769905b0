"""Decides for each file whether 04/05 is in April or in May."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from condor_doctor.logs.clock import DAY, FIRST_REAL_DAY, Runs, to_date, to_day
from condor_doctor.logs.header import NO_YEAR
from condor_doctor.pool.corrections import Order
from condor_doctor.pool.model import Host, Log, cached_per_log
from condor_doctor.ruleset.loader import source_rules

_STOCK = {"with-year", "no-year", "padded", "unpadded"}
_EITHER_WAY = _STOCK | {"slashed", "dashed"}
_SAMPLE = 3


class _Dates(NamedTuple):
    """The distinct days of a file as its lines read one by one, in the order in which they appear."""

    rows: dict[int, int]  # the first row of each
    form: str | None
    orders: tuple[Order, ...]  # those that all of them allow, the usual one first; none if there is nothing to decide
    mixed: bool = False


@cached_per_log
def runs_of(log: Log) -> Runs:
    return Runs.of(log.indexed.index.raw_times)


def settle_orders(logs: list[Log], corrections: Mapping[int, Order], quoted: Iterable[int]) -> None:
    """Set `order`, and give the logs that are not month first the right raw times. `quoted` are Unix times."""
    sure = {time // DAY for time in quoted}
    undecided: list[Log] = []
    for log in logs:
        dates = _dates(log)
        if dates.orders and log.source.id in corrections:
            log.order = corrections[log.source.id]
        elif dates.orders:
            log.order = _by_own_lines(log)
        if dates.orders and not log.order:
            undecided.append(log)
        else:
            sure.update(_days(log, log.order) if dates.rows else [abs(int(log.index.raw_times[-1])) // DAY])
        if dates.mixed and log.source.id not in corrections:
            log.order_guessed = True
            log.notes.append("Some of its dates begin with the month and some with the day.")
    _decide(undecided, logs, sure)
    for log in logs:
        if log.order in ("day-first", "year-first"):
            days = dict(zip(_dates(log).rows, _days(log, log.order), strict=True))
            runs = runs_of(log)
            moved = np.array([days.get(day, day) for day in runs.days.tolist()])
            log.index = replace(log.index, raw_times=runs.moved_to(moved, log.index.raw_times))


def _decide(undecided: list[Log], logs: list[Log], sure: set[int]) -> None:
    """By the host's other logs, its configuration, the dates of the rest of the pool, and when the file was written."""
    siblings = {log.host: log.order for log in logs if log.order and log.kind.daemon}
    configured = {host: _configured(host) for host in {log.host for log in undecided}}
    around = _around(sure)
    in_stock = {(log.host, day) for log in undecided if _dates(log).form in _STOCK for day in _dates(log).rows}
    hosts_on = Counter(day for _, day in in_stock)
    stock_days = _around(hosts_on)
    for log in undecided:
        dates = _dates(log)
        stock = dates.form in _STOCK and dates.orders[0] == "month-first"
        usual = dates.orders[0]
        hints = [configured[log.host], siblings.get(log.host)]
        log.order = _only(log, around) or next((hint for hint in hints if hint in dates.orders), None)
        if not log.order and not stock:
            log.order = _only(log, stock_days) or _only(log, _around(_written(log)))
        if log.order:
            continue
        log.order = usual
        here, mirrored = (max(hosts_on[day] for day in _days(log, order)) for order in (usual, dates.orders[1]))
        if stock and mirrored > here and here == 1:
            log.order = dates.orders[1]
        if not stock or mirrored >= here:
            log.order_guessed = True
            taken, other = (_words(log, order) for order in sorted(dates.orders, key=lambda one: one != log.order)[:2])
            if taken == other:
                log.order_guessed = False
            else:
                log.notes.append(f"Its dates can be read in two ways. It is taken to end on {taken}, not on {other}.")


@cached_per_log
def _dates(log: Log) -> _Dates:
    runs = runs_of(log)
    _, firsts = np.unique(runs.days, return_index=True)
    firsts.sort()
    rows = {day: row for day, row in zip(runs.days[firsts].tolist(), runs.rows[firsts].tolist(), strict=True) if day}
    late = [row for day, row in rows.items() if to_date(day).day > 12]
    every = list(rows.values())
    sample = dict.fromkeys(every[:1] + late[:_SAMPLE] + late[-_SAMPLE:] + every[-1:])
    log.load(sample)
    forms = {row: form for row in sample if (form := log.header(row).form) in _EITHER_WAY or form == "day-first"}
    if not forms:
        return _Dates(rows, None, ())
    row, form = forms.popitem()
    seen = {log.header(row).form for row in late if row in sample}
    month_first = bool(seen & _EITHER_WAY)
    day_first = "day-first" in seen
    if month_first:
        return _Dates(rows, form, ("month-first",), mixed=day_first)
    if not day_first:
        return _Dates(rows, form, ("month-first", "day-first"))
    short_year = re.match(r"\W*\d\d?[-/]\d\d?[-/]\d\d\D", log.text(row))
    return _Dates(rows, form, ("day-first", "year-first") if short_year and len(late) == len(rows) else ("day-first",))


def _days(log: Log, order: Order | None) -> list[int]:
    """The file's days, read in that order. One that cannot be so read stays as it is."""
    rows = _dates(log).rows
    if order in (None, "month-first"):
        return list(rows)
    days = []
    log.load(rows.values())
    for day, row in rows.items():
        read = to_date(day)
        form = log.header(row).form
        with suppress(ValueError):
            if form in _EITHER_WAY:
                read = date(read.year, read.day, read.month)
            if order == "year-first" and (form in _EITHER_WAY or form == "day-first") and day >= FIRST_REAL_DAY:
                read = date(2000 + read.day, read.month, read.year % 100)
        days.append(to_day(read))
    return days


def _by_own_lines(log: Log) -> Order | None:
    """A log goes on from one day to the next, not from one month to the next."""
    orders = _dates(log).orders
    if len(orders) == 1:
        return orders[0]
    steps = {order: sum(b - a == 1 for a, b in pairwise(_days(log, order))) for order in orders}
    return max(orders, key=steps.__getitem__) if len(set(steps.values())) > 1 else None


def _around(days: Iterable[int]) -> set[int]:
    """With the day before and after, and as they stand in a log with no year."""
    near = {day + step for day in days for step in (-1, 0, 1)}
    return near | {to_day(to_date(day).replace(year=NO_YEAR)) for day in near}


def _only(log: Log, days: set[int]) -> Order | None:
    fitting = [order for order in _dates(log).orders if days.intersection(_days(log, order))]
    return fitting[0] if len(fitting) == 1 else None


def _written(log: Log) -> list[int]:
    modified = log.source.modified or 0
    return [int(modified * 1000) // DAY] if 0 < modified < 2**32 else []


def _configured(host: Host) -> Order | None:
    """Read from the text, since the host's whole configuration depends on its version, and that on the times."""
    setting = re.compile(rb"(?im)^[ \t]*" + source_rules().time_format.encode() + rb"[ \t]*=[^%\n]*%[-#]?([dey])")
    found = [letter for log in host.logs for letter in setting.findall(log.source.original or b"")]
    return None if not found or found[-1].isupper() else "year-first" if found[-1] == b"y" else "day-first"


def _words(log: Log, order: Order) -> str:
    day = to_date(_days(log, order)[-1])
    return f"{day.day} {day:%B}" + (f" {day.year}" if day.year != NO_YEAR else "")
