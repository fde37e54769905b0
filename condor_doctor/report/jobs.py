"""The JSON of `condor-doctor jobs`. docs/jobs.md describes it; keys may be added, never changed."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.records.columns import Coded, Floats, Index
from condor_doctor.records.jobids import job_text
from condor_doctor.report.document import FORMAT, Json
from condor_doctor.secrets import mask_secrets
from condor_doctor.views.joblist import JobList
from condor_doctor.views.waiting import match_counts
from condor_doctor.views.workflows import WorkflowView


def jobs_document(jobs: JobList, rows: Index, workflows: list[WorkflowView]) -> Json:
    counts = np.bincount(jobs.group_of[rows], minlength=len(jobs.groups)).tolist()
    return {
        "format": FORMAT,
        "groups": [
            {"state": _state(group.state), "count": count, "why": group.why}
            for group, count in zip(jobs.groups, counts, strict=True)
            if count
        ],
        "dags": list(map(_workflow, workflows)),
        "jobs": list(_jobs(jobs, rows)) if len(rows) else [],
    }


def _state(state: str) -> str:
    return "unknown" if state == "ended" else state


def _jobs(jobs: JobList, rows: Index) -> Iterator[Json]:
    table = jobs.table
    files = jobs.records.jobs.files

    def texts(column: Coded) -> list[Any]:
        shown = column.take(rows).map(lambda value: mask_secrets(str(value)))
        return [shown.values[code] for code in shown.codes.tolist()]

    def numbers(column: Floats) -> list[int | None]:
        return [None if number != number else round(number) for number in column[rows].tolist()]

    def times(column: Ints) -> list[str | None]:
        stamps = np.datetime_as_string(column[rows].astype("datetime64[ms]"), "s").tolist()
        return [stamp if time else None for stamp, time in zip(stamps, column[rows].tolist(), strict=True)]

    matches = match_counts(jobs.analysis, table.numbers[rows])
    columns = {
        "id": list(map(job_text, table.numbers[rows].tolist())),
        "state": texts(table.states.map(_state)),
        "why": texts(jobs.whys),
        "cause": texts(jobs.causes),
        "exit_code": numbers(table.exit_codes),
        "signal": numbers(table.signals),
        "hosts": _hosts(jobs, rows),
        "match": [matches.values[code] for code in matches.codes.tolist()],
        "schedd": texts(table.schedds),
        "owner": texts(table.owners),
        "node": texts(jobs.records.jobs.workflows.of_jobs[1]),
        "runs": table.run_counts[rows].tolist(),
        "submitted": times(table.submitted),
        "since": times(table.changed),
        "run_seconds": numbers(table.run_times),
        "memory_used_mb": numbers(table.memory_used),
        "memory_asked_mb": numbers(table.memory_asked),
        "disk_used_kb": numbers(table.disk_used),
        "disk_asked_kb": numbers(table.disk_asked),
        "submit_file": texts(files.submit_files.map(lambda log: log.source.file)),
        "error_file": texts(files.error_files.map(lambda log: log.source.file)),
    }
    return (dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True))


def _hosts(jobs: JobList, rows: Index) -> list[list[str]]:
    """Each machine that the job was given to, in order."""
    table = jobs.table
    hosts = dict[int, dict[str, None]]()
    for owners, machines in ((table.runs.jobs, table.runs.machines), (np.arange(len(table)), table.machines)):
        names = machines.map(lambda host: mask_secrets(host.name))
        for job, code in zip(owners.tolist(), names.codes.tolist(), strict=True):
            if names.values[code]:
                hosts.setdefault(job, {})[names.values[code]] = None
    return [list(hosts.get(row, ())) for row in rows.tolist()]


def _workflow(view: WorkflowView) -> Json:
    nodes = [{"name": node.name, "state": node.state, "job": node.job, "why": node.why or None} for node in view.nodes]
    return {"file": view.name, "state": view.state, "rescue_file": view.rescue, "nodes": nodes}
