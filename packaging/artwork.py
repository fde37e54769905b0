"""Draws the Windows icon and the installer's side panel from the application's SVG icon."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

ICON = Path(__file__).resolve().parent.parent / "resources" / "icons" / "app.svg"
_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)  # what Windows asks for from 100% to 200%; it scales others badly


def _drawn(size: int) -> QImage:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(size, size))
    if (image := reader.read()).isNull():
        raise OSError(f"{ICON} cannot be drawn: {reader.errorString()}")
    return image


def _encoded(image: QImage, form: bytes) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, form).write(image)
    return bytes(buffer.data().data())


def icon() -> bytes:
    """Qt writes only one size into an icon file, so this puts the file together."""
    pictures = [_encoded(_drawn(size), b"png") for size in _SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in zip(_SIZES, pictures, strict=True):
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def side_panel() -> bytes:
    """Twice NSIS's 164 by 314, so that it stays sharp at 200%."""
    panel, picture = QImage(328, 628, QImage.Format.Format_RGB32), _drawn(240)
    panel.fill(picture.pixelColor(120, 10))  # the icon's own background
    with QPainter(panel) as painter:
        painter.drawImage(44, 110, picture)
    return _encoded(panel, b"bmp")
