"""Follows folders into an open investigation. See docs/watching.md."""

import gc
import logging
import math
import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.computer.asking import Reply
from condor_doctor.computer.locate import Installation, locate
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.investigation.investigation import Investigation, SourceChanges
from condor_doctor.watch.asking import Ask, PoolAsker
from condor_doctor.watch.computer import Computer
from condor_doctor.watch.folder import Folder
from condor_doctor.watch.judging import Judging
from condor_doctor.watch.pacing import Pacing
from condor_doctor.watch.store import Limits, Snapshot, Store

logger = logging.getLogger(__name__)

POLL = 0.25  # seconds
_HANGING = 10  # seconds of one poll after which the user is told
_PATIENCE = 0.5  # seconds for which a diagnosis may hold up new lines
_WORK_BETWEEN_COLLECTIONS = 1.5  # seconds of processor time


@dataclass(eq=False)
class _Place:
    path: Path | None  # None for this computer, and for the pool's reply
    follower: Folder | Computer | PoolAsker
    store: Store
    shown: Snapshot
    thread: threading.Thread | None = None
    polling_since: float = math.inf

    @property
    def troubles(self) -> tuple[str, ...]:
        hanging = time.monotonic() - self.polling_since > _HANGING and not isinstance(self.follower, PoolAsker)
        return (f"{self.follower.root} does not answer.",) if hanging else self.store.latest.troubles

    def poll(self, progress: Progress = unreported) -> bool:
        self.polling_since = time.monotonic()
        try:
            self.follower.poll(progress)
            troubles = self.follower.troubles
        except OSError as error:
            troubles = [f"The copy of {self.follower.root} cannot be written: {error.strerror}."]
        self.polling_since = math.inf
        return self.store.publish(tuple(self.follower.skipped), tuple(troubles))


