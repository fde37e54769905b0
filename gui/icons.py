"""Line icons in the theme's colours, and the shapes that stand for severity."""

from importlib.resources import files

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from .theme import LIGHT, theme

_SHARP = 3  # drawn this many times larger, for dense screens


def _canvas(size: int) -> QPixmap:
    pixmap = QPixmap(size * _SHARP, size * _SHARP)
    pixmap.setDevicePixelRatio(_SHARP)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def picture(name: str, size: int, colour: str = "muted") -> QPixmap:
    ink = theme().colour(colour).name()
    key = f"{name} {size} {ink}"
    pixmap = QPixmap()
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


def draw_shape(painter: QPainter, centre: QPointF, severity: int, category: str) -> None:
    """Information is a dot in its category's colour. Trouble looks alike in every category.

    A warning is an amber triangle, an error a red diamond, and a fatal one a red square with a cross.
    """
    x = centre.x()
    y = centre.y()
    look = theme()
    painter.setPen(QPen(look.colour("surface"), 1))
    painter.setBrush(look.colour((category, "caution", "bad", "bad")[severity]))
    if severity == 0:
        painter.drawEllipse(centre, 3.4, 3.4)
    elif severity == 1:
        painter.drawPolygon([QPointF(x, y - 7), QPointF(x + 7, y + 5.5), QPointF(x - 7, y + 5.5)])
        _exclaim(painter, x, y + 1, QColor(LIGHT.text))
    elif severity == 2:
        painter.drawPolygon([QPointF(x, y - 7.2), QPointF(x + 7.2, y), QPointF(x, y + 7.2), QPointF(x - 7.2, y)])
        _exclaim(painter, x, y, look.colour("surface"))
    else:
        painter.drawRoundedRect(QRectF(x - 6.5, y - 6.5, 13, 13), 2, 2)
        painter.setPen(QPen(look.colour("surface"), 1.8))
        painter.drawLine(QPointF(x - 3, y - 3), QPointF(x + 3, y + 3))
        painter.drawLine(QPointF(x - 3, y + 3), QPointF(x + 3, y - 3))


def _exclaim(painter: QPainter, x: float, y: float, colour: QColor) -> None:
    painter.fillRect(QRectF(x - 0.8, y - 3.2, 1.6, 3.8), colour)
    painter.fillRect(QRectF(x - 0.8, y + 1.6, 1.6, 1.5), colour)


def shape_picture(severity: int, category: str = "muted") -> QPixmap:
    pixmap = _canvas(16)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_shape(painter, QPointF(8, 8), severity, category)
    return pixmap


def swatch(colour: str, *, filled: bool) -> QPixmap:
    pixmap = _canvas(12)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme().colour(colour), 1.5))
        painter.setBrush(theme().colour(colour, float(filled)))
        painter.drawEllipse(QRectF(2.5, 2.5, 7, 7))
    return pixmap
