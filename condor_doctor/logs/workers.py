"""Processes that each have a matcher. Not threads: hyperscan calls back into Python, which crawls beside a busy one."""

import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from threading import Thread
from typing import Any, TypeVar

from condor_doctor.logs.matcher import Matcher
from condor_doctor.logs.tasks import keep_freed_memory
from condor_doctor.ruleset.events import Event

T = TypeVar("T")

_QUEUED = 4  # for each, so that none waits while the caller does its own share

_matcher: list[Matcher] = []  # in a worker


class Workers:
    def __init__(self, count: int, events: list[Event]) -> None:
        self._count = count
        self._executor = ProcessPoolExecutor(count, get_context("spawn"), _start, (events,))
        self._started: list[Future[int]] = []
        self._running: list[Future[Any]] = []
        # Starting a process waits until it has done its imports and read the events.
        self._starting = Thread(target=lambda: self._started.extend(self._executor.submit(int) for _ in range(count)))
        self._starting.start()

    def want_more(self) -> bool:
        """Not until they have started, and never if they cannot: the caller then does all the work."""
        self._running = [future for future in self._running if not future.done()]
        ready = sum(future.done() and not future.exception() for future in self._started) == self._count
        return ready and len(self._running) < _QUEUED * self._count

    def submit(self, work: Callable[[Matcher], T]) -> Future[T]:
        self._running.append(self._executor.submit(_run, work))
        return self._running[-1]

    def close(self) -> None:
        """Afterwards no worker has a file open."""
        self._starting.join()
        self._executor.shutdown(cancel_futures=True)


def _start(events: list[Event]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    keep_freed_memory()
    _matcher.append(Matcher(events))


def _run(work: Callable[[Matcher], T]) -> T:
    return work(_matcher[0])
