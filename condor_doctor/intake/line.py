"""One line of a paste, with what has been learned about it."""

import re
from dataclasses import dataclass

from condor_doctor.logs.header import Header, split_header

_PROMPT = re.compile(
    r"(?:\(\w{1,40}\) )?"
    r"(?:\[?(?!slot\d)[\w.-]{1,64}@(?P<host>[\w.-]{1,80})(?:[: /][^$#<>\n]{0,160}|\])|(?:PS )?[A-Z]:\\[^<>\n]{0,160}|)"
    r"(?:(?<=.)[#>]|\$(?= )) ?(?P<command>\w.*)"
)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    depth: int = 0  # of mail quoting
    host: str | None = None  # these two as its prefix gives them
    file: str | None = None

    @property
    def blank(self) -> bool:
        return not self.text or self.text.isspace()


def header_of(text: str) -> Header:
    return split_header(text[:200].encode())


def prompt_in(text: str) -> re.Match[str] | None:
    """Its groups are `host`, where the prompt names one, and `command`."""
    return _PROMPT.match(text)
