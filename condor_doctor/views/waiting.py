"""Why jobs wait, for each group of like jobs: a sentence, the table of conditions, and the change that would help."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np

from condor_doctor.common.errors import InputError
from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.analysis import MOST_JOBS, Analysis
from condor_doctor.diagnosis.findings import Change, Finding, Instruction
from condor_doctor.diagnosis.headline import jobs_in_words
from condor_doctor.diagnosis.job_changes import queue_steps
from condor_doctor.diagnosis.machines import platform_of
from condor_doctor.diagnosis.submit_changes import by_hand
from condor_doctor.records.columns import Coded, Floats, is_among
from condor_doctor.records.jobids import clusters, job_number, job_text
from condor_doctor.records.matches import Matches
from condor_doctor.records.waiting import Group
from condor_doctor.ruleset.matching import matching_rules
from condor_doctor.views.words import masked

if TYPE_CHECKING:
    from condor_doctor.records.matching.results import Proposal

MOST_GROUPS = 100


@dataclass(frozen=True)
class ConditionRow:
    condition: str
    whose: str  # "job" or "machine"
    fit: int
    fit_words: str  # such as "2 of 3"
    asked: str
    offered: str
    shut_out: tuple[str, ...]  # the first twenty
    shut_out_words: str
    blocks: bool

    @property
    def detail(self) -> str:
        parts = [
            f"asks for {self.asked}" if self.asked else "",
            f"machines have {self.offered}" if self.offered else "",
        ]
        return "; ".join(filter(None, [*parts, self.shut_out_words and f"not on {self.shut_out_words}"]))


@dataclass(frozen=True)
class Tried:
    """A change to the jobs, and what it would bring."""

    says: str
    machines: int
    free: int
    steps: tuple[Instruction, ...]


@dataclass(frozen=True)
class Wait:
    who: str  # such as "2 jobs of cluster 6"
    jobs: Floats = field(compare=False)
    reason: str
    why: str  # a whole sentence
    notes: tuple[str, ...]
    is_fault: bool
    unit: str  # what the table counts: "Machines" or "Slots"
    total: int
    fit: int
    rows: tuple[ConditionRow, ...]
    change: Tried | None
    requests: tuple[tuple[str, str, str], ...]  # for another value to be tried: the resource, its command and its value

    @property
    def heading(self) -> str:
        return f"{self.who[:1].upper()}{self.who[1:]} {'waits' if len(self.jobs) == 1 else 'wait'}"

    @property
    def is_blocked(self) -> bool:
        """Whether the table has something to show."""
        return any(row.fit < self.total for row in self.rows)

    @property
    def can_try(self) -> bool:
        """Whether another request could make a difference."""
        is_about_size = self.reason == "busy" or any(row.asked and row.fit < self.total for row in self.rows)
        return bool(self.requests) and is_about_size

    def is_of(self, finding: Finding) -> bool:
        return bool(is_among(self.jobs, np.array(list(map(job_number, finding.jobs)))).any())

    def has(self, job: str) -> bool:
        """A job, or any of a cluster."""
        return _has(self.jobs, job)


def waits(analysis: Analysis) -> list[Wait]:
    """Faults first, and then the larger groups. A job that has started since its ad was made is left out."""
    groups = analysis.records.waiting.groups
    harmless = matching_rules().no_fault if groups else []
    order = sorted(range(len(groups)), key=lambda at: (groups[at].verdict.reason in harmless, -len(groups[at].jobs)))
    focus = analysis.interview.focus.job
    found = (_wait(analysis, number) for number in order)
    return list(islice((wait for wait in found if wait and (not focus or wait.has(focus))), MOST_GROUPS))


def may_have_waits(analysis: Analysis) -> bool:
    """Quick, and safe to ask on any thread: the diagnosis has worked the groups out."""
    return bool(analysis.records.waiting.groups)


def waits_without_finding(analysis: Analysis) -> list[Wait]:
    findings = [finding for finding in analysis.diagnosis.findings if finding.ongoing]
    return [wait for wait in waits(analysis) if not any(map(wait.is_of, findings))]


def wait_of(analysis: Analysis, job: str) -> Wait | None:
    """That of a job, or of the first idle job of a cluster."""
    for number, group in enumerate(analysis.records.waiting.groups):
        if _has(group.jobs, job) and (wait := _wait(analysis, number)) and wait.has(job):
            return wait
    return None


def reasons(analysis: Analysis, jobs: Floats) -> Coded:
    """For each job, the sentence that says why it waits, or None."""
    groups = analysis.records.waiting.groups
    codes = np.zeros(len(jobs), np.int32)
    if groups:
        waiting = np.concatenate([group.jobs for group in groups])
        order = np.argsort(waiting)
        places = order[np.minimum(waiting[order].searchsorted(jobs), len(order) - 1)]
        of_group = np.repeat(np.arange(len(groups)) + 1, [len(group.jobs) for group in groups])
        codes = np.where(waiting[places] == jobs, of_group[places], 0)
    return Coded(codes, [None, *(_sentence(group.verdict.says) for group in groups)])


def match_counts(analysis: Analysis, jobs: Floats) -> Coded:
    """For each job, `match` as the JSON has it, or None."""
    counts = analysis.records.waiting.counts(jobs)
    names = ("slots", "job_accepts", "accept_job", "both")

    def plain(one: Any) -> dict[str, int]:
        return {name: getattr(one, name) for name in names} | ({"unknown": one.unknown} if one.unknown else {})

    return Coded(counts.codes, [one and plain(one) for one in counts.values])


def try_value(analysis: Analysis, wait: Wait, resource: str, text: str) -> Tried:
    """What the jobs would fit if they asked for this much. Raises InputError for a text that is no amount."""
    from condor_doctor.records.matching.words import read_amount, resource_rule

    waiting = analysis.records.waiting
    place = next((at for at, group in enumerate(waiting.groups) if wait.jobs[0] in group.jobs), None)
    if place is None or (rows := waiting.groups[place].rows) is None or not waiting.queue:
        raise InputError("These jobs no longer wait.")
    number = read_amount(text, resource)
    if number is None or not (proposal := waiting.queue.trying(rows.item(0), resource, number)):
        raise InputError(f"Write a number, such as {'4 GB' if resource_rule(resource).unit else '2'}.")
    return _tried(analysis, place, wait.jobs, proposal)


def waits_json(found: list[Wait]) -> list[dict[str, Any]]:
    return [
        {
            "jobs": list(map(job_text, wait.jobs[:MOST_JOBS].tolist())),
            "job_count": len(wait.jobs),
            "reason": wait.reason,
            "fault": wait.is_fault,
            "why": " ".join([wait.why, *wait.notes]),
            "counted": wait.unit.lower(),
            "total": wait.total,
            "fit": wait.fit,
            "conditions": [
                {name: getattr(row, name) for name in ("condition", "whose", "fit", "asked", "offered", "blocks")}
                | {"shut_out": list(row.shut_out)}
                for row in wait.rows
            ],
            "change": wait.change
            and {
                "says": wait.change.says,
                "machines": wait.change.machines,
                "free": wait.change.free,
                "steps": [{"text": step.text, "command": step.command} for step in wait.change.steps],
            },
        }
        for wait in found
    ]


def table_text(wait: Wait) -> Iterator[str]:
    """For where there is only text of fixed width. A ! marks what keeps the jobs waiting."""
    width = max([len(wait.unit), *(len(row.fit_words) for row in wait.rows)])
    for row in wait.rows:
        if row is wait.rows[0]:
            yield f"  {wait.unit:>{width}}  Condition"
        yield f"{'!' if row.blocks else ' '} {row.fit_words:>{width}}  {row.condition}"
        if row.detail and row.fit < wait.total:
            yield f"  {'':>{width}}    {row.detail}"


def _wait(analysis: Analysis, number: int) -> Wait | None:
    from condor_doctor.records.matching.words import host_word, short

    records = analysis.records
    rules = matching_rules()
    group = records.waiting.groups[number]
    verdict, fit = group.verdict, group.fit
    if not len(jobs := _still_idle(analysis, group)):
        return None
    total = fit.machines if fit else 0
    rows = []
    if fit:
        for line in fit.lines:
            count = total - line.fit - line.unknown
            names = [host_word(name) for name in line.shut_out]
            rows.append(
                ConditionRow(
                    masked(f"{'START: ' if line.is_policy else ''}{short(line.condition, 300)}"),
                    "machine" if line.of_machine else "job",
                    line.fit,
                    f"{line.fit:,}{'?' if line.unknown else ''} of {total:,}",
                    masked(line.asked),
                    masked(line.offered),
                    tuple(map(masked, line.shut_out)),
                    masked(listing(names + [""] * (count - len(names)))) if line.fit and names else "",
                    line.blocks,
                )
            )
    requests = sorted(fit.requests if fit else (), key=lambda request: request[0] != verdict.name)
    return Wait(
        jobs_in_words(jobs, records),
        jobs,
        verdict.reason,
        _sentence(verdict.says),
        tuple(map(masked, verdict.notes)),
        verdict.reason not in rules.no_fault,
        "Slots" if group.rows is None else "Machines",
        total,
        fit.fit if fit else 0,
        tuple(rows),
        _tried(analysis, number, jobs, verdict.proposal) if verdict.proposal else None,
        tuple((name, masked(rules.submit_command.format(name.lower())), value) for name, value in requests),
    )


def _still_idle(analysis: Analysis, group: Group) -> Floats:
    """An analysis has no time, so it is taken as it stands."""
    table = analysis.records.jobs.all
    if group.rows is None or not len(table.numbers):
        return group.jobs
    rows = table.rows_of(group.jobs)
    return np.extract((rows < 0) | table.are("idle", "unknown")[rows], group.jobs)


def _tried(analysis: Analysis, number: int, jobs: Floats, proposal: "Proposal") -> Tried:
    records = analysis.records
    groups = records.waiting.groups
    first = sum(len(group.jobs) for group in groups[:number])
    lines = Matches.of(records.fields, records.waiting.table).take(
        first + np.flatnonzero(is_among(groups[number].jobs, jobs))
    )
    platform = platform_of(list(filter(None, [lines[0].value("schedd")])), analysis.pool)
    steps = [
        *queue_steps(proposal, lines, records, platform),
        *(by_hand(Change("set", *one)) for one in proposal.submit),
    ]
    return Tried(masked(proposal.says), proposal.machines, proposal.free, tuple(steps) if proposal.machines else ())


def _has(jobs: Floats, job: str) -> bool:
    wanted = np.array([job_number(job)])
    return bool((jobs == wanted if "." in job else clusters(jobs) == clusters(wanted)).any())


def _sentence(says: str) -> str:
    return masked(f"{says[:1].upper()}{says[1:]}.")
