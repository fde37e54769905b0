"""Mistakes that HTCondor reads without complaint, and that show only once all files have been read.

A false alarm costs more than a miss, so each check says nothing where a line could be meant as it stands.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from . import knowledge
from .expressions import evaluate, flaw
from .interpreter import Interpreter
from .macros import MARK, Entry, Macros, references
from .model import Origin, Problem, dotted
from .places import base_name
from .spelling import closest

MAX_SPELLING_CHECKS = 300

_WORD = re.compile(r"\w+")
_COMMENT = re.compile(r"\s+#.*", re.S)
_DOUBLE_DOLLAR = re.compile(r"\$\$\(([\w.]+)\)")
_PATH_AT_END = re.compile(r"(?:\b[A-Za-z]:|\$\(\w+\)|\\[\w .$-]*[\w$])\\$")
_SETTING = re.compile(r"([A-Za-z_][\w.]*)\s*=(?![=?!])|(use)\s+\w+\s*:", re.I)
_PACKAGED = re.compile(r"00-(?:htcondor.*|security|minicondor|personal_condor.*)|10-stash-plugin.*")
_TRUTH = {"yes": "true", "on": "true", "y": "true", "enabled": "true", "no": "false", "off": "false", "n": "false"}


def problems(reader: Interpreter) -> Iterator[Problem]:
    macros = reader.macros
    yield from _swallowed_lines(reader)
    yield from _names(reader)
    for key, history in macros.entries.items():
        last = history[-1]
        if last.assignment.template is None:
            yield from _value(macros, key, last, is_dump=last.assignment.origin.file in reader.dumps)
        if len(history) > 1:
            yield from _overridden(reader, history)
    for loop in macros.loops.values():
        if history := max(map(macros.history, loop), key=bool):
            first = history[-1].assignment
            yield Problem("macro-loop", first.origin, first.name, " -> ".join((*loop, loop[0])))


def _swallowed_lines(reader: Interpreter) -> Iterator[Problem]:
    for file, document in reader.documents.items():
        for statement in document.statements:
            if statement.first == statement.last or statement.kind != "assign" or statement.operator == "@=":
                continue
            for number in range(statement.first, statement.last):
                line, following = document.lines[number - 1].strip(), document.lines[number].strip()
                lost = _SETTING.match(following)
                if not lost or line.startswith("#"):
                    continue
                is_knob = lost[2] or ("_" in lost[1] and knowledge.knob(lost[1]))
                if is_knob or (_PATH_AT_END.search(line) and "ENV" not in statement.name.upper()):
                    yield Problem("swallowed-line", Origin(file, number), statement.name, following, line.rstrip("\\ "))


def _is_stock(reader: Interpreter, file: str) -> bool:
    """Whether this is the long root file that came with HTCondor before 8.2, and that is full of unused names."""
    return file == reader.root and len(reader.documents[file].statements) > 60


def _names(reader: Interpreter) -> Iterator[Problem]:
    macros = reader.macros
    version = macros.host.version
    mentioned: Counter[str] | None = None
    budget = MAX_SPELLING_CHECKS
    for full_key, history in macros.entries.items():
        written = history[-1].assignment
        if written.template or written.origin.file in reader.dumps or not written.origin.line:
            continue
        key = full_key.rpartition(".")[2]
        record, listed = knowledge.knob(key), knowledge.names().get(key)
        problem = None
        if record and record.replacement and record.until:
            is_gone = version >= record.until if version else not _is_stock(reader, written.origin.file)
            if is_gone and written.raw and not macros.history(record.replacement):
                detail = f"HTCondor ignores it from {dotted(record.until)} on"
                problem = Problem("obsolete", written.origin, written.name, detail, record.replacement)
        elif record and record.since:
            if version and version < record.since:
                detail = f"it needs HTCondor {dotted(record.since)} or later"
                problem = Problem("too-new", written.origin, written.name, detail)
        elif listed and listed.absent_until and version and version <= listed.absent_until:
            detail = f"it needs an HTCondor later than {dotted(listed.absent_until)}"
            problem = Problem("too-new", written.origin, written.name, detail)
        elif not (record or listed or knowledge.is_known(key)) and (budget := budget - 1) >= 0:
            meant = _meant(key)
            if meant and not macros.history(meant):
                problem = Problem("misspelt", written.origin, written.name, "HTCondor has no such setting", meant)
        if problem:
            mentioned = _mentioned(reader) if mentioned is None else mentioned
            if mentioned[key] <= sum(entry.extends for entry in history):
                yield problem


def _mentioned(reader: Interpreter) -> Counter[str]:
    """How often each word stands in a value or a condition. A name that is used there is the admin's own macro."""
    texts = (statement.value for document in reader.documents.values() for statement in document.statements)
    return Counter(_WORD.findall(" ".join(texts).upper()))


@cache
def _spellings() -> list[str]:
    return [*knowledge.names(), *knowledge.knob_names(), *knowledge.family_names()]


