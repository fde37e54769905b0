import pytest

from condor_doctor_gui.window import MainWindow
from tests.gui.user import User


@pytest.fixture
def user(qtbot, home):
    (home / "settings.json").unlink(missing_ok=True)
    window = MainWindow()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return User(qtbot, window)
