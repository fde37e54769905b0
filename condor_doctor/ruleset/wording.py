"""Turns a message template such as `restarting {program} in {delay:int} seconds` into an anchor and a pattern."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import re2

from condor_doctor.ruleset.base import Value

SHORTEST_ANCHOR = 5
_TOKEN = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]+))?\}|[{}]")
# These have no digit but in \d, so that `may_fit` leaves them as they are.
_TYPES = {
    "word": r"\S+",
    "int": r"[-+]?\d+",
    "number": r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]\d+)?",
    "job": r"\d+\.\d+",
    "ip": r"\d+\.\d+\.\d+\.\d+",
    "thousands": r"\d+(?:[^\w]\d\d\d)*",
}
_RESERVED_NAMES = {"host", "daemon", "pid", "role", "platform", "version", "time", "text"}
_ESCAPES = {code: f"\\{chr(code)}" for code in range(128) if not (chr(code).isalnum() or chr(code) == "_")}
_OPTIONS = re2.Options()
_OPTIONS.log_errors = False


@lru_cache(maxsize=4096)
def linear_regex(pattern: str | bytes) -> Any:
    """A pattern from a rule, compiled so that no line can make it slow."""
    try:
        return re2.compile(pattern, _OPTIONS)
    except re2.error as error:
        reason = error.args[0].decode() if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(f"bad regular expression: {reason}") from None


@dataclass(frozen=True)
class Template:
    pattern: str
    fields: tuple[tuple[str, str], ...]  # name and type of each group
    anchor: str | None
    literal_length: int
    numbered: tuple[bytes, ...]  # literal words with digits: two lines alike but for digits may differ in these

    @cached_property
    def _regex(self) -> Any:
        return re2.compile(self.pattern.encode(), _OPTIONS)

    @cached_property
    def _blurred_regex(self) -> Any:
        return re2.compile(re.sub("[1-9]", "0", self.pattern).encode(), _OPTIONS)

    def may_fit(self, blurred: bytes) -> bool:
        """Whether a message whose digits have all been made 0 could fit, with the right ones."""
        return self._blurred_regex.search(blurred) is not None

    def fits(self, message: bytes) -> bool:
        return self._regex.search(message) is not None

    def places(self, message: bytes) -> list[slice]:
        """Where each field stands in the message, if it fits."""
        found = self._regex.search(message)
        return [slice(*found.span(group + 1)) for group in range(len(self.fields))] if found else []

    def read(self, message: bytes, places: list[slice]) -> dict[str, Value]:
        return {name: convert(message[at], kind) for (name, kind), at in zip(self.fields, places, strict=False)}


def convert(raw: bytes, kind: str) -> Value:
    text = raw.decode(errors="replace").strip()
    if kind == "int" and len(text) < 40:
        return int(text)
    return float(text) if kind == "number" else text


def _literal_pattern(text: str) -> str:
    return r"\s+".join(word.translate(_ESCAPES) for word in re.split(" +", text))


def _split(body: str) -> list[str | tuple[str, str]]:
    """Literal text, and fields as (name, type), in order."""
    parts: list[str | tuple[str, str]] = []
    literal = ""
    position = 0
    for token in _TOKEN.finditer(body):
        literal += body[position : token.start()]
        position = token.end()
        if token[1]:
            parts += [literal, (token[1], token[2] or "text")]
            literal = ""
        elif len(token[0]) == 2:
            literal += token[0][0]
        else:
            raise ValueError(f"a lone brace in {body!r}; write a literal one twice")
    return [part for part in [*parts, literal + body[position:]] if part]


@lru_cache(maxsize=8192)
def parse_template(text: str) -> Template:
    from_start = text.startswith("^")
    to_end = text.endswith("$")
    parts = _split(text[from_start : len(text) - to_end])
    pattern = r"^\s*" if from_start else ""
    fields, literals, choices = [], [], []
    for position, part in enumerate(parts, 1):
        last = position == len(parts)
        if isinstance(part, str):
            literals.append(part)
            pattern += _literal_pattern(part) + (r"\b" if last and part[-1].isdigit() else "")
            continue
        name, kind = part
        if name in _RESERVED_NAMES:
            raise ValueError(f"a field cannot be named {name!r}, which describes the line itself")
        if "|" in kind:
            choices += kind.split("|")
            group = "|".join(map(_literal_pattern, kind.split("|")))
        elif kind == "text":
            group = ".*" if last else ".*?"
        elif kind in _TYPES:
            group = _TYPES[kind]
        else:
            raise ValueError(f"unknown field type {kind!r}; use word, int, number, job, ip, thousands or one|two")
        if last and kind == "text":  # the text may be empty, and then the blank before it is trimmed too
            pattern = re.sub(r"\\s\+$", r"(?:\\s+|$)", pattern)
        pattern += f"(?:{group})" if name == "_" else f"({group})"
        if name != "_":
            fields.append((name, kind))
    if not literals and not choices:
        raise ValueError(f"{text!r} has no literal text, so it would match every line")
    pieces = [piece.strip() for literal in literals for piece in re.split("  +", literal)]
    anchor = max(pieces, key=len, default="")
    return Template(
        pattern=pattern + (r"\s*$" if to_end else ""),
        fields=tuple(fields),
        anchor=anchor if len(anchor) >= SHORTEST_ANCHOR else None,
        literal_length=sum(map(len, pieces)),
        numbered=tuple(piece.encode() for piece in pieces + choices if re.search("[0-9]", piece)),
    )
