"""One group of idle jobs: why they wait, their conditions against the machines, and another value to try."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from condor_doctor.app.model import State
from condor_doctor.common.errors import InputError
from condor_doctor.views.waiting import ConditionRow, Tried, Wait, try_value

from ..boxes import combo_box, command_box
from ..context import Context
from ..icons import icon
from ..theme import theme
from ..widgets import chip, column, fill, label, replace_widgets, row, toggle


class WaitCard(QFrame):
    def __init__(self, wait: Wait, context: Context, drafts: dict[str, tuple[str, str]]) -> None:
        super().__init__()
        self.wait = wait
        self._context = context
        self._drafts = drafts
        self.setProperty("look", "card")
        layout = column(label(wait.heading, "strong", wrap=True), margins=(10, 8, 10, 10), on=self)
        fill(layout, label(wait.why, wrap=True), *(label(text, "muted", wrap=True) for text in wait.notes))
        if wait.rows:
            fill(layout, *self._table())
        if wait.change:
            fill(layout, 2, label("THE SMALLEST CHANGE", "section"), *_told(wait.change))
        if not wait.can_try:
            return
        self._outcome = column(gap=4)
        fill(layout, 2, label("TRY ANOTHER VALUE", "section"), self._trial(), self._outcome)
        if wait.who in drafts:
            resource, text = drafts[wait.who]
            self.resource.setCurrentIndex(max(self.resource.findData(resource), 0))
            self.value.setText(text)
            self._try()

    def _table(self) -> list[QWidget]:
        """What every machine meets is folded away."""
        wait = self.wait
        telling = [one for one in wait.rows if one.fit < wait.total]
        parts = (
            [label(f"{wait.unit.upper()} THAT MEET EACH CONDITION", "section"), self._grid(telling)] if telling else []
        )
        if met := [one for one in wait.rows if one not in telling]:
            head = toggle(f"Conditions that all {wait.unit.lower()} meet ({len(met)})", "fold")
            body = self._grid(met)
            head.setIcon(icon("right"))
            head.toggled.connect(body.setVisible)
            head.toggled.connect(lambda opened: head.setIcon(icon("down" if opened else "right")))
            body.hide()
            parts += [head, body]
        return parts

    def _grid(self, rows: list[ConditionRow]) -> QWidget:
        made = QWidget()
        grid = QGridLayout(made)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for number, one in enumerate(rows):
            count = chip(f"✕ {one.fit_words}" if one.blocks else one.fit_words, "bad" if one.blocks else "plain")
            condition = label(one.condition, wrap=True)
            condition.setFont(theme().mono)
            details = [label(one.detail, "muted", wrap=True)] if one.detail else []
            grid.addWidget(count, number, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(column(condition, *details, gap=1), number, 1)
        return made

    def _trial(self) -> QWidget:
        self.resource, self.value = combo_box("Request to change", 14), QLineEdit()
        self.value.setAccessibleName("Value to try")
        for resource, command, _ in self.wait.requests:
            self.resource.addItem(command, resource)
        self.value.setPlaceholderText(self.wait.requests[0][2])
        self.resource.currentIndexChanged.connect(self._turn_to)
        self.value.textEdited.connect(self._try)
        made = QWidget()
        row(self.resource, label("="), self.value, on=made).setStretch(2, 1)
        return made

    def _turn_to(self, index: int) -> None:
        self.value.setPlaceholderText(self.wait.requests[index][2])
        self.value.clear()
        self._try()

    def _try(self) -> None:
        wanted = self.resource.currentData(), self.value.text()
        if not wanted[1].strip():
            self._drafts.pop(self.wait.who, None)
            replace_widgets(self._outcome)
            return
        self._drafts[self.wait.who] = wanted

        def work(state: State) -> Tried:
            try:
                return try_value(state.analysis, self.wait, *wanted)
            except InputError as error:
                return Tried(str(error), 0, 0, ())

        def arrived(tried: Tried) -> None:
            if self._drafts.get(self.wait.who) == wanted:
                replace_widgets(self._outcome, *_told(tried))

        self._context.workbench.read(self, work, arrived)


def _told(tried: Tried) -> list[QWidget]:
    parts: list[QWidget] = [label(tried.says, "strong", wrap=True)]
    for step in tried.steps:
        parts += [label(step.text, "muted", wrap=True), *([command_box(step.command)] if step.command else [])]
    return parts
