"""The shape of a condition. docs/rules.md explains the keys."""

from typing import Any

from msgspec import field

from condor_doctor.ruleset.base import Names, Rule


class Condition(Rule):
    # What to look at: exactly one of these.
    event: Names | None = None
    fact: str | None = None
    setting: Names | None = None
    answer: str | None = None
    any: list["Condition"] = []
    # Which of those count.
    where: dict[str, Any] = {}
    unless: dict[str, Any] = {}
    with_: list["Condition"] = field(default_factory=list, name="with")
    without: list["Condition"] = []
    at_least: int = 1
    distinct: str | None = None
    lasting: str | None = None
    per: str | None = None
    # How they must relate to the match that this condition is joined to.
    same: Names | None = None
    before: str | None = None
    after: str | None = None
    within: str | None = None
    as_: str | None = field(default=None, name="as")
    says: str = ""
