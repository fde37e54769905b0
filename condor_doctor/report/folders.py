"""Finds the folders in paths that may be named after people.

Every site lays its home folders out in its own way, and /home/physics/kim looks just like /home/kim/physics. So
outside the system's own folders, the first few that are not common words all count.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_DEPTH = 3
_LETTERS = r"[\w\ufffd.$@+~-]++(?:['\u2019]\w[\w.-]*+)?"
_PATH = re.compile(rf"[\\/][\\/]*+{_LETTERS}(?:[\\/]++{_LETTERS})*")
_HOMES = r"documents and settings|[\w-]*home[\w -]*\$?|users?\d?\$?|people|profiles?\$?|staff\$?|students?\$?|mail"
# On Windows and macOS, names of folders have blanks. Such a path is read with a stand-in for each.
BLANKS_SIGN = r"(?:[:\\]\\|/Users/|/Volumes/)[^ \n]* [^\\/:\n]*[\\/>]"
_BLANK = "\ua7fe"  # a letter, to patterns
_WORD = r"[\w\ufffd.$'\u2019-]{1,40}+"
_SPACED_FOLDER = rf"{_WORD}(?:(?<!\.\w{{3}})(?: (?:and|und|de|van|von|da))? (?:[^\Wa-z]{_WORD}|\w+(?=\\\w+\\))){{0,3}}"
_SPACED_PATH = re.compile(
    rf"(?:\b[A-Za-z]:|(?<![\w\\])\\(?=\\)|/Users|/Volumes)(?:[\\/]++{_SPACED_FOLDER}(?=[\\/>]))+.\S*"
)
_ANY_CASE_USER = re.compile(rf"(?i)(?:\\Users|and Settings)\\{{1,2}}({_WORD}(?: {_WORD}){{1,2}})[\\>]")
_MOST_PATHS = (
    "/var/lib/",
    "/var/lo",
    "/var/spool/condor",
    "/usr/bin/",
    "/usr/lib",
    "/etc/",
    "/proc/",
    "/sys/",
)  # only for speed
_TILDE = re.compile(r"~(?<![\w~]~)([A-Za-z][\w.'-]+)/")
_HOME = re.compile(rf"{_HOMES}|u\d?")
_PERSONAL = re.compile(r"[\\/]+Users[\\/]")  # Windows and macOS have no folders for groups in it
_SHARED_SPACE = re.compile(r"scratch\d*|staging|data|work|tmp|media|jobs")
_SYSTEM = re.compile(
    r"s?bin|boot|cvmfs|dev|etc|lib\w*|opt|proc|run|snap|sys|usr|var|applications|library|system(?:\.slice)?"
    r"|windows|winnt|program(?:data| files.*)?|progra~\d|(?:ht)?condor[\w.-]*"
)
_SOFTWARE = re.compile(r"s?bin|etc|lib(?:64|exec)?|execute|spool|log|lock|dir_\d+|site-packages|appdata|\..*")
_COMMON = re.compile(
    rf"(?:{_HOMES}|{_SYSTEM.pattern}|afs|eos|nfs|gpfs|lustre|ceph|cephfs|beegfs|hdfs|pnfs|mnt|media|net|srv|export|exports"
    r"|volumes?|vol|disk|fs|cluster|global|local|share|shared|store|storage|scratch|staging|data|work|tmp|temp|projects?"
    r"|groups?|public|private|protected|ospool|ap|apps?|software|src|jobs?|runs?|logs|in|out|inputs?|outputs?|results?"
    r"|desktop|documents|downloads|drives|hosts|config|python|cygdrive)[\d_.-]*\$?|[a-z]?\d{0,4}\$?"
)
_FILE = re.compile(r".*\.(?:\w{1,3}|\d+|json|yaml|html|root|conf|config|local|lock|fits|fast[aq]|condor|submit|ipynb)")


class Folders(NamedTuple):
    names: tuple[str, ...]  # in lower case, from the top down
    in_home: bool  # the first lies right in a folder of home folders
    last_may_be_a_file: bool


def is_common(name: str) -> bool:
    return bool(_COMMON.fullmatch(name) or _SOFTWARE.fullmatch(name))


def folders_with_blanks(lines: str) -> Iterator[Folders]:
    for name in _ANY_CASE_USER.findall(lines):
        yield Folders((name.lower(),), True, False)
    yield from private_folders("\n".join(path.replace(" ", _BLANK) for path in _SPACED_PATH.findall(lines)))


def private_folders(words: str) -> Iterator[Folders]:
    """`words` has no blanks inside a path."""
    words = words.replace("\\/", "/").replace("%2F", "/").replace("%2f", "/")
    for name in _TILDE.findall(words):
        yield Folders((name.lower(),), True, False)
    for path in _PATH.finditer(words):
        if path[0].startswith(_MOST_PATHS) and "home" not in path[0]:
            continue
        parts = re.split(r"[\\/]+", path[0].replace(_BLANK, " ").lower().rstrip("."))[1:]
        is_whole = not words.startswith(("/", "\\"), path.end())
        if _PERSONAL.match(path[0]) and len(parts) > 1:
            parts = parts[:2]
            is_whole = False
        if (start := _first_private(parts, words[max(path.start() - 2, 0) : path.start()], path[0])) is not None:
            yield _folders(parts, start, is_whole)


def _first_private(parts: list[str], before: str, path: str) -> int | None:
    is_url = before.endswith(":") and re.match("//[^/]", path)
    is_rooted = not is_url and not re.search(r"[\w.)*}%\]<]\Z", before)
    for position, part in enumerate(parts[:-1]):
        if _HOME.fullmatch(part) and (is_rooted or is_url or part in ("home", "users")):
            return position + 1
    if is_url:
        return next((position + 1 for position, part in enumerate(parts) if _SHARED_SPACE.fullmatch(part)), None)
    is_drive = bool(re.search(r"[A-Za-z]:\Z", before))
    if not is_rooted or (len(parts) < 2 and not is_drive):
        return None
    if _SYSTEM.fullmatch(parts[0]):
        return 2 if parts[1:] and _SHARED_SPACE.fullmatch(parts[1]) else None
    return 1 if path.startswith("\\\\") and not is_drive else 0  # past a share's host


def _folders(parts: list[str], start: int, is_whole: bool) -> Folders:
    in_home = start > 0 and bool(_HOME.fullmatch(parts[start - 1]))
    names: list[str] = []
    for position, part in enumerate(parts[start:], start):
        is_home = in_home and position == start and len(part) > 1 and not _HOME.fullmatch(part)
        is_last = is_whole and position == len(parts) - 1
        if len(names) == _DEPTH or (_SOFTWARE.fullmatch(part) and not is_home):
            break
        if is_last and not is_home and (len(names) > 1 or _FILE.fullmatch(part) or "tmp" in parts[:2]):
            break
        if is_home or not all(map(_COMMON.fullmatch, part.split())):
            names.append(part.strip("$~").partition("@")[0])
            if is_last:
                return Folders(tuple(names), in_home, not is_home)
    return Folders(tuple(names), in_home, False)
