"""The DAGs tab: one DAG at a time, as a graph while it is small, and as a list of its nodes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QSplitter, QWidget

from condor_doctor.views.scene import Scene
from condor_doctor.views.workflows import Layout, NodeView, WorkflowView, workflow_views

from ..selection import Selection
from ..widgets import column, label, row
from ..workbench import Workbench
from .graph import Graph
from .table import StateTable


class DagsPage(QWidget):
    def __init__(self, workbench: Workbench, selection: Selection) -> None:
        super().__init__()
        self._workbench = workbench
        self._selection = selection
        self._records: object = None  # those that were last asked for
        self._views: list[WorkflowView] = []
        self.nodes: list[NodeView] = []
        self.choice = QComboBox()
        self.choice.setAccessibleName("DAG")
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._summary = label(wrap=True)
        self.graph = Graph()
        self._scrolling = QScrollArea(widgetResizable=True)
        self._scrolling.setFrameShape(QFrame.Shape.NoFrame)
        self._scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scrolling.setWidget(self.graph)
        self.table = StateTable("Nodes", ["Node", "State", "Job", "Why"], [22, 10, 10], signed=1)
        splitter = QSplitter(Qt.Orientation.Vertical)
        splitter.addWidget(self._scrolling)
        splitter.addWidget(self.table)
        splitter.setSizes([300, 200])
        column(column(row(self.choice), self._summary, margins=(10, 8, 10, 0)), splitter, on=self).setStretch(1, 1)
        self.choice.activated.connect(self._show_chosen)
        self.graph.chosen.connect(lambda name: self.table.selectRow([node.name for node in self.nodes].index(name)))
        self.table.chosen.connect(self._choose_node)
        self.table.activated.connect(self._show_line)

    def show_scene(self, scene: Scene | None) -> None:
        records = scene and scene.state.analysis.records
        if scene is None:
            self._show([])
        elif records is not self._records:
            self._workbench.read(self, lambda state: workflow_views(state.analysis), self._show)
        self._records = records

    def _show(self, views: list[WorkflowView]) -> None:
        names = [view.name for view in views]
        chosen = self.choice.currentData()
        self._views = views
        self.choice.clear()
        for view in views:
            self.choice.addItem(view.name if view.state == "unknown" else f"{view.name} ({view.state})", view.name)
        self.choice.setCurrentIndex(names.index(chosen) if chosen in names else 0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        view = self._views[self.choice.currentIndex()] if self._views else None
        before = self.nodes[self.table.selected].name if self.table.selected >= 0 else None
        nodes = self.nodes = view.nodes if view else []
        self._summary.setText(f"{view.summary} {view.advice}".strip() if view else "")
        self.graph.show_layout((view and view.layout) or Layout([], []))
        self._scrolling.setVisible(bool(view and view.layout))

        def cell(at: int, column: int) -> str:
            return (nodes[at].name, nodes[at].state, nodes[at].job or "", nodes[at].why)[column]

        self.table.show_rows(len(nodes), cell, lambda at: nodes[at].state)
        self.table.select(next((at for at, node in enumerate(nodes) if node.name == before), -1), scroll=False)
        self.graph.select(before)

    def _choose_node(self, at: int) -> None:
        self.graph.select(self.nodes[at].name if at >= 0 else None)
        self._selection.choose_job(self.nodes[at].job if at >= 0 else None)

    def _show_line(self) -> None:
        if self.table.selected >= 0 and (place := self.nodes[self.table.selected].place):
            self._selection.show_line(*place)
