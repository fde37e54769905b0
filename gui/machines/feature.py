"""Adds the Machines tab, and tells in the side panel how the chosen machine or link stands."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ..additions import Situation
from ..context import Context

if TYPE_CHECKING:
    from .page import MachinesPage


class Machines:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.tab = context.tabs.add("Machines", self._page, lambda scene: bool(scene.state.pool.logs))
        context.pages.add_section("subject", self._subject)

    def _page(self) -> "MachinesPage":
        from .page import MachinesPage

        return MachinesPage(self._context.workbench, self._context.selection)

    def _subject(self, _: Situation) -> QWidget | None:
        if not self._context.selection.machines:
            return None
        from .subject import Subject

        return Subject(self._context.workbench, self._context.selection)
