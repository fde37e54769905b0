"""One host's configuration, as its daemons see it."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from condor_doctor.config import checks, knowledge
from condor_doctor.config.interpreter import Interpreter
from condor_doctor.config.macros import MARK, Entry, Macros, readable, unknown
from condor_doctor.config.model import Assignment, Problem, Setting
from condor_doctor.config.syntax import list_items

TOOL = "TOOL"
MAX_ALIKE = 20  # problems of one kind in one file; a file that is no configuration has one on every line


class Configuration:
    """`files` are in reading order. `complete` says that the root file was there and nothing was left unread."""

    def __init__(self, read: Callable[[str], Interpreter]) -> None:
        self._read = read
        self._reader = read(TOOL)
        self._views = {TOOL: self._reader.macros}
        self._answers: dict[tuple[str, str], Setting | None] = {}
        self.files: list[str] = list(self._reader.documents)
        self.root: str = self._reader.root
        self.complete: bool = self._reader.complete

    def lookup(self, name: str, subsystem: str | None = None) -> Setting | None:
        """The setting that a daemon such as "SCHEDD" sees, or a tool. None if neither set nor a known default."""
        prefix, dot, plain = name.partition(".")
        if dot and subsystem is None and "." not in plain:
            name, subsystem = plain, prefix
        asked = (subsystem or TOOL).upper(), name
        if asked not in self._answers:  # asking again must not use up the bound on expansion
            self._answers[asked] = self._lookup(self._view(asked[0]), name)
        return self._answers[asked]

    def paths(self, name: str) -> list[str]:
        """Those in a list such as LOCAL_CONFIG_FILE. Empty if its value is unknown, or is a command."""
        setting = self.lookup(name)
        value = (setting and setting.value) or ""
        return [] if value.endswith("|") else list_items(value)

    @staticmethod
    def _lookup(macros: Macros, name: str) -> Setting | None:
        if history := macros.history(name):
            return _setting(macros, name, history)
        default = macros.text(name) if macros.default(name) is not None else None
        if default is None or default == unknown(name):
            return None
        return Setting(name, readable(default), _known(macros.expand(default, name)), None, None, ())

    def assignments(self, name: str) -> list[Assignment]:
        """Everything that sets exactly this name, oldest first."""
        return [entry.assignment for entry in self._reader.macros.entries.get(name.upper(), [])]

    def settings(self) -> list[Setting]:
        """Everything that the files set, sorted by name."""
        found = []
        for key, history in sorted(self._reader.macros.entries.items()):
            prefix = key.partition(".")[0]
            if "." in key and prefix not in knowledge.parts("SUBSYS"):  # a daemon's local name, or a group
                found.append(_setting(self._reader.macros, key, history))
            else:
                found.append(self.lookup(key) or _setting(self._reader.macros, key, history))
        return found

    @cached_property
    def problems(self) -> list[Problem]:
        """Mistakes and gaps, in reading order."""
        order = {name: index for index, name in enumerate(self.files)}
        found = dict.fromkeys([*self._reader.problems, *checks.problems(self._reader)])
        counts: Counter[tuple[str, str]] = Counter()
        kept = []
        for problem in sorted(found, key=lambda p: (order.get(p.origin.file, len(order)), p.origin.line)):
            counts[problem.kind, problem.origin.file] += 1
            if counts[problem.kind, problem.origin.file] <= MAX_ALIKE:
                kept.append(problem)
        return kept

    def _view(self, subsystem: str) -> Macros:
        """Conditions and self-references can differ by daemon. Only then are the files gone through again."""
        if subsystem not in self._views:
            shared = self._reader.macros
            if shared.depends_on_subsystem:
                view = self._read(subsystem).macros
            else:
                view = Macros(shared.host, subsystem)
                view.entries, view.has_gaps = shared.entries, shared.has_gaps
            self._views[subsystem] = view
        return self._views[subsystem]


def _setting(macros: Macros, name: str, history: list[Entry]) -> Setting:
    *earlier, last = history
    winner = last.assignment
    value = _known(macros.expand(macros.text(name) or "", name))
    overridden = tuple(entry.assignment for entry in earlier)
    return Setting(winner.name, readable(last.text), value, winner.origin, winner.template, overridden)


def _known(text: str) -> str | None:
    return None if MARK in text else text.strip()
