"""Numbers and times in words."""

import re

from condor_doctor.common.wording import counted
from condor_doctor.diagnosis.findings import Diagnosis
from condor_doctor.diagnosis.machines import PLATFORM_NAMES
from condor_doctor.intake.decoding import HAS_OTHER_PART
from condor_doctor.logs.header import to_datetime
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.time.aligning import describe_offset
from condor_doctor.secrets import mask_secrets

__all__ = ["describe_offset"]

# Marks, embeddings, overrides and isolates, and the separators of lines and paragraphs.
TURNS_TEXT = "\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
_UNPRINTABLE = re.compile(rf"[\x00-\x08\x0b-\x1f\x7f-\x9f{TURNS_TEXT}]")


def clock_time(millis: float) -> str:
    return f"{to_datetime(millis):%H:%M:%S}"


def day(millis: float, *, year: bool) -> str:
    moment = to_datetime(millis)
    return f"{moment.day} {moment:%b %Y}" if year else f"{moment.day} {moment:%b}"


def printable(text: str) -> str:
    """Control characters from a log are shown, not obeyed, and so are those that turn text around."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1] if found[0] != "\r" else r"\x0d", text)


def masked(text: str) -> str:
    """Printable, and without secrets."""
    return printable(mask_secrets(text))


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def name_order(name: str) -> str:
    """node2 comes before node10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.lower())


def describe_host(host: Host) -> str:
    roles = [role.replace("-", " ") if "-" in role else f"{role} machine" for role in host.roles]
    facts = [
        ", ".join(roles),
        PLATFORM_NAMES[host.platform] if host.platform else "",
    ]
    shifted = f"times shifted by {describe_offset(host.offset)}" if host.offset else ""
    version = f"HTCondor {host.version}" if host.version.known else ""
    return " · ".join(filter(None, [shifted, *facts, version]))


def damage_notes(pool: Pool) -> list[str]:
    """What could not be read, once for each kind of damage."""
    files: dict[str, dict[str, None]] = {}
    for source in [*(log.source for log in pool.logs), *pool.left_out]:
        if source.damage:
            files.setdefault(source.damage, {})[source.file] = None
    notes = []
    for damage, (first, *others) in files.items():
        more = f" and {counted(len(others), 'more file')}" if others else ""
        notes.append(printable(f"{first}{more}: {damage}"))
    return notes


def verdict(diagnosis: Diagnosis, pool: Pool) -> str:
    """The headline where there is no finding."""
    if diagnosis.only_waiting:
        return "Nothing is broken: the jobs wait their turn"
    if failure := diagnosis.failure:
        return f"Something failed, and I do not know {'why' if failure.known else 'this message'}"
    if diagnosis.unexplained and not pool.events:
        return "I do not know this text"
    if any(HAS_OTHER_PART in log.source.damage for log in pool.logs):
        return "Not sure: part of a file could not be read"
    return "No known problem in these files" if pool.logs else "Not sure yet"
