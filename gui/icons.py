"""Line icons in the theme's colours, and the shapes that stand for severity."""

from importlib.resources import files

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from .theme import theme

_SHARP = 3  # drawn this many times larger, for dense screens


def _canvas(size: int) -> QPixmap:
    pixmap = QPixmap(size * _SHARP, size * _SHARP)
    pixmap.setDevicePixelRatio(_SHARP)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def picture(name: str, size: int, colour: str = "muted") -> QPixmap:
    ink = theme().colour(colour).name()
    key, pixmap = f"{name} {size} {ink}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        source = (files("condor_doctor_resources") / "icons" / f"{name}.svg").read_text("utf-8")
        pixmap = _canvas(size)
        with QPainter(pixmap) as painter:
            tinted = QByteArray(source.replace("currentColor", ink).encode())
            QSvgRenderer(tinted).render(painter, QRectF(0, 0, size, size))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def icon(name: str, colour: str = "muted") -> QIcon:
    return QIcon(picture(name, 16, colour))


def draw_shape(painter: QPainter, centre: QPointF, severity: int, colour: QColor, outline: QColor) -> None:
    """A dot for information, a triangle for a warning, a diamond for an error and a crossed square for a fatal one."""
    x, y = centre.x(), centre.y()
    painter.setPen(QPen(theme().colour("bad"), 1.5) if severity >= 2 else QPen(outline, 1))
    painter.setBrush(colour)
    if severity == 0:
        painter.drawEllipse(centre, 3.4, 3.4)
    elif severity == 1:
        painter.drawPolygon([QPointF(x, y - 6), QPointF(x + 6.2, y + 5), QPointF(x - 6.2, y + 5)])
    elif severity == 2:
        painter.drawPolygon([QPointF(x, y - 6), QPointF(x + 6, y), QPointF(x, y + 6), QPointF(x - 6, y)])
    else:
        painter.drawRoundedRect(QRectF(x - 6, y - 6, 12, 12), 2, 2)
        painter.setPen(QPen(outline, 1.8))
        painter.drawLine(QPointF(x - 3, y - 3), QPointF(x + 3, y + 3))
        painter.drawLine(QPointF(x - 3, y + 3), QPointF(x + 3, y - 3))


def shape_picture(severity: int, colour: str) -> QPixmap:
    pixmap = _canvas(16)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_shape(painter, QPointF(8, 8), severity, theme().colour(colour), theme().colour("surface"))
    return pixmap


def swatch(colour: str, *, filled: bool) -> QPixmap:
    pixmap = _canvas(12)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme().colour(colour), 1.5))
        painter.setBrush(theme().colour(colour, float(filled)))
        painter.drawRoundedRect(QRectF(2, 2, 8, 8), 2, 2)
    return pixmap
