"""Mistakes that HTCondor reads without complaint, and that show only once all files have been read.

A false alarm costs more than a miss, so each check says nothing where a line could be meant as it stands.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from condor_doctor.common.versions import dotted
from condor_doctor.config import hostlists, knowledge
from condor_doctor.config.interpreter import Interpreter
from condor_doctor.config.macros import MARK, Entry, Macros, readable, references
from condor_doctor.config.model import Assignment, Origin, Problem
from condor_doctor.config.places import base_name
from condor_doctor.config.spelling import closest
from condor_doctor.config.syntax import list_items
from condor_doctor.config.values import check_value

MAX_SPELLING_CHECKS = 300

_WORD = re.compile(r"\w+")
_PATH_AT_END = re.compile(r"(?:\b[A-Za-z]:|\$\(\w+\)|\\[\w .$-]*[\w$])\\$")
_SETTING = re.compile(r"([A-Za-z_][\w.]*)\s*=(?![=?!])|(use)\s+\w+\s*:", re.I)
_OF_A_DAEMON = re.compile(r"(?:MAX_)?(\w+)_(?:LOG|DEBUG|NAME|HOST)")
_PACKAGED = re.compile(r"00-(?:htcondor.*|security|minicondor|personal_condor.*)|10-stash-plugin.*")


def problems(reader: Interpreter) -> Iterator[Problem]:
    macros = reader.macros
    yield from _swallowed_lines(reader)
    yield from _names(reader)
    yield from _undefined(reader)
    yield from _lists_that_match_all(macros)
    for key, history in macros.entries.items():
        last = history[-1]
        if last.assignment.template is None and (problem := check_value(macros, key, last)):
            yield problem
        if len(history) > 1:
            yield from _overridden(reader, history)
    for loop in macros.loops.values():
        if history := max(map(macros.history, loop), key=bool):
            first = history[-1].assignment
            yield Problem("macro-loop", first.origin, first.name, " -> ".join((*loop, loop[0])))


def is_packaged(file: str) -> bool:
    """Whether the file belongs to HTCondor's package, and not to the admin."""
    return _PACKAGED.fullmatch(base_name(file)) is not None or "usr/share/condor/" in file


def _swallowed_lines(reader: Interpreter) -> Iterator[Problem]:
    for file, document in reader.documents.items():
        for statement in document.statements:
            if statement.first == statement.last or statement.kind != "assign" or statement.operator == "@=":
                continue
            for number in range(statement.first, statement.last):
                line = document.lines[number - 1].strip()
                following = document.lines[number].strip()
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
    mentioned = _mentioned(reader)
    guesses = 0
    for full_key, history in reader.macros.entries.items():
        written = history[-1].assignment
        key = full_key.rpartition(".")[2]
        if written.template or written.origin.file in reader.dumps or not written.origin.line:
            continue
        if mentioned[key] > sum(entry.extends for entry in history):
            continue  # a macro of the admin's own, whatever its name
        if knowledge.is_known(key):
            yield from _wrong_version(reader, key, written)
        elif (guesses := guesses + 1) <= MAX_SPELLING_CHECKS:
            yield from _misspelt(reader.macros, key, written)


def _mentioned(reader: Interpreter) -> Counter[str]:
    """How often each word stands in a condition or in the value of a name that is not obsolete."""
    texts = []
    for document in reader.documents.values():
        for statement in document.statements:
            record = knowledge.knob(statement.name) if "$" in statement.value else None
            if not (record and record.until):
                texts.append(statement.value)
    return Counter(_WORD.findall(" ".join(texts).upper()))


def _wrong_version(reader: Interpreter, key: str, written: Assignment) -> Iterator[Problem]:
    version = reader.macros.host.version
    record = knowledge.knob(key)
    listed = knowledge.names().get(key)
    if record and record.replacement and record.until:
        is_gone = version >= record.until if version else not _is_stock(reader, written.origin.file)
        if is_gone and written.raw and not _is_beside(reader.macros, record.replacement, written):
            detail = f"HTCondor {dotted(record.until)} and later ignore it"
            yield Problem("obsolete", written.origin, written.name, detail, record.replacement)
    elif record and record.since:
        if version and version < record.since:
            yield Problem("too-new", written.origin, written.name, f"it needs HTCondor {dotted(record.since)} or later")
    elif listed and listed.absent_until and version and version <= listed.absent_until:
        detail = f"it needs an HTCondor later than {dotted(listed.absent_until)}"
        yield Problem("too-new", written.origin, written.name, detail)


