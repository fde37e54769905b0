"""Measures the window: `python -m tests.bench.window large|many PATH`, or `... start`. See docs/speed.md."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from tests.bench.engine import EXAMPLE, diagnose, seconds
from tests.bench.screen import shown_window, spin

FRAMES = 60
SEARCHES = [("no space left", False), ("exited with status", False), (r"errno = \d+ \(no route", True)]
_UNTIL_PAINTED = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
def run(app=None):
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    while not ({ready}):
        QApplication.processEvents()
        time.sleep(0.002)
    QApplication.processEvents()
    window.repaint()
    print(time.time(), time.process_time())
    return 0
"""
_EMPTY = _UNTIL_PAINTED.format(ready="window.windowHandle().isExposed()") + (
    "import pyqtgraph; pyqtgraph.mkQApp(); plot = pyqtgraph.PlotWidget(); plot.resize(1280, 720); plot.show(); run()"
)
_OURS = _UNTIL_PAINTED.format(ready="window.windowHandle().isExposed() and window.workbench.scene") + (
    "QApplication.exec = run; from condor_doctor_gui.app import main; main()"
)


@contextmanager
def stalls(title, note=lambda: ""):
    """Prints how long the work inside took, and the longest that a timer of 5 ms had to wait meanwhile."""
    from PySide6.QtCore import Qt, QTimer

    def beat():
        beats.append((time.monotonic(), time.process_time()))

    beats, pulse = [], QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(beat)
    pulse.start()
    beat()
    yield
    beat()
    took, cpu = beats[-1][0] - beats[0][0], beats[-1][1] - beats[0][1]
    spin(0.1)  # the result is painted
    pulse.stop()
    waits = [(now[0] - before[0], now[1] - before[1]) for before, now in pairwise(beats)]
    longest, busiest = max(wait for wait, _ in waits), max(map(min, waits))
    print(
        f"  {title}: {took:.2f} s (CPU {cpu:.2f} s){note()}; longest stall {longest * 1000:.0f} ms"
        f" (CPU {busiest * 1000:.0f} ms)"
    )


def processor_time():
    """Of this process, and of its children that have ended."""
    return sum(os.times()[:4])


def settle(window):
    spin(600, lambda: not window.busy)


def load(window, path):
    """Beside a whole `diagnose` process. That has to start Python, and the window is open already."""

    def firsts():
        return "".join(f", first {name} after {moment - began:.2f} s" for name, moment in seen.items())

    def done():
        if window.preview and window.preview.lanes.painting:
            seen.setdefault("lanes", time.monotonic())
            if window.preview.found.isVisible():
                seen.setdefault("problems", time.monotonic())
        return not window.busy

    before = processor_time()
    (theirs,) = seconds(diagnose(path))
    their_cpu = (processor_time() - before) / 3
    spin(0.5)
    seen, began, before = {}, time.monotonic(), processor_time()
    with stalls("load", firsts):
        window.open([path])
        ours = spin(600, done)
    our_cpu = processor_time() - before
    print(
        f"  diagnose {theirs:.2f} s: {ours / theirs:.2f} times;"
        f" CPU with workers {our_cpu:.2f} s and {their_cpu:.2f} s: {our_cpu / their_cpu:.2f} times"
    )
    pool = window.workbench.scene.state.pool
    print(f"  {sum(map(len, pool.logs)):,} lines in {len(pool.logs):,} files of {len(pool.hosts)} hosts")


def frames(title, step):
    """Each step is painted and sent to the screen before the next."""
    from PySide6.QtWidgets import QApplication

    times, before = [], time.thread_time()
    for number in range(FRAMES):
        began = time.perf_counter()
        step(number)
        QApplication.processEvents()
        QApplication.processEvents()  # a graphics scene asks for its repaint in the first turn
        times.append(time.perf_counter() - began)
    cpu = (time.thread_time() - before) / FRAMES
    print(
        f"  {title}: {1 / statistics.mean(times):.0f} frames a second, slowest {max(times) * 1000:.0f} ms"
        f" (CPU {cpu * 1000:.1f} ms a frame)"
    )


def move_about(window):
    timeline, bar = window.results.timeline, window.results.log.lines.verticalScrollBar()
    timeline.show_all()
    frames("zoom", lambda number: timeline.lanes.zoom(0.8 if number < FRAMES / 2 else 1.25))
    timeline.lanes.zoom(0.5)
    frames("pan", lambda number: timeline.lanes.pan(0.02 if number % 20 < 10 else -0.02))
    if (hidden := timeline.rows.total - timeline.rows.room) > 0:
        frames("scroll the lanes", lambda number: timeline.rows.scroll_to(hidden * (number + 1) // FRAMES))
    frames("scroll the log", lambda number: bar.setValue(bar.maximum() * number // FRAMES))


def search(window, folder, text, regex):
    def beside_ripgrep():
        note = f", {window.results.log.lines.count:,} lines"
        if shutil.which("rg"):
            (theirs,) = seconds(("rg", "--no-config", "-uuic", *([] if regex else ["-F"]), text, folder))
            note += f", ripgrep {theirs:.2f} s: {took / theirs:.1f} times"
        return note

    filters = window.results.log.filters
    filters.regex.setChecked(regex)
    filters.search.setText(text)
    with stalls(f"search for {'the pattern ' * regex}{text!r}", beside_ripgrep):
        filters.search.returnPressed.emit()
        took = spin(600, lambda: not window.busy)


def filter_and_answer(window):
    filters = window.results.log.filters
    with stalls("clear the filters"):
        filters.reset()
        settle(window)
    for title, box in (("filter by host", filters.host), ("filter by severity", filters.level)):
        with stalls(title):
            box.setCurrentIndex(1)
            box.activated.emit(1)
            settle(window)
    with stalls("choose a symptom"):
        window.workbench.move(lambda wizard: wizard.choose_symptom(wizard.symptoms[0][0].id))
        settle(window)
    if (question := window.workbench.scene.state.wizard.question) and question.choices:
        with stalls("answer a question"):
            window.workbench.move(lambda wizard: wizard.answer(question.id, question.choices[0][0]))
            settle(window)


def large(path):
    print(f"window on {Path(path).name}:")
    with shown_window() as window:
        load(window, path)
        move_about(window)
        for text, regex in SEARCHES:
            search(window, path, text, regex)
        filter_and_answer(window)


def many(path):
    print(f"window on {Path(path).name}:")
    with shown_window() as window:
        load(window, path)
        troubled = [group.troubled for group in window.workbench.scene.timeline.groups]
        print(f"  {sum(troubled)} troubled hosts, {sum(troubled[: sum(troubled)])} of them before all others")
        move_about(window)
        filter_and_answer(window)


def start():
    def until_painted(*arguments):
        began = time.time()
        output = subprocess.run([sys.executable, "-c", *arguments], stdout=subprocess.PIPE, check=True).stdout
        painted, cpu = map(float, output.split())
        return painted - began, cpu

    runs = [(until_painted(_EMPTY), until_painted(_OURS, EXAMPLE)) for _ in range(9)]
    (empty, empty_cpu), (ours, our_cpu) = (map(min, zip(*each, strict=True)) for each in zip(*runs, strict=True))
    print(
        f"small case: diagnosis in the window {ours:.2f} s (CPU {our_cpu:.2f} s),"
        f" empty pyqtgraph window {empty:.2f} s (CPU {empty_cpu:.2f} s): {ours / empty:.2f} times"
    )


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    {"large": large, "many": many, "start": start}[sys.argv[1]](*sys.argv[2:])
