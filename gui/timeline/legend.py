"""The legend. Its categories switch their events on and off."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from condor_doctor.views.marks import CATEGORIES, SEVERITIES

from ..icons import shape_picture, swatch
from ..theme import theme
from ..widgets import fill, label, row, toggle


class Legend(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {name: self._button(name) for name in CATEGORIES}
        self._shapes = [QLabel() for _ in SEVERITIES[1:]]
        self._key = QWidget()
        layout = row(10, gap=1, on=self._key)
        self._categories = row(*self.buttons.values(), gap=1)
        row(None, self._categories, self._key, gap=1, on=self)
        for shape, name in zip(self._shapes, SEVERITIES[1:], strict=True):
            fill(layout, shape, label(name.capitalize(), "small"), 5)
        theme().changed.connect(self._tint)
        self._tint()

    def minimumSizeHint(self) -> QSize:
        return self._categories.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window, the key to the shapes gives way."""
        self._key.setVisible(self.width() > self._categories.sizeHint().width() + self._key.sizeHint().width())

    def _button(self, name: str) -> QToolButton:
        made = toggle(name.capitalize(), "legend", f"Show or hide {name} events")
        made.setIconSize(QSize(12, 12))
        made.setChecked(True)
        made.toggled.connect(self._toggled)
        return made

    def _toggled(self) -> None:
        self._tint()
        self.changed.emit({name for name, made in self.buttons.items() if made.isChecked()})

    def _tint(self) -> None:
        for name, made in self.buttons.items():
            made.setIcon(QIcon(swatch(name, filled=made.isChecked())))
        for severity, shape in enumerate(self._shapes, 1):
            shape.setPixmap(shape_picture(severity))
