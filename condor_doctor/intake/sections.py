"""Splits terminal output by the host in its shell prompts."""

import re
from typing import NamedTuple

_PROMPT = re.compile(
    rb"(?:\(\w{1,40}\) )?(?:\[?[\w.-]{1,64}@(?P<host>[\w.-]{1,80})[: /][^$#>\n]{0,160}|(?:PS )?[A-Z]:\\[^>\n]{0,160}|)"
    rb"(?:(?<=.)[#>]|\$(?= )) ?(?P<command>\w.*)"
)


class Section(NamedTuple):
    host: str | None
    lines: list[bytes]
    numbers: list[int]


def typed_command(line: bytes) -> str | None:
    """What was typed, if the line begins with a shell prompt."""
    prompt = _PROMPT.match(line)
    return prompt["command"].decode(errors="replace") if prompt else None


def split_sections(text: bytes) -> list[Section]:
    """One section for each host, with the original number of each of its lines."""
    sections: dict[str | None, Section] = {}
    host = None
    for number, line in enumerate(text.removesuffix(b"\n").split(b"\n"), 1):
        if (prompt := _PROMPT.match(line)) and prompt["host"]:
            host = prompt["host"].decode()
        section = sections.setdefault(host, Section(host, [], []))
        section.lines.append(line)
        section.numbers.append(number)
    return [section for section in sections.values() if any(line.strip() for line in section.lines)]
