"""`if`, `elif`, `else` and `endif`, where a condition is true, false, or None because it cannot be known."""

import re
from dataclasses import dataclass

from condor_doctor.config import knowledge
from condor_doctor.config.macros import MARK, Macros, readable
from condor_doctor.config.syntax import Statement

_WORDS = {"true": True, "yes": True, "t": True, "false": False, "no": False, "f": False}
_NUMBER = re.compile(r"-?(?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?", re.A)
_VERSION = re.compile(r"version\s*(!?)([<=>])(=?)\s*v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", re.I | re.A)
_DEFINED = re.compile(r"defined(?:\s+(?:use\s+(\S+)|([\w./]+)))?", re.I | re.A)


class ConditionError(ValueError):
    """HTCondor refuses the line; the message says why."""


def holds(condition: str, macros: Macros) -> bool | None:
    text = macros.expand(condition).strip()
    if MARK in text:
        return None
    negated = text.startswith("!")
    text = text.removeprefix("!").strip()
    result = False if not text and "$" in condition else _simple(text, macros)
    return None if result is None else result != negated


def _simple(text: str, macros: Macros) -> bool | None:
    version = macros.host.version or knowledge.NEWEST
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _NUMBER.fullmatch(text):
        return float(text) != 0
    if (found := _VERSION.fullmatch(text)) and int(found[4]) >= 6:
        other = (int(found[4]), int(found[5]), int(found[6] or version[2]))
        order = "<" if version < other else ">" if version > other else "="
        return (order == found[2] or (order == "=" and bool(found[3]))) != bool(found[1])
    if found := _DEFINED.fullmatch(text):
        if found[1]:
            category, _, name = found[1].upper().partition(":")
            if not name:
                return any(known.startswith(category + ":") for known in knowledge.template_names())
            record = knowledge.template(found[1])
            return record is not None and record.exists_in(version)
        if not found[2]:
            return False
        if found[2].lower() in ("true", "false") or _NUMBER.fullmatch(found[2]):
            return True
        value = macros.text(found[2])
        if value is None:
            return found[2].lower() in _WORDS
        return None if MARK in value else bool(value)
    raise ConditionError(f"`if` takes only a boolean, a number, `defined` or `version`, not `{readable(text)}`")


@dataclass
class _Level:
    line: int
    active: bool | None = False
    taken: bool | None = False
    had_else: bool = False


class Branches:
    """The `if` blocks that are open in one file."""

    def __init__(self) -> None:
        self._levels: list[_Level] = []
        self._outer: list[bool | None] = []
        self.active: bool | None = True

    @property
    def unclosed_line(self) -> int | None:
        return self._levels[-1].line if self._levels else None

    def follow(self, statement: Statement, macros: Macros) -> None:
        if statement.kind == "if":
            self._levels.append(_Level(statement.first))
            self._outer.append(self.active)
        elif not self._levels:
            raise ConditionError(f"`{statement.kind}` has no `if` before it")
        level = self._levels[-1]
        if statement.kind == "endif":
            self._levels.pop()
            self.active = self._outer.pop()
            return
        if level.had_else:
            raise ConditionError(f"`{statement.kind}` follows an `else`")
        level.had_else = statement.kind == "else"
        result: bool | None = None
        try:
            if level.taken or self._outer[-1] is False:
                result = False
            else:
                result = True if level.had_else else holds(statement.value, macros)
        finally:  # a refused condition still opens its block, so that one mistake is reported once
            level.active = None if result and level.taken is None else result
            level.taken = level.taken if result is False else result
            self.active = level.active and self._outer[-1]