class Watch:
    """Reading the files and changing the investigation are apart, so a busy or paused caller loses nothing.

    Either call `start` once, or `poll` whenever you like; then `update` brings in what was read. Call all methods
    from the thread that changes the investigation; `stop` and the properties may be used from any.
    """

    def __init__(self, investigation: Investigation, limits: Limits | None = None) -> None:
        self.investigation = investigation
        self._limits = limits or Limits()
        self._places: list[_Place] = []
        self._cited: frozenset[int] = frozenset()
        self._pacing = Pacing()
        self._started = False
        self._stopped, self._news = threading.Event(), threading.Event()
        self._failure: Exception | None = None
        self._judging: Judging | None = None
        self._collected_at = time.process_time()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def folders(self) -> list[Path]:
        return [
            place.path or place.follower.root for place in self._places if not isinstance(place.follower, PoolAsker)
        ]

    @property
    def asked_at(self) -> datetime | None:
        """When the pool was last asked, if this watch asks it."""
        return next((asker.asked_at for asker in self._askers), None)

    @property
    def _askers(self) -> list[PoolAsker]:
        return [place.follower for place in self._places if isinstance(place.follower, PoolAsker)]

    @property
    def installation(self) -> Installation | None:
        """HTCondor on this computer, if that is being watched."""
        return next((p.follower.installation for p in self._places if isinstance(p.follower, Computer)), None)

    @property
    def troubles(self) -> list[str]:
        """What cannot be read just now, in sentences. It is tried again at every poll."""
        return [trouble for place in self._places for trouble in place.troubles]

    @property
    def stopped(self) -> bool:
        return self._stopped.is_set()

    @property
    def due(self) -> bool:
        """Whether `update` has anything to do."""
        if judging := self._judging:
            behind = judging.is_done()
        else:
            behind = not self.investigation.state.diagnosed and time.monotonic() >= self._pacing.next
        return behind or bool(self._failure) or any(place.store.latest is not place.shown for place in self._places)

    def add(self, path: str | os.PathLike[str], progress: Progress = unreported) -> None:
        """Load a folder or a log, and follow it from now on. Raises InputError if it cannot be read."""
        path = Path(os.path.realpath(path))
        if not any(path.is_relative_to(os.path.realpath(folder)) for folder in self.folders):
            self._add(path, lambda store: Folder(path, store, self.investigation.rules.files), progress)

    def add_this_computer(self, progress: Progress = unreported) -> None:
        """The same for this computer's logs and configuration. Raises InputError if HTCondor is not found."""
        if self.installation is None:
            self._add(None, lambda store: Computer(locate(), store, self.investigation.rules.files), progress)

    def keep_asking(self, first: Reply, ask: Ask, host: str, progress: Progress = unreported) -> None:
        """Bring in the pool's reply, and `ask` for another now and then. The caller removes any earlier reply."""
        before = self._askers
        self._add(None, lambda store: PoolAsker(first, ask, host, store, self.investigation.rules.files), progress)
        self._end(before)

    def stop_asking(self) -> None:
        """The last reply stays."""
        self._end(self._askers)

    def start(self) -> None:
        """Poll in the background. Each folder has a thread, so that a share that hangs holds up nothing else."""
        self._started = True
        for place in self._places:
            if place.thread is None:
                place.thread = threading.Thread(target=self._keep_polling, args=(place,), daemon=True)
                place.thread.start()

    def stop(self) -> None:
        """What was read stays in the investigation."""
        self._stopped.set()
        for asker in self._askers:
            asker.stop()
        deadline = time.monotonic() + 2
        for thread in filter(None, (place.thread for place in self._places)):
            thread.join(max(deadline - time.monotonic(), 0))

    def poll(self) -> None:
        for place in self._places:
            place.poll()

    def wait(self, timeout: float) -> None:
        """Sleep until `update` has something to do, or for `timeout` seconds."""
        self._news.clear()
        self.free_memory()
        if not self.investigation.state.diagnosed:
            timeout = min(timeout, max(self._pacing.next - time.monotonic(), 0))
        if not self.due:
            self._news.wait(timeout)

    def free_memory(self) -> None:
        """Call it at quiet moments, as `wait` does. Any thread may, and all stand still for it.

        The pools and analyses that updates leave behind are cycles of few objects with large arrays, and Python goes
        by the number of objects. Their size follows the work that made them, so that is what is counted.
        """
        if time.process_time() - self._collected_at >= _WORK_BETWEEN_COLLECTIONS:
            gc.collect()
            self._collected_at = time.process_time()

    def update(self, *, at_once: bool = False, overlap: bool = False) -> None:
        """New lines always come in. The findings follow as often as their cost allows, or `at_once`.

        With `overlap`, a long diagnosis goes on in the background, and a later update brings it in.
        """
        if failure := self._failure:
            self._failure = None
            raise failure
        self._bring_in(self._places, unreported)
        if at_once:
            self._diagnose()
        elif self._judging:
            self._finish_judging(0)
        elif time.monotonic() >= self._pacing.next and not self.investigation.state.diagnosed:
            if overlap:
                self._judging = Judging(self.investigation.state)
                self._finish_judging(_PATIENCE)
            else:
                self._diagnose()

    def _end(self, askers: list[PoolAsker]) -> None:
        self._places = [place for place in self._places if place.follower not in askers]
        for asker in askers:
            asker.stop()

    def _add(
        self, path: Path | None, follow: Callable[[Store], Folder | Computer | PoolAsker], progress: Progress
    ) -> None:
        spool = self.investigation.new_spool()
        store = Store(spool, self.investigation.new_source_id, self._limits)
        try:
            place = _Place(path, follow(store), store, store.latest)
            place.poll(lambda share, file: progress(share * 0.3, f"Reading {file}"))
            if not place.follower.reachable:
                raise InputError(" ".join(place.follower.troubles))
            self._bring_in([place], progress)
        except BaseException:
            spool.close()
            raise
        self._places = [*self._places, place]
        self._diagnose()
        if self._started:
            self.start()

    def _bring_in(self, places: list[_Place], progress: Progress) -> None:
        now = {place: place.store.take() for place in places if place.store.latest is not place.shown}
        changes = SourceChanges()
        for place, new in now.items():
            old = place.shown
            changes.sources |= {source: size for source, size in new.sources.items() if old.sources.get(source) != size}
            changes.withdrawn |= {source.id for source in old.sources} - {source.id for source in new.sources}
            changes.skipped += [item for item in new.skipped if item not in old.skipped]
            changes.unskipped += [item for item in old.skipped if item not in new.skipped]
        if changes != SourceChanges():
            logger.debug("%d sources grew, and %d left", len(changes.sources), len(changes.withdrawn))
            self.investigation.grow(changes, progress)
            self._pacing.grown(self.investigation.state.pool)
        for place, new in now.items():
            place.shown = new

    def _diagnose(self) -> None:
        self._finish_judging(None)
        if not self.investigation.state.diagnosed:
            self._take_findings(time.monotonic())

    def _finish_judging(self, timeout: float | None) -> None:
        if (judging := self._judging) and judging.is_done(timeout):
            self._judging = None
            if analysis := judging.result_for(self.investigation.state):
                self._take_findings(judging.began, analysis)

    def _take_findings(self, began: float, analysis: Analysis | None = None) -> None:
        self.investigation.diagnose_again(analysis)
        state = self.investigation.state
        self._pacing.diagnosed(state.analysis.pool, began, time.monotonic())
        if not state.diagnosed:
            self._pacing.grown(state.pool)
        steps = [step for finding in state.analysis.diagnosis.findings for step in finding.story]
        cited = self._cited | {step.citation.source for step in steps if step.citation}
        self._cited = cited & {indexed.source.id for indexed in state.sources}
        for place in self._places:
            place.store.cited = self._cited

    def _keep_polling(self, place: _Place) -> None:
        pause = POLL
        while not self._stopped.wait(pause) and place in self._places:
            began = time.thread_time()
            try:
                news = place.poll()
            except Exception as error:
                self._failure = error  # for `update` to raise
                self._news.set()
                return
            if news:
                self._news.set()
            pause = POLL if news else max(POLL, (time.thread_time() - began) * 20)  # a huge tree must not take a core
