"""Adds the Sources tab."""

from ..context import Context
from ..tabs import Tab, TabPage


def add_sources_tab(context: Context) -> Tab[TabPage]:
    def build() -> TabPage:
        from .page import SourcesPage

        return SourcesPage(context.workbench, context.selection.show_line)

    tab = context.tabs.add("Sources", build)
    context.actions.add("tools/other", "&Sources and clocks", tab.bring_to_front, needs_logs=True)
    return tab
