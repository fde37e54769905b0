"""The tests under `where` and `unless`. Each is true, false, or None where the value is unknown."""

from collections.abc import Callable
from typing import Any

from condor_doctor.durations import parse_duration
from condor_doctor.ruleset.wording import linear_regex
from condor_doctor.versions import VersionRange

Outer = Callable[[str], Any]


def refers_outward(test: Any) -> bool:
    """Whether the test has a `$field`, which stands for a field of the match that it is joined to."""
    if isinstance(test, dict):
        return any(refers_outward(item) for key, item in test.items() if key != "matches")
    if isinstance(test, list):
        return any(map(refers_outward, test))
    return isinstance(test, str) and test[:1] == "$" and test[1:2].isalpha()


def passes(value: Any, test: Any, outer: Outer) -> bool | None:
    if isinstance(test, dict):
        results = [_operator(name, value, operand, outer) for name, operand in test.items()]
        return False if False in results else None if None in results else True
    if isinstance(test, list):
        results = [passes(value, item, outer) for item in test]
        return True if True in results else None if None in results else False
    return equal(value, _resolved(test, outer))


def equal(value: Any, other: Any) -> bool | None:
    """Text in any letter case; a list by any of its items; a version by its range."""
    if value is None or other is None:
        return None
    if type(value) is str and type(other) is str:
        return value.casefold() == other.casefold()
    if isinstance(value, VersionRange):
        return value.within(other if isinstance(other, VersionRange) else VersionRange.parse(str(other)))
    if not isinstance(value, list) and not isinstance(other, list):
        return value is other or comparable(value) == comparable(other)
    values, others = (item if isinstance(item, list) else [item] for item in (value, other))
    return not set(map(comparable, values)).isdisjoint(map(comparable, others))


def comparable(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).casefold()


def _resolved(test: Any, outer: Outer) -> Any:
    return outer(test[1:]) if refers_outward(test) else test


def _found(pattern: str, text: str) -> bool:
    """In bytes, since for text RE2's binding works out the place of every match in Python."""
    return linear_regex(pattern.encode()).search(text.encode(errors="replace")) is not None


def _operator(name: str, value: Any, operand: Any, outer: Outer) -> bool | None:
    if name == "known":
        return (value is not None) == bool(operand)
    if name == "not":
        result = passes(value, operand, outer)
        return None if result is None else not result
    if value is None:
        return None
    if name == "matches":
        return any(_found(str(operand), str(item)) for item in (value if isinstance(value, list) else [value]))
    if name == "contains":
        needles = [_resolved(item, outer) for item in (operand if isinstance(operand, list) else [operand])]
        return None if None in needles else any(comparable(needle) in comparable(value) for needle in needles)
    try:
        plain = isinstance(operand, str) and not refers_outward(operand)
        bound = parse_duration(operand) if plain else float(_resolved(operand, outer))
        return float(value) >= bound if name == "min" else float(value) <= bound
    except (TypeError, ValueError):
        return None
