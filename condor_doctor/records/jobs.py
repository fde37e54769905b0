"""What rules can ask about jobs: how each stands, and which machines a line about one concerns."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host, Log
from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import (
    Coded,
    Column,
    Floats,
    Index,
    Mask,
    Numbers,
    assembled,
    first_known,
    numbers_of,
)
from condor_doctor.records.failures import Failures
from condor_doctor.records.fields import WRITER, Fields
from condor_doctor.records.jobfiles import JobFiles
from condor_doctor.records.jobids import job_text
from condor_doctor.records.jobsteps import submit_machine, table_at
from condor_doctor.records.jobtable import JobTable, picked
from condor_doctor.records.matches import Matches
from condor_doctor.records.tables import Table, table_of
from condor_doctor.records.workflows import Workflows, shows_workflows
from condor_doctor.ruleset.loader import record_rules

FACTS: dict[str, Callable[[Failures], Table]] = {
    "job-failure": Failures.job_failures,
    "job-redone": Failures.job_reruns,
    "error-file": Failures.error_files,
    "node-failure": Failures.node_failures,
    "node-done": Failures.nodes_done,
    "dag-run": Failures.dag_runs,
}


class History:
    """Lines about jobs, in the order of job and time."""

    def __init__(self, lines: Matches) -> None:
        jobs = numbers_of(lines.column("job"))
        order = np.lexsort((lines.places, lines.times, jobs))
        order = order[~np.isnan(jobs[order])]
        self.lines = lines.take(order)
        self.jobs = jobs[order]

    def latest(self, jobs: Floats, times: Ints | None = None) -> Index:
        """The row of each job's last line, up to a time where one is known. It is -1 where there is none."""
        if not len(self.jobs):
            return np.full(len(jobs), -1)
        if times is None:
            rows = self.jobs.searchsorted(jobs, "right") - 1
        else:  # complex numbers sort by their two parts
            until = np.where(times > 0, times, 2**52)
            rows = (self.jobs + 1j * self.lines.times).searchsorted(np.nan_to_num(jobs) + 1j * until, "right") - 1
        return np.where(self.jobs[rows] == jobs, rows, -1)


