"""Makes changes to a site's files in memory. Lines that a change is not about keep their bytes."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.common.text import DEFAULT, decode_editable
from condor_doctor.config import Assignment, Origin, Setting
from condor_doctor.config.checks import is_packaged
from condor_doctor.config.places import base_name
from condor_doctor.config.syntax import Document, Statement, list_items, parse
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.sites import Site


class Placement(NamedTuple):
    file: str
    line: int  # of the new setting
    data: bytes  # the whole file, with it


class Draft:
    """With `append_only`, a setting goes at the end of a file, as a script on another machine can put it."""

    def __init__(self, site: Site, *, append_only: bool = False, newline: str = "\n") -> None:
        self._site = site
        self._append_only = append_only
        self._newline = newline
        self.originals: dict[str, bytes | None] = {}
        self.edited: dict[str, bytes | None] = {}
        self.configuration = site.read({})

    def make(self, change: Change) -> None:
        if change.was is not None and all(written.raw != change.was for written in self._assignments(change.name)):
            raise InputError(f"No line here gives {change.name} the value that the evidence shows.")
        actions = {
            "set": self._set,
            "rewrite": self._rewrite,
            "unset": self._unset,
            "strip": self._strip,
            "rename": self._rename,
            "line": self._line,
            "recode": self._recode,
            "remove-file": self._remove_file,
            "rename-file": self._rename_file,
        }
        actions[change.action](change)
        self.configuration = self._site.read(self.edited)

    def _set(self, change: Change) -> None:
        setting = self.configuration.lookup(change.name)
        if setting and setting.origin and _says_already(setting, change):
            return
        for file, line, data in self._placements(change, setting):
            tried = self._site.read(self.edited | {file: data}).lookup(change.name)
            if tried and tried.origin and tried.origin.line == line and _same(tried.origin.file, file):
                self.edited[file] = data
                return
        where = f" It is set in {setting.origin.file}." if setting and setting.origin else ""
        raise InputError(f"There is no file in which a new value of {change.name} would take effect.{where}")

    def _placements(self, change: Change, setting: Setting | None) -> Iterator[Placement]:
        """Where the setting could go, best first. An upgrade may replace the root file and the packages' files."""
        configuration = self.configuration
        text = change.line
        own = [file for file in configuration.files if file != configuration.root and not is_packaged(file)]
        written = setting and setting.origin and not setting.template and setting.name.upper() == change.name.upper()
        winner = setting.origin if setting and written and not self._append_only else None
        local = {base_name(name) for name in configuration.paths("LOCAL_CONFIG_FILE")}
        if winner and winner.file in own:
            yield self._at_statement(winner, change, keep=_extends(change))
        for file in reversed(own):
            if base_name(file) in local or file.lower().endswith(".local"):
                yield self._appended(file, text)
        if winner and winner.file == configuration.root:
            yield self._at_statement(winner, change, keep=_extends(change))
        for file in [*self._site.new_files(configuration), *reversed(own), configuration.root]:
            if file and (file not in configuration.files or self._data(file) is not None):
                yield self._appended(file, text)

    def _at_statement(self, origin: Origin, change: Change, *, keep: bool) -> Placement:
        """In place of the statement, or with `keep` after it."""
        document = self._document(origin.file)
        statement = self._statement(origin)
        old = document.lines[statement.first - 1]
        opening = re.match(rf"[ \t]*{re.escape(statement.name)}[ \t]*=[ \t]*", old)
        indent = old[: len(old) - len(old.lstrip(" \t"))]
        text = (opening[0] if opening and statement.value else f"{indent}{change.name} = ") + change.value
        first = statement.last if keep else statement.first - 1
        inside = document.lines[first : statement.last]
        comments = [line.rstrip("\\ \t\r\n") for line in inside if line.lstrip().startswith("#")]
        lines = spliced(document, first, statement.last, [*comments, text.rstrip()])
        return Placement(origin.file, first + len(comments) + 1, self._encoded(origin.file, lines))

    def _appended(self, file: str, text: str) -> Placement:
        document = self._document(file)
        end = len(document.lines)
        gap = [""] if end and document.lines[-1].rstrip().endswith("\\") else []
        return Placement(file, end + len(gap) + 1, self._encoded(file, spliced(document, end, end, [*gap, text])))

    def _rewrite(self, change: Change) -> None:
        setting = self.configuration.lookup(change.name)
        if not setting or not setting.origin or setting.template:
            raise InputError(f"No line here sets {change.name}.")
        self.edited[setting.origin.file] = self._at_statement(setting.origin, change, keep=False).data

    def _unset(self, change: Change) -> None:
        for written in self._assignments(change.name):
            self._edit_statement(written.origin, lambda lines: [f"# {line}" for line in lines])

    def _strip(self, change: Change) -> None:
        words = "|".join(map(re.escape, change.value.split()))
        unwanted = re.compile(rf"(?i)[ \t,]*(?<![^\s,])(?:{words})(?::\d)?(?![^\s,])")
        for written in reversed(self._assignments(change.name)):
            rest = unwanted.sub("", written.raw).strip(" ,")
            if rest.upper() == f"$({change.name.upper()})" and rest != written.raw:
                self._edit_statement(written.origin, lambda lines: [])
            elif unwanted.search(written.raw):
                placed = self._at_statement(written.origin, Change("set", change.name, rest), keep=False)
                self.edited[placed.file] = placed.data

    def _rename(self, change: Change) -> None:
        """Wherever a file sets or refers to the name."""
        old = r"[ \t]+".join(map(re.escape, change.name.split()))
        name = re.compile(rf"(?i)(^[ \t]*(?:\w+\.)?|\$\((?:\w+\.)?){old}(?=[ \t]*[=:)@+])")
        for file in self.configuration.files:
            lines = list(self._document(file).lines)
            renamed = [
                line if line.lstrip().startswith("#") else name.sub(rf"\g<1>{change.value}", line) for line in lines
            ]
            if renamed != lines:
                self.edited[file] = self._encoded(file, renamed)

    def _line(self, change: Change) -> None:
        file = self._found(change)
        document = self._document(file)
        hint = change.origin.line - 1 if change.origin else 0
        rows = [row for row, line in enumerate(document.lines) if line.strip() == change.name]
        if not rows:
            raise InputError(f"{file} no longer has the line {change.name!r}.")
        row = min(rows, key=lambda row: abs(row - hint))
        self.edited[file] = self._encoded(file, spliced(document, row, row + 1, [change.value]))

    def _recode(self, change: Change) -> None:
        file = self._found(change)
        document = self._document(file)
        self.edited[file] = document._replace(encoding=DEFAULT, bom=b"").encode()

    def _remove_file(self, change: Change) -> None:
        file = self._found(change)
        self._data(file)  # notes the original, for the diff and the backup
        self.edited[file] = None

    def _rename_file(self, change: Change) -> None:
        file = self._found(change)
        target = file.removesuffix(base_name(file)) + change.value
        if self._document(target).statements:
            raise InputError(f"{target} has settings too. Copy what you need from {change.name} into it by hand.")
        self.edited[target], self.edited[file] = self._data(file), None

    def _found(self, change: Change) -> str:
        """The file here that the evidence's file stands for."""
        wanted = _parts(change.origin.file if change.origin else change.name)
        files = [*self.configuration.files, *(problem.origin.file for problem in self.configuration.problems)]
        if not (named := [file for file in files if _parts(file)[-1] == wanted[-1]]):
            raise InputError(f"{wanted[-1]} is not among this configuration's files.")
        return max(reversed(named), key=lambda file: _parts(file)[-2:] == wanted[-2:])

    def _assignments(self, name: str) -> list[Assignment]:
        """The lines that set a name, in reading order."""
        written = self.configuration.assignments(name)
        return [item for item in dict.fromkeys(written) if not item.template and item.origin.line]

    def _edit_statement(self, origin: Origin, edit: Callable[[list[str]], list[str]]) -> None:
        document = self._document(origin.file)
        statement = self._statement(origin)
        old = [line.rstrip("\r\n") for line in document.lines[statement.first - 1 : statement.last]]
        lines = spliced(document, statement.first - 1, statement.last, edit(old))
        self.edited[origin.file] = self._encoded(origin.file, lines)

    def _statement(self, origin: Origin) -> Statement:
        for statement in self._document(origin.file).statements:
            if statement.first == origin.line:
                return statement
        raise InputError(f"Line {origin.line} of {origin.file} cannot be changed safely. Change it by hand.")

    def _data(self, file: str) -> bytes | None:
        if file not in self.originals:
            self.originals[file] = self._site.data(file)
        return self.edited.get(file, self.originals[file])

    def _document(self, file: str) -> Document:
        data = self._data(file) or b""
        return parse(data) if b"\n" in data else parse(data)._replace(newline=self._newline)

    def _encoded(self, file: str, lines: list[str]) -> bytes:
        document = self._document(file)
        if document.encode() != (self._data(file) or b""):
            raise InputError(f"{file} is damaged, so it cannot be changed without losing some of it.")
        added = set("".join(lines)).difference(*document.lines)
        if not "".join(added).isascii() and not decode_editable(document.encode()).fits:
            raise InputError(f"{file} is not UTF-8, so only plain English letters can be added. Change it by hand.")
        return document.encode(lines)


