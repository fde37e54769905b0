"""Makes a file count once when it is given again, as it was or after it has grown or been edited."""

import re

from condor_doctor.pool.log import Log

_ENDS = 65536


def superseded(logs: list[Log]) -> dict[Log, Log]:
    """Each log that another of the same host makes redundant, with that other."""
    groups: dict[tuple[str, str, str], list[Log]] = {}
    for log in logs:
        if log.kind.id == "config":
            groups.setdefault((log.host.name, "config", log.source.name), []).append(log)
        elif len(log):
            groups.setdefault((log.host.name, log.kind.id, re.sub(r"(?s)\n.*", "", log.head)), []).append(log)
    redundant = {}
    for (_, kind, _), group in groups.items():
        kept: list[Log] = []
        if kind == "config":
            group.sort(key=lambda log: -log.source.batch)
        else:
            group.sort(key=lambda log: (-log.index.size, log.source.id))
        for log in group:
            better = next((other for other in kept if _replaces(other, log)), None)
            if better is None:
                kept.append(log)
            else:
                redundant[log] = better
    return redundant


def _replaces(other: Log, log: Log) -> bool:
    if log.kind.id == "config" and other.source.batch > log.source.batch:
        return True
    if log.kind.id == "config" and other.index.size != log.index.size:
        return False
    with log.source.path.open("rb") as short, other.source.path.open("rb") as long:
        size = log.index.size - log.source.cut
        for start in (0, max(size - _ENDS, 0)):
            short.seek(start)
            long.seek(start)
            if short.read(min(_ENDS, size)) != long.read(min(_ENDS, size)):
                return False
    return True
