"""Saves the plain scripts that collect another machine's files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QLayout

from condor_doctor import InputError
from condor_doctor.machine.scripts import NAME, SUFFIXES, save_collector

from ..widgets import button, row

if TYPE_CHECKING:
    from ..window import MainWindow

_HOW = {
    "windows": "Run it as administrator on that machine, then drop the folder that it makes on this window.",
    "linux": "Run it there with sudo sh, then drop the file that it makes on this window.",
}


def save_collector_as(window: "MainWindow", platform: str) -> str:
    """Gives what the user was told, which is nothing if they gave up."""
    suffix = SUFFIXES[platform]
    chosen, _ = QFileDialog.getSaveFileName(
        window, "Save the script", str(Path.home() / f"{NAME}{suffix}"), f"Script (*{suffix})"
    )
    if not chosen:
        return ""
    path = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
    try:
        save_collector(path)
        message, tone = f"Saved {path}. {_HOW[platform]}", "good"
    except (InputError, OSError) as error:
        message, tone = f"The script was not saved: {error}", "bad"
    window.banner.say(message, tone)
    return message


def collector_links(save: Callable[[str], object]) -> QLayout:
    return row(
        button("Save it for Windows…", partial(save, "windows"), "link"),
        button("Save it for Linux…", partial(save, "linux"), "link"),
        None,
        gap=16,
    )
