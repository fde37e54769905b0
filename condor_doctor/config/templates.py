"""Reads the list after `use CATEGORY :` and puts a template's arguments into its values."""

import re
from collections.abc import Iterator

_NAME = re.compile(r"[\s,]*([^\s,(]+)\s*")
_ARGUMENT = re.compile(r"\$\((\d)([?+]?)(?::((?:[^()]|\([^)]*\))*))?\)")


def calls(text: str) -> Iterator[tuple[str, str]]:
    """Each template's name and the text of its arguments, from `A, B(1, 2) C`."""
    position = 0
    while found := _NAME.match(text, position):
        position = start = found.end()
        depth = 0
        while position < len(text) and (depth or (position == start and text[position] == "(")):
            depth += {"(": 1, ")": -1}.get(text[position], 0)
            position += 1
        yield found[1], text[start + 1 : position - 1]


def with_arguments(text: str, arguments: str) -> str:
    """Replace $(1), $(1:fallback), $(1?) for "was it given", $(2+) for "from the second on" and $(0) for all."""
    items = [item for item in arguments.split(",") if item.strip()]

    def argument(found: re.Match[str]) -> str:
        index = int(found[1])
        value = ",".join(items[index - 1 : None if found[2] == "+" else index] if index else items).strip()
        if found[2] == "?":
            return "1" if value else "0"
        return value or with_arguments(found[3] or "", arguments)

    return _ARGUMENT.sub(argument, text)
