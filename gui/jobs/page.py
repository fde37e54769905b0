"""The Jobs tab: the states over time, the groups, and every job."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from condor_doctor.app.model import State
from condor_doctor.views.joblist import COLUMNS, JobList
from condor_doctor.views.scene import Scene

from ..selection import Selection
from ..widgets import OneLine, button, column, row
from ..workbench import Workbench
from .course import CoursePicture
from .table import StateTable

_GROUPS_IN_VIEW = 6


class JobsPage(QWidget):
    def __init__(self, workbench: Workbench, selection: Selection, list_of: Callable[[State], JobList]) -> None:
        super().__init__()
        self._workbench = workbench
        self._selection = selection
        self._list_of = list_of
        self.jobs: JobList | None = None
        self.rows = np.empty(0, np.int64)  # those in the table, in its order
        self._asked: object = None  # the analysis that the jobs were last asked for
        self._group: str | None = None
        self._finding: str | None = None
        self._summary = OneLine(look="strong")
        self._everything = button("Show all", self._show_all, "link")
        self.filter = QLineEdit(placeholderText="Job, owner, machine or reason", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter the jobs")
        self.filter.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 30)
        self.picture = CoursePicture()
        self.groups = StateTable("Groups of jobs", ["Group"], [], signed=0)
        self.groups.horizontalHeader().hide()
        self.table = StateTable("Jobs", COLUMNS, [8, 9, 7, 10, 4, 9, 14], signed=1)
        self.table.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.table.horizontalHeader().setSortIndicatorShown(True)
        heading = row(self._summary, self._everything, self.filter)
        heading.setStretch(0, 1)
        column(column(heading, self.picture, margins=(10, 8, 10, 0)), self.groups, self.table, on=self)
        self._everything.hide()
        self.filter.textChanged.connect(self._show_rows)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._show_rows)
        self.groups.chosen.connect(self._choose_group)
        self.table.chosen.connect(self._choose_job)
        selection.changed.connect(self._follow_selection)

    def show_scene(self, scene: Scene | None) -> None:
        if scene is None:
            self._asked = None
            self._show(None)
            self._show_all()
        elif scene.state.analysis is not self._asked:
            self._asked = scene.state.analysis
            self._workbench.read(self, self._list_of, self._show)

    def narrow_to(self, finding: str) -> None:
        self._show_all()
        self._finding = finding
        self._show_rows()

    def _show(self, jobs: JobList | None) -> None:
        if jobs is self.jobs:
            return
        self.jobs = jobs
        groups = jobs.groups if jobs else []
        self.picture.show_course(jobs.course if jobs else None)
        self.groups.show_rows(len(groups), lambda at, _: groups[at].label, lambda at: groups[at].state)
        self.groups.setFixedHeight(
            min(len(groups), _GROUPS_IN_VIEW) * self.groups.verticalHeader().defaultSectionSize()
        )
        self.groups.select(next((at for at, group in enumerate(groups) if group.key == self._group), -1), scroll=False)
        if jobs:
            names = [jobs.name(0), jobs.name(len(jobs) - 1), "0000.00"]
            self.table.setColumnWidth(0, max(map(self.fontMetrics().horizontalAdvance, names)) + 28)
        self._show_rows()

    def _show_rows(self) -> None:
        if not (jobs := self.jobs):
            self.rows = self.rows[:0]
            self._summary.setText(jobs.summary if jobs is not None else "")
            self.table.show_rows(0, lambda *_: "", str)
            return
        wanted = jobs.with_words(self.filter.text())
        header = self.table.horizontalHeader()
        if self.groups.selected >= 0:
            wanted &= jobs.group_of == self.groups.selected
        if self._finding:
            wanted &= jobs.of_finding(self._finding)
        by = header.sortIndicatorSection() if 0 <= header.sortIndicatorSection() < len(COLUMNS) else None
        backwards = by is not None and header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        rows = self.rows = jobs.sorted_rows(np.flatnonzero(wanted), by, backwards=backwards).astype(np.int64)
        self.table.show_rows(
            len(rows), lambda at, col: jobs.cell(rows.item(at), col), lambda at: jobs.table.states[rows.item(at)]
        )
        self._summary.setText(jobs.summary if wanted.all() else f"{len(rows):,} of {jobs.summary}")
        self._everything.setVisible(not wanted.all())
        self._follow_selection(scroll=False)

    def _show_all(self) -> None:
        self._group = self._finding = None
        self.groups.select(-1)
        self.filter.clear()
        self._show_rows()

    def _choose_group(self, at: int) -> None:
        self._group = self.jobs.groups[at].key if self.jobs and at >= 0 else None
        self._finding = None
        self._show_rows()
        self.table.scrollToTop()

    def _choose_job(self, at: int) -> None:
        self._selection.choose_job(self.jobs.job(self.rows.item(at)) if self.jobs and at >= 0 else None)

    def _follow_selection(self, *, scroll: bool = True) -> None:
        job = self._selection.job
        jobs = self.jobs
        places = np.flatnonzero(jobs.with_id(job)[self.rows]).tolist() if jobs and job and "." in job else []
        if self.table.selected not in places:
            self.table.select(places[0] if places else -1, scroll=scroll)
