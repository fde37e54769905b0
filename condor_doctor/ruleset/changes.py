"""The shapes of changes.yaml and parts.yaml in rules/config, which explain the keys."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import cache
from typing import Literal

from condor_doctor.ruleset.base import Rule

ChangeKind = Literal["restart", "reconfiguration", "upgrade", "new-address", "new-source", "edit", "file"]


class LoggedChange(Rule):
    kind: ChangeKind
    events: list[str]
    differs: str | None = None
    only: str | None = None


class BringsOn(Rule):
    kinds: list[ChangeKind]
    within: str
    causes: list[str]


class ChangeRules(Rule):
    daemons: list[str]
    logged: list[LoggedChange]
    source_list: str
    brings_on: list[BringsOn]


class Part(Rule):
    id: str
    title: str
    settings: list[str]
    causes: list[str] = []
    if_quoted: list[str] = []
    events: list[str] = []
    attributes: list[str] = []
    within: str = "15m"
    at_once: bool = False
    restart: bool = False
    own: bool = False
    risk: str = ""


class Ordinary(Rule):
    settings: list[str]
    attributes: list[str]
    events: list[str]


class PartRules(Rule):
    parts: list[Part]
    ordinary: Ordinary


def fits(name: str, patterns: Iterable[str]) -> bool:
    """In any letter case. `*` stands for any text."""
    return _pattern(tuple(patterns)).match(name) is not None


@cache
def _pattern(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)", re.IGNORECASE)
