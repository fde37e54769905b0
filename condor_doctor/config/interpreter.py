"""Carries out the statements of a file: assignments, conditions, `use` and `include`.

HTCondor stops at the first error. This goes on, because the user wants every mistake and the remaining settings.
"""

import codecs
import re

from condor_doctor.common.versions import Version, dotted
from condor_doctor.config import knowledge
from condor_doctor.config.conditions import Branches, ConditionError, holds
from condor_doctor.config.macros import MARK, Macros, readable, unknown
from condor_doctor.config.model import Assignment, ConfigFile, Origin, Problem
from condor_doctor.config.places import Place, base_name
from condor_doctor.config.spelling import closest
from condor_doctor.config.syntax import Document, Statement, parse
from condor_doctor.config.templates import calls, with_arguments

MAX_INCLUDE_DEPTH = 20
MAX_STATEMENTS = 200_000

_NAME = re.compile(r"[\w./]+", re.A)
_INCLUDE_OPTIONS = re.compile(r"(ifexists?\b)?\s*+(command\b)?\s*+(?:into\s+(\S+))?", re.I)


class Interpreter:
    def __init__(self, place: Place, macros: Macros) -> None:
        self.place = place
        self.macros = macros
        self.documents: dict[str, Document] = {}
        self.root = ""
        self.dumps: set[str] = set()
        self.pasted: set[str] = set()
        self.excluded: set[str] = set()
        self.problems: list[Problem] = []
        self.complete = True
        self._open: list[str] = []
        self._statements = 0
        self._doubtful = False  # inside a branch that HTCondor may or may not take

    def report(self, kind: str, origin: Origin, name: str = "", detail: str = "", suggestion: str = "") -> None:
        if not self._doubtful:
            self.problems.append(Problem(kind, origin, name, detail, suggestion))

    def note_gap(self) -> None:
        self.complete = False
        self.macros.note_gap()

    def run(self, file: ConfigFile, *, is_dump: bool = False) -> None:
        document = parse(file.data, old_comments=self._before((8, 1, 3)), continuation=not is_dump)
        self.documents.setdefault(file.name, document)
        if document.encoding.startswith("utf-16"):
            self.report("utf16", Origin(file.name, 1), base_name(file.name))
        elif document.bom == codecs.BOM_UTF8:
            self.report("bom", Origin(file.name, 1), base_name(file.name))
        elif b"\n" not in file.data and b"\r" in file.data.strip():
            self.report("one-line", Origin(file.name, 1), base_name(file.name))
        self._open.append(file.name)
        branches = Branches()
        doubtful = self._doubtful
        for statement in document.statements:
            self._statements += 1
            if self._statements > MAX_STATEMENTS:
                self.note_gap()
                break
            origin = Origin(file.name, statement.first)
            if statement.kind in ("if", "elif", "else", "endif"):
                self._branch(branches, statement, origin)
                self._doubtful = doubtful or branches.active is None
                self.complete &= branches.active is not None
            elif branches.active is not False:
                self._statement(statement, origin)
        self._doubtful = doubtful
        self._open.pop()
        if (line := branches.unclosed_line) and self._statements <= MAX_STATEMENTS:
            self.report("syntax", Origin(file.name, line), "if", "this `if` has no `endif` in its file")

    def follow(self, path: str, origin: Origin, named_by: str, *, required: bool) -> None:
        """Read the file that `include`, LOCAL_CONFIG_FILE or LOCAL_CONFIG_DIR names."""
        shown = readable(path)
        if path.endswith("|"):
            self.report("command-not-run", origin, shown.rstrip("| "), named_by)
            self.note_gap()
            return
        if not self.place.is_local and path.lower() in ("/dev/null", "nul"):
            return
        try:
            file = self.place.file(path, origin.file)
            renamed = None if file else self.place.file(path + ".txt", origin.file)
        except OSError as error:
            self.report("unreadable", origin, shown, error.strerror or str(error))
            self.note_gap()
            return
        if renamed:
            self.report("txt-extension", Origin(renamed.name, 1), base_name(renamed.name), named_by, base_name(shown))
        elif not file and (MARK in path or not self.place.is_local):
            self.report(
                "not-collected", origin, shown, named_by + ("" if required or named_by != "include" else " ifexist")
            )
            self.note_gap()
        elif not file:
            if required:
                self.report("missing-file", origin, shown, named_by)
                self.complete = False
        elif file.name in self._open or len(self._open) >= MAX_INCLUDE_DEPTH:
            self.report("syntax", origin, shown, "the files include each other, or are nested too deeply")
        else:
            self.run(file)

    def _before(self, version: Version) -> bool:
        return (self.macros.host.version or knowledge.NEWEST) < version

    def _needs(self, version: Version, construct: str, origin: Origin) -> None:
        if self._before(version):
            self.report("syntax", origin, construct, f"`{construct}` needs HTCondor {dotted(version)} or later")

    def _branch(self, branches: Branches, statement: Statement, origin: Origin) -> None:
        if statement.kind == "if":
            self._needs((8, 1, 5), "if", origin)
        try:
            branches.follow(statement, self.macros)
        except ConditionError as error:
            self.report("syntax", origin, statement.kind, str(error))

    def _statement(self, statement: Statement, origin: Origin) -> None:
        if statement.kind == "assign":
            self._assignment(statement, origin)
        elif statement.kind == "use":
            if self._before((8, 1, 3)):
                self.report("too-new", origin, "use", "it needs HTCondor 8.2.0 or later")
            else:
                self._use(self.macros.expand(statement.words), statement.value, origin, None)
        elif statement.kind == "include":
            self._include(statement, origin)
        elif statement.kind == "error":
            message = readable(self.macros.expand(statement.value))
            self.report("syntax", origin, "error", f"the file stops HTCondor with the message: {message}")
        elif statement.kind == "invalid":
            corrected = f"{statement.name} = {statement.words}" if knowledge.is_known(statement.name.upper()) else ""
            self.report("syntax", origin, statement.name, statement.value, corrected if statement.words else "")

    def _assignment(self, statement: Statement, origin: Origin) -> None:
        name = self.macros.expand(statement.name)
        text = statement.value
        if MARK in name:
            self.note_gap()
            return
        if not _NAME.fullmatch(name):
            self.report("syntax", origin, name, "a name may have only letters, digits, _ and .")
            return
        if statement.words:
            joined = "_".join([name, *statement.words.split()])
            if name.lower() == "use":
                self.report(
                    "unknown-template", origin, name, "`use` needs : and not =", f"use {statement.words} : {text}"
                )
            elif knowledge.is_known(joined.upper()):
                self.report("misspelt", origin, f"{name} {statement.words}", "a name cannot have blanks", joined)
        if statement.operator == "@=":
            self._needs((8, 5, 6), "@=", origin)
        elif statement.operator.startswith("+"):
            if self._before((25, 11, 0)):  # the sign is taken for a stray word, and the value is replaced
                self.report("too-new", origin, statement.operator, "it needs HTCondor 25.11.0 or later")
            elif self.macros.text(name):
                sign = statement.operator[1:-1]
                text = f"$({name}){f' {sign} ' if len(sign) == 2 else sign or ' '}{text}"
        self._assign(Assignment(name, statement.value, origin, None), text)

    def _assign(self, assignment: Assignment, text: str) -> None:
        self.macros.assign(assignment, text + unknown() if self._doubtful else text)

    def _include(self, statement: Statement, origin: Origin) -> None:
        options = _INCLUDE_OPTIONS.fullmatch(statement.words)
        if not options:
            self.report("syntax", origin, "include", f"`include` has no option `{statement.words}`")
            return
        if statement.words:
            self._needs((8, 5, 7), f"include {statement.words.split()[0]}", origin)
        path = self.macros.expand(statement.value).strip()
        if options[2]:
            path = path.removesuffix("|") + "|"
        if options[3]:  # HTCondor runs the command only while the file of its output is missing
            cache = self.macros.expand(options[3])
            try:
                path = cache if self.place.file(cache, origin.file) else path
            except OSError:
                path = cache
        self.follow(path, origin, "include", required=not options[1])

    def _use(self, category: str, text: str, origin: Origin, outermost: str | None) -> None:
        version = self.macros.host.version
        for name, arguments in calls(text):
            wanted = f"{category}:{name}"
            record = knowledge.template(wanted)
            if record is None or (version and not record.exists_in(version)):
                self._no_template(wanted, record, origin)
                return
            if record.partial:
                self.note_gap()
            for step in record.steps_in(version):
                self._step(step, arguments, origin, outermost or record.name)

    def _no_template(self, wanted: str, record: knowledge.Template | None, origin: Origin) -> None:
        version = self.macros.host.version
        self.note_gap()
        if record and record.since and version and version < record.since:
            self.report("unknown-template", origin, wanted, f"it needs HTCondor {dotted(record.since)} or later")
        elif record and record.until:
            self.report("unknown-template", origin, wanted, f"it was removed in HTCondor {dotted(record.until)}")
        elif MARK not in wanted:
            spellings = {name.upper(): name for name in knowledge.template_names()}
            meant = spellings.get(closest(wanted.upper(), spellings) or "", "")
            if meant or not version or version <= knowledge.NEWEST:  # a later HTCondor may have new templates
                self.report("unknown-template", origin, wanted, "HTCondor has no such template", meant)

    def _step(self, step: knowledge.Step, arguments: str, origin: Origin, template: str) -> None:
        try:
            applies = holds(with_arguments(step.when, arguments), self.macros) if step.when else True
        except ConditionError:
            applies = None
        if applies is False:
            return
        doubtful = self._doubtful
        self._doubtful |= applies is None
        for used in step.use:
            category, _, text = with_arguments(used, arguments).partition(":")
            self._use(category, text, origin, template)
        values = [*step.set.items(), *((name, None) for name in step.sets_unknown.split())]
        for written, value in values:
            name = with_arguments(written, arguments)
            raw = with_arguments(value or "", arguments)
            self._assign(Assignment(name, raw, origin, template), unknown() if value is None else raw)
        self._doubtful = doubtful
