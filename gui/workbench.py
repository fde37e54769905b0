"""The window's handle on the investigation: changes go to a worker, and each result comes back as a scene."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.wizard import Wizard
from condor_doctor.investigation import Input, Investigation, Progress
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.views.scene import Scene, scene_of

from .worker import KeepGoing, Worker

Change = Callable[[Investigation, Progress], None]


class Workbench(QObject):
    changed = Signal()
    progressed = Signal(float, str)

    def __init__(self, parent: QObject, rule_folders: Sequence[Path] = ()) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.scene: Scene | None = None
        self._rule_folders = rule_folders
        self._investigation: Investigation | None = None  # touched by the worker alone
        self._retired: list[Investigation] = []

    def change(self, change: Change, then: Callable[[], None] = lambda: None) -> None:
        def work(keep_going: KeepGoing) -> Scene:
            def progress(share: float, doing: str) -> None:
                keep_going()
                self.progressed.emit(share, doing)

            while self._retired:
                self._retired.pop().close()
            if self._investigation is None:
                self._investigation = Investigation(load_rules(self._rule_folders), workers=min(os.cpu_count() or 1, 4))
            change(self._investigation, progress)
            return scene_of(self._investigation.state, self.scene)

        def show(scene: Scene) -> None:
            self.scene = scene
            self.changed.emit()
            then()

        self.worker.run(work, show)

    def add(self, inputs: Sequence[Input], then: Callable[[], None] = lambda: None) -> None:
        self.change(lambda investigation, progress: investigation.add(inputs, progress), then)

    def move(self, move: Callable[[Wizard], Interview]) -> None:
        """A move is dropped if another came first, as the second half of a double click is."""
        seen = self.scene.state.history if self.scene else None

        def make(investigation: Investigation, _: Progress) -> None:
            if seen in (None, investigation.state.history):
                investigation.move(move(investigation.state.wizard))

        self.change(make)

    def back(self) -> None:
        self.change(lambda investigation, _: investigation.back())

    def clear(self) -> None:
        """Start afresh. The old text is removed with the next change, once nothing shows it any more."""

        def retire(_: KeepGoing) -> None:
            self._retired += [self._investigation] if self._investigation else []
            self._investigation = None

        def show(_: None) -> None:
            self.scene = None
            self.changed.emit()

        self.worker.cancel()
        show(None)
        self.worker.run(retire, show)

    def close(self) -> None:
        self.worker.close()
        for investigation in filter(None, [*self._retired, self._investigation]):
            investigation.close()
