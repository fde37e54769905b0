"""HTCondor's regular expressions, which are PCRE's, run by RE2 in linear time. What RE2 lacks is unknown."""

import re
from functools import lru_cache
from typing import Any

import re2

from condor_doctor.classad.values import ERROR, CannotTell, Value, as_bytes, from_bytes

_WRONG_IN_BOTH = ("missing", "unexpected", "no argument", "trailing", "invalid character class range")
_PIECE = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]|.", re.DOTALL)
_GROUP = re.compile(rb"\\(\d)")
_LONGEST = 1 << 20


def matches(pattern: str, text: str, options: str) -> Value:
    """True, false, or error for a pattern that is wrong."""
    flags = "".join(flag for flag in "imsx" if flag in options)
    if ahead := _looking_ahead(pattern):
        wanted, inner, rest = ahead
        first = matches(f"^(?:{inner})", text, flags)
        then = matches(f"^{rest}", text, flags)
        if "m" in flags and "\n" in text:
            raise CannotTell
        return ERROR if ERROR in (first, then) else first is wanted and then
    compiled = _compiled(pattern, flags)
    return ERROR if compiled is None else compiled.search(_subject(pattern, text)) is not None


def substituted(pattern: str, text: str, replacement: str, options: str) -> Value:
    """With the option f, the text around a match is kept; with g, every match counts."""
    if (compiled := _compiled(pattern, "".join(flag for flag in "imsx" if flag in options))) is None:
        return ERROR
    subject = _subject(pattern, text)
    pieces = _GROUP.split(as_bytes(replacement))
    result = bytearray()
    end = 0
    for found in compiled.finditer(subject):
        if len(result) > _LONGEST or ("g" in options and found.start() == found.end()):
            raise CannotTell
        groups = [found.group(0), *found.groups()]
        last = max(number for number, group in enumerate(groups) if group is not None)
        if any(int(number) > last for number in pieces[1::2]):
            return ERROR
        if "f" in options:
            result += subject[end : found.start()]
        result += b"".join(groups[int(piece)] or b"" if at % 2 else piece for at, piece in enumerate(pieces))
        end = found.end()
        if "g" not in options:
            break
    return from_bytes(bytes(result) + (subject[end:] if "f" in options else b""))


def _subject(pattern: str, text: str) -> bytes:
    if "$" in pattern and text.endswith("\n"):
        raise CannotTell  # PCRE's $ also stands before that last line feed
    return as_bytes(text)


@lru_cache(maxsize=256)
def _looking_ahead(pattern: str) -> tuple[bool, str, str] | None:
    """The parts of ^(?!one)other, the usual way to say "not": whether `one` must match, `one`, and `other`."""
    if not pattern.startswith(("^(?!", "^(?=")):
        return None
    depth, end = 0, 0
    for piece in _PIECE.finditer(pattern):
        depth += {"(": 1, ")": -1}.get(piece[0], 0)
        if not depth and piece[0] == "|":
            return None
        if not (depth or end) and piece[0] == ")":
            end = piece.end()
    if not end or pattern[end : end + 1] in ("*", "+", "?", "{"):
        return None
    return pattern[3] == "=", pattern[4 : end - 1], pattern[end:]


@lru_cache(maxsize=256)
def _compiled(pattern: str, flags: str) -> Any:
    if "x" in flags:
        if "#" in pattern:
            raise CannotTell
        pattern = "".join(piece for piece in _PIECE.findall(pattern) if not piece.isspace())
    if "{," in pattern or ("i" in flags and not pattern.isascii()):
        raise CannotTell  # PCRE's versions differ, or RE2 does
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.log_errors = False
    try:
        return re2.compile(as_bytes(f"(?{flags.replace('x', '')}){pattern}".removeprefix("(?)")), options)
    except re2.error as error:
        reason = error.args[0]
        if (reason.decode(errors="replace") if isinstance(reason, bytes) else reason).startswith(_WRONG_IN_BOTH):
            return None
        raise CannotTell from None
