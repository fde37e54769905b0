"""Adds the Jobs and DAGs tabs, and what the side panel says of a job."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import State
from condor_doctor.views.jobs import has_dags, has_jobs

from ..additions import Action, Situation
from ..context import Context

if TYPE_CHECKING:
    from condor_doctor.views.joblist import JobList

    from .dags import DagsPage
    from .page import JobsPage


class Jobs:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._list: JobList | None = None
        self.tab = context.tabs.add("Jobs", self._jobs_page, lambda scene: has_jobs(scene.state.pool))
        self.dags_tab = context.tabs.add("DAGs", self._dags_page, lambda scene: has_dags(scene.state.pool))
        context.pages.add_section("subject", self._story)
        context.pages.add_action("finding", self._offer_list)
        context.pages.add_section("end", self._offer_files)
        context.workbench.changed.connect(self._forget_if_closed)

    def _list_of(self, state: State) -> "JobList":
        """On the worker's thread."""
        from condor_doctor.views.joblist import JobList

        if (known := self._list) is None or not known.serves(state.analysis):
            known = self._list = JobList(state.analysis).prepared()
        return known

    def _forget_if_closed(self) -> None:
        if self._context.workbench.scene is None:
            self._list = None

    def _jobs_page(self) -> "JobsPage":
        from .page import JobsPage

        return JobsPage(self._context.workbench, self._context.selection, self._list_of)

    def _dags_page(self) -> "DagsPage":
        from .dags import DagsPage

        return DagsPage(self._context.workbench, self._context.selection)

    def _story(self, situation: Situation) -> QWidget | None:
        from .story import StorySection

        job = situation.wizard.interview.focus.job
        return StorySection(self._context, job, self._list_of) if job else None

    def _offer_list(self, situation: Situation) -> Action | None:
        finding = situation.finding
        if not (finding and finding.job_count > 1 and has_jobs(situation.state.pool)):
            return None
        return Action(f"List its {finding.job_count:,} jobs", self._lister(finding.id), "link")

    def _lister(self, finding: str) -> Callable[[], None]:
        def show() -> None:
            self.tab.bring_to_front()
            if self.tab.page:
                self.tab.page.narrow_to(finding)

        return show

    def _offer_files(self, situation: Situation) -> QWidget | None:
        kinds = {log.kind.id for log in situation.state.pool.logs}
        if self._context.workbench.live or kinds.isdisjoint(("submit", "dag", "dagman", "rescue")):
            return None
        from .story import NamedFiles

        return NamedFiles(self._context)
