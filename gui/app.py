"""The `condor-doctor-gui` command. Qt is imported late, since worker processes import this module too."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import click

from condor_doctor import __version__
from condor_doctor.common.process import arguments, prepare_process, verbose_option
from condor_doctor.common.requirements import library_problem, processor_problem

from .interpreter import starting_up
from .system import alert, why_no_window


def _give_up(reason: str, *, attended: bool) -> NoReturn:
    click.echo(f"condor-doctor-gui: {reason}", err=True)
    if attended:
        alert(reason)
    sys.exit(2)


@contextmanager
def _libraries_explained(*, attended: bool) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if (problem := library_problem(error)) is None:
            raise
        _give_up(problem, attended=attended)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--demo", is_flag=True, help="Open an example incident.")
@click.option("--watch", is_flag=True, help="Follow the folders as they grow, or with no PATH this computer's logs.")
@click.option("--screenshot", type=click.Path(dir_okay=False), metavar="FILE.png", help="Save the window and exit.")
@click.option(
    "--rules", "rule_folders", multiple=True, metavar="DIR", type=click.Path(path_type=Path), help="Your own rules."
)
@verbose_option
@click.version_option(__version__, prog_name="condor-doctor-gui")
def gui(
    paths: tuple[str, ...], demo: bool, watch: bool, screenshot: str | None, rule_folders: tuple[Path, ...]
) -> None:
    """Open the window, with these zips, folders or files. A PATH of - reads standard input."""
    if watch and (demo or "-" in paths):
        raise click.UsageError("--watch follows folders. It cannot follow an example or standard input.")
    if reason := processor_problem() or why_no_window(headless_will_do=bool(screenshot)):
        _give_up(reason, attended=not screenshot)
    with starting_up(), _libraries_explained(attended=not screenshot):
        import condor_doctor.views.scene  # noqa: F401  # first, since PySide slows every later import down

        # isort: split
        from PySide6.QtWidgets import QApplication

        from condor_doctor.app.model import Pasted

        from .dialogs import show_unexpected
        from .examples import examples
        from .garbage import IdleGarbageCollector
        from .screenshot import save_when_idle
        from .window import MainWindow

        app = QApplication(sys.argv[:1])
        app.setApplicationName("Condor Doctor")
        app.setDesktopFileName("condor-doctor")
        window = MainWindow(rule_folders)
    IdleGarbageCollector(window, lambda: window.busy)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    if watch:
        for path in paths or [None]:
            window.features["watching"].start(path)
    elif paths:
        window.open([Pasted(sys.stdin.buffer.read(), "-") if path == "-" else path for path in paths])
    elif demo:
        window.open_example(examples()[0])
    if screenshot:
        save_when_idle(window, screenshot)
    else:
        sys.excepthook = lambda _kind, error, _trace: show_unexpected(window, error)
        window.fill_a_small_screen()
    window.show()
    status = app.exec()
    window.close()
    sys.exit(status)


def main() -> None:
    prepare_process()
    gui(arguments(), prog_name="condor-doctor-gui")
