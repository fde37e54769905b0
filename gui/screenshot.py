"""`--screenshot`: waits for the diagnosis, saves the window and ends the program."""

import click
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from condor_doctor.views.words import printable

from .window import MainWindow


def save_when_idle(window: MainWindow, path: str) -> None:
    errors: list[str] = []
    window.workbench.worker.refused.connect(errors.append)
    timer = QTimer(window, interval=30)
    idle = [0]

    def poll() -> None:
        idle[0] = 0 if window.busy else idle[0] + 1
        if idle[0] < 3:  # layouts settle over a few turns of the event loop
            return
        timer.stop()
        if not window.grab().save(path):
            errors.append(f"{path} cannot be written as a picture")
        for error in errors:
            click.echo(f"condor-doctor-gui: {printable(error)}", err=True)
        QApplication.exit(2 if errors else 0)

    timer.timeout.connect(poll)
    timer.start()
