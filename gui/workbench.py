"""The window's handle on the investigation: changes go to a worker, and each result comes back as a scene."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from condor_doctor.app.model import Diagnosis, Input, Interview, Investigation, Pool, State, Wizard
from condor_doctor.app.opening import load_rules, new_investigation
from condor_doctor.app.unsaved import OwnWork, add_inputs
from condor_doctor.common.progress import Progress
from condor_doctor.views.findings import open_finding, sure_ones
from condor_doctor.views.scene import Scene, scene_of
from condor_doctor.views.timeline import Timeline

from .worker import KeepGoing, Worker, let_window_draw

T = TypeVar("T")
Change = Callable[[Investigation, Progress], object]


class Workbench(QObject):
    """`changed` follows what the user did, and pages are rebuilt. `grown` follows a watch: views keep their place."""

    changed = Signal()
    grown = Signal()
    closing = Signal()
    live_changed = Signal()
    previewed = Signal(object)  # the Timeline of a load under way, and None once that has ended in whatever way
    read_so_far = Signal(object)  # the same for its Pool, which comes a little sooner
    found_early = Signal(object)  # problems of the machines that were just previewed, judged without the others

    def __init__(self, parent: QObject, rule_folders: Sequence[Path] = ()) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.scene: Scene | None = None
        self.in_view: Wizard | None = None  # as of the last `changed`; a watch may have moved the scene on since
        self._catch_up: Callable[[], None] | None = None
        self._awaited: list[Event] = []  # quiet work that the user has asked for
        self._rule_folders = rule_folders
        self._investigation: Investigation | None = None  # touched by the worker alone
        self._has_previewed = False
        self._retired: list[Investigation] = []
        self._saved = OwnWork()  # what a saved investigation holds of it; set by the worker alone
        self.worker.ended.connect(lambda: self.previewed.emit(None))
        self.worker.ended.connect(lambda: self.read_so_far.emit(None))

    @property
    def unsaved(self) -> str:
        """In words, what closing would lose."""
        return OwnWork.of(self.scene.state).beyond(self._saved) if self.scene else ""

    @property
    def busy(self) -> bool:
        return self.worker.busy or any(map(self.worker.has, self._awaited))

    @property
    def live(self) -> bool:
        """Whether a watch is adding lines."""
        return self._catch_up is not None

    def set_live(self, catch_up: Callable[[], None] | None) -> None:
        """`catch_up` brings in and diagnoses all that the watch has read. None ends it."""
        self._catch_up = catch_up
        self.live_changed.emit()

    def new_worker(self, parent: QObject) -> Worker:
        """For work that must not hold up the investigation. It ends with the window at the latest."""
        worker = Worker(parent)
        self.closing.connect(worker.close)
        return worker

    def read(self, asker: QObject, work: Callable[[State], T], then: Callable[[T], None]) -> None:
        """Work something out from the state in view, off the window's thread. `then` is skipped if the asker is gone.

        It takes turns with the changes, so it may use what a state works out on first use.
        """
        if scene := self.scene:

            def deliver(result: T) -> None:
                if isValid(asker) and self.scene is not None:
                    then(result)

            self._wait_for(self.worker.run(lambda _: work(scene.state), deliver, quiet=True))

    def change_and(self, change: Callable[[Investigation, Progress], T], then: Callable[[T], None]) -> None:
        """`then` gets what the change returned, once the new scene is shown."""
        results: list[T] = []
        self.change(lambda opened, progress: results.append(change(opened, progress)), lambda: then(results[0]))

    def change(self, change: Change, then: Callable[[], None] = lambda: None) -> None:
        # A fix is judged by the lines after it, so those before it must be in, even during a pause.
        catch_up = self._catch_up if self.in_view and self.in_view.stage == "fix" else None

        def work(keep_going: KeepGoing) -> Scene:
            while self._retired:
                self._retired.pop().close()
            if self._investigation is None:
                self._investigation = new_investigation(load_rules(self._rule_folders))
            if catch_up:
                catch_up()
            self._investigation.preview = self._preview
            self._investigation.first_findings = self._tell_first
            change(self._investigation, self.worker.progress(keep_going))
            return scene_of(self._investigation.state, self.scene)

        def show(scene: Scene) -> None:
            self._show(scene)
            then()

        self.worker.run(work, show)

    def note(self, change: Callable[[Investigation], None]) -> None:
        """A change that leaves the diagnosis and the page alone."""
        self._wait_for(self.grow(lambda: change(self._investigation) if self._investigation else None))

    def _wait_for(self, work: Event) -> None:
        self._awaited = [*filter(self.worker.has, self._awaited), work]

    def grow(self, update: Callable[[], None]) -> Event:
        """Bring in a watch's lines, with no progress strip."""

        def work(_: KeepGoing) -> Scene | None:
            if self._investigation is None:
                return None
            update()
            state = self._investigation.state
            is_news = self.scene is not None and _finding_ids(self.scene.state) != _finding_ids(state)
            return scene_of(state, self.scene, hurry=is_news)

        def show(scene: Scene | None) -> None:
            if scene and self.scene:
                before = self.scene
                self.scene = scene
                self.grown.emit()
                if self.in_view and _is_waiting(self.in_view, before, scene):
                    self._show(scene)
                if scene.hurried:
                    self.grow(let_window_draw)

        return self.worker.run(work, show, quiet=True)

    def _preview(self, pool: Pool) -> None:
        self.read_so_far.emit(pool)
        self.previewed.emit(Timeline(pool, None))
        if not self._has_previewed:  # the page is built once
            self._has_previewed = True
            let_window_draw()

    def _tell_first(self, pool: Pool, diagnosis: Diagnosis) -> bool:
        if findings := sure_ones(diagnosis.findings):
            self.previewed.emit(Timeline(pool, diagnosis))
            self.found_early.emit(findings)
        return bool(findings)

    def _show(self, scene: Scene | None) -> None:
        self.scene = scene
        self.in_view = scene.state.wizard if scene else None
        self.changed.emit()

    def add(self, inputs: Sequence[Input], then: Callable[[], None] = lambda: None) -> None:
        def add(investigation: Investigation, progress: Progress) -> None:
            self._saved = add_inputs(investigation, inputs, self._saved, progress)

        self.change(add, then)

    def save(self, path: Path, then: Callable[[], None]) -> None:
        def save(investigation: Investigation, progress: Progress) -> None:
            investigation.save(path, progress)
            self._saved = OwnWork.of(investigation.state)

        self.change(save, then)

    def move(self, move: Callable[[Wizard], Interview]) -> None:
        """A move is dropped if another came first, as the second half of a double click is.

        So is one on a cause that new lines have ruled out: it would fall on a cause that the user has not seen.
        """
        moves = len(self.scene.state.history) if self.scene else None
        seen = self.in_view

        def make(investigation: Investigation, _: Progress) -> None:
            wizard = investigation.state.wizard
            overtaken = seen and seen.stage in ("cause", "fix") and _finding_id(seen) not in (None, _finding_id(wizard))
            if moves in (None, len(investigation.state.history)) and not overtaken:
                investigation.move(move(wizard))

        self.change(make)

    def back(self) -> None:
        self.change(lambda investigation, _: investigation.back())

    def clear(self) -> None:
        """Start afresh. The old text is removed with the next change, once nothing shows it any more."""

        def retire(_: KeepGoing) -> None:
            if self._investigation:
                self._retired.append(self._investigation)
            self._investigation = None
            self._saved = OwnWork()

        self.worker.cancel()
        self._show(None)
        self.worker.run(retire, self._show)

    def close(self) -> None:
        self.closing.emit()
        self.worker.close()
        for investigation in filter(None, [*self._retired, self._investigation]):
            investigation.close()


def _finding_id(wizard: Wizard) -> str | None:
    return wizard.finding.id if wizard.finding else None


def _finding_ids(state: State) -> set[str]:
    return {finding.id for finding in state.analysis.diagnosis.findings}


def _is_waiting(shown: Wizard, before: Scene, scene: Scene) -> bool:
    """Whether the page in view only waits for what has now come: the first logs, a problem, or a verdict."""
    wizard = scene.state.wizard
    if shown.stage == "verify":
        old = shown.verdict
        new = wizard.verdict
        return bool(old and new and (old.result != new.result or (new.result == "too-early" and old != new)))
    if shown.stage != "cause":
        return False
    was, now = open_finding(shown), open_finding(wizard)
    if was is None:
        return now is not None or (not before.state.analysis.pool.logs and bool(scene.state.analysis.pool.logs))
    return now is not None and now.id != was.id and now.current and not was.current and not shown.interview.chosen
