"""The values of the ClassAd language, and how they convert. Numbers, booleans and strings are Python's own."""

import math
import re
import string
import time
from dataclasses import dataclass
from enum import Enum
from typing import Any

Value = Any  # bool, int, float, str, Special, AbsTime, RelTime, or the evaluator's Items and Scope

SMALLEST = -(2**63)
LARGEST = 2**63 - 1

_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_UPPER = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)
_LEADING_NUMBER = re.compile(
    r"\s*([-+]?(?:0x(?:[\da-f]+\.?[\da-f]*|\.[\da-f]+)(?:p[-+]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf|nan))",
    re.ASCII | re.IGNORECASE,
)
_ESCAPES = dict(zip('\a\b\f\n\r\t\v\\"', [f"\\{letter}" for letter in 'abfnrtv\\"'], strict=True))


class Special(Enum):
    UNDEFINED = "undefined"
    ERROR = "error"
    UNKNOWN = "unknown"  # not HTCondor's: what it would make of the expression cannot be told from here


UNDEFINED, ERROR, UNKNOWN = Special.UNDEFINED, Special.ERROR, Special.UNKNOWN


class CannotTell(Exception):
    """Ends an evaluation whose result is unknown."""


@dataclass(frozen=True)
class AbsTime:
    seconds: int
    offset: int | None  # from UTC; None for the time zone of the machine that evaluates, which is not known here

    @property
    def local(self) -> time.struct_time:
        if self.offset is None or not 0 <= self.seconds + self.offset < 2**34:
            raise CannotTell
        return time.gmtime(self.seconds + self.offset)


@dataclass(frozen=True)
class RelTime:
    seconds: float


def is_number(value: Value) -> bool:
    return type(value) in (int, float, bool)


def is_true(value: Value) -> bool:
    """As a match judges `Requirements`: any number but 0 will do."""
    return value is True or (type(value) in (int, float) and value != 0)


def wrapped(number: int, bits: int = 64) -> int:
    half = 1 << bits - 1
    return number if -half <= number < half else (number + half) % (2 * half) - half


def truncated(number: float) -> int:
    if not SMALLEST <= number < 2**63:
        raise CannotTell  # it depends on the processor
    return int(number)


def quotient(left: int, right: int) -> int:
    """Rounded towards 0."""
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def remainder(left: int, right: int) -> int:
    return left - right * quotient(left, right)


def lower(text: str) -> str:
    """Only ASCII letters have a case."""
    return text.lower() if text.isascii() else text.translate(_LOWER)


def upper(text: str) -> str:
    return text.upper() if text.isascii() else text.translate(_UPPER)


def as_bytes(text: str) -> bytes:
    """Lengths and offsets count bytes."""
    return text.encode(errors="surrogateescape")


def from_bytes(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def to_real(value: Value) -> float | Special:
    if is_number(value):
        return float(value)
    if isinstance(value, str) and (found := _LEADING_NUMBER.match(value)):
        return float.fromhex(found[1]) if "x" in found[1].lower() else float(found[1])
    if isinstance(value, AbsTime | RelTime):
        return float(truncated(value.seconds))
    return UNDEFINED if value is UNDEFINED else ERROR


def to_integer(value: Value) -> int | Special:
    if type(value) is int:
        return value
    real = to_real(value)
    return real if isinstance(real, Special) else truncated(real)


def to_string(value: Value) -> str | Special:
    match value:
        case str() | Special():
            return value
        case AbsTime():
            minutes = abs(value.offset or 0) // 60
            zone = f"{'+' if (value.offset or 0) > 0 else '-'}{minutes // 60:02}:{minutes % 60:02}"
            return time.strftime("%Y-%m-%dT%H:%M:%S", value.local) + zone
        case RelTime():
            seconds = truncated(value.seconds)
            days, *rest = split_seconds(abs(seconds))
            while not days and len(rest) > 1 and not rest[0]:
                del rest[0]
            return ("-" if seconds < 0 else "") + (f"{days}+" if days else "") + ":".join(f"{n:02}" for n in rest)
    return written(value)


def split_seconds(seconds: int) -> tuple[int, int, int, int]:
    """Into days, hours, minutes and seconds, each with the sign of the whole."""
    days = quotient(seconds, 86400)
    hours = remainder(seconds, 86400)
    minutes = remainder(seconds, 3600)
    return days, quotient(hours, 3600), quotient(minutes, 60), remainder(seconds, 60)


def written(value: Value) -> str:
    """As HTCondor writes it in the new syntax."""
    match value:
        case bool():
            return "true" if value else "false"
        case Special():
            return value.value
        case float() if not math.isfinite(value):
            return f'real("{"NaN" if math.isnan(value) else "INF" if value > 0 else "-INF"}")'
        case float():
            return f"{value:.15E}" if value else f"{value:.1f}"
        case str():
            letters = (_ESCAPES.get(c := chr(b)) or (c if 31 < b < 127 else f"\\{b:03o}") for b in as_bytes(value))
            return f'"{"".join(letters)}"'
        case AbsTime() | RelTime():
            return f'{"absTime" if isinstance(value, AbsTime) else "relTime"}("{to_string(value)}")'
    return str(value)
