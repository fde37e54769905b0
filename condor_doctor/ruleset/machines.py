"""The shape of rules/machines.yaml, which explains the keys."""

from typing import Literal

from condor_doctor.ruleset.base import Platform, Role, Rule

Outcome = Literal["worked", "failed", "denied", "broke"]
Shows = Literal["named", "alive", "heard", "joined", "left", "lost", "cut-off"]


class AdRule(Rule):
    shows: Shows
    events: list[str]
    daemon: str | None = None
    name: str = ""
    type: str = ""


class SignRule(Rule):
    shows: Shows
    events: list[str]
    machine: str
    daemon: str | None = None
    writers: list[str] = []


class Size(Rule):
    attribute: str
    total: str
    setting: str
    request: str


class AskingRules(Rule):
    attribute: str
    pattern: str
    clause: str
    advertised: list[str]
    sizes: list[Size]


class FurtherCallRule(Rule):
    events: list[str]
    outcome: Outcome
    caller: str = "host"
    callee: str = "peer.machine"


class TableRules(Rule):
    event: str
    totals: str
    whole: str
    cut_at: list[int]
    platforms: dict[Platform, str]


class ListedRules(Rule):
    daemons: dict[str, str]
    version: str
    system: str
    address: str
    absent: list[str]


class PresenceRules(Rule):
    daemons: dict[str, Role]
    master: str
    collector: str
    worker: str
    queue: str
    orderly_statuses: list[int]
    ads: list[AdRule]
    signs: list[SignRule]
    table: TableRules
    listed: ListedRules
    asks_for: AskingRules
    calls: list[FurtherCallRule]
    kept_down_by: str
