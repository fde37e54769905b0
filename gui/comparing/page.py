"""Two machines at the top, their differences below, and the chosen one in full."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QFrame

from condor_doctor.app import comparing
from condor_doctor.app.comparing import Comparison, Difference
from condor_doctor.app.fixing import Proposal
from condor_doctor.app.model import Finding, Investigation, State
from condor_doctor.views.comparison import DifferenceRow, difference_rows, summary, title_of, values_of
from condor_doctor.views.scene import Scene
from condor_doctor.views.words import one_line

from ..context import Context
from ..sources.table import Table
from ..widgets import OneLine, breakable, button, column, frame, label, row

_NO_PEER = "No machine of the same kind is known to work. Choose one, add its files, or open a good day."
_LONGEST = 400  # characters of a value


class Choice(NamedTuple):
    """None is for the page to choose."""

    machine: str | None = None
    peer: str | None = None
    finding: Finding | None = None


class Result(NamedTuple):
    choice: Choice
    machines: list[str]
    peers: list[str]
    comparison: Comparison | None


class ComparePage(QFrame):
    def __init__(self, context: Context, propose: Callable[[list[Proposal]], None]) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self._context = context
        self._propose = propose
        self._choice = Choice()
        self._analysis = object()
        self._good_day: Investigation | None = None
        self._rows: list[DifferenceRow] = []
        self.comparison: Comparison | None = None
        self.machine, self.peer = QComboBox(), QComboBox()
        for box, name in ((self.machine, "The machine in trouble"), (self.peer, "The machine to compare it with")):
            box.setAccessibleName(name)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(12)
        self.machine.activated.connect(lambda: self._compare(Choice(self.machine.currentData())))
        self.peer.activated.connect(lambda: self._compare(Choice(self._choice.machine, self.peer.currentData())))
        self._day = button("Open a good day…", self._toggle_good_day, "link")
        self._day.setToolTip("Compare with an investigation that you saved while all was well")
        self._summary = OneLine("", "muted")
        self._notes = label("", "muted", wrap=True)
        self.ordinary = QCheckBox("Show ordinary ones")
        self.ordinary.toggled.connect(self._list)
        self.table: Table[DifferenceRow] = Table("Differences", ("Difference", "", ""), (30, 40))
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.chosen.connect(self._detail)
        self.table.activated.connect(self._show_line)
        self._title = OneLine("", "strong")
        self._text = label(wrap=True)
        self._take = button("Take over the other's value…", self._take_over)
        self._line = button("Show the line", self._show_line, "link")
        heading = row(label("Compare", "strong"), self.machine, label("with"), self.peer, self._day, None)
        counts = row(self._summary, self.ordinary)
        counts.setStretch(0, 1)
        parts = heading, counts, self._notes, self.table, frame("rule"), self._title, self._text
        column(*parts, row(self._take, self._line, None), margins=(10, 8, 10, 8), on=self).setStretch(3, 1)
        context.workbench.closing.connect(lambda: self._set_good_day(None))
        self._show(Result(Choice(), [], [], None))

    def begin_with(self, finding: Finding | None, machine: str | None) -> None:
        self._compare(Choice(None if finding and finding.hosts else machine, None, finding))

    def show_scene(self, scene: Scene | None) -> None:
        if scene is None:
            self._analysis = object()
            self._set_good_day(None)
            self._show(Result(Choice(), [], [], None))
        elif scene.state.analysis is not self._analysis:
            self._analysis = scene.state.analysis
            self._compare(self._choice)

    def _compare(self, choice: Choice) -> None:
        self._choice = choice
        good_day = self._good_day.state if self._good_day else None

        def show(result: Result | None) -> None:
            if result and self._choice is choice:
                self._show(result)

        def work(state: State) -> Result | None:
            return _compared(state, choice, good_day) if self._choice is choice else None

        self._context.workbench.read(self, work, show)

    def _show(self, result: Result) -> None:
        self._choice, self.comparison = result.choice, result.comparison
        for box, names, chosen in (
            (self.machine, result.machines, result.choice.machine),
            (self.peer, result.peers, result.choice.peer),
        ):
            if names != [box.itemData(place) for place in range(box.count())]:
                box.clear()
                for name in names:
                    box.addItem(one_line(name), name)
            box.setCurrentIndex(box.findData(chosen))
        comparison = result.comparison
        notes = comparison.notes if comparison else [_NO_PEER if result.machines else "These files name no machine."]
        self._summary.setText(summary(comparison) if comparison else "")
        self._notes.setText(breakable(one_line(" ".join(notes))))
        self._notes.setVisible(bool(notes))
        titles = [one_line(side.title) for side in comparison.sides] if comparison else ["", ""]
        self.table.set_titles(["Difference", *titles])
        self._rows = difference_rows(comparison) if comparison else []
        self._list()

    def _list(self) -> None:
        self.table.show_rows([one for one in self._rows if one.used or self.ordinary.isChecked()])
        if not self.table.selected:
            self.table.selectRow(0)

    @property
    def _difference(self) -> Difference | None:
        return next((one.difference for one in self.table.selected), None)

    def _detail(self) -> None:
        difference = self._difference
        comparison = self.comparison
        lines = []
        proposal = comparing.take_over(comparison, difference) if comparison and difference else None
        if comparison and difference:
            values = zip(comparison.sides, values_of(difference), strict=True)
            lines = [f"{side.title}: {value[:_LONGEST]}" for side, value in values]
            lines += [difference.why, comparing.NOT_TO_COPY if difference.setting and not proposal else ""]
        self._title.setText(title_of(difference) if difference else "")
        self._text.setText("\n".join(breakable(one_line(line)) for line in lines if line))
        self._take.setVisible(proposal is not None)
        self._line.setVisible(self._place() is not None)

    def _place(self) -> tuple[int, int] | None:
        """A good day's lines are in no view."""
        lines = self._difference.lines[: 1 if self._good_day else 2] if self._difference else ()
        return next(((line.source, line.row) for line in lines if line), None)

    def _show_line(self) -> None:
        if place := self._place():
            self._context.selection.show_line(*place)

    def _take_over(self) -> None:
        if self.comparison and self._difference and (edit := comparing.take_over(self.comparison, self._difference)):
            self._propose([edit])

    def _toggle_good_day(self) -> None:
        if self._good_day:
            self._use(None)
            return
        name, _ = QFileDialog.getOpenFileName(
            self, "A good day", "", "Investigations and logs (*.cdoctor *.zip);;All files (*)"
        )
        if name:
            self._context.workbench.change_and(
                lambda opened, progress: comparing.open_good_day(Path(name), opened.rules, progress), self._use
            )

    def _use(self, good_day: Investigation | None) -> None:
        self._set_good_day(good_day)
        self._compare(Choice(self._choice.machine))

    def _set_good_day(self, good_day: Investigation | None) -> None:
        old = self._good_day
        self._good_day = good_day
        self._day.setText("Close the good day" if good_day else "Open a good day…")
        if old:  # after any comparison that still reads it
            self._context.workbench.worker.run(lambda _: old.close(), lambda _: None, quiet=True)


def _compared(state: State, choice: Choice, good_day: State | None) -> Result:
    machines = comparing.machine_names(state)
    machine = choice.machine or (comparing.machine_of(state, choice.finding) if choice.finding else None)
    machine = machine if machine in machines else next(iter(machines), None)
    peers = comparing.machine_names(good_day) if good_day else [name for name in machines if name != machine]
    peer = choice.peer if choice.peer in peers else None
    if machine and not peer:
        peer = comparing.same_machine(good_day, machine) if good_day else comparing.nearest_sound_peer(state, machine)
    comparison = comparing.compare_machines(state, machine, peer, good_day) if machine and peer else None
    return Result(Choice(machine, peer), machines, peers, comparison)
