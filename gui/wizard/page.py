"""What the wizard's pages share: their context, and the pieces that they are built from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from condor_doctor.app.model import Citation, Diagnosis, Finding, Instruction, Interview, Stage, State, Wizard
from condor_doctor.views.deciding import Piece, pieces, shortened
from condor_doctor.views.lines import line_holder
from condor_doctor.views.words import printable

from ..additions import Action, Additions, Place, Situation
from ..boxes import command_box
from ..icons import icon, picture
from ..prose import Prose, Quote
from ..selection import Selection
from ..widgets import Clickable, Part, button, chip, column, fill, frame, label, row, toggle, tooltip
from ..workbench import Workbench

_QUOTED = 135  # characters
_CONFIDENCE = {
    "certain": ("●●● Certain", "The logs say so directly."),
    "likely": ("●●○ Likely", "The evidence fits this well, and nothing else nearly as well."),
    "possible": ("●○○ Possible", "Not sure: this fits, but the logs cannot prove it."),
}


@dataclass
class Recall:
    """What outlives a page, which is built anew with every change."""

    drafts: dict[str, str] = field(default_factory=dict)  # the text in each question's box
    added_for: str | None = None  # the question that was open when text or files were added, until the next move


@dataclass
class PageContext:
    state: State
    workbench: Workbench
    selection: Selection
    additions: Additions
    choose_files: Callable[[], None]
    rebuild: Callable[[], None]
    unfolded: set[str] = field(default_factory=set)
    recall: Recall = field(default_factory=Recall)


def confidence_chip(finding: Finding) -> QWidget:
    """It has no colour, since colour tells how bad a thing is."""
    text, meaning = _CONFIDENCE[finding.confidence]
    made = chip(text)
    made.setToolTip(meaning)
    made.setAccessibleName(finding.confidence)
    return made


def action_button(action: Action, look: str | None = None) -> QWidget:
    made = button(action.text, action.run, action.look if look is None else look)
    if action.hint:
        made.setToolTip(tooltip(action.hint))
    return made


def action_rows(actions: list[Action]) -> list[Part]:
    """A row of buttons, and a line for each link."""
    buttons = [action_button(action) for action in actions if action.look != "link"]
    links: list[Part] = [row(action_button(action), None) for action in actions if action.look == "link"]
    return [row(*buttons, None), *links] if buttons else links


class Page(QWidget):
    def __init__(self, context: PageContext, parent: QWidget) -> None:
        super().__init__(parent)
        self.context = context
        self.wizard = context.state.wizard
        self.situation = Situation(context.state)
        self.buttons: list[QWidget] = []  # for the panel's foot
        self.cited: list[tuple[Citation, Clickable]] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._layout = column(gap=8)
        column(self._layout, None, margins=(14, 10, 3, 14), on=self)
        self.build()
        self.add(*self.added("end"))
        look = None if self.buttons else "primary"
        self.buttons[:0] = [action_button(action, look) for action in context.additions.actions("foot", self.situation)]

    def added(self, place: Place, situation: Situation | None = None) -> list[Part]:
        """What features have declared for this place."""
        additions = self.context.additions
        situation = situation or self.situation
        return [*additions.sections(place, situation), *action_rows(additions.actions(place, situation))]

    def build(self) -> None:
        raise NotImplementedError

    def keep_up(self, diagnosis: Diagnosis) -> None:
        """A watch leaves the page in place. This is its chance to keep its counts and times right."""

    def add(self, *parts: Part) -> None:
        fill(self._layout, *parts)

    def mover(self, move: Callable[[Wizard], Interview]) -> Callable[[], None]:
        return partial(self.context.workbench.move, move)

    def stage_button(self, text: str, stage: Stage, look: str = "") -> QWidget:
        return button(text, self.mover(lambda wizard: wizard.go_to(stage)), look)

    def prose(self, text: str, *, lead: str = "", colour: str = "text") -> Prose:
        return self.situation.prose(text, lead=lead, colour=colour)

    def section(self, title: str) -> None:
        self.add(4, label(title.upper(), "section"))

    def choice(self, text: str, action: Callable[[], object], *beside: Part, current: bool = False) -> Clickable:
        card = Clickable(text, action)
        card.setProperty("current", current)
        arrow = QLabel()
        arrow.setPixmap(picture("right", 14))
        row(self.prose(text), *beside, arrow, margins=(10, 6, 8, 6), on=card).setStretch(0, 1)
        return card

    def quote(self, citation: Citation, most: int = _QUOTED, colour: str = "muted") -> QWidget:
        """Shortened to about so many characters, but never by the part that decides."""
        pool = self.context.state.analysis.pool
        finding = self.situation.finding
        text = printable(citation.message or citation.text).expandtabs(1)
        line = [Piece(text, False)]
        if log := line_holder(pool, citation.source, citation.row):
            line = pieces(text, log, citation.row, pool.rules, finding.cause if finding else None)
        made = Quote(shortened(line, most), colour=colour)
        made.setToolTip(tooltip(f"{citation.file}, line {citation.line}: {citation.text[:500]}"))
        return made

    def cited_row(self, name: str, citation: Citation | None) -> QWidget:
        """An empty row that shows the line when it is clicked, if there is a line."""
        if citation is None:
            return frame("")
        made = Clickable(name, partial(self.context.selection.show_line, citation.source, citation.row), "row")
        self.cited.append((citation, made))
        return made

    def entry(self, title: str, text: str, citation: Citation | None) -> QWidget:
        made = self.cited_row(title, citation)
        quoted = [self.quote(citation)] if citation else []
        column(label(title, "strong", wrap=True), self.prose(text), *quoted, gap=2, margins=(6, 4, 4, 4), on=made)
        return made

    def instructions(self, steps: Iterable[Instruction]) -> list[QWidget]:
        made: list[QWidget] = []
        for step in steps:
            made += [self.prose(step.text)] if step.text else []
            made += [command_box(step.command)] if step.command else []
        return made

    def drop_zone(self, text: str) -> QWidget:
        """The whole window takes drops; this shows where one is wanted, with the other ways to get the files."""
        words = label(text, "muted", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        added = self.context.additions.actions("files", self.situation)
        actions = [Action("Choose files…", self.context.choose_files), *added]
        buttons = [action_button(action) for action in actions if action.look != "link"]
        links = [row(None, action_button(action), None) for action in actions if action.look == "link"]
        sections = self.context.additions.sections("files", self.situation)
        zone = frame("drop")
        column(words, row(None, *buttons, None), *links, *sections, margins=14, gap=8, on=zone)
        return zone

    def fold(self, title: str, count: int, build: Callable[[], Iterable[Part]]) -> None:
        """A section that opens on a click, and is built only then."""
        if not count:
            return
        head = toggle(f"{title} ({count})", "fold")
        body = QWidget()
        unfolded = self.context.unfolded

        def unfold(opened: bool) -> None:
            if opened:
                unfolded.add(title)
            else:
                unfolded.discard(title)
            if opened and body.layout() is None:
                column(*build(), gap=2, on=body)
            head.setIcon(icon("down" if opened else "right"))
            body.setVisible(opened)

        self.add(column(head, body, gap=0))
        head.setChecked(title in unfolded)
        unfold(title in unfolded)
        head.toggled.connect(unfold)
