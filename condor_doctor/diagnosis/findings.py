"""The result of a diagnosis, as plain immutable records. docs/api.md lists what callers may rely on."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from condor_doctor.config import Origin
from condor_doctor.ruleset.base import Confidence, Platform
from condor_doctor.ruleset.fixes import Shell, Who

Action = Literal["set", "rewrite", "unset", "strip", "rename", "line", "recode", "remove-file", "rename-file"]


class Citation(Struct, frozen=True):
    file: str
    line: int  # in the original file, from 1
    text: str  # with secrets masked
    message: str  # the text less its header
    source: int
    row: int


class StoryStep(Struct, frozen=True):
    says: str
    kind: str  # "change", "evidence", "against", "consequence" or "recovery"
    citation: Citation | None = None
    host: str | None = None
    daemon: str | None = None  # the title of the kind of file
    time: int | None = None  # wall-clock milliseconds
    repeats: int = 1


class Instruction(Struct, frozen=True):
    text: str
    command: str | None = None
    undo: str | None = None  # the command that takes it back
    automatic: bool = False  # a guided edit does this step
    shell: Shell | None = None  # the only one in which the command works; `text` names it too
    blanks: tuple[str, ...] = ()  # words in the command or its undo that stand for what the evidence does not show


class Change(Struct, frozen=True):
    """One change to a machine's configuration or a submit file. docs/fixes.md says what each action does."""

    action: Action
    name: str  # of the setting or the file; for "line", the line as it stands
    value: str = ""
    choices: tuple[str, ...] = ()
    blanks: tuple[str, ...] = ()  # words in the value that stand for what the evidence does not show
    origin: Origin | None = None
    was: str | None = None  # a value that the files must still have, where the new one is made from it

    @property
    def line(self) -> str:
        """For "set" and "rewrite", as it stands in a file."""
        return f"{self.name} = {self.value}".strip()

    @property
    def setting(self) -> str | None:
        """The name whose value changes, unless a line or a file changes as a whole."""
        if self.action in ("set", "rewrite", "unset", "strip"):
            return self.name
        return self.value if self.action == "rename" else None


class Remedy(Struct, frozen=True):
    index: int  # among the cause's fixes; it stays the same in later releases
    title: str
    machine: str
    steps: tuple[Instruction, ...]
    only_for: str = ""  # the versions or platform, where the input does not show that they apply
    risk: str = ""
    failed: bool = False
    changes: dict[str, tuple[Change, ...]] = {}  # by host; "" is a machine whose files are not here
    restart: bool = False  # a reconfiguration is not enough
    platform: Platform | None = None
    who: Who = "admin"
    submit: bool = False  # `changes` are to submit files, by the id of their source

    @property
    def where(self) -> str:
        """Who has to act, and on which machine."""
        return who_and_where(self.who, self.machine, self.only_for)


def who_and_where(who: Who, machine: str, only_for: str) -> str:
    person = "The job's owner" if who == "owner" else "The admin"
    return f"{person} does this, on {machine}." + (f" Only for {only_for}." if only_for else "")


class Finding(Struct, frozen=True):
    id: str  # stays the same while the input grows
    cause: str
    title: str
    headline: str
    confidence: Confidence
    hosts: tuple[str, ...]
    explanation: str
    story: tuple[StoryStep, ...]
    fixes: tuple[Remedy, ...]
    score: int
    how_to_tell: str  # that a fix worked
    tell_apart: str = ""
    ongoing: bool = True
    explains_symptom: bool | None = None  # None while no symptom is given
    consequences: tuple[str, ...] = ()  # titles of the causes that this one brought about
    alternative_to: str | None = None  # the cause that reads the same lines another way
    manual: str = ""
    count: int = 0  # how often it struck
    first_seen: datetime | None = None
    last_seen: datetime | None = None
    jobs: tuple[str, ...] = ()  # the first thousand
    job_count: int = 0
    set_aside: bool = False
    rival: str | None = None  # the id of the finding that `alternative_to` stands for

    @property
    def current(self) -> bool:
        """Whether it calls for attention."""
        return self.ongoing and not self.set_aside


class RuledOut(Struct, frozen=True):
    cause: str
    title: str
    why: str
    citation: Citation | None = None


class Remark(Struct, frozen=True):
    """A message that no finding explains, or one that looks alarming and is harmless."""

    title: str
    says: str
    citation: Citation
    repeats: int
    failed: bool = False  # a daemon, a command or a job ended on it
    known: bool = True  # the rules describe the message, though not its cause


class WantedFile(Struct, frozen=True):
    kind: str
    file: str
    machine: str
    place: str
    why: str


class Diagnosis(Struct, frozen=True):
    findings: tuple[Finding, ...] = ()  # best first
    leads: tuple[Finding, ...] = ()  # too little evidence to report, but worth checking
    ruled_out: tuple[RuledOut, ...] = ()
    unexplained: tuple[Remark, ...] = ()
    harmless: tuple[Remark, ...] = ()
    wanted: tuple[WantedFile, ...] = ()
    notes: tuple[str, ...] = ()
    only_waiting: bool = False  # the jobs that the user asks about wait their turn, and nothing is wrong

    @property
    def failure(self) -> Remark | None:
        """What failed, where there is no ongoing finding to show instead."""
        return (
            None
            if any(finding.ongoing for finding in self.findings)
            else next((remark for remark in self.unexplained if remark.failed), None)
        )

    def named(self, name: str | None) -> Finding | None:
        """By its id. The id of a cause stands for its first finding."""
        return next((finding for finding in self.findings + self.leads if name in (finding.id, finding.cause)), None)
