"""The table of assignments, and the expansion of `$(NAME)` in it.

What cannot be known is carried through expansion as a mark, so that the known part of a path can still be matched
against the files that came along.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from condor_doctor.common.versions import Version
from condor_doctor.config import knowledge
from condor_doctor.config.functions import call
from condor_doctor.config.model import Assignment

MARK = "\0"
MARKED = re.compile("\0([^\0]*)\0")

MAX_LENGTH = 100_000
MAX_DEPTH = 60
MAX_WORK = 30_000_000  # characters that one table may scan; real configurations need a few thousand

_REFERENCE = re.compile(
    r"(?<!\$)\$(?:\((?!(?i:DOLLAR)\))(?P<name>[\w./]*)(?::(?P<fallback>(?:[\w./$,\\: ]|\([^)]{0,200}\))*+))?\)"
    r"|(?P<function>ENV|RANDOM_CHOICE|RANDOM_INTEGER|CHOICE|SUBSTR|INT|REAL|STRING|EVAL|BASENAME|DIRNAME"
    r"|F(?i:[pnxdqabfwu]*))\((?P<body>[^)]{0,500}+)\))",
    re.A,
)
_DOLLAR = re.compile(r"\$\(DOLLAR\)", re.I)


def unknown(name: str = "") -> str:
    """Stands in a text for a part that cannot be known."""
    return f"{MARK}{name}{MARK}"


def readable(text: str) -> str:
    return MARKED.sub(lambda found: f"$({found[1]})" if found[1] else "", text) if MARK in text else text


def references(text: str) -> list[str]:
    """The names that a text needs: those of `$(NAME)` without a fallback."""
    return [found["name"] for found in _REFERENCE.finditer(text) if found["name"] and found["fallback"] is None]


class Entry(NamedTuple):
    """An assignment, with `text` its value once self-references are replaced; `extends` says that it had some."""

    assignment: Assignment
    text: str
    extends: bool


class HostFacts(NamedTuple):
    """What is known of the machine. `facts` are detected values; `environ` is None where it is not known."""

    version: Version | None
    platform: str | None
    facts: Mapping[str, str]
    environ: Mapping[str, str] | None


class Macros:
    """The assignments that one daemon or tool has read so far."""

    def __init__(self, host: HostFacts, subsystem: str) -> None:
        self.host = host
        self.subsystem = subsystem
        self.entries: dict[str, list[Entry]] = {}
        self.has_gaps = False  # something was not read, so a name that is not set here may be set there
        self.depends_on_subsystem = False
        self.loops: dict[str, tuple[str, ...]] = {}
        self._expanded: dict[str, str] = {}
        self._work = 0

    def assign(self, assignment: Assignment, text: str) -> None:
        key = assignment.name.upper()
        self.depends_on_subsystem |= "." in key
        own = {key, key.removeprefix(self.subsystem + ".")}
        extends = False

        def earlier(found: re.Match[str]) -> str:
            nonlocal extends
            if (found["function"] or "").startswith("F") and found["body"].upper() in own:
                extends = True
                result = call(found["function"], found["body"], lambda name: self._value(name, ()), None)
                return unknown() if result is None or not self._afford(len(result)) else result
            if (found["name"] or "").upper() not in own:
                return found[0]
            extends = True
            value = self.text(found["name"]) or found["fallback"] or ""
            return value if self._afford(len(value)) else unknown(found["name"])

        if "$" in text:
            text = _REFERENCE.sub(earlier, text)
        if len(text) > MAX_LENGTH and extends:
            text = unknown(assignment.name)
        self.entries.setdefault(key, []).append(Entry(assignment, text, extends))
        self._expanded.clear()

    def note_gap(self) -> None:
        self.has_gaps = True
        self._expanded.clear()

    def history(self, name: str) -> list[Entry]:
        """The assignments that bear on a name. The last wins; one with this subsystem's prefix beats a plain one."""
        key = name.upper()
        return self.entries.get(key, []) + self.entries.get(f"{self.subsystem}.{key}", [])

    def default(self, name: str) -> str | None:
        """The built-in or detected value, unexpanded and perhaps marked as unknown. None if there is none."""
        key = name.upper()
        if key == "SUBSYSTEM":
            self.depends_on_subsystem = True
            return self.subsystem
        if key.startswith("IS") and key[2:] in knowledge.parts("ASKABLE"):
            self.depends_on_subsystem = True
            return "true" if key[2:] == self.subsystem else "false"
        if key in self.host.facts:
            return self.host.facts[key]
        if key in knowledge.detected():
            return unknown(name)
        if "." in key:
            return None
        value = knowledge.default(key, self.host.version, self.host.platform)
        return unknown(name) if value == knowledge.NOT_RECORDED else value

    def text(self, name: str) -> str | None:
        """The unexpanded value, or None if the name is certainly undefined."""
        key = name.upper()
        if key in ("HOSTNAME", "FULL_HOSTNAME") and (chosen := self.history("NETWORK_HOSTNAME")) and chosen[-1].text:
            text = chosen[-1].text
            return unknown(name) if "$" in text else text if key == "FULL_HOSTNAME" else text.partition(".")[0]
        if key in self.host.facts and key in knowledge.parts("REIMPOSED"):
            return self.host.facts[key]
        if entries := self.entries.get(f"{self.subsystem}.{key}") or self.entries.get(key):
            return entries[-1].text
        value = self.default(name)
        return unknown(name) if value is None and self.has_gaps else value

    def expand(self, text: str, name: str = "") -> str:
        """Expand a text, which is the value of `name` if that is given."""
        if "$" not in text:
            return text
        return _DOLLAR.sub("$", self._expand(text, (name.upper(),) if name else ()))

    def _afford(self, work: int) -> bool:
        self._work += work + 100
        return self._work <= MAX_WORK

    def _expand(self, text: str, active: tuple[str, ...]) -> str:
        # Searching again from the start is what makes $($(NAME)) work.
        while found := _REFERENCE.search(text):
            if found["function"]:
                result = call(found["function"], found["body"], lambda n: self._value(n, active), self.host.environ)
                value = unknown() if result is None else result
            else:
                value = self._value(found["name"], active) or ""
                if not value and found["fallback"] and not self.text(found["name"]):
                    value = found["fallback"]
            text = text[: found.start()] + value + text[found.end() :]
            if len(text) > MAX_LENGTH or not self._afford(len(text)):
                return unknown()
        return text

    def _value(self, name: str, active: tuple[str, ...]) -> str | None:
        key = name.upper()
        if key in self._expanded:
            return self._expanded[key]
        if key in active:
            loop = active[active.index(key) :]
            self.loops.setdefault(min(loop), loop)
            return unknown(name)
        if not re.fullmatch(r"[\w./]+", name):
            return None
        text = self.text(name)
        if text is None:
            return None
        if len(active) >= MAX_DEPTH:
            return unknown(name)
        self._expanded[key] = value = self._expand(text, (*active, key))
        return value
