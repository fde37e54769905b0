"""One job's life as a short story, and what it used against what it asked for."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from condor_doctor.common.durations import describe_duration
from condor_doctor.config.submit import key_of
from condor_doctor.pool.jobnames import commands_of
from condor_doctor.pool.model import Log
from condor_doctor.records.columns import Floats, Index, Mask, numbers_of
from condor_doctor.records.failures import endings
from condor_doctor.records.jobfiles import last_words
from condor_doctor.records.jobsteps import Kind
from condor_doctor.records.jobtable import STATE_AFTER
from condor_doctor.records.values import number_in
from condor_doctor.ruleset.loader import record_rules
from condor_doctor.views.joblist import WORDS, JobList, State
from condor_doctor.views.words import masked

_FIRST_STEPS, _LAST_STEPS = 3, 8
_LAST_LINES, _LONGEST_LINE = 6, 300
_ROOM = 1.2  # above the most that was used
_VERBS: dict[int, str] = {
    Kind.SUBMITTED: "Submitted",
    Kind.STARTED: "Started",
    Kind.REQUEUED: "Went back to the queue",
    Kind.HELD: "Put on hold",
    Kind.RELEASED: "Released",
    Kind.REMOVED: "Removed",
    Kind.ENDED: "Ended",
    Kind.WAITING: "Got no machine",
}
_WITH_REASONS = (Kind.REQUEUED, Kind.HELD, Kind.RELEASED, Kind.REMOVED, Kind.WAITING)


class Step(NamedTuple):
    time: int
    says: str
    place: tuple[int, int] | None  # source and row


class Use(NamedTuple):
    name: str
    used: str
    asked: str
    share: float | None  # used of asked
    proposal: str  # a line for the submit file, where the request does not fit
    because: str

    @property
    def amounts(self) -> str:
        if self.used and self.asked:
            return f"{self.used} of {self.asked} asked for"
        return self.used or f"{self.asked} asked for"


class Story(NamedTuple):
    title: str
    state: State
    why: str
    pattern: str  # whether its like fail too
    steps: list[Step]
    uses: list[Use]
    submit_file: str | None
    error_file: str | None
    last_lines: list[str]  # of that


def story_of(jobs: JobList, row: int) -> Story:
    table = jobs.table
    files = jobs.records.jobs.files
    failures = jobs.records.jobs.failures
    state = table.states[row]
    node = jobs.records.jobs.workflows.of_jobs[1][row]
    submit = files.submit_files[row]
    errors = files.error_files[row]
    about = [f"Job {jobs.name(row)}", *([f"node {node}"] if node else []), WORDS[state]]
    return Story(
        masked(", ".join(about)),
        state,
        jobs.why(row),
        masked(failures.patterns[row] or "") if state == "failed" else "",
        list(_steps(jobs, row)),
        list(_uses(jobs, row)),
        submit and masked(submit.source.file),
        errors and masked(errors.source.file),
        _last_lines(errors) if errors else [],
    )


def _last_lines(log: Log) -> list[str]:
    rows = range(max(len(log) - _LAST_LINES, 0), len(log))
    lines = [text for row in sorted({*rows, *last_words(log)[-1:]}) if (text := log.text(row).rstrip())]
    return [masked(line)[:_LONGEST_LINE] for line in lines]


def _steps(jobs: JobList, row: int) -> Iterator[Step]:
    table = jobs.table
    pool = jobs.records.pool
    own: Index = np.arange(*table.steps.jobs.searchsorted([row, row + 1]))
    skipped = max(len(own) - _FIRST_STEPS - _LAST_STEPS, 0)
    own = np.delete(own, slice(_FIRST_STEPS, _FIRST_STEPS + skipped)) if skipped > 1 else own
    told = table.steps.told.take(own)
    details = table.details
    machines = details.column("worker", told.places)
    reasons = details.reasons(told.places)
    codes = details.numbers("exit_code", told.places)
    signals = details.numbers("signal", told.places)
    ended, meanings = endings(codes, signals, pool.rules)
    times = told.times.tolist()
    kinds = told.kinds.tolist()
    for at, place in enumerate(told.places.tolist()):
        if at == _FIRST_STEPS and skipped > 1:
            yield Step(0, f"{skipped:,} more steps follow.", None)
        has_run = at > 0 and kinds[at - 1] == Kind.STARTED and own[at] == own[at - 1] + 1 and times[at - 1]
        reason = reasons[at] if kinds[at] in _WITH_REASONS and (reasons[at] or " ")[0].isalpha() else None
        parts = [
            _VERBS.get(kinds[at], "Was given a machine"),
            f" by {table.owners[row]}" if kinds[at] == Kind.SUBMITTED and table.owners[row] else "",
            f" on {machines[at]}" if kinds[at] == Kind.STARTED and machines[at] else "",
            f" after {describe_duration((times[at] - times[at - 1]) / 1000)}" if has_run else "",
            f" with {ended[at]}" if ended[at] else "",
            f": {reason.removeprefix('Reason: ').rstrip('.')}." if reason else ".",
            f" {meanings[at]}" if meanings[at] and kinds[at] == Kind.ENDED else "",
        ]
        yield Step(times[at], masked("".join(parts)), (pool.logs[place >> 32].source.id, place & 0xFFFFFFFF))
    if table.is_listed[row] and not (kinds and STATE_AFTER[kinds[-1]] == table.states.codes[row]):
        place = table.places.item(row)
        says = f"Listed as {WORDS[table.states[row]]}."
        yield Step(table.changed.item(row), says, (pool.logs[place >> 32].source.id, place & 0xFFFFFFFF))


def _size(megabytes: float) -> str:
    if megabytes < 1:
        return f"{megabytes * 1024:,.0f} KB" if megabytes else "0 MB"
    return f"{megabytes:,.0f} MB" if megabytes < 10_240 else f"{megabytes / 1024:,.1f} GB"


def _round_size(megabytes: float) -> str:
    """Up to a round figure, as a submit file takes it."""
    step = 2 ** max(math.floor(math.log2(max(megabytes, 1))) - 2, 0)
    rounded = math.ceil(megabytes / step) * step
    return f"{rounded // 1024}GB" if rounded % 1024 == 0 else f"{rounded}MB"


def time_limit(jobs: JobList, row: int) -> tuple[str, float]:
    """The command of the submit file that limits its time, and the seconds; NaN without one."""
    submit = jobs.records.jobs.files.submit_files[row]
    names = record_rules().jobs.time_limits
    if submit:
        for name in names:
            if seconds := number_in(commands_of(submit).get(key_of(name), "")):
                return name, seconds
    return names[0], numbers_of(jobs.table.listed("time_asked")).item(row)


def _uses(jobs: JobList, row: int) -> Iterator[Use]:
    table = jobs.table
    command, limit = time_limit(jobs, row)
    resources: list[tuple[str, str, Floats, float, Callable[[float], str], Callable[[float], str], float]] = [
        ("Memory", "request_memory", table.memory_used, table.memory_asked[row], _size, _round_size, 1024),
        ("Disk", "request_disk", table.disk_used / 1024, table.disk_asked[row] / 1024, _size, _round_size, 10_240),
        ("Run time", command, table.run_times, limit, describe_duration, lambda s: f"{math.ceil(s / 60) * 60}", np.inf),
    ]
    cluster = table.clusters == table.clusters[row]
    for name, command, all_used, asked, show, rounded, worth_lowering in resources:
        used = all_used.item(row)
        if np.isnan(used) and np.isnan(asked):
            continue
        proposal, because = _fitting(jobs, cluster, all_used, asked, worth_lowering)
        yield Use(
            name,
            "" if np.isnan(used) else show(used),
            "" if np.isnan(asked) else show(asked),
            used / asked if asked > 0 and used >= 0 else None,
            f"{command} = {rounded(proposal)}" if proposal else "",
            because.format(show(np.nanmax(all_used[cluster]))) if proposal else "",
        )


def _fitting(jobs: JobList, cluster: Mask, used: Floats, asked: float, worth_lowering: float) -> tuple[float, str]:
    """A request that all jobs of the cluster would have fitted, or 0 if theirs is fine or nothing shows it."""
    table = jobs.table
    measured = cluster & ~np.isnan(used)
    if not measured.any() or np.isnan(asked):
        return 0, ""
    most = used[measured].max()
    stopped = table.are("held", "removed") | (table.signals > 0) | (table.exit_codes > 128)
    if (measured & stopped & (used >= 0.95 * asked)).any():
        return 2 * max(most, asked), "A job was stopped at {}, so it may need more than that."
    if most > asked:
        return most * _ROOM, "The most that a job of this cluster used was {}."
    if asked >= worth_lowering and 0 < most * 4 < asked and table.are("completed")[cluster].all():
        return max(
            most * _ROOM, worth_lowering / 8
        ), "No job of this cluster used more than {}, and less finds a machine sooner."
    return 0, ""


def groups_in(jobs: JobList, rows: Index) -> list[str]:
    """What became of some jobs, such as those of one cluster."""
    counts = np.bincount(jobs.group_of[rows], minlength=len(jobs.groups)).tolist()
    return [group._replace(size=count).label for group, count in zip(jobs.groups, counts, strict=True) if count][
        :_LAST_STEPS
    ]
