"""Each DAG, the runs of its DAGMan, and what became of its nodes."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Hit, Log
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Coded, Floats, Index, Mask, assembled, groups, numbers_of
from condor_doctor.records.dagfiles import Plan, Rescue, read_plan, read_rescue
from condor_doctor.records.jobids import job_number
from condor_doctor.records.jobsteps import begins
from condor_doctor.records.jobtable import JobTable
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.loader import record_rules

NodeState = Literal["waiting", "queued", "running", "held", "done", "failed", "not run"]
_OWN_FILE = re.compile(r"(?i)(?:\.dagman\.(?:out|log)|\.nodes\.log|\.rescue\d*)(?:\W.*)?$")


class Move(IntEnum):
    """What a line says of a node."""

    BEGUN = 0  # a try
    QUEUED = 1
    RUNNING = 2
    HELD = 3
    DONE = 4
    FAILED = 5
    REMOVED = 6
    REFUSED = 7  # its job could not be submitted
    PRE_FAILED = 8
    POST_BEGUN = 9
    POST_DONE = 10
    POST_FAILED = 11


PARTS = {
    Move.FAILED: "job",
    Move.REMOVED: "removal",
    Move.REFUSED: "submission",
    Move.PRE_FAILED: "PRE",
    Move.POST_FAILED: "POST",
}
_STATES: dict[int, NodeState] = {
    **dict.fromkeys((Move.BEGUN, Move.QUEUED), "queued"),
    **dict.fromkeys((Move.RUNNING, Move.POST_BEGUN), "running"),
    **dict.fromkeys((Move.DONE, Move.POST_DONE), "done"),
    **dict.fromkeys(PARTS, "failed"),
    Move.HELD: "held",
}
_OF_JOB = {"running": Move.RUNNING, "held": Move.HELD, "completed": Move.DONE, "failed": Move.FAILED}


class Run(NamedTuple):
    """Of DAGMan. Its log holds all of them."""

    first: int  # rows
    last: int
    whole: bool  # its start is here
    status: int | None  # None while it goes on
    removed: bool
    rescue: str | None  # the file that it wrote


class Moves(NamedTuple):
    nodes: Coded
    kinds: Index
    places: Ints
    times: Ints
    jobs: Floats
    exit_codes: Floats
    signals: Floats
    runs: Index


class Tries(NamedTuple):
    """A row for the last try of each node in each run, in the order of node and time."""

    nodes: Coded
    kinds: Index  # the move that decided it
    places: Ints
    times: Ints
    jobs: Floats
    exit_codes: Floats
    signals: Floats
    runs: Index
    counts: Index  # of the node's tries in that run


@dataclass(eq=False)
class Workflow:
    owner: "Workflows"
    container: str
    folder: str
    name: str | None  # of the DAG file
    log: Log | None = None  # DAGMan's
    file: Log | None = None
    rescues: list[Log] = field(default_factory=list)
    job_rows: Index = field(default_factory=lambda: np.empty(0, np.int64))  # where DAGMan's log is not here

    @property
    def path(self) -> str | None:
        return posixpath.join(self.folder, self.name) if self.name else None

    @cached_property
    def plan(self) -> Plan:
        return read_plan(self.file, lambda path: self.owner.file_at(self, path)) if self.file else Plan()

    @cached_property
    def rescue(self) -> Rescue:
        """The newest."""
        return read_rescue(self.rescues[-1]) if self.rescues else Rescue([], {})

    def said(self, what: str) -> list[Hit]:
        """The lines of DAGMan's log that records.yaml names so."""
        log = self.log
        events = record_rules().workflows.lines[what]
        return [hit for event in events if log and event in log.events for hit in log.hits(log.positions(event))]

    @cached_property
    def runs(self) -> list[Run]:
        if (log := self.log) is None:
            return []
        starts = [hit.row for hit in log.marked("start", 10_000)]
        ends = log.marked("stop", 10_000)
        removals = self.said("removed")
        rescues = self.said("rescue")
        firsts = (
            starts if starts and not len(log.index.event_rows[log.index.event_rows < starts[0] - 3]) else [0, *starts]
        )
        runs = []
        for first, after in zip(firsts, [*firsts[1:], len(log)], strict=True):
            end, rescue, removal = ([h for h in hits if first <= h.row < after] for hits in (ends, rescues, removals))
            status = end[-1].fields.get("status") if end else None
            written = base_name(rescue[-1].fields["path"]) if rescue else None
            runs.append(Run(first, end[-1].row if end else after - 1, first in starts, status, bool(removal), written))
        return runs

    @property
    def has_ended(self) -> bool:
        if self.runs:
            return self.runs[-1].status is not None or self.runs[-1].rescue is not None
        return bool(self.rescues)

    @cached_property
    def tries(self) -> Tries:
        moves = self.owner.moves_of(self)
        order = np.lexsort((np.arange(len(moves.kinds)), moves.nodes.codes))
        nodes = moves.nodes.codes[order]
        kinds = moves.kinds[order]
        runs = moves.runs[order]
        new_turn = begins(nodes) | begins(runs)
        tries = np.cumsum(new_turn | (kinds == Move.BEGUN)) - 1
        count = int(tries.max(initial=-1)) + 1
        rows = np.arange(len(order))

        def last(mask: Mask, *, backwards: bool = False) -> Index:
            found = np.full(count, -1)
            own = rows[mask][:: -1 if backwards else 1]
            found[tries[own]] = own
            return found

        failure = last(np.isin(kinds, list(PARTS)), backwards=True)
        post = last(kinds >= Move.POST_BEGUN)
        final = last(rows >= 0)
        decided = np.where(failure >= 0, failure, final)
        decided = np.where(
            (post >= 0) & (kinds[post] != Move.POST_FAILED), post, decided
        )  # the script has the last word
        turns = (np.cumsum(new_turn) - 1)[final]
        kept = np.append(begins(turns)[1:], True)[: len(turns)]
        counts = np.bincount(turns, failure >= 0).astype(int)
        with_job = last(~np.isnan(moves.jobs[order]))
        jobs = np.where(np.isnan(moves.jobs[order[decided]]) & (with_job >= 0), with_job, decided)
        at = order[decided[kept]]
        columns = (moves.kinds[at], moves.places[at], moves.times[at], moves.jobs[order[jobs[kept]]])
        return Tries(moves.nodes.take(at), *columns, moves.exit_codes[at], moves.signals[at], moves.runs[at], counts)

    @cached_property
    def failures(self) -> Mask:
        """The tries that failed for good. A job that DAGMan itself removed as it stopped is none."""
        tries = self.tries
        failed: Mask = np.isin(tries.kinds, list(PARTS))
        for line in self.said("removed") + self.said("aborted"):
            run = np.searchsorted([run.first for run in self.runs], line.row, "right") - 1
            failed &= ~((tries.kinds == Move.REMOVED) & (tries.runs == run) & (tries.places & 0xFFFFFFFF > line.row))
        return failed

    @cached_property
    def last_tries(self) -> dict[str, int]:
        return {self.tries.nodes.values[code]: row for row, code in enumerate(self.tries.nodes.codes.tolist())}

    @cached_property
    def states(self) -> dict[str, NodeState]:
        """Of every node that some file names."""
        rest: NodeState = "not run" if self.has_ended else "waiting"
        states: dict[str, NodeState] = {name: "done" if node.done else rest for name, node in self.plan.nodes.items()}
        states |= dict.fromkeys(self.rescue.done, "done")
        fresh = [line.row for line in self.said("fresh")]
        since = np.searchsorted([run.first for run in self.runs], fresh[-1], "right") - 1 if fresh else 0
        kinds = self.tries.kinds.tolist()
        runs = self.tries.runs.tolist()
        failures = self.failures.tolist()
        for name, row in self.last_tries.items():
            state = _STATES[kinds[row]]
            is_left = state != "done" and (self.has_ended or state == "failed" or runs[row] < len(self.runs) - 1)
            states[name] = "failed" if failures[row] else rest if is_left or runs[row] < since else state
        return states

    @cached_property
    def blocked(self) -> list[str]:
        """The nodes that never ran, or never will in this run."""
        if self.has_ended:
            return [name for name, state in self.states.items() if state == "not run"]
        lines_of: dict[str, list[int]] = {}
        for number, (parents, _) in enumerate(self.plan.order):
            for parent in parents:
                lines_of.setdefault(parent, []).append(number)
        found: dict[str, None] = {}
        waiting = [name for name, state in self.states.items() if state == "failed"]
        seen: set[int] = set()
        while waiting:
            for number in set(lines_of.get(waiting.pop(), [])) - seen:
                seen.add(number)
                waiting += self.plan.order[number][1]
                found |= dict.fromkeys(self.plan.order[number][1])
        return list(found)

    @cached_property
    def counts(self) -> dict[str, int]:
        """DAGMan's own last count of its nodes, by the headings of its table."""
        if not (self.log and (headings := self.said("counts"))) or headings[-1].row + 2 >= len(self.log):
            return {}
        names, numbers = (
            self.log.header(headings[-1].row + n).message.decode(errors="replace").split() for n in (0, 2)
        )
        return {
            name: int(number) for name, number in zip(names, numbers, strict=False) if re.fullmatch(r"\d{1,9}", number)
        }

    @cached_property
    def _reported(self) -> dict[tuple[str, str], str]:
        """What DAGMan's lists of nodes say of each: its `submit_file`, and its `PRE` and `POST` scripts."""
        found = {}
        node = ""
        for line in sorted(self.said("report"), key=lambda line: line.row):
            node = line.fields.get("node", node)
            if "path" in line.fields:
                found[node, line.fields.get("part", "submit_file")] = line.fields["path"]
        return found

    def submit_file(self, node: str) -> str | None:
        planned = self.plan.nodes.get(node)
        return planned.file if planned else self._reported.get((node, "submit_file"))

    def script(self, node: str, part: str) -> str | None:
        scripts = self.plan.scripts
        return self._reported.get((node, part)) or scripts.get((node, part)) or scripts.get(("ALL_NODES", part))


