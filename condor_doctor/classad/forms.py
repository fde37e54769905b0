"""The four forms in which HTCondor prints ads: long, new, JSON and XML."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.syntax import tokens, unescaped
from condor_doctor.classad.values import written

Form = Literal["long", "new", "json", "xml"]

_LONG = re.compile(r"^[ \t]*([A-Za-z_][\w.]*) = (.*)$", re.MULTILINE | re.ASCII)
_WRAPPED = re.compile(r"\n(?![ \t]*[A-Za-z_][\w.]* = )")
_TAG = re.compile(r"""<(/?)(\w+)(?: \w+=["']([^"'<>]*)["'])? ?(/?)>([^<]*)""")
_XML_SIMPLE = {"un": "undefined", "er": "error"}
_DEEPEST = 6  # ads inside ads


def _nested(opener: str, closer: str, other: str) -> str:
    pattern = f"{opener}(?:{other})*+{closer}"
    for _ in range(_DEEPEST):
        pattern = f"{opener}(?:{other}|{pattern})*+{closer}"
    return pattern


_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
# Group 1 is one whole ad. Those in the long form have no brackets around them.
WHOLE: dict[Form, re.Pattern[bytes]] = {
    "json": re.compile((r'(?=\{\s*+"\w+" ?:)(' + _nested(r"\{", r"\}", r'[^{}"]++|' + _STRING) + ")").encode()),
    "xml": re.compile(("(?=<c>)(" + _nested("<c>", "</c>", "[^<]++|<(?!/?c>)") + ")").encode()),
    "new": re.compile(
        (r"(?m)^[ \t{,]*+(?=\[\s*+\w+ ?=)(" + _nested(r"\[", r"\]", r'[^\]\["]++|' + _STRING) + ")").encode()
    ),
}
# What a text must hold for that to be worth a search.
SIGNS: dict[Form, re.Pattern[bytes]] = {
    "json": re.compile(rb'\{\s*+"\w+" ?:'),
    "xml": re.compile(rb"<c>\s*+<a "),
    "new": re.compile(rb"\n[ \t{,]*+\[\s*+\w+ ?="),
}


def read_ad(text: str, form: Form) -> Ad:
    """One that is damaged has no attributes."""
    attributes: dict[str, str] = {}
    with suppress(ValueError, RecursionError):
        attributes = dict(_READERS[form](text))
    return Ad.of(attributes, old=form == "long")


def read_line(line: str, form: Form) -> Ad:
    """A line that may be one whole attribute."""
    return read_ad(f"{{{line.rstrip(', ')}}}" if form == "json" else f"<c>{line}</c>" if form == "xml" else line, form)


def _long(text: str) -> list[tuple[str, str]]:
    text = text.rstrip()
    found = _LONG.findall(text)
    return found if len(found) > text.count("\n") else _LONG.findall(_WRAPPED.sub(" ", text))


def _new(text: str) -> Iterator[tuple[str, str]]:
    depth = 0
    name = ""
    start = 0
    for token in tokens(text, False):
        if depth == 1 and token.text in (";", "]"):
            if start:
                yield name, text[start : token.start].strip()
            start = 0
        elif depth == 1 and not start:
            if token.text == "=":
                start = token.end
            else:
                name = token.text.strip("'")
        depth += (token.text in ("[", "(", "{")) - (token.text in ("]", ")", "}"))


def _json(text: str) -> Iterator[tuple[str, str]]:
    return ((name, _from_json(value)) for name, value in json.loads(text, strict=False).items())


def _from_json(value: Any) -> str:
    match value:
        case str():
            return value[6:-2] if value.startswith("/Expr(") and value.endswith(")/") else _quoted(value)
        case None:
            return "undefined"
        case float():
            return _real(value)
        case list():
            return _list([_from_json(item) for item in value])
        case dict():
            return _record([(name, _from_json(item)) for name, item in value.items()])
    return written(value)


def _xml(text: str) -> list[tuple[str, str]]:
    inside: list[list[Any]] = [[]]  # what each open element holds so far
    labels: list[tuple[str, str]] = []
    for closing, tag, label, empty, content in _TAG.findall(text):
        if not closing:
            inside.append([])
            labels.append((label, content))
        if (closing or empty) and labels:
            parts, (label, content) = inside.pop(), labels.pop()
            if tag == "c" and not labels:
                return [part for part in parts if isinstance(part, tuple)]
            inside[-1].append(_from_xml(tag, label, html.unescape(content), parts))
    return []


def _from_xml(tag: str, label: str, content: str, parts: list[Any]) -> str | tuple[str, str]:
    match tag:
        case "a":
            return label, str(parts[0]) if parts else "undefined"
        case "s":
            return _quoted(unescaped(content))
        case "r":
            return _real(float(content))
        case "b":
            return "true" if label == "t" else "false"
        case "at" | "rt":
            return f"{'absTime' if tag == 'at' else 'relTime'}({_quoted(content)})"
        case "l":
            return _list(list(map(str, parts)))
        case "c":
            return _record(parts)
    return _XML_SIMPLE.get(tag, content)


def _quoted(text: str) -> str:
    return f'"{text}"' if text.isprintable() and '"' not in text and "\\" not in text else written(text)


def _real(number: float) -> str:
    return repr(number) if repr(number)[-1].isdigit() else written(number)


def _list(items: list[str]) -> str:
    return f"{{ {','.join(items)} }}"


def _record(attributes: list[tuple[str, str]]) -> str:
    return (
        "[ " + "; ".join(f"{name if name.isidentifier() else repr(name)} = {text}" for name, text in attributes) + " ]"
    )


_READERS: dict[Form, Any] = {"long": _long, "new": _new, "json": _json, "xml": _xml}
