"""The shapes of causes, questions and the whole rule set. docs/rules.md explains the keys."""

from typing import Annotated, Literal

from msgspec import Meta, field

from condor_doctor.ruleset.base import Confidence, Entry, Id, Names, Platform, Role, Rule, Weight
from condor_doctor.ruleset.conditions import Condition
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.files import FileKind, Files, Releases
from condor_doctor.ruleset.fixes import Command, Fix, Shell, Step


class Evidence(Rule):
    weight: Weight
    when: Condition
    says: str
    blame: Names = "host"
    supports: bool = False
    headline: str = ""
    follows: list[str] | None = None

    @property
    def raises(self) -> bool:
        """Whether this alone is reason enough to report the cause."""
        return self.weight in ("states", "strong", "fair") and not self.supports


class Healed(Rule):
    says: str
    seen: Condition | None = None
    quiet: str | None = None


class DebugRequest(Rule):
    daemon: str
    flags: str
    why: str
    skip_if: Condition | None = None


class Sentence(Rule):
    text: str
    platform: Platform | None = None


class RuleTest(Rule):
    name: str
    files: dict[str, str] = {}
    symptom: str | None = None
    answers: dict[str, str] = {}
    confidence: Confidence | None = None
    rank: int = 1
    hosts: list[str] | None = None
    jobs: list[str] | None = None
    headline: str | None = None
    ongoing: bool = True


class Tests(Rule):
    fires: list[RuleTest] = []
    near_misses: list[RuleTest] = []


class Described(Entry, kw_only=True):
    """What a cause has in every format."""

    id: Id
    title: str
    explanation: str
    fixes: Annotated[list[Fix], Meta(min_length=1)]
    symptoms: list[str] = []
    platform: Platform | None = None
    fallback: bool = False
    hazard: bool = False
    tell_apart: str | list[str | Sentence] = ""
    explains: list[str] = []
    ask_for: list[str] = []
    debug: DebugRequest | None = None
    manual: Annotated[str, Meta(pattern=r"^(https://\S+)?$")] = ""
    checked: Literal["real-logs", "source", "unchecked"] = "unchecked"
    tests: Tests = field(default_factory=Tests)

    @property
    def checks(self) -> list[Sentence]:
        """`tell_apart` in its full form."""
        parts = self.tell_apart if isinstance(self.tell_apart, list) else [self.tell_apart]
        return [Sentence(part) if isinstance(part, str) else part for part in parts]


class FirstFormat(Described, kw_only=True):
    evidence: Annotated[list[Evidence], Meta(min_length=1)]
    healed: Healed
    leads_to: list[str] = []


class Cause(FirstFormat, kw_only=True):
    """One in format 1 is about the whole pool. terms.py reads format 2."""

    headline: str = ""
    about: Literal["pool", "machine", "job"] = "pool"
    per: str | None = None
    produces: list[str] = []
    follows: list[str] = []


class ObservationTest(Rule):
    files: dict[str, str]
    at: str | None = None  # text in the line that it is asked of; without it, it must have matches of its own
    blame: Names = "host"


class ObservationTests(Rule):
    holds: list[ObservationTest] = []
    does_not: list[ObservationTest] = []


class Observation(Entry):
    id: Id
    means: str
    when: Condition
    says: str = ""
    tests: ObservationTests = field(default_factory=ObservationTests)


class Effect(Entry):
    id: Id
    means: str
    events: list[str] = []
    anywhere: bool = False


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
    command: Command | None = None
    output: list[str] = []  # events that show the command's output to be here
    version: str | None = None  # of the command
    older: Command | None = None
    shell: Shell | None = None
    role: Role | Literal["affected"] = "affected"
    symptoms: list[str] = []
    platform: Platform | None = None

    @property
    def step(self) -> Step:
        """How to find the answer."""
        return Step(self.how, self.command, version=self.version, older=self.older, shell=self.shell)


class Symptom(Entry):
    id: Id
    text: str
    files: list[str]
    shown_by: Condition | None = None
    ask_first: bool = False  # logs seldom explain it, so with none open its question comes before any is asked for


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
    steps: dict[str, list[Step]] = {}
    events: dict[str, Event] = {}
    effects: dict[str, Effect] = {}
    observations: dict[str, Observation] = {}
    causes: dict[str, Cause] = {}
    questions: dict[str, Question] = {}
    symptoms: dict[str, Symptom] = {}
    origins: dict[str, str] = {}  # "causes/<id>" and the like, to the file that holds it
    problems: list[Problem] = []
    warnings: list[Problem] = []  # about rules that load and work as they did; `rules check` prints them

    def explained_by(self, cause: Cause) -> list[str]:
        """The events that are its consequences."""
        return [*cause.explains, *(event for effect in cause.produces for event in self.effects[effect].events)]

    def kind(self, name: str) -> FileKind:
        return next(kind for kind in self.files.kinds if kind.id == name)
