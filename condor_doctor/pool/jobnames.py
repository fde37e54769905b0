"""The files that a submit file names for its jobs, as patterns for their paths."""

import glob
import posixpath
import re
from typing import NamedTuple

from condor_doctor.config.submit import key_of, read_submit
from condor_doctor.pool.model import Log, cached_per_log

_MACRO = re.compile(r"\$\$?\w{0,16}\(([\w.+]{1,80})[^()]{0,200}\)")
_GROUPS = {
    **dict.fromkeys(("cluster", "clusterid"), ("cluster", r"\d{1,10}")),
    **dict.fromkeys(("process", "procid"), ("process", r"\d{1,7}")),
    **dict.fromkeys(("job", "node_name"), ("node", r"[^/]+")),
}
_MOST_VARIABLES = 4  # in one name; more would make the pattern slow, and say little


class Named(NamedTuple):
    """The patterns have the groups `cluster`, `process` and `node`, where the name has these."""

    text: str  # as it is written
    path: str  # with its variables, from the submit file's folder
    whole: re.Pattern[str]  # for the path inside the input
    base: re.Pattern[str]  # for the file's name alone
    is_plain: bool  # it has no variable
    is_traceable: bool  # it has no variable that only the queue line gives


@cached_per_log
def commands_of(log: Log) -> dict[str, str]:
    """By `key_of`. A name that is set several times has its last value."""
    file = read_submit(log.source.path.read_bytes())
    return {key_of(one.name): one.value.strip() for one in file.statements if one.kind == "assign"}


def named_by(log: Log, command: str) -> Named | None:
    return log.cached(("named", command), lambda: _named(log, command))


def _named(log: Log, command: str) -> Named | None:
    commands = commands_of(log)
    text = commands.get(key_of(command), "")
    path = posixpath.join(commands.get(key_of("initialdir"), ""), text)

    def value(found: re.Match[str]) -> str:
        return found[0] if found[1].lower() in _GROUPS else commands.get(key_of(found[1]), found[0])

    for _ in range(3):
        path = _MACRO.sub(value, path[:1000])
    path = path.replace("\\", "/").replace('"', "")
    variables = [found[1].lower() for found in _MACRO.finditer(path)]
    if not text or path == "/dev/null" or text.upper() == "NUL" or len(variables) > _MOST_VARIABLES:
        return None
    whole = posixpath.normpath(posixpath.join(posixpath.dirname(log.source.file), path))
    patterns = _pattern(whole), _pattern(posixpath.basename(path))
    return Named(text, path, *patterns, not variables, all(name in _GROUPS for name in variables))


def _pattern(path: str) -> re.Pattern[str]:
    pattern = ""
    end = 0
    for found in _MACRO.finditer(path):
        name, form = _GROUPS.get(found[1].lower(), ("", r"[^/]+"))
        pattern += re.escape(path[end : found.start()])
        pattern += f"(?P<{name}>{form})" if name and f"(?P<{name}>" not in pattern else f"(?:{form})"
        end = found.end()
    return re.compile(pattern + re.escape(path[end:]), re.IGNORECASE)


def as_glob(path: str) -> str:
    return re.sub(r"(?<!\[)\*+", "*", _MACRO.sub("*", glob.escape(path)))


def named_error_files(others: list[Log], logs: list[Log]) -> list[Log]:
    """Those of the others that one of the submit files names as its jobs' error file."""
    names = [named_by(log, "error") for log in logs if log.kind.id == "submit"] if others else []
    patterns = {named.whole for named in names if named and _MACRO.sub("", posixpath.basename(named.path))}
    return [log for log in others if any(pattern.fullmatch(log.source.file) for pattern in patterns)]
