"""The shape of rules/numbers.yaml, which explains the keys."""

from condor_doctor.ruleset.base import Platform, Rule


class Reading(Rule):
    fields: list[str]
    label: str
    tables: list[str]
    least: int = 0
    platform: Platform | None = None
    files: list[str] = []
    hex: bool = False


class NumberRules(Rule):
    find: dict[str, str]
    instead_of: dict[str, str]
    read: list[Reading]
