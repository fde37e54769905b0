"""The built-in functions, by name in small letters. One that is missing here, such as random(), is unknown."""

import math
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import chain

from condor_doctor.classad import patterns, strings, times
from condor_doctor.classad.operators import BINARY, COMPARISONS
from condor_doctor.classad.scopes import Function, Items, Scope, choose
from condor_doctor.classad.syntax import Literal, Node, ParseError, Reference, TooLarge, parse
from condor_doctor.classad.values import (
    ERROR,
    UNDEFINED,
    AbsTime,
    CannotTell,
    RelTime,
    Special,
    Value,
    as_bytes,
    is_number,
    is_true,
    lower,
    quotient,
    to_integer,
    to_real,
    to_string,
    truncated,
    upper,
    wrapped,
    written,
)

_COMPARISONS = {**{sign: sign for sign in COMPARISONS}, "is": "=?=", "isnt": "=!="}
_TYPES = {"string": str, "integer": int, "real": float, "boolean": bool, "abstime": AbsTime, "reltime": RelTime}
_VERSION_TESTS = {"le": "<=", "lt": "<", "ge": ">=", "gt": ">", "eq": "=="}
_DATE_PARTS = ("year", "month", "dayofyear", "dayofmonth", "dayofweek", *times.UNITS)


def _scoped(function: Callable[..., Value], *counts: int) -> Function:
    """For one that takes the scope, and the values of so many arguments."""
    return lambda scope, arguments: function(scope, *map(scope.value, arguments)) if len(arguments) in counts else ERROR


def _plain(function: Callable[..., Value], *counts: int) -> Function:
    """For one that takes only the values."""
    return lambda scope, arguments: function(*map(scope.value, arguments)) if len(arguments) in counts else ERROR


def _no_list(value: Value) -> Value:
    return UNDEFINED if value is UNDEFINED else ERROR


def _member(sign: str, scope: Scope, wanted: Value, items: Value) -> Value:
    if items is UNDEFINED or (sign == "==" and wanted is UNDEFINED):
        return UNDEFINED
    if not isinstance(items, Items) or isinstance(wanted, Items | Scope) or (sign == "==" and wanted is ERROR):
        return ERROR
    return any(BINARY[sign](item, wanted) is True for item in items.values(scope))


def _size(value: Value) -> Value:
    if isinstance(value, str):
        return len(as_bytes(value))
    if isinstance(value, Scope):
        return len(value)
    return len(value.nodes) if isinstance(value, Items) else _no_list(value)


def _summary(kind: str, scope: Scope, items: Value) -> Value:
    if not isinstance(items, Items):
        return _no_list(items)
    numbers = [item for item in items.values(scope) if item is not UNDEFINED]
    if not all(map(is_number, numbers)):
        return ERROR
    if not numbers:
        return 0 if kind in ("sum", "avg") else UNDEFINED
    if kind in ("min", "max"):
        best = min(numbers) if kind == "min" else max(numbers)
        return best if len(numbers) == 1 else float(best) if float in map(type, numbers) else int(best)
    total = reduce(BINARY["+"], numbers)
    return total if kind == "sum" else BINARY["/"](total, float(len(numbers)))


def _compare_items(every: bool, scope: Scope, sign: Value, items: Value, other: Value) -> Value:
    if not isinstance(sign, str) or sign not in _COMPARISONS:
        return _no_list(sign)
    if not isinstance(items, Items):
        return _no_list(items)
    for item in items.values(scope):
        if (result := BINARY[_COMPARISONS[sign]](item, other)) is not every:
            return False if result is UNDEFINED else result
    return every


def _regexp_member(scope: Scope, pattern: Value, items: Value, options: Value = "") -> Value:
    if misfit := strings.unless_strings(pattern, options, "" if isinstance(items, Items) else items):
        return misfit
    if not isinstance(items, Items):
        return ERROR
    result: Value = False
    for item in items.values(scope):
        if item is UNDEFINED:
            result = item
        elif not isinstance(item, str):
            return ERROR
        elif patterns.matches(pattern, item, options) is True:
            return True
    return result


