"""Parses an expression into a tree. Each node keeps the text that it was made from.

There are two syntaxes, which differ only in strings. In the old one, which `-long` prints and configuration and submit
files use, a backslash is itself unless it stands before a quotation mark.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from condor_doctor.classad.values import ERROR, LARGEST, SMALLEST, UNDEFINED, Value, as_bytes, from_bytes, lower

LONGEST = 200_000  # characters
DEEPEST = 100  # brackets, signs and conditions inside each other

_LEVELS = ("||", "&&", "|", "^", "&", "== != =?= =!=", "< <= > >=", "<< >> >>>", "+ -", "* / %")
_STRENGTH = {sign: level for level, signs in enumerate(_LEVELS, 1) for sign in signs.split()}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_CONSTANTS = {"true": True, "false": False, "undefined": UNDEFINED, "error": ERROR}
_SIGNS_IN_WORDS = {"is": "=?=", "isnt": "=!="}
_TOKENS = (
    r"(?:\s|//[^\n]*|/\*.*?\*/)*+(?:(?P<string>{})|(?P<quoted>{})|(?P<word>[A-Za-z_]\w*)"
    r"|(?P<number>(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)"
    r"|(?P<sign>=\?=|=!=|[=!<>]=|&&|\|\||>>>|<<|>>|\?\s*+:|/\*.*|.)|(?P<end>\Z))"
)
_NEW_STRING = r"""{0}(?:[^{0}\\]++|\\.)*+{0}"""
_OLD_STRING = r"""{0}(?:[^{0}\\]++|\\{0}(?!\n|\Z)|\\)*+{0}"""
_NUMBER_START = re.compile(r"\.?[0-9]")
_TOKEN = {
    old: re.compile(_TOKENS.format(string.format('"'), string.format("'")), re.DOTALL | re.ASCII)
    for old, string in ((True, _OLD_STRING), (False, _NEW_STRING))
}
_ESCAPE = re.compile(rb"\\([0-3][0-7]{2}|[0-7]{1,2}|.)", re.DOTALL)
_ESCAPED = dict(zip(b"abfnrtv", b"\a\b\f\n\r\t\v", strict=True))


class ParseError(ValueError):
    """Its text says what is wrong, in words for users."""


class TooLarge(ParseError):
    """HTCondor may well accept it."""


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    text: str


@dataclass(frozen=True, slots=True, eq=False)
class Literal(Node):
    value: Value


@dataclass(frozen=True, slots=True, eq=False)
class Reference(Node):
    name: str
    key: str  # the name in small letters
    owner: Node | None = None  # what stands before the dot
    absolute: bool = False  # a dot, with nothing before it


@dataclass(frozen=True, slots=True, eq=False)
class Brackets(Node):
    inner: Node


@dataclass(frozen=True, slots=True, eq=False)
class Unary(Node):
    sign: str
    operand: Node


@dataclass(frozen=True, slots=True, eq=False)
class Chain(Node):
    """Operands with operators of one strength between them, worked out from the left. `[` is a subscript."""

    signs: tuple[str, ...]
    operands: tuple[Node, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Conditional(Node):
    condition: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True, slots=True, eq=False)
class Call(Node):
    name: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True, slots=True, eq=False)
class List(Node):
    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Record(Node):
    attributes: dict[str, tuple[str, Node]]  # by name in small letters


@dataclass(frozen=True, slots=True, eq=False)
class Unreadable(Node):
    pass


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def parse(text: str, *, old: bool = False) -> Node:
    """Raises ParseError."""
    if len(text) > LONGEST:
        raise TooLarge("it is too long")
    return _Parser(text.strip(), old).whole()


@lru_cache(maxsize=20_000)
def tree_of(text: str, old: bool) -> Node:
    """For the attributes of ads, of which most are the same in many."""
    try:
        return parse(text, old=old)
    except ParseError:
        return Unreadable(text)


def tokens(text: str, old: bool) -> Iterator[Token]:
    for found in _TOKEN[old].finditer(text):
        kind = str(found.lastgroup)
        word = found[kind]
        if kind == "word" and word.lower() in _SIGNS_IN_WORDS:
            yield Token("sign", _SIGNS_IN_WORDS[word.lower()], *found.span(kind))
        else:
            yield Token(kind, "?:" if word[:1] == "?" and word[1:] else word, *found.span(kind))


def unescaped(text: str) -> str:
    """The inside of a string in the new syntax."""

    def letter(found: re.Match[bytes]) -> bytes:
        code = found[1]
        return bytes([int(code, 8) if code[:1] in b"01234567" else _ESCAPED.get(code[0], code[0])])

    return from_bytes(_ESCAPE.sub(letter, as_bytes(text))) if "\\" in text else text


def bare(node: Node) -> Node:
    while isinstance(node, Brackets):
        node = node.inner
    return node


def walk(node: Node) -> Iterator[Node]:
    """The node and all inside it, in the order of the text."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        match node:
            case Reference(owner=Node() as inner) | Brackets(inner=inner) | Unary(operand=inner):
                pending.append(inner)
            case Chain(operands=parts) | Call(arguments=parts) | List(items=parts):
                pending += reversed(parts)
            case Conditional():
                pending += [node.otherwise, node.then, node.condition]
            case Record():
                pending += [inner for _, inner in reversed(node.attributes.values())]


