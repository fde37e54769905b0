"""What the operators make of values that have been worked out."""

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from condor_doctor.classad.values import (
    ERROR,
    LARGEST,
    UNDEFINED,
    AbsTime,
    CannotTell,
    RelTime,
    Value,
    lower,
    quotient,
    remainder,
    truncated,
    wrapped,
)

_NUMBERS = (int, float, bool)
_TIMES = (AbsTime, RelTime)
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_BITWISE = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def truth(value: Value) -> Value:
    """True, false, undefined or error."""
    if type(value) in _NUMBERS:
        return bool(value)
    return UNDEFINED if value is UNDEFINED else ERROR


def unary(sign: str, value: Value) -> Value:
    kind = type(value)
    if value is UNDEFINED:
        return value
    if sign == "!":
        return not value if kind in _NUMBERS else ERROR
    if sign == "~":
        return ~value if kind is int else ERROR
    if kind not in (int, float, RelTime):
        return ERROR
    if sign == "+":
        return value
    return RelTime(-value.seconds) if kind is RelTime else wrapped(-value) if kind is int else -value


def misfit(left: Value, right: Value) -> Value:
    """The result for operands that an operator cannot take."""
    return UNDEFINED if UNDEFINED in (left, right) and ERROR not in (left, right) else ERROR


def _compare(test: Callable[[Any, Any], bool], left: Value, right: Value) -> Value:
    one, other = type(left), type(right)
    if one in _NUMBERS and other in _NUMBERS:
        return test(left, right) if one is other or float not in (one, other) else test(float(left), float(right))
    if one is other is str:
        return test(lower(left), lower(right))
    if one is other and one in _TIMES:
        return test(left.seconds, right.seconds)
    return misfit(left, right)


def _identical(wanted: bool, left: Value, right: Value) -> Value:
    kind = type(left)
    if kind is not type(right):
        return not wanted
    if kind is AbsTime and left.seconds == right.seconds and (left.offset is None) != (right.offset is None):
        raise CannotTell
    if kind in (*_NUMBERS, *_TIMES, str, type(UNDEFINED)):
        return bool(left == right) is wanted
    raise CannotTell  # for lists and ads, it depends on how they were made


def _arithmetic(sign: str, left: Value, right: Value) -> Value:
    one, other = type(left), type(right)
    if one not in _NUMBERS or other not in _NUMBERS:
        return _with_times(sign, left, right)
    if one is float or other is float:
        if sign == "%":
            return ERROR
        result = _divided(left, right) if sign == "/" else _ARITHMETIC[sign](left, right)
        return ERROR if result == math.inf else result
    if sign in _ARITHMETIC:
        return wrapped(_ARITHMETIC[sign](left, right))
    if not right:
        return ERROR
    return min(quotient(left, right), LARGEST) if sign == "/" else remainder(left, right)


def _divided(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def _with_times(sign: str, left: Value, right: Value) -> Value:
    match sign, left, right:
        case "+" | "-", AbsTime(), RelTime():
            return AbsTime(_ARITHMETIC[sign](left.seconds, truncated(right.seconds)), left.offset)
        case "+", RelTime(), AbsTime():
            return _with_times(sign, right, left)
        case ("+" | "-", RelTime(), RelTime()) | ("-", AbsTime(), AbsTime()):
            return RelTime(_ARITHMETIC[sign](left.seconds, right.seconds))
        case "*" | "/", RelTime(), _ if type(right) in (int, float):
            return RelTime(left.seconds * right if sign == "*" else _divided(left.seconds, right))
        case "*", _, RelTime() if type(left) is int:
            return RelTime(left * right.seconds)
        case "*", float(), RelTime():
            raise CannotTell  # HTCondor mixes the operands up
    return misfit(left, right)


def _bitwise(sign: str, left: Value, right: Value) -> Value:
    if type(left) is not int or type(right) is not int:
        return misfit(left, right)
    if sign in _BITWISE:
        return _BITWISE[sign](left, right)
    if not 0 <= right < 64 or (sign == ">>>" and left < 0 and not right):
        raise CannotTell  # it depends on the processor
    if sign == "<<":
        return wrapped(left << right)
    return left >> right if sign == ">>" else left % 2**64 >> right


BINARY: dict[str, Callable[[Value, Value], Value]] = {
    **{sign: partial(_compare, test) for sign, test in COMPARISONS.items()},
    "=?=": partial(_identical, True),
    "=!=": partial(_identical, False),
    **{sign: partial(_arithmetic, sign) for sign in "+-*/%"},
    **{sign: partial(_bitwise, sign) for sign in ("&", "|", "^", "<<", ">>", ">>>")},
}
