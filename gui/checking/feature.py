"""Where the checks and the collecting enter the window. The engine's part is imported on first use."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Investigation, State
from condor_doctor.common.progress import Progress

from ..actions import add_action
from ..additions import Action, Situation
from ..context import Context
from ..watching.feature import Watching
from ..widgets import column
from .asking import Asking

if TYPE_CHECKING:
    from condor_doctor.app.asking import Asked
    from condor_doctor.app.computer import Checked, Site
    from condor_doctor.app.errands import Offer, Ran

    from .collecting import CollectDialog
    from .results import CheckPanel
    from .usage import UsageStrip


class Checking(QObject):
    def __init__(self, context: Context, watching: Watching) -> None:
        super().__init__(context.parent)
        self._context = context
        self._watching = watching
        self._checked: Checked | None = None
        self._ran: Ran | None = None
        self.strip: UsageStrip | None = None
        self.dialog: CollectDialog | None = None
        self.tab = context.tabs.add("This computer", self._build_tab, lambda _: self._checked is not None)
        self.asking = Asking(context, watching)
        actions = context.actions
        actions.add_card("Check this computer", "Test its daemons, network and folders.", self.check)
        actions.add_card("Collect logs", "Zip them here, or get them from other machines.", self.collect)
        actions.add("tools/gather", "&Check this computer", self.check, "Ctrl+K")
        actions.add("tools/gather", "C&ollect logs…", self.collect)
        scripts = actions.add_menu("tools/gather", "Save a script that collects lo&gs")
        add_action(scripts, "For &Windows…", partial(self._save_collector, "windows"))
        add_action(scripts, "For &Linux…", partial(self._save_collector, "linux"))
        context.pages.add_action("files", lambda _: Action("Collect logs…", self.collect))
        context.pages.add_section("question", self._offer_errand)
        context.workbench.changed.connect(self._forget_when_closed)
        context.workbench.live_changed.connect(self._follow_watch)

    def check(self, seen: "Site | None" = None) -> None:
        """With `seen`, the central manager of that very configuration, which the user has been shown, is contacted."""

        def measure(investigation: Investigation, progress: Progress) -> "Checked":
            from condor_doctor.app.computer import check_as_evidence

            return check_as_evidence(investigation, seen, progress)

        self._context.banner.hide()
        self._context.workbench.change_and(measure, partial(self._show, contacted=seen is not None))

    def _check_with_pool(self) -> None:
        def measure(investigation: Investigation, asked: "Asked", progress: Progress) -> Callable[[], None]:
            from condor_doctor.app.computer import check_as_evidence

            return partial(self._show, check_as_evidence(investigation, None, progress, asked.reply), contacted=False)

        self.asking.ask(measure)

    def _show(self, checked: "Checked", *, contacted: bool) -> None:
        self._checked = checked
        self.tab.bring_to_front()
        if self.tab.page:
            self.tab.page.show_check(checked, None if contacted else partial(self.check, checked.site))

    def _offer_errand(self, situation: Situation) -> QWidget | None:
        prompt = situation.question
        if prompt is None or prompt.kind != "choice" or not prompt.commands:
            return None
        holder = QWidget()
        layout = column(on=holder)

        def find(state: State) -> "Offer | None":
            from condor_doctor.app.errands import offer_for

            return offer_for(state, prompt)

        def show(offer: "Offer | None") -> None:
            from .errands import errand_box

            if offer:
                ran = self._ran if self._ran and self._ran.question == prompt.id else None
                layout.addWidget(errand_box(offer, prompt, ran, partial(self._run_errand, offer)))

        self._context.workbench.read(holder, find, show)
        return holder

    def _run_errand(self, offer: "Offer", job: str) -> None:
        def run(investigation: Investigation, progress: Progress) -> None:
            from condor_doctor.app.errands import run_errand

            self._ran = run_errand(investigation, offer, job, progress)

        def tell() -> None:
            wizard = self._context.workbench.in_view
            if wizard and (read := next((one for one in wizard.answered if one.question == offer.question), None)):
                self._context.banner.say(f"Read from the output: {read.label}", "good")

        self._context.banner.hide()
        self._context.workbench.change(run, tell)

    def collect(self) -> None:
        from .collecting import CollectDialog

        self.dialog = CollectDialog(self._context)
        self.dialog.open()

    def _save_collector(self, platform: str) -> None:
        from .collectors import save_collector_as

        save_collector_as(self._context.parent, platform, self._context.banner.say)

    def _build_tab(self) -> "CheckPanel":
        from .results import CheckPanel

        panel = CheckPanel(self.check, self.collect, self._check_with_pool)
        if self._checked:
            panel.show_check(self._checked, partial(self.check, self._checked.site))
        return panel

    def _follow_watch(self) -> None:
        if self._watching.this_computer:
            from .usage import UsageStrip

            self.strip = self.strip or UsageStrip(self._context, self._clock_shift)
            self.strip.start()
        elif self.strip:
            self.strip.stop()

    def _clock_shift(self) -> int:
        from condor_doctor.app.usage import clock_shift

        scene = self._context.workbench.scene
        watch = self._watching.watch
        return clock_shift(scene.state.pool, watch) if scene and watch else 0

    def _forget_when_closed(self) -> None:
        if self._context.workbench.scene is None:
            self._checked = self._ran = None
            if self.strip:
                self.strip.forget()
