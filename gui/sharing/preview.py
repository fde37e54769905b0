"""Shows what is about to leave this computer."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QSizePolicy, QWidget

from ..theme import theme
from ..widgets import column

_SHARPNESS = 2


def rendered(svg: str) -> QImage:
    renderer = QSvgRenderer(svg.encode(errors="replace"))
    image = QImage(renderer.defaultSize() * _SHARPNESS, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setFont(theme().mono)
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setAccessibleName("Preview")
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        self._image = QImage()
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.picture.setAccessibleName("Preview of the timeline")
        self.picture.hide()
        column(self.text, self.picture, on=self)

    def display(self, content: str | QImage) -> None:
        self._image = content if isinstance(content, QImage) else QImage()
        self.text.setVisible(isinstance(content, str))
        self.picture.setVisible(isinstance(content, QImage))
        if isinstance(content, str):
            place = self.text.verticalScrollBar().value()
            self.text.setPlainText(content)
            self.text.verticalScrollBar().setValue(place)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if not self._image.isNull():
            ratio = self.devicePixelRatioF()
            smooth = Qt.TransformationMode.SmoothTransformation
            image = self._image.scaled(self.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            image.setDevicePixelRatio(ratio)
            self.picture.setPixmap(QPixmap.fromImage(image))
