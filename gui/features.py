"""The parts of the window that add their own menu items, tabs and pieces of the wizard's pages."""

from typing import Any

from .checking.feature import Checking
from .comparing.feature import Comparing
from .context import Context
from .fixing.feature import Fixing
from .jobs.feature import Jobs
from .machines.feature import Machines
from .sharing.feature import Sharing
from .sources.feature import add_sources_tab
from .waiting.feature import Waiting
from .watching.feature import Watching


def attach_features(context: Context) -> dict[str, Any]:
    """Their order is that of the tabs, and of what they add to a menu or a page."""
    features: dict[str, Any] = {}
    features["watching"] = Watching(context)
    features["jobs"] = Jobs(context)
    features["machines"] = Machines(context)
    features["fixing"] = Fixing(context)
    features["sources"] = add_sources_tab(context)
    features["comparing"] = Comparing(context, features["fixing"].propose)
    features["waiting"] = Waiting(context)
    features["checking"] = Checking(context, features["watching"])
    features["sharing"] = Sharing(context)
    return features
