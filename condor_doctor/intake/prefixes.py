"""Takes off what grep, journalctl, containers and parallel shells put in front of each line."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from condor_doctor.intake.line import Line, header_of
from condor_doctor.intake.nature import kind_by_name
from condor_doctor.ruleset.files import Files

_ISO = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d"
_ZONE = r"(?:Z|[-+]\d\d:?\d\d)"
_FORMS = {
    "journal": rf"(?P<time>(?:[^\s\d]{{3,6}} [ \d]\d \d\d:\d\d:\d\d|{_ISO})(?:\.\d{{1,9}})?{_ZONE}? )"
    r"(?P<host>[\w.-]{1,80}) (?P<unit>kernel|[\w.@/()-]{1,64}(?=\[))(?:\[\d{1,10}\])?: ?",
    "container": rf"(?P<time>{_ISO}\.\d{{1,9}}{_ZONE} )(?P<stream>std(?:out|err) [FP] ?)?",
    "compose": r"(?P<host>[\w.-]{1,64}) {1,40}\| ?",
    "pod": r"\[pod/(?P<host>[\w.-]{1,80})/[\w.-]{1,80}\] ?",
    "context": r"(?P<file>[^\s:]{0,200}Log(?:\.\w{1,20}){0,2})-(?:\d{1,9}-)?",
    "grep": r"(?P<file>(?:[A-Za-z]:(?=\\))?(?!\d{1,9}:)[^\s:]{1,200}):(?:\d{1,9}:)?(?P<gap> ?)",
    "number": r"[ \t]{0,8}(?:Line +)?\d{1,9}(?:: ?|\t|-(?=\d\d?/))",
}
_KNOWN_JOURNAL = r"[^\[\n]{17,200}+\[\d{1,10}\]: ?"  # twice as fast, and enough once the form is known
_PREFIXES = {form: re.compile(pattern) for form, pattern in _FORMS.items()}
_HOST = re.compile(r"[a-z][\w.-]*|[A-Z][\w.-]{0,40}\d")
_DOCKER = re.compile(r'(?m)^\{"log":("(?:[^"\\\n]++|\\.)*+"),"stream":.*')
_COLUMNS = (("_raw", "message", "line"), ("host", "hostname", "host.name"))
_STACKED = 3


class _Found(NamedTuple):
    form: str
    parts: dict[str, str | None]
    rest: str
    stamped: bool  # the rest has a time of its own, perhaps behind further prefixes

    @property
    def key(self) -> tuple[str | None, ...]:
        return self.form, self.parts.get("host"), self.parts.get("file"), self.parts.get("unit")


def has_log_prefix(text: str) -> bool:
    """Whether the line is one of a log behind a prefix, judged by that line alone."""
    found = _find(text)
    return found.stamped or found.form in ("journal", "container", "pod") if found else text.startswith('{"log":')


def has_prefix(text: str, files: Files) -> bool:
    return has_log_prefix(text) or ((found := _find(text)) is not None and _names_file(found, files))


def without_prefixes(lines: list[Line], files: Files) -> list[Line]:
    """A prefix that could be part of a message counts only where, on some line, a time stamp follows it."""
    for line in lines:
        line.text = _from_docker(line.text)
    for _ in range(_STACKED):
        found = [(line, prefix) for line in lines if (prefix := _find(line.text))]
        confirmed = Counter(prefix.key for _, prefix in found if prefix.stamped)
        if not sum(_strip(line, prefix, confirmed[prefix.key], files) for line, prefix in found):
            break
    return lines


def without_columns(lines: list[Line]) -> list[Line]:
    """Of a table that a log server exported, the column with the log's lines, each with its host."""
    titles = _cells(lines[0].text.lower()) if lines and len(lines[0].text) < 1000 else []
    message, host = (next((titles.index(name) for name in names if name in titles), None) for names in _COLUMNS)
    if message is None or len(titles) < 2:
        return lines
    for line in lines[1:]:
        if len(cells := _cells(line.text)) == len(titles):
            line.text = cells[message]
            line.host = None if host is None else cells[host] or None
    return lines[1:]


def _cells(row: str) -> list[str]:
    try:
        return next(csv.reader([row]), [])
    except csv.Error:
        return []


