"""The tests under `where` and `unless`. Each is true, false, or unknown where the value is."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from condor_doctor.common.durations import parse_duration
from condor_doctor.common.versions import VersionRange
from condor_doctor.records.columns import Numbers, combined
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.conditions import references
from condor_doctor.ruleset.wording import linear_regex

Outer = Callable[[str], Any]  # gives the value of a `$field`
Truth = NDArray[np.int8]

FALSE, UNKNOWN, TRUE = 0, 1, 2  # in this order, "and" is the minimum and "or" the maximum
_TRUTH = {False: FALSE, None: UNKNOWN, True: TRUE}
_CHEAP = ("daemon", "event", "host", "role", "side", "platform", "version")


def truth(matches: Matches, tests: Mapping[str, Any], outer: Outer | None = None) -> Truth:
    """Of all tests together, for each match. With no `outer`, a `$field` is one of the match's own."""
    result = np.full(len(matches), TRUE, np.int8)
    for path in sorted(tests, key=lambda path: path not in _CHEAP):
        if not (open_ := result > FALSE).any():
            break
        result[open_] = np.minimum(result[open_], _of_test(matches.take(open_), path, tests[path], outer))
    return result


def _of_test(matches: Matches, path: str, test: Any, outer: Outer | None) -> Truth:
    if outer is None and (fields := references(test)):
        rows = combined([matches.column(name) for name in (path, *fields)])
        return rows.each(lambda row: _TRUTH[passes(row[0], test, dict(zip(fields, row[1:], strict=True)).get)], np.int8)
    outer = outer or _no_fields
    blind_to_digits = path == "text" and isinstance(test, dict) and not re.search(r"[0-9]|\$[a-z]", str(test))
    column = matches.text_shapes() if blind_to_digits else matches.column(path)
    if isinstance(column, Numbers) and isinstance(test, dict) and test.keys() <= {"min", "max", "known"}:
        return _of_numbers(column, test, outer)
    return column.coded().each(lambda value: _TRUTH[passes(value, test, outer)], np.int8)


def _no_fields(_: str) -> None:
    return None


def _of_numbers(column: Numbers, test: dict[str, Any], outer: Outer) -> Truth:
    known = column.known()
    result = np.full(len(column), TRUE, np.int8)
    for name, operand in test.items():
        if name == "known":
            own = np.where(known == bool(operand), TRUE, FALSE)
        elif (bound := _bound(operand, outer)) is None:
            own = np.array(UNKNOWN)
        else:
            passed = column.numbers >= bound if name == "min" else column.numbers <= bound
            own = np.where(known, np.where(passed, TRUE, FALSE), UNKNOWN)
        result = np.minimum(result, own.astype(np.int8))
    return result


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
    return outer(test[1:]) if isinstance(test, str) and references(test) else test


def _bound(operand: Any, outer: Outer) -> float | None:
    try:
        is_duration = isinstance(operand, str) and not references(operand)
        return parse_duration(operand) if is_duration else float(_resolved(operand, outer))
    except (TypeError, ValueError):
        return None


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
    if (bound := _bound(operand, outer)) is None:
        return None
    try:
        return float(value) >= bound if name == "min" else float(value) <= bound
    except (TypeError, ValueError):
        return None
