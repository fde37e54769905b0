"""Indexes the sources of an investigation, and lets a caller look at a long load before it has ended."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from condor_doctor.intake.source import Source
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.indexer import Scan, extend_indexes
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.log import Indexed

WORTH_A_PREVIEW = 16 << 20  # bytes; less is diagnosed before anyone could look
_PREVIEW_BYTES = 2 << 20
_PREVIEW_FILES = 40
_SHORTEST_BEGINNING = 16 << 10
_SCANS: dict[str, Scan] = {"log": "events", "text": "tables", "config": "lines", "submit": "lines"}


def unread(source: Source) -> Indexed:
    return Indexed(source, LogIndex(source.path))


def indexed(
    items: list[Indexed],
    matcher: Matcher,
    progress: Callable[[float], None],
    *,
    workers: int,
    block_size: int,
    sizes: Mapping[Path, int] | None,
) -> list[Indexed]:
    wanted = [(item.index, _SCANS[item.source.nature]) for item in items]
    indexes = extend_indexes(wanted, matcher, progress, workers=workers, block_size=block_size, sizes=sizes)
    return [replace(item, index=index) for item, index in zip(items, indexes, strict=True)]


def beginnings(sources: list[Source]) -> dict[Source, int]:
    """How much of which logs to read for a first look: the same share of each, so that they cover about the same time.

    None of them, if the load is short.
    """
    sizes = {source: source.path.stat().st_size for source in sources if source.nature == "log"}
    if sum(sizes.values()) < WORTH_A_PREVIEW:
        return {}
    largest = sorted(sizes, key=lambda source: -sizes[source])[:_PREVIEW_FILES]
    share = _PREVIEW_BYTES / sum(sizes[source] for source in largest)
    return {source: min(max(int(sizes[source] * share), _SHORTEST_BEGINNING), sizes[source]) for source in largest}
