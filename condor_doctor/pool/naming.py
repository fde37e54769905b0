"""Reads the names that people give files and folders, such as `node7_StartLog (1).txt`."""

import re
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from condor_doctor.intake.source import SCRIPTS, SETTINGS
from condor_doctor.ruleset.files import FileKind, Files
from condor_doctor.ruleset.loader import source_rules

_COPY = re.compile(r"^copy of | ?\((\d{1,4})\)| (?:- )?copy(?: \d{1,4})?", re.IGNORECASE)
_ROTATION = r"\.(?:old|\d{8}T\d{6}|\d{1,2})|-20\d{6}"
_ROTATED = re.compile(rf"(?:{_ROTATION})(?=(?:\.txt)?$)", re.IGNORECASE)
_ENDING = re.compile(rf"(?:\.(?:txt|log|gz|bz2|xz)|({_ROTATION}))$", re.IGNORECASE)
_ARCHIVE = re.compile(r"(\.(zip|tar|t?gz|t?bz2|t?xz|7z|eml)){1,4}$", re.IGNORECASE)
_LOGS = re.compile(r"[-_ .](?:(?:ht)?condor[-_ ]?)?logs?$", re.IGNORECASE)
_SEPARATORS = "-_. "


class Name(NamedTuple):
    before: str
    core: str  # the part that tells the kind; the whole name if none does
    after: str
    copy: str  # the 1 of `SchedLog (1)`
    rotated: bool
    telling: bool


def family_of(name: str) -> str:
    """The name that the rotated files of one log share, where HTCondor or logrotate named them."""
    return _ROTATED.sub("", name)


def read_name(name: str, kind: FileKind) -> Name:
    return _read_name(name, kind.names if kind.id not in (*SETTINGS, *SCRIPTS, "dagman", "crash") else None)


@lru_cache(maxsize=8192)
def _read_name(name: str, pattern: str | None) -> Name:
    copy = "".join(_COPY.findall(name))
    rotated = False
    name = _COPY.sub("", name)
    found = re.search(pattern, name, re.IGNORECASE) if pattern else None
    while (ending := _ENDING.search(name)) and (ending.start() >= found.end() if found else ending[1]):
        if ending[1] and re.search(r"\d\.\d+\.\d+\.\d+$", name):
            break  # the end of an address
        name = name[: ending.start()]
        rotated = rotated or bool(ending[1])
    if not found:
        return Name("", name, "", copy, rotated, telling=False)
    start = max(name.rfind(separator, 0, found.start()) for separator in _SEPARATORS) + 1
    return Name(name[:start], name[start : found.end()], name[found.end() :], copy, rotated, telling=True)


def folder_word(path: str, files: Files) -> str | None:
    """The host that the name of a folder or archive may stand for."""
    name = _LOGS.sub("", _ARCHIVE.sub("", PurePath(path).name))
    return None if re.match(files.plain_folders, name, re.IGNORECASE) else name


def file_word(text: str, files: Files) -> str | None:
    """The host that the text before or after the telling part of a file's name may stand for."""

    def says_nothing(word: str) -> bool:
        plain = re.match(files.plain_folders, word, re.IGNORECASE)
        return bool(plain or re.fullmatch(source_rules().not_hosts, word, re.IGNORECASE))

    words = re.split("[_ ]+", _LOGS.sub("", text.strip(_SEPARATORS)))
    while words and says_nothing(words[0]):
        del words[0]
    while len(words) > 1 and says_nothing(words[-1]) and not re.fullmatch(r"\d{1,4}", words[-1]):
        del words[-1]
    return "_".join(words).strip(_SEPARATORS) or None


def ends_of(name: str) -> list[str]:
    """What may be a host at the start or the end of a name, longest first, in lower case."""
    name = re.sub(r"\.(txt|log|old)$", "", _COPY.sub("", name).lower())
    cuts = [found.start() for found in re.finditer(r"[-_. ]", name[:255])]
    return [name[:cut] for cut in reversed(cuts)] + [name[cut + 1 :] for cut in cuts]
