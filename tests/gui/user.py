"""Works the window as a person does: by drops, clicks and keys on what is visible."""

import warnings

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from condor_doctor_gui.timeline.rows import AXIS_HEIGHT

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.timeline, self.log, self.panel = window.results.timeline, window.results.log, window.results.wizard

    @property
    def state(self):
        return self.window.workbench.scene.state

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.window.busy, timeout=60_000)
        self.qtbot.wait(10)
        self.window.grab()  # paints, so that what was drawn can be clicked

    def drop(self, *paths, text=None, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths]) if paths else data.setText(text)
        arguments = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, LEFT, NO_KEY
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Qt 6.8 takes no QPointF here
            entering = QDragEnterEvent(QPoint(300, 300), *arguments)
        QApplication.sendEvent(self.window, entering)
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *arguments))
        if wait:
            self.wait()

    def find(self, text, within=None):
        """The visible button or card whose text begins so."""
        for widget in (within or self.window).findChildren(QAbstractButton):
            if widget.isVisible() and any(name.startswith(text) for name in (widget.accessibleName(), widget.text())):
                return widget
        raise AssertionError(f"nothing to click says {text!r}; the window says:\n{self.sees()}")

    def click(self, target, within=None):
        widget = self.find(target, within) if isinstance(target, str) else target
        for area in widget.window().findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        QTest.mouseClick(
            widget.window().windowHandle(), LEFT, pos=widget.mapTo(widget.window(), widget.rect().center())
        )
        self.wait()

    def open_tab(self, title):
        bar = self.window.results.tabs.tabBar()
        position = next(n for n in range(bar.count()) if bar.isTabVisible(n) and bar.tabText(n) == title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(position).center())
        self.wait()

    def press(self, keys, on=None):
        if on is not None:
            on.setFocus()
        QTest.keySequence(on or QApplication.focusWidget() or self.window, QKeySequence(keys))
        self.wait()

    def type(self, widget, text):
        widget.setFocus()
        QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(widget, Qt.Key.Key_Delete)
        QTest.keyClicks(widget, text)
        self.press("Return", widget)

    def choose(self, box, text):
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.window.activateWindow()
        self.wait()
        assert box.currentText() == text

    def wheel(self, widget, at, notches, keys=NO_KEY):
        position, buttons = QPointF(at), Qt.MouseButton.NoButton
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(position, position, QPoint(), QPoint(0, 120 * notches), buttons, keys, phase, False)
        QApplication.sendEvent(widget, event)
        self.wait()

    def on_plot(self, centre):
        return centre.toPoint() + QPoint(0, AXIS_HEIGHT)

    def sees(self, within=None):
        labels = [label for label in (within or self.window).findChildren(QLabel) if label.isVisible()]
        return "\n".join(getattr(label, "plain", None) or label.text() for label in labels).translate(
            {0x200B: None, 0xA0: " "}
        )
