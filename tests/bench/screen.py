"""What the benchmarks of the window share: a screen, a window set up as the program's is, and an event loop."""

import os
import shutil
import sys
import time
from contextlib import contextmanager


def on_screen(*arguments):
    """The command that runs Python with these arguments: under Xvfb where there is one, else on the desktop."""
    xvfb = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", "env", "QT_QPA_PLATFORM=xcb"]
    return [*(xvfb if shutil.which("xvfb-run") else []), sys.executable, *map(os.fspath, arguments)]


@contextmanager
def shown_window():
    from condor_doctor_gui.interpreter import starting_up

    with starting_up():
        from PySide6.QtWidgets import QApplication

        from condor_doctor_gui.garbage import IdleGarbageCollector
        from condor_doctor_gui.window import MainWindow

        _app = QApplication.instance() or QApplication([])
        window = MainWindow()
    IdleGarbageCollector(window, lambda: window.busy)
    window.resize(1280, 720)
    window.show()
    try:
        yield window
    finally:
        window.close()


def spin(seconds, done=None):
    """Run the window for this long, or until `done()`. Returns the time that it took."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, began = QEventLoop(), time.monotonic()
    limit, check = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer), QTimer(interval=10)
    limit.timeout.connect(loop.quit)
    limit.start(int(seconds * 1000))
    if done:
        check.timeout.connect(lambda: done() and loop.quit())
        check.start()
    loop.exec()
    check.stop()
    return time.monotonic() - began
