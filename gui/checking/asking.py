"""Asking the pool: the action, the strip that shows it during a watch, and the offer on the wizard's pages."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame, QWidget

from condor_doctor.app.model import Investigation, State
from condor_doctor.common.progress import Progress

from ..additions import Situation
from ..boxes import note
from ..context import Context
from ..watching.feature import Watching
from ..widgets import OneLine, button, chip, column, label, restyle, row

if TYPE_CHECKING:
    from condor_doctor.app.asking import Asked

WHAT_RUNS = "This runs condor_status, condor_q, condor_history and condor_userprio, which only read."


class Asking(QObject):
    def __init__(self, context: Context, watching: Watching) -> None:
        super().__init__(context.parent)
        self._context = context
        self._watching = watching
        self.bar = PoolBar(self.ask, self._stop_asking)
        context.add_bar(self.bar)
        context.actions.add_card("Ask the pool", "See why jobs wait or are held, through HTCondor's tools.", self.ask)
        context.actions.add("tools/gather", "&Ask the pool", self.ask, "Ctrl+Shift+A")
        context.pages.add_section("end", self._offer)
        context.workbench.live_changed.connect(self._follow_watch)
        context.workbench.changed.connect(self._describe)
        context.workbench.grown.connect(self._describe)

    def ask(self, also: Callable[[Investigation, "Asked", Progress], Callable[[], None]] | None = None) -> None:
        """`also` works on with the reply, and gives what is then to be done in the window."""

        def work(investigation: Investigation, progress: Progress) -> tuple[str, str, Callable[[], None] | None]:
            from condor_doctor.app.asking import ask_pool

            asked = ask_pool(investigation, watch, progress)
            tone = "warn" if asked.reply.failed else "accent"
            return asked.summary, tone, also and also(investigation, asked, progress)

        def show(result: tuple[str, str, Callable[[], None] | None]) -> None:
            summary, tone, then = result
            self._context.banner.say(f"The pool was asked. {summary}", tone)
            if then:
                then()

        self._context.make_way()
        self._context.banner.hide()
        watch = self._watching.watch
        self._context.workbench.change_and(work, show)

    def _stop_asking(self) -> None:
        if watch := self._watching.watch:
            self._context.workbench.grow(watch.stop_asking)

    def _follow_watch(self) -> None:
        if self._watching.watch:
            self._context.workbench.read(self, _can_ask, lambda can: self.bar.setVisible(can and self._is_live))
        else:
            self.bar.hide()

    @property
    def _is_live(self) -> bool:
        return self._watching.watch is not None

    def _describe(self) -> None:
        asked_at = self._watching.watch and self._watching.watch.asked_at
        self.bar.describe(f"{asked_at:%H:%M:%S}" if asked_at else None)
        if asked_at:
            self.bar.show()

    def _offer(self, situation: Situation) -> QWidget | None:
        if self._is_live or situation.wizard.stage not in ("cause", "question", "verify"):
            return None
        holder = QWidget()
        column(on=holder)

        def fill(can: bool) -> None:
            from condor_doctor.app.asking import was_asked

            if can and (layout := holder.layout()):
                again = was_asked(situation.state.pool)
                lead = "The pool's reply is of one moment." if again else "The pool knows why jobs wait or are held."
                act = button("Ask the pool again" if again else "Ask the pool", self.ask)
                layout.addWidget(note("accent", label(f"{lead} {WHAT_RUNS}", wrap=True), 3, row(act, None)))

        self._context.workbench.read(holder, _can_ask, fill)
        return holder


def _can_ask(state: State) -> bool:
    from condor_doctor.app.asking import can_ask_about

    return can_ask_about(state.pool)


class PoolBar(QFrame):
    def __init__(self, ask: Callable[[], None], stop: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setAccessibleName("Asking the pool")
        self._state = chip("Pool")
        self._what = OneLine()
        self._ask = button("", ask, "link")
        self._stop = button("Stop asking", stop, "link")
        row(self._state, self._what, self._ask, self._stop, gap=14, margins=(8, 5, 14, 5), on=self).setStretch(1, 1)
        self.describe(None)
        self.hide()

    def describe(self, asked_at: str | None) -> None:
        restyle(self._state, "chip", "good" if asked_at else "plain")
        not_yet = "Logs do not say why a job waits. HTCondor's tools do, and can be asked every minute. They only read."
        self._what.setText(f"Asked at {asked_at}, and again about every minute" if asked_at else not_yet)
        self._ask.setText("Ask now" if asked_at else "Ask the pool")
        self._ask.setToolTip(WHAT_RUNS)
        self._stop.setVisible(bool(asked_at))
