"""The shape of rules/ads.yaml, which explains the keys."""

from functools import cache

from condor_doctor.ruleset.base import Rule
from condor_doctor.ruleset.loader import reference_rules


class AdKind(Rule):
    types: list[str]
    identity: list[str]
    has: list[str] = []


class Submitted(Rule):
    attribute: str
    event: str


class AdRules(Rule):
    kinds: dict[str, AdKind]
    moment: list[str]
    machine: str
    queue: str
    submitted: Submitted
    local_minutes: str


@cache
def ad_rules() -> AdRules:
    return reference_rules("ads", AdRules)
