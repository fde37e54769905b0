"""Timeline, log view and side panel, and how a selection in one reaches the others."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from condor_doctor.diagnosis.findings import Citation
from condor_doctor.wizard.wizard import Wizard

from .logview.panel import LogPanel
from .timeline.panel import TimelinePanel
from .wizard.panel import WizardPanel
from .workbench import Workbench


class ResultsPage(QSplitter):
    """It is built from the outside in, since Qt styles all within a widget again when that gets another parent."""

    def __init__(self, workbench: Workbench, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._workbench = workbench
        self.tabs, self.evidence = QTabWidget(self, documentMode=True), QSplitter(Qt.Orientation.Vertical)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.addTab(self.evidence, "Timeline and log")
        self.timeline, self.log = TimelinePanel(self.evidence), LogPanel(self.evidence)
        self.wizard = WizardPanel(workbench, self)
        for splitter, sizes in ((self.evidence, [540, 460]), (self, [860, 410])):
            splitter.setChildrenCollapsible(False)
            splitter.setHandleWidth(8)
            splitter.setSizes(sizes)
        self.setStretchFactor(0, 3)
        self.setStretchFactor(1, 1)
        self._shown: tuple[object, str | None] = (None, None)
        self.divided_by_user = False
        self.evidence.splitterMoved.connect(lambda: setattr(self, "divided_by_user", True))

        self.wizard.line_chosen.connect(self.show_line)
        self.timeline.lanes.line_chosen.connect(self.show_line)
        self.timeline.lanes.range_chosen.connect(self.log.filters.set_span)
        self.log.filters.span_cleared.connect(self.timeline.lanes.clear_range)
        self.log.line_selected.connect(self.timeline.select)
        self.log.line_selected.connect(self.wizard.mark_line)
        self.log.job_followed.connect(self.timeline.follow)
        workbench.changed.connect(self._refresh)
        workbench.grown.connect(self._grow)

    @property
    def at_end(self) -> bool:
        """Whether timeline and log view both move on as a watch brings new lines."""
        return self.timeline.at_end and self.log.lines.at_end

    def warm_up(self) -> None:
        """Do during a load what would otherwise all fall into the turn of the event loop that shows its result."""
        QTimer.singleShot(150, self, self.ensurePolished)

    def go_to_end(self) -> None:
        self.timeline.go_to_end()
        self.log.go_to_end()

    def show_line(self, source: int, row: int) -> None:
        self.tabs.setCurrentWidget(self.evidence)
        self.timeline.select(source, row)
        self.log.show_line(source, row)

    def _grow(self) -> None:
        if scene := self._workbench.scene:
            finding = scene.state.wizard.finding
            self._shown = scene.state.pool, self._shown[1] or (finding.id if finding else None)
            self.tabs.setVisible(bool(scene.state.pool.logs))
            self.timeline.grow(scene)
            self.log.grow(scene)

    def _refresh(self) -> None:
        scene = self._workbench.scene
        finding = scene.state.wizard.finding if scene else None
        before, self._shown = self._shown, (scene and scene.state.pool, finding.id if finding else None)
        reframe = before[1] != self._shown[1] if self.log.lines.live else before != self._shown
        self.timeline.show_scene(scene, reframe=reframe)
        if scene and self.log.lines.live and not reframe:
            self.log.grow(scene)
        else:
            self.log.show_scene(scene)
        if scene:
            self.tabs.setVisible(bool(scene.state.pool.logs))
            if before[0] is None and not self.divided_by_user:
                height = self.window().height() - 50
                wanted = min(self.timeline.wanted_height, int(height * 0.57))
                self.evidence.setSizes([wanted, height - wanted])
            if reframe and (cited := _first_cited(scene.state.wizard)):
                self.log.show_line(cited.source, cited.row, insist=False)


def _first_cited(wizard: Wizard) -> Citation | None:
    """The line that the wizard's page is about."""
    if wizard.stage == "verify" and wizard.verdict and wizard.verdict.citation:
        return wizard.verdict.citation
    story = wizard.finding.story if wizard.finding else ()
    return next((step.citation for step in story if step.citation and step.kind == "evidence"), None)
