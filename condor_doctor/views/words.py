"""Numbers and times in words."""

import re

from condor_doctor.logs.header import to_datetime


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def clock_time(millis: float) -> str:
    return f"{to_datetime(millis):%H:%M:%S}"


def day(millis: float, *, year: bool) -> str:
    moment = to_datetime(millis)
    return f"{moment.day} {moment:%b}" + f" {moment.year}" * year


def printable(text: str) -> str:
    """Control characters from a log are shown, not obeyed."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)