def _misspelt(macros: Macros, key: str, written: Assignment) -> Iterator[Problem]:
    if (daemon := _OF_A_DAEMON.fullmatch(key)) and daemon[1] in macros.entries:
        return  # the admin has added a daemon of that name
    if (meant := _meant(key)) and not _is_beside(macros, meant, written):
        yield Problem("misspelt", written.origin, written.name, "HTCondor has no such setting", meant)


def _is_beside(macros: Macros, name: str, written: Assignment) -> bool:
    """Whether the same file also sets the right name, so that the other one does no harm."""
    others = (entry.assignment for entry in macros.history(name))
    return any(other.origin.file == written.origin.file and not other.template for other in others)


@cache
def _spellings() -> list[str]:
    return [*knowledge.names(), *knowledge.knob_names(), *knowledge.family_names()]


@lru_cache(maxsize=1024)
def _meant(key: str) -> str | None:
    meant = closest(key, _spellings()) if len(key) < 100 else None
    if meant and "_" not in key and "_" not in meant and not knowledge.knob(meant):
        return None  # a single word is more likely a macro of the admin's own
    return meant


def _undefined(reader: Interpreter) -> Iterator[Problem]:
    """A reference to nothing is also the usual way to leave room for a later addition, so it must look like a slip."""
    macros = reader.macros
    if macros.has_gaps:
        return
    defined = {key.rpartition(".")[2] for key in macros.entries}
    suspects = (
        (key, entry, name)
        for key, (*_, entry) in macros.entries.items()
        if not entry.assignment.template and entry.assignment.origin.file not in reader.dumps
        for name in references(entry.assignment.raw)
        if (plain := name.upper().rpartition(".")[2]) not in defined
        and macros.text(name) is None
        and not knowledge.is_known(plain)
    )
    for key, entry, name in islice(suspects, MAX_SPELLING_CHECKS):
        meant = closest(name.upper(), [*islice(macros.entries, 2000), *knowledge.detected()]) or _meant(name.upper())
        leaves_nothing = knowledge.knob(key) is not None and not macros.expand(entry.text, key).strip()
        if (meant and meant != key) or leaves_nothing:
            yield Problem("undefined-macro", entry.assignment.origin, name, entry.assignment.name, meant or "")


def _lists_that_match_all(macros: Macros) -> Iterator[Problem]:
    bug = knowledge.bug(hostlists.BUG)
    if not bug or macros.host.version not in bug.releases:
        return
    for key, (*_, last) in macros.entries.items():
        if hostlists.is_host_list(key) and (entries := hostlists.single_hosts(readable(macros.expand(last.text, key)))):
            written = last.assignment
            yield Problem("matches-all", written.origin, written.name, ", ".join(entry.text for entry in entries))


def _overridden(reader: Interpreter, history: list[Entry]) -> Iterator[Problem]:
    """The root file and the packages' files are there to be overridden, except by a template that hides the fact."""
    replacing = next((index for index in range(len(history) - 1, 0, -1) if not history[index].extends), 0)
    if not replacing:
        return
    lost = history[replacing - 1].assignment
    winner = history[replacing].assignment
    files = {lost.origin.file, winner.origin.file}
    if lost.template or not lost.raw or files & (reader.dumps | reader.pasted) or not winner.origin.line:
        return
    is_base = lost.origin.file == reader.root or is_packaged(lost.origin.file)
    if (len(files) == 1 and not winner.template) or (len(files) == 2 and is_base):
        return
    if lost.name.upper().startswith("LOCAL_CONFIG_") or not knowledge.is_known(lost.name.upper().rpartition(".")[2]):
        return
    before, after = (reader.macros.expand(history[i].text, lost.name) for i in (replacing - 1, -1))
    was, now = (list_items(text.lower()) for text in (before, after))
    record = knowledge.knob(lost.name)
    is_kept = set(was) <= set(now) if record and record.type == "list" else was == now
    if not is_kept and not (MARK in after and winner.template):
        detail = f"{winner.origin.file}, line {winner.origin.line}, sets it to {winner.raw or 'nothing'}"
        yield Problem("overridden", lost.origin, lost.name, detail)
