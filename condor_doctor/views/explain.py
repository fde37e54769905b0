"""Says what a line means, and what its numbers stand for."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from condor_doctor.diagnosis.findings import Citation
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.model import RuleSet

# For lines that no event describes, and numbers that an event does not name.
_NUMBERS = {
    "errno": re.compile(r"(?i)\b(?:errno|WSAError|error #)[ =:(]{1,4}(\d{1,6})\b"),
    "exit_code": re.compile(r"(?i)\b(?:exit(?:ed with)? code|return value|proc \S+ failed with status) (\d{1,10})\b"),
    "signal": re.compile(r"(?i)\bsignal (\d{1,2})\b"),
    "win32": re.compile(r"(?i)\b(?:err|last-error|GetLastError\(\))[ =:]{1,4}(\d{1,6})\b"),
    "command": re.compile(r"(?i)\bcommand (\d{1,6})\b"),
    "status": re.compile(r"(-107\d{7}|\b322\d{7}|\b(?:0x)?[Cc]0000[0-9A-Fa-f]{3})\b"),
}
_TABLES = {
    "win32": ("Windows error", "win32"),
    "shadow_status": ("Shadow status", "shadow-status"),
    "exit_code": ("Exit code", "exit-code"),
    "signal": ("Signal", "signal"),
    "command": ("Command", "command"),
    "hold_code": ("Hold code", "hold-code"),
}


class Decoded(NamedTuple):
    number: str
    meaning: str


class Explanation(NamedTuple):
    event: Event | None
    numbers: list[Decoded]


def explain(log: Log, row: int, rules: RuleSet) -> Explanation:
    hits = log.hits_at(row)
    text = log.text(row)
    numbers: dict[str, Any] = {name: found[1] for name, regex in _NUMBERS.items() if (found := regex.search(text))}
    for hit in reversed(hits):
        numbers |= hit.fields
    if "shadow_status" in numbers:
        numbers.pop("status", None)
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
    windows = log.host.platform == "windows"
    if name == "errno":
        own = ["errno-windows", "win32"] if windows else [f"errno-{log.host.platform or 'linux'}"]
        label, tables = "Error", ["winsock"] if number >= 10000 else own
    elif name in ("status", "exit_code", "signal") and number >= 0x80000000:
        label, tables, text = "Windows status", ["ntstatus"], f"0x{number:08X}"
    elif name == "status":
        label, tables = (
            "Exit status",
            [
                "starter-status" if "starter" in log.kind.id or log.kind.id == "startd" else "daemon-status",
                "daemon-status",
            ],
        )
    elif name in _TABLES:
        label, tables = _TABLES[name][0], [_TABLES[name][1]]
    else:
        return
    if code := next(filter(None, (rules.codes.get(table, {}).get(number) for table in tables)), None):
        yield Decoded(f"{label} {text}" + f" ({code.name})" * bool(code.name), code.meaning)


def numbers_in(citation: Citation, pool: Pool) -> list[str]:
    """A sentence for each number in the line."""
    numbers = explain(pool.log(citation.source), citation.row, pool.rules).numbers
    return [f"{decoded.number}: {decoded.meaning}" for decoded in numbers]
