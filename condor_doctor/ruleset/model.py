"""The shape of every rule file. docs/events.md and docs/rules.md explain the keys."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Category = Literal["lifecycle", "job", "network", "security", "config", "host"]
Severity = Literal["info", "warning", "error", "fatal"]
Platform = Literal["windows", "linux", "macos"]
Role = Literal["central-manager", "submit", "execute"]
Confidence = Literal["certain", "likely", "possible"]
Weight = Literal["states", "strong", "fair", "weak", "against", "rules-out"]
Mark = Literal[
    "start",
    "stop",
    "crash",
    "child-start",
    "child-end",
    "version",
    "platform",
    "own-pid",
    "own-address",
    "named-address",
    "config-source",
    "job-step",
    "job-start",
]
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9.-]*$")]
Value = str | int | float | bool
Names = str | list[str]


def listed(names: Names | None) -> list[str]:
    """Rules may give one name where a list is meant."""
    return [names] if isinstance(names, str) else names or []


class Rule(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """Base of all parts: a misspelt key is an error, not a silent no-op."""


class Entry(Rule, kw_only=True):
    """Base of what stands by itself in a rule file."""

    format: int = 1


class Wording(Rule):
    text: str
    versions: str | None = None
    platform: Platform | None = None
    fields: dict[str, Value] = {}


class Example(Rule):
    line: str
    fields: dict[str, Value] = {}


class Event(Entry):
    id: Id
    title: str
    category: Category
    severity: Severity
    meaning: str
    match: Annotated[list[str | Wording], Meta(min_length=1)]
    harmless: str = ""
    daemon: str | None = None
    quiet: bool = False
    generic: bool = False
    fallback: bool = False
    marks: Mark | list[Mark] | None = None
    examples: list[str | Example] = []

    @property
    def wordings(self) -> list[Wording]:
        return [Wording(item) if isinstance(item, str) else item for item in self.match]

    def has_mark(self, mark: Mark) -> bool:
        return self.marks == mark or (isinstance(self.marks, list) and mark in self.marks)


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


class FileKind(Rule):
    id: Id
    title: str
    file: str
    names: str | None = None
    subsystem: str | None = None
    role: Role | None = None
    where: dict[Platform, str] = {}
    about: str = ""
    daemon: bool = True
    per_job: bool = False


class FetchLog(Rule):
    no_such_log: str
    refusals: dict[str, str]


class Files(Rule):
    kinds: list[FileKind]
    essential: list[str]
    log_folder: dict[Platform, str]
    local_config: dict[Platform, str]
    reconfigure: dict[Platform, str]
    restart: dict[Platform, str]
    never_read: str
    config_folders: str
    not_logs: str
    vocabulary: str
    plain_folders: str
    secret_settings: str
    secret_by_default: list[str]
    fetchlog: FetchLog


class Releases(Rule):
    headers: dict[str, str]
    platforms: dict[Platform, str]
    supported: dict[str, str]
    end_of_life: str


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
