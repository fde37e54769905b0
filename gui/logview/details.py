"""Shows the selected line whole, and says what it means."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import RuleSet
from condor_doctor.views.deciding import pieces
from condor_doctor.views.explain import explain
from condor_doctor.views.lines import Line
from condor_doctor.views.words import printable

from ..prose import Prose, Quote
from ..widgets import IconButton, OneLine, Part, Scrolling, button, chip, column, restyle, row, tooltip

_TONES = {"info": "plain", "warning": "warn", "error": "bad", "fatal": "bad"}
_LONGEST = 20_000  # characters; laying out more would stall the window


class Details(QWidget):
    """Hidden while no line is selected."""

    bookmark_wanted = Signal()
    only_wanted = Signal()
    hiding_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._title = OneLine(look="strong")
        self._verdict = chip("")
        self._place = OneLine(look="small")
        self._bookmark = IconButton("bookmark", "Bookmark this line (Ctrl+B)", self.bookmark_wanted.emit)
        only = button("Only lines like this", self.only_wanted.emit, "link")
        hide = button("Hide lines like this", self.hiding_wanted.emit, "link")
        self._heading = row(self._title, self._verdict, self._place, only, 4, hide, self._bookmark, gap=8)
        self._heading.setContentsMargins(10, 2, 6, 0)
        self._heading.setStretch(2, 1)
        self._area = Scrolling()
        self._page = QWidget(self)
        self._page.hide()
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("The selected line, and its meaning")
        column(self._heading, self._area, gap=0, margins=(0, 0, 1, 2), on=self)
        self.hide()

    def wanted_height(self, width: int) -> int:
        return self._heading.sizeHint().height() + self._page.heightForWidth(width - 14) + 4

    def show_bookmark(self, marked: bool) -> None:
        self._bookmark.show_icon("bookmarked" if marked else "bookmark")

    def show_line(self, line: Line | None, rules: RuleSet | None, cause: str | None) -> None:
        """`cause` is that of the open problem, whose rules tell which part of the line decides."""
        self.setVisible(bool(line and rules))
        if not (line and rules):
            return
        event, numbers = explain(line.log, line.row, rules)
        source = line.log.source
        self._title.setText(event.title if event else line.log.kind.title)
        self._place.setText(f"{source.file}, line {source.line_number(line.row):,}")
        self._place.setToolTip(tooltip(self._place.text()))
        self._verdict.setVisible(event is not None and bool(event.harmless or event.severity != "info"))
        parts: list[Part] = [_quote(line, rules, cause)]
        if event:
            self._verdict.setText("Harmless" if event.harmless else event.severity.capitalize())
            restyle(self._verdict, "chip", "good" if event.harmless else _TONES[event.severity])
            parts.append(Prose(f"{event.meaning} {event.harmless}", rules.glossary))
        else:
            parts.append(Prose("No rule describes this line.", (), colour="muted"))
        parts += [Prose(number.meaning, rules.glossary, lead=number.number) for number in numbers]
        self._page = QWidget(self._area.holder)
        column(*parts, None, gap=2, margins=(10, 0, 4, 2), on=self._page)
        self._area.show_content(self._page)


def _quote(line: Line, rules: RuleSet, cause: str | None) -> Quote:
    message = line.log.header(line.row).message.decode(errors="replace")
    header = line.text[: max(line.text.rfind(message), 0)] if message else line.text
    shown = printable(message[:_LONGEST]).expandtabs(1) + ("…" if len(message) > _LONGEST else "")
    return Quote(pieces(shown, line.log, line.row, rules, cause), lead=printable(header[:_LONGEST]), colour="text")
