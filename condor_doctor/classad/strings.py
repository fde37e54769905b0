"""The functions for strings, versions, and lists that are written in a string."""

import re
from collections.abc import Callable, Iterable

from condor_doctor.classad import patterns
from condor_doctor.classad.values import (
    ERROR,
    UNDEFINED,
    CannotTell,
    Special,
    Value,
    as_bytes,
    from_bytes,
    lower,
    to_real,
    to_string,
    truncated,
    wrapped,
)

_LONGEST = 1 << 20
_BLANKS = " \t\n\v\f\r"
_DIGITS = re.compile(rb"\d*")
_NEEDLESS_ZEROS = re.compile(rb"0*(?=\d)|")
_FLOAT_RANGE = (1.1754943508222875e-38, 3.4028234663852886e38)  # where HTCondor begins its search for max and min


def are_strings(*values: Value) -> bool:
    return all(isinstance(value, str) for value in values)


def concatenated(values: Iterable[Value]) -> Value:
    result = ""
    for text in map(to_string, values):
        if isinstance(text, Special):
            return text
        result = _limited(result + text)
    return result


def joined(values: Iterable[Value]) -> Value:
    """The first is the separator. Undefined ones are left out."""
    separator = ""
    result = ""
    defined = False
    undefined = False
    for place, text in enumerate(map(to_string, values)):
        if text is ERROR:
            return text
        if isinstance(text, Special):
            undefined = True
        elif not place:
            separator = text
        else:
            result = _limited(result + separator + text if result else text)
            defined = True
    return UNDEFINED if undefined and not defined else result


def _limited(text: str) -> str:
    if len(text) > _LONGEST:
        raise CannotTell
    return text


def in_case(change: Callable[[str], str], value: Value) -> Value:
    text = to_string(value)
    return text if isinstance(text, Special) else change(text)


def substring(text: Value, *numbers: Value) -> Value:
    if UNDEFINED in (text, *numbers):
        return UNDEFINED
    if not isinstance(text, str) or any(type(number) is not int for number in numbers):
        return ERROR
    offset, *length = (wrapped(number, 32) for number in numbers)
    return from_bytes(as_bytes(text)[offset:][: length[0] if length else None])


def ordered(order: Callable[[str, str], Value], left: Value, right: Value) -> Value:
    if UNDEFINED in (left, right):
        return UNDEFINED
    one, other = to_string(left), to_string(right)
    return order(one, other) if isinstance(one, str) and isinstance(other, str) else ERROR


def by_letters(left: str, right: str) -> int:
    return (as_bytes(left) > as_bytes(right)) - (as_bytes(left) < as_bytes(right))


def by_version(left: str, right: str) -> int:
    """Runs of digits count as numbers, and those with leading zeros come first."""
    one, other = as_bytes(left) + b"\0", as_bytes(right) + b"\0"
    if one == other:
        return 0
    at = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
    start = len(one[:at].rstrip(b"0123456789"))
    difference = wrapped(one[at], 8) - wrapped(other[at], 8)
    if start == at and not (one[at : at + 1] + other[at : at + 1]).isdigit():
        return difference
    zeros = [_run(_NEEDLESS_ZEROS, text, start) for text in (one, other)]
    if any(zeros):
        return zeros[1] - zeros[0] or difference
    return _run(_DIGITS, one, start) - _run(_DIGITS, other, start) or difference


def _run(pattern: re.Pattern[bytes], text: bytes, start: int) -> int:
    found = pattern.match(text, start)
    return len(found[0]) if found else 0


def version_in_range(version: Value, low: Value, high: Value) -> Value:
    if UNDEFINED in (low, high):
        return UNDEFINED
    orders = [ordered(by_version, low, version), ordered(by_version, version, high)]
    return ERROR if any(isinstance(order, Special) for order in orders) else max(orders) <= 0


def unless_strings(*values: Value) -> Value:
    """What most functions make of arguments that are not all strings. None if they are."""
    if are_strings(*values):
        return None
    return UNDEFINED if UNDEFINED in values and ERROR not in values else ERROR


def regexp(pattern: Value, text: Value, options: Value = "") -> Value:
    return unless_strings(pattern, text, options) or patterns.matches(pattern, text, options)


def replaced(more: str, pattern: Value, text: Value, replacement: Value, options: Value = "") -> Value:
    misfit = unless_strings(pattern, text, replacement, options)
    return misfit or patterns.substituted(pattern, text, replacement, options + more)


def split(text: str, separators: str) -> list[str]:
    """A separator that is no blank gives an empty item where it comes twice."""
    items = []
    item = ""
    last = ""
    for letter in text:
        if letter not in separators:
            item += letter
            continue
        if item or letter == last:
            items.append(item)
        item = ""
        if letter not in _BLANKS:
            last = letter
    return [*items, item] if item else items


def _pieces(text: str, separators: str) -> list[str]:
    return re.findall(f"[^{re.escape(separators)}]+" if separators else "(?s).+", text)


def _items(text: str, separators: str) -> list[str]:
    return [item for piece in _pieces(text, separators) if (item := piece.strip(_BLANKS))]


def list_size(text: Value, separators: Value = ", ") -> Value:
    return len(_items(text, separators)) if are_strings(text, separators) else ERROR


def list_summary(kind: str, text: Value, separators: Value = ", ") -> Value:
    if not are_strings(text, separators):
        return ERROR
    items = _items(text, separators)
    numbers = [number for number in map(to_real, items) if isinstance(number, float)]
    if len(numbers) < len(items):
        return ERROR
    if not items:
        return 0.0 if kind in ("sum", "avg") else UNDEFINED
    if kind in ("sum", "avg"):
        result = sum(numbers) / (len(numbers) if kind == "avg" else 1)
    else:
        result = max(_FLOAT_RANGE[0], *numbers) if kind == "max" else min(_FLOAT_RANGE[1], *numbers)
    return result if any(item.strip("+-0123456789") for item in items) else truncated(result)


def list_has(subset: bool, any_case: bool, wanted: Value, text: Value, separators: Value = UNDEFINED) -> Value:
    if not all(value is UNDEFINED or isinstance(value, str) for value in (wanted, text, separators)):
        return ERROR
    if wanted is text is UNDEFINED:
        return UNDEFINED
    wanted, text = ("" if value is UNDEFINED else value for value in (wanted, text))
    separators = ", \t\r\n" if separators is UNDEFINED else separators
    fold = lower if any_case else str
    present = set(map(fold, _items(text, separators)))
    if not subset:
        return fold(wanted) in present
    items = _items(wanted, separators)
    return not wanted or (bool(items) and present.issuperset(map(fold, items)))


def list_matches(pattern: Value, text: Value, separators: Value = ", ", options: Value = "") -> Value:
    if not are_strings(pattern, text, separators, options) or patterns.matches(pattern, "", lower(options)) is ERROR:
        return ERROR
    items = _items(text, separators)
    return any(patterns.matches(pattern, item, lower(options)) for item in items) if items else UNDEFINED


def lists_intersect(one: Value, other: Value, separators: Value = "") -> Value:
    if misfit := unless_strings(one, other, separators):
        return misfit
    return not set(_pieces(one, separators or " ,")).isdisjoint(_pieces(other, separators or " ,"))
