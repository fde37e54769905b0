"""The timeline above the log view, and how a choice in one reaches the other."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from condor_doctor.app.model import Citation, Wizard

from .logview.panel import LogPanel
from .selection import Selection
from .timeline.panel import TimelinePanel
from .timeline.picture import Scale
from .workbench import Workbench


class Evidence(QSplitter):
    line_selected = Signal(int, int)

    def __init__(self, workbench: Workbench, selection: Selection, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, parent)
        self._workbench, self._selection = workbench, selection
        self.timeline = TimelinePanel(selection, self)
        self.log = LogPanel(workbench, selection, self)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(8)
        self.setSizes([540, 460])
        self._shown: tuple[object, str | None] = (None, None)
        self.divided_by_user = False
        self.splitterMoved.connect(self._note_division)
        self.log.line_selected.connect(self.timeline.select)
        self.log.line_selected.connect(self.line_selected)
        self.log.job_followed.connect(self.timeline.follow)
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
            finding = scene.state.wizard.finding
            self._shown = scene.state.pool, self._shown[1] or (finding.id if finding else None)
            self.timeline.grow(scene)
            self.log.grow(scene)

    def _refresh(self) -> None:
        scene, live = self._workbench.scene, self._workbench.live
        finding = scene.state.wizard.finding if scene else None
        before, self._shown = self._shown, (scene and scene.state.pool, finding.id if finding else None)
        reframe = before[1] != self._shown[1] if live else before != self._shown
        follows_job = bool(self._selection.job)
        self.timeline.show_scene(scene, reframe=reframe and not follows_job)
        if scene and live and not reframe:
            self.log.grow(scene)
        else:
            self.log.show_scene(scene)
        if scene:
            if before[0] is None and not self.divided_by_user:
                height = self.window().height() - 50
                wanted = min(self.timeline.wanted_height, int(height * 0.57))
                self.setSizes([wanted, height - wanted])
            if reframe and not follows_job and (cited := _first_cited(scene.state.wizard)):
                self.log.show_line(cited.source, cited.row, insist=False)


def _first_cited(wizard: Wizard) -> Citation | None:
    """The line that the wizard's page is about."""
    if wizard.stage == "verify" and wizard.verdict and wizard.verdict.citation:
        return wizard.verdict.citation
    story = wizard.finding.story if wizard.finding else ()
    return next((step.citation for step in story if step.citation and step.kind == "evidence"), None)
