"""All that a feature may use of the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Input

from .actions import Actions
from .additions import Additions
from .banner import Banner
from .selection import Selection
from .settings import Settings
from .tabs import Tabs
from .timeline.picture import Scale
from .workbench import Workbench


class TimeView(Protocol):
    """The timeline and the log view together."""

    @property
    def time_scale(self) -> Scale: ...

    @property
    def at_end(self) -> bool: ...

    def go_to_end(self) -> None: ...

    def add_strip(self, heading: QWidget, strip: QWidget) -> None: ...

    def reach(self, time: int) -> None: ...


@dataclass(frozen=True)
class Context:
    workbench: Workbench
    selection: Selection
    actions: Actions
    tabs: Tabs
    pages: Additions
    timeline: TimeView
    banner: Banner
    settings: Settings
    parent: QWidget  # for dialogs
    open: Callable[[Sequence[Input]], None]  # adds to what is open, as a drop does
    make_way: Callable[[], None]  # before real logs are added in another way: an open example is closed
    add_bar: Callable[[QWidget], None]  # across the top of the window
