"""A change to a submit file, worked out to the byte. Nothing here writes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.text import decode_editable
from condor_doctor.config.places import MAX_FILE_SIZE
from condor_doctor.config.submit import SubmitFile, key_of, problems_in, read_submit
from condor_doctor.config.syntax import Statement
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.draft import spliced
from condor_doctor.fixing.guards import check_value
from condor_doctor.fixing.plan import FileEdit
from condor_doctor.pool.model import Log

_NAME = re.compile(r"(?!queue$)\+?[A-Za-z_][\w.]*", re.ASCII | re.I)
_REFUSED = {
    "not-a-command": "is no line of the form name = value",
    "bad-quotes": "has quotes that condor_submit cannot read",
    "not-quoted": "needs double quotes around its value",
    "bad-choice": "has a value that this command does not take",
    "bad-expression": "is no valid expression",
}


@dataclass(frozen=True)
class SubmitPlan:
    """`path` is None for a file that came in a zip or a paste. With no `edits`, it says all this already."""

    path: Path | None
    edits: tuple[FileEdit, ...]
    lines: tuple[str, ...]  # the changed ones, as they will be
    notes: tuple[str, ...]
    restart = False

    def shown(self, name: str) -> str:
        return name

    def results(self) -> list[str]:
        return list(self.lines)


def path_of(log: Log) -> Path | None:
    """Where the submit file lies, if it was opened from a folder of this computer."""
    source = log.source
    path = Path(source.container, source.file)
    return path.absolute() if source.container and not source.lines and path.is_file() else None


def plan_for_file(path: Path, changes: Sequence[Change]) -> SubmitPlan:
    """Raises InputError if it is no submit file, or a change is not fit to write."""
    if not path.is_file():
        raise InputError(f"{path} is {'a folder; name the submit file in it' if path.is_dir() else 'not there'}.")
    data = path.read_bytes() if path.stat().st_size <= MAX_FILE_SIZE else b""
    file = read_submit(data)
    if not (file.queues or file.setting("executable") or any(change.origin for change in changes)):
        raise InputError(f'{path} has no "queue" or "executable" line, so it does not seem to be a submit file.')
    return _plan(str(path.absolute()), data, changes, path.absolute())


def plan_for_copy(log: Log, changes: Sequence[Change]) -> SubmitPlan:
    return _plan(log.source.name, "".join(log.text(row) + "\n" for row in range(len(log))).encode(), changes, None)


def _plan(name: str, before: bytes, changes: Sequence[Change], path: Path | None) -> SubmitPlan:
    original = file = read_submit(before)
    if file.document.encode() != before:
        raise InputError(f"{name} is damaged, so it cannot be changed without losing some of it.")
    for change in changes:
        check_value(change)
        if not change.value.isascii() and not decode_editable(before).fits:
            raise InputError(f"{name} is not UTF-8, so only plain English letters can be added. Change it by hand.")
        file = _changed(file, change, name)
    lines = _outcome(file, changes, name)
    after = file.document.encode()
    edits = (FileEdit(name, before, after),) if after != before else ()
    return SubmitPlan(path, edits, lines, tuple(_cautions(original, changes)))


def _changed(file: SubmitFile, change: Change, name: str) -> SubmitFile:
    new_name = change.value if change.action == "rename" else change.name
    if change.action != "line" and not _NAME.fullmatch(new_name):
        raise InputError(f"{new_name!r} cannot be the name of a submit command.")
    if change.action == "line" and not change.name:
        end = len(file.document.lines)
        return file if file.queues else _with(file, end, end, [change.value])
    targets = _targets(file, change, name)
    if not targets and change.action == "set":
        first = _first_queue(file)
        return _with(file, first, first, [change.line])
    for statement in reversed(targets):
        old = [line.rstrip("\r\n") for line in file.document.lines[statement.first - 1 : statement.last]]
        file = _with(file, statement.first - 1, statement.last, _rewritten(old, statement, change))
    return file


def _rewritten(old: list[str], statement: Statement, change: Change) -> list[str]:
    if change.action == "unset":
        return [f"# {line}" for line in old]
    if change.action == "rename":
        return [old[0].replace(statement.name, change.value, 1), *old[1:]]
    if change.action == "line":
        return [change.value + ("\\" if old[1:] else ""), *old[1:]]
    if statement.value == change.value:
        return old
    # +RequestMemory is an expression and takes no unit, so another name gives way to that of the change.
    opening = re.match(rf"(?i)[ \t]*{re.escape(change.name)}[ \t]*=[ \t]*", old[0])
    return [opening[0] + change.value if opening else change.line]


def _targets(file: SubmitFile, change: Change, name: str) -> list[Statement]:
    """The statements that the change is about."""
    if change.origin:
        if change.action == "line":
            found = [one for one in file.statements if file.text_of(one) == change.name]
        else:
            found = [one for one in file.setting(change.name) if change.was in (None, one.value)]
        if not found:
            raise InputError(f"{name} no longer has the line that the evidence shows.")
        line = change.origin.line
        return [min(found, key=lambda one: abs(one.first - line))]
    found = file.setting(change.name)
    if change.action == "unset":
        return found
    for queue in file.queues:
        variables = re.split(r"(?i)\s(?:in|from|matching)\b", file.text_of(queue))[0]
        if key_of(change.name) in map(key_of, re.findall(r"\w+", variables)):
            raise InputError(f"The queue line of {name} gives each job its own {change.name}. Change it by hand.")
    last = file.queues[-1].first if file.queues else len(file.document.lines) + 1
    found = [one for one in found if one.first < last]
    if found and not file.queues[1:] and not any(one.kind == "if" for one in file.statements):
        return found[-1:]
    if len({one.value for one in found}) > 1 or (found and found[0].first > _first_queue(file)):
        places = " and ".join(str(one.first) for one in found)
        raise InputError(
            f"{name} does not give all its jobs the same {change.name} (line {places}). Change it by hand."
        )
    return found


def _first_queue(file: SubmitFile) -> int:
    """The number of lines before the first queue line, or before the `if` that it stands in."""
    end = file.queues[0].first if file.queues else len(file.document.lines) + 1
    open_ifs = []
    for statement in file.statements:
        if statement.first < end and statement.kind == "if":
            open_ifs.append(statement.first)
        elif statement.first < end and statement.kind == "endif":
            del open_ifs[-1:]
    return min([end, *open_ifs]) - 1


def _with(file: SubmitFile, start: int, stop: int, texts: list[str]) -> SubmitFile:
    if start == stop > 0 and file.document.lines[start - 1].rstrip().endswith("\\"):
        texts = ["", *texts]
    return read_submit(file.document.encode(spliced(file.document, start, stop, texts)))


def _outcome(file: SubmitFile, changes: Sequence[Change], name: str) -> tuple[str, ...]:
    """The changed lines. Raises InputError if condor_submit would refuse one."""
    lines = []
    places = set()
    for change in changes:
        if change.action == "unset":
            lines.append(f"{change.name} is not set")
            continue
        if change.action == "line":
            found = [one for one in (*file.statements, *file.queues) if file.text_of(one) == change.value.strip()]
        else:
            found = file.setting(change.value if change.action == "rename" else change.name)
            found = [one for one in found if change.action == "rename" or one.value == change.value]
        places |= {one.first for one in found}
        lines += [f"{file.text_of(one)}  ({name}, line {one.first})" for one in found]
    for problem in problems_in(file, name):
        if problem.origin.line in places and problem.kind in _REFUSED:
            raise InputError(f"Line {problem.origin.line} of {name} {_REFUSED[problem.kind]}: {problem.detail}")
    return tuple(lines)


def _cautions(file: SubmitFile, changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        if change.action != "set":
            continue
        old = file.setting(change.name)
        if any("$" in one.value for one in old) and "$" not in change.value:
            yield f"{change.name} came from a variable. Now every job of this file gets the same value."
        if any(one.kind == "include" for one in file.statements):
            yield f"This file includes another, which could set {change.name} again."
