"""The functions for dates and lengths of time. What needs the pool's time zone is unknown."""

import calendar
import re
import time

from condor_doctor.classad.scopes import Scope
from condor_doctor.classad.syntax import Literal, Node, Record
from condor_doctor.classad.values import (
    ERROR,
    UNDEFINED,
    AbsTime,
    CannotTell,
    RelTime,
    Special,
    Value,
    split_seconds,
    to_integer,
    truncated,
    wrapped,
)

_DATE = re.compile(
    r"\D?(\d{4})\D?(\d\d)\D?(\d\d)" + r"(?:(?:T:|\D)?(\d\d))??" * 3 + r" ?(?:[zZ]|([-+])(\d\d):?(\d\d))", re.ASCII
)
_LENGTH = re.compile(
    r" ?(-?) ?(?:(\d{1,4}) ?[dD+] ?)?(?:(\d{1,5}) ?[hH:] ?)??"
    r"(?:(\d{1,7}) ?[mM:] ?)?(?:(\d{1,9}(?:\.\d{1,9})?) ?[sS]?)? ?",
    re.ASCII,
)
_PORTABLE_FORMAT = re.compile(r"(?:[^%]|%[dHIjmMSwyY%])*+")
UNITS = ("days", "hours", "minutes", "seconds")


def absolute(scope: Scope, arguments: tuple[Node, ...]) -> Value:
    match arguments:
        case ():
            return AbsTime(scope.now, None)
        case [Literal(value=str(text))]:
            return _date(text)
        case [_, _, _, *_]:
            return ERROR
    value, *zone = map(scope.value, arguments)
    if zone and type(zone[0]) not in (int, float, RelTime):
        return ERROR
    if isinstance(value, str):
        raise CannotTell  # only a literal is read as a date
    if value is UNDEFINED or isinstance(value, AbsTime):
        return value
    if type(value) not in (int, float, RelTime):
        return ERROR
    return AbsTime(_seconds(value), _seconds(zone[0]) if zone else None)


def relative(scope: Scope, arguments: tuple[Node, ...]) -> Value:
    match arguments:
        case [Literal(value=str(text))]:
            if not (found := _LENGTH.fullmatch(text)):
                raise CannotTell
            days, hours, minutes, seconds = (float(part or 0) for part in found.groups()[1:])
            total = days * 86400 + hours * 3600 + minutes * 60 + seconds
            return -total if found[1] else total  # HTCondor makes a plain number of a literal
        case [argument]:
            value = scope.value(argument)
            if isinstance(value, str):
                raise CannotTell
            if isinstance(value, AbsTime | RelTime):
                return RelTime(value.seconds)
            if type(value) in (int, float):
                return RelTime(value if type(value) is float else _seconds(value))
            return UNDEFINED if value is UNDEFINED else ERROR
    return ERROR


def _seconds(value: Value) -> int:
    whole = truncated(value.seconds if isinstance(value, RelTime) else value)
    if whole != wrapped(whole, 32) or whole == -1:
        raise CannotTell
    return whole


def _date(text: str) -> AbsTime:
    found = _DATE.fullmatch(text)
    if not found or not (1 <= int(found[2]) <= 12 and int(found[1]) >= 1970):
        raise CannotTell
    offset = (-1 if found[7] == "-" else 1) * (int(found[8] or 0) * 3600 + int(found[9] or 0) * 60)
    return AbsTime(calendar.timegm([int(part or 0) for part in found.groups()[:6]]) - offset, offset)  # type: ignore[arg-type]


def part_of(unit: str, value: Value) -> Value:
    if isinstance(value, RelTime) and unit in UNITS:
        return split_seconds(truncated(value.seconds))[UNITS.index(unit)]
    if isinstance(value, AbsTime) and unit != "days":
        raise CannotTell
    return ERROR


def split(scope: Scope, value: Value) -> Value:
    parts: dict[str, Value]
    if isinstance(value, RelTime) and value.seconds >= 0:
        days, hours, minutes, seconds = split_seconds(truncated(value.seconds))
        parts = {"Type": "RelativeTime", "Days": days, "Hours": hours, "Minutes": minutes}
        parts["Seconds"] = float(seconds + value.seconds % 1)
    elif isinstance(value, AbsTime):
        parts = dict(zip(["Year", "Month", "Day", "Hours", "Minutes", "Seconds"], value.local, strict=False))
        parts |= {"Type": "AbsoluteTime", "Offset": value.offset}
    elif type(value) in (int, float, RelTime):
        raise CannotTell
    else:
        return UNDEFINED if value is UNDEFINED else ERROR
    return Scope(Record("", {name.lower(): (name, Literal("", part)) for name, part in parts.items()}), scope.run)


def formatted(value: Value = 0, form: Value = "%c") -> Value:
    if type(value) not in (int, float, AbsTime, Scope) or not isinstance(form, str):
        return ERROR
    if not (isinstance(value, AbsTime) and form.isascii() and _PORTABLE_FORMAT.fullmatch(form)):
        raise CannotTell
    return time.strftime(form, value.local)


def interval(value: Value) -> Value:
    if isinstance(total := to_integer(value), Special):
        return ERROR
    days, *parts = split_seconds(wrapped(total, 32))
    while not days and len(parts) > 1 and not parts[0]:
        del parts[0]
    rest = [f"{abs(part):02}" for part in parts]
    return f"{days}+{':'.join(rest)}" if days else ":".join([str(parts[0]), *rest[1:]])
