"""What a machine's configuration files said before: the texts that a watch kept, or that a newer copy has replaced."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from condor_doctor.pool.kinds import kind_of
from condor_doctor.pool.model import Log
from condor_doctor.ruleset.model import RuleSet

_ROOT = "condor_config"


class Former(NamedTuple):
    file: str  # as today's file is called, if there is one
    data: bytes | None  # None if there was no such file
    replaced: float | None  # the Unix time at which a watch saw it go
    newer: Log | None = None  # or else the copy that was added in its place,
    earliest: int = 0  # and how far the machine's logs went before that


def place_watched(former: list[Log], logs: list[Log], rules: RuleSet) -> list[Log]:
    """Give each the host of its file, or else of the file that lies nearest. Those with no such file are left out."""
    placed = []
    for log in former:
        source = log.source
        beside = [other for other in logs if other.source.container == source.container]
        if beside and (not source.original or kind_of(log, rules, None)):
            nearest = max(beside, key=lambda other: _shared_parts(other.source.file, source.file))
            log.kind = rules.kind("config")
            log.host = nearest.host
            placed.append(log)
    return placed


def _shared_parts(file: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(file.split("/"), other.split("/"), strict=False))))


def former_files(current: list[Log], watched: list[Log], redundant: Mapping[Log, Log]) -> Iterator[Former]:
    """For the logs of one host."""
    files = {_key(log): log for log in current if log.kind.id == "config"}
    for log in watched:
        now = files.get(_key(log), log)
        yield Former(now.source.file, log.source.original, log.source.replaced)
    copies: dict[Log, dict[int, Log]] = {log: {log.source.batch: log} for log in files.values()}
    for old, new in redundant.items():
        if new in copies and new.host.is_machine:  # else the two may be of different machines
            copies[new].setdefault(old.source.batch, old)
    whole = {batch for log in copies if log.name.core.lower() == _ROOT for batch in copies[log]}
    for log, by_batch in copies.items():
        first = min(by_batch)
        if first in whole and min(whole) < first:  # the whole configuration was given before, without this file
            yield Former(log.source.file, None, None, by_batch[first], _logged_before(first, current, redundant))
        for batch, later in pairwise(sorted(by_batch)):
            data = by_batch[batch].source.original
            earliest = _logged_before(later, current, redundant)
            yield Former(log.source.file, data, None, by_batch[later], earliest)


def _key(log: Log) -> tuple[str, bool]:
    return log.name.core, log.name.rotated


def _logged_before(batch: int, current: list[Log], redundant: Mapping[Log, Log]) -> int:
    """The time of the last line in the earlier batches. A log that was given again has the old lines at its start."""
    lengths = [(log, len(log)) for log in current if log.source.batch < batch]
    lengths += [(new, len(old)) for old, new in redundant.items() if old.source.batch < batch and new in current]
    return max((log.times.item(min(rows, len(log)) - 1) for log, rows in lengths if log.times is not None), default=0)
