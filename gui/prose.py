"""Wrapped text: prose in which HTCondor's terms explain themselves on hover, and quoted lines."""

import html
import re
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QLabel, QToolTip

from condor_doctor.app.model import Term
from condor_doctor.views.deciding import Piece

from .theme import theme
from .widgets import breakable, tooltip


class _Wrapped(QLabel):
    def __init__(self, plain: str) -> None:
        super().__init__()
        self.plain = plain
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setAccessibleName(plain)

    def sizeHint(self) -> QSize:
        """Layouts go by the height for their width. QLabel would lay the text out several times to guess a size."""
        return QSize(200, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())


class Quote(_Wrapped):
    """A line of a log, with the part that decides marked."""

    def __init__(self, pieces: Sequence[Piece], *, lead: str = "", colour: str = "muted") -> None:
        super().__init__(lead + "".join(piece.text for piece in pieces))
        self.marked = [piece.text for piece in pieces if piece.decides]
        colours = theme().colours
        mark = f'<span style="color:{colours.text}; background-color:{colours.warn_tint}; font-weight:600">'
        parts = [f'<span style="color:{colours.muted}">{html.escape(lead)}</span>']
        for text, decides in pieces:
            shown = html.escape(breakable(text))
            parts.append(f"{mark}{shown}</span>" if decides else shown)
        self.setFont(theme().mono)
        self.setText(f'<div style="color:{getattr(colours, colour)}; white-space:pre-wrap">{"".join(parts)}</div>')


class Prose(_Wrapped):
    def __init__(self, text: str, glossary: Sequence[Term], *, lead: str = "", colour: str = "text") -> None:
        super().__init__(f"{lead}: {text}" if lead else text)
        self._terms = {spelling.lower(): term for term in glossary for spelling in (term.term, *term.also)}
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.linkHovered.connect(self._define)
        ink = getattr(theme().colours, colour)
        opening = f"<b>{html.escape(lead)}</b>: " if lead else ""
        self.setText(f'<div style="color:{ink}; line-height:112%">{opening}{self._linked(text, ink)}</div>')

    def _linked(self, text: str, ink: str) -> str:
        """Each term is marked once, and never inside a name, path or command."""
        lower = text.lower()  # a pattern of all the terms would take long to compile
        present = sorted((term for term in self._terms if term in lower), key=len, reverse=True)
        spellings = "|".join(map(re.escape, present)) or "$^"
        pieces = re.split(rf"(?i)(?<![\w./\\@=-])({spellings})(?![\w/\\@=-]|\.\w)", text)
        marked = []
        seen = set()
        style = f"color:{ink}; text-decoration-color:{theme().colours.band}"
        for position, piece in enumerate(pieces):
            shown = html.escape(breakable(piece))
            if position % 2 and (term := self._terms.get(piece.lower())) and term.term not in seen:
                seen.add(term.term)
                shown = f'<a href="{html.escape(piece.lower())}" style="{style}">{shown}</a>'
            marked.append(shown)
        return "".join(marked)

    def _define(self, spelling: str) -> None:
        term = self._terms.get(spelling)
        QToolTip.showText(QCursor.pos(), tooltip(f"{term.term}: {term.meaning}") if term else "", self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # a click is for the card that the text is on

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.ignore()