def shows_workflows(pool: Pool) -> bool:
    """Known without reading a line."""
    rules = record_rules()
    events = [*rules.jobs.details["node"], *(event for some in rules.workflows.moves.values() for event in some)]
    return bool(pool.present(events)) or any(log.kind.id in ("dagman", "rescue") for log in pool.logs)


def base_name(path: Any) -> str:
    return re.split(r"[\\/]", str(path))[-1]


class Workflows:
    def __init__(self, jobs: JobTable) -> None:
        self._jobs = jobs
        self._fields = jobs.fields
        self._pool = jobs.fields.pool

    @cached_property
    def all(self) -> list[Workflow]:
        found: list[Workflow] = []
        logs = [log for log in self._pool.logs if len(log)]
        told = {log for event in self._move_events for log in self._pool.events[event]}
        for log in (log for log in logs if log.kind.id == "dagman" or log in told):
            workflow = Workflow(self, *log.source.folder, _dag_name(log), log)
            named = [line.fields["path"] for what in ("name", "rescue") for line in workflow.said(what)[:1]]
            workflow.name = workflow.name or next((_OWN_FILE.sub("", base_name(path)) for path in named), None)
            found.append(workflow)

        def workflow_of(log: Log, name: str | None) -> Workflow:
            named = [one for one in found if one.name == name and name]
            beside = [one for one in named if (one.container, one.folder) == log.source.folder]
            if fitting := beside or [one for one in named if one.container != log.source.container and not named[1:]]:
                return fitting[0]
            found.append(Workflow(self, *log.source.folder, name))
            return found[-1]

        for log in sorted((log for log in logs if log.kind.id == "rescue"), key=lambda log: log.source.name):
            workflow_of(log, _dag_name(log)).rescues.append(log)
        for log, rows in self._orphans(found):
            beside = [one for one in found if (one.container, one.folder) == log.source.folder and not one.log]
            workflow = beside[0] if len(beside) == 1 and not _dag_name(log) else workflow_of(log, _dag_name(log))
            workflow.job_rows = np.concatenate([workflow.job_rows, rows])
        for log in (log for log in logs if log.kind.id == "dag"):
            workflow_of(log, log.source.name).file = log
        parts = {part for one in found for path in one.plan.named if (part := self.file_at(one, path)) is not one.file}
        return [one for one in found if one.log or one.rescues or len(one.job_rows) or one.file not in parts]

    def file_at(self, workflow: Workflow, path: str) -> Log | None:
        """The file that a path from the DAG's folder stands for."""
        return self._files.get((workflow.container, posixpath.normpath(posixpath.join(workflow.folder, path))))

    @cached_property
    def _files(self) -> dict[tuple[str, str], Log]:
        return {(log.source.container, log.source.file): log for log in self._pool.logs if log.is_of_job}

    @cached_property
    def _move_events(self) -> dict[str, Move]:
        moves = record_rules().workflows.moves
        return {event: Move[name.upper()] for name, events in moves.items() for event in self._pool.present(events)}

    @cached_property
    def _lines(self) -> Matches:
        """All that DAGMan says of nodes, in the order of logs and rows."""
        lines = Matches.together(
            self._fields, [Matches.of(self._fields, self._fields.lines(e)) for e in self._move_events]
        )
        return lines.take(np.argsort(lines.places, kind="stable"))

    @cached_property
    def _logged(self) -> Moves:
        lines = self._lines
        nodes = lines.column("node").coded()
        naming = np.maximum.accumulate(np.where(nodes.known() | begins(lines.logs), np.arange(len(lines)), 0))
        kinds = lines.events.each(lambda event: self._move_events.get(event, 0), np.int8)
        jobs, exit_codes, signals = (numbers_of(lines.column(name)) for name in ("job", "exit_code", "signal"))
        return Moves(nodes.take(naming), kinds, lines.places, lines.times, jobs, exit_codes, signals, lines.rows)

    def moves_of(self, workflow: Workflow) -> Moves:
        if workflow.log is None:
            return self._of_jobs(workflow.job_rows) if len(workflow.job_rows) else self._of_rescue(workflow)
        moves = self._logged
        number = self._pool.log_numbers[workflow.log]
        own = np.arange(*moves.places.searchsorted([number << 32, number + 1 << 32]))
        own = own[moves.nodes.take(own).known()]
        runs = np.searchsorted([run.first for run in workflow.runs], moves.runs[own], "right") - 1
        return _taken(moves, own)._replace(runs=runs)

    def _orphans(self, workflows: list[Workflow]) -> Iterator[tuple[Log, Index]]:
        """The jobs of nodes that no log of DAGMan tells of, by their event log: the DAG's own, where that is here."""
        jobs = self._jobs
        if not self._pool.present(record_rules().jobs.details["node"]):
            return
        logs = np.full(len(jobs), -1)
        told = jobs.steps.all_told
        rows = np.flatnonzero(jobs.steps.all_told.ranks == 0)
        is_own = Coded(told.places[rows] >> 32, self._pool.logs).each(lambda log: bool(_dag_name(log)), bool)
        rows = rows[np.argsort(is_own, kind="stable")]
        logs[jobs.steps.all_jobs[rows]] = told.places[rows] >> 32
        claimed = jobs.rows_of_lines(self._lines)
        logs[claimed[claimed >= 0]] = -1
        orphans = np.flatnonzero(jobs.nodes.known() & (logs >= 0))
        watched = {(one.container, one.folder, one.name) for one in workflows if one.log}
        for number, own in groups(logs[orphans]):
            log = self._pool.logs[number]
            if (*log.source.folder, _dag_name(log)) not in watched:
                yield log, orphans[own]

    def _of_jobs(self, rows: Index) -> Moves:
        """Each cluster is a try. The DAG's own event log also has the ends of POST scripts."""
        jobs = self._jobs
        rows = rows[np.argsort(jobs.numbers[rows], kind="stable")]
        first = rows[begins(jobs.clusters[rows])]
        kinds = jobs.states.take(rows).each(lambda state: _OF_JOB.get(state, Move.QUEUED), np.int8)
        own = np.concatenate([first, rows])
        kinds = np.concatenate([np.full(len(first), Move.BEGUN, np.int8), kinds])
        columns = [jobs.places[own], jobs.changed[own], jobs.exit_codes[own], jobs.signals[own]]
        for event in self._pool.present(record_rules().workflows.lines["post_ended"]):
            lines = Matches.of(self._fields, self._fields.lines(event))
            of_job = jobs.rows_of_lines(lines)
            lines = lines.take(np.isin(of_job, rows))
            of_job = of_job[np.isin(of_job, rows)]
            headers = jobs.details.header_of(lines.places)
            codes, signals = (jobs.details.numbers(name, headers) for name in ("exit_code", "signal"))
            own = np.concatenate([own, of_job])
            kinds = np.concatenate([kinds, np.where(codes == 0, Move.POST_DONE, Move.POST_FAILED).astype(np.int8)])
            more = (jobs.details.lines("exit_code", headers), lines.times, codes, signals)
            columns = [np.concatenate(pair) for pair in zip(columns, more, strict=True)]
        places, times, codes, signals = columns
        moves = Moves(jobs.nodes.take(own), kinds, places, times, jobs.numbers[own], codes, signals, own * 0)
        return _taken(moves, np.argsort(jobs.clusters[own], kind="stable"))

    def _of_rescue(self, workflow: Workflow) -> Moves:
        failed = workflow.rescue.failed
        number = self._pool.log_numbers[workflow.rescues[-1]] if failed else 0
        zeros = np.zeros(len(failed), np.int64)
        unknown = np.full(len(failed), np.nan)
        places = number << 32 | np.array(list(failed.values()), np.int64)
        return Moves(Coded.of(failed), zeros + Move.FAILED, places, zeros, unknown, unknown, unknown, zeros)

    @cached_property
    def of_jobs(self) -> tuple[Coded, Coded]:
        """For each job, its workflow and its node."""
        jobs, workflows = self._jobs, self.all
        by_log = {self._pool.log_numbers[one.log]: number for number, one in enumerate(workflows) if one.log}
        codes = np.full(len(jobs), len(workflows))
        for number, workflow in enumerate(workflows):
            codes[workflow.job_rows] = number
        nodes = jobs.nodes
        if by_log and len(self._lines):
            rows = jobs.rows_of_lines(self._lines)
            own = np.flatnonzero(rows >= 0)
            codes[rows[own]] = Coded(self._lines.logs[own], range(len(self._pool.logs))).each(by_log.get, int)
            distinct, first = np.unique(rows[own], return_index=True)
            rest = np.setdiff1d(np.arange(len(jobs)), distinct)
            parts = [(distinct, self._logged.nodes.take(own[first])), (rest, nodes.take(rest))]
            nodes = assembled(len(jobs), parts).coded() if len(distinct) < len(jobs) else parts[0][1]
        return Coded(codes, [*workflows, None]), nodes

    @cached_property
    def managers(self) -> Coded:
        """For each job that is a DAGMan whose log is here, its workflow."""
        jobs, workflows = self._jobs, self.all
        codes = np.full(len(jobs), len(workflows))
        for number, workflow in enumerate(workflows):
            rows = jobs.rows_of(np.array([job_number(line.fields["manager"]) for line in workflow.said("manager")]))
            codes[rows[rows >= 0]] = number
        return Coded(codes, [*workflows, None])


def _taken(moves: Moves, rows: Index) -> Moves:
    return Moves(moves.nodes.take(rows), *(column[rows] for column in moves[1:]))  # type: ignore[arg-type]


def _dag_name(log: Log) -> str | None:
    """By the names that DAGMan gives its files."""
    name = log.source.name
    return (_OWN_FILE.sub("", name) or None) if _OWN_FILE.search(name) else None
