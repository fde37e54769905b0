"""The shapes of causes, questions and the whole rule set. docs/rules.md explains the keys."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from condor_doctor.ruleset.base import Confidence, Entry, Id, Names, Platform, Role, Rule, Value, Weight, listed
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.files import FileKind, Files, Releases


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


class Evidence(Rule):
    weight: Weight
    when: Condition
    says: str
    blame: str = "host"
    supports: bool = False

    @property
    def raises(self) -> bool:
        """Whether this alone is reason enough to report the cause."""
        return self.weight in ("states", "strong", "fair") and not self.supports


class Step(Rule):
    text: str
    command: str | dict[Platform, str] | None = None
    platform: Platform | None = None
    version: str | None = None
    undo: str | dict[Platform, str] | None = None


class Applies(Rule):
    version: str | None = None
    platform: Platform | None = None
    where: dict[str, Any] = {}


class Fix(Rule):
    title: str
    when: Applies = field(default_factory=Applies)
    role: Role | Literal["affected", "all"] = "affected"
    at: str | None = None
    from_: Condition | None = field(default=None, name="from")
    set: dict[str, Value] = {}
    choices: dict[str, list[Value]] = {}
    unset: list[str] = []
    strip: dict[str, str] = {}
    mend: bool = False
    restart: bool = False
    steps: list[str | Step] = []
    risk: str = ""

    @property
    def full_steps(self) -> list[Step]:
        return [Step(item) if isinstance(item, str) else item for item in self.steps]

    @property
    def is_edit(self) -> bool:
        return bool(self.set or self.unset or self.strip or self.mend)

    @property
    def per_host(self) -> bool:
        """Whether each machine gets an edit of its own, from its own matches."""
        return self.from_ is not None and "host" in listed(self.from_.same)


class Healed(Rule):
    says: str
    seen: Condition | None = None
    quiet: str | None = None


class DebugRequest(Rule):
    daemon: str
    flags: str
    why: str
    skip_if: Condition | None = None


class RuleTest(Rule):
    name: str
    files: dict[str, str] = {}
    symptom: str | None = None
    answers: dict[str, str] = {}
    confidence: Confidence | None = None
    rank: int = 1
    hosts: list[str] | None = None


class Tests(Rule):
    fires: list[RuleTest] = []
    near_misses: list[RuleTest] = []


class Cause(Entry):
    id: Id
    title: str
    explanation: str
    evidence: Annotated[list[Evidence], Meta(min_length=1)]
    fixes: Annotated[list[Fix], Meta(min_length=1)]
    healed: Healed
    symptoms: list[str] = []
    platform: Platform | None = None
    fallback: bool = False
    tell_apart: str = ""
    explains: list[str] = []
    leads_to: list[str] = []
    ask_for: list[str] = []
    debug: DebugRequest | None = None
    manual: Annotated[str, Meta(pattern=r"^(https://\S+)?$")] = ""
    checked: Literal["real-logs", "source", "unchecked"] = "unchecked"
    tests: Tests = field(default_factory=Tests)


class Choice(Rule):
    id: Id
    label: str
    suggests: list[str] = []
    confirms: list[str] = []
    shown_by: Condition | None = None


class Question(Entry):
    id: Id
    ask: str
    why: str
    how: str
    choices: Annotated[list[Choice], Meta(min_length=2)]
    command: str | dict[Platform, str] | None = None
    role: Role | Literal["affected"] = "affected"
    symptoms: list[str] = []
    platform: Platform | None = None


class Symptom(Entry):
    id: Id
    text: str
    files: list[str]
    shown_by: Condition | None = None


class Code(Rule):
    name: str = ""
    meaning: str = ""


class Term(Rule):
    term: str
    meaning: str
    also: list[str] = []


class Problem(Rule):
    """A mistake in a rule file."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class RuleSet(Rule):
    files: Files
    releases: Releases
    codes: dict[str, dict[int, Code]]
    glossary: list[Term]
    events: dict[str, Event] = {}
    causes: dict[str, Cause] = {}
    questions: dict[str, Question] = {}
    symptoms: dict[str, Symptom] = {}
    origins: dict[str, str] = {}  # "causes/<id>" and the like, to the file that holds it
    problems: list[Problem] = []

    def kind(self, name: str) -> FileKind:
        return next(kind for kind in self.files.kinds if kind.id == name)
