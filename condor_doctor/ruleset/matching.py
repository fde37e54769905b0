"""The shape of rules/matching.yaml, which explains the keys."""

from functools import cache

from condor_doctor.ruleset.base import Rule
from condor_doctor.ruleset.loader import reference_rules


class Resource(Rule):
    noun: str
    one: str = ""
    unit: str = ""
    step: int = 1
    share: float = 1.0


class Accounts(Rule):
    name: str
    priority: str
    used: str
    quota: str
    ceiling: str
    surplus: str
    no_surplus: str


class Edit(Rule):
    says: str
    command: str
    save: str
    from_file: str


class MatchingRules(Rule):
    status: str
    idle: int
    running: int
    finished: list[int]
    universe: str
    never_matched: list[int]
    requirements: str
    submitter: list[str]
    group: str
    weight: str
    limits: str
    since: list[str]
    submit_file: list[str]
    refusal: str
    refused_at: str
    matched_at: str
    patience: str
    limit_reached: str
    quota_reached: str
    no_negotiator: str
    accounts: Accounts
    policy: str
    state: str
    user: str
    busy_states: list[str]
    draining_state: str
    offline: str
    partitionable: str
    dynamic: str
    slot_number: str
    resource_list: str
    request: str
    whole_slot: str
    whole_machine: str
    devices: str
    submit_command: str
    resources: dict[str, Resource]
    seconds: list[str]
    essential: str
    policies: dict[str, str]
    analysis: dict[str, str]
    no_fault: list[str]
    answers: dict[str, list[str]]
    sentences: dict[str, str]
    phrases: dict[str, str]
    edit: Edit


@cache
def matching_rules() -> MatchingRules:
    return reference_rules("matching", MatchingRules)
