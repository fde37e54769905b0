"""The parts of the window that add their own menu items, tabs and wizard steps."""

from typing import TYPE_CHECKING, TypedDict

from .checking.feature import Checking
from .fixing.feature import Fixing
from .sharing.feature import Sharing
from .sources.feature import SourcesTab
from .watching.feature import Watching

if TYPE_CHECKING:
    from .window import MainWindow


class Features(TypedDict):
    sources: SourcesTab
    fixing: Fixing
    watching: Watching
    checking: Checking
    sharing: Sharing


def attach_features(window: "MainWindow") -> Features:
    """Their order is that of the tabs, and of what they add to a wizard's page."""
    sources, watching = SourcesTab(window), Watching(window)
    fixing, checking = Fixing(window), Checking(window, watching)
    return Features(sources=sources, watching=watching, fixing=fixing, checking=checking, sharing=Sharing(window))
