"""Follows one job through the daemons' logs and its event log."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from condor_doctor.common.errors import InputError
from condor_doctor.intake.source import SETTINGS
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import processes_of, read_ahead
from condor_doctor.records.workflows import shows_workflows
from condor_doctor.ruleset.loader import record_rules
from condor_doctor.views.marks import event_at
from condor_doctor.views.search import Search

_LISTS_JOBS = re.compile(r"JobStatus|RUN_TIME|HELD_SINCE|JOB_IDS|LAST_HOST|\d\+\d\d:\d\d:\d\d [IRHXC] |\d{3} \(\d+\.")
_MOST_JOBS = 500
_MOST_LINES = 2000  # of one log that are read for steps


class JobStep(NamedTuple):
    time: int
    source: int
    row: int
    title: str


def known_jobs(pool: Pool) -> list[str]:
    """The newest job ids, highest first. The logs that end last are read first, until there are enough."""
    jobs: set[str] = set()
    for log in sorted(pool.logs, key=lambda log: 0 if log.times is None else -log.times.item(-1)):
        hits = log.marked("job-start", 100) + log.marked("job-step", 100)
        jobs |= {str(hit.fields.get("job") or log.header(hit.row).job) for hit in hits}
        if log.index.stamped:
            jobs.add(log.header(len(log) - 1).job or "")
        if len(jobs) > 2 * _MOST_JOBS:
            break
    numbers = {
        (int(found[1]), int(found[2])) for job in jobs if (found := re.fullmatch(r"(\d{1,12})\.(\d{1,12})", job))
    }
    return [f"{cluster}.{process}" for cluster, process in sorted(numbers, reverse=True)[:_MOST_JOBS]]


def job_rows(pool: Pool, job: str, keep_going: Callable[[], None] = lambda: None) -> dict[Log, Ints]:
    """The lines that name the job, with the bodies of its events and all that its starters wrote."""
    if not (parts := re.fullmatch(r"(\d{1,12})(?:\.(\d{1,12}))?", job.strip())):
        raise InputError(f"{job} is no job id; write it like 12.0")
    cluster, process = int(parts[1]), int(parts[2] or 0)
    number = rf"0*{cluster}\.0*{process}"
    naming = Search(
        rf"\({number}(\.\d+)?\)|#{number}#|"
        rf"\b(job|jobid|id|matched|rejected|request|for)( is|:| =)?[ =]+{number}($|[^\d.]|\.\D|\.$)",
        regex=True,
    )
    found = {}
    for log in (log for log in pool.logs if log.kind.id not in SETTINGS):
        rows = naming.rows(log.index, keep_going)
        more: list[range] = []
        if log.kind.id == "joblog":
            more = [log.record(row) for row in rows[:_MOST_LINES].tolist()]
        elif log.kind.id == "starter" and len(rows):
            starters = [one for one in processes_of(log.host, log.kind.id) if one.log is log]
            read_ahead(starters)
            ours = [one for one in starters if one.job == f"{cluster}.{process}"]
            more = [range(p.first.row, p.last.row + 1 if p.last.log is log else len(log)) for p in ours]
        if len(rows):
            found[log] = np.unique(np.concatenate([rows, *(np.arange(part.start, part.stop) for part in more)]))
    return found


def job_path(rows: dict[Log, Ints]) -> list[JobStep]:
    """The steps among a job's lines, in time order."""
    steps = []
    for log, found in rows.items():
        for row in found[:_MOST_LINES].tolist():
            event = event_at(log, row)
            if event and log.times is not None and (event.has_mark("job-step") or event.severity != "info"):
                steps.append(
                    (int(log.times[row]), _order(log), JobStep(int(log.times[row]), log.source.id, row, event.title))
                )
    return [step for *_, step in sorted(steps)]


def _order(log: Log) -> int:
    """Within one second, the order in which a job reaches the daemons."""
    roles = ("central-manager", "submit", "execute")
    return len(roles) if log.kind.role is None or not log.kind.daemon else roles.index(log.kind.role)


def has_jobs(pool: Pool) -> bool:
    """A quick guess, for which no line is read."""
    events = (event for source in record_rules().jobs.steps for some in source.events.values() for event in some)
    listed = any(
        log.kind.id == "joblog" or (log.kind.id == "tool" and _LISTS_JOBS.search(log.head)) for log in pool.logs
    )
    return listed or bool(pool.present(events))


def has_dags(pool: Pool) -> bool:
    return any(log.kind.id == "dag" for log in pool.logs) or shows_workflows(pool)
