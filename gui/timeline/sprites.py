"""Small pictures that a frame needs many times, each drawn once for a theme."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from ..icons import draw_shape, picture
from ..theme import Colours, theme

_REACH = 8  # pixels from its centre to the picture's edge


@lru_cache(maxsize=128)
def marker_sprite(severity: int, category: str, density: float, _colours: Colours) -> QPixmap:
    side = round(2 * _REACH * density)
    image = QPixmap(side, side)
    image.setDevicePixelRatio(density)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centre = QPointF(_REACH, _REACH)
        draw_shape(painter, centre, severity, theme().colour(category), theme().colour("surface"))
    return image


@lru_cache(maxsize=4)
def arrow_sprite(name: str, _colours: Colours) -> QImage:
    return picture(name, 12).toImage()
