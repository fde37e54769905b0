import gc
import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from condor_doctor_gui.window import MainWindow
from tests.gui.user import User


def living_widgets():
    """Without tooltips and the desktop, which belong to Qt."""
    for _ in range(2):  # a widget's end can put off that of another
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    widgets = [widget for widget in QApplication.allWidgets() if widget.windowType() != Qt.WindowType.Desktop]
    return [widget for widget in widgets if widget.metaObject().className() != "QTipLabel"]


@pytest.fixture(autouse=True)
def nothing_leaks(qapp):
    """The test that leaves a widget or a thread behind fails, once its window is closed."""
    threads = set(threading.enumerate())
    yield
    if living_widgets():
        gc.collect()  # Python owns those that have no parent
    leaked = [widget for widget in living_widgets() if widget.parent() is None]
    names = [repr(widget) for widget in leaked]
    for widget in leaked:
        widget.deleteLater()
    assert names == []
    started = set(threading.enumerate()) - threads
    for thread in started:
        thread.join(5)
    assert [thread.name for thread in started if thread.is_alive()] == []


@pytest.fixture
def user(qtbot, home):
    (home / "settings.json").unlink(missing_ok=True)
    window = MainWindow()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return User(qtbot, window)