def _join(scope: Scope, arguments: tuple[Node, ...]) -> Value:
    values = list(map(scope.value, arguments))
    if len(values) in (1, 2) and isinstance(values[-1], Items):
        return strings.joined(chain(values[:-1] or [""], values[-1].values(scope)))
    return strings.joined(values)


def _split(scope: Scope, text: Value, separators: Value = ", \t") -> Value:
    return Items.of(strings.split(text, separators), scope) if strings.are_strings(text, separators) else ERROR


def _split_at(is_slot: bool, scope: Scope, text: Value) -> Value:
    if not isinstance(text, str):
        return ERROR
    first, at, second = text.partition("@")
    return Items.of(["", first] if is_slot and not at else [first, second], scope)


def _to_bool(value: Value) -> Value:
    if isinstance(value, str):
        return {"true": True, "false": False}.get(lower(value), UNDEFINED)
    if isinstance(value, RelTime):
        return bool(truncated(value.seconds))
    return bool(value) if is_number(value) else _no_list(value)


def _rounded(rounding: Callable[[float], int], value: Value) -> Value:
    if type(value) is int:
        return value
    if isinstance(real := to_real(value), Special):
        return ERROR
    truncated(real)
    return rounding(real)


def _power(base: Value, exponent: Value) -> Value:
    one, other = to_real(base), to_real(exponent)
    if isinstance(one, Special) or isinstance(other, Special):
        return ERROR
    try:
        power = math.pow(one, other)
    except ValueError:
        if not one:
            raise CannotTell from None
        power = math.nan
    return truncated(power + 0.5) if type(base) is type(exponent) is int and other >= 0 else power


def _quantize(scope: Scope, value: Value, step: Value) -> Value:
    if isinstance(real := to_real(value), Special):
        return ERROR
    if isinstance(step, Items):
        items = step
        step = 0.0
        for step in items.values(scope):
            if isinstance(size := to_real(step), Special):
                return ERROR
            if size >= real:
                return step
    if isinstance(size := to_real(step), Special):
        return ERROR
    if abs(size) <= 1e-8:
        return value
    if type(value) is type(step) is int:
        return wrapped(quotient(wrapped(value + step - 1), step) * step)
    truncated(real / size)
    return math.copysign(math.ceil(real / size), real / size) * size


def _eval(scope: Scope, value: Value) -> Value:
    if isinstance(text := to_string(value), Special):
        return ERROR
    scope.run.step(len(text))
    try:
        return scope.value(parse(text))
    except TooLarge:
        raise CannotTell from None
    except ParseError:
        return ERROR


def _unparse(scope: Scope, arguments: tuple[Node, ...]) -> Value:
    if len(arguments) != 1 or not isinstance(arguments[0], Reference):
        return ERROR
    node = scope.own(lower(arguments[0].text))
    if isinstance(node, Literal):
        return written(node.value)
    if node:
        raise CannotTell  # HTCondor lays it out anew
    return ""


def _in_each(counting: bool, scope: Scope, arguments: tuple[Node, ...]) -> Value:
    if len(arguments) != 2:
        return ERROR
    node = arguments[0]
    if isinstance(node, Reference):
        found = scope.resolve(node) if not node.owner or lower(node.owner.text) in ("my", "target") else None
        if found is None:
            raise CannotTell  # HTCondor then loses its place
        scope, node = found  # HTCondor stays in the ad that has the attribute, also to find the list
    items = scope.value(arguments[1])
    if not isinstance(items, Items):
        return 0 if counting and items is UNDEFINED else _no_list(items)

    def results() -> Iterator[Value]:
        for item in items.values(scope):
            if isinstance(item, Scope) and item.parent:
                inner = Scope(item.ad, item.run, item.parent)
                inner.fallback = item.top.fallback
                yield inner.value(node)
            else:
                yield item.value(node) if isinstance(item, Scope) else _no_list(item)

    return sum(map(is_true, results())) if counting else Items.of(results(), scope)


def _is_of(kind: type, value: Value) -> bool:
    return type(value) is kind


def _version_test(sign: str, left: Value, right: Value) -> Value:
    return BINARY[sign](strings.ordered(strings.by_version, left, right), 0)


