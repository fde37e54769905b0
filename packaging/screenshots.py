"""Makes the pictures in docs/images by working the real window on the bundled examples.

python packaging/screenshots.py [FOLDER]
"""

import os
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFont, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from condor_doctor_gui.examples import Example, examples
from condor_doctor_gui.fixing.edit_dialog import EditDialog
from condor_doctor_gui.window import MainWindow

_PATIENCE = 120  # seconds
_EXACT_COLOURS = 32
# The example ends before its fix, so these stand for what the collector writes after it.
_AFTER_THE_FIX = """\
12/25/26 08:47:38 Got SIGHUP.  Re-reading config files.
12/25/26 08:47:46 MachineSlotAd: Inserting ** "< slot1@exec1.example.org >"
"""


class Camera:
    def __init__(self, window: MainWindow, folder: Path) -> None:
        self.window, self._folder = window, folder

    def wait(self, ready: Callable[[], bool] = lambda: True) -> None:
        end = time.monotonic() + _PATIENCE
        while self.window.busy or not ready():
            if time.monotonic() > end:
                sys.exit("The window did not get ready.")
            QTest.qWait(20)
            time.sleep(0.02)  # qWait keeps Python's lock, which the workers need
        QTest.qWait(150)

    def click(self, text: str) -> None:
        for widget in self.window.findChildren(QAbstractButton):
            if widget.isVisible() and (widget.text() or widget.accessibleName()).startswith(text):
                QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
                self.wait()
                return
        sys.exit(f"Nothing to click says {text!r}.")

    def shoot(self, name: str, widget: QWidget | None = None) -> None:
        self.wait()
        if focused := QApplication.focusWidget():
            focused.clearFocus()
        image = (widget or self.window).grab().toImage()
        if not _with_few_colours(image).save(str(self._folder / f"{name}.png"), quality=0):
            sys.exit(f"{name}.png cannot be written in {self._folder}.")


def _with_few_colours(image: QImage) -> QImage:
    """A palette makes the file a third of the size. Near colours share an entry, so that rare ones get theirs."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    palette: dict[int, int] = {}
    for colour, _ in Counter(memoryview(image.constBits()).cast("I")).most_common():
        palette.setdefault(colour if len(palette) < _EXACT_COLOURS else colour & 0xF0F0F0, colour)
    return image.convertToFormat(QImage.Format.Format_Indexed8, list(palette.values())[:256])


def _example(name: str) -> Example:
    return next(example for example in examples() if example.name == name)


def walk_through(camera: Camera, scratch: Path) -> None:
    window, example = camera.window, _example("refused-host.zip")
    camera.shoot("start")
    window.open([str(example.path)])
    camera.shoot("cause")
    camera.click("Show the fix")
    camera.shoot("fix", window.results.wizard)
    camera.click("Make this change")
    dialog = window.features["fixing"].dialog
    assert isinstance(dialog, EditDialog)
    camera.wait(dialog.export_button.isEnabled)
    camera.shoot("edit", dialog)
    camera.click("Cancel")
    camera.click("I have done this")
    later = scratch / "later" / "cm" / "CollectorLog"
    later.parent.mkdir(parents=True)
    with zipfile.ZipFile(example.path) as archive:
        later.write_bytes(archive.read("cm/CollectorLog") + _AFTER_THE_FIX.encode())
    window.open([str(scratch / "later")])
    camera.wait()
    verdict = window.workbench.scene and window.workbench.scene.state.wizard.verdict
    if not verdict or verdict.result != "fixed":
        sys.exit(f"The walk did not end in a verified fix: {verdict}")
    window.results.timeline.show_all()
    camera.shoot("fixed")


def overview(camera: Camera) -> None:
    camera.window.start_afresh()
    camera.wait()
    camera.window.open_example(examples()[0])
    camera.shoot("window")


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    if os.name != "nt":  # there, Qt's offscreen platform has no fonts
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CONDOR_DOCTOR_HOME"] = scratch  # so that no recent file or rule of yours is shown
        app = QApplication([])
        font = app.font()
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # coloured fringes suit only one screen
        app.setFont(font)
        window = MainWindow()
        window.set_theme("light")
        window.show()
        QTest.mouseMove(window.windowHandle(), QPoint(1, 1))  # or the card under the pointer is lit
        try:
            walk_through(camera := Camera(window, folder), Path(scratch))
            overview(camera)
        finally:
            window.close()
            app.quit()


if __name__ == "__main__":
    main()
