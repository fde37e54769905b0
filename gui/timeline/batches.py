"""Hands Qt whole arrays to draw. A call for each shape is slow, and each lets a busy engine take Python's lock."""

from functools import lru_cache
from typing import TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from shiboken6 import Shiboken

from condor_doctor.views.folds import Floats

from ..icons import draw_shape, picture
from ..theme import Colours

T = TypeVar("T")

_REACH = 8  # pixels from the centre of a marker's sprite to its edge


def table(first: Floats, *others: ArrayLike) -> Floats:
    """Columns side by side. A single number fills its column."""
    rows = np.empty((len(first), 1 + len(others)))
    for column, values in enumerate((first, *others)):
        rows[:, column] = values
    return rows


def fill_rects(painter: QPainter, rects: Floats, colour: QColor) -> None:
    """Each row is left, top, width and height, which is how a QRectF lies in memory."""
    if len(rects := np.ascontiguousarray(rects, np.float64)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRects(_first_row(rects, QRectF), len(rects))


def stamp(painter: QPainter, sprite: QPixmap, centres: Floats, opacity: float) -> None:
    """A row of the table is a PixmapFragment: centre, part of the sprite, scales, rotation and opacity."""
    shrink = 1 / sprite.devicePixelRatio()
    xs, ys = (np.round(centres / shrink) * shrink).T
    parts = table(xs, ys, 0, 0, sprite.width(), sprite.height(), shrink, shrink, 0, opacity)
    painter.drawPixmapFragments(_first_row(parts, QPainter.PixmapFragment), len(parts), sprite)


@lru_cache(maxsize=128)
def marker_sprite(severity: int, category: str, density: float, _colours: Colours) -> QPixmap:
    side = round(2 * _REACH * density)
    image = QPixmap(side, side)
    image.setDevicePixelRatio(density)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_shape(painter, QPointF(_REACH, _REACH), severity, category)
    return image


@lru_cache(maxsize=16)
def icon_sprite(name: str, colour: str, size: int, _colours: Colours) -> QImage:
    return picture(name, size, colour).toImage()


def _first_row(rows: Floats, kind: type[T]) -> T:
    """Qt reads on from there. Nothing is copied, so the rows must outlive the call."""
    return cast(T, Shiboken.wrapInstance(rows.ctypes.data, kind))
