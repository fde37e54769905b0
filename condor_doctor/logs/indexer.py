"""Brings indexes up to the end of their spooled text, with the help of other processes when there is much of it."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from condor_doctor.logs.index import Block, LogIndex, scan_block
from condor_doctor.logs.matcher import Matcher

if TYPE_CHECKING:
    from concurrent.futures import Future

    from condor_doctor.logs.workers import Workers

BLOCK_SIZE = 2 << 20
WORTH_WORKERS = 64 << 20  # less has been scanned before another process has started

Scan = Literal["lines", "events", "tables"]


class Task(NamedTuple):
    path: Path
    start: int
    end: int
    scan: Scan

    def run(self, matcher: Matcher) -> Block | None:
        """None if the text has been taken back."""
        with self.path.open("rb", buffering=0) as stream:
            stream.seek(self.start)
            data = stream.read(self.end - self.start)
        if len(data) < self.end - self.start:
            return None
        return scan_block(data, None if self.scan == "lines" else matcher, tables=self.scan == "tables")


def usable_workers() -> int:
    """More than four would only wait for the disk."""
    return min(os.cpu_count() or 1, 4)


class Indexer:
    """A first load and a live update differ only in where they start. `workers` counts this process too."""

    def __init__(self, matcher: Matcher, *, workers: int = 0, block_size: int = BLOCK_SIZE) -> None:
        self._matcher, self._others, self._block_size = matcher, workers - 1, block_size
        self._workers: Workers | None = None
        self._indexes: dict[Path, LogIndex] = {}
        self._planned: dict[Path, int] = {}  # how far the tasks reach in each file
        self._waiting: deque[Task] = deque()
        self._begun: deque[tuple[Task, Future[Block | None] | Block | None]] = deque()
        self._left = 0  # bytes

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
        total = self._left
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
            self._waiting.append(Task(path, start, end, scan))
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
            task, block = self._begun[0]
            if block is not None and not isinstance(block, Block):
                if not wait and not block.done():
                    return
                block = block.result()
            self._begun.popleft()
            self._left -= task.end - task.start
            if block is not None:
                self._indexes[task.path] = self._indexes[task.path].extended(block)


def _end_of_line(path: Path, place: int) -> int:
    with path.open("rb") as stream:
        return stream.seek(place - 1) + len(stream.readline())
