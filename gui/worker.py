"""Runs engine calls off the window's thread, one after another."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from condor_doctor import Cancelled, InputError
from condor_doctor.common.progress import Progress

KeepGoing = Callable[[], None]

_PROGRESS_EVERY = 0.1  # seconds, within one step such as "Reading": each of thousands of files would cost a repaint


def let_window_draw() -> None:
    """For long work that begins as the window fills a page, which takes twice as long beside a busy thread."""
    time.sleep(0.15)


class Worker(QObject):
    """Work is given a function to call now and then, which raises once the work has been cancelled."""

    busy_changed = Signal(bool)
    refused = Signal(str)
    progressed = Signal(float, str)
    ended = Signal()  # one piece of work, whether it gave a result or not
    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1)
        self._pending: list[Event] = []
        self._unnoticed: list[Event] = []
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    @property
    def idle(self) -> bool:
        """Not even quiet work is left."""
        return not self._pending and not self._unnoticed

    def run(self, work: Callable[[KeepGoing], Any], then: Callable[[Any], None], *, quiet: bool = False) -> Event:
        """`then` gets the result, on the window's thread. Nobody waits for `quiet` work: it does not count as busy.

        Setting the event that is returned cancels the work.
        """
        cancelled = Event()
        if self._closed:
            return cancelled

        def keep_going() -> None:
            if cancelled.is_set():
                raise Cancelled

        def attempt() -> None:
            try:
                keep_going()
                outcome = work(keep_going)
            except Exception as error:
                outcome = error
            self._finished.emit(cancelled, then, outcome)

        (self._unnoticed if quiet else self._pending).append(cancelled)
        self._executor.submit(attempt)
        if not quiet:
            self.busy_changed.emit(True)
        return cancelled

    def has(self, work: Event) -> bool:
        """Whether it is still to be done."""
        return work in self._pending or work in self._unnoticed

    def progress(self, keep_going: KeepGoing) -> Progress:
        """For an engine call that reports its progress, and is cancelled through that."""

        told = 0.0
        step = ""

        def report(share: float, doing: str) -> None:
            nonlocal told, step
            keep_going()
            if doing.partition(" ")[0] != step or time.monotonic() - told > _PROGRESS_EVERY:
                told = time.monotonic()
                step = doing.partition(" ")[0]
                self.progressed.emit(share, doing)

        return report

    def cancel(self) -> None:
        for cancelled in (*self._pending, *self._unnoticed):
            cancelled.set()

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self._executor.shutdown()

    def _deliver(self, cancelled: Event, then: Callable[[Any], None], outcome: object) -> None:
        try:
            if self._closed or isinstance(outcome, Cancelled):
                return
            if isinstance(outcome, InputError | OSError):
                self.refused.emit(str(outcome))
            elif isinstance(outcome, Exception):
                raise outcome
            else:
                then(outcome)
        finally:
            if cancelled in self._unnoticed:
                self._unnoticed.remove(cancelled)
            else:
                self._pending.remove(cancelled)
                self.ended.emit()
                self.busy_changed.emit(self.busy)
