"""Says what a line means, and what its numbers stand for."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from condor_doctor.diagnosis.findings import Citation
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.loader import number_rules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.numbers import Reading
from condor_doctor.ruleset.wording import linear_regex


class Decoded(NamedTuple):
    number: str
    meaning: str


class Explanation(NamedTuple):
    event: Event | None
    numbers: list[Decoded]


def explain(log: Log, row: int, rules: RuleSet) -> Explanation:
    hits = log.hits_at(row)
    text = log.text(row)
    numbers: dict[str, Any] = {}
    for name, pattern in number_rules().find.items():
        if found := linear_regex(pattern).search(text):
            numbers[name] = found[1]
    for hit in reversed(hits):
        numbers |= hit.fields
    for exact, rough in number_rules().instead_of.items():
        if exact in numbers:
            numbers.pop(rough, None)
    decoded = [found for name, value in numbers.items() for found in _decode(name, value, log, rules)]
    return Explanation(hits[0].event if hits else None, list(dict.fromkeys(decoded)))


def _decode(name: str, value: object, log: Log, rules: RuleSet) -> Iterator[Decoded]:
    text = str(value)
    if re.fullmatch(r"(0x)?[Cc]0[0-9A-Fa-f]{6}", text):
        number = int(text, 16)
    elif re.fullmatch(r"-?\d{1,10}", text):
        number = int(text) & 0xFFFFFFFF
    else:
        return
    fitting = (one for one in number_rules().read if name in one.fields and _is_for(one, number, log))
    if (reading := next(fitting, None)) is None:
        return
    shown = f"{reading.label} 0x{number:08X}" if reading.hex else f"{reading.label} {text}"
    if code := next(filter(None, (rules.codes.get(table, {}).get(number) for table in reading.tables)), None):
        yield Decoded(f"{shown} ({code.name})" if code.name else shown, code.meaning)


def _is_for(reading: Reading, number: int, log: Log) -> bool:
    if reading.files and log.kind.id not in reading.files:
        return False
    return number >= reading.least and reading.platform in (None, log.host.platform)


def numbers_in(citation: Citation, pool: Pool) -> list[str]:
    """A sentence for each number in the line."""
    numbers = explain(pool.log(citation.source), citation.row, pool.rules).numbers
    return [f"{decoded.number}: {decoded.meaning}" for decoded in numbers]
