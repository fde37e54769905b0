"""What the user has chosen. Every view shows the same choice, and any view may change it."""

from PySide6.QtCore import QObject, Signal

from condor_doctor.app.interview import turn_to_job, turn_to_machines, turn_to_period
from condor_doctor.app.model import Finding
from condor_doctor.views.findings import open_finding
from condor_doctor.views.lanes import Span

from .workbench import Workbench

Link = tuple[str, str]  # the machine that calls, and the one that is called


class Selection(QObject):
    """A finding, a period, and at most one of a job, a machine and a link.

    The finding and the job are the wizard's, so Back undoes them and they are saved.
    """

    changed = Signal()
    line_wanted = Signal(int, int)

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self._workbench = workbench
        self.finding: Finding | None = None
        self.job: str | None = None  # such as "12.0", or "12" for a cluster
        self.machine: str | None = None
        self.link: Link | None = None
        self.period: Span | None = None
        self._job_in_view: str | None = None
        workbench.changed.connect(self._follow_wizard)
        workbench.worker.busy_changed.connect(self._settle)

    @property
    def machines(self) -> tuple[str, ...]:
        """The chosen one, or both ends of the link."""
        return self.link or ((self.machine,) if self.machine else ())

    def choose_finding(self, finding: str) -> None:
        in_view = self._workbench.in_view
        if not (self.finding and self.finding.id == finding and in_view and in_view.stage == "cause"):
            self._workbench.change(lambda opened, _: opened.move(opened.state.wizard.choose(finding)))

    def choose_job(self, job: str | None) -> None:
        if job != self.job:
            self._set_subject(job, None, None)
            # Of several quick choices, only the last is diagnosed.
            self._workbench.change(lambda opened, _: turn_to_job(opened, job) if job == self.job else None)

    def choose_machine(self, name: str | None) -> None:
        if name != self.machine:
            self._set_subject(None, name, None)
            self._turn_to(self.machines)

    def choose_link(self, link: Link | None) -> None:
        if link != self.link:
            self._set_subject(None, None, link)
            self._turn_to(self.machines)

    def choose_period(self, period: Span | None) -> None:
        if period != self.period:
            self.period = period
            self.changed.emit()

    def diagnose_period(self, period: Span | None) -> None:
        """That time alone, or with None all of it again."""
        self.choose_period(period)
        self._workbench.change(lambda opened, _: turn_to_period(opened, period))

    def clear_subject(self) -> None:
        self.choose_job(None)
        self.choose_machine(None)
        self.choose_link(None)

    def clear(self) -> None:
        self.clear_subject()
        self.choose_period(None)

    def show_line(self, source: int, row: int) -> None:
        """On the timeline and in the log view, which come to the front."""
        self.line_wanted.emit(source, row)

    def _turn_to(self, names: tuple[str, ...]) -> None:
        self._workbench.change(lambda opened, _: turn_to_machines(opened, names))

    def _set_subject(self, job: str | None, machine: str | None, link: Link | None) -> None:
        self.job = job
        self.machine = machine
        self.link = link
        self.changed.emit()

    def _follow_wizard(self) -> None:
        wizard = self._workbench.in_view
        before = self.finding
        self.finding = open_finding(wizard) if wizard else None
        self._job_in_view = wizard.interview.focus.job if wizard else None
        if wizard is None:
            self.period = None
            self._set_subject(None, None, None)
        elif (before and before.id) != (self.finding and self.finding.id):
            self.changed.emit()

    def _settle(self, busy: bool) -> None:
        """After Back, a saved investigation, or a job id that was refused, the wizard has the last word."""
        if not busy and self.job != self._job_in_view:
            self._set_subject(self._job_in_view, None, None)
