"""Saves the plain scripts that collect another machine's files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from condor_doctor import InputError
from condor_doctor.app.computer import NAME, SUFFIXES, save_collector

from ..saving import choose_target

_HOW = {
    "windows": "Run it as administrator on that machine, then drop the folder that it makes on this window.",
    "linux": "Run it there with sudo sh, then drop the file that it makes on this window.",
}


def save_collector_as(parent: QWidget, platform: str, say: Callable[[str, str], None]) -> None:
    if path := choose_target(parent, "Save the script", Path.home() / f"{NAME}{SUFFIXES[platform]}", "Script", say):
        try:
            save_collector(path)
        except (InputError, OSError) as error:
            say(f"The script was not saved: {error}", "bad")
        else:
            say(f"Saved {path}. {_HOW[platform]}", "good")
