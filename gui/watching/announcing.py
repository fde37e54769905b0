"""Tells of new findings without moving the wizard: in the banner, and from the tray when the window is not in front."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from condor_doctor.app.model import Finding, State
from condor_doctor.app.watching import changes
from condor_doctor.views.findings import distinct
from condor_doctor.views.words import one_line

from ..context import Context

_AGAIN = 600  # seconds before a finding that comes and goes is announced again


class Announcer(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.parent)
        self._context = context
        self._window = context.parent
        self._known: State | None = None
        self._announced: dict[str, float] = {}
        self._said = "", ""  # the last message, and the id of the finding that it is about
        self.tray = QSystemTrayIcon(self._window.windowIcon(), self)
        self.tray.setToolTip("Condor Doctor is watching")
        self.tray.activated.connect(self._come_forward)
        self.tray.messageClicked.connect(self._come_forward)
        context.workbench.changed.connect(self._withdraw_once_seen)
        context.workbench.changed.connect(self._take_as_known)
        context.workbench.grown.connect(self._announce)
        self._take_as_known()

    def set_watching(self, watching: bool) -> None:
        self._announced.clear()
        self.tray.setVisible(watching and QSystemTrayIcon.isSystemTrayAvailable())

    def _withdraw_once_seen(self) -> None:
        """The user has moved on with that very finding."""
        scene, (message, name) = self._context.workbench.scene, self._said
        moved = scene and self._known and scene.state.history != self._known.history
        if (finding := self._context.selection.finding) and finding.id == name:
            if moved:
                self._context.banner.withdraw(message)
            else:
                self._context.banner.withdraw_offer(message)

    def _say(self, name: str, message: str, tone: str, offer: tuple[str, Callable[[], object]] | None) -> None:
        self._said = message, name
        self._context.banner.say(message, tone, offer)

    def _take_as_known(self) -> None:
        scene = self._context.workbench.scene
        self._known = scene.state if scene else None

    def _announce(self) -> None:
        before = self._known
        shown = self._context.workbench.in_view
        self._take_as_known()
        if before is None or self._known is None or before.analysis is self._known.analysis:
            return
        found = changes(before, self._known)
        now = time.monotonic()
        own = distinct(self._known.analysis.diagnosis.findings)
        fresh = [one for what, one in found if what in ("New", "Back") and one in own]
        fresh = [one for one in fresh if self._announced.get(one.id, 0) <= now]
        self._announced |= {finding.id: now + _AGAIN for finding in fresh}
        message, name = self._said
        if any(what in ("Over", "Withdrawn") and finding.id == name for what, finding in found):
            self._context.banner.withdraw(message)
        opened = self._context.selection.finding if shown and shown.stage in ("cause", "fix") else None
        if fresh:
            self._tell(fresh, is_done=bool(shown and shown.stage == "done"))
        elif opened and (changed := [what for what, finding in found if finding.id == opened.id]):
            words = "show that this problem is over" if changed == ["Over"] else "change the diagnosis"
            self._say(opened.id, f"New lines {words}.", "accent", ("Update the page", self._update_page))

    def _tell(self, findings: list[Finding], *, is_done: bool) -> None:
        """A page that only says that the last problem is fixed makes way."""
        first = findings[0]
        window = self._window
        more = f" (and {len(findings) - 1} more)" if len(findings) > 1 else ""
        headline = one_line(first.headline) + more
        show = partial(self._context.selection.choose_finding, first.id)
        if is_done:
            show()
        else:
            self._say(first.id, f"New problem: {headline}", "warn", ("Show it", show))
        if not window.isActiveWindow() or window.isMinimized() or window.isHidden():
            QApplication.alert(window)
            self.tray.showMessage("Condor Doctor found a problem", headline, window.windowIcon())

    def _update_page(self) -> None:
        self._context.workbench.change(lambda opened, _: None)

    def _come_forward(self) -> None:
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.show()
        self._window.raise_()
        self._window.activateWindow()
