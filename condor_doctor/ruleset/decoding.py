"""Says what a number in a log stands for, by numbers.yaml and codes.yaml."""

import re
from typing import NamedTuple

from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.loader import number_rules
from condor_doctor.ruleset.model import RuleSet


class Decoded(NamedTuple):
    number: str
    meaning: str  # empty for a number that the tables lack


def decode(
    field: str, value: object, rules: RuleSet, kind: str = "", platform: Platform | None = None
) -> Decoded | None:
    """`kind` is that of the file that has the number."""
    text = str(value)
    if re.fullmatch(r"(0x)?[Cc]0[0-9A-Fa-f]{6}", text):
        number = int(text, 16)
    elif re.fullmatch(r"-?\d{1,10}", text):
        number = int(text) & 0xFFFFFFFF
    else:
        return None
    for reading in number_rules().read:
        if field not in reading.fields or (reading.files and kind not in reading.files):
            continue
        if number >= reading.least and reading.platform in (None, platform):
            shown = f"{reading.label} 0x{number:08X}" if reading.hex else f"{reading.label} {text}"
            code = next(filter(None, (rules.codes.get(table, {}).get(number) for table in reading.tables)), None)
            return Decoded(f"{shown} ({code.name})" if code and code.name else shown, code.meaning if code else "")
    return None
