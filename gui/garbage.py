"""A full garbage collection stops every thread, the longer the more is open, so it waits for a quiet moment."""

import gc
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCursor

_NEVER = 1 << 30
_MOST_POSTPONED = 10
_IDLE_WORK = 0.05  # seconds that the window's thread works between two looks; more shows keys, the wheel or painting


class IdleGarbageCollector(QTimer):
    def __init__(self, parent: QObject, busy: Callable[[], bool]) -> None:
        super().__init__(parent, interval=3000)
        self._busy = busy
        self._pointer = QCursor.pos()
        self._worked = time.thread_time()
        self._postponed = 0
        gc.set_threshold(2000, 10, _NEVER)
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        in_use = self._pointer != QCursor.pos() or time.thread_time() - self._worked > _IDLE_WORK
        self._pointer = QCursor.pos()
        self._worked = time.thread_time()
        if gc.get_count()[2] < 3 or self._busy():  # the count is of the times that objects have grown old
            return
        if self._postponed < _MOST_POSTPONED and in_use:
            self._postponed += 1
        else:
            self._postponed = 0
            gc.collect()
