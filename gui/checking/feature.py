"""Where the checks and the collecting enter the window. The engine's part is imported on first use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from condor_doctor.common.progress import Progress
from condor_doctor.investigation.investigation import Investigation

from ..menus import add_action, move_to_top
from ..watching.feature import Watching
from ..widgets import button
from ..wizard.page import Page
from .collectors import save_collector_as

if TYPE_CHECKING:
    from condor_doctor.computer.site import Site

    from ..window import MainWindow
    from .collecting import CollectDialog
    from .results import CheckPanel
    from .usage import UsageStrip


class Checking(QObject):
    def __init__(self, window: "MainWindow", watching: Watching) -> None:
        super().__init__(window)
        self._window, self._watching = window, watching
        self.panel: CheckPanel | None = None
        self.strip: UsageStrip | None = None
        self.dialog: CollectDialog | None = None
        window.start.entries += [
            ("Check this computer", "Test its daemons, network and folders.", self.check),
            ("Collect logs", "Zip them here, or get them from other machines.", self.collect),
        ]
        tools = window.menus.tools
        check = add_action(tools, "&Check this computer", self.check, "Ctrl+K")
        collect = add_action(tools, "C&ollect logs…", self.collect)
        scripts = tools.addMenu("Save a script that collects lo&gs")
        move_to_top(tools, check, collect, scripts.menuAction())
        add_action(scripts, "For &Windows…", partial(save_collector_as, window, "windows", window.banner.say))
        add_action(scripts, "For &Linux…", partial(save_collector_as, window, "linux", window.banner.say))
        window.results.wizard.additions.append(self._offer_collecting)
        window.workbench.changed.connect(self._forget_when_closed)
        watching.watching_changed.connect(self._follow_watch)

    def check(self, named: "Site | None" = None) -> None:
        """With `named`, the central manager of that very configuration, which the user has seen, is contacted."""
        show = []

        def measure(investigation: Investigation, progress: Progress) -> None:
            from condor_doctor.computer.check import check_computer
            from condor_doctor.computer.site import Site
            from condor_doctor.views.checks import assess
            from condor_doctor.views.own import use_report

            site = Site(named.installation) if named else Site.find()
            report = check_computer(site, progress, contact=named is not None)
            assessment = assess(report, investigation.rules)
            used = use_report(investigation, report, site, progress)
            contact = None if named else partial(self.check, site)
            show.append(lambda: self._tab().show_check(assessment, used, contact))

        self._window.banner.hide()
        self._window.workbench.change(measure, lambda: show[0]())

    def collect(self) -> None:
        from .collecting import CollectDialog

        self.dialog = CollectDialog(self._window)
        self.dialog.open()

    def _offer_collecting(self, page: Page) -> None:
        if page.zone:
            page.zone.add_button(button("Collect logs…", self.collect))

    def _tab(self) -> "CheckPanel":
        from .results import CheckPanel

        tabs = self._window.results.tabs
        if self.panel is None:
            self.panel = CheckPanel(self.check, self.collect)
            tabs.addTab(self.panel, "This computer")
        tabs.setCurrentWidget(self.panel)
        return self.panel

    def _follow_watch(self) -> None:
        this_computer = self._watching.this_computer
        if this_computer and self.strip is None:
            from .usage import UsageStrip

            self.strip = UsageStrip(self._window.results.timeline, self._own_offset)
            self._window.workbench.closing.connect(self.strip.shut_down)
        if self.strip and this_computer:
            results = self._window.results
            if not self.strip.isVisibleTo(results.timeline) and not results.divided_by_user:
                above, below = results.evidence.sizes()
                results.evidence.setSizes([above + self.strip.height(), below - self.strip.height()])
            self.strip.start()
        elif self.strip:
            self.strip.stop()

    def _own_offset(self) -> int:
        from condor_doctor.computer.site import Site
        from condor_doctor.views.own import own_offset

        scene, watch = self._window.workbench.scene, self._watching.watch
        return own_offset(scene.state.pool, Site(watch.installation)) if scene and watch else 0

    def _forget_when_closed(self) -> None:
        if self._window.workbench.scene:
            return
        if self.strip:
            self.strip.forget()
        if self.panel:
            tabs = self._window.results.tabs
            tabs.removeTab(tabs.indexOf(self.panel))
            self.panel.deleteLater()
            self.panel = None
