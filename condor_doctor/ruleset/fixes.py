"""The shapes of fixes and their steps. docs/rules.md explains the keys."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, Literal

from msgspec import field, structs

from condor_doctor.ruleset.base import Platform, Role, Rule, Value, listed
from condor_doctor.ruleset.conditions import Condition

Command = str | dict[Platform, str]
Shell = Literal["cmd", "powershell"]
Who = Literal["owner", "admin"]  # of the job, and of the pool


class Step(Rule):
    text: str = ""
    command: Command | None = None
    platform: Platform | None = None
    version: str | None = None
    undo: Command | None = None
    older: Command | None = None  # the command for the versions before `version`
    shell: Shell | None = None  # the only one in which the command works on Windows
    where: dict[str, Any] = {}
    use: str | None = None  # stands for these steps of rules/steps.yaml


SharedSteps = Mapping[str, list[Step]]


def expanded(steps: Iterable[Step], shared: SharedSteps) -> Iterator[Step]:
    """With the shared steps in place of each `use`, limited to its platform and version."""
    for step in steps:
        if not step.use:
            yield step
            continue
        for part in shared.get(step.use, []):
            if None in (step.platform, part.platform) or step.platform == part.platform:
                yield structs.replace(
                    part,
                    text=step.text or part.text,
                    platform=step.platform or part.platform,
                    version=", ".join(filter(None, (step.version, part.version))) or None,
                )


def variants(command: Command | None) -> list[str]:
    return list(command.values()) if isinstance(command, dict) else listed(command)


class Applies(Rule):
    version: str | None = None
    platform: Platform | None = None
    where: dict[str, Any] = {}
    bug: str | None = None
    without_bug: str | None = None


class Fix(Rule):
    title: str
    number: int | None = None  # for one that was put in among older fixes; see `numbers`
    when: Applies = field(default_factory=Applies)
    role: Role | Literal["affected", "all"] = "affected"
    who: Who = "admin"
    at: str | None = None
    from_: Condition | None = field(default=None, name="from")
    set: dict[str, Value] = {}
    submit: dict[str, Value | None] = {}
    choices: dict[str, list[Value]] = {}
    unset: list[str] = []
    strip: dict[str, str] = {}
    mend: bool = False
    proposal: bool = False
    restart: bool = False
    steps: list[str | Step] = []
    risk: str = ""

    @property
    def full_steps(self) -> list[Step]:
        return [Step(item) if isinstance(item, str) else item for item in self.steps]

    @property
    def is_edit(self) -> bool:
        return bool(self.set or self.unset or self.strip or self.mend or self.submit)

    @property
    def edits_submit_file(self) -> bool:
        return bool(self.submit or self.proposal or (self.mend and self.from_ and self.from_.fact == "submit-problem"))

    @property
    def per_host(self) -> bool:
        """Whether each machine gets an edit of its own, from its own matches."""
        return self.from_ is not None and "host" in listed(self.from_.same)


def numbers(fixes: Iterable[Fix]) -> list[int]:
    """What saved attempts call each fix: its place among those without a `number`, so that adding one moves none."""
    places = count()
    return [next(places) if fix.number is None else fix.number for fix in fixes]
