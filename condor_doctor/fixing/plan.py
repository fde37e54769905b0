"""A change worked out to the byte and proven on paper. Nothing here writes."""

import difflib
import os
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from condor_doctor.common.errors import InputError
from condor_doctor.config import Configuration, Problem
from condor_doctor.config.problems import STOPPERS, explain
from condor_doctor.config.syntax import parse
from condor_doctor.diagnosis.changes import needs_restart
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.draft import Draft
from condor_doctor.fixing.guards import check_change
from condor_doctor.fixing.sites import CopiedSite, LocalSite, Site

_REFUSED = STOPPERS | {"bad-value", "bad-expression", "double-dollar", "macro-loop", "swallowed-line"}
_DOUBTFUL = {"misspelt", "obsolete", "too-new", "undefined-macro"}


@dataclass(frozen=True)
class FileEdit:
    """None stands for a file that is not there."""

    name: str
    before: bytes | None
    after: bytes | None

    def diff(self, shown_as: str) -> list[str]:
        old, new = parse(self.before or b""), parse(self.after or b"")
        heads = [shown_as + (" (no such file)" if data is None else "") for data in (self.before, self.after)]
        was, will_be = ([line.rstrip("\r\n") for line in document.lines] for document in (old, new))
        lines = list(difflib.unified_diff(was, will_be, heads[0], heads[1], lineterm=""))
        if self.before and self.after and (old.encoding, old.bom) != (new.encoding, new.bom):
            forms = [f"{side.encoding} with{'' if side.bom else 'out'} a byte order mark" for side in (old, new)]
            lines = lines or [f"--- {shown_as}", f"+++ {shown_as}"]
            lines += ["@@ encoding @@", f"-{forms[0]}", f"+{forms[1]}"]
        return lines


@dataclass(frozen=True)
class Plan:
    """`outcome` is the configuration as it will be. With no `edits`, the files say all this already."""

    site: Site
    changes: tuple[Change, ...]
    edits: tuple[FileEdit, ...]
    outcome: Configuration
    notes: tuple[str, ...]
    restart: bool

    def shown(self, name: str) -> str:
        return str(self.site.path(name)) if isinstance(self.site, LocalSite) else name

    def diff(self) -> list[str]:
        return [line for edit in self.edits for line in edit.diff(self.shown(edit.name))]

    def results(self, configuration: Configuration | None = None) -> list[str]:
        """What each changed setting comes to, and where from."""
        configuration = configuration or self.outcome
        lines = []
        for name in dict.fromkeys(change.setting for change in self.changes if change.setting):
            if (setting := configuration.lookup(name)) is None:
                lines.append(f"{name} is not set")
                continue
            origin = setting.origin
            source = f"{self.shown(origin.file)}, line {origin.line}" if origin else "the default"
            lines.append(f"{name} = {setting.raw if setting.value is None else setting.value}  ({source})")
        if not all(change.setting for change in self.changes) and not _of_kinds(configuration, STOPPERS):
            lines.append("No line is left that HTCondor cannot read.")
        return lines


def make_plan(
    site: Site, changes: Sequence[Change], *, restart: bool = False, append_only: bool = False, windows: bool = False
) -> Plan:
    """Raises InputError if a value is not fit to write, or would not take effect."""
    for change in changes:
        check_change(change)
    windows = sys.platform == "win32" if isinstance(site, LocalSite) else windows
    draft = Draft(site, append_only=append_only, newline="\r\n" if windows else "\n")
    before = draft.configuration
    for change in changes:
        draft.make(change)
    after = draft.configuration
    known = {_identity(problem) for problem in before.problems}
    rewritten = {change.name.upper() for change in changes if change.action in ("set", "rewrite")}
    retyped = [change for change in changes if change.action == "line"]
    new = [
        problem
        for problem in after.problems
        if _identity(problem) not in known
        or problem.name.upper() in rewritten
        or any(change.value.strip() == change.name and _line_of(change, problem) for change in retyped)
    ]
    revealing = any(change.action in ("recode", "rename-file", "rename", "remove-file") for change in changes)
    if not revealing and (refused := [problem for problem in new if problem.kind in _REFUSED]):
        raise InputError(explain(refused[0]))
    _check_renamed(changes, after)
    edits = [FileEdit(name, draft.originals[name], data) for name, data in draft.edited.items()]
    notes = [explain(problem) for problem in new if problem.kind in _DOUBTFUL | (_REFUSED - STOPPERS)]
    return Plan(
        site,
        tuple(changes),
        tuple(edit for edit in edits if edit.before != edit.after),
        after,
        tuple(dict.fromkeys([*notes, *_cautions(site, changes, after)])),
        restart or needs_restart(changes),
    )


def _identity(problem: Problem) -> tuple[str, ...]:
    return problem.kind, problem.origin.file, problem.name, problem.detail


def _line_of(change: Change, problem: Problem) -> bool:
    return change.origin is not None and change.origin.line == problem.origin.line


def _of_kinds(configuration: Configuration, kinds: Collection[str]) -> list[Problem]:
    return [problem for problem in configuration.problems if problem.kind in kinds]


def _check_renamed(changes: Sequence[Change], after: Configuration) -> None:
    renamed = {change.value.upper() for change in changes if change.action == "rename"}
    for problem in _of_kinds(after, {"overridden"}):
        if problem.name.upper() in renamed:
            raise InputError(f"Under its new name the setting would have no effect. {explain(problem)}")


def _cautions(site: Site, changes: Sequence[Change], after: Configuration) -> Iterator[str]:
    names = {change.setting.upper() for change in changes if change.setting}
    for setting in after.settings():
        prefix, _, plain = setting.name.upper().partition(".")
        if plain in names and setting.origin and setting.name.upper() not in names:
            place = f"{setting.origin.file}, line {setting.origin.line}"
            yield f"{setting.name} ({place}) still decides for the {prefix.lower()} daemon."
    for problem in _of_kinds(after, STOPPERS)[:3]:
        yield f"HTCondor will still stop at {problem.origin.file}, line {problem.origin.line}. {explain(problem)}"
    for problem in _of_kinds(after, {"command-not-run", "unreadable"})[:3]:
        yield f"{explain(problem)} It could override this change."
    if isinstance(site, CopiedSite):
        yield "These files are a copy of a machine's configuration. Copy the changed file back to that machine."
    elif isinstance(site, LocalSite):
        for variable in os.environ:
            if variable.upper().startswith("_CONDOR_") and variable.upper().removeprefix("_CONDOR_") in names:
                yield f"The variable {variable} overrides the files for programs that are started from here."
