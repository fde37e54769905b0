"""The shape of a condition, which every format of rule comes to. docs/rules.md explains the keys."""

from typing import Any, Literal

from msgspec import field

from condor_doctor.ruleset.base import Names, Rule

Scope = Literal["line", "call", "file", "process", "daemon", "job", "machine", "callee", "subject", "pool"]
Need = Literal["present", "absent", "maybe", "unknown", "optional"]


class Lookup(Rule, kw_only=True):
    """What a condition has besides other conditions."""

    # What to look at.
    event: Names | None = None
    fact: str | None = None
    setting: Names | None = None
    answer: str | None = None
    is_: str | None = field(default=None, name="is")
    # Which of those count.
    where: dict[str, Any] = {}
    at_least: int = 1
    distinct: str | None = None
    lasting: str | None = None
    per: str | None = None
    # How they must relate to the match that this condition is joined to.
    of: Scope | None = None
    same: Names | None = None
    before: str | None = None
    after: str | None = None
    within: str | None = None
    machine: str = "host"  # the field that names the machine which a scope compares
    gives: Names | None = None
    witness: Names | None = None
    as_: str | None = field(default=None, name="as")
    says: str = ""

    @property
    def has_window(self) -> bool:
        return bool(self.before or self.after or self.within)


class Condition(Lookup, kw_only=True):
    any: list["Condition"] = []
    unless: dict[str, Any] = {}
    need: Need = "present"
    with_: list["Condition"] = field(default_factory=list, name="with")
    without: list["Condition"] = []

    @property
    def is_test(self) -> bool:
        """Whether it looks at nothing of its own, and so tests the match that it is joined to."""
        return not (self.event or self.fact or self.setting or self.answer or self.is_ or self.any)

    @property
    def counts(self) -> bool:
        return self.at_least > 1 or bool(self.lasting)


def references(test: Any) -> list[str]:
    """The `$fields` in a test. They stand for fields of the match that its condition is joined to."""
    if isinstance(test, str):
        return [test[1:]] if test[:1] == "$" and test[1:2].isalpha() else []
    if isinstance(test, dict):
        test = [item for key, item in test.items() if key != "matches"]
    return [name for item in test for name in references(item)] if isinstance(test, list) else []
