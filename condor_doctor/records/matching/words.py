"""Puts amounts, values and machines into words."""

import re
from collections.abc import Sequence

from condor_doctor.classad.values import Special, Value, is_number, written
from condor_doctor.common.wording import counted, listing
from condor_doctor.ruleset.matching import Resource, matching_rules

_SIZES = ["KB", "MB", "GB", "TB"]
_QUANTITY = re.compile(r"(\d{1,12}(?:\.\d{1,6})?) ?(?:([KMGT])i?B?)?", re.IGNORECASE | re.ASCII)
_LONGEST_CONDITION = 90


def sentence(reason: str, **fields: object) -> str:
    return matching_rules().sentences[reason].format(**fields)


def phrase(name: str, **fields: object) -> str:
    return matching_rules().phrases[name].format(**fields)


def short(text: str, longest: int = _LONGEST_CONDITION) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def machine_words(names: Sequence[str]) -> str:
    """One or two by name, and more by their number."""
    return listing([host_word(name) for name in names]) if 0 < len(names) < 3 else counted(len(names), "machine")


def host_word(name: str) -> str:
    return name if name.replace(".", "").isdigit() else name.partition(".")[0]


def resource_rule(name: str) -> Resource:
    known = (rule for key, rule in matching_rules().resources.items() if key.lower() == name.lower())
    return next(known, Resource(noun=name))


def amount(number: float, resource: str, *, exact: bool = False) -> str:
    """Such as "20 GB" or "4 cores". With `exact`, a size is not rounded."""
    rule = resource_rule(resource)
    if not rule.unit:
        return f"{number:,.10g} {rule.one if number == 1 and rule.one else rule.noun}"
    place = _SIZES.index(rule.unit)
    while abs(number) >= 1024 and place < len(_SIZES) - 1 and not (exact and number % 1024):
        number, place = number / 1024, place + 1
    return f"{number if exact else round(number, 1):.12g} {_SIZES[place]}"


def amounts(asked: float, offered: float, resource: str) -> tuple[str, str]:
    """The first with the resource's name. Two that differ are never rounded to the same."""
    rule = resource_rule(resource)
    exact = amount(asked, resource) == amount(offered, resource)
    words = amount(asked, resource, exact=exact)
    return f"{words} of {rule.noun}" if rule.unit else words, amount(offered, resource, exact=exact)


def submit_value(number: float, resource: str) -> str:
    return amount(number, resource, exact=True) if resource_rule(resource).unit else f"{number:.12g}"


def read_amount(text: str, resource: str) -> int | None:
    """A value as a submit file has it, in the resource's own unit. None if it is no such value."""
    unit = resource_rule(resource).unit
    found = _QUANTITY.fullmatch(text.strip())
    if not found or (found[2] and not unit):
        return None
    steps = _SIZES.index(f"{found[2].upper()}B") - _SIZES.index(unit) if found[2] else 0
    number = int(-(-float(found[1]) * 1024.0**steps // 1))
    return number if number < 2**53 else None


def shown(value: Value) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, str):
        return f'"{short(value, 40)}"'
    return written(value) if is_number(value) or isinstance(value, Special) else "…"


def time_words(seconds: float) -> str:
    for size, noun in ((86400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= 2 * size:
            return counted(int(seconds // size), noun)
    return counted(int(seconds), "second")
