"""What may be written into a configuration file. One change is one line, whatever its text holds."""

import re

from condor_doctor.diagnosis.findings import Change
from condor_doctor.errors import InputError

_NAME = re.compile(r"[A-Za-z_]\w*(?:\.\w+){0,8}", re.ASCII)
_KEYWORDS = {"use", "include", "if", "elif", "else", "endif", "error", "warning"}
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def check_change(change: Change) -> None:
    subject = "The line" if change.action == "line" else f"The value of {change.name}"
    if change.action in ("set", "rewrite", "unset", "strip"):
        _check_name(change.name)
    if change.action == "rename":
        if not change.value:
            raise InputError(f"Give the name that was meant by {change.name}.")
        _check_name(change.value)
    if change.action == "rename-file" and not re.fullmatch(r"\w[\w .-]*", change.value):
        raise InputError(f"{change.value!r} is not a plain file name.")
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
