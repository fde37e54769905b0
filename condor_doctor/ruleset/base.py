"""What the shapes of all rule files have in common."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Category = Literal["lifecycle", "job", "network", "security", "config", "host"]
Severity = Literal["info", "warning", "error", "fatal"]
Platform = Literal["windows", "linux", "macos"]
Role = Literal["central-manager", "submit", "execute"]
Confidence = Literal["certain", "likely", "possible"]
Weight = Literal["states", "strong", "fair", "weak", "against", "rules-out"]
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
