"""The severity and category that each line is shown with."""

from functools import lru_cache
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.model import Log
from condor_doctor.ruleset.base import Category, Severity
from condor_doctor.ruleset.events import Event

CATEGORIES: tuple[Category, ...] = get_args(Category)
COLOURS = ("#0758b0", "#00936c", "#e59103", "#b8549b", "#4bbdf4", "#c74700")  # of the categories, on white
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


class Marks(NamedTuple):
    rows: NDArray[np.int32]
    categories: NDArray[np.uint8]
    severities: NDArray[np.uint8]


@lru_cache(maxsize=4)
def _by_wording(matcher: Matcher) -> NDArray[np.uint8]:
    events = [form.event for form in matcher.forms]
    return np.array([(CATEGORIES.index(e.category), SEVERITIES.index(e.severity), e.quiet) for e in events], np.uint8).T


def marks_of(log: Log) -> Marks:
    """One for each line that is an event and not routine."""
    return log.cached("marks", lambda: _marks(log))


def _marks(log: Log) -> Marks:
    categories, severities, quiet = _by_wording(log.matcher)
    rows, wordings = log.index.event_rows, log.index.event_wordings
    shown = quiet[wordings] == 0
    shown[1:] &= rows[1:] != rows[:-1]
    return Marks(rows[shown], categories[wordings[shown]], severities[wordings[shown]])


def severity_at(log: Log, row: int) -> int:
    event = event_at(log, row)
    return SEVERITIES.index(event.severity) if event else 0


def event_at(log: Log, row: int) -> Event | None:
    """The event that a line is shown as."""
    position = int(np.searchsorted(log.index.event_rows, np.int32(row)))
    if position == len(log.index.event_rows) or log.index.event_rows[position] != row:
        return None
    return log.matcher.forms[int(log.index.event_wordings[position])].event
