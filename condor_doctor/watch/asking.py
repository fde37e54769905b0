"""Asks the pool again and again during a watch. Each reply takes the place of the one before."""

import threading
import time
from collections.abc import Callable

from condor_doctor.common.errors import Cancelled, InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.computer.asking import FILES, Reply
from condor_doctor.intake.source import Skipped
from condor_doctor.ruleset.files import Files
from condor_doctor.watch.store import Store
from condor_doctor.watch.whole import WholeFiles

INTERVAL, LONGEST_INTERVAL = 60.0, 600.0  # seconds from one reply to the next question
_REST = 20  # times as long as the pool took, so that a slow pool is asked less often

Ask = Callable[[Progress], Reply]


class PoolAsker:
    root = "the pool's reply"
    reachable = True

    def __init__(self, first: Reply, ask: Ask, host: str, store: Store, files: Files) -> None:
        self._ask = ask
        self._host = host
        self._files = files
        self._whole = WholeFiles(store)
        self._stopped = threading.Event()
        self.skipped: list[Skipped] = []
        self.troubles: list[str] = []
        self._put(first)
        self._rest(first.seconds)

    def stop(self) -> None:
        """Ends the tools that are running, too."""
        self._stopped.set()

    def poll(self, progress: Progress = unreported) -> None:
        if (began := time.monotonic()) < self._next:
            return
        try:
            self._put(self._ask(self._keep_going))
            self.troubles = []
        except Cancelled:
            pass
        except InputError as error:
            self.troubles = [str(error)]
        finally:
            self._rest(time.monotonic() - began)

    def _rest(self, took: float) -> None:
        self._next = time.monotonic() + min(max(INTERVAL, took * _REST), LONGEST_INTERVAL)

    def _keep_going(self, share: float, doing: str) -> None:
        if self._stopped.is_set():
            raise Cancelled

    def _put(self, reply: Reply) -> None:
        texts = reply.files(self._host)
        for name in FILES:
            if name in texts:
                self._whole.put_text(name, texts[name], self._host, self._files)
            else:
                self._whole.remove(name)
        self.asked_at = reply.made
