"""Opens PATH in the window, and saves a picture of each tab: `tour PATH FOLDER`. Any error ends it with status 1.

It is frozen from the same modules as the two programs, but not shipped. smoke.py puts it beside them, to learn
whether a tab needs something that the package lacks.
"""

import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from condor_doctor.common.process import prepare_process
from condor_doctor_gui.window import MainWindow


def settled(window: MainWindow) -> Iterator[None]:
    for _ in range(5):  # one piece of work may start the next
        yield
        while window.busy:
            yield


def visit_tabs(window: MainWindow, path: str, folder: Path) -> Iterator[None]:
    window.open([path])
    yield from settled(window)
    window.features["comparing"].show()
    tabs = window.results.tabs
    for position in filter(tabs.isTabVisible, range(tabs.count())):
        tabs.setCurrentIndex(position)
        yield from settled(window)
        window.grab().save(str(folder / f"{tabs.tabText(position)}.png"))
    QApplication.exit(0)


def give_up(_kind: object, error: BaseException, _trace: object) -> None:
    traceback.print_exception(error)
    QApplication.exit(1)


def main() -> int:
    prepare_process()
    sys.excepthook = give_up
    app = QApplication([])
    window = MainWindow()
    window.show()
    steps = visit_tabs(window, sys.argv[1], Path(sys.argv[2]))
    timer = QTimer(window, interval=30)
    timer.timeout.connect(lambda: next(steps, None))
    timer.start()
    status = app.exec()
    window.close()
    return status


if __name__ == "__main__":
    sys.exit(main())
