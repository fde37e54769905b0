"""Just enough of the ClassAd language to compute constants and to see that an expression cannot be parsed."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

Value = bool | int | float | str | None

MAX_LENGTH = 20_000  # longer texts are neither judged nor computed

_TOKEN = re.compile(
    r"""\s*(?:(?P<string>"(?:[^"\\]|\\.)*+")|(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"""
    r"""|(?P<word>[A-Za-z_\0][\w.\0]*|'[^']*')|(?P<sign>=\?=|=!=|[=!<>]=|&&|\|\||>>>|<<|>>|\?:|\S))""",
    re.S,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_LEVELS = ("||", "&&", "== != =?= =!=", "< <= > >=", "+ -", "* / %")
_STRENGTH = {sign: level for level, signs in enumerate(_LEVELS, 1) for sign in signs.split()}
_INFIX = {*_STRENGTH, "?", "?:", "&", "|", "^", "<<", ">>", ">>>"}
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "||": lambda a, b: bool(a or b),
    "&&": lambda a, b: bool(a and b),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: int(a / b) if isinstance(a + b, int) else a / b,
    "%": lambda a, b: int(math.fmod(a, b)) if isinstance(a + b, int) else math.fmod(a, b),
}


def _tokens(text: str) -> list[tuple[str, str]]:
    if len(text) > MAX_LENGTH:
        return []
    return [(str(found.lastgroup), found[0].lstrip()) for found in _TOKEN.finditer(text.strip())]


def flaw(text: str) -> str | None:
    """Why HTCondor cannot parse this expression, or None if no reason is seen."""
    open_brackets: list[str] = []
    before_kind, before = "sign", ""
    for kind, token in _tokens(text):
        ends_operand = before_kind != "sign" or before in _CLOSERS.values()
        if kind != "sign":
            is_unit = before_kind == "number" and token.upper() in ("B", "K", "M", "G", "T")
            is_operator = {token.lower(), before.lower()} & {"is", "isnt"}
            joined = (kind == before_kind == "string") or token.startswith(".") or "\0" in token + before
            if ends_operand and not (is_unit or is_operator or joined):
                return f"an operator is missing between {before} and {token}"
        elif token == '"':
            return "a quotation mark is not closed"
        elif token == "#":
            return "a comment follows the value on the same line"
        elif token in "“”„":
            return "it has typographic quotation marks"
        elif token == "=" and "[" not in open_brackets:
            return "it has = where a comparison needs =="
        elif token in _INFIX - {"+", "-"} and not ends_operand:
            return f"nothing stands before {token}"
        elif token in _CLOSERS:
            open_brackets.append(token)
        elif token in _CLOSERS.values():
            if not open_brackets or _CLOSERS[open_brackets.pop()] != token:
                return f"{token} closes nothing"
            if before in _INFIX:
                return f"nothing follows {before}"
        before_kind, before = kind, token
    if open_brackets:
        return f"{open_brackets[-1]} is not closed"
    return f"nothing follows {before}" if before in _INFIX else None


def mended(text: str) -> str:
    """The expression with its usual slips put right, or nothing if that does not make it sound."""
    if "$" in text:
        return ""
    pieces = re.split(r'("(?:[^"\\]|\\.)*+"?)', re.sub("[“”„]", '"', text))
    for index in range(0, len(pieces), 2):
        code, comment, _ = pieces[index].partition("#")
        pieces[index] = code if "[" in text else re.sub(r"(?<![=!<>?])=(?![=?!<>])", "==", code)
        if comment:
            del pieces[index + 1 :]
            break
    code = "".join(pieces[::2])
    result = "".join(pieces).strip() + ")" * (code.count("(") - code.count(")"))
    return "" if flaw(result) else result


def evaluate(text: str) -> Value:
    """The value of an expression made of constants and operators. None for anything else."""
    tokens = _tokens(text)
    tokens = [("end", ""), *reversed(tokens)]
    try:
        value = _conditional(tokens)
        too_big = isinstance(value, int | float) and not abs(value) < 2**63
    except (ValueError, ArithmeticError, IndexError, TypeError, RecursionError):
        return None
    return value if len(tokens) == 1 and not too_big else None


def _expect(tokens: list[tuple[str, str]], sign: str) -> None:
    if tokens.pop()[1] != sign:
        raise ValueError(sign)


def _conditional(tokens: list[tuple[str, str]]) -> Value:
    value = _binary(tokens, 1)
    if tokens[-1][1] != "?":
        return value
    tokens.pop()
    if_true = _conditional(tokens)
    _expect(tokens, ":")
    if_false = _conditional(tokens)
    return if_true if value else if_false


def _binary(tokens: list[tuple[str, str]], weakest: int) -> Value:
    left = _operand(tokens)
    while _STRENGTH.get(tokens[-1][1], 0) >= weakest:
        sign = tokens.pop()[1]
        right = _binary(tokens, _STRENGTH[sign] + 1)
        if sign in ("=?=", "=!="):
            left = (type(left) is type(right) and left == right) == (sign == "=?=")
        elif isinstance(left, str) and isinstance(right, str) and sign in ("==", "!="):
            left = _OPERATIONS[sign](left.lower(), right.lower())
        elif isinstance(left, str) or isinstance(right, str):
            raise ValueError(sign)
        else:
            left = _OPERATIONS[sign](left, right)
    return left


def _operand(tokens: list[tuple[str, str]]) -> Value:
    kind, token = tokens.pop()
    if kind == "number":
        return int(token) if token.isdigit() else float(token)
    if kind == "string" and "\\" not in token:
        return token[1:-1]
    if token.lower() in ("true", "false"):
        return token.lower() == "true"
    if token == "(":
        value = _conditional(tokens)
        _expect(tokens, ")")
        return value
    if token in ("!", "-", "+") and isinstance(value := _operand(tokens), int | float):
        return not value if token == "!" else -value if token == "-" else value
    raise ValueError(token)
