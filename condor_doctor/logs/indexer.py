"""Brings indexes up to the end of their spooled text, with the help of other processes when there is much of it."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.matcher import Matcher
from condor_doctor.logs.tasks import Piece, Scan, Scanned, Task, keep_freed_memory

if TYPE_CHECKING:
    from concurrent.futures import Future

    from condor_doctor.logs.workers import Workers

BLOCK_SIZE = 3 << 20
WORTH_WORKERS = 32 << 20  # of text that waits; a larger load than that is likely to go on


def usable_workers() -> int:
    """More than four would only wait for the disk."""
    return min(os.cpu_count() or 1, 4)


class Indexer:
    """A first load and a live update differ only in where they start. `workers` counts this process too."""

    def __init__(self, matcher: Matcher, *, workers: int = 0, block_size: int = BLOCK_SIZE) -> None:
        self._matcher = matcher
        self._others = workers - 1
        self._block_size = block_size
        self._workers: Workers | None = None
        self._indexes: dict[Path, LogIndex] = {}
        self._planned: dict[Path, int] = {}  # how far the tasks reach in each file
        self._filling: dict[Scan, Task] = {}
        self._waiting: deque[Task] = deque()
        self._begun: deque[tuple[Task, Future[Scanned] | Scanned]] = deque()
        self._left = 0  # bytes
        keep_freed_memory()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers:
            self._workers.close()

    def look_ahead(self, path: Path, scan: Scan, size: int, *, whole: bool) -> None:
        """Let the workers begin on a new file while more is written. `size` is the end of a line."""
        if self._others > 0 and (whole or size - self._planned.get(path, 0) >= self._block_size):
            self._plan(LogIndex(path), scan, size)
            self._hand_out()
            self._collect()

    def extended(
        self, wanted: Iterable[tuple[LogIndex, Scan, int]], progress: Callable[[float], None]
    ) -> list[LogIndex]:
        """Each index, brought up to the line that holds that many bytes of its file."""
        paths = []
        for index, scan, size in wanted:
            self._plan(index, scan, size)
            paths.append(index.path)
        self._waiting += self._filling.values()
        self._filling, total = {}, self._left
        while self._waiting or self._begun:
            self._hand_out()
            if self._waiting:
                task = self._waiting.popleft()
                self._begun.append((task, task.run(self._matcher)))
            self._collect(wait=not self._waiting)
            progress(1 - self._left / total)
        return [self._indexes[path] for path in paths]

    def _plan(self, index: LogIndex, scan: Scan, size: int) -> None:
        path = index.path
        self._indexes.setdefault(path, index)
        start = self._planned.get(path, index.size)
        while start < size:
            end = _end_of_line(path, size if size - start < 2 * self._block_size else start + self._block_size)
            task = self._filling.setdefault(scan, Task(scan))
            task.add(Piece(path, start, end))
            if task.size >= self._block_size:
                self._waiting.append(self._filling.pop(scan))
            self._left += end - start
            start = self._planned[path] = end

    def _hand_out(self) -> None:
        if not self._workers and self._others > 0 and self._left >= WORTH_WORKERS:
            from condor_doctor.logs.workers import Workers

            self._workers = Workers(self._others, self._matcher.events)
        while self._waiting and self._workers and self._workers.want_more():
            task = self._waiting.popleft()
            self._begun.append((task, self._workers.submit(task.run)))

    def _collect(self, *, wait: bool = False) -> None:
        """Blocks join their indexes in order, whoever scanned them."""
        while self._begun:
            task, scanned = self._begun[0]
            if not isinstance(scanned, list):
                if not wait and not scanned.done():
                    return
                scanned = scanned.result()
            self._begun.popleft()
            self._left -= task.size
            for path, block in scanned:
                self._indexes[path] = self._indexes[path].extended(block)


def _end_of_line(path: Path, place: int) -> int:
    with path.open("rb") as stream:
        return stream.seek(place - 1) + (len(stream.readline()) or 1)
