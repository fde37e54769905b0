"""The page shown while something is open: the tabs, and the side panel beside them."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSplitter, QWidget

from .additions import Additions
from .evidence import Evidence
from .selection import Selection
from .tabs import Tabs
from .wizard.panel import WizardPanel
from .workbench import Workbench


class ResultsPage(QSplitter):
    """It is built from the outside in, since Qt styles all within a widget again when that gets another parent."""

    def __init__(self, workbench: Workbench, selection: Selection, additions: Additions, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._workbench = workbench
        self.tabs = Tabs(workbench, self)
        self.evidence = Evidence(workbench, selection, self.tabs)
        self.tabs.addTab(self.evidence, "Timeline")
        self.timeline, self.log = self.evidence.timeline, self.evidence.log
        self.wizard = WizardPanel(workbench, selection, additions, self)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(8)
        self.setSizes([860, 410])
        self.setStretchFactor(0, 3)
        self.setStretchFactor(1, 1)
        self.evidence.line_selected.connect(self.wizard.mark_line)
        selection.line_wanted.connect(self._show_evidence)
        workbench.changed.connect(self._refresh)
        workbench.grown.connect(self._refresh)

    def warm_up(self) -> None:
        """Do during a load what would otherwise all fall into the turn of the event loop that shows its result."""
        QTimer.singleShot(150, self, self.ensurePolished)

    def _show_evidence(self) -> None:
        self.tabs.setCurrentWidget(self.evidence)

    def _refresh(self) -> None:
        if scene := self._workbench.scene:
            self.tabs.setVisible(bool(scene.state.pool.logs))
