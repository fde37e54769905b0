"""The column of host and daemon names. A click on a host folds its lanes."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ..theme import theme
from ..widgets import tooltip
from .rows import AXIS_HEIGHT, Row, Rows
from .sprites import arrow_sprite

WIDTH = 138
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class Labels(QWidget):
    def __init__(self, rows: Rows) -> None:
        super().__init__()
        self._rows, self.corner = rows, ""
        self.setFixedWidth(WIDTH)
        self.setAccessibleName("Hosts and daemons")
        rows.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setFont(look.font(-1))
            painter.setPen(look.colour("muted"))
            painter.drawText(QRectF(10, 0, WIDTH, AXIS_HEIGHT), _LEFT, self.corner)
            painter.translate(0, AXIS_HEIGHT)
            painter.setClipRect(0, 0, WIDTH, self.height())
            for row in self._rows.visible():
                host = row.group.host
                if row.lane is None:
                    painter.fillRect(0, row.top, WIDTH, row.height, look.colour("window"))
                    arrow = arrow_sprite("right" if host.name in self._rows.collapsed else "down", look.colours)
                    painter.drawImage(8, int(row.middle) - 6, arrow)
                painter.setFont(look.font(-0.5, bold=row.lane is None))
                painter.setPen(look.colour("text" if row.lane is None else "muted"))
                name = row.lane.kind.title if row.lane else host.name
                shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDTH - 30)
                painter.drawText(QRectF(25, row.top, WIDTH - 25, row.height), _LEFT, shown)

    def _row_at(self, y: float) -> Row | None:
        return self._rows.at(y - AXIS_HEIGHT) if y >= AXIS_HEIGHT else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self._row_at(event.position().y())) and row.lane is None:
            self._rows.toggle(row.group)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._rows.scroll_to(self._rows.offset - event.angleDelta().y() // 2)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (row := self._row_at(event.pos().y())):
            if row.lane:
                about = f"This {row.lane.kind.about}. " if row.lane.kind.about else ""
                text = about + "From " + ", ".join(log.source.file for log in row.lane.logs[:6])
            else:
                text = ", ".join([*(row.group.host.names or [row.group.host.name]), *row.group.host.addresses])
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)
