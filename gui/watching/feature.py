"""Starts, pauses and stops the watch, and feeds its lines to the workbench."""

import os
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QFileDialog

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.views.words import clock_time

from ..menus import add_action
from ..widgets import button
from ..wizard.page import Page
from ..wizard.verify_page import VerifyPage
from .bar import LiveBar

if TYPE_CHECKING:
    from condor_doctor.watch.watch import Watch

    from ..window import MainWindow
    from .announcing import Announcer

_TICK = 100  # milliseconds
_HOSTS_TRIED = 10


class Watching(QObject):
    watching_changed = Signal(bool)  # whether anything is watched

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._workbench = window, window.workbench
        self.watch: Watch | None = None
        self.paused = False
        self._starting: Watch | None = None  # touched by the worker alone
        self._timer = QTimer(self, interval=_TICK)
        self._timer.timeout.connect(self._tick)
        self.bar = LiveBar(window.results.go_to_end, self.toggle_pause, self.stop)
        layout = (window.centralWidget() or window).layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, self.bar)
        self._add_actions()
        window.start.entries.insert(0, ("Watch this computer", "Follow its HTCondor logs as they grow.", self.start))
        window.results.wizard.additions.append(self._offer)
        self._workbench.changed.connect(self._end_if_closed)
        self._workbench.closing.connect(self._end)

    @property
    def this_computer(self) -> bool:
        return bool(self.watch and self.watch.installation)

    @cached_property
    def announcer(self) -> "Announcer":
        from .announcing import Announcer

        return Announcer(self._window)

    def start(self, folder: str | os.PathLike[str] | None = None) -> None:
        """Follow a folder, or this computer, into the open investigation. What is watched already stays so."""
        self._window.make_way()
        self._workbench.change(partial(self._add, folder), self._started)

    def choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, "Watch a folder of logs"):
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
        menu = self._window.menus.file
        first_separator = next(action for action in menu.actions() if action.isSeparator())
        actions = [
            menu.addSeparator(),
            add_action(menu, "&Watch this computer", self.start, "Ctrl+Shift+W"),
            add_action(menu, "Watch a fol&der…", self.choose_folder),
            add_action(menu, "&Pause watching", self.toggle_pause, "F6"),
            add_action(menu, "&Go to the end", self._window.results.go_to_end, "Ctrl+End"),
            add_action(menu, "S&top watching", self.stop),
        ]
        menu.insertActions(first_separator, actions)
        self._pause, self._while_watching = actions[3], actions[3:]
        self._pause.setCheckable(True)
        for action in self._while_watching:
            action.setEnabled(False)

    def _offer(self, page: Page) -> None:
        if isinstance(page, VerifyPage) and page.zone:
            live = page.prose("Try again what failed. The logs are being watched, so this page changes by itself.")
            page.add(live)
            page.zone.add_link(button("Watch the logs as they grow", self._watch_what_is_open, "link"))
            live.setVisible(bool(self.watch))
            page.zone.setHidden(bool(self.watch))
            self.watching_changed.connect(live.setVisible)
            self.watching_changed.connect(page.zone.setHidden)

    def _watch_what_is_open(self) -> None:
        """The folders that the logs came from, else this computer if they are its own, else one to be chosen."""
        from condor_doctor.fixing.targets import live_folders, own_site

        assert self._workbench.scene
        pool = self._workbench.scene.state.pool

        def start(found: tuple[bool, list[Path]]) -> None:
            is_own, folders = found
            for folder in folders:
                self.start(folder)
            if not folders:
                if is_own:
                    self.start()
                else:
                    self.choose_folder()

        self._workbench.worker.run(lambda _: (any(map(own_site, pool.hosts[:_HOSTS_TRIED])), live_folders(pool)), start)

    def _add(self, folder: str | os.PathLike[str] | None, investigation: Investigation, progress: Progress) -> None:
        from condor_doctor.watch.watch import Watch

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
            self._window.results.go_to_end()
            self._tick()

    def _end_if_closed(self) -> None:
        if self._workbench.scene is None:
            self._end()

    def _end(self) -> None:
        if self.watch:
            self.watch.stop()
            self._set_watch(None)

    def _set_watch(self, watch: "Watch | None") -> None:
        self.watch, self.paused, watching = watch, False, watch is not None
        if watching:
            self._timer.start()
        else:
            self._timer.stop()
        self._workbench.catch_up = partial(watch.update, at_once=True) if watch else None
        self._pause.setChecked(False)
        for action in self._while_watching:
            action.setEnabled(watching)
        self.bar.setVisible(watching)
        self._window.results.log.lines.live = watching
        self.announcer.set_watching(watching)
        self.watching_changed.emit(watching)

    def _tick(self) -> None:
        watch, scene = self.watch, self._workbench.scene
        if watch is None or scene is None or watch.stopped:
            self._end()
            return
        if watch.due and not self.paused and self._workbench.worker.idle:
            self._workbench.grow(partial(self._update, watch))
        places, log = [str(folder) for folder in watch.folders], watch.installation and watch.installation.log
        places = [f"this computer ({place})" if place == str(log) else place for place in places]
        span = scene.state.pool.span
        last = f"Last line at {clock_time(span[1])}" if span else "No lines yet"
        self.bar.describe(places, watch.troubles, paused=self.paused, at_end=self._window.results.at_end, last=last)

    def _update(self, watch: "Watch") -> None:
        try:
            watch.update()
        except Exception:
            watch.stop()  # or the same error would come several times a second
            raise
