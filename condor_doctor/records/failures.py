"""The facts by which rules judge failed jobs and DAGs. docs/rules.md lists their fields."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from condor_doctor.common.durations import describe_duration
from condor_doctor.common.wording import counted, listing
from condor_doctor.config.submit import key_of
from condor_doctor.pool.jobnames import commands_of, named_by
from condor_doctor.pool.model import Hit, Log
from condor_doctor.records.columns import Coded, Column, Floats, Index, Mask, Numbers, combined, first_known, numbers_of
from condor_doctor.records.jobfiles import JobFiles, last_words
from condor_doctor.records.jobids import clusters, job_number, job_text, processes
from condor_doctor.records.jobsteps import table_at
from condor_doctor.records.jobtable import JobTable, among, picked
from condor_doctor.records.tables import Table, table_of
from condor_doctor.records.values import number_in
from condor_doctor.records.workflows import PARTS, Move, Workflow, Workflows
from condor_doctor.ruleset.decoding import decode
from condor_doctor.ruleset.loader import record_rules
from condor_doctor.ruleset.model import RuleSet

_AT_ONCE = 10  # seconds
_NEARLY_ALL = 0.95  # of the memory that was asked for
_MOST_DESCRIBED = 200  # groups of failed jobs; the others get no sentence on what they share


class Lazy(Mapping[str, Column]):
    """Fields that are worked out when a rule first asks for them."""

    def __init__(self, **makers: Callable[[], Column]) -> None:
        self._makers = makers
        self._made: dict[str, Column] = {}

    def __getitem__(self, name: str) -> Column:
        if name not in self._made:
            self._made[name] = self._makers[name]()
        return self._made[name]

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def endings(exit_codes: Floats, signals: Floats, rules: RuleSet) -> tuple[Coded, Coded]:
    """How each program ended, such as "signal 11 (SIGSEGV)", and what that means."""

    def words(pair: tuple[int | None, int | None]) -> tuple[str | None, str | None]:
        name, number = ("exit_code", pair[0]) if pair[1] is None else ("signal", pair[1])
        if number is None:
            return None, None
        shown, meaning = decode(name, number, rules) or (f"{name.replace('_', ' ')} {number}", None)
        return shown if shown.startswith("Windows") else shown[0].lower() + shown[1:], meaning or None

    pairs = combined([Numbers(exit_codes, int), Numbers(signals, int)]).map(words) if len(signals) else Coded.of([])
    return pairs.map(lambda pair: pair[0]), pairs.map(lambda pair: pair[1])


class Failures:
    def __init__(self, jobs: JobTable, workflows: Workflows, files: JobFiles) -> None:
        self._jobs = jobs
        self._workflows = workflows
        self._files = files
        self._fields = jobs.fields
        self._pool = jobs.fields.pool

    # Jobs

    @cached_property
    def is_manager(self) -> Mask:
        """Whether the job is a DAGMan, whose exit code only repeats what happened to the DAG."""
        jobs = self._jobs
        found = self._workflows.managers.known() | among(jobs.listed("manager"), True)
        told = jobs.steps.all_told
        own = Coded(told.places >> 32, self._pool.logs).each(lambda log: log.source.name.endswith(".dagman.log"), bool)
        found[jobs.steps.all_jobs[own]] = True
        return found

    @cached_property
    def rows(self) -> Index:
        """The jobs that failed, unless their submit file says that the exit code means success."""
        rows = np.flatnonzero(self._jobs.are("failed"))
        if not len(rows):
            return rows
        meant = self._files.submit_files.take(rows).map(lambda log: commands_of(log).get(key_of("success_exit_code")))
        is_meant = numbers_of(meant.map(number_in)) == self._jobs.exit_codes[rows]
        return np.extract(~self.is_manager[rows] & ~is_meant, rows)

    @cached_property
    def batches(self) -> Coded:
        """What jobs that do like work share: their submit file, else event log, else program. Numbers are left out."""
        logs = (self._files.submit_files, self._files.event_logs)
        names = first_known([*(one.map(lambda log: log.source.file) for one in logs), self._jobs.listed("program")])
        return names.coded().map(lambda name: re.sub(r"\d+", "#", str(name)))

    @cached_property
    def peers(self) -> Index:
        """A code for each job's cluster; or where that has one job, for its batch, or else its owner's jobs."""
        jobs = self._jobs
        wider = combined([self.batches, jobs.schedds, jobs.owners]).codes + len(jobs)
        codes = np.where(np.bincount(jobs.clusters)[jobs.clusters] > 1, jobs.clusters, wider)
        return np.unique(codes, return_inverse=True)[1]

    @cached_property
    def _tallies(self) -> tuple[Floats, Floats]:
        """For each job, how many of its peers failed, and how many have ended either way."""
        failed = np.bincount(self.peers[self.rows], minlength=len(self.peers)).astype(float)
        worked = np.bincount(self.peers, self._jobs.are("completed") & ~self.is_manager, minlength=len(self.peers))
        return failed[self.peers], (failed + worked)[self.peers]

    @cached_property
    def patterns(self) -> Coded:
        """For each failed job: whether all its peers fail or some, and what the failing ones share."""
        jobs = self._jobs
        texts = {}
        counts = np.bincount(self.peers[self.rows])
        for code in np.argsort(-counts, kind="stable")[: min(_MOST_DESCRIBED, np.count_nonzero(counts))].tolist():
            own = np.flatnonzero((self.peers == code) & ~self.is_manager)
            states = jobs.states.take(own)
            texts[code] = self._pattern(own[among(states, "failed")], own[among(states, "completed")])
        return Coded(self.peers, range(int(self.peers.max(initial=0)) + 1)).map(texts.get)

    def _pattern(self, failed: Index, worked: Index) -> str | None:
        jobs = self._jobs
        total = len(failed) + len(worked)
        if total == 1:
            return None
        cluster = clusters(jobs.numbers[np.concatenate([failed, worked])])
        whose = f"of cluster {cluster[0]:.0f}" if cluster.min() == cluster.max() else "like it"
        sentences = [f"Of the {total:,} finished jobs {whose}, {f'{len(failed):,}' if len(worked) else 'all'} failed."]
        if len(failed) > 1:
            sentences += [
                f"{'They also' if at else 'The failed ones'} {what}."
                for at, what in enumerate(self._shared(failed, worked))
            ]
        return " ".join(sentences)

    def _shared(self, failed: Index, worked: Index) -> Iterator[str]:
        """What holds of all the failed jobs, and sets them apart from those that worked."""
        jobs = self._jobs
        bad, good = (set(jobs.machines.take(rows).coded().values) for rows in (failed, worked))
        if len(worked) and None not in bad | good and not bad & good and len(failed) >= 2 * len(bad):
            yield f"all ran on {listing(sorted(map(str, bad)))}, where none succeeded"
        times, others = jobs.run_times[failed], jobs.run_times[worked]
        if (times <= _AT_ONCE).all() and (others > times.max()).all():
            yield f"all ended within {describe_duration(max(times.max(), 1))}"
        elif times.min() > 60 and times.max() <= times.min() * 1.05 and (others < times.min()).all():
            yield f"all ended after about {describe_duration(times.max())}"
        full = jobs.memory_used >= _NEARLY_ALL * jobs.memory_asked
        if full[failed].all() and not full[worked].any() and jobs.memory_asked[failed].min() > 16:
            yield "used all the memory that they asked for"
        numbers = processes(jobs.numbers[failed])
        rest = processes(jobs.numbers[worked])
        if len(failed) > 2 and len(worked) > 2 and numbers.min() > rest.max():
            yield f"all have a process number of {numbers.min():.0f} or more"

    @cached_property
    def redone_by(self) -> Index:
        """For each failed job, a job that has since done its work; else -1.

        That is a later job of its node, or of a later cluster of its batch in which none has failed. For a single job
        whose submit file is not here, any later one in the folder of its event log will do.
        """
        jobs, (workflows, nodes), found = self._jobs, self._workflows.of_jobs, np.full(len(self._jobs), -1)
        if not len(self.rows):
            return found
        plain = np.where(nodes.known(), -1, np.arange(len(jobs)))
        batches = picked(self.batches, plain)
        folders = picked(self._files.event_logs.map(lambda log: posixpath.dirname(log.source.file)), plain)
        is_clean = jobs.are("completed") & (np.bincount(jobs.clusters, jobs.are("failed"))[jobs.clusters] == 0)
        is_single = (np.bincount(jobs.clusters)[jobs.clusters] == 1) & ~self._files.submit_files.known()
        for kinds, good, rows in (
            (folders, is_clean & folders.known(), self.rows[is_single[self.rows]]),
            (combined([workflows, nodes, batches]), is_clean & (nodes.known() | batches.known()), self.rows),
        ):
            later = self._next_alike(kinds.codes, np.flatnonzero(good), rows)
            found[rows[later >= 0]] = later[later >= 0]
        return found

    def _next_alike(self, kinds: Index, among: Index, rows: Index) -> Index:
        """For each of the rows, the first job of its kind that was submitted after it had ended, or -1."""
        keys = kinds[among] + 1j * self._jobs.first_seen[among]  # they sort by their two parts
        order = np.argsort(keys)
        found = np.append(among[order], -1)[keys[order].searchsorted(kinds[rows] + 1j * self._jobs.changed[rows])]
        return np.where((kinds[found] == kinds[rows]) & (self._jobs.changed[rows] > 0), found, -1)

    def job_failures(self) -> Table:
        jobs, rows, files = self._jobs, self.rows, self._files

        def of_submit(read: Callable[[Log], Any]) -> Callable[[], Column]:
            return lambda: files.submit_files.take(rows).map(read)

        fields = Lazy(
            job=lambda: Numbers(jobs.numbers[rows], job_text),
            schedd=lambda: jobs.schedds.take(rows),
            worker=lambda: jobs.machines.take(rows),
            owner=lambda: jobs.owners.take(rows),
            exit_code=lambda: Numbers(jobs.exit_codes[rows], int),
            signal=lambda: Numbers(jobs.signals[rows], int),
            ending=lambda: endings(jobs.exit_codes[rows], jobs.signals[rows], self._pool.rules)[0],
            meaning=lambda: endings(jobs.exit_codes[rows], jobs.signals[rows], self._pool.rules)[1],
            failures=lambda: Numbers(self._tallies[0][rows], int),
            share=lambda: Numbers(self._tallies[0][rows] / self._tallies[1][rows]),
            pattern=lambda: self.patterns.take(rows),
            batch=lambda: self.batches.take(rows),
            node=lambda: self._workflows.of_jobs[1].take(rows),
            node_state=lambda: self._node_states(rows),
            error_file=lambda: files.telling_files.take(rows).map(lambda log: log.source.file),
            error_name=of_submit(lambda log: (named := named_by(log, "error")) and named.text),
            submit_file=of_submit(lambda log: log.source.name),
            executable=of_submit(lambda log: commands_of(log).get("executable")),
        )
        return table_at(self._fields, jobs.places[rows], jobs.changed[rows], fields)

    def _node_states(self, rows: Index) -> Column:
        workflows, nodes = self._workflows.of_jobs
        pairs = combined([workflows.take(rows), nodes.take(rows)])
        return pairs.map(lambda pair: pair[0] and pair[0].states.get(pair[1]))

    def job_reruns(self) -> Table:
        """Each has the id of the job that failed, and the line of the one that worked."""
        jobs = self._jobs
        own = self.rows[self.redone_by[self.rows] >= 0]
        fields: dict[str, Column] = {"job": Numbers(jobs.numbers[own], job_text), "schedd": jobs.schedds.take(own)}
        later = self.redone_by[own]
        return table_at(
            self._fields, jobs.places[later], np.maximum(jobs.changed[later], jobs.changed[own] + 1), fields
        )

    # Error files

    def error_files(self) -> Table:
        logs = [log for log in self._files.writers if last_words(log)]
        hits = [Hit(log, last_words(log)[-1]) for log in logs]
        for hit in hits:
            hit.time = None
        return table_of(hits, self._pool)

    def writers(self, table: Table, at: Index) -> Column:
        """The job of each line of an error file."""
        rows = self._fields.logs_of(table, at).each(lambda log: self._files.jobs_of.get(log, -1), int)
        return Numbers(self._numbers[rows], job_text)

    @cached_property
    def _numbers(self) -> Floats:
        """With NaN for the row -1."""
        return np.append(self._jobs.numbers, np.nan)

    def writer_states(self, table: Table, at: Index) -> Column:
        """How the job stands that wrote each line. Where several may have, their state if they all have one."""

        def state(log: Log) -> str | None:
            rows = [self._files.jobs_of[log]] if log in self._files.jobs_of else self._files.writers.get(log, [])
            states = self._jobs.states.take(np.array(rows, int)).coded().values
            return states[0] if len(states) == 1 else None

        return self._fields.logs_of(table, at).map(state)

    def are_last_words(self, table: Table, at: Index) -> Column:
        """Whether each line is among the last few messages of its file."""
        firsts = self._fields.logs_of(table, at).each(lambda log: min(last_words(log), default=0) if log else 0, int)
        return Coded((table.rows[at] >= firsts).astype(np.int8), [False, True])

    # DAGs

    def node_failures(self) -> Table:
        hits = [hit for one in self._workflows.all for hit in self._failed_nodes(one)]
        return table_of(hits, self._pool)

    def _failed_nodes(self, workflow: Workflow) -> Iterator[Hit]:
        tries = workflow.tries
        rows = np.flatnonzero(workflow.failures)
        if not len(rows):
            return
        words, meanings = endings(tries.exit_codes[rows], tries.signals[rows], self._pool.rules)
        files = picked(self._files.error_files, self._jobs.rows_of(tries.jobs[rows]))
        managers = workflow.said("manager")
        never_ran = _never_ran(workflow)
        for place, row in enumerate(rows.tolist()):
            node = tries.nodes[row]
            part = PARTS[Move(tries.kinds[row])]
            run = workflow.runs[tries.runs[row]] if workflow.runs else None
            manager = next((line.fields["manager"] for line in managers if run and line.row >= run.first), None)
            is_last = run is None or run is workflow.runs[-1]
            fields = {
                **_of_workflow(workflow),
                "node": node,
                "part": part,
                "job": Numbers(tries.jobs, job_text)[row],
                "cluster": manager and int(clusters(np.array(job_number(manager)))),
                "exit_code": Numbers(tries.exit_codes, int)[row],
                "signal": Numbers(tries.signals, int)[row],
                "ending": words[place],
                "meaning": meanings[place],
                "tries": int(tries.counts[row]),
                "script": workflow.script(node, part),
                "submit_file": workflow.submit_file(node),
                "error_file": files[place] and files[place].source.file,
                "rescue": run.rescue if run else workflow.rescues[-1].source.name if workflow.rescues else None,
                "stopped": (run.status is not None or run.rescue is not None) if run else workflow.has_ended or None,
                "never_ran": never_ran if is_last else None,
            }
            hit = Hit(self._pool.logs[tries.places[row] >> 32], int(tries.places[row] & 0xFFFFFFFF), fields=fields)
            hit.time = int(tries.times[row]) or None
            yield hit

    def nodes_done(self) -> Table:
        parts = [
            (one, np.flatnonzero(np.isin(one.tries.kinds, (Move.DONE, Move.POST_DONE)))) for one in self._workflows.all
        ]
        places, times = (
            np.concatenate([np.empty(0, np.int64), *(getattr(one.tries, name)[rows] for one, rows in parts)])
            for name in ("places", "times")
        )
        owners = Coded(np.repeat(np.arange(len(parts)), [len(rows) for _, rows in parts]), self._workflows.all)
        fields = Lazy(
            dag=lambda: owners.map(lambda one: one.name),
            workflow=lambda: owners.map(lambda one: one.path),
            node=lambda: Coded.of(one.tries.nodes[row] for one, rows in parts for row in rows.tolist()),
        )
        return table_at(self._fields, places, times, fields)

    def dag_runs(self) -> Table:
        hits = []
        for workflow in self._workflows.all:
            for number, run in enumerate(workflow.runs):
                begun = bool((workflow.tries.runs == number).any()) or (False if run.whole else None)
                fields = {**_of_workflow(workflow), "status": run.status, "begun": begun, "removed": run.removed}
                hits.append(Hit(workflow.log, run.last, fields=fields))
        return table_of(hits, self._pool)

    def workflows_of(self, table: Table, at: Index) -> Coded:
        """The DAG that each line of DAGMan's log is about."""
        return self._fields.logs_of(table, at).map({one.log: one for one in self._workflows.all}.get)


def _of_workflow(workflow: Workflow) -> dict[str, str | None]:
    return {"dag": workflow.name, "workflow": workflow.path}


def _never_ran(workflow: Workflow) -> str | None:
    if names := workflow.blocked:
        return f"{'nodes' if names[1:] else 'node'} {listing(names)}"
    count = sum(workflow.counts.get(name, 0) for name in record_rules().workflows.not_run)
    return counted(count, "node") if count and workflow.has_ended else None
