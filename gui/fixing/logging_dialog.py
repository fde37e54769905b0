"""Which daemon's detailed logging to turn on or off."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout

from condor_doctor.app.fixing import DAEMONS, DETAIL_FLAGS, Proposal, logging_off_proposal, logging_on
from condor_doctor.app.model import Host

from ..widgets import column, label, row
from .parts import Dialog, action, text
from .session import EditSession


class LoggingDialog(Dialog):
    def __init__(
        self,
        session: EditSession,
        propose: Callable[[list[Proposal]], None],
        host: Host | None,
        daemon: str,
        flags: str,
    ) -> None:
        super().__init__(session, "Detailed logging")
        self._propose = propose
        scene = session.workbench.scene
        self._hosts: list[Host | None] = [*(scene.state.pool.hosts if scene else []), None]
        self._flags = flags or DETAIL_FLAGS[0]
        runs_it = (item for item in self._hosts if item and any(log.kind.subsystem == daemon for log in item.logs))
        self.machine = QComboBox()
        self.daemon = QComboBox(maxVisibleItems=len(DAEMONS))
        self.machine.addItems([item.name if item else "This computer" for item in self._hosts])
        self.machine.setCurrentIndex(self._hosts.index(host or next(runs_it, self._hosts[0])))
        self.daemon.addItems([name.replace("_", " ").capitalize() for name in DAEMONS])
        self.daemon.setCurrentIndex(DAEMONS.index(daemon) if daemon in DAEMONS else 0)
        form = QFormLayout()
        for name, box in (("Machine", self.machine), ("Daemon", self.daemon)):
            box.setAccessibleName(name)
            form.addRow(label(name), box)
        about = (
            "A detailed log often names a cause that the usual log leaves out. You see the change before it is made."
        )
        buttons = action("Cancel", self.reject), action("Turn off…", self._off), action("Turn on…", self._on, "primary")
        column(
            label("Detailed logging", "title"), text(about), form, 4, row(None, *buttons), gap=10, margins=18, on=self
        )
        self.setMinimumWidth(460)

    def _chosen(self) -> tuple[str, Host | None]:
        return DAEMONS[self.daemon.currentIndex()], self._hosts[self.machine.currentIndex()]

    def _on(self) -> None:
        self._propose([logging_on(*self._chosen(), self._flags)])

    def _off(self) -> None:
        self._propose([logging_off_proposal(*self._chosen())])
