"""The macro functions: `$ENV(HOME)`, `$INT(X)`, `$Fn(PATH)` and the like."""

import re
from collections.abc import Callable, Mapping

from condor_doctor.classad.slips import computed

Lookup = Callable[[str], str | None]

_FORMAT = re.compile(r"[^%]*%[-+0 #]*\d{0,2}(?:\.\d{1,2})?[dixXofeEgGs][^%]*")


def call(function: str, body: str, lookup: Lookup, environ: Mapping[str, str] | None) -> str | None:
    """The function's result, or None if it cannot be known. `lookup` gives a name's expanded value."""
    if "$" in body or "\0" in body or function.startswith("RANDOM"):
        return None
    if function == "ENV":
        name, colon, fallback = body.partition(":")
        return None if environ is None else environ.get(name, fallback if colon else "UNDEFINED")

    def argument(text: str) -> str:
        value = lookup(text.strip())
        return text if value is None else value

    first, *rest = [body] if function == "EVAL" else body.split(",")
    subject = argument(first)
    if "\0" in subject:
        return None
    if function == "CHOICE":
        items = argument(rest[0]).split(",") if len(rest) == 1 else rest
        index = _integer(subject)
        known = index is not None and 0 <= index < len(items) and "\0" not in "".join(items)
        return items[index or 0].strip() if known else None
    if function == "SUBSTR":
        return _substring(lookup(first) or "", [_integer(argument(text)) for text in rest])
    if function in ("INT", "REAL", "STRING", "EVAL"):
        return _convert(function, subject, ",".join(rest))
    return None if rest else _path_part({"BASENAME": "nx", "DIRNAME": "p"}.get(function, function[1:].lower()), subject)


def _integer(text: str) -> int | None:
    value = computed(text)
    return int(value) if isinstance(value, int | float) else None


def _substring(text: str, numbers: list[int | None]) -> str | None:
    if len(numbers) not in (1, 2) or None in numbers:
        return None
    return text[numbers[0] :][: numbers[1] if len(numbers) == 2 else None]


def _convert(function: str, subject: str, form: str) -> str | None:
    value = computed(subject)
    if form and not _FORMAT.fullmatch(form):
        return None
    try:
        if function == "STRING":
            if not isinstance(value, str) and re.search(r'["(]', subject):
                return None
            return (form or "%s") % (value if isinstance(value, str) else subject)
        if function == "EVAL":
            if value is None or isinstance(value, float):
                return None
            return str(value).lower() if isinstance(value, bool) else str(value)
        if not isinstance(value, int | float):
            return None
        if function == "INT":
            return (form or "%d") % int(value)
        text = (form or "%.16G") % value
        return text + ".0" if form and "." not in text else text
    except (TypeError, ValueError):
        return None


def _path_part(letters: str, path: str) -> str | None:
    if set(letters) - set("pnxq") or set(letters) - {"q"} == {"p", "x"}:
        return None
    path = path.strip('"')
    cut = max(path.rfind("/"), path.rfind("\\")) + 1
    dot = path.rfind(".") if path.rfind(".") > cut else len(path)
    pieces = {"p": path[:cut], "n": path[cut:dot], "x": path[dot:]}
    result = "".join(piece for letter, piece in pieces.items() if letter in letters) if letters.strip("q") else path
    return f'"{result}"' if "q" in letters else result
