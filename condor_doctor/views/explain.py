"""Says what a line means, and what its numbers stand for."""

from typing import Any, NamedTuple

from condor_doctor.diagnosis.findings import Citation
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.decoding import Decoded, decode
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.loader import number_rules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.wording import linear_regex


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
    known = (decode(name, value, rules, log.kind.id, log.host.platform) for name, value in numbers.items())
    decoded = [one for one in known if one and one.meaning]
    return Explanation(hits[0].event if hits else None, list(dict.fromkeys(decoded)))


def numbers_in(citation: Citation, pool: Pool) -> list[str]:
    """A sentence for each number in the line."""
    numbers = explain(pool.log(citation.source), citation.row, pool.rules).numbers
    return [f"{decoded.number}: {decoded.meaning}" for decoded in numbers]