def spliced(document: Document, start: int, stop: int, texts: list[str]) -> list[str]:
    """The document's lines, with these in place of those from `start` to before `stop`."""
    before = list(document.lines[:start])
    old = document.lines[start:stop]
    after = document.lines[stop:]
    if before and not before[-1].endswith("\n"):
        before[-1] += document.newline
    new = [text + document.newline for text in texts]
    if old and new:
        new[-1] = texts[-1] + old[-1][len(old[-1].rstrip("\r\n")) :]
    return [*before, *new, *after]


def _extends(change: Change) -> bool:
    plain = re.escape(change.name.rpartition(".")[2])
    return re.search(rf"(?i)(?<!\$)\$\((\w+\.)?{plain}[:)]", change.value) is not None


def _says_already(setting: Setting, change: Change) -> bool:
    head = change.value[: len(change.name) + 3]
    own = change.value[len(change.name) + 3 :]
    if head.upper() == f"$({change.name.upper()})" and re.match(r"[\s,]", own) and not re.search(r"[&|(]", own):
        return set(list_items(own.lower())) <= set(list_items(setting.raw.lower()))
    return setting.raw == change.value and setting.name.upper() == change.name.upper()


def _parts(file: str) -> tuple[str, ...]:
    return PurePosixPath(file.replace("\\", "/").lower()).parts


def _same(file: str, other: str) -> bool:
    return _parts(file) == _parts(other)
