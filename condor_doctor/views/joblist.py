"""Every job with one sentence on why it stands as it does, in groups, sorted and filtered. All of it is columns."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from condor_doctor.common.durations import describe_duration
from condor_doctor.common.wording import counted
from condor_doctor.diagnosis.analysis import Analysis, phraser_for
from condor_doctor.diagnosis.ranking import confidence, is_raised
from condor_doctor.diagnosis.weighing import Candidate, Fired
from condor_doctor.logs.bytewise import Ints
from condor_doctor.records.columns import Coded, Floats, Index, Mask, Numbers, assembled, combined, first_known, firsts
from condor_doctor.records.failures import endings
from condor_doctor.records.jobids import clusters, job_number, job_text
from condor_doctor.records.jobsteps import begins
from condor_doctor.records.jobtable import STATE_AFTER, STATES, State, picked
from condor_doctor.ruleset.vocabulary import PLACEHOLDER
from condor_doctor.views.waiting import reasons
from condor_doctor.views.words import clock_time, day, masked

__all__ = ["STATES", "State"]

# In the order in which they are listed: trouble first.
WORDS: dict[State, str] = {
    "failed": "failed",
    "held": "held",
    "idle": "idle",
    "running": "running",
    "removed": "removed",
    "unknown": "unknown",
    "ended": "ended",
    "completed": "done",
}
COLUMNS = ("Job", "State", "Owner", "Machine", "Runs", "Ran for", "Since", "Why")

_PLAIN: dict[State, str] = {
    "idle": "It waits for a machine.",
    "running": "It is running.",
    "held": "It is held, and these files do not give the reason.",
    "removed": "It was removed from the queue.",
    "completed": "It ended with exit code 0.",
    "failed": "It failed.",
    "ended": "It has ended, and these files do not give its exit code.",
    "unknown": "These files name it, and do not show how it stands.",
}
_ONE_STEP = 120_000  # milliseconds by which the evidence for a job's state may be older than that state
_MOST_GROUPS = 5  # of one finding; with more, its jobs make one group
_MOST_SENTENCES = 2000  # of one piece of evidence; with more, all its jobs get the cause's title


class Group(NamedTuple):
    state: State
    size: int
    why: str
    key: str  # stays the same while the input grows

    @property
    def label(self) -> str:
        text = f"{self.size:,} {WORDS[self.state]}"
        why = re.sub(r"^(It is held|It was removed|The job went on hold): ", "", self.why)
        return text if self.why == _PLAIN[self.state] and self.state not in ("held", "ended") else f"{text}: {why}"


class Course(NamedTuple):
    """How many jobs were in each state, at even steps of time."""

    start: int
    end: int
    counts: dict[State, Ints]


class JobList:
    """Rows are those of the table of jobs."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.records = analysis.records
        self.table = self.records.jobs.all

    def __len__(self) -> int:
        return len(self.table)

    def serves(self, analysis: Analysis) -> bool:
        """Choosing a job or a finding makes a new analysis, and changes no job."""
        ours = self.analysis.interview
        theirs = analysis.interview
        periods = [(one.focus.since, one.focus.until) for one in (ours, theirs)]
        return analysis.records is self.records and ours.answers == theirs.answers and periods[0] == periods[1]

    def prepared(self) -> "JobList":
        """With everything worked out that the window's thread will ask for."""
        if len(self):
            for column in range(len(COLUMNS)):
                self.cell(0, column)
        _ = self.groups, self.course
        return self

    # Why

    @cached_property
    def _explained(self) -> tuple[Coded, Coded]:
        """For each job, the candidate that accounts for its state, and what that says of it."""
        table = self.table
        open_ = self.table.are("failed", "held", "idle", "removed")
        owners = np.full(len(table), -1)
        said = np.full(len(table), -1)
        texts = list[str]()
        candidates: list[Candidate] = []
        if open_.any():
            for candidate, fired in self._evidence():
                rows = table.rows_of_lines(fired.matches)
                times = fired.matches.times
                fits = (rows >= 0) & open_[rows] & ((times == 0) | (times >= table.changed[rows] - _ONE_STEP))
                fits &= (times == 0) | (times > self._earlier_runs_end[rows])
                if not is_raised(candidate):
                    fits &= table.are("failed")[rows]
                elif not candidate.ongoing:
                    fits &= table.are("failed", "held")[rows]
                elif candidate.cause.about != "job":
                    fits |= (rows >= 0) & (open_ & table.are("idle"))[rows]
                fits &= ~table.are("removed")[rows] | (abs(times - table.changed[rows]) <= 2000)
                if fits.any():
                    sentences = _sentences(candidate, Fired(fired.evidence, fired.matches.take(fits)))
                    owners[rows[fits]], said[rows[fits]] = len(candidates), len(texts) + sentences.codes
                    open_[rows[fits]] = False
                    candidates.append(candidate.root)
                    texts += sentences.values
        return picked(Coded.of(candidates), owners), picked(Coded.of(texts), said)

    @cached_property
    def _earlier_runs_end(self) -> Ints:
        """For a failed job, when its last run but one ended. What went wrong until then is not why it failed."""
        table = self.table
        runs = self.table.runs
        earlier = np.flatnonzero(runs.jobs[:-1] == runs.jobs[1:])
        ends = np.zeros(len(table), np.int64)
        np.maximum.at(ends, runs.jobs[earlier], runs.ends[earlier])
        return np.where(table.are("failed"), np.minimum(ends, table.changed - 1), 0)

    def _evidence(self) -> Iterator[tuple[Candidate, Fired]]:
        """The best first. A consequence stands with its cause, and what is too weak for a finding comes last."""
        standing = [one for one in self.analysis.candidates if not (one.ruled_out or one.absorbed_by or one.rival_of)]
        for candidate in sorted(filter(is_raised, standing), key=_distance):
            for one in (candidate, *candidate.consequences):
                yield from ((one, fired) for fired in one.fired if fired.evidence.raises)
        for candidate in (one for one in standing if not is_raised(one)):
            yield from (
                (candidate, fired) for fired in candidate.fired if fired.points > 0 and not fired.evidence.supports
            )

    @property
    def candidates(self) -> Coded:
        return self._explained[0]

    @cached_property
    def causes(self) -> Coded:
        return self.candidates.map(lambda candidate: candidate.cause.id)

    @cached_property
    def endings(self) -> Coded:
        return endings(self.table.exit_codes, self.table.signals, self.records.pool.rules)[0]

    @cached_property
    def whys(self) -> Coded:
        """Not masked yet."""
        table = self.table
        failures = self.records.jobs.failures
        is_failed = table.are("failed")
        is_manager = failures.is_manager & is_failed if is_failed.any() else is_failed
        facts = combined(
            [
                table.states,
                self.endings,
                table.reasons,
                Coded(is_manager.view(np.int8), [False, True]),
                Coded((failures.redone_by >= 0).view(np.int8), [False, True]),
                Numbers(np.where(table.are("idle"), table.run_counts, 0).astype(float), int),
            ]
        )
        idle = np.flatnonzero(table.are("idle"))
        waiting = assembled(len(table), [(idle, reasons(self.analysis, table.numbers[idle]))] if len(idle) else [])
        return first_known([waiting, self._explained[1], facts.map(lambda values: _plain(*values))]).coded()

    def why(self, row: int) -> str:
        return masked(self.whys[row])

    # Groups

    @cached_property
    def _grouping(self) -> tuple[list[Group], Index]:
        if not len(self):
            return [], np.empty(0, np.int64)
        shapes = self.whys.map(lambda why: re.sub(r"\d+", "#", why))
        owners = self.candidates
        pairs = combined([owners, shapes]).values
        varied = {owner for owner, count in Counter(owner for owner, _ in pairs).items() if count > _MOST_GROUPS}
        kinds = first_known([owners.map(lambda one: one.id if one in varied else None), shapes])
        keys = combined([self.table.states, self.endings, kinds])
        counts = np.bincount(keys.codes)
        examples = firsts(keys.codes, len(keys.values))
        varies = np.bincount(keys.codes, self.whys.codes != self.whys.codes[examples][keys.codes]) > 0
        order = sorted(range(len(counts)), key=lambda code: (list(WORDS).index(keys.values[code][0]), -counts[code]))
        groups = []
        for code in order:
            why = self.why(examples[code]) + (" Others are alike." if varies[code] else "")
            groups.append(Group(keys.values[code][0], int(counts[code]), why, repr(keys.values[code])))
        return groups, np.argsort(order)[keys.codes]

    @property
    def groups(self) -> list[Group]:
        return self._grouping[0]

    @property
    def group_of(self) -> Index:
        return self._grouping[1]

    @property
    def summary(self) -> str:
        if not len(self):
            return "These files show no job"
        counts = np.bincount(self.table.states.codes, minlength=len(STATES))
        parts = [
            f"{counts[STATES.index(state)]:,} {word}" for state, word in WORDS.items() if counts[STATES.index(state)]
        ]
        return f"{counted(len(self), 'job')}: {', '.join(parts)}"

    # The table

    @cached_property
    def _has_queues(self) -> bool:
        return len(set(self.table.schedds.coded().values) - {None}) > 1

    def job(self, row: int) -> str:
        return job_text(self.table.numbers.item(row))

    def name(self, row: int) -> str:
        """With its schedd, where there are several."""
        schedd = self.table.schedds[row]
        return masked(f"{self.job(row)} on {schedd}") if schedd and self._has_queues else self.job(row)

    def moment(self, time: int) -> str:
        return f"{day(time, year=False)} {clock_time(time)}" if time else ""

    def cell(self, row: int, column: int) -> str:
        table = self.table
        match COLUMNS[column]:
            case "Job":
                return self.name(row)
            case "State":
                return WORDS[table.states[row]]
            case "Owner":
                return masked(str(table.owners[row] or ""))
            case "Machine":
                return masked(str(table.machines[row] or ""))
            case "Runs":
                return f"{table.run_counts[row]:,}"
            case "Ran for":
                return short_duration(table.run_times[row])
            case "Since":
                return self.moment(table.changed.item(row))
        return self.why(row)

    def sorted_rows(self, rows: Index, column: int | None, *, backwards: bool = False) -> Index:
        """Without a column, in the order of the groups."""
        table = self.table
        texts = {"Owner": table.owners, "Machine": table.machines, "Why": self.whys}
        numbers = {"Job": table.numbers, "Runs": table.run_counts, "Ran for": table.run_times, "Since": table.changed}
        keys: Index | Floats
        name = None if column is None else COLUMNS[column]
        if name in texts:
            coded = texts[name]
            keys = np.unique([str(value or "").lower()[:120] for value in coded.values], return_inverse=True)[1][
                coded.codes
            ]
        else:
            keys = np.nan_to_num(numbers[name], nan=-1) if name in numbers else self.group_of
        ordered: Index = rows[np.argsort(-keys[rows] if backwards else keys[rows], kind="stable")]
        return ordered

    def with_id(self, text: str) -> Mask:
        """A cluster's number stands for all its jobs."""
        number = job_number(text)
        mask: Mask = (
            self.table.numbers == number if "." in text else clusters(self.table.numbers) == clusters(np.array(number))
        )
        return mask

    def with_words(self, text: str) -> Mask:
        """Each word must be the job's id or cluster, or be part of its state, owner, machine, node or sentence."""
        table = self.table
        found = np.ones(len(self), bool)
        columns = (table.states.map(lambda state: f"{state} {WORDS[state]}"), table.owners, table.machines, self.whys)
        for word in text.lower().split():
            if re.fullmatch(r"\d+(\.\d+)?", word) and (ids := self.with_id(word)).any():
                found &= ids
                continue
            hits = [
                np.array([word in str(v or "").lower() for v in c.values])[c.codes] for c in (*columns, table.nodes)
            ]
            found &= np.any(hits, axis=0)
        return found

    def of_finding(self, finding: str) -> Mask:
        found = np.zeros(len(self), bool)
        if candidate := self.analysis.candidate(finding):
            for one in (one for one in (candidate, *candidate.consequences) if one.triggers):
                rows = self.table.rows_of_lines(one.triggers)
                found[rows[rows >= 0]] = True
        return found

    # Over time

    @cached_property
    def course(self) -> Course | None:
        """A job counts from its first line on."""
        table = self.table
        steps = self.table.steps
        points = 400
        unlogged = np.flatnonzero((table.last_steps < 0) & (table.submitted > 0))
        jobs = np.concatenate([unlogged, steps.jobs, np.arange(len(table))])
        times = np.concatenate([table.submitted[unlogged], steps.told.times, table.changed])
        idle = np.full(len(unlogged), STATES.index("idle"), np.int8)
        states = np.concatenate([idle, STATE_AFTER[steps.told.kinds], table.states.codes])
        order = np.argsort(jobs, kind="stable")
        order = order[times[order] > 0]
        jobs = jobs[order]
        times = times[order]
        states = states[order]
        if not len(times) or times.min() == times.max():
            return None
        start, end = int(times.min()), int(times.max())
        end += (end - start) // 30 + 1  # so that the last state is seen
        offsets = jobs.astype(np.int64) * points
        bins = np.maximum.accumulate((times - start) * points // (end - start) + offsets) - offsets
        later = np.flatnonzero(~begins(jobs))
        size = len(STATES) * points
        changes = np.bincount(states.astype(np.int64) * points + bins, minlength=size)
        changes -= np.bincount(states[later - 1].astype(np.int64) * points + bins[later], minlength=size)
        counts = changes.reshape(len(STATES), points).cumsum(axis=1)
        return Course(
            start, end, {state: counts[STATES.index(state)] for state in WORDS if counts[STATES.index(state)].any()}
        )


def _distance(candidate: Candidate) -> tuple[bool, bool]:
    """That its DAG has stopped says less of a job than its own cause does."""
    return confidence(candidate) == "possible", candidate.cause.per == "workflow"


def _sentences(candidate: Candidate, fired: Fired) -> Coded:
    """The finding's headline as it would be for each match alone. A consequence gets that of its cause."""
    root = candidate.root
    is_own = root is candidate
    template = (fired if is_own else root.fired[0]).evidence.headline or root.cause.headline
    paths = list({found[1] for found in PLACEHOLDER.finditer(template) if found[1] and is_own} - {"jobs", "job"})
    matches = fired.matches
    phraser = phraser_for(root).knowing({"jobs": "the job"})
    values = combined([Coded.same(None, len(matches)), *(matches.column(path) for path in paths)])
    if not template or len(values.values) > _MOST_SENTENCES:
        return Coded.same(f"{root.cause.title}.", len(matches))

    def sentence(own: tuple[object, ...]) -> str:
        known = {path: str(value) for path, value in zip(paths, own[1:], strict=True) if value is not None}
        text = phraser.knowing(known).sentence(template)
        text = text[0].upper() + text[1:] if text.startswith(("the ", "a ")) else text
        doubt = "Perhaps: " if is_raised(root) and confidence(root) == "possible" and root.cause.about != "job" else ""
        return f"{doubt}{text.rstrip('.')}."

    return values.map(sentence)


def _plain(state: State, ending: str | None, reason: str | None, is_manager: bool, redone: bool, runs: int) -> str:
    if is_manager:
        return f"This is a DAG's own job. It ended with {ending}, so the DAG is not done."
    if state == "failed":
        return f"The job failed with {ending}{', and a later job has done its work' if redone else ''}."
    if reason:
        return f"It {'is held' if state == 'held' else 'was removed'}: {reason.rstrip('.')}."
    return f"It waits for a machine again, after {counted(runs, 'run')}." if runs else _PLAIN[state]


def short_duration(seconds: float) -> str:
    """Such as 2 h 5 min."""
    if np.isnan(seconds):
        return ""
    words = describe_duration(seconds) if seconds >= 0.5 else "0 seconds"
    return re.sub(r"(?:(d)ay|(h)our|(min)ute|(s)econd)s?", lambda found: found[found.lastindex or 0], words)
