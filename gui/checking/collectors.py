"""Saves the plain collectors, and offers them wherever the wizard asks for files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QFrame, QLayout

from condor_doctor import InputError
from condor_doctor.machine.scripts import NAME, SUFFIXES, save_collector

from ..widgets import button, column, label, row
from ..wizard.page import Page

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
        window, "Save a collector", str(Path.home() / f"{NAME}{suffix}"), f"Collector (*{suffix})"
    )
    if not chosen:
        return ""
    path = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
    try:
        save_collector(path)
        message, tone = f"Saved {path}. {_HOW[platform]}", "good"
    except (InputError, OSError) as error:
        message, tone = f"The collector was not saved: {error}", "bad"
    window.banner.say(message, tone)
    return message


def collector_links(save: Callable[[str], object]) -> QLayout:
    return row(
        button("Save it for Windows…", partial(save, "windows"), "link"),
        button("Save it for Linux…", partial(save, "linux"), "link"),
        None,
        gap=16,
    )


def offer_collectors(window: "MainWindow", collect: Callable[[], None], page: Page) -> None:
    """Below the page's drop zone, if it has one."""
    zone = next((found for found in page.findChildren(QFrame) if found.property("look") == "drop"), None)
    if zone is None or (layout := zone.layout()) is None:
        return
    words = label(
        "A small script can gather the files on that machine. It needs nothing installed.", "muted", wrap=True
    )
    fetch = button("Collect from here, or over the network…", collect, "link")
    column(words, collector_links(partial(save_collector_as, window)), row(fetch, None), gap=2, on=(offer := QFrame()))
    layout.addWidget(offer)
