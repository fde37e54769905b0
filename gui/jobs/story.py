"""What the side panel says of a job, and its offer to add the files that others name."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from condor_doctor.app.model import State
from condor_doctor.app.named_files import named_files
from condor_doctor.common.wording import counted, listing
from condor_doctor.views.joblist import JobList
from condor_doctor.views.jobstory import Step, Story, Use, groups_in, story_of
from condor_doctor.views.words import clock_time, masked

from ..context import Context
from ..theme import theme
from ..widgets import Clickable, button, column, fill, frame, label, row

_MOST_STORIES = 4  # of jobs that have one id


class StorySection(QWidget):
    """It is filled once the worker has the story."""

    def __init__(self, context: Context, job: str, list_of: Callable[[State], JobList]) -> None:
        super().__init__()
        self._context, self._layout = context, column(on=self)

        def read(state: State) -> list[Story] | list[str]:
            jobs = list_of(state)
            rows = jobs.with_id(job).nonzero()[0]
            return (
                [story_of(jobs, row) for row in rows[-_MOST_STORIES:].tolist()] if "." in job else groups_in(jobs, rows)
            )

        context.workbench.read(self, read, self._show)

    def _show(self, told: list[Story] | list[str]) -> None:
        fill(self._layout, *(label(one, wrap=True) if isinstance(one, str) else self._card(one) for one in told))

    def _card(self, story: Story) -> QWidget:
        card = frame("card")
        layout = column(label(story.title, "strong", wrap=True), gap=4, margins=10, on=card)
        fill(layout, label(f"{story.why} {story.pattern}".strip(), wrap=True), *map(self._step, story.steps))
        if story.last_lines:
            fill(
                layout,
                4,
                label(f"The end of {story.error_file}", "muted", wrap=True),
                _code("\n".join(story.last_lines)),
            )
        for use in story.uses:
            fill(layout, label(f"{use.name}: {use.amounts}", "muted", wrap=True))
            if use.share is not None:
                fill(layout, _Gauge(use))
            if use.proposal:
                fill(layout, label(f"{use.because} This would fit:", wrap=True), _code(use.proposal))
        if story.submit_file:
            fill(layout, label(f"Submit file: {story.submit_file}", "muted", wrap=True))
        return card

    def _step(self, step: Step) -> QWidget:
        time = label(clock_time(step.time) if step.time else "", "muted")
        says = label(step.says, wrap=True)
        time.setAlignment(Qt.AlignmentFlag.AlignTop)
        time.setFixedWidth(time.fontMetrics().horizontalAdvance("00:00:00") + 2)
        place = step.place
        line = Clickable(step.says, lambda: self._context.selection.show_line(*place), "row") if place else QWidget()
        row(time, says, margins=2, on=line).setStretch(1, 1)
        return line


def _code(text: str) -> QLabel:
    made = label(text, wrap=True)
    made.setFont(theme().mono)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class _Gauge(QWidget):
    def __init__(self, use: Use) -> None:
        super().__init__()
        self._share = use.share or 0
        self.setFixedHeight(5)
        self.setAccessibleName(f"{use.name}: {self._share:.0%} of the request")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().colour("border"))
            used = QRectF(0, 0, max(min(self._share, 1) * self.width(), 2), self.height())
            painter.fillRect(used, theme().colour("bad" if self._share >= 0.95 else "accent"))


class NamedFiles(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._layout = context, column(on=self)
        context.workbench.read(self, named_files, self._show)

    def _show(self, paths: list[Path]) -> None:
        if paths:
            names = masked(listing([path.name for path in paths]))
            adding = button(f"Add {counted(len(paths), 'named file')}", lambda: self._context.open(paths))
            fill(
                self._layout,
                label(f"The open files name {names}, which may say more.", "muted", wrap=True),
                row(adding, None),
            )
