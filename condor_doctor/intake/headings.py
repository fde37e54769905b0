"""Reads which log follows, and from which host, out of a heading, a path or a typed command."""

import re
from typing import NamedTuple

from condor_doctor.intake.nature import kind_by_name
from condor_doctor.intake.prose import is_printed, is_prose
from condor_doctor.ruleset.files import Files

_FENCE = re.compile(r" {0,3}(?:```|~~~|\{(?:code|noformat)[^}]{0,40}\}|\[/?code\])[`~\w -]{0,20}$")
_DECORATED = re.compile(r"(?:==> |[-=#*_:~+]{2}|# |[*`\[])")
_WORD = re.compile(r"[\w.:/\\@$~-]{1,300}")
_JOB_LOG = re.compile(r"(?i)[\w.-]\.log$")
_SPELLED_OUT = re.compile(r"(?i)\b(\w{3,12})(?:'s)? (log)(?:file)?\b")
_SUBMIT_FILE = re.compile(r"(?i)\bsubmit (?:description )?file(?=(?: is)?:$)")
_NAME = r"([A-Za-z][\w-]{0,62}(?:\.[\w-]{1,63}){0,8}|\d{1,3}(?:\.\d{1,3}){3})"
_AFTER = re.compile(
    rf"(?i)(?:\b(?:on|from|of|at|(?:host|node|machine)(?=:| \S{{0,40}}\d)):? |[(@] ?| - (?=\S{{0,40}}\d))"
    rf"[`'\"]?{_NAME}[`'\"]?(?=( ?\w)?)"
)
_BEFORE = re.compile(rf"(?:^|\W){_NAME}(?:'s|:|,| -| /)? [`*]{{0,2}}$")
_MACHINE = re.compile(r"(?i)\b(\w{2,20}) (?:node|machine|host|side|server|manager|point|pc)\b")
_NO_HOSTS = re.compile(
    r"(?i)the|an?|it|this|that|these|them|my|our|both|each|all|one|there|here|log|logs|file|node|host|machine|excerpt"
    r"|snippet|partial|trimmed|tail|end|start|startup|restart|boot|failure|today|yesterday|\w{3,6}day|windows|linux"
    r"|localhost|again|continued|below|above|attached|interest|course|least|first|last|once|win\d+|(?:slot|vm)[\d_]+"
    r"|d_\w+|v\d.*|(?:ht)?condor.*"
)
_READER = re.compile(r"(?i)(?:sudo )?(?:cat|tail|head|less|more|[ezf]?grep|zcat|type|get-content|gc|findstr|sed|awk)\b")
_LONGEST = 400


class Place(NamedTuple):
    """Where the lines that follow are from."""

    called: str | None = None
    host: str | None = None
    folder: str | None = None  # of a relative path; it may be a host's name
    machine: str | None = None  # a description, such as "execute" in "on the execute node"


def is_fence(text: str) -> bool:
    return _FENCE.match(text) is not None


def heading_in(text: str, files: Files) -> Place | None:
    """The place that a line announces, in the manner of "from SchedLog:" or "==> exec1/StartLog <=="."""
    text = text.strip()
    decorated, prose = bool(_DECORATED.match(text)), is_prose(text)
    if is_printed(text) and not decorated:
        return None
    sentence = re.split(r"[.!?] ", text[-_LONGEST:])[-1]
    words = sentence.count(" ") + 1
    if not (sentence.endswith(":") or prose or (words <= (9 if decorated else 4) and '"' not in text)):
        return None
    sentence = _SPELLED_OUT.sub(lambda found: _as_one_word(found, files), sentence)
    named = _files_in(sentence := _SUBMIT_FILE.sub("job.sub", sentence), files)
    if len(named) > 1:
        return Place()
    place = place_of(named[0][0].rstrip(".:"), files) if named else Place()
    rest = sentence[: named[0].start()] + "  " + sentence[named[0].end() :] if named else sentence
    host = place.host or _host_in(rest, sentence[: named[0].start()] if named else "")
    machine = found[1].lower() if (found := _MACHINE.search(rest)) else None
    if named:
        return place._replace(host=host, machine=None if host else machine)
    introduces = re.match(r"(?i)\W{0,12}(?:and )?(?:on|from|host:?|node:?) ", sentence) and words <= 6
    if introduces and (host or machine) and (decorated or sentence.endswith(":")):
        return Place(host=host, machine=machine)
    return None


def read_by(command: str, files: Files) -> Place | None:
    """The file that a command such as `tail` prints, if it is just one."""
    named = _files_in(command[:_LONGEST], files) if _READER.match(command) and "*" not in command else []
    return place_of(named[0][0], files) if len(named) == 1 else None


def place_of(path: str, files: Files) -> Place:
    host, _, path = path.rpartition(":") if re.match(r"[\w.@-]{2,255}:", path) else ("", "", path)
    *folders, name = path.replace("\\", "/").split("/")
    relative = not re.match(r"[/\\~$]|[A-Za-z]:", path)
    telling = [part for part in folders if part.strip(".") and not re.match(files.plain_folders, part, re.IGNORECASE)]
    if re.search(files.config_folders, "/".join([*folders, name]), re.IGNORECASE) and not kind_by_name(name, files):
        name += ".config"
    return Place(name, host.rpartition("@")[2] or None, telling[-1] if telling and relative else None)


def _files_in(text: str, files: Files) -> list[re.Match[str]]:
    def is_file(word: str) -> bool:
        path = word.rstrip(".:").replace("\\", "/")
        name = path.rpartition("/")[2]
        known = kind_by_name(name, files) or _JOB_LOG.search(name) or re.search(files.config_folders, path)
        return bool(known) and not name.endswith("_val")

    return [word for word in _WORD.finditer(text) if is_file(word[0])]


def _as_one_word(found: re.Match[str], files: Files) -> str:
    """`schedd log` as `SchedLog`."""
    if found[1].lower() in ("job", "user", "event"):
        return "job.log"
    kind = kind_by_name(found[1] + found[2], files)
    return kind.file.partition(".slot")[0] if kind and kind.daemon else found[0]


def _host_in(text: str, before_name: str) -> str | None:
    """A word counts as a host's name if it has a digit or a dot, or ends a phrase such as "on ..."."""
    for found in _AFTER.finditer(text):
        if not _NO_HOSTS.fullmatch(found[1]) and (not found[2] or re.search(r"[\d.]", found[1])):
            return found[1]
    before = _BEFORE.search(before_name[-100:])
    if before and not _NO_HOSTS.fullmatch(before[1]) and (re.search(r"\d", before[1]) or "'s" in before[0]):
        return None if before[1].lower() in ("there", "that", "what") else before[1]
    return None
