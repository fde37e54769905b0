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
_WITH_BLANKS = r"[\w\ufffd][\w\ufffd.'\u2019-]{0,30}"
_HOMES = r"[\w-]*home[\w-]*\$?|users?\d?\$?|people|profiles?\$?|staff\$?|students?\$?|mail"
# The folder of a person can have blanks in its name.
SPACED_SIGN = rf"[\\/](?:{_HOMES})[\\/]+[^\s\\/]+ [^\\/\n]*[\\/>\"]|and Settings\\"
SPACED = (
    rf"(?:\\Users|and Settings)\\{{1,2}}(?P<user>{_WITH_BLANKS}(?: {_WITH_BLANKS}){{0,2}})[\\>]"
    rf"|[\\/](?:{_HOMES})[\\/]{{1,2}}(?P<folder>(?=[^a-z]|(?-i:[A-Z])){_WITH_BLANKS}"
    rf"(?: (?:de |van |von |da )?(?-i:[^\Wa-z\d]){_WITH_BLANKS}){{1,2}})[\\/\"]"
)
_MOST_PATHS = ("/var/lib/", "/var/lo", "/var/spool/condor", "/usr/", "/etc/", "/proc/", "/sys/")  # only for speed
_TILDE = re.compile(r"~(?<![\w~]~)([A-Za-z][\w.'-]+)/")
_HOME = re.compile(rf"{_HOMES}|u\d?")
_PERSONAL = re.compile(r"[\\/]+Users[\\/]")  # Windows and macOS have no folders for groups in it
_SHARED_SPACE = re.compile(r"scratch\d*|staging|data|work")
_SYSTEM = re.compile(
    r"s?bin|boot|cvmfs|dev|etc|lib\w*|opt|proc|run|snap|sys|usr|var|applications|library|system(?:\.slice)?"
    r"|windows|winnt|program|programdata|progra~\d|documents|(?:ht)?condor[\w.-]*"
)
_SOFTWARE = re.compile(r"s?bin|etc|lib(?:64|exec)?|execute|spool|log|lock|dir_\d+|site-packages|appdata|\..*")
_COMMON = re.compile(
    rf"(?:{_HOMES}|{_SYSTEM.pattern}|afs|eos|nfs|gpfs|lustre|ceph|cephfs|beegfs|hdfs|pnfs|mnt|media|net|srv|export|exports"
    r"|volumes?|vol|disk|fs|cluster|global|local|share|shared|store|storage|scratch|staging|data|work|tmp|temp|projects?"
    r"|groups?|public|private|protected|ospool|ap|apps?|software|src|jobs?|runs?|logs|in|out|inputs?|outputs?|results?"
    r"|desktop|downloads|hosts|config|python|cygdrive)[\d_.-]*\$?|[a-z]?\d{0,4}\$?"
)
_FILE = re.compile(r".*\.(?:\w{1,3}|\d+|json|yaml|html|root|conf|config|local|lock|fits|fast[aq]|condor|submit|ipynb)")


class Folders(NamedTuple):
    names: tuple[str, ...]  # in lower case, from the top down
    in_home: bool  # the first lies right in a folder of home folders
    last_may_be_a_file: bool


def is_common(name: str) -> bool:
    return bool(_COMMON.fullmatch(name) or _SOFTWARE.fullmatch(name))


def private_folders(words: str) -> Iterator[Folders]:
    """`words` has no blanks inside a path."""
    words = words.replace("\\/", "/").replace("%2F", "/").replace("%2f", "/")
    for name in _TILDE.findall(words):
        yield Folders((name.lower(),), True, False)
    for path in _PATH.finditer(words):
        if path[0].startswith(_MOST_PATHS) and "home" not in path[0]:
            continue
        parts = re.split(r"[\\/]+", path[0].lower().rstrip("."))[1:]
        is_whole = not words.startswith(("/", "\\"), path.end())
        if _PERSONAL.match(path[0]) and len(parts) > 1:
            parts, is_whole = parts[:2], False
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
    is_share = path.startswith("\\\\") and not before.endswith(":")
    return int(is_share) if is_rooted and len(parts) > 1 and not _SYSTEM.fullmatch(parts[0]) else None


def _folders(parts: list[str], start: int, is_whole: bool) -> Folders:
    in_home = start > 0 and bool(_HOME.fullmatch(parts[start - 1]))
    names: list[str] = []
    for position, part in enumerate(parts[start:], start):
        is_home = in_home and position == start and len(part) > 1 and not _HOME.fullmatch(part)
        is_last = is_whole and position == len(parts) - 1
        if len(names) == _DEPTH or (_SOFTWARE.fullmatch(part) and not is_home):
            break
        if is_last and not is_home and (len(names) > 1 or _FILE.fullmatch(part) or parts[0] == "tmp"):
            break
        if is_home or not _COMMON.fullmatch(part):
            names.append(part.strip("$~").partition("@")[0])
            if is_last:
                return Folders(tuple(names), in_home, not is_home)
    return Folders(tuple(names), in_home, False)
