"""Splits one file into statements, without giving them a meaning.

Each statement knows its physical lines, and `Document.encode` gives back the original bytes, so an editor can
replace a statement and leave all else as it was.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from condor_doctor.common.text import Editable, decode_editable

BLANKS = " \t\r\n\f\v"

Kind = Literal["assign", "use", "include", "error", "warning", "if", "elif", "else", "endif", "invalid"]

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_BRANCH = re.compile(r":?(if|elif|else|endif)(?:\s+|$)(.*)", re.I | re.A | re.S)
# HTCondor ignores any words between the name and the operator.
_OPERATION = re.compile(r"([^\s=:]*)(?:\s([^=:@+]*)(@=|\+(?:[,;|&*]{1,2})?=|[=:])|([=:]))\s*(.*)", re.A | re.S)
_KEYWORDS: dict[str, Kind] = {"use": "use", "include": "include", "error": "error", "warning": "warning"}


class Statement(NamedTuple):
    """One logical line, or one `@=` block, on physical lines `first` to `last` (counted from 1).

    `words` is what stands between the name and the operator: the category of a `use`, the options of an `include`.
    For an invalid statement, `name` is its first word and `value` says what is wrong.
    """

    kind: Kind
    first: int
    last: int
    name: str = ""
    operator: str = ""
    value: str = ""
    words: str = ""


class Document(NamedTuple):
    """A parsed file. `lines` are the physical lines with their line ends; `newline` is the usual line end."""

    encoding: str
    bom: bytes
    newline: str
    lines: tuple[str, ...]
    statements: tuple[Statement, ...]

    def encode(self, lines: Iterable[str] | None = None) -> bytes:
        """These lines (by default the file's own) in the file's encoding."""
        return Editable("", self.encoding, self.bom).encode("".join(self.lines if lines is None else lines))


@lru_cache(maxsize=128)  # the hosts of a pool share most of their files
def parse(data: bytes, *, old_comments: bool = False, continuation: bool = True) -> Document:
    """Parse a file. With `old_comments` (before 8.1.3), a comment that ends in a backslash takes the next line."""
    text, encoding, bom = decode_editable(data)
    lines = tuple(_LINE.findall(text))
    newline = "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
    return Document(encoding, bom, newline, lines, tuple(_statements(_join(lines, old_comments, continuation))))


def list_items(value: str) -> list[str]:
    """HTCondor parts a list at commas and at blanks."""
    return re.findall(r"[^\s,]+", value)


def _join(lines: tuple[str, ...], old_comments: bool, continuation: bool) -> Iterator[tuple[int, int, str]]:
    """The logical lines that are neither blank nor comments, with their first and last physical line."""
    parts: list[str] = []
    first = 0
    for number, physical in enumerate(lines, 1):
        line = physical.strip(BLANKS)
        if line.startswith("#"):
            if not parts and line.lower() in ("#opt:oldcomment", "#opt:newcomment"):
                old_comments = line.lower() == "#opt:oldcomment"
            if not parts and not (old_comments and line.endswith("\\")):
                continue
            if not old_comments:
                line = line[-1]  # HTCondor keeps the last character, expecting a backslash
        if "\0" in line:
            line = line.partition("\0")[0]
        if not parts:
            first = number
        if continuation and line.endswith("\\"):
            parts.append(line[:-1])
            if number < len(lines):
                continue
        else:
            parts.append(line)
        text = "".join(parts).strip(BLANKS)
        parts.clear()
        if text and not text.startswith("#"):
            yield first, number, text
    if text := "".join(parts).strip(BLANKS):
        yield first, len(lines), text


def _statements(logical: Iterator[tuple[int, int, str]]) -> Iterator[Statement]:
    for first, last, text in logical:
        if branch := _BRANCH.fullmatch(text):
            kinds: dict[str, Kind] = {"if": "if", "elif": "elif", "else": "else", "endif": "endif"}
            yield Statement(kinds[branch[1].lower()], first, last, value=branch[2])
            continue
        found = _OPERATION.fullmatch(text)
        if not found:
            word, *rest = text.split(maxsplit=1) or [text]
            if rest or not word.startswith("["):
                yield Statement("invalid", first, last, word, "", "the line has no = sign", "".join(rest))
            continue
        name = found[1]
        operator = found[3] or found[4]
        value = found[5]
        words = (found[2] or "").strip(BLANKS)
        keyword = _KEYWORDS.get(name.lower().removeprefix("@")) if operator == ":" else None
        if operator == "@=":
            yield _block(logical, Statement("assign", first, last, name, operator, value, words))
        else:
            yield Statement(keyword or "assign", first, last, name, operator, value, words)


def _block(logical: Iterator[tuple[int, int, str]], opening: Statement) -> Statement:
    end = "@" + opening.value
    last = opening.last
    body: list[str] = []
    for _, last, text in logical:
        if text == end:
            return opening._replace(last=last, value="\n".join(body))
        body.append(text)
    return Statement("invalid", opening.first, last, opening.name, "@=", f"no line {end} ends the block")
