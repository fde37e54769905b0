"""Whether a setting's value suits its knob's type."""

import re

from condor_doctor.classad.slips import computed, corrected, flaw
from condor_doctor.config import knowledge
from condor_doctor.config.macros import MARK, Entry, Macros, readable
from condor_doctor.config.model import Problem

_COMMENT = re.compile(r"\s#.*", re.S)
_DOUBLE_DOLLAR = re.compile(r"\$\$\(([\w.]+)\)")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "on", "enabled", "ture", "tru", "treu"), "true"),
    **dict.fromkeys(("false", "no", "n", "off", "disabled", "flase", "fasle", "fales"), "false"),
}
_STRICT_SINCE = (7, 4, 0)  # earlier versions may look only at how a boolean or a number begins


def check_value(macros: Macros, key: str, entry: Entry) -> Problem | None:
    written = entry.assignment
    version = macros.host.version
    record = knowledge.knob(key)
    listed = knowledge.names().get(key.rpartition(".")[2])
    kind = record.type if record else listed.type if listed else ""
    value = macros.expand(entry.text, key).strip()
    if not value or kind in ("", "string") or (record and version and not record.exists_in(version)):
        return None

    def problem(what: str, detail: str, suggestion: str = "") -> Problem:
        return Problem(what, written.origin, written.name, readable(detail), suggestion)

    if kind == "expression":
        reason = None if "$" in value else flaw(value)
        return problem("bad-expression", reason, corrected(written.raw)) if reason else None
    if _DOUBLE_DOLLAR.search(value):
        return problem(
            "double-dollar", value, _DOUBLE_DOLLAR.sub(r"$(\1)", written.raw) if "$$(" in written.raw else ""
        )
    if record and kind == "choice":
        if MARK in value or value[0].upper() in "".join(choice[0] for choice in record.choices) + "YTF":
            return None  # HTCondor tells the security levels apart by their first letter
        return problem("bad-value", f"{value} is not one of {', '.join(record.choices)}")
    is_scalar = kind in ("bool", "int", "number")
    if is_scalar and version and version < _STRICT_SINCE:
        return None
    if record and record.lenient and value[0] in "TtFf":
        return None
    # In most lists a comment only adds entries that match nothing.
    if _COMMENT.search(written.raw) and (kind != "list" or key.endswith("DAEMON_LIST")):
        return problem("bad-value", "the comment is part of the value", _COMMENT.sub("", written.raw).strip())
    if (
        not is_scalar
        or MARK in value
        or "$" in value
        or value.isdigit()
        or value.lower() in ("true", "false", "undefined")
    ):
        return None
    word = value.lower().strip('"')
    meant = _TRUTH.get(word)
    # A bare word may be an attribute of an ad, which only the recorded knobs are known not to have.
    is_word = record is not None and len(value) > 1 and value.isalpha()
    if meant or is_word or flaw(value) or isinstance(computed(value), str) or re.fullmatch(r"\d+,\d+", value):
        wanted = "true or false" if kind == "bool" else "a number"
        return problem("bad-value", f"{value} is not {wanted}", (meant or "") if kind == "bool" else "")
    return None