class _Parser:
    def __init__(self, text: str, old: bool) -> None:
        self._text = text
        self._old = old
        self._tokens = tokens(text, old)
        self._last = Token("sign", "", 0, 0)
        self._next = next(self._tokens)
        self._open: list[str] = []
        self._depth = 0

    def whole(self) -> Node:
        node = self._expression()
        if self._next.kind != "end":
            raise self._unexpected(after_operand=True)
        return node

    def _take(self) -> Token:
        self._last, self._next = self._next, next(self._tokens, self._next)
        return self._last

    def _skip(self, sign: str) -> bool:
        if found := self._next.kind == "sign" and self._next.text == sign:
            self._take()
        return found

    def _expect(self, sign: str) -> None:
        if not self._skip(sign):
            raise self._unexpected(after_operand=True)

    def _since(self, start: int) -> str:
        return self._text[start : self._last.end]

    def _deeper(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise TooLarge("it is nested too deeply")

    def _expression(self) -> Node:
        self._deeper()
        start = self._next.start
        node = self._binary(1)
        if self._skip("?"):
            then = self._expression()
            self._expect(":")
            otherwise = self._expression()
            node = Conditional(self._since(start), node, then, otherwise)
        self._depth -= 1
        return node

    def _binary(self, weakest: int) -> Node:
        start = self._next.start
        node = self._unary()
        while (strength := _STRENGTH.get(self._next.text, 0)) >= weakest:
            signs, operands = [], [node]
            while _STRENGTH.get(self._next.text) == strength:
                signs.append(self._take().text)
                operands.append(self._binary(strength + 1))
            node = Chain(self._since(start), tuple(signs), tuple(operands))
        return node

    def _unary(self) -> Node:
        if self._next.text not in ("!", "-", "+", "~") or self._is_at_negative_number:
            return self._postfix()
        self._deeper()
        sign = self._take()
        operand = self._unary()
        self._depth -= 1
        return Unary(self._since(sign.start), sign.text, operand)

    @property
    def _is_at_negative_number(self) -> bool:
        return self._next.text == "-" and _NUMBER_START.match(self._text, self._next.end) is not None

    def _postfix(self) -> Node:
        start = self._next.start
        node = self._primary()
        depth = self._depth
        while self._next.text in ("[", ".", "?:"):
            self._deeper()
            sign = self._take().text
            if sign == ".":
                name = self._name()
                node = Reference(self._since(start), name, lower(name), node)
            else:
                right = self._enclosed("[") if sign == "[" else self._postfix()
                node = Chain(self._since(start), (sign,), (node, right))
        self._depth = depth
        return node

    def _enclosed(self, opener: str) -> Node:
        self._open.append(opener)
        node = self._expression()
        self._expect(_CLOSERS[opener])
        self._open.pop()
        return node

    def _primary(self) -> Node:
        token = self._next
        if token.kind == "number" or self._is_at_negative_number:
            self._skip("-")
            self._take()
            return _number(self._since(token.start))
        if token.kind == "string":
            value = self._string()
            return Literal(self._since(token.start), value)
        if token.kind == "word" and token.text.lower() in _CONSTANTS:
            return Literal(token.text, _CONSTANTS[self._take().text.lower()])
        if token.kind in ("word", "quoted"):
            name = self._name()
            if not self._skip("("):
                return Reference(token.text, name, lower(name))
            arguments = self._items("(")
            return Call(self._since(token.start), name, arguments)
        if self._skip("("):
            inner = self._enclosed("(")
            return Brackets(self._since(token.start), inner)
        if self._skip("{"):
            items = self._items("{")
            return List(self._since(token.start), items)
        if self._skip("["):
            attributes = self._attributes()
            return Record(self._since(token.start), attributes)
        if self._skip("."):
            name = self._name()
            return Reference(self._since(token.start), name, lower(name), absolute=True)
        raise self._unexpected(after_operand=False)

    def _string(self) -> str:
        """In the new syntax, strings side by side are one."""
        kind = self._next.kind
        inside = self._take().text[1:-1]
        if self._old:
            return inside.replace(f"\\{self._last.text[0]}", self._last.text[0])
        while self._next.kind == kind:
            inside += self._take().text[1:-1]
        if "\0" in (value := unescaped(inside)):
            raise ParseError("a string holds a zero byte")
        return value

    def _name(self) -> str:
        if self._next.kind == "quoted":
            return self._string()
        if self._next.kind != "word" or self._next.text.lower() in _CONSTANTS:
            raise ParseError(f"a name is missing after {self._last.text}")
        return self._take().text

    def _items(self, opener: str) -> tuple[Node, ...]:
        self._open.append(opener)
        items = []
        while not self._skip(_CLOSERS[opener]):
            items.append(self._expression())
            if not (self._skip(",") or (opener == "(" and self._skip(";"))):
                self._expect(_CLOSERS[opener])
                break
        self._open.pop()
        return tuple(items)

    def _attributes(self) -> dict[str, tuple[str, Node]]:
        self._open.append("[")
        attributes = {}
        while not self._skip("]"):
            if not self._skip(";"):
                name = self._name()
                self._expect("=")
                attributes[lower(name)] = name, self._expression()
                if self._next.text not in (";", "]"):
                    raise self._unexpected(after_operand=True)
        self._open.pop()
        return attributes

    def _unexpected(self, *, after_operand: bool) -> ParseError:
        last = self._last.text
        text = self._next.text
        if text in ('"', "'"):
            return ParseError("a quotation mark is not closed")
        if text == "#":
            return ParseError("a comment follows the value on the same line")
        if text in ("“", "”", "„"):
            return ParseError("it has typographic quotation marks")
        if text == "=":
            return ParseError("it has = where a comparison needs ==")
        if text in _CLOSERS.values() and not (self._open and _CLOSERS[self._open[-1]] == text):
            return ParseError(f"{text} closes nothing")
        if not text and self._open:
            return ParseError(f"{self._open[-1]} is not closed")
        if not text or text in _CLOSERS.values():
            if after_operand:
                return ParseError("? has no : after it")
            return ParseError(f"nothing follows {last}" if last else "it is empty")
        if after_operand and (self._next.kind != "sign" or text in ("(", "{", "!")):
            return ParseError(f"an operator is missing between {last} and {text}")
        if text in _STRENGTH or text in ("?", "?:"):
            return ParseError(f"nothing stands before {text}")
        return ParseError(f"{text[:2]} has no meaning here")


def _number(text: str) -> Literal:
    digits = text.removeprefix("-")
    if not digits.isdigit():
        try:
            return Literal(text, float(text))
        except ValueError:
            raise ParseError(f"{text} is no number") from None
    if text[0] == "0" and len(text) > 1:
        raise ParseError(f"the number {text} begins with 0")
    fits = len(digits) < 20 and SMALLEST <= int(text) <= LARGEST
    return Literal(text, int(text) if fits else 0)  # as HTCondor reads it
