"""Finds where a value ends, in the quoting of shells, ClassAds, JSON, XML and HTCondor's arguments."""

import re
from functools import cache
from typing import NamedTuple

MASK = "[secret]"
HIDDEN = "[hidden]"

QUOTE = r"""(?:\\{0,7}+["']|&quot;|&apos;)"""
_CURLY = {"\u201c": "\u201d", "\u2018": "\u2019", "\u201e": "\u201c"}  # from mail programs
_OPENING = re.compile(rf"""""(?=[^\s",;])|{QUOTE}|[{"".join(_CURLY)}]""")
# Groups are repeated inside (?>...), since early releases of Python 3.11 get (?:...)++ wrong.
_THEN_NOTHING = rf"(?={QUOTE}{{0,4}}(?:$|[\s,;:)\]}}<>&]|[./](?:$|[\s>])))"  # so a quotation mark here closes
_QUOTED_PART = "|".join(rf"""{mark}(?!{_THEN_NOTHING})[^"']{{1,200}}+{mark}""" for mark in ('""', '"', "'"))
_BARE = re.compile(
    rf"(?>(?:[\w/=+-]+|{_QUOTED_PART}"
    r"|'\s++'(?=\S)(?!-|\w+=)|\\ "  # a blank inside a word, as HTCondor and shells write it
    rf"|(?!{QUOTE}{_THEN_NOTHING}|</|[,;](?:$|\s|{QUOTE})|;[\w .-]{{1,30}}=)\S)+)"
)
_BRACED = re.compile(r"""\{([^{}]{1,200}+)\}(?=$|[\s;"'])""")  # as in ODBC's connection strings


class Span(NamedTuple):
    start: int
    end: int
    mask: str = MASK


class Value(NamedTuple):
    """`start` and `end` are inside the quotation marks, if it has any, and `after` is past them."""

    start: int
    end: int
    after: int
    quoted: bool


def value_at(line: str, at: int, limit: int) -> Value:
    """A quotation that is never closed goes on to `limit`."""
    if opening := _OPENING.match(line, at, limit):
        if closed := _closing(opening[0]).match(line, opening.end(), limit):
            return Value(opening.end(), closed.end(1), closed.end(), True)
        end = opening.end() + len(line[opening.end() : limit].rstrip("\\\"' "))
        return Value(opening.end(), end, limit, True)
    if braced := _BRACED.match(line, at, limit):
        return Value(*braced.span(1), braced.end(), True)
    found = _BARE.match(line, at, limit)
    word = found[0] if found else ""
    unopened = "".join(close for opening, close in ("()", "[]", "{}", "<>") if opening not in word)
    return Value(at, at + len(word.rstrip(":." + unopened) or word), at + len(word), False)


@cache
def _closing(opening: str) -> re.Pattern[str]:
    mark = re.escape(_CURLY.get(opening, opening))
    escaped = {'"': r"\\.|", "'": "''|"}.get(opening, "")
    return re.compile(rf"((?>(?:{escaped}(?!{mark}{_THEN_NOTHING}).)*)){mark}")
