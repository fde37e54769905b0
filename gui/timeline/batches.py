"""Hands Qt whole arrays to draw. A call for each shape is slow, and each lets a busy engine take Python's lock."""

from typing import TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from shiboken6 import Shiboken

T = TypeVar("T")
Floats = NDArray[np.float64]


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


def _first_row(rows: Floats, kind: type[T]) -> T:
    """Qt reads on from there. Nothing is copied, so the rows must outlive the call."""
    return cast(T, Shiboken.wrapInstance(rows.ctypes.data, kind))