class Jobs:
    def __init__(self, fields: Fields, ads: Ads) -> None:
        self._fields = fields
        self._ads = ads
        self._rules = record_rules().jobs
        self._facts: dict[str, Matches] = {}

    def _lines(self, events: list[str]) -> list[Matches]:
        return [Matches.of(self._fields, self._fields.lines(event)) for event in self._fields.pool.present(events)]

    @cached_property
    def all(self) -> JobTable:
        return JobTable(self._fields, self._ads)

    @cached_property
    def workflows(self) -> Workflows:
        return Workflows(self.all)

    @cached_property
    def files(self) -> JobFiles:
        return JobFiles(self.all, self.workflows)

    @cached_property
    def failures(self) -> Failures:
        return Failures(self.all, self.workflows, self.files)

    @property
    def line_fields(self) -> dict[str, Callable[[Table, Index], Column]]:
        return {
            "worker": self.workers,
            "schedd": self.schedds,
            WRITER: lambda table, at: self.failures.writers(table, at),
            "job_state": lambda table, at: self.failures.writer_states(table, at),
            "near_end": lambda table, at: self.failures.are_last_words(table, at),
            "dag": lambda table, at: self.failures.workflows_of(table, at).map(lambda one: one.name),
            "workflow": lambda table, at: self.failures.workflows_of(table, at).map(lambda one: one.path),
        }

    def fact(self, name: str) -> Matches:
        """One of `FACTS`."""
        if name not in self._facts:
            if name in ("job-failure", "job-redone"):
                is_possible = self._has_failures
            else:
                is_possible = name == "error-file" or shows_workflows(self._fields.pool)
            table = FACTS[name](self.failures) if is_possible else table_of([], self._fields.pool)
            self._facts[name] = Matches.of(self._fields, table)
        return self._facts[name]

    @cached_property
    def _has_failures(self) -> bool:
        """False is known without the table of all jobs."""
        ends = (
            lines.column(path)
            for name in ("exit_code", "signal")
            for event, path in self._rules.details[name].items()
            for lines in self._lines([event])
        )
        return (
            shows_workflows(self._fields.pool)
            or bool(self._ads and len(self._ads.jobs))
            or any((abs(numbers_of(column)) > 0).any() for column in ends)
        )

    @property
    def numbers(self) -> Floats:
        return self.all.numbers

    def states(self, jobs: Floats) -> Coded:
        """At the end of the input."""
        return picked(self.all.states, self.all.rows_of(jobs)).coded()

    def removed_at(self, jobs: Floats) -> Ints:
        """0 for a job that is in another state."""
        return np.append(self.all.changed * self.all.are("removed"), 0)[self.all.rows_of(jobs)]

    def still_held(self, jobs: Floats) -> Mask:
        """By the job's event log. The daemons' logs do not tell of every release or removal."""
        return np.append(self.all.are("held") & self.all.in_event_log, False)[self.all.rows_of(jobs)]

    @cached_property
    def table(self) -> Table:
        """Each job at the line that shows its state."""
        jobs = self.all
        fields: dict[str, Column] = {
            "job": Numbers(jobs.numbers, job_text),
            "schedd": jobs.schedds,
            "outcome": jobs.states.map(lambda state: "ended" if state in ("completed", "failed") else state),
            "exit_code": Numbers(jobs.exit_codes, int),
            "signal": Numbers(jobs.signals, int),
        }
        return table_at(self._fields, jobs.places, jobs.changed, fields)

    @cached_property
    def _placings(self) -> Matches:
        parts = []
        for event, path in self._rules.placed_by.items():
            for lines in self._lines([event]):
                machines = lines.column(path)
                parts.append(lines.with_field("machine", machines).take(machines.known()))
        return Matches.together(self._fields, parts)

    @cached_property
    def _placed(self) -> History:
        """The lines that say where a job ran. Each has the field `machine`."""
        return History(self._placings)

    def workers(self, table: Table, at: Index) -> Column:
        """The execute machine that each line is about: its writer, one that it names, or that of its job's run."""
        lines = Matches.of(self._fields, table).take(at)
        placings = self._placings
        on_worker = self._fields.logs_of(table, at).each(_is_of_worker, bool)
        own = np.flatnonzero(on_worker)
        columns = [assembled(len(at), [(own, lines.take(own).column("host"))])]
        if placings and not on_worker.all():
            order = np.argsort(placings.places)
            nearest = order[placings.places[order].searchsorted(lines.places, "right") - 1]
            columns.append(_at(placings, "machine", np.where(placings.places[nearest] == lines.places, nearest, -1)))
            columns.append(
                _at(self._placed.lines, "machine", self._placed.latest(numbers_of(lines.column("job")), lines.times))
            )
        return first_known(columns)

    def schedds(self, table: Table, at: Index) -> Column:
        """The submit machine whose queue each line is about."""
        logs = self._fields.logs_of(table, at)
        return first_known([logs.map(submit_machine), logs.map(self._submitters.get)])

    @cached_property
    def _submitters(self) -> dict[Log | None, Host | None]:
        """By event log, where all its jobs come from one machine."""
        found: dict[Log | None, set[Host | None]] = {}
        for lines in self._lines(self._rules.submitted_by):
            for match in lines.distinct(["file", "peer.machine"]):
                found.setdefault(match.log, set()).add(match.value("peer.machine"))
        return {log: machines.pop() for log, machines in found.items() if len(machines) == 1}


def _is_of_worker(log: Log | None) -> bool:
    return log is not None and log.kind.daemon and log.kind.role == "execute"


def _at(lines: Matches, name: str, rows: Index) -> Column:
    found = np.flatnonzero(rows >= 0)
    return assembled(len(rows), [(found, lines.take(rows[found]).column(name))])
