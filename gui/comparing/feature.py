"""Adds the Compare tab, which shows once it is asked for, and the ways to ask for it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..additions import Action, Situation
from ..context import Context

if TYPE_CHECKING:
    from condor_doctor.app.fixing import Proposal
    from condor_doctor.app.model import Finding

    from .page import ComparePage

_TEXT = "Compare with a machine that works"


class Comparing:
    def __init__(self, context: Context, propose: Callable[[list["Proposal"]], None]) -> None:
        self._context = context
        self._propose = propose
        self._asked = False
        context.workbench.changed.connect(self._forget_if_closed)
        self.tab = context.tabs.add("Compare", self._build, lambda _: self._asked)
        context.actions.add("tools/other", "Co&mpare two machines", self.show, needs_logs=True)
        context.pages.add_action("finding", self._offer_for_finding)
        context.pages.add_action("subject", self._offer_for_machine)

    def show(self, finding: "Finding | None" = None) -> None:
        """For the finding's machine, else the selected one, else the one in most trouble."""
        self._asked = True
        self.tab.bring_to_front()
        if self.tab.page:
            self.tab.page.begin_with(finding, self._context.selection.machine)

    def _build(self) -> "ComparePage":
        from .page import ComparePage

        return ComparePage(self._context, self._propose)

    def _offer_for_finding(self, situation: Situation) -> Action | None:
        finding = situation.finding
        return Action(_TEXT, partial(self.show, finding), "link") if finding and situation.state.pool.logs else None

    def _offer_for_machine(self, situation: Situation) -> Action | None:
        machine = self._context.selection.machine
        finding = situation.finding
        return Action(_TEXT, self.show, "link") if machine and not (finding and machine in finding.hosts) else None

    def _forget_if_closed(self) -> None:
        self._asked = self._asked and self._context.workbench.scene is not None
