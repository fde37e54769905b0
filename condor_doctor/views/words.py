"""Numbers and times in words."""

import re

from condor_doctor.diagnosis.findings import Diagnosis
from condor_doctor.diagnosis.machines import PLATFORM_NAMES
from condor_doctor.intake.decoding import HAS_OTHER_PART
from condor_doctor.logs.header import to_datetime
from condor_doctor.pool.aligning import describe_offset
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import Pool


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def clock_time(millis: float) -> str:
    return f"{to_datetime(millis):%H:%M:%S}"


def day(millis: float, *, year: bool) -> str:
    moment = to_datetime(millis)
    return f"{moment.day} {moment:%b}" + f" {moment.year}" * year


def printable(text: str) -> str:
    """Control characters from a log are shown, not obeyed."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)


def describe_host(host: Host) -> str:
    roles = [role.replace("-", " ") if "-" in role else f"{role} machine" for role in host.roles]
    facts = [
        ", ".join(roles),
        PLATFORM_NAMES[host.platform] if host.platform else "",
    ]
    shifted = f"times shifted by {describe_offset(host.offset)}" * bool(host.offset)
    return " · ".join(filter(None, [shifted, *facts, f"HTCondor {host.version}" * host.version.known]))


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
    if failure := diagnosis.failure:
        return f"Something failed, and I do not know {'why' if failure.known else 'this message'}"
    if diagnosis.unexplained and not pool.events:
        return "I do not know this text"
    if any(HAS_OTHER_PART in log.source.damage for log in pool.logs):
        return "Not sure: part of a file could not be read"
    return "No known problem in these files" if pool.logs else "Not sure yet"
