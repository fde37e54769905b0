"""One host's configuration, as its daemons see it."""

from collections.abc import Callable
from functools import cached_property

from . import checks
from .interpreter import Interpreter
from .macros import MARK, Entry, Macros, readable, unknown
from .model import Problem, Setting

TOOL = "TOOL"


class Configuration:
    """`files` are in reading order. `complete` says that the root file was there and nothing was left unread."""

    def __init__(self, read: Callable[[str], Interpreter]) -> None:
        self._read = read
        self._reader = read(TOOL)
        self._views = {TOOL: self._reader.macros}
        self.files: list[str] = list(self._reader.documents)
        self.complete: bool = self._reader.complete

    def lookup(self, name: str, subsystem: str | None = None) -> Setting | None:
        """The setting that a daemon such as "SCHEDD" sees, or a tool. None if neither set nor a known default."""
        prefix, dot, plain = name.partition(".")
        if dot and subsystem is None and "." not in plain:
            name, subsystem = plain, prefix
        macros = self._view((subsystem or TOOL).upper())
        if history := macros.history(name):
            return _setting(macros, name, history)
        default = macros.default(name)
        if default is None or default == unknown(name):
            return None
        return Setting(name, readable(default), _known(macros.expand(default, name)), None, None, ())

    def settings(self) -> list[Setting]:
        """Everything that the files set, sorted by name."""
        found = []
        for key, history in sorted(self._reader.macros.entries.items()):
            setting = self.lookup(key) if "." in key else None
            found.append(setting or _setting(self._reader.macros, key, history))
        return found

    @cached_property
    def problems(self) -> list[Problem]:
        """Mistakes and gaps, in reading order."""
        order = {name: index for index, name in enumerate(self.files)}
        found = dict.fromkeys([*self._reader.problems, *checks.problems(self._reader)])
        return sorted(found, key=lambda problem: (order.get(problem.origin.file, len(order)), problem.origin.line))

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
