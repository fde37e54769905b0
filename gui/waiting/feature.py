"""Puts the table of conditions under a finding and a selected job, and says so where jobs only wait their turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import State

from ..additions import Situation
from ..context import Context
from ..widgets import column, replace_widgets

if TYPE_CHECKING:
    from condor_doctor.views.waiting import Wait

_MOST_SHOWN = 3


class Waiting:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.drafts: dict[str, tuple[str, str]] = {}  # by group, what was tried; a page is built anew with every change
        self._last: dict[str, list[Wait]] = {}  # by place, shown until the next is worked out
        context.pages.add_section("subject", self._of_job)
        context.pages.add_section("finding", self._of_finding)
        context.pages.add_section("end", self._of_no_finding)

    def _of_job(self, situation: Situation) -> QWidget | None:
        from condor_doctor.views.waiting import wait_of

        if not (job := self._context.selection.job):
            return None
        return self._section(situation, f"job {job}", lambda state: list(filter(None, [wait_of(state.analysis, job)])))

    def _of_finding(self, situation: Situation) -> QWidget | None:
        from condor_doctor.views.waiting import waits

        finding = situation.finding
        if not (finding and finding.jobs and finding.ongoing) or self._context.selection.job:
            return None
        return self._section(
            situation, finding.id, lambda state: [w for w in waits(state.analysis) if w.is_of(finding)]
        )

    def _of_no_finding(self, situation: Situation) -> QWidget | None:
        from condor_doctor.views.waiting import waits_without_finding

        if situation.wizard.stage in ("fix", "verify", "done") or self._context.selection.job:
            return None
        return self._section(situation, "others", lambda state: waits_without_finding(state.analysis))

    def _section(self, situation: Situation, key: str, find: Callable[[State], "list[Wait]"]) -> QWidget | None:
        from condor_doctor.views.waiting import may_have_waits

        if not may_have_waits(situation.state.analysis):
            return None
        from .card import WaitCard

        section = QWidget()
        layout = column(gap=8, on=section)

        def show(found: "list[Wait]") -> None:
            replace_widgets(layout, *(WaitCard(wait, self._context, self.drafts) for wait in found))

        def arrived(found: "list[Wait]") -> None:
            if (found := found[:_MOST_SHOWN]) != self._last.get(key, []):
                self._last[key] = found
                show(found)

        show(self._last.get(key, []))
        self._context.workbench.read(section, find, arrived)
        return section
