"""The column that shows when each machine was in the pool."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from condor_doctor.views.machine_rows import MachineRow
from condor_doctor.views.machines import STATE_TONES

from ..sources.table import Index, Table
from ..theme import theme


class Strips(QStyledItemDelegate):
    """Up is a full bar, missing a hatched one, stopped a thin one, and what is unknown a line."""

    def __init__(self, table: Table[MachineRow]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        area = QRectF(option.rect).adjusted(4, 5, -4, -5)
        painter.fillRect(area.adjusted(-1, -1, 1, 1), theme().colour("surface"))
        painter.fillRect(QRectF(area.left(), area.center().y(), area.width(), 1), theme().colour("border"))
        # An absence, however short, is drawn last so that it stays visible.
        for state, start, end in sorted(self._table.rows[index.row()].strip, key=lambda part: part[0] != "up"):
            width = max((end - start) * area.width(), 2)
            bar = QRectF(
                min(area.left() + start * area.width(), area.right() - width), area.top(), width, area.height()
            )
            colour = theme().colour(STATE_TONES[state])
            if state == "up":
                painter.fillRect(bar, colour)
            elif state == "stopped":
                painter.fillRect(bar, theme().colour("surface"))
                painter.fillRect(bar.adjusted(0, bar.height() / 3, 0, -bar.height() / 3), colour)
            else:
                painter.fillRect(bar, theme().colour("bad_tint") if width > 6 else colour)
                painter.fillRect(bar, QBrush(colour, Qt.BrushStyle.BDiagPattern))
