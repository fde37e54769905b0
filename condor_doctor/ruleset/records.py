"""The shape of rules/records.yaml, which explains the keys."""

from typing import Literal

from condor_doctor.ruleset.base import Rule

JobStep = Literal["submitted", "started", "requeued", "held", "released", "removed", "ended", "waiting", "seen"]


class StepSource(Rule):
    events: dict[JobStep, list[str]]
    partial: bool = False
    stopped_by: dict[str, list[int]] = {}


class TableRules(Rule):
    banner: str
    rows: list[str]
    states: dict[str, str]


class JobAdRules(Rule):
    attributes: dict[str, list[str]]
    states: dict[int, str]
    of_runs: str
    manager: str


class JobRules(Rule):
    entries: dict[JobStep, list[int]]
    steps: list[StepSource]
    details: dict[str, dict[str, str]]
    tables: TableRules
    ads: JobAdRules
    time_limits: list[str]
    placed_by: dict[str, str]
    submitted_by: list[str]
    given_to_slot: str
    line: str
    section: str


class WorkflowRules(Rule):
    moves: dict[str, list[str]]
    lines: dict[str, list[str]]
    not_run: list[str]


class MachineRules(Rule):
    named_by: list[str]


class CallRule(Rule):
    events: list[str]
    outcome: Literal["worked", "failed", "denied"]
    caller: str = "host"
    callee: str = "peer.machine"


class CheckRules(Rule):
    family: str
    heading: str
    called: str


class RecordRules(Rule):
    jobs: JobRules
    workflows: WorkflowRules
    machines: MachineRules
    calls: list[CallRule]
    checks: list[CheckRules]
    folders: list[str]
