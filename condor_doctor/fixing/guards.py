"""What may be written into a configuration file. One change is one line, and none opens a list to every machine."""

import re

from condor_doctor.common.errors import InputError
from condor_doctor.common.versions import VersionRange
from condor_doctor.config import Configuration, hostlists, knowledge
from condor_doctor.diagnosis.findings import Change

_NAME = re.compile(r"[A-Za-z_]\w*(?:\.\w+){0,8}", re.ASCII)
_KEYWORDS = {"use", "include", "if", "elif", "else", "endif", "error", "warning"}
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def check_change(change: Change) -> None:
    if change.action in ("set", "rewrite", "unset", "strip"):
        _check_name(change.name)
    if change.action == "rename":
        if not change.value:
            raise InputError(f"Give the name that was meant by {change.name}.")
        _check_name(change.value)
    if change.action == "rename-file" and not re.fullmatch(r"\w[\w .-]*", change.value):
        raise InputError(f"{change.value!r} is not a plain file name.")
    check_value(change)


def check_value(change: Change) -> None:
    subject = "The line" if change.action == "line" else f"The value of {change.name}"
    if _CONTROL.search(change.value):
        raise InputError(f"{subject} has a line break or a control character in it.")
    if change.value.rstrip().endswith("\\"):
        raise InputError(f"{subject} ends in a backslash, which would swallow the next line. Leave the backslash out.")
    for blank in change.blanks:
        if re.search(rf"\b{re.escape(blank)}\b", change.value):
            raise InputError(f"The evidence does not show all of {change.name}. Fill in {blank}.")


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name.lower() in _KEYWORDS:
        raise InputError(f"{name!r} cannot be a setting's name. A name has only letters, digits, _ and dots.")


def check_host_lists(before: Configuration, after: Configuration, version: VersionRange) -> tuple[str, ...]:
    """Refuse an edit after which an ALLOW or DENY list matches every machine. Gives warnings, if it only may.

    It compares the lists' effective values, so it also covers a macro that a list uses, and a renamed list.
    """
    bug = knowledge.bug(hostlists.BUG)
    if bug is None or (has_bug := bug.is_in(version)) is False:
        return ()
    old, new = _single_hosts(before), _single_hosts(after)
    if not (added := [found for found in new if found not in old]):
        return ()
    if has_bug is None:
        return (bug.warning,)
    matching_all = {(name, entry.user.lower()) for name, entry in old}
    for name, entry in added:
        if (name, entry.user.lower()) not in matching_all:
            safe = entry.narrowed or "the machine's address with /31"
            raise InputError(
                f"HTCondor {version} has a bug by which {entry.text} in {name} would stand for every machine. Upgrade "
                f"first: {bug.fixed_in} do not have it. Until then write {safe}, which takes in one more address."
            )
    names = ", ".join(dict.fromkeys(name for name, _ in added))
    return (f"By a bug of HTCondor {version}, {names} matches every machine. {bug.fixed_in} do not have it.",)


def _single_hosts(configuration: Configuration) -> list[tuple[str, hostlists.Entry]]:
    return [
        (setting.name.upper(), entry)
        for setting in configuration.settings()
        if hostlists.is_host_list(setting.name)
        for entry in hostlists.single_hosts(_as_far_as_known(configuration, setting.name))
    ]


def _as_far_as_known(configuration: Configuration, name: str, depth: int = 4) -> str:
    """A value in which what cannot be known, such as $(IP_ADDRESS), stays as it is written."""
    setting = configuration.lookup(name)
    if setting is None or not depth:
        return f"$({name})"
    if setting.value is not None:
        return setting.value
    return re.sub(r"\$\(([\w.]+)\)", lambda found: _as_far_as_known(configuration, found[1], depth - 1), setting.raw)
