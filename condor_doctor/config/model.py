"""The records that the configuration reader takes and returns."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ConfigFile:
    """A dropped file: its path inside the input, with "/", and its original bytes."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Origin:
    """Where something stands. Line 0 means no line: an environment variable, or a file as a whole."""

    file: str
    line: int


@dataclass(frozen=True)
class Assignment:
    """One `NAME = value` as it was written. `template` names the `use` template that made it."""

    name: str
    raw: str
    origin: Origin
    template: str | None


@dataclass(frozen=True)
class Setting:
    """What a name comes to.

    `raw` has only self-references replaced. `value` is fully expanded, or None if it cannot be known. `origin` is
    None for a built-in default. `overridden` holds the earlier assignments, oldest first.
    """

    name: str
    raw: str
    value: str | None
    origin: Origin | None
    template: str | None
    overridden: tuple[Assignment, ...]


@dataclass(frozen=True)
class Problem:
    """A mistake or a gap. docs/configuration.md says what the fields hold for each kind."""

    kind: str
    origin: Origin
    name: str = ""
    detail: str = ""
    suggestion: str = ""
