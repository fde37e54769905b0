"""Reads a submit file as condor_submit does, and finds the lines that it cannot take as they were meant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from condor_doctor.classad.slips import corrected, flaw
from condor_doctor.config.knowledge import submit_language
from condor_doctor.config.model import Origin, Problem
from condor_doctor.config.spelling import closest
from condor_doctor.config.syntax import Document, Statement, parse

_PLAIN_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_QUOTED_ARGUMENTS = re.compile(r'''"(?:[^"']|""|'(?:[^"']|"")*')*"''')
_QUANTITY = re.compile(r"[\d.]+ *[KMGTP]?B?", re.I)


class SubmitFile(NamedTuple):
    """`statements` leaves out the queue lines, and the lists of items that follow them."""

    document: Document
    statements: list[Statement]
    queues: list[Statement]

    def setting(self, name: str) -> list[Statement]:
        """The lines that set this command, under any of its names."""
        return [one for one in self.statements if _is_command(one) and key_of(one.name) == key_of(name)]

    def text_of(self, statement: Statement) -> str:
        return self.document.lines[statement.first - 1].strip()


def read_submit(data: bytes) -> SubmitFile:
    document = parse(data)
    statements = []
    queues = []
    list_end = 0
    for statement in document.statements:
        if statement.first <= list_end:
            continue
        if statement.name.lower() != "queue" or (statement.operator == "=" and not statement.words):
            statements.append(statement)
            continue
        queues.append(statement)
        text = "".join(document.lines[statement.first - 1 : statement.last])
        if text.count("(") > text.count(")"):
            rest = enumerate(document.lines[statement.last :], statement.last + 1)
            list_end = next((number for number, line in rest if line.lstrip().startswith(")")), len(document.lines))
    return SubmitFile(document, statements, queues)


def key_of(name: str) -> str:
    """The same for all names of a command: request_memory, RequestMemory and +RequestMemory."""
    bare = re.sub(r"^(\+|my\.)", "", name.lower())
    return submit_language().aliases.get(bare, bare).replace("_", "")


def problems_in(file: SubmitFile, name: str) -> Iterator[Problem]:
    """`detail` is the value or line as it stands, and `suggestion` what it should be, where that is clear."""
    text = "".join(file.document.lines)
    defined = {one.name.lower() for one in file.statements} | submit_language().variables
    for statement in file.statements:
        origin = Origin(name, statement.first)
        if statement.kind not in ("assign", "invalid"):
            continue
        if not _is_command(statement):
            line = file.text_of(statement)
            yield Problem("not-a-command", origin, statement.name, line, _as_command(line))
        elif meant := _meant_name(statement.name, text):
            yield Problem("misspelt", origin, statement.name, statement.value, meant)
        elif found := _in_value(statement.name.lower(), statement.value, defined):
            yield Problem(found[0], origin, statement.name, statement.value, found[1])
    if not file.queues and not any(closest("queue", [one.name.lower()]) for one in file.statements):
        yield Problem("no-queue", Origin(name, len(file.document.lines)), "queue", "", "queue")


def _is_command(statement: Statement) -> bool:
    return statement.kind == "assign" and statement.operator != ":" and not statement.words


def _as_command(line: str) -> str:
    """What a line that is no `name = value` was meant to be. If that is not clear, a comment."""
    commands = submit_language().commands
    left, equals, value = line.partition("=")
    if equals and (joined := "_".join(left.lower().split())) in commands:
        return f"{joined} = {value.strip()}"
    word, *rest = re.split(r"[\s:]+", line, maxsplit=1)
    if word.lower() in commands and rest:
        return f"{word} = {rest[0]}"
    return " ".join(["queue", *rest]) if closest("queue", [word.lower()]) else f"# {line}"


def _meant_name(name: str, text: str) -> str | None:
    """Any other name is a variable of the user's, which is no mistake if the file uses it."""
    commands = submit_language().commands
    if not re.fullmatch(r"\w+", name) or key_of(name) in {command.replace("_", "") for command in commands}:
        return None
    return None if re.search(rf"(?i)\$\w*\({name}\b", text) else closest(name.lower(), commands)


def _in_value(name: str, value: str, defined: set[str]) -> tuple[str, str] | None:
    """The kind of mistake, and the right value or nothing."""
    language = submit_language()
    single = re.sub(r"\$(\$\((\w+)\))", lambda found: found[found[2].lower() in defined], value)
    if single != value:
        return "double-dollar", single
    if name == "arguments":
        return _in_arguments(value)
    if name == "transfer_output_remaps" and value and not re.fullmatch(r'".*"|\$\(\w+\)', value):
        return "not-quoted", '"' + value.translate(_PLAIN_QUOTES).strip('"') + '"'
    if name in language.plain and (bare := re.sub(r'\s+#.*|["\u201c\u201d]', "", value).rstrip(";")) != value:
        return "not-plain", bare
    words = language.choices.get(name, ())
    if words and value and "$" not in value and value.lower() not in map(str.lower, words):
        meant = closest(value.lower().replace(" ", "_"), map(str.lower, words))
        return "bad-choice", next((word for word in words if word.lower() == meant), "")
    if name in language.units and value.isdecimal():
        return "no-unit", value + language.units[name]
    if name in language.units and _QUANTITY.fullmatch(value):
        return None
    if (name in language.expressions or name.startswith(("+", "my."))) and "$" not in value and flaw(value):
        amount = _QUANTITY.match(value) if name in language.units else None
        return "bad-expression", amount[0].strip() if amount else corrected(value)
    return None


def _in_arguments(value: str) -> tuple[str, str] | None:
    """Quotes that are written as in a shell become HTCondor's: all in double quotes, and a group in single ones."""
    plain = value.translate(_PLAIN_QUOTES)
    if _QUOTED_ARGUMENTS.fullmatch(plain) or not re.search(r'(?<!\\)"', plain):
        return ("bad-quotes", plain) if plain != value and '"' in plain else None
    word = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s"'])+""")
    if word.sub("", plain).strip():
        return "bad-quotes", ""
    arguments = []
    for found in word.findall(plain):
        text = re.sub(r""""([^"]*)"|'([^']*)'""", lambda part: part[1] or part[2] or "", found).replace('"', '""')
        arguments.append(text if re.fullmatch(r"[^\s']+", text) else "'" + text.replace("'", "''") + "'")
    return "bad-quotes", '"' + " ".join(arguments) + '"'
