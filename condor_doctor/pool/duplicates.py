"""Makes a file count once when it is given again, as it was or after it has grown or been edited."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise

import numpy as np

from condor_doctor.logs.header import NO_TIME
from condor_doctor.pool.model import Log, cached_per_log

_ENDS = 65536
_MOST_TRIED = 8
_MOST_AT_ONCE = 200  # lines with one stamp that are searched for a line of another file
_UNMISTAKABLE = 5  # stamped lines; two machines never write so many alike


def superseded(logs: list[Log]) -> dict[Log, Log]:
    """Each log that another makes redundant, with that other."""
    settings: dict[tuple[str, str], list[Log]] = {}
    alike: dict[tuple[str, str, bytes], list[Log]] = {}
    for log in logs:
        if log.kind.id == "config":
            settings.setdefault((log.host.name, log.name.core + ("~" if log.name.rotated else "")), []).append(log)
        elif len(log):
            name = log.source.name if _is_one_of_many(log) else ""
            alike.setdefault((log.kind.id, name, _first_line(log)), []).append(log)
    redundant = dict(pair for group in settings.values() for pair in _older_settings(group))
    for group in (group for group in alike.values() if len(group) > 1):
        by_host: dict[str, list[Log]] = {}
        for log in group:
            by_host.setdefault(log.host.name, []).append(log)
        for parts in by_host.values():
            redundant.update(_begun_again(parts, only_guessed=False))
        long = [log for log in group if log not in redundant and log.index.stamped >= _UNMISTAKABLE]
        if any(log.host_guessed for log in long):
            redundant.update(_begun_again(long, only_guessed=True))
    return redundant


def _is_one_of_many(log: Log) -> bool:
    """Jobs have files of their own, which may well be alike: all of a batch print the same error."""
    return log.is_job_output or (log.is_of_job and not log.index.stamped)


def _may_be_one_file(log: Log, other: Log) -> bool:
    """Where the text cannot tell, the paths do."""
    short, long = sorted((f"/{log.source.file}", f"/{other.source.file}"), key=len)
    return not _is_one_of_many(log) or long.endswith(short)


def _older_settings(logs: list[Log]) -> Iterator[tuple[Log, Log]]:
    """A file that was added later replaces one of its name. Of those added together, only copies go."""
    by_digest: dict[bytes, Log] = {}
    newest, *others = sorted(logs, key=lambda log: (-log.source.batch, log.name.copy))
    if not others:
        return
    for log in [newest, *others]:
        if log.source.batch < newest.source.batch:
            yield log, newest
        elif (first := by_digest.setdefault(_digest(log), log)) is not log:
            yield log, first


def _begun_again(logs: list[Log], *, only_guessed: bool) -> Iterator[tuple[Log, Log]]:
    """The logs that are the start of another. Sorted by their text, each stands just before those that it begins."""
    if len(logs) < 2:
        return
    distinct: list[Log] = []
    for log in sorted(
        logs,
        key=lambda log: (_start(log), log.index.size, not log.host_guessed, not log.name.copy, -log.source.id),
        reverse=True,
    ):
        others = reversed(distinct[-_MOST_TRIED:]) if log.host_guessed or not only_guessed else ()
        if better := next((other for other in others if _may_be_one_file(log, other) and _begins(log, other)), None):
            yield log, better
        else:
            distinct.append(log)


def link_rotated(logs: list[Log]) -> None:
    """Files with no telling name read as one log where they follow each other, as rotated files do."""
    groups: dict[tuple[str, str], list[tuple[int, int, Log]]] = {}
    for log in logs:
        if not log.name.telling and log.written_as:
            log.part_of = log.written_as.removesuffix(".old")
        if log.sole and log.times is not None:
            groups.setdefault((log.host.name, log.kind.id), []).append((int(log.times[0]), int(log.times[-1]), log))
    for group in groups.values():
        group.sort(key=lambda item: item[:2])
        if len(group) > 1 and all(one[1] <= other[0] for one, other in pairwise(group)):
            for _, _, log in group:
                log.part_of = log.part_of if log.name.telling else log.kind.file


@cached_per_log
def _first_line(log: Log) -> bytes:
    return log.index.read([0])[0][:256]


@cached_per_log
def _digest(log: Log) -> bytes:
    return blake2b(log.source.path.read_bytes()).digest()


@cached_per_log
def _start(log: Log) -> bytes:
    with log.source.path.open("rb") as stream:
        return stream.read(min(log.index.size - log.source.cut, 4096))


def _begins(log: Log, other: Log) -> bool:
    size = log.index.size - log.source.cut
    if size > other.index.size or not _start(other).startswith(_start(log)):
        return False
    with log.source.path.open("rb") as short, other.source.path.open("rb") as long:
        for start in (0, max(size - _ENDS, 0)):
            short.seek(start)
            long.seek(start)
            if short.read(min(_ENDS, size)) != long.read(min(_ENDS, size)):
                return False
    return True


def raw_span(log: Log) -> tuple[int, int]:
    raw = log.index.raw_times
    return abs(int(raw[0] or raw[np.argmax(raw != NO_TIME)])), abs(int(raw[-1]))


def clash(one: Log, other: Log) -> bool:
    """Whether they overlap in time, and the one that ends later lacks the last line of the other."""
    early, late = sorted((one, other), key=lambda log: (raw_span(log)[1], len(log)))
    if raw_span(early)[1] <= raw_span(late)[0] or raw_span(late)[1] <= raw_span(early)[0]:
        return False
    row = max(len(early) - 1 - early.source.cut, 0)
    rows = np.flatnonzero(late.index.raw_times == early.index.raw_times[row])[:_MOST_AT_ONCE]
    return early.index.read([row])[0] not in late.index.read(rows.tolist())
