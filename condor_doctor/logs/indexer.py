"""Brings indexes up to the end of their spooled text, in worker processes when there is much of it."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from condor_doctor.logs.index import Block, LogIndex, scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.ruleset.model import Event

BLOCK_SIZE = 2 << 20
WORTH_WORKERS = 24 << 20  # below this, starting processes costs more than it saves

Scan = Literal["lines", "events", "tables"]


class _Task(NamedTuple):
    position: int
    path: Path
    start: int
    end: int
    scan: Scan


def usable_workers() -> int:
    """More than four would only wait for the disk."""
    return min(os.cpu_count() or 1, 4)


def extend_indexes(
    wanted: Sequence[tuple[LogIndex, Scan]],
    matcher: Matcher,
    progress: Callable[[float], None],
    *,
    workers: int = 0,
    block_size: int = BLOCK_SIZE,
    sizes: Mapping[Path, int] | None = None,
) -> list[LogIndex]:
    """Index what each spool file has gained. A first load and a live update differ only in where they start.

    `sizes` says how far to go in files that another thread is still writing.
    """
    indexes = [index for index, _ in wanted]
    tasks = [
        _Task(position, index.path, start, end, scan)
        for position, (index, scan) in enumerate(wanted)
        for start, end in _ranges(index, (sizes or {}).get(index.path), block_size)
    ]
    total, done = sum(task.end - task.start for task in tasks), 0
    parallel = workers > 0 and total >= WORTH_WORKERS
    blocks = _in_workers(tasks, matcher, workers) if parallel else (_run(task, matcher) for task in tasks)
    try:
        for task, block in zip(tasks, blocks, strict=True):
            indexes[task.position] = indexes[task.position].extended(block)
            done += task.end - task.start
            progress(done / total)
    finally:
        blocks.close()
    return indexes


def _ranges(index: LogIndex, size: int | None, block_size: int) -> Iterator[tuple[int, int]]:
    start, size = index.size, index.path.stat().st_size if size is None else size
    with index.path.open("rb") as stream:
        while start < size:
            stream.seek(min(start + block_size, size) - 1)
            stream.readline()
            yield start, stream.tell()
            start = stream.tell()


def _run(task: _Task, matcher: Matcher) -> Block:
    with task.path.open("rb") as stream:
        stream.seek(task.start)
        data = stream.read(task.end - task.start)
    return scan_block(data, None if task.scan == "lines" else matcher, tables=task.scan == "tables")


_worker_matcher: list[Matcher] = []


def _start_worker(events: list[Event]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    _worker_matcher.append(Matcher(events))


def _run_in_worker(task: _Task) -> Block:
    return _run(task, _worker_matcher[0])


def _in_workers(tasks: list[_Task], matcher: Matcher, workers: int) -> Generator[Block, None, None]:
    """Processes, not threads: hyperscan calls back into Python, which crawls beside any other busy thread."""
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    executor = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (matcher.events,))
    pending: deque[Future[Block]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(_run_in_worker, task))
            if len(pending) > workers * 4:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        executor.shutdown(cancel_futures=True)
