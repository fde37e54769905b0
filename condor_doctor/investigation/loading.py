"""Takes inputs in and indexes them, and lets a caller look at a long load before it has ended."""

import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.intake.prose import EventOf
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Pasted, Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.investigation import previews
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.indexer import Indexer
from condor_doctor.logs.tasks import Scan
from condor_doctor.pool.model import Indexed
from condor_doctor.ruleset.files import Files

logger = logging.getLogger(__name__)

READ, SCANNED = 0.5, 0.85  # how far the progress bar is then
_SCANS: dict[str, Scan] = {"log": "events", "text": "tables", "config": "lines", "submit": "lines", "ads": "events"}


def unread(source: Source) -> Indexed:
    return Indexed(source, LogIndex(source.path))


def reading(progress: Progress) -> Progress:
    return lambda share, file: progress(share * READ, f"Reading {file}")


def indexed(sizes: Mapping[Indexed, int], indexer: Indexer, progress: Progress) -> list[Indexed]:
    """Each source, indexed up to that size. Another thread may be writing more of it."""
    indexes = indexer.extended(
        ((item.index, _SCANS[item.source.nature], size) for item, size in sizes.items()),
        lambda share: progress(READ + share * (SCANNED - READ), "Looking for known messages"),
    )
    return [replace(item, index=index) for item, index in zip(sizes, indexes, strict=True)]


@dataclass
class Load:
    """One addition. `look` is shown the beginnings of the logs, once, if the load is long."""

    spool: Spool
    files: Files
    event_of: EventOf
    new_indexer: Callable[[], Indexer]
    look: Callable[[list[Indexed]], None] | None
    encoding: str = ""  # that the user named
    only: Collection[tuple[str, str]] | None = None  # as `take_in` has it
    looked: bool = False

    def run(
        self, inputs: list[Path | Pasted], opened: list[Source], batch: int, progress: Progress
    ) -> tuple[list[Indexed], list[Skipped]]:
        """`opened` are in the spool already, and are only indexed."""
        unpacked = dict[Source, int]()
        total = 0

        def spooled(source: Source, size: int, whole: bool) -> None:
            nonlocal total
            indexer.look_ahead(source.path, _SCANS[source.nature], size, whole=whole)
            if self.look and not self.looked and source.nature == "log":
                total += size - unpacked.get(source, 0)
                unpacked[source] = size
                if total > previews.WORTH_A_PREVIEW:
                    self._show(previews.shares(unpacked))

        if self.look:
            self._show(previews.beginnings_on_disk(inputs, self.spool, self.files))
        with self.new_indexer() as indexer:
            how = reading(progress), spooled, self.event_of, self.encoding, self.only
            found = list(take_in(inputs, self.spool, self.files, *how, borrow=True))
            sources = opened + [replace(item, batch=batch) for item in found if isinstance(item, Source)]
            sizes = {source: self.spool.size_of(source.path) for source in sources}
            logger.info("Took in %d sources with %d bytes", len(sizes), sum(sizes.values()))
            self._show(previews.shares({source: size for source, size in sizes.items() if source.nature == "log"}))
            items = indexed({unread(source): size for source, size in sizes.items()}, indexer, progress)
        if shrunk := [
            item.source for item in items if item.index.size < self.spool.borrowed.sizes.get(item.source.path, 0)
        ]:
            raise InputError(f"{shrunk[0].file} was emptied or cut while it was read. Open it again.")
        logger.info("Indexed %d lines", sum(len(item.index) for item in items))
        return items, [item for item in found if isinstance(item, Skipped)]

    def _show(self, sizes: dict[Source, int]) -> None:
        if self.look and sizes and not self.looked:
            self.looked = True
            with self.new_indexer() as indexer:
                self.look(indexed({unread(source): size for source, size in sizes.items()}, indexer, unreported))
