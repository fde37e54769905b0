"""Evaluates a tree: finds what names stand for, and works out only the operands that HTCondor does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.operators import BINARY, misfit, truth, unary
from condor_doctor.classad.syntax import (
    Brackets,
    Call,
    Chain,
    Conditional,
    List,
    Literal,
    Node,
    Record,
    Reference,
    Unary,
    Unreadable,
    tree_of,
)
from condor_doctor.classad.values import ERROR, UNDEFINED, CannotTell, Special, Value, lower, written

_MOST_STEPS = 100_000  # attributes and items that one evaluation may look at

Function = Callable[["Scope", tuple[Node, ...]], Value]


class Run:
    """What the scopes of one evaluation share."""

    __slots__ = ("active", "functions", "steps")

    def __init__(self, functions: Mapping[str, Function]) -> None:
        self.functions = functions
        self.active: set[tuple[object, str]] = set()  # the attributes that are being worked out
        self.steps = 0

    def step(self, count: int = 1) -> None:
        self.steps += count
        if self.steps > _MOST_STEPS:
            raise CannotTell


class Scope:
    """An ad in its place, which is also the value of a nested ad."""

    __slots__ = ("ad", "fallback", "other", "parent", "run")

    def __init__(self, ad: Ad | Record, run: Run, parent: "Scope | None" = None) -> None:
        self.ad = ad
        self.run = run
        self.parent = parent
        self.other: Scope | None = None  # TARGET
        self.fallback: Scope | None = None  # where a bare name is looked for next

    def __len__(self) -> int:
        if isinstance(self.ad, Ad):
            raise CannotTell  # tools add attributes of their own
        return len(self.ad.attributes)

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        raise CannotTell  # HTCondor's versions order the attributes differently

    @property
    def top(self) -> "Scope":
        return self.parent.top if self.parent else self

    @property
    def now(self) -> int:
        """The moment of the ad, or else that of the other."""
        for scope in (self.top, self.top.other):
            if scope and isinstance(scope.ad, Ad) and (moment := scope.ad.moment()):
                return moment
        raise CannotTell

    def own(self, key: str) -> Node | None:
        ad = self.ad
        if isinstance(ad, Ad):
            text = ad.get(key)
            return None if text is None else tree_of(text, ad.old)
        return ad.attributes[key][1] if key in ad.attributes else None

    def find(self, key: str) -> "tuple[Scope, Node] | None":
        """The expression of that name here or further out, with the scope that has it."""
        if (node := self.own(key)) is not None:
            return self, node
        value: Value = None
        if key in ("my", "self"):
            value = self
        elif key in ("target", "other"):
            value = self.top.other
        elif key == "currenttime":
            value = self.now
        elif key in ("parent", "root", "toplevel"):
            if self.top.other and not (key == "parent" and self.parent):
                raise CannotTell  # the ads that HTCondor puts around a pair
            value = self.parent if key == "parent" else self.top
        elif self.parent:
            return self.parent.find(key)
        return None if value is None else (self, Literal(key, value))

    def resolve(self, reference: Reference) -> "tuple[Scope, Node] | None":
        if reference.owner:
            owner = self.value(reference.owner)
            return owner.find(reference.key) if isinstance(owner, Scope) else None
        if reference.absolute:
            return None if self.top.other else self.top.find(reference.key)
        return self.find(reference.key) or (self.fallback.find(reference.key) if self.fallback else None)

    def value(self, node: Node) -> Value:
        return _EVALUATORS[type(node)](node, self)


@dataclass(frozen=True, slots=True, eq=False)
class Items:
    """A list. Its items are worked out only when they are needed."""

    nodes: tuple[Node, ...]
    scope: Scope

    @staticmethod
    def of(values: Iterable[Value], scope: Scope) -> "Items":
        return Items(tuple(Literal("", value) for value in values), scope)

    def values(self, caller: Scope) -> Iterator[Value]:
        """HTCondor's functions look the items' names up where the function is called, not where the list stands."""
        caller.run.step(len(self.nodes))
        return ((self.scope if type(node) in (Record, List) else caller).value(node) for node in self.nodes)

    def __str__(self) -> str:
        if not all(type(node) in (Literal, List) for node in self.nodes):
            raise CannotTell
        return f"{{ {','.join(map(written, self.values(self.scope)))} }}"


def _attribute(found: tuple[Scope, Node] | None, key: str) -> Value:
    if found is None:
        return UNDEFINED
    scope, node = found
    if type(node) is Literal:
        return node.value
    run = scope.run
    mark = (scope.ad, key)
    if mark in run.active:
        return UNDEFINED  # it refers to itself
    run.step()
    run.active.add(mark)
    value = scope.value(node)
    run.active.remove(mark)
    return value


def _reference(node: Reference, scope: Scope) -> Value:
    if node.owner:
        return _selected(scope.value(node.owner), node.key, scope)
    return _attribute(scope.resolve(node), node.key)


def _selected(owner: Value, key: str, scope: Scope) -> Value:
    if type(owner) is Scope:
        return _attribute(owner.find(key), key)
    if isinstance(owner, Items):
        return Items.of([_selected(item, key, scope) for item in owner.values(scope)], scope)
    return UNDEFINED if owner is UNDEFINED else ERROR


def _chain(node: Chain, scope: Scope) -> Value:
    first = node.signs[0]
    if first in ("&&", "||"):
        return _logical(node.operands, scope, decisive=first == "||")
    value = scope.value(node.operands[0])
    if first == "?:":
        return scope.value(node.operands[1]) if value is UNDEFINED else value
    if first == "[":
        return _subscript(value, scope.value(node.operands[1]))
    for place, sign in enumerate(node.signs, 1):
        value = BINARY[sign](value, scope.value(node.operands[place]))
    return value


def _logical(operands: tuple[Node, ...], scope: Scope, *, decisive: bool) -> Value:
    result: Value = not decisive
    for operand in operands:
        value = truth(scope.value(operand))
        if value is decisive or value is ERROR:
            return value
        if value is UNDEFINED:
            result = value
    return result


def _subscript(whole: Value, index: Value) -> Value:
    if isinstance(whole, Items) and type(index) is int:
        if not 0 <= index < len(whole.nodes):
            return ERROR
        whole.scope.run.step()
        return whole.scope.value(whole.nodes[index])
    if isinstance(whole, Scope) and isinstance(index, str):
        node = whole.own(lower(index))
        return UNDEFINED if node is None else _attribute((whole, node), lower(index))
    return misfit(whole, index)


def choose(scope: Scope, condition: Node, then: Node, otherwise: Node) -> Value:
    value = truth(scope.value(condition))
    return value if isinstance(value, Special) else scope.value(then if value else otherwise)


def _call(node: Call, scope: Scope) -> Value:
    if (function := scope.run.functions.get(node.name.lower())) is None:
        raise CannotTell  # a newer version, or the site, may have it
    return function(scope, node.arguments)


def _unreadable(node: Unreadable, scope: Scope) -> Value:
    raise CannotTell


_EVALUATORS: dict[type[Node], Callable[[Any, Scope], Value]] = {
    Literal: lambda node, scope: node.value,
    Reference: _reference,
    Brackets: lambda node, scope: scope.value(node.inner),
    Unary: lambda node, scope: unary(node.sign, scope.value(node.operand)),
    Chain: _chain,
    Conditional: lambda node, scope: choose(scope, node.condition, node.then, node.otherwise),
    Call: _call,
    List: lambda node, scope: Items(node.items, scope),
    Record: lambda node, scope: Scope(node, scope.run, scope),
    Unreadable: _unreadable,
}