FUNCTIONS: dict[str, Function] = {
    "ifthenelse": lambda scope, arguments: choose(scope, *arguments) if len(arguments) == 3 else ERROR,
    "eval": _scoped(_eval, 1),
    "debug": _plain(lambda value: value, 1),
    "unparse": _unparse,
    # Types
    **{f"is{name}": _plain(partial(_is_of, kind), 1) for name, kind in _TYPES.items()},
    "isundefined": _plain(lambda value: value is UNDEFINED, 1),
    "iserror": _plain(lambda value: value is ERROR, 1),
    "islist": _plain(lambda value: isinstance(value, Items), 1),
    "isclassad": _plain(lambda value: isinstance(value, Scope), 1),
    "int": _plain(to_integer, 1),
    "real": _plain(to_real, 1),
    "string": _plain(to_string, 1),
    "bool": _plain(_to_bool, 1),
    # Numbers
    "floor": _plain(partial(_rounded, math.floor), 1),
    "ceil": _plain(partial(_rounded, math.ceil), 1),
    "ceiling": _plain(partial(_rounded, math.ceil), 1),
    "round": _plain(partial(_rounded, round), 1),
    "pow": _plain(_power, 2),
    "quantize": _scoped(_quantize, 2),
    # Lists
    "size": _plain(_size, 1),
    "member": _scoped(partial(_member, "=="), 2),
    "identicalmember": _scoped(partial(_member, "=?="), 2),
    **{kind: _scoped(partial(_summary, kind), 1) for kind in ("sum", "avg", "min", "max")},
    "anycompare": _scoped(partial(_compare_items, False), 3),
    "allcompare": _scoped(partial(_compare_items, True), 3),
    "evalineachcontext": partial(_in_each, False),
    "countmatches": partial(_in_each, True),
    # Strings
    "strcat": lambda scope, arguments: strings.concatenated(map(scope.value, arguments)),
    "join": _join,
    "split": _scoped(_split, 1, 2),
    "splitusername": _scoped(partial(_split_at, False), 1),
    "splitslotname": _scoped(partial(_split_at, True), 1),
    "tolower": _plain(partial(strings.in_case, lower), 1),
    "toupper": _plain(partial(strings.in_case, upper), 1),
    "substr": _plain(strings.substring, 2, 3),
    "strcmp": _plain(partial(strings.ordered, strings.by_letters), 2),
    "stricmp": _plain(partial(strings.ordered, lambda one, other: strings.by_letters(lower(one), lower(other))), 2),
    "versioncmp": _plain(partial(strings.ordered, strings.by_version), 2),
    **{f"version{name}": _plain(partial(_version_test, sign), 2) for name, sign in _VERSION_TESTS.items()},
    "version_in_range": _plain(strings.version_in_range, 3),
    "regexp": _plain(strings.regexp, 2, 3),
    "regexpmember": _scoped(_regexp_member, 2, 3),
    "regexps": _plain(partial(strings.replaced, ""), 3, 4),
    "replace": _plain(partial(strings.replaced, "f"), 3, 4),
    "replaceall": _plain(partial(strings.replaced, "fg"), 3, 4),
    # Lists in strings
    "stringlistsize": _plain(strings.list_size, 1, 2),
    **{f"stringlist{kind}": _plain(partial(strings.list_summary, kind), 1, 2) for kind in ("sum", "avg", "min", "max")},
    "stringlistmember": _plain(partial(strings.list_has, False, False), 2, 3),
    "stringlistimember": _plain(partial(strings.list_has, False, True), 2, 3),
    "stringlistsubsetmatch": _plain(partial(strings.list_has, True, False), 2, 3),
    "stringlistisubsetmatch": _plain(partial(strings.list_has, True, True), 2, 3),
    "stringlist_regexpmember": _plain(strings.list_matches, 2, 3, 4),
    "stringlistsintersect": _plain(strings.lists_intersect, 2, 3),
    # Times
    "time": _scoped(lambda scope: scope.now, 0),
    "currenttime": _scoped(lambda scope: AbsTime(scope.now, None), 0),
    "abstime": times.absolute,
    "reltime": times.relative,
    **{f"get{unit}": _plain(partial(times.part_of, unit), 1) for unit in _DATE_PARTS},
    "splittime": _scoped(times.split, 1),
    "formattime": _plain(times.formatted, 0, 1, 2),
    "interval": _plain(times.interval, 1),
}
