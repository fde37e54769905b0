"""Starts, pauses and stops the watch, and feeds its lines to the workbench."""

import os
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog

from condor_doctor.app.model import Investigation
from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.views.words import clock_time

from ..additions import Action, Situation
from ..context import Context
from .bar import LiveBar, TroubleBar

if TYPE_CHECKING:
    from condor_doctor.app.watching import Watch

    from .announcing import Announcer

_TICK = 100  # milliseconds


class Watching(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.parent)
        self._context = context
        self._workbench = context.workbench
        self.watch: Watch | None = None
        self.paused = False
        self._starting: Watch | None = None  # touched by the worker alone
        self._timer = QTimer(self, interval=_TICK)
        self._timer.timeout.connect(self._tick)
        self.bar = LiveBar(context.timeline.go_to_end, self.toggle_pause, self.stop)
        self._troubles = TroubleBar()
        context.actions.add_status(self.bar)
        context.add_bar(self._troubles)
        self._add_actions()
        context.pages.add_action("files", self._offer)
        self._workbench.changed.connect(self._end_if_closed)
        self._workbench.closing.connect(self._end)

    @property
    def this_computer(self) -> bool:
        return bool(self.watch and self.watch.installation)

    @cached_property
    def announcer(self) -> "Announcer":
        from .announcing import Announcer

        return Announcer(self._context)

    def start(self, folder: str | os.PathLike[str] | None = None) -> None:
        """Follow a folder, or this computer, into the open investigation. What is watched already stays so."""
        self._context.make_way()
        self._workbench.change(partial(self._add, folder), self._started)

    def choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._context.parent, "Watch a folder of logs"):
            self.start(folder)

    def toggle_pause(self) -> None:
        """Only the window holds still. The files are read on, or a rotation during the pause would lose lines."""
        self.paused = bool(self.watch) and not self.paused
        self._pause.setChecked(self.paused)
        self._tick()

    def stop(self) -> None:
        """What was read stays open."""
        if watch := self.watch:
            self._end()
            self._workbench.grow(partial(watch.update, at_once=True))

    def _add_actions(self) -> None:
        actions = self._context.actions
        actions.add_card("Watch this computer", "Follow its HTCondor logs as they grow.", self.start)
        add = partial(actions.add, "file/watch")
        add("&Watch this computer", self.start, "Ctrl+Shift+W")
        add("Watch a fol&der…", self.choose_folder)
        self._pause = add("&Pause watching", self.toggle_pause, "F6")
        self._pause.setCheckable(True)
        self._while_watching = [
            self._pause,
            add("&Go to the end", self._context.timeline.go_to_end, "Ctrl+End"),
            add("S&top watching", self.stop),
        ]
        for action in self._while_watching:
            action.setEnabled(False)

    def _offer(self, situation: Situation) -> Action | None:
        if situation.wizard.stage == "verify":
            return Action("Watch the logs as they grow", self._watch_what_is_open, "link")
        return None

    def _watch_what_is_open(self) -> None:
        from condor_doctor.app.watching import where_logs_grow

        def start(folders: list[Path | None]) -> None:
            for folder in folders:
                self.start(folder)
            if not folders:
                self.choose_folder()

        self._workbench.read(self, lambda state: where_logs_grow(state.pool), start)

    def _add(self, folder: str | os.PathLike[str] | None, investigation: Investigation, progress: Progress) -> None:
        from condor_doctor.app.watching import Watch

        watch = self._starting
        if watch is None or watch.stopped or watch.investigation is not investigation:
            watch = self._starting = Watch(investigation)
        if folder is not None:
            watch.add(folder, progress)
        else:
            try:
                watch.add_this_computer(progress)
            except InputError as error:
                raise InputError(f"{error} To follow logs elsewhere, use File > Watch a folder.") from None
        watch.start()

    def _started(self) -> None:
        if self._starting and not self._starting.stopped:
            self._set_watch(self._starting)
            self._context.timeline.go_to_end()
            self._tick()

    def _end_if_closed(self) -> None:
        if self._workbench.scene is None:
            self._end()

    def _end(self) -> None:
        if self.watch:
            self.watch.stop()
            self._set_watch(None)

    def _set_watch(self, watch: "Watch | None") -> None:
        self.watch = watch
        self.paused = False
        watching = watch is not None
        if watching:
            self._timer.start()
        else:
            self._timer.stop()
        self._pause.setChecked(False)
        for action in self._while_watching:
            action.setEnabled(watching)
        self.bar.setVisible(watching)
        self._troubles.hide()
        self.announcer.set_watching(watching)
        self._workbench.set_live(partial(watch.update, at_once=True) if watch else None)

    def _tick(self) -> None:
        watch = self.watch
        scene = self._workbench.scene
        if watch is None or scene is None or watch.stopped:
            self._end()
            return
        if not self.paused and self._workbench.worker.idle:
            watch.free_memory()
            if watch.due:
                self._workbench.grow(partial(self._update, watch))
        places = [str(folder) for folder in watch.folders]
        log = watch.installation and watch.installation.log
        places = [f"this computer ({place})" if place == str(log) else place for place in places]
        span = scene.state.pool.span
        last = f"The last line is from {clock_time(span[1])}." if span else "No lines yet."
        troubles = watch.troubles
        at_end = self._context.timeline.at_end
        self.bar.describe(places, retrying=bool(troubles), paused=self.paused, at_end=at_end, last=last)
        self._troubles.show_troubles(troubles)

    def _update(self, watch: "Watch") -> None:
        try:
            watch.update(overlap=True)
        except Exception:
            watch.stop()  # or the same error would come several times a second
            raise
