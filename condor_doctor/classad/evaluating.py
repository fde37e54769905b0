"""Evaluates an expression in an ad, alone or against another."""

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.functions import FUNCTIONS
from condor_doctor.classad.scopes import Items, Run, Scope
from condor_doctor.classad.syntax import Call, Literal, Node, Record, Reference, tree_of, walk
from condor_doctor.classad.values import UNKNOWN, CannotTell, Special, Value

NOT_CONSTANT = object()
_EMPTY = Ad.of({})


def evaluate(node: Node, my: Ad = _EMPTY, target: Ad | None = None, inside: tuple[str, ...] = ()) -> Value:
    """Lists and nested ads come as Python's lists and dicts. What cannot be told from here is UNKNOWN.

    `inside` names, in small letters, the attributes of `my` that the node is a part of.
    """
    scope = Scope(my, Run(FUNCTIONS))
    if target is not None:
        other = scope.other = scope.fallback = Scope(target, scope.run)
        other.other = other.fallback = scope
    scope.run.active.update((my, key) for key in inside)
    try:
        return _plain(scope.value(node))
    except (CannotTell, RecursionError, OverflowError):
        return UNKNOWN


def value_of(ad: Ad, name: str, target: Ad | None = None) -> Value:
    """The value of an attribute, or None where it has none: it is missing, undefined, an error or unknown."""
    if (node := ad.tree(name)) is None:
        return None
    value = node.value if type(node) is Literal else evaluate(Reference(name, name, name.lower()), ad, target)
    return None if isinstance(value, Special) else value


def constant(text: str, old: bool) -> Value:
    """The same for an expression that needs no ad. NOT_CONSTANT if it does."""
    if text.isascii() and text.isdigit() and len(text) < 19 and (text[0] != "0" or not text[1:]):
        return int(text)
    if text.count('"') == 2 and text[0] == text[-1] == '"' and (old or "\\" not in text):
        return text[1:-1]
    node = tree_of(text, old)
    if any(isinstance(part, Reference | Call) for part in walk(node)):
        return NOT_CONSTANT
    return None if isinstance(value := evaluate(node), Special) else value


def _plain(value: Value) -> Value:
    if isinstance(value, Items):
        return [_plain(item) for item in value.values(value.scope)]
    if not isinstance(value, Scope):
        return value
    if not isinstance(value.ad, Record):
        raise CannotTell
    value.run.step(len(value))
    return {name: _plain(value.value(Reference(name, name, key))) for key, (name, _) in value.ad.attributes.items()}
