"""Knows a text that is nothing but ClassAds, as `condor_q -long` prints them. Cleaning could only harm it."""

import re
from itertools import islice
from typing import NamedTuple

from condor_doctor.intake.line import prompt_in
from condor_doctor.ruleset.ads import ad_rules

_OPENING = re.compile(rb'(?m)^(?:(?P<long>[A-Za-z_][\w.]* = )|[ \t]*(?:[\[{]\s*+){1,2}(?:"\w+" ?:|\w+ ?=)|<c>)')
_ODD_IN_LONG = re.compile(rb"\n(?![A-Za-z_][\w.]* = |\*\*\* |-- |\n|\Z)(.*)")
_ODD_IN_BRACKETS = re.compile(rb"\n(?![ \t]|[][{},<]|-- |\n|\Z)(.*)")
_SIGNS_OF_MAIL = re.compile(rb"\xe2\x80[\x9c\x9d]|\xc2\xa0|<mailto:|(?m:^\w+ = &quot;|^\w+ = .*\n\n\w+ = .*\n\n)")
_OPENS_WITHIN = 2000
_MOST_PROMPTS = 50


class Listed(NamedTuple):
    host: str | None  # as a prompt names it


def as_listing(text: bytes) -> Listed | None:
    """`text` is whole lines from the start of a file."""
    opening = _OPENING.search(text, 0, _OPENS_WITHIN)
    if not opening or not _is_of_known_kind(text[:100_000]) or _SIGNS_OF_MAIL.search(text, 0, 100_000):
        return None
    odd = (_ODD_IN_LONG if opening["long"] else _ODD_IN_BRACKETS).finditer(b"\n" + text[: text.rfind(b"\n") + 1])
    prompts = [prompt_in(line[1].decode(errors="replace")) for line in islice(odd, _MOST_PROMPTS)]
    hosts = {prompt["host"] for prompt in prompts if prompt}
    if not all(prompts) or len(prompts) == _MOST_PROMPTS or len(hosts) > 1:
        return None
    return Listed(next(iter(hosts), None))


def _is_of_known_kind(text: bytes) -> bool:
    kinds = ad_rules().kinds.values()
    if stated := re.search(rb'\bMyType(?: ?= ?"|" ?: ?"|"><s>)(\w+)', text):
        return any(stated[1].decode() in kind.types for kind in kinds)
    return any(
        kind.has and all(re.search(rb'\b%s(?: ?=|")' % name.encode(), text) for name in kind.has) for kind in kinds
    )
