"""The timeline above the log view, and how a choice in one reaches the other."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from condor_doctor.app.model import Citation, Focus, Pool, Wizard
from condor_doctor.views.findings import open_finding, seen_between

from .logview.panel import LogPanel
from .selection import Selection
from .timeline.panel import TimelinePanel
from .timeline.picture import Scale
from .workbench import Workbench


class _Shown(NamedTuple):
    pool: Pool | None = None
    finding: str | None = None
    focus: Focus | None = None


class Evidence(QSplitter):
    line_selected = Signal(int, int)

    def __init__(self, workbench: Workbench, selection: Selection, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, parent)
        self._workbench = workbench
        self._selection = selection
        self.timeline = TimelinePanel(selection, self)
        self.log = LogPanel(workbench, selection, self)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(6)
        self.setSizes([540, 460])
        self._shown = _Shown()
        self.divided_by_user = False
        self.splitterMoved.connect(self._note_division)
        self.log.line_selected.connect(self.timeline.select)
        self.log.line_selected.connect(self.line_selected)
        self.log.job_followed.connect(self.timeline.follow)
        self.timeline.height_wanted.connect(self._divide)
        selection.line_wanted.connect(self._show_line)
        workbench.changed.connect(self._refresh)
        workbench.grown.connect(self._grow)

    @property
    def time_scale(self) -> Scale:
        return self.timeline.lanes.time_scale

    @property
    def at_end(self) -> bool:
        """Whether timeline and log view both move on as a watch brings new lines."""
        return self.timeline.at_end and self.log.lines.at_end

    def go_to_end(self) -> None:
        self.timeline.go_to_end()
        self.log.go_to_end()

    def add_strip(self, heading: QWidget, strip: QWidget) -> None:
        self.timeline.add_strip(heading, strip)

    def reach(self, time: int) -> None:
        self.timeline.reach(time)

    def _note_division(self) -> None:
        self.divided_by_user = True

    def _show_line(self, source: int, row: int) -> None:
        self.timeline.select(source, row)
        self.log.show_line(source, row)

    def _grow(self) -> None:
        if scene := self._workbench.scene:
            self._shown = self._shown._replace(pool=scene.state.pool)
            self.timeline.grow(scene)
            self.log.grow(scene)

    def _refresh(self) -> None:
        scene = self._workbench.scene
        live = self._workbench.live
        finding = self._selection.finding
        before = self._shown
        self._shown = (
            _Shown(scene.state.pool, finding.id if finding else None, scene.state.wizard.interview.focus)
            if scene
            else _Shown()
        )
        reframe = before[1:] != self._shown[1:] or (before.pool is not self._shown.pool and not live)
        self.timeline.show_scene(scene, reframe=reframe)
        if scene and live and not reframe:
            self.log.grow(scene)
        else:
            self.log.show_scene(scene)
        if scene is None or not reframe:
            return
        self._divide()
        if cited := _first_cited(scene.state.wizard):
            self.log.show_line(cited.source, cited.row, insist=False)
        if live and not self._selection.period and (finding is None or finding.current):
            self.timeline.go_to_end()

    def _divide(self) -> None:
        """The timeline gets what it needs, as long as the log view keeps enough."""
        if not self.divided_by_user:
            height = self.height() - self.handleWidth()
            above = min(self.timeline.wanted_height, int(height * 0.6), height - self.log.least_height)
            self.setSizes([above, height - above])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._divide()


def _first_cited(wizard: Wizard) -> Citation | None:
    """The line that the wizard's page is about."""
    if wizard.stage == "verify" and wizard.verdict and wizard.verdict.citation:
        return wizard.verdict.citation
    if (finding := open_finding(wizard)) is None:
        return wizard.diagnosis.failure.citation if wizard.diagnosis.failure else None
    evidence = [step for step in finding.story if step.citation and step.kind == "evidence"]
    began = (seen_between(finding) or (0, 0))[0]
    return next((step.citation for step in (*(s for s in evidence if (s.time or 0) >= began), *evidence)), None)