@lru_cache(maxsize=1024)
def _meant(key: str) -> str | None:
    meant = closest(key, _spellings()) if len(key) < 100 else None
    if meant and "_" not in key and "_" not in meant and not knowledge.knob(meant):
        return None  # a single word is more likely a macro of the admin's own
    return meant


def _value(macros: Macros, key: str, entry: Entry, *, is_dump: bool) -> Iterator[Problem]:
    written = entry.assignment
    record = knowledge.knob(key)
    listed = knowledge.names().get(key.rpartition(".")[2])
    kind = record.type if record else listed.type if listed else ""
    value = macros.expand(entry.text, key).strip()
    if record and not record.exists_in(macros.host.version) and macros.host.version:
        return
    if "$$(" in written.raw and kind not in ("", "string", "expression") and _DOUBLE_DOLLAR.search(written.raw):
        mended = _DOUBLE_DOLLAR.sub(r"$(\1)", written.raw)
        yield Problem("double-dollar", written.origin, written.name, written.raw, mended)
        return
    if "$" in written.raw and not macros.has_gaps and not is_dump:
        yield from _undefined(macros, key, entry)
    if not value or not kind or "$" in value:
        return
    if kind == "expression":
        if MARK not in value and (reason := flaw(value)):
            yield Problem("bad-expression", written.origin, written.name, reason)
    elif kind != "string" and _COMMENT.search(written.raw) and "\n" not in written.raw:
        mended = _COMMENT.sub("", written.raw)
        yield Problem("bad-value", written.origin, written.name, "the comment is part of the value", mended)
    elif MARK in value:
        return
    elif kind == "choice" and record and value.upper() not in map(str.upper, record.choices):
        # HTCondor tells the security levels apart by their first letter.
        if not (key.rpartition(".")[2].startswith("SEC_") and value[0].upper() in "RPONYTF"):
            yield Problem(
                "bad-value", written.origin, written.name, f"{value} is not one of {', '.join(record.choices)}"
            )
    elif kind in ("bool", "int", "number") and _is_rejected(value, kind):
        detail = f"{value} is not {'true or false' if kind == 'bool' else 'a number'}"
        mended = _TRUTH.get(value.lower(), "") if kind == "bool" else ""
        yield Problem("bad-value", written.origin, written.name, detail, mended)


def _is_rejected(value: str, kind: str) -> bool:
    if value.isdigit() or value.lower() in ("true", "false") or (kind == "bool" and value.lower() in ("t", "f")):
        return False
    return (
        bool(flaw(value)) or isinstance(evaluate(value), str) or re.fullmatch(r"[A-Za-z]+|\d+,\d+", value) is not None
    )


def _undefined(macros: Macros, key: str, entry: Entry) -> Iterator[Problem]:
    """A reference to nothing is also the usual way to leave room for a later addition, so it must look like a slip."""
    written = entry.assignment
    for name in references(written.raw):
        wanted = name.upper()
        if wanted == key or macros.text(name) is not None or knowledge.is_known(wanted.rpartition(".")[2]):
            continue
        if any(other.endswith("." + wanted) for other in macros.entries):
            continue
        meant = closest(wanted, [*list(macros.entries)[:2000], *knowledge.detected()]) or _meant(wanted)
        leaves_nothing = knowledge.knob(key) is not None and not macros.expand(entry.text, key).strip()
        if meant or leaves_nothing:
            yield Problem("undefined-macro", written.origin, name, written.name, meant or "")


def _overridden(reader: Interpreter, history: list[Entry]) -> Iterator[Problem]:
    """The root file and the packages' files are there to be overridden, except by a template that hides the fact."""
    replacing = next((index for index in range(len(history) - 1, 0, -1) if not history[index].extends), 0)
    if not replacing:
        return
    lost, winner = history[replacing - 1].assignment, history[replacing].assignment
    files = {lost.origin.file, winner.origin.file}
    if lost.template or not lost.raw or files & (reader.dumps | reader.pasted) or not winner.origin.line:
        return
    is_base = lost.origin.file == reader.root or _PACKAGED.fullmatch(base_name(lost.origin.file))
    if (len(files) == 1 and not winner.template) or (len(files) == 2 and is_base):
        return
    if lost.name.upper().startswith("LOCAL_CONFIG_") or not knowledge.is_known(lost.name.upper().rpartition(".")[2]):
        return
    before, after = (reader.macros.expand(history[i].text, lost.name) for i in (replacing - 1, -1))
    was, now = (re.findall(r"[^\s,]+", text.lower()) for text in (before, after))
    record = knowledge.knob(lost.name)
    is_kept = set(was) <= set(now) if record and record.type == "list" else was == now
    if not is_kept and not (MARK in after and winner.template):
        detail = f"{winner.origin.file}, line {winner.origin.line}, sets it to {winner.raw or 'nothing'}"
        yield Problem("overridden", lost.origin, lost.name, detail)
