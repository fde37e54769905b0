"""What both programs do first, and the words that they were started with."""

import glob
import logging
import os
import sys
from multiprocessing import freeze_support

import click


def _log_verbosely(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        logging.basicConfig(format="%(relativeCreated)7.0f ms %(name)s: %(message)s")
        logging.getLogger("condor_doctor").setLevel(logging.DEBUG)


verbose_option = click.option(
    "--verbose",
    is_flag=True,
    expose_value=False,
    callback=_log_verbosely,
    help="Say on standard error what the program does, and when.",
)


def prepare_process() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a spinning thread for each core, to no use
    freeze_support()


def arguments() -> list[str]:
    """Windows' shells leave * and ? to the program. click would do more: change $$(OpSys), and misread logs[1].zip."""
    return [expanded for word in sys.argv[1:] for expanded in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    wild = sys.platform == "win32" and ("*" in word or "?" in word)
    return sorted(glob.glob(word.replace("[", "[[]"))) if wild else []  # noqa: PTH207
