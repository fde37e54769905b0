"""Expressions as people write them in configuration and submit files: what is wrong with one, and what it comes to."""

import re

from condor_doctor.classad.syntax import Call, Literal, ParseError, Reference, TooLarge, parse, walk
from condor_doctor.classad.values import Value

_UNKNOWN_PART = re.compile(r"[\w.]*\0[\w.\0]*")  # where a macro's value is not known
_OLD_UNIT = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?) ?[BKMGT]\b", re.IGNORECASE)  # older releases take 2G for a number
_PLAIN_NUMBER = re.compile(r"[-+]?\d+\.?\d*")  # a setting is first tried as one, where 1. and 010 will do
_STRING = re.compile(r'("(?:[^"\\]|\\.)*+"?)')


def flaw(text: str) -> str | None:
    """Why HTCondor cannot parse this expression, or None if no reason is seen."""
    if _PLAIN_NUMBER.fullmatch(text):
        return None
    try:
        parse(_OLD_UNIT.sub(r"\1", _UNKNOWN_PART.sub("_", text)), old=True)
    except TooLarge:
        return None
    except ParseError as error:
        return None if "\0" in text and str(error).startswith("an operator is missing") else str(error)
    return None


def corrected(text: str) -> str:
    """The expression with its usual slips put right, or nothing if that does not make it sound."""
    if "$" in text:
        return ""
    pieces = _STRING.split(re.sub("[“”„]", '"', text))
    for index in range(0, len(pieces), 2):
        code, comment, _ = pieces[index].partition("#")
        pieces[index] = code if "[" in text else re.sub(r"(?<![=!<>?])=(?![=?!<>])", "==", code)
        if comment:
            del pieces[index + 1 :]
            break
    code = "".join(pieces[::2])
    result = "".join(pieces).strip() + ")" * (code.count("(") - code.count(")"))
    return "" if flaw(result) else result


def computed(text: str) -> Value:
    """The number, boolean or string that an expression gives without any ad. None for anything else."""
    try:
        node = parse(text, old=True)
    except ParseError:
        return None
    if any(
        isinstance(part, Reference) or (isinstance(part, Call) and part.name.lower() == "eval") for part in walk(node)
    ):
        return None
    from condor_doctor.classad.evaluating import evaluate  # most configurations have nothing to compute

    value = node.value if isinstance(node, Literal) else evaluate(node)
    is_number = isinstance(value, int | float) and abs(value) < 2**63
    return value if is_number or isinstance(value, str) else None