def without_prefix_chunks(head: str, chunks: Iterable[bytes]) -> Iterator[bytes]:
    """For a text too large to go through line by line: takes off the prefixes that most lines of `head` have."""
    lines = head.split("\n")[:400]
    if sum(bool(_DOCKER.match(line)) for line in lines) * 2 > len(lines):
        chunks = (_from_docker(chunk.decode()).encode() for chunk in chunks)
        lines = [_from_docker(line) for line in lines]
    pattern = "(?:> ?)*+" if sum(line.startswith(">") for line in lines) * 2 > len(lines) else ""
    lines = [line.lstrip("> ") for line in lines] if pattern else lines
    keep = b"\n"
    for _ in range(_STACKED):
        found = [prefix for line in lines if (prefix := _find(line))]
        form, count = next(iter(Counter(prefix.form for prefix in found).most_common(1)), ("", 0))
        if count * 2 <= len(lines):
            break
        found = [prefix for prefix in found if prefix.form == form]
        lines = [prefix.rest for prefix in found]
        if sum(prefix.stamped for prefix in found) * 2 > count:
            unnamed = re.sub(r"\?P<\w+>", "?:", _KNOWN_JOURNAL if form == "journal" else _FORMS[form])
            pattern += f"(?:{unnamed})?+" if pattern else unnamed
            continue
        if form in ("journal", "container"):  # theirs is the only time there is
            pattern = pattern + _FORMS[form]
            keep = b"\n\\g<time>"
        break
    if not pattern:
        yield from chunks
        return
    prefix_after_line_end = re.compile(b"\n" + pattern.encode())
    for chunk in chunks:
        yield prefix_after_line_end.sub(keep, b"\n" + chunk)[1:]


def _find(text: str, behind: int = _STACKED - 1) -> _Found | None:
    for form, regex in _PREFIXES.items():
        if match := regex.match(text):
            if form not in ("journal", "container") and header_of(text).time:
                return None
            rest = text[match.end() :]
            header = header_of(rest)
            # A message can quote a time too, as in "LastJobLeaseRenewal: 1183155191 Fri Jun 29".
            quoted = bool(match.groupdict().get("gap")) and (header.time < 0 or not header.message)
            quoted |= header.time < 0 and text.startswith("(")
            inner = _find(rest, behind - 1) if behind and not header.time else None
            return _Found(form, match.groupdict(), rest, inner.stamped if inner else bool(header.time) and not quoted)
    return None


def _names_file(found: _Found, files: Files) -> bool:
    file = (found.parts.get("file") or "").replace("\\", "/")
    named = kind_by_name(file.rpartition("/")[2], files) or re.search(files.config_folders, file, re.IGNORECASE)
    is_compound = found.form == "context" and found.rest[:1].isalpha()  # a heading such as "SchedLog-Auszug"
    return bool(named) and not found.parts.get("gap") and bool(found.rest.strip()) and not is_compound


def _strip(line: Line, found: _Found, confirmed: int, files: Files) -> bool:
    host, file, unit = (found.parts.get(name) for name in ("host", "file", "unit"))
    if found.form == "journal":
        line.host = host
        sure = "condor" in (unit or "").lower()
    elif file and found.parts.get("gap") and not kind_by_name(file, files):
        if confirmed < 2 or not _HOST.fullmatch(file):
            return False
        host = file
        file = None
        sure = True
    else:
        sure = found.form == "pod" or bool(found.parts.get("stream")) or _names_file(found, files)
    if not (confirmed or sure) or (file and not found.rest):
        return False
    line.text = found.rest if confirmed else (found.parts.get("time") or "") + found.rest
    line.host, line.file = host or line.host, file or _log_of(unit or "", files) or line.file
    return True


def _log_of(unit: str, files: Files) -> str | None:
    subsystem = unit.upper().removeprefix("CONDOR_")
    kinds = (kind for kind in files.kinds if kind.subsystem and re.fullmatch(kind.subsystem, subsystem))
    return next((kind.file.partition(".slot")[0] for kind in kinds), None)


def _from_docker(text: str) -> str:
    def unquoted(found: re.Match[str]) -> str:
        try:
            return " ".join(json.loads(found[1]).encode(errors="replace").decode().splitlines())
        except ValueError:
            return found[0]

    return _DOCKER.sub(unquoted, text)
