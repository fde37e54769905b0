"""Drafts a report to ask for help with."""

from datetime import datetime

from condor_doctor.investigation.investigation import State
from condor_doctor.logs.header import to_millis
from condor_doctor.logs.indexer import usable_workers
from condor_doctor.report.draft import Draft
from condor_doctor.secrets import HIDDEN, PARTS

__all__ = ["HIDDEN", "PARTS"]

_FOR_EVER = 1 << 46


def new_draft(state: State) -> Draft:
    return Draft(state, workers=usable_workers())


def period(since: datetime | None, until: datetime | None) -> tuple[int, int] | None:
    """In milliseconds, with the whole of the last second."""
    if not (since or until):
        return None
    return to_millis(since) if since else 0, to_millis(until) + 999 if until else _FOR_EVER
