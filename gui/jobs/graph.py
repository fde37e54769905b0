"""A small DAG as a picture: each node below its parents."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from condor_doctor.views.workflows import Layout, NodeView

from ..theme import theme
from ..widgets import tooltip
from .colours import fill_of, ink_of, sign_of

_GAP, _LAYER_GAP, _WIDEST = 14, 26, 170


class Graph(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._layout = Layout([], [])
        self._selected: str | None = None
        self._box_width = 0
        self.setAccessibleName("Graph of the DAG; the table below lists the same nodes")
        theme().changed.connect(self.update)

    def show_layout(self, layout: Layout) -> None:
        self._layout, metrics = layout, self.fontMetrics()
        texts = [text for layer in layout.layers for node in layer for text in (node.name, f"✕ {node.state}")]
        self._box_width = min(max(map(metrics.horizontalAdvance, texts), default=0) + 24, _WIDEST)
        across = max(map(len, layout.layers), default=0) * (self._box_width + _GAP) + _GAP
        self.setMinimumSize(across, len(layout.layers) * (self._box_height + _LAYER_GAP))
        self.update()

    def select(self, name: str | None) -> None:
        self._selected = name
        self.update()

    @property
    def _box_height(self) -> int:
        return 2 * self.fontMetrics().height() + 8

    @property
    def boxes(self) -> dict[str, tuple[NodeView, QRectF]]:
        boxes = {}
        step = self._box_width + _GAP
        top = (self.height() - self.minimumHeight() + _LAYER_GAP) / 2
        for depth, layer in enumerate(self._layout.layers):
            left = (self.width() - len(layer) * step + _GAP) / 2
            y = top + depth * (self._box_height + _LAYER_GAP)
            for at, node in enumerate(layer):
                boxes[node.name] = node, QRectF(left + at * step, y, self._box_width, self._box_height)
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        boxes = self.boxes
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), theme().colour("sunken"))
            painter.setPen(QPen(theme().colour("muted", 0.7), 1.2))
            for parent, child in self._layout.edges:
                painter.drawPath(_arrow(boxes[parent][1], boxes[child][1]))
            for node, box in boxes.values():
                self._draw_node(painter, node, box)

    def _draw_node(self, painter: QPainter, node: NodeView, box: QRectF) -> None:
        pen = QPen(fill_of(node.state), 3 if node.name == self._selected else 1.2)
        pen.setStyle(Qt.PenStyle.DashLine if node.state in ("not run", "waiting") else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        for brush in (theme().colour("surface"), fill_of(node.state, 0.12)):
            painter.setBrush(brush)
            painter.drawRoundedRect(box, 6, 6)
        inside = box.adjusted(4, 4, -4, -4)
        centre = Qt.AlignmentFlag.AlignHCenter
        name = self.fontMetrics().elidedText(node.name, Qt.TextElideMode.ElideMiddle, int(inside.width()))
        painter.setPen(theme().colour("text"))
        painter.drawText(inside, centre | Qt.AlignmentFlag.AlignTop, name)
        painter.setPen(ink_of(node.state))
        painter.drawText(inside, centre | Qt.AlignmentFlag.AlignBottom, f"{sign_of(node.state)} {node.state}")

    def _node_at(self, point: QPointF) -> NodeView | None:
        return next((node for node, box in self.boxes.values() if box.contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if node := self._node_at(event.position()):
            self.chosen.emit(node.name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (node := self._node_at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), tooltip(f"{node.name}: {node.state}. {node.why}"), self)
            return True
        return super().event(event)


def _arrow(parent: QRectF, child: QRectF) -> QPainterPath:
    start = QPointF(parent.center().x(), parent.bottom())
    end = QPointF(child.center().x(), child.top())
    is_next = 0 < end.y() - start.y() <= _LAYER_GAP + 1
    aside = 0 if is_next or start.x() != end.x() else parent.width()  # around the nodes in between
    path = QPainterPath(start)
    path.cubicTo(start + QPointF(aside, _LAYER_GAP * 0.7), end + QPointF(aside, -_LAYER_GAP * 0.7), end)
    for side in (-3.5, 3.5):
        path.moveTo(end + QPointF(side, -5))
        path.lineTo(end)
    return path
