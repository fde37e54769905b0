"""The page shown while nothing is open: a drop zone, recent inputs and examples."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from .examples import Example, examples
from .icons import picture
from .settings import Settings
from .theme import theme
from .widgets import Clickable, OneLine, Scrolling, button, chip, column, frame, label, restyle, row, tooltip

_COLUMNS = 4


class StartPage(QWidget):
    files_wanted = Signal()
    folder_wanted = Signal()
    paste_wanted = Signal()
    guidance_wanted = Signal()
    recent_chosen = Signal(str)
    example_chosen = Signal(object)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.entries: list[tuple[str, str, Callable[[], object]]] = []
        self._area = Scrolling()
        self.built = False
        column(self._area, on=self)
        theme().changed.connect(self._tint)

    def highlight(self, dragging: bool) -> None:
        if self.built:
            restyle(self._zone, "current", dragging)

    def _tint(self) -> None:
        if self.built:
            self.build()

    def build(self) -> None:
        self.built = True
        logo = QLabel()
        logo.setPixmap(picture("app", 52))
        name = column(
            label("Condor Doctor", "hero"), label("Find out what is wrong with your HTCondor pool.", "muted"), gap=0
        )
        top = row(self._drop_zone(), self._recents(), gap=10)
        top.setStretch(0, 1)
        content = QWidget()
        content.setMaximumWidth(1080)
        heading = label("OR TRY AN EXAMPLE", "section")
        entries = [("No logs yet?", "Say what is going wrong, and get guidance.", self.guidance_wanted.emit)]
        cards = [self._guide(*entry) for entry in (*entries, *self.entries)]
        guides = self._grid(cards, len(cards))
        samples = self._grid([self._example(example) for example in examples()], _COLUMNS)
        column(row(logo, name, None, gap=14), 6, top, 2, guides, 8, heading, samples, gap=8, on=content)
        page = QWidget()
        self._area.show_content(page)
        centred = row(None, content, None)
        centred.setStretch(1, 100)
        column(None, centred, None, margins=(24, 14, 24, 14), on=page)

    def _drop_zone(self) -> QWidget:
        self._zone = frame("drop")
        self._zone.setMinimumHeight(190)
        arrow = QLabel()
        arrow.setPixmap(picture("drop", 40, "accent"))
        texts = [
            arrow,
            label("Drop your logs here", "title"),
            label(
                "A zip, a folder or single files, from one machine or many. Nothing leaves this computer.",
                "muted",
                wrap=True,
            ),
        ]
        for text in texts:
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = row(
            None,
            button("Open files…", self.files_wanted.emit, "primary"),
            button("Open a folder…", self.folder_wanted.emit),
            button("Paste text", self.paste_wanted.emit),
            None,
            gap=8,
        )
        column(None, *texts, 10, buttons, None, margins=18, on=self._zone)
        return self._zone

    def _recents(self) -> QWidget:
        recent = [self._recent(path) for path in self._settings.recent]
        side = QWidget()
        side.setFixedWidth(262)
        empty = [label("What you open will be listed here.", "muted")] if not recent else []
        column(label("RECENT", "section"), 4, *recent, *empty, None, gap=0, margins=(8, 2, 0, 0), on=side)
        return side

    def _guide(self, title: str, about: str, action: Callable[[], object]) -> QWidget:
        card = Clickable(title, action)
        column(label(title, "strong"), label(about, "muted", wrap=True), None, gap=1, margins=(12, 7, 12, 7), on=card)
        return card

    def _recent(self, path: str) -> QWidget:
        item = Clickable(Path(path).name, partial(self.recent_chosen.emit, path), "row")
        item.setToolTip(tooltip(path))
        mark = QLabel()
        folder = OneLine(str(Path(path).parent), "small")
        mark.setPixmap(picture("file" if Path(path).suffix else "open", 16))
        folder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row(mark, OneLine(Path(path).name), folder, margins=(4, 5, 4, 5), on=item).setStretch(2, 1)
        return item

    def _grid(self, cards: list[QWidget], columns: int) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(10)
        for number, card in enumerate(cards):
            grid.addWidget(card, *divmod(number, columns))
            grid.setColumnStretch(number % columns, 1)
        return grid

    def _example(self, example: Example) -> QWidget:
        card = Clickable(example.title, partial(self.example_chosen.emit, example))
        origin = chip(example.origin, "plain" if example.reconstruction else "accent")
        origin.setToolTip(
            "A real incident, rebuilt with invented hosts." if example.reconstruction else "Logs of a real test pool."
        )
        texts = label(example.title, "strong", wrap=True), label(example.about, "small", wrap=True)
        column(*texts, None, 3, origin, gap=3, margins=(12, 10, 12, 10), on=card)
        return card
