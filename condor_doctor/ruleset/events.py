"""The shape of an event. docs/events.md explains the keys."""

from typing import Annotated, Literal

from msgspec import Meta

from condor_doctor.ruleset.base import Category, Entry, Id, Platform, Rule, Severity, Value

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


class Wording(Rule):
    text: str
    versions: str | None = None
    platform: Platform | None = None
    fields: dict[str, Value] = {}


class Example(Rule):
    line: str
    fields: dict[str, Value] = {}


class Excuses(Rule):
    events: list[str]
    within: Annotated[str, Meta(pattern=r"^\d{1,4}[smh]$")] | None = None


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
    excuses: Excuses | None = None
    examples: list[str | Example] = []

    @property
    def wordings(self) -> list[Wording]:
        return [Wording(item) if isinstance(item, str) else item for item in self.match]

    def has_mark(self, mark: Mark) -> bool:
        return self.marks == mark or (isinstance(self.marks, list) and mark in self.marks)
